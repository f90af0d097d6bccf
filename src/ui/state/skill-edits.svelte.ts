import { fileText, textFile, withText } from '../../skills/file-text';
import { movedDraft, movedRun, movedSettings } from '../../workspace/moves';
import { reverted, withFile } from '../../workspace/skill-changes';
import type { WorkspaceSkill } from '../../workspace/workspace';
import type { OpenWorkspace } from './open-workspace.svelte';
import type { Timeline } from './timeline.svelte';
import type { Notices } from './notices.svelte';

/** One skill's part in a change. With no `before` it is added; with no `after`, deleted. */
export interface Swap {
  before?: WorkspaceSkill;
  after?: WorkspaceSkill;
}

interface Done {
  label: string;
  swaps: readonly Swap[];
  /** Takes back whatever else went with the change. */
  onundo?: () => void;
}

interface Uses {
  workspace: OpenWorkspace;
  timeline: Timeline;
  notices: Notices;
}

class History {
  done: Done[] = $state.raw([]);
}

/** Kept by workspace, so that a deletion can still be undone after a visit to another. */
const histories = new WeakMap<object, History>();

/** Every change to the skills goes through here. Typing is undone in the editor; all else, from this history. */
export class SkillEdits {
  readonly #uses: Uses;
  readonly #history: History;

  constructor(uses: Uses) {
    this.#uses = uses;
    this.#history = histories.get(uses.workspace) ?? new History();
    histories.set(uses.workspace, this.#history);
  }

  /** What `undo` would take back. */
  get last(): string | null {
    return this.#history.done.at(-1)?.label ?? null;
  }

  /** Where a new skill goes: after the others. */
  get nextPosition(): number {
    return this.#uses.workspace.skills.all.reduce((next, { position }) => Math.max(next, position + 1), 0);
  }

  /** Sets a file's text, keeping its encoding and line ends. A file that is not there is made. */
  write(skillPath: string, path: string, text: string): void {
    const { skills } = this.#uses.workspace;
    const skill = skills.get(skillPath);
    const file = skill?.files.find((file) => file.path === path);
    if (!skill || (file && fileText(file) === text)) return;
    skills.put(withFile(skill, file ? withText(file, text) : textFile(path, text)));
  }

  setEnabled(paths: readonly string[], enabled: boolean): void {
    const { skills } = this.#uses.workspace;
    for (const skill of paths.flatMap((path) => skills.get(path) ?? [])) {
      if (skill.enabled !== enabled) skills.put({ ...skill, enabled });
    }
  }

  /** Makes a change that can be undone. `label` says what was done: "Deleted go-style". */
  change(
    label: string,
    swaps: readonly Swap[],
    { quiet, onundo }: { quiet?: boolean; onundo?: () => void } = {},
  ): void {
    const done = { label, swaps, onundo };
    this.#apply(swaps);
    this.#history.done = [...this.#history.done, done];
    if (!quiet)
      this.#uses.notices.show({
        text: `${label}.`,
        action: { label: 'Undo', run: () => this.undo(done) },
      });
  }

  undo(done = this.#history.done.at(-1)): void {
    if (!done || !this.#history.done.includes(done)) return;
    const { workspace, notices } = this.#uses;
    const inTheWay = done.swaps.find(
      ({ before, after }) => before && before.path !== after?.path && workspace.skills.get(before.path),
    );
    if (inTheWay)
      return notices.error(
        `Another skill is now at ${inTheWay.before?.path}. Rename or delete it, then undo.`,
      );

    const back = done.swaps.map(({ before, after }): Swap => {
      const now = after && workspace.skills.get(after.path);
      return { before: now, after: before && after && now ? reverted(before, after, now) : before };
    });
    this.#history.done = this.#history.done.filter((other) => other !== done);
    done.onundo?.();
    // Taking back an addition deletes a skill. If it has been edited since, that must be undoable in turn.
    const losesEdits = back.some(
      ({ before, after }, index) => !after && before && before.files !== done.swaps[index]?.after?.files,
    );
    if (losesEdits) this.change('Removed skills that you had edited', back);
    else this.#apply(back);
  }

  #apply(swaps: readonly Swap[]): void {
    const { workspace } = this.#uses;
    const moved = new Map<string, string>();
    for (const { before, after } of swaps) {
      if (before && before.path !== after?.path) workspace.skills.delete(before.path);
      if (before && after && before.path !== after.path) moved.set(before.path, after.path);
    }
    for (const { after } of swaps) if (after) workspace.skills.put(after);
    if (moved.size > 0) this.#repoint((path) => moved.get(path) ?? path);
  }

  #repoint(pathOf: (path: string) => string): void {
    const { workspace, timeline } = this.#uses;
    workspace.configure(movedSettings(workspace.settings, pathOf));
    if (timeline.run && !timeline.growing) workspace.runs.put(movedRun(timeline.run, pathOf));
    for (const draft of workspace.trialDrafts.all) {
      workspace.trialDrafts.delete(draft.id);
      workspace.trialDrafts.put(movedDraft(draft, pathOf));
    }
  }
}
