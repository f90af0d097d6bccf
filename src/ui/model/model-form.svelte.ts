import m from '#messages/model-dialog';
import { withCacheWrite } from '../../models/cost';
import type { Failure, ModelInfo } from '../../models/model';
import { presetOf, type Preset } from '../../models/presets';
import type { Endpoint } from '../../models/remote/endpoint';
import { readAddress, readKey } from '../../models/remote/address';
import { answeringTo, listModels, type ListedModel } from '../../models/remote/model-list';
import { beginSignIn, finishSignIn, type Grant } from '../../models/remote/openrouter-sign-in';
import type { Connection } from '../state/model/connection.svelte';
import { describeLimits, figuresOf, readFigures, type Figures, type Limits } from '../state/model/figures';
import { callbackAddress, leaveFor } from '../state/model/redirect';
import type { Choice } from '../state/model/remembered';

/** The provider's refusal, or what is wrong with a field. */
type Problem = Failure | string;

const UNLISTED = { window: null, price: null, callsTools: true, isLlamaCpp: false };

/** The fields for one remote provider, and what its buttons do. */
export class ModelForm {
  readonly preset: Preset;
  readonly openedAtOwnAddress: boolean;
  id = $state('');
  rememberKey = $state(false);
  figures = $state<Figures>(figuresOf(UNLISTED));
  models = $state.raw<ListedModel[]>([]);
  problem = $state.raw<Problem | null>(null);
  busy = $state(false);
  signedIn = $state(false);
  /** The provider has said that this key needs a workspace id. */
  needsWorkspace = $state(false);
  #address = $state('');
  #key = $state('');
  #workspaceId = $state('');
  /** The list that was asked for with the present address and key. */
  #listing: Promise<ListedModel[] | Failure> | null = null;
  readonly #connection: Connection;
  readonly #last: Choice | undefined;

  constructor(connection: Connection, provider: string) {
    this.#connection = connection;
    this.preset = presetOf(provider);
    const choice = connection.choiceFor(provider);
    this.#address = choice?.address ?? this.preset.address;
    this.openedAtOwnAddress = this.#address === this.preset.address;
    this.#last = choice;
    if (!choice) return;
    this.#key = choice.key;
    this.#workspaceId = choice.workspaceId ?? '';
    this.needsWorkspace = this.#workspaceId !== '';
    this.id = choice.id;
    this.rememberKey = choice.rememberKey;
    this.figures = { ...this.figures, ...choice.figures };
  }

  get address(): string {
    return this.#address;
  }

