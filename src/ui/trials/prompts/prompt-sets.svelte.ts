import { newId } from '../../../agent/id';
import { MOST_PROMPTS } from '../../../experiments/limits';
import type { Setting } from '../../../experiments/prompts/labels';
import { labelTable } from '../../../experiments/prompts/labels';
import { fileTable } from '../../../experiments/prompts/read';
import { describePromptNote, describeRefusal } from '../../../wording/prompts';
import { sampleSet } from '../../../experiments/prompts/sources';
import type { Prompt, PromptSet } from '../../../experiments/prompts/prompt';
import { plural } from '../../kit/format';
import type { Desk } from '../../state/desk.svelte';
import { messageOf } from '../../state/notices.svelte';
import { readPreference, writePreference } from '../../state/preference';

export interface Report {
  tone: 'good' | 'bad';
  text: string;
}

/** The workspace's prompt sets, and the one in use. Sets are never mixed: an import makes a new one. */
export class PromptSets {
  readonly #desk: Desk;
  #chosen: string | null = $state(null);
  #samples: PromptSet | null = $state.raw(null);
  #reading = $state(0);

  /** How the last import or draft went. */
  report: Report | null = $state.raw(null);
  /** The input that asks for a file to import. */
  picker: HTMLInputElement | undefined = $state.raw();

  /** The samples' set is on offer wherever one of their skills is, and is stored only once it is edited. */
  readonly all: PromptSet[] = $derived.by(() => {
    const { workspace, analysis } = this.#desk;
    const stored = workspace.promptSets.all.toSorted((a, b) => a.name.localeCompare(b.name));
    const samples = this.#samples;
    if (!samples || workspace.promptSets.get(samples.id)) return stored;
    const names = new Set(analysis.skills.map(({ name }) => name));
    return samples.prompts.some(({ expect }) => expect.kind === 'skill' && names.has(expect.name))
      ? [...stored, samples]
      : stored;
  });

  readonly current: PromptSet | undefined = $derived(
    this.all.find(({ id }) => id === this.#chosen) ?? this.all[0],
  );
  readonly prompts: readonly Prompt[] = $derived(this.current?.prompts ?? []);

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#chosen = readPreference(`prompt-set:${desk.workspace.id}`);
    void this.#read('The sample prompts', async () => {
      const response = await fetch('examples/prompts.json').catch((error: unknown) => {
        if (desk.hasSamples) throw error;
      });
      if (response?.ok) this.#samples = sampleSet(await response.text());
    });
  }

  /** A set is on its way, and would replace the current one. */
  get busy(): boolean {
    return this.#reading > 0;
  }

  choose(id: string): void {
    this.#chosen = id;
    this.report = null;
    writePreference(`prompt-set:${this.#desk.workspace.id}`, id);
  }

  put(set: PromptSet): void {
    this.#desk.workspace.promptSets.put(set);
    this.choose(set.id);
  }

  create(name: string, prompts: Prompt[] = [], unconfirmed = false): void {
    let unique = name;
    for (let copy = 2; this.all.some((set) => set.name === unique); copy++) unique = `${name} (${copy})`;
    this.put({ id: newId(), name: unique, prompts, unconfirmed });
  }

  setPrompts(prompts: Prompt[]): void {
    if (this.current) this.put({ ...this.current, prompts });
    else this.create('My prompts', prompts);
  }

  /** Puts the new ones first, where they can be checked. */
  add(prompts: readonly Prompt[], notes: readonly string[] = []): void {
    const held = new Set(this.prompts.map(({ text }) => text));
    const fresh = prompts.filter(({ text }) => !held.has(text));
    if (held.size + fresh.length > MOST_PROMPTS) {
      this.report = {
        tone: 'bad',
        text: `A set holds at most ${plural(MOST_PROMPTS, 'prompt')}. Start a new one.`,
      };
      return;
    }
    this.setPrompts([...fresh, ...this.prompts]);
    const repeated =
      fresh.length < prompts.length ? [`The set already had ${prompts.length - fresh.length}.`] : [];
    this.report = {
      tone: 'good',
      text: [`Added ${plural(fresh.length, 'prompt')}.`, ...repeated, ...notes].join(' '),
    };
  }

  removePrompt(prompt: Prompt): void {
    const { current, prompts } = this;
    if (!current) return;
    this.setPrompts(prompts.filter((other) => other !== prompt));
    this.#offerUndo('Deleted a prompt.', () => {
      const now = this.#desk.workspace.promptSets.get(current.id) ?? { ...current, prompts: [] };
      const others = now.prompts.filter(({ text }) => text !== prompt.text);
      this.put({ ...now, prompts: others.toSpliced(prompts.indexOf(prompt), 0, prompt) });
    });
  }

  remove(set: PromptSet): void {
    this.#desk.workspace.promptSets.delete(set.id);
    this.#offerUndo(`Deleted ${set.name}.`, () => this.put(set));
  }

  import(file: File, setting: Setting): Promise<void> {
    return this.#read(file.name, async () => {
      const table = await fileTable({ path: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      const reading = 'error' in table ? table : labelTable(table, setting);
      if ('error' in reading) throw new Error(describeRefusal(reading.error, 'page'));
      this.create(file.name, reading.prompts, reading.assumed);
      this.report = {
        tone: 'good',
        text: [
          `Read ${plural(reading.prompts.length, 'prompt')}.`,
          ...reading.notes.map(describePromptNote),
        ].join(' '),
      };
    });
  }

  #offerUndo(text: string, run: () => void): void {
    this.#desk.app.notices.show({ text, action: { label: 'Undo', run } });
  }

  async #read(what: string, work: () => Promise<void>): Promise<void> {
    this.#reading++;
    try {
      await work();
    } catch (error) {
      this.report = { tone: 'bad', text: `${what} could not be read. ${messageOf(error)}` };
    }
    this.#reading--;
  }
}
