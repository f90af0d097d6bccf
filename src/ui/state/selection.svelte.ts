import type { WorkspaceSkill } from '../../workspace/workspace';
import type { OpenWorkspace } from './open-workspace.svelte';

export interface Place {
  /** The skill's id, and the file's path within it. */
  skill: string;
  file: string;
  /** To be shown and focused, counted from 1. */
  line?: number;
  /** Words to be scrolled to the top, with no focus. Empty: the file's start. */
  from?: string;
}

/** The skill and the file in hand. */
export class Selection {
  readonly #workspace: OpenWorkspace;
  #chosen: Place | null = $state.raw(null);

  /** When a skill was last opened, as an ISO 8601 time. Empty if none has been. */
  chosenAt = '';

  /** The id of the skill that Trials opens on. */
  trialSkill: string | null = $state(null);

  /** The id of the skill that Trials is on, once it has been opened. */
  tested: string | undefined;

  /** What the editor shows: the chosen file while it exists, else the first skill's SKILL.md. */
  readonly place: Place | null = $derived.by(() => {
    const { skills, skillIds } = this.#workspace;
    const chosen = this.#chosen && skills.get(this.#chosen.skill);
    if (chosen?.files.some(({ path }) => path === this.#chosen?.file)) return this.#chosen;
    const skill = chosen ?? skills.get(skillIds[0] ?? '');
    return skill ? { skill: skill.id, file: skill.entry } : null;
  });

  readonly skill: WorkspaceSkill | undefined = $derived.by(() =>
    this.#workspace.skills.get(this.place?.skill ?? ''),
  );

  constructor(workspace: OpenWorkspace, first?: string) {
    this.#workspace = workspace;
    if (first) this.open(first);
  }

  open(skill: string, file?: string, line?: number): void {
    this.chosenAt = new Date().toISOString();
    this.#chosen = { skill, file: file ?? this.#workspace.skills.get(skill)?.entry ?? '', line };
  }

  scrollTo(from: string): void {
    this.#chosen = this.place && { skill: this.place.skill, file: this.place.file, from };
  }
}
