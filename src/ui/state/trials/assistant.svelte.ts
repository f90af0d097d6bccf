import m from '#messages/trials';
import { newId } from '../../../agent/id';
import { skillsByName } from '../../../context/catalog';
import type { Asked } from '../../../experiments/ask';
import { withCells } from '../../../experiments/engine/jobs';
import { MOST_VARIANTS, type PickExperiment } from '../../../experiments/picks/experiment';
import { pickJobs } from '../../../experiments/picks/plan';
import { scorePicks } from '../../../experiments/picks/score';
import { heldOutReach, suggestVariant, trainingOf, type Reach } from '../../../experiments/picks/suggest';
import type { Variant } from '../../../experiments/picks/variant';
import { draftPrompts } from '../../../experiments/prompts/draft';
import { abilitiesOf } from '../../../models/abilities';
import type { Skill } from '../../../skills/skill';
import { describeUnanswered } from '../../../wording/trials';
import type { Analysis } from '../analysis/analysis.svelte';
import type { Connection } from '../model/connection.svelte';
import type { Notice, Notices } from '../notices.svelte';
import type { OpenWorkspace } from '../open-workspace.svelte';
import type { PromptSets } from '../prompt-sets.svelte';
import type { Runner } from '../runner.svelte';
import type { TrialForm } from './trial-form.svelte';
import type { TrialHistory } from './trial-history.svelte';

interface Uses {
  workspace: OpenWorkspace;
  analysis: Pick<Analysis, 'skills' | 'enabled'>;
  connection: Pick<Connection, 'model'>;
  notices: Notices;
  sets: PromptSets;
  runner: Runner<PickExperiment>;
  form: TrialForm;
  history: TrialHistory;
}

/** What the connected model is asked to write: a description, or more prompts. One at a time. */
export class Assistant {
  readonly #uses: Uses;
  #stop = new AbortController();
  /** Why the last task failed. It goes when the next begins. */
  #failed?: Notice;

  task: 'suggest' | 'draft' | null = $state(null);

  constructor(uses: Uses) {
    this.#uses = uses;
    $effect(() => () => this.#stop.abort());
  }

  get canWrite(): boolean {
    return abilitiesOf(this.#uses.connection.model.info).writesAnswers;
  }

  /** A suggestion takes the place of a variant that changes nothing, but never of one that was written. */
  hasRoomFor(skill: Skill): boolean {
    return this.#written(skill).length < MOST_VARIANTS - 1;
  }

  /** A alone, on the prompts that a suggestion may learn from. */
  training(skill: Skill): PickExperiment {
    return trainingOf(this.#experimentOn(skill));
  }

  /** Whether the other prompts could give a verdict, by whatever A has answered so far. */
  async reach(skill: Skill): Promise<Reach> {
    const { analysis, runner } = this.#uses;
    const planned = this.#experimentOn(skill);
    const named = withCells(planned, await pickJobs(planned, analysis.skills), runner.cells);
    return heldOutReach(named, scorePicks(named, runner.cells));
  }

  async suggest(skill: Skill): Promise<void> {
    const { workspace, connection, form, history, runner } = this.#uses;
    const variant = await this.#perform('suggest', async (signal) => {
      const id = newId();
      await history.run(() => ({ ...this.training(skill), id }));
      const ran = workspace.pickExperiments.get(id);
      return ran
        ? suggestVariant(ran, scorePicks(ran, runner.cells), connection.model, signal)
        : { problem: 'untrained' };
    });
    if (!variant) return;

    if (this.hasRoomFor(skill)) form.setChallengers([...this.#written(skill), variant], skill.id);
    else this.#uses.notices.error(m.suggest.full());
  }

  async draft(skill: Skill): Promise<void> {
    const { workspace, analysis, connection, sets, history } = this.#uses;
    const skills = [...skillsByName({ skills: analysis.enabled, settings: workspace.settings }).values()];
    const drafted = await this.#perform('draft', (signal) =>
      draftPrompts({ skill, skills, held: sets.prompts }, connection.model, signal),
    );
    if (!drafted) return;
    sets.add(drafted, [m.prompts.drafted()]);
    history.editing = true;
  }

  stop(): void {
    this.#stop.abort();
    if (this.task === 'suggest') this.#uses.runner.stop();
  }

  #written({ id }: Skill): Variant[] {
    return this.#uses.form.challengersOf(id).filter(({ edits }) => edits.length > 0);
  }

  #experimentOn({ id }: Skill): PickExperiment {
    const { form } = this.#uses;
    return form.focused(form.whole({ kind: 'descriptions', skill: id }));
  }

  async #perform<T>(
    task: 'suggest' | 'draft',
    work: (signal: AbortSignal) => Promise<Asked<T>>,
  ): Promise<T | null> {
    const { signal } = (this.#stop = new AbortController());
    const { notices } = this.#uses;
    if (this.#failed) notices.dismiss(this.#failed);
    this.task = task;
    const asked = await work(signal).finally(() => (this.task = null));
    if (signal.aborted) return null;
    if ('value' in asked) return asked.value;
    notices.show((this.#failed = { text: describeUnanswered(asked), kind: 'error' }));
    return null;
  }
}
