import m from '#messages/trials';
import { copyRead, DISCOVERY } from '../../../context/discovery';
import {
  defaultRepeats,
  MOST_VARIANTS,
  newPickExperiment,
  variantsOf,
  type PickExperiment,
} from '../../../experiments/picks/experiment';
import { focusedCases, SMALL_SET } from '../../../experiments/picks/focus';
import { skillsIn, withKeywordPicks } from '../../../experiments/picks/plan';
import { editOf, UNCHANGED, type Variant } from '../../../experiments/picks/variant';
import { sentences } from '../../../messages/format';
import { abilitiesOf } from '../../../models/abilities';
import { fileText, withText } from '../../../skills/file-text';
import { isPlaceTaken, mirrorKey } from '../../../skills/layout';
import { folderOf } from '../../../skills/path';
import { setField } from '../../../skills/set-field';
import type { Skill } from '../../../skills/skill';
import { skillLabels } from '../../../wording/skill-labels';
import { describeObstacle } from '../../../wording/trials';
import { nameProblem, withFile } from '../../../workspace/skill-changes';
import { newestFirst } from '../../kit/newest-first';
import type { Analysis } from '../analysis/analysis.svelte';
import type { Connection } from '../model/connection.svelte';
import type { Notices } from '../notices.svelte';
import type { OpenWorkspace } from '../open-workspace.svelte';
import { readPreference, writePreference } from '../preference';
import type { PromptSets } from '../prompt-sets.svelte';
import { isForeignRecording } from '../recordings';
import type { Selection } from '../selection.svelte';
import type { SkillEdits } from '../skill-edits.svelte';

interface Uses {
  workspace: OpenWorkspace;
  analysis: Pick<Analysis, 'skills' | 'enabled' | 'skill' | 'current'>;
  connection: Pick<Connection, 'model'>;
  selection: Selection;
  edits: SkillEdits;
  notices: Notices;
  sets: Pick<PromptSets, 'prompts' | 'accept'>;
}

/** What is being tested. */
export type Subject = Pick<PickExperiment, 'kind' | 'skill'>;

/** What the next experiment will be. */
export class TrialForm {
  readonly #uses: Uses;
  #id: string | null = $state(null);
  #repeats: number | null = $state(null);

  kind: PickExperiment['kind'] = $state('descriptions');
  /** Run the whole of a large set, even on a model. */
  allPrompts: boolean = $state(false);