  /** A key belongs to the address that it was entered for. */
  set address(address: string) {
    if (address === this.#address) return;
    this.#address = address;
    this.key = '';
  }

  get key(): string {
    return this.#key;
  }

  set key(key: string) {
    this.#key = key;
    this.#listing = null;
    this.models = [];
    this.problem = null;
    this.signedIn = false;
  }

  get workspaceId(): string {
    return this.#workspaceId;
  }

  set workspaceId(workspaceId: string) {
    this.#workspaceId = workspaceId;
    this.#listing = null;
    this.problem = null;
  }

  /** The fields are sound, and the problem is the provider's. */
  get wasRefused(): boolean {
    return this.problem !== null && typeof this.problem !== 'string';
  }

  get listed(): ListedModel | undefined {
    return answeringTo(this.models, this.id.trim());
  }

  /** What is known of the model in the field. */
  get summary(): string {
    if (!this.id.trim()) return '';
    if (this.listed?.id !== this.id.trim() && this.models.length > 0) return m.model.unlisted();
    const limits = this.#limits();
    return 'problem' in limits ? '' : describeLimits(limits);
  }

  /** The model in the field, as far as it is known. */
  get info(): ModelInfo {
    const limits = this.#limits();
    const { window, price } = 'problem' in limits ? UNLISTED : limits;
    const provider = this.preset.id;
    return { kind: 'remote', provider, id: this.id.trim(), window, price: withCacheWrite(provider, price) };
  }

  /** Figures that were remembered for one model do not pass to another. */
  chooseModel(id: string): void {
    if (this.id === this.#last?.id) this.figures = figuresOf(UNLISTED);
    this.id = id;
    if (id === this.#last?.id) this.figures = { ...this.figures, ...this.#last.figures };
  }

  /** Fetches the list as the user reaches the model field. An unfinished form is no error yet. */
  async suggest(): Promise<void> {
    const endpoint = this.#endpoint();
    if (!('problem' in endpoint)) await this.#list(endpoint);
  }

  /** The settings, once the provider has taken the key. With `unchecked`, it asks the provider nothing. */
  async accept({ unchecked = false } = {}): Promise<Choice | null> {
    const endpoint = this.#endpoint();
    if ('problem' in endpoint) return this.#refuse(endpoint.problem);
    this.problem = null;
    if (!unchecked) {
      this.busy = true;
      const accepted = await this.#list(endpoint);
      this.busy = false;
      if (!accepted) return null;
    }

    const [only, second] = this.models;
    if (!this.id.trim() && only && !second) this.id = only.id;
    const id = this.id.trim();
    if (!id) return this.#refuse(only ? m.model.choose() : m.model.missing());
    const listed = this.listed ?? UNLISTED;
    const limits = readFigures(this.figures, listed);
    if ('problem' in limits) return this.#refuse(limits.problem);
    return {
      ...this.#choice(endpoint),
      ...limits,
      callsTools: listed.callsTools,
      isLlamaCpp: listed.isLlamaCpp,
    };
  }

  /** The user has left this form, so whatever is waiting on the provider comes to nothing. */
  abandon(): void {
    this.#listing = null;
  }

  forgetKey(): void {
    this.key = '';
    this.rememberKey = false;
    this.#connection.forgetKey(this.preset.id);
  }

  async signIn(): Promise<void> {
    try {
      const { url, verifier } = await beginSignIn(callbackAddress());
      leaveFor(url, verifier);
    } catch {
      this.#refuse(m.signIn.impossible());
    }
  }

  async finishSignIn(grant: Grant): Promise<void> {
    this.address = this.preset.address;
    this.busy = true;
    const key = await finishSignIn(grant);
    this.busy = false;
    if (typeof key !== 'string') return void (this.problem = key);
    // The address may have been edited meanwhile, and this key is for OpenRouter alone.
    this.address = this.preset.address;
    this.key = key;
    this.signedIn = true;
    // Closing the dialog must not cost another sign-in.
    this.#connection.keep(this.#choice({ provider: this.preset.id, address: this.address, key }));
    await this.suggest();
  }

  #choice(endpoint: Endpoint): Choice {
    return {
      ...(this.#last ?? UNLISTED),
      ...endpoint,
      id: this.id.trim(),
      figures: { ...this.figures },
      rememberKey: this.rememberKey,
      lacksKey: false,
    };
  }

  #limits(): Limits | { problem: string } {
    return readFigures(this.figures, this.listed ?? (this.#last?.id === this.id ? this.#last : UNLISTED));
  }

  #endpoint(): Endpoint | { problem: string } {
    const address = readAddress(this.#address);
    if ('problem' in address) return address;
    const key = readKey(this.#key);
    if ('problem' in key) return key;
    if (!key.key && this.preset.keyPage && address.address === this.preset.address) {
      return { problem: m.key.missing({ provider: this.preset.label }) };
    }
    const workspaceId = this.#workspaceId.trim();
    if (!/^[\w-]*$/.test(workspaceId)) return { problem: m.workspace.invalid() };
    return { provider: this.preset.id, ...address, ...key, workspaceId };
  }

  /** False when the provider refused, or when the fields changed while it was being asked. */
  async #list(endpoint: Endpoint): Promise<boolean> {
    const listing = (this.#listing ??= listModels(endpoint));
    const result = await listing;
    if (listing !== this.#listing) return false;
    if (Array.isArray(result)) {
      this.models = result;
      this.problem = null;
      return true;
    }
    this.problem = result;
    this.needsWorkspace ||= result.kind === 'workspace-id';
    this.#listing = null;
    return false;
  }

  #refuse(problem: string): null {
    this.problem = problem;
    return null;
  }
}
