import common from '#messages/common';
import m from '#messages/prompts-panel';
import { newId } from '../../agent/id';
import { MOST_PROMPTS } from '../../experiments/limits';
import { latestCheck, strayPrompts } from '../../experiments/picks/experiment';
import { namesOf, relabelled } from '../../experiments/picks/naming';
import { describeExpectation } from '../../experiments/prompts/expectation';
import { labelTable, subjectIn, type Labelled } from '../../experiments/prompts/labels';
import type { Expectation, Prompt, PromptSet } from '../../experiments/prompts/prompt';
import { fileTable, textTable } from '../../experiments/prompts/read';
import {
  confirmed,
  isOffered,
  OWN_SET,
  ownSet,
  SAMPLE_SET,
  withAssumedMarked,
  withOwnName,
  withSkillRenamed,
  writeSet,
} from '../../experiments/prompts/sets';
import { sampleSet } from '../../experiments/prompts/sources';
import type { Table } from '../../experiments/prompts/table';
import { sentences } from '../../messages/format';
import { withEncoding } from '../../skills/encoding';
import type { SkillFile } from '../../skills/skill';
import { describePromptNote, describeRefusal, tally } from '../../wording/prompts';
import type { Analysis } from './analysis/analysis.svelte';
import { messageOf, type Notices } from './notices.svelte';
import type { OpenWorkspace } from './open-workspace.svelte';
import { OwnPrompts } from './own-prompts.svelte';
import { readPreference, writePreference } from './preference';
import { PromptReview } from './prompt-review.svelte';
import { samplePromptsAt } from './samples';

export interface Report {
  tone: 'good' | 'bad';
  text: string;
}

interface Uses {
  workspace: OpenWorkspace;
  analysis: Analysis;
  notices: Notices;
}

/** Assumed labels have a callout of their own. */
const remarksOn = ({ notes }: Labelled): string[] =>
  notes.filter(({ kind }) => kind !== 'assumed').map(describePromptNote);

/** The workspace's prompt sets, and the one in use. */
export class PromptSets {
  readonly #uses: Uses;
  #chosen: string | null = $state(null);
  #samples: PromptSet | null = $state.raw(null);
  #reading = $state(0);
  readonly #own: OwnPrompts;

  /** How the last import or draft went. */
  report: Report | null = $state.raw(null);
  review: PromptReview | null = $state.raw(null);

