import { untrack } from 'svelte';
import { relabelled } from '../../experiments/picks/naming';
import { ownFiles, ownPrompts } from '../../experiments/prompts/gather';
import { hashFiles, hashText } from '../../skills/hash';
import type { SkillFile } from '../../skills/skill';
import type { Analysis } from './analysis/analysis.svelte';
import type { OpenWorkspace } from './open-workspace.svelte';
import { readPreference, writePreference } from './preference';

interface Uses {
  workspace: OpenWorkspace;
  analysis: Analysis;
}

/** What the skills' own prompt files hold, as they change. */
export class OwnPrompts {
  readonly #uses: Uses;
  /** The names and files that were last read. */
  #sources: unknown[] = [];
  /** Hashes of the files that took interpreting, and of their labels: as they are, and as they were last confirmed. */
  #toCheck: string | null = $state(null);
  #confirmed: string | null = $state(null);

  reading: Awaited<ReturnType<typeof ownPrompts>> | null = $state.raw(null);

  readonly #others: readonly SkillFile[] = $derived.by(() => this.#uses.workspace.details.promptFiles);

  /** Whether any came with the user's skills, and not with the samples. */
  readonly wereBrought: boolean = $derived.by(() => {
    const { workspace, analysis } = this.#uses;
    const skills = analysis.skills.filter(({ id }) => !workspace.skills.get(id)?.sample);
    return ownFiles({ skills, others: this.#others }).some(({ fate }) => fate === 'read');
  });

  /** `track` runs a reading, and reports its failure. */
  constructor(uses: Uses, track: (work: () => Promise<void>) => void) {
    this.#uses = uses;
    this.#confirmed = readPreference(this.#key);
    $effect(() => this.#follow(track));
  }

  /** Labels took interpreting, and nobody has confirmed them since they or their files changed. */
  get needChecking(): boolean {
    return this.#toCheck !== null && this.#toCheck !== this.#confirmed;
  }

  confirm(): void {
    this.#confirmed = this.#toCheck;
    writePreference(this.#key, this.#toCheck);
  }

  get #key(): string {
    return `confirmed-labels:${this.#uses.workspace.id}`;
  }

  /** Reads again only when a name or a prompt file has changed, and not as a description is typed. */
  #follow(track: (work: () => Promise<void>) => void): void {
    const { skills } = this.#uses.analysis;
    const others = this.#others;
    const files = ownFiles({ skills, others });
    const sources = [...skills.map(({ name }) => name), ...files.flatMap(({ path, bytes }) => [path, bytes])];
    const last = this.#sources;
    if (sources.length === last.length && sources.every((source, at) => source === last[at])) return;
    this.#sources = sources;
    untrack(() =>
      track(async () => {
        const reading = await ownPrompts({ skills, others });
        if (sources !== this.#sources) return;
        const paths = new Set(reading.toCheck.files);
        // Another skill's arrival can change how a file reads. A rename alone changes nothing.
        const ids = new Map(skills.map(({ id, name }) => [name, id]));
        const labels = JSON.stringify(reading.toCheck.prompts.map((prompt) => relabelled(prompt, ids)));
        this.#toCheck =
          paths.size > 0 ? hashFiles(files.filter(({ path }) => paths.has(path))) + hashText(labels) : null;
        this.reading = reading;
      }),
    );
  }
}