  /** From a skill's id to that of the copy which the profile reads. A change to any other would reach no model. */
  readonly #read: (id: string) => string = $derived.by(() => {
    const { analysis, workspace } = this.#uses;
    const discovery = DISCOVERY[workspace.settings.profile];
    const [ofAll, ofEnabled] = [copyRead(discovery, analysis.skills), copyRead(discovery, analysis.enabled)];
    const enabled = new Set(analysis.enabled.map(({ id }) => id));
    return (id) => ofEnabled(enabled.has(id) ? id : ofAll(id));
  });

  /** The skills that there are to choose from, each as the copy that the profile reads, and their labels by id. */
  readonly skills: Skill[] = $derived.by(() =>
    this.#uses.analysis.skills.filter(({ id }) => this.#read(id) === id),
  );
  readonly labels: ReadonlyMap<string, string> = $derived(skillLabels(this.skills));

  readonly skill: Skill | undefined = $derived.by(() => {
    const { analysis, selection } = this.#uses;
    const chosen = analysis.skill(this.#id ?? '') ?? analysis.skill(selection.skill?.id ?? '');
    return chosen && analysis.skill(this.#read(chosen.id));
  });

  /** The chosen skill, while the experiment is about one. */
  readonly tested: Skill | undefined = $derived(this.kind === 'descriptions' ? this.skill : undefined);
  readonly subject: Subject = $derived({ kind: this.kind, skill: this.tested?.id ?? null });
  readonly challengers: readonly Variant[] = $derived(this.challengersOf(this.skill?.id));

  constructor(uses: Uses) {
    const { workspace, selection } = (this.#uses = uses);
    const latest = newestFirst(workspace.pickExperiments.all).find(({ kind }) => kind !== 'catalog');
    this.kind = latest?.kind ?? 'descriptions';
    this.#id =
      readPreference(`trial-skill:${workspace.id}`) ??
      latest?.skill ??
      workspace.trialDrafts.all[0]?.id ??
      null;
    $effect.pre(() => {
      if (selection.trialSkill === null) return;
      this.choose(selection.trialSkill);
      selection.trialSkill = null;
    });
  }

  get repeats(): number {
    return this.#repeatsOn(this.subject.skill);
  }

  set repeats(count: number) {
    this.#repeats = count;
  }

  choose(id: string): void {
    this.#id = id;
    this.kind = 'descriptions';
    writePreference(`trial-skill:${this.#uses.workspace.id}`, id);
  }

  /** With no draft, as in a demo, they are those that were last run. */
  challengersOf(id = ''): readonly Variant[] {
    const { pickExperiments, skills } = this.#uses.workspace;
    const draft = this.#draftOf(id);
    if (draft) return this.asRead(draft.variants);
    const ran = newestFirst(pickExperiments.all).find(
      (one) =>
        this.#sameSkill(one.skill, id) && variantsOf(one).length > 1 && !isForeignRecording(one, skills.all),
    );
    return ran ? this.asRead(variantsOf(ran).slice(1, MOST_VARIANTS)) : [UNCHANGED];
  }

  setChallengers(variants: Variant[], id = this.skill?.id): void {
    if (id !== undefined) this.#uses.workspace.trialDrafts.put({ id: this.#draftOf(id)?.id ?? id, variants });
  }

  /** With each edit made to the copy that the profile reads. */
  asRead<V extends Variant>(variants: readonly V[]): V[] {
    return variants.map((variant) => ({
      ...variant,
      edits: variant.edits.map((edit) => {
        const skill = this.#read(edit.skill);
        return editOf(variant, skill) ? edit : { ...edit, skill };
      }),
    }));
  }

  /** The copies of a skill are one subject. */
  sameSubject(a: Subject, b: Subject = this.subject): boolean {
    return a.kind === b.kind && this.#sameSkill(a.skill, b.skill);
  }

  /** Gives its undo, which keeps whatever the other variants have become since. */
  removeChallenger(index: number): () => void {
    const [id, removed] = [this.skill?.id, this.challengers.slice(index, index + 1)];
    const rest = this.challengers.toSpliced(index, 1);
    this.setChallengers(rest.length > 0 ? rest : [UNCHANGED]);
    return () => {
      const written = this.challengersOf(id).filter(({ edits }) => edits.length > 0);
      if (written.length >= MOST_VARIANTS - 1) return this.#uses.notices.error(m.suggest.full());
      this.setChallengers(written.toSpliced(index, 0, ...removed), id);
    };
  }

  /** With every prompt, from the workspace as it is now. The skill under test is listed even while it is off. */
  whole({ kind, skill }: Subject = this.subject): PickExperiment {
    const { analysis, workspace, connection, sets } = this.#uses;
    const enabled = new Set(analysis.enabled);
    return newPickExperiment({
      kind,
      skill: skill ?? undefined,
      challengers: skill === null ? [] : this.challengersOf(skill),
      skills: analysis.skills.filter((one) => enabled.has(one) || one.id === skill),
      settings: workspace.settings,
      model: connection.model.info,
      prompts: sets.prompts,
      repeats: this.#repeatsOn(skill),
      earlier: workspace.pickExperiments.all,
    });
  }

  /** With the prompts that would be run. Keywords cost nothing, so they get them all. */
  focused(whole = this.whole()): PickExperiment {
    const runsAll = this.allPrompts || abilitiesOf(this.#uses.connection.model.info).picksAtOnce;
    return runsAll ? whole : { ...whole, cases: focusedCases(whole) };
  }

  /** Ready to run, once the latest edits have been read. */
  async freeze(plan = (): PickExperiment => this.focused()): Promise<PickExperiment> {
    const { analysis, sets } = this.#uses;
    sets.accept();
    await analysis.current();
    return withKeywordPicks(plan());
  }

  /** Without its edits to rivals that no trial lists, such as one that is switched off. */
  asSent(variant: Variant): Variant {
    const own = this.skill?.id ?? null;
    if (variant.edits.every(({ skill }) => skill === own)) return variant;
    const listed = skillsIn(this.whole({ kind: 'descriptions', skill: own }), variant);
    const sent = new Set([own, ...listed.map(({ id }) => id)]);
    return { ...variant, edits: variant.edits.filter(({ skill }) => sent.has(skill)) };
  }

  /** Writes the names and descriptions that a variant sends into their files, as one change. A folder follows its name. */
  use(variant: Variant, letter: string): void {
    const { workspace, analysis, edits, notices } = this.#uses;
    const swaps = [];
    for (const { skill, ...edit } of this.asSent(variant).edits) {
      const [held, now] = [workspace.skills.get(skill), analysis.skill(skill)];
      if (!held || !now) continue;
      const [name, description] = [edit.name ?? now.name, edit.description?.trim()];
      const renames = name !== now.name;
      const isTaken =
        analysis.skills.some((other) => other.name === name) ||
        isPlaceTaken(held, name, workspace.skills.all);
      const problem =
        renames && (isTaken ? describeObstacle({ kind: 'name-taken', name }) : nameProblem(name));
      if (problem) return notices.error(sentences(m.use.unchanged(), problem));
      // A copy that kept the old name would be a second skill.
      const copies = renames
        ? workspace.skills.all.filter((one) => mirrorKey(one) === mirrorKey(held))
        : [held];
      for (const before of copies) {
        const file = before.files.find(({ path }) => path === before.entry);
        let text = file && fileText(file);
        if (!file || typeof text !== 'string') continue;
        if (renames) text = setField(text, 'name', name);
        if (before === held && description && description !== now.description)
          text = setField(text, 'description', description);
        const path = renames ? folderOf(before.path) + name : before.path;
        swaps.push({ before, after: { ...withFile(before, withText(file, text)), path } });
      }
    }
    const moved = swaps.some(({ before, after }) => before.path !== after.path);
    edits.change((moved ? m.use.wroteAndRenamed : m.use.wrote)({ letter }), swaps);
  }

  #sameSkill(a: string | null, b: string | null): boolean {
    return a === b || (a !== null && b !== null && this.#read(a) === this.#read(b));
  }

  /** It may have been begun on another copy. */
  #draftOf(id: string): { id: string; variants: Variant[] } | undefined {
    const { trialDrafts } = this.#uses.workspace;
    return trialDrafts.get(id) ?? trialDrafts.all.find((draft) => this.#sameSkill(draft.id, id));
  }

  /** A sample is there to be cheap, and a verdict counts prompts, not repeats. */
  #repeatsOn(skill: string | null): number {
    const { connection, sets } = this.#uses;
    const isSample = skill !== null && !this.allPrompts && sets.prompts.length > SMALL_SET;
    return this.#repeats ?? (isSample ? 1 : defaultRepeats(connection.model.info));
  }
}