  readonly names: string[] = $derived.by(() => this.#uses.analysis.skills.map(({ name }) => name));

  /** The skills' own set and the samples' are on offer without an import, and are stored only once edited. */
  readonly all: PromptSet[] = $derived.by(() => {
    const { workspace, analysis } = this.#uses;
    // A sample's id is the name that it came with.
    const samples = analysis.skills
      .filter(({ id, name }) => id !== name && workspace.skills.get(id)?.sample)
      .reduce((set, { id, name }) => set && withSkillRenamed(set, id, name), this.#samples);
    const applies = samples?.prompts.some(
      ({ expect }) => expect.kind === 'skill' && this.names.includes(expect.name),
    );
    const offered = [
      ...(this.own?.prompts.length ? [{ ...ownSet(this.own), interpreted: this.#own.needChecking }] : []),
      ...(samples && applies ? [samples] : []),
    ];
    // The samples come with a better set than their own evals.
    const last = this.#own.wereBrought ? [SAMPLE_SET] : [SAMPLE_SET, OWN_SET];
    const rank = ({ id }: PromptSet): number => last.indexOf(id);
    return [
      ...workspace.promptSets.all
        .map(withOwnName)
        .map(withAssumedMarked)
        .sort((a, b) => a.name.localeCompare(b.name)),
      ...offered.filter((set) => !this.isStored(set)),
    ].sort((a, b) => rank(a) - rank(b));
  });

  readonly current: PromptSet | undefined = $derived(
    this.all.find(({ id }) => id === this.#chosen) ?? this.all[0],
  );

  /** What a run would use: a file under review stands in for the set, once it can be read. */
  readonly prompts: readonly Prompt[] = $derived.by(() => {
    const reading = this.review?.reading;
    return reading && !('error' in reading) ? reading.prompts : (this.current?.prompts ?? []);
  });

  constructor(uses: Uses) {
    this.#uses = uses;
    this.#chosen = readPreference(`prompt-set:${uses.workspace.id}`);
    void this.#read(m.report.unreadSamples(), async () => {
      const response = await fetch(samplePromptsAt(uses.workspace.skills.all)).catch((error: unknown) => {
        if (uses.workspace.hasSamples) throw error;
      });
      if (response?.ok) this.#samples = sampleSet(await response.text());
    });
    this.#own = new OwnPrompts(uses, (work) => void this.#read(m.report.unreadOwn(), work));
  }

  /** What the skills' own prompt files hold. */
  get own(): OwnPrompts['reading'] {
    return this.#own.reading;
  }

  /** The current set has labels that took interpreting, and that nobody has confirmed. */
  get isUnchecked(): boolean {
    return this.current?.interpreted ?? false;
  }

  /** A set is on its way, and would replace the current one. */
  get busy(): boolean {
    return this.#reading > 0;
  }

  isStored({ id }: PromptSet): boolean {
    return this.#uses.workspace.promptSets.get(id) !== undefined;
  }

  choose(id: string): void {
    this.#chosen = id;
    this.report = null;
    writePreference(`prompt-set:${this.#uses.workspace.id}`, id);
  }

  put(set: PromptSet): void {
    this.#uses.workspace.promptSets.put({ ...set, unconfirmed: set.prompts.some(({ assumed }) => assumed) });
    this.choose(set.id);
  }

  /** Vouches for the files only while the set shows what they say. If it needs no change, it goes on following them. */
  confirm(): void {
    const { current } = this;
    if (!current) return;
    const isStored = this.isStored(current);
    if (current.interpreted && !isStored) this.#own.confirm();
    if (isStored || current.unconfirmed || current.prompts.some(({ proposed }) => proposed))
      this.put(confirmed(current));
  }

  create(name: string, prompts: Prompt[] = []): void {
    let unique = name;
    for (let copy = 2; this.all.some((set) => set.name === unique); copy++) unique = `${name} (${copy})`;
    this.put({ id: newId(), name: unique, prompts });
  }

  setPrompts(prompts: Prompt[]): void {
    if (this.current) this.put({ ...this.current, prompts });
    else this.create(m.defaultName(), prompts);
  }

  /** "This pick was right": the prompt now expects the skill that was picked, or none. */
  markRight(text: string, picked: string | null): void {
    this.accept();
    const { current } = this;
    const before = current?.prompts.find((prompt) => prompt.text === text);
    if (!current || !before) return this.#uses.notices.error(m.notice.notInSet());
    const write = (prompt: Prompt): void => {
      const now = this.all.find(({ id }) => id === current.id) ?? current;
      this.#revise({ ...now, prompts: now.prompts.map((other) => (other.text === text ? prompt : other)) });
      this.#relabelCheck(prompt);
    };
    write({ text, expect: picked === null ? { kind: 'none' } : { kind: 'skill', name: picked } });
    const renamed = this.#renamedSince();
    this.#offerUndo(picked === null ? m.notice.expectsNone() : m.notice.expects({ name: picked }), () =>
      write(renamed(before)),
    );
  }

  /** Puts the new ones first, where they can be checked. */
  add(prompts: readonly Prompt[], notes: readonly string[] = []): void {
    this.accept();
    const held = new Map(this.prompts.map(({ text, expect }) => [text, describeExpectation(expect)]));
    const fresh = prompts.filter(({ text }) => !held.has(text));
    const disputed = prompts.filter(
      ({ text, expect }) => held.has(text) && held.get(text) !== describeExpectation(expect),
    );
    const kept =
      disputed.length > 0 &&
      describePromptNote({ kind: 'kept-labels', names: disputed.map(({ text }) => text) });
    if (prompts.length === 1 && fresh.length === 0) {
      this.report = { tone: 'bad', text: sentences(m.report.twin(), kept) };
      return;
    }
    if (held.size + fresh.length > MOST_PROMPTS) {
      this.report = {
        tone: 'bad',
        text: m.report.full({ most: MOST_PROMPTS }),
      };
      return;
    }
    this.setPrompts([...fresh, ...this.prompts]);
    const repeated = prompts.length - fresh.length;
    this.report = {
      tone: 'good',
      text: sentences(
        m.report.added({ count: fresh.length }),
        repeated > 0 && m.report.alreadyHad({ count: repeated }),
        kept,
        ...notes,
      ),
    };
  }

  removePrompt(prompt: Prompt): void {
    const { current, prompts } = this;
    if (!current) return;
    this.setPrompts(prompts.filter((other) => other !== prompt));
    const renamed = this.#renamedSince();
    this.#offerUndo(m.notice.deletedPrompt(), () => {
      const now = this.all.find(({ id }) => id === current.id) ?? { ...current, prompts: [] };
      const others = now.prompts.filter(({ text }) => text !== prompt.text);
      this.#revise({ ...now, prompts: others.toSpliced(prompts.indexOf(prompt), 0, renamed(prompt)) });
    });
  }

  remove(set: PromptSet): void {
    this.#uses.workspace.promptSets.delete(set.id);
    const renamed = this.#renamedSince();
    this.#offerUndo(isOffered(set) ? m.notice.reset() : m.notice.deletedSet(set), () => {
      if (this.isStored(set)) this.#uses.notices.error(m.notice.changedSince());
      else this.put({ ...set, prompts: set.prompts.map(renamed) });
    });
  }

  /** Opens a file for review. `skill` is what a bare yes or no is about, unless the file says. */
  import(file: File | SkillFile, skill: string): Promise<void> {
    const path = file instanceof File ? file.name : file.path;
    return this.#read(m.report.unreadFile({ path }), async () => {
      this.accept();
      const table = await fileTable(
        file instanceof File
          ? await withEncoding({ path, bytes: new Uint8Array(await file.arrayBuffer()) })
          : file,
        this.names,
      );
      if ('error' in table) throw new Error(describeRefusal(table.error, 'page'));
      if (table.rows.length === 0) throw new Error(describeRefusal({ kind: 'no-prompts' }, 'page'));
      this.#open(path, table, skill);
    });
  }

  /** Adds typed lines with `expect`, and cells with their own labels. False if the text could not be taken. */
  paste(text: string, expect: Expectation, skill: string): boolean {
    const table = textTable(text, this.names);
    if ('error' in table) {
      this.report = {
        tone: 'bad',
        text: sentences(m.report.nothingAdded(), describeRefusal(table.error, 'page')),
      };
      return false;
    }
    const about = expect.kind === 'none' ? skill || this.names[0] || '' : expect.name;
    const reading = labelTable(table, { skill: about, names: this.names });
    const isTyped = table.rows.every(({ cells, lists }) => cells.size === 1 && lists.length === 0);
    if ('error' in reading || (reading.assumed && !isTyped)) {
      this.#open(m.pastedName(), table, about);
      return true;
    }
    this.add(
      reading.prompts.map((prompt) => (reading.assumed ? { text: prompt.text, expect } : prompt)),
      [
        ...(reading.interpreted && !reading.assumed
          ? [m.review.tally({ tally: tally(reading.prompts) })]
          : []),
        ...remarksOn(reading),
      ],
    );
    return this.report?.tone === 'good';
  }

  /** Ends the review, if its file can be read. Starting a run also does. */
  accept(into: 'new' | 'current' = 'new'): void {
    const { review } = this;
    if (!review || 'error' in review.reading) return;
    const { prompts } = review.reading;
    const said = remarksOn(review.reading);
    this.review = null;
    if (into === 'new') {
      this.create(review.name, prompts);
      this.report = { tone: 'good', text: sentences(m.report.read({ count: prompts.length }), ...said) };
      return;
    }
    this.add(prompts, said);
  }

  /** The skills' own set follows its files again once it says what they say. */
  #revise(set: PromptSet): void {
    this.put(set);
    if (set.id === OWN_SET && this.own && writeSet(set) === writeSet(ownSet(this.own)))
      this.#uses.workspace.promptSets.delete(OWN_SET);
  }

  /** For an undo, which may come after a rename: gives a label of this moment the name that its skill has by then. */
  #renamedSince(): (prompt: Prompt) => Prompt {
    const { analysis } = this.#uses;
    const { skills } = analysis;
    return (prompt) =>
      relabelled(prompt, new Map(skills.map(({ id, name }) => [name, analysis.skill(id)?.name ?? name])));
  }

  #open(name: string, table: Table, skill: string): void {
    const about = subjectIn(table, this.names) ?? skill;
    this.report = null;
    this.review = new PromptReview(name, table, about, this.names);
  }

  /** Catalog scores its check by the new label, so Trials and a front page must too. A recording stays as it came. */
  #relabelCheck(corrected: Prompt): void {
    const { pickExperiments } = this.#uses.workspace;
    const check = latestCheck(pickExperiments.all);
    if (!check || check.recorded) return;
    // The check knows a skill by the name that it had then.
    const then = namesOf(check);
    const names = new Map(this.#uses.analysis.enabled.map(({ id, name }) => [name, then.get(id) ?? name]));
    const prompt = relabelled(corrected, names);
    if (strayPrompts(check, [prompt]).length > 0) return;
    pickExperiments.put({
      ...check,
      cases: check.cases.map((one) => (one.text === prompt.text ? prompt : one)),
    });
  }

  #offerUndo(text: string, run: () => void): void {
    this.#uses.notices.show({ text, action: { label: common.undo(), run } });
  }

  async #read(ifFailed: string, work: () => Promise<void>): Promise<void> {
    this.#reading++;
    try {
      await work();
    } catch (error) {
      this.report = { tone: 'bad', text: sentences(ifFailed, messageOf(error)) };
    }
    this.#reading--;
  }
}
