import { matcher } from '../../../models/matcher';
import { withRouter } from '../../../models/meaning/model';
import type { Model, ModelInfo } from '../../../models/model';
import { remoteModel } from '../../../models/remote';
import type { Grant } from '../../../models/remote/openrouter-sign-in';
import { Meaning } from './meaning.svelte';
import { takeGrant } from './redirect';
import { recall, remember, withChoice, type Choice } from './remembered';

/** The model in use, and what the user has set for each provider. Nothing here is part of a workspace. */
export class Connection {
  /** Whether the dialog is showing. */
  open = $state(false);
  #model = $state.raw<Model>(matcher);
  readonly meaning = new Meaning();
  /** Once it is set up, meaning stands wherever keywords would: alone, or as a model's router. */
  readonly model: Model = $derived.by(() => {
    const meaning = this.meaning.model;
    if (!meaning) return this.#model;
    return this.#model === matcher ? meaning : withRouter(this.#model, meaning);
  });
  #choices = $state.raw<Choice[]>([]);
  #current = $state<string | null>(null);
  #grant = takeGrant();
  /** The model that the dialog was opened to connect. */
  wanted: ModelInfo | null = null;

  constructor() {
    const { current, choices } = recall();
    this.#current = current;
    this.#choices = choices;
    const last = this.last;
    if (last && !last.lacksKey) this.#model = remoteModel(last);
    this.open = this.#grant !== null;
  }

  /** The remote model that was chosen last, even if it now waits for its key. */
  get last(): Choice | undefined {
    return this.#current ? this.choiceFor(this.#current) : undefined;
  }

  choiceFor(provider: string): Choice | undefined {
    return this.#choices.find((choice) => choice.provider === provider);
  }

  openFor(model: ModelInfo): void {
    [this.wanted, this.open] = [model, true];
  }

  /** Switches to a model that needs no settings: the matcher, or one in the page. */
  use(model: Model): void {
    this.#model = model;
    this.#current = null;
    remember(null);
  }

  connect(choice: Choice): void {
    this.#model = remoteModel(choice);
    this.#current = choice.provider;
    this.keep(choice);
  }

  keep(choice: Choice): void {
    this.#choices = withChoice(this.#choices, choice);
    remember(this.#current, choice);
  }

  forgetKey(provider: string): void {
    const choice = this.choiceFor(provider);
    if (!choice?.key) return;
    if (this.#current === provider) this.#model = matcher;
    this.keep({ ...choice, key: '', rememberKey: false, lacksKey: true });
  }

  /** The grant that the user came back from OpenRouter with. It is handed out once. */
  takeGrant(): Grant | null {
    const grant = this.#grant;
    this.#grant = null;
    return grant;
  }
}
