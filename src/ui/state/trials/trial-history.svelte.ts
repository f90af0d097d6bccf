import type { PickExperiment } from '../../../experiments/picks/experiment';
import type { ModelInfo } from '../../../models/model';
import { newestFirst } from '../../kit/newest-first';
import type { OpenWorkspace } from '../open-workspace.svelte';
import type { Runner } from '../runner.svelte';
import type { Subject, TrialForm } from './trial-form.svelte';

interface Uses {
  workspace: OpenWorkspace;
  form: Pick<TrialForm, 'subject' | 'sameSubject' | 'choose' | 'kind' | 'freeze'>;
  runner: Pick<Runner<PickExperiment>, 'busy' | 'running' | 'run'>;
}

/** The experiments that have been run, and the one on screen. */
export class TrialHistory {
  readonly #uses: Uses;
  /** It stays on screen only while the form is on the subject that it had then. */
  #chosen: { id: string; under: Subject } | null = $state.raw(null);

  /** The prompts are on screen, in the place of the results. */
  editing: boolean = $state(false);
  /** The one that is being handed to another runner. It may not have been saved yet. */
  leaving: PickExperiment | null = $state.raw(null);

  readonly all: PickExperiment[] = $derived.by(() => newestFirst(this.#uses.workspace.pickExperiments.all));

  /** Never another skill's, nor an older one while a new one is planned: its verdict would be taken for this one's. */
  readonly shown: PickExperiment | undefined = $derived.by(() => {
    const { form, runner } = this.#uses;
    if (runner.busy && !runner.running) return undefined;
    const chosen = this.#chosen && form.sameSubject(this.#chosen.under) ? this.#chosen.id : null;
    return this.all.find(({ id }) => id === chosen) ?? this.all.find((one) => form.sameSubject(one));
  });

  constructor(uses: Uses) {
    this.#uses = uses;
  }

  /** The form follows, unless its skill is gone or it is about the whole catalog. */
  show({ id, kind, skill }: PickExperiment): void {
    const { form, workspace } = this.#uses;
    if (skill !== null && workspace.skills.get(skill)) form.choose(skill);
    else if (skill === null && kind !== 'catalog') form.kind = kind;
    this.#chosen = { id, under: form.subject };
    this.editing = false;
  }

  /** Runs an experiment, by default the form's, and shows it as it goes. */
  run(plan?: () => PickExperiment, only?: readonly ModelInfo[]): Promise<void> {
    const { form, runner } = this.#uses;
    const under = form.subject;
    return runner.run(async () => {
      this.editing = false;
      const experiment = await form.freeze(plan);
      this.#chosen = { id: experiment.id, under };
      return experiment;
    }, only);
  }
}
