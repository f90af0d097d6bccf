import type { Skill } from '../../../skills/skill';
import type { Answer } from '../../../experiments/ask';
import { editsSince, newBatch, sameModel, sortPrompts } from '../../../experiments/batch';
import { MOST_VARIANTS } from '../../../experiments/limits';
import { draftPrompts } from '../../../experiments/prompts/draft';
import type { Batch, Prompt } from '../../../experiments/records';
import type { PromptResult } from '../../../experiments/score';
import { suggestVariant, trainingResults, trainingSplit } from '../../../experiments/suggest';
import type { Desk } from '../../state/desk.svelte';
import { PromptSets } from '../prompts/prompt-sets.svelte';
import { Runner } from '../runner.svelte';
import { Setup } from './setup.svelte';

export interface Split {
  training: Prompt[];
  heldOut: number;
  /** A's results on the training prompts, when an earlier batch already has them. */
  known: { batch: Batch; results: PromptResult[] } | null;
}

/** What the connected model is asked to write: a description, or more prompts. One at a time. */
export class Assistant {
  readonly #desk: Desk;
  #stop = new AbortController();

  task: 'suggest' | 'draft' | null = $state(null);

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  split(skill: Skill): Split {
    const runner = this.#desk.part(Runner);
    const now = { ...this.#desk.part(Setup).describe('descriptions', skill.path), challengers: [] };
    const { kept } = sortPrompts(now);
    const training = trainingSplit(kept, skill.name);
    const fresh = newBatch(now);
    const [known = null] = runner.batches
      .filter((batch) => batch.skill === skill.path && !batch.recorded && sameModel(batch.model, now.model))
      .filter(
        (batch) => editsSince(batch, { ...batch, cards: fresh.cards, settings: fresh.settings }).length === 0,
      )
      .flatMap((batch) => {
        const results = trainingResults(batch, runner.trialsOf(batch), training);
        return results ? { batch, results } : [];
      });
    return { training, heldOut: kept.length - training.length, known };
  }

  async suggest(skill: Skill): Promise<void> {
    const setup = this.#desk.part(Setup);
    const variant = await this.#perform('suggest', async (signal) => {
      const { training, known } = this.split(skill);
      if (!known)
        await this.#desk.part(Runner).run(setup.freeze({ challengers: [], prompts: training, repeats: 1 }));
      const { batch, results } = known ?? this.split(skill).known ?? {};
      if (!batch || !results)
        return { error: 'Some training trials have no answer. Run the rest, then ask again.' };
      return suggestVariant(batch, results, this.#desk.app.connection.model, signal);
    });
    if (!variant) return;
    const written =
      setup.describe('descriptions', skill.path).challengers?.filter(({ edits }) => edits.length > 0) ?? [];
    setup.setChallengers([...written, variant].slice(0, MOST_VARIANTS - 1), skill.path);
  }

  async draft(skill: Skill): Promise<void> {
    const { analysis, app } = this.#desk;
    const sets = this.#desk.part(PromptSets);
    const drafted = await this.#perform('draft', (signal) =>
      draftPrompts({ skill, skills: analysis.enabled, held: sets.prompts }, app.connection.model, signal),
    );
    if (!drafted) return;
    sets.add(drafted, ['They are model-labelled: check what each expects.']);
    this.#desk.part(Runner).editing = true;
  }

  stop(): void {
    this.#stop.abort();
    if (this.task === 'suggest') this.#desk.part(Runner).stop();
  }

  dispose(): void {
    this.#stop.abort();
  }

  async #perform<T>(
    task: 'suggest' | 'draft',
    work: (signal: AbortSignal) => Promise<Answer<T>>,
  ): Promise<T | null> {
    const { signal } = (this.#stop = new AbortController());
    this.task = task;
    const answer = await work(signal).finally(() => (this.task = null));
    if (signal.aborted) return null;
    if ('value' in answer) return answer.value;
    this.#desk.app.notices.error(answer.error);
    return null;
  }
}
