import type { Usage } from '../../../models/model';
import { fileText, withText } from '../../../skills/file-text';
import { setField } from '../../../skills/set-field';
import type { Skill } from '../../../skills/skill';
import { newBatch, type BatchSetup } from '../../../experiments/batch';
import type { Setting } from '../../../experiments/prompts/labels';
import type { Batch, Cap, Variant } from '../../../experiments/records';
import { estimateTrial, suggestedCap } from '../../../experiments/spending';
import { withFile } from '../../../workspace/skill-changes';
import type { Desk } from '../../state/desk.svelte';
import { readPreference, writePreference } from '../../state/preference';
import { PromptSets } from '../prompts/prompt-sets.svelte';
import { Runner } from '../runner.svelte';

/** skill-creator's default. The matcher answers the same every time, so it needs only one. */
const REPEATS = 3;

/** What the next batch will be. */
export class Setup {
  readonly #desk: Desk;
  #path: string | null = $state(null);
  #repeats: number | null = $state(null);

  kind: Batch['kind'] = $state('descriptions');
  /** The author's own. Null leaves it to the estimate. */
  cap: Cap | null = $state.raw(null);

  readonly skill: Skill | undefined = $derived.by(() => {
    const { analysis, selected } = this.#desk;
    return analysis.skill(this.#path ?? '') ?? analysis.skill(selected?.path ?? '');
  });

  /** The chosen skill, while the batch is about one. */
  readonly tested: Skill | undefined = $derived(this.kind === 'descriptions' ? this.skill : undefined);

  readonly challengers: readonly Variant[] = $derived(this.#challengersOf(this.skill?.path));

  constructor(desk: Desk) {
    this.#desk = desk;
    const [latest] = desk.part(Runner).batches;
    this.kind = latest?.kind ?? 'descriptions';
    this.#path =
      readPreference(`trial-skill:${desk.workspace.id}`) ??
      latest?.skill ??
      desk.workspace.trialDrafts.all[0]?.id ??
      null;
  }

  get repeats(): number {
    return this.#repeats ?? (this.#desk.app.connection.model.info.kind === 'matcher' ? 1 : REPEATS);
  }

  set repeats(count: number) {
    this.#repeats = count;
  }

  /** What the labels of a prompt file refer to. */
  get setting(): Setting {
    return { skill: this.skill?.name ?? '', names: this.#desk.analysis.skills.map(({ name }) => name) };
  }

  choose(path: string): void {
    this.#path = path;
    this.kind = 'descriptions';
    writePreference(`trial-skill:${this.#desk.workspace.id}`, path);
  }

  setChallengers(variants: Variant[], path = this.skill?.path): void {
    if (path !== undefined) this.#desk.workspace.trialDrafts.put({ id: path, variants });
  }

  /** From the workspace as it is now. The skill under test is listed even while it is switched off. */
  describe(kind = this.kind, path = this.skill?.path): BatchSetup {
    const { analysis, workspace, app } = this.#desk;
    const enabled = new Set(analysis.enabled);
    return {
      kind,
      skill: path,
      challengers: this.#challengersOf(path),
      skills: analysis.skills.filter(
        (skill) => enabled.has(skill) || (kind === 'descriptions' && skill.path === path),
      ),
      settings: workspace.settings,
      model: app.connection.model.info,
      prompts: this.#desk.part(PromptSets).prompts,
      repeats: this.repeats,
    };
  }

  estimate(batch: Batch): Promise<Usage> {
    return estimateTrial(batch, (context) => this.#desk.analysis.measure(context, batch.model));
  }

  capFor(batch: Batch, perTrial: Usage): Cap | null {
    const suggested = suggestedCap(batch, perTrial);
    return this.cap?.unit === suggested?.unit ? this.cap : suggested;
  }

  async freeze(changes: Partial<BatchSetup> = {}): Promise<Batch> {
    await this.#desk.analysis.current();
    const batch = newBatch({ ...this.describe(), ...changes });
    return { ...batch, cap: this.capFor(batch, await this.estimate(batch)) };
  }

  /** Writes a variant's descriptions into their files, and nothing else. */
  use({ edits }: Variant, label: string): void {
    const swaps = edits.flatMap(({ skill, description }) => {
      const before = this.#desk.workspace.skills.get(skill);
      const file = before?.files.find(({ path }) => path === before.entry);
      const text = file && fileText(file);
      if (!before || !file || typeof text !== 'string' || !description?.trim()) return [];
      return {
        before,
        after: withFile(before, withText(file, setField(text, 'description', description.trim()))),
      };
    });
    const renames = edits.some(({ name }) => name !== undefined);
    this.#desk.edits.change(
      `Wrote ${label}’s description into SKILL.md${renames ? ', but not its name' : ''}`,
      swaps,
    );
  }

  #challengersOf(path = ''): readonly Variant[] {
    return this.#desk.workspace.trialDrafts.get(path)?.variants ?? [{ edits: [] }];
  }
}
