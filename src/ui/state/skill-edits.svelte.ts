import common from '#messages/common';
import m from '#messages/edits';
import { sentences } from '../../messages/format';
import { fileText, textFile, withText } from '../../skills/file-text';
import { mirrorKey } from '../../skills/layout';
import { inverse, Obstacle, replay, type Swap } from '../../workspace/replay';
import {
  filePathProblem,
  nameProblem,
  withFile,
  withFileRenamed,
  withFileText,
  withoutFile,
} from '../../workspace/skill-changes';
import { withOriginals, type WorkspaceSkill } from '../../workspace/skill-record';
import type { Notice, Notices } from './notices.svelte';
import type { OpenWorkspace } from './open-workspace.svelte';

interface Done {
  label: string;
  swaps: readonly Swap[];
  /** Takes back whatever else went with the change. */
  onundo?: () => void;
}

interface Options extends Pick<Done, 'onundo'> {
  /** No notice is shown. */
  quiet?: boolean;
  /** The skills come from outside, and already say what their files were at import. */
  imported?: boolean;
}

interface Uses {
  workspace: OpenWorkspace;
  notices: Notices;
}

class History {
  done: Done[] = $state.raw([]);
}

/** Kept by workspace, so that a deletion can still be undone after a visit to another. */
const histories = new WeakMap<object, History>();

const obstacleText = ({ kind, path }: Obstacle): string => m.obstacle[kind]({ path });

/**
 * Every change to the skills goes through here, and is made to them as they stand at that moment. Typing is undone
 * in the editor; all else, from this history. A method that takes a name returns why it is refused, or null.
 */
export class SkillEdits {
  readonly #skills: OpenWorkspace['skills'];
  readonly #notices: Notices;
  readonly #history: History;
  /** Only the latest change has a notice: a stack of them would hide the editor. */
  #notice: Notice | null = null;

  constructor({ workspace, notices }: Uses) {
    this.#skills = workspace.skills;
    this.#notices = notices;
    this.#history = histories.get(workspace) ?? new History();
    histories.set(workspace, this.#history);
  }

  /** What `undo` would take back. */
  get last(): string | null {
    return this.#history.done.at(-1)?.label ?? null;
  }

  /** Sets a file's text, keeping its line ends. A file that is not there is made. */
  write(id: string, path: string, text: string): void {
    const skill = this.#skills.get(id);
    const file = skill?.files.find((file) => file.path === path);
    if (!skill || (file && fileText(file) === text)) return;
    this.#skills.put(withOriginals(skill, withFileText(skill, path, text)));
  }

  setEnabled(ids: readonly string[], enabled: boolean): void {
    for (const skill of ids.flatMap((id) => this.#skills.get(id) ?? []))
      if (skill.enabled !== enabled) this.#skills.put({ ...skill, enabled });
  }

  addFile(id: string, path: string): string | null {
    return this.#revise(
      id,
      m.added({ path }),
      (skill) => filePathProblem(skill, path) ?? withFile(skill, textFile(path, '')),
    );
  }

  renameFile(id: string, from: string, to: string): string | null {
    if (to === from) return null;
    return this.#revise(id, m.renamed({ from, to }), (skill) => {
      if (!skill.files.some(({ path }) => path === from)) return m.obstacle.gone({ path: from });
      return filePathProblem(skill, to, from) ?? withFileRenamed(skill, from, to);
    });
  }

  deleteFile(id: string, path: string): void {
    this.#revise(id, m.deleted({ path }), (skill) => withoutFile(skill, path));
  }

  /** The folder and the `name` field change together, since the format wants them equal. So do all the skill's copies. */
  async renameSkill(id: string, from: string, name: string): Promise<string | null> {
    const { setField } = await import('../../skills/set-field');
    const skill = this.#skills.get(id);
    if (!skill) return m.skillGone();
    const copies = this.#skills.all.filter((other) => mirrorKey(other) === mirrorKey(skill));
    const swaps = copies.map((before) => {
      const entry = before.files.find((file) => file.path === before.entry);
      // A command is named by its place alone.
      const text = entry && !before.command && fileText(entry);
      const named = text ? withFile(before, withText(entry, setField(text, 'name', name))) : before;
      return { before, after: { ...named, path: before.path.replace(/[^/]*$/, () => name) } };
    });
    const places = new Set(swaps.map(({ after }) => mirrorKey(after)));
    const taken = this.#skills.all.find((other) => !copies.includes(other) && places.has(mirrorKey(other)));
    const problem = nameProblem(name) ?? (taken ? m.pathTaken({ path: taken.path }) : null);
    if (!problem) this.change(m.renamed({ from, to: name }), swaps);
    return problem;
  }

  deleteSkills(label: string, ids: readonly string[], options?: Options): void {
    const skills = ids.flatMap((id) => this.#skills.get(id) ?? []);
    this.change(
      label,
      skills.map((before) => ({ before })),
      options,
    );
  }

  /**
   * Makes a change that can be undone, or tells the user why it cannot be made and returns false. A `before` may be
   * out of date: only what differs in its `after` is changed. `label` says what was done: "Deleted go-style".
   */
  change(label: string, swaps: readonly Swap[], { quiet, imported, onundo }: Options = {}): boolean {
    const wanted = swaps.map(({ before, after }) => ({
      before,
      after: before && after && !imported ? withOriginals(before, after) : after,
    }));
    const made = this.#apply(wanted);
    if (made instanceof Obstacle) this.#notices.error(sentences(m.notChanged(), obstacleText(made)));
    else this.#record({ label, swaps: made, onundo }, quiet);
    return !(made instanceof Obstacle);
  }

  /** With `overwrite`, later edits give way, in a change that can be undone in its turn. */
  undo(done = this.#history.done.at(-1), overwrite = false): void {
    if (!done || !this.#history.done.includes(done)) return;
    const others = this.#history.done.filter((other) => other !== done);
    const made = this.#apply(done.swaps.map(inverse), overwrite);
    if (made instanceof Obstacle) {
      // It goes to the bottom, so that it does not bar the way to earlier changes.
      this.#history.done = [done, ...others];
      const anyway = { label: m.undoAnyway(), run: () => this.undo(done, true) };
      const text = sentences(m.notUndone(), obstacleText(made));
      return this.#notices.error(text, made.kind === 'edited' ? anyway : undefined);
    }
    this.#history.done = others;
    done.onundo?.();
    if (overwrite) this.#record({ label: m.undid({ label: done.label }), swaps: made });
  }

  #revise(
    id: string,
    label: string,
    revised: (skill: WorkspaceSkill) => WorkspaceSkill | string,
  ): string | null {
    const before = this.#skills.get(id);
    const after = before ? revised(before) : m.skillGone();
    if (typeof after === 'string') return after;
    this.change(label, [{ before, after }]);
    return null;
  }

  #record(done: Done, quiet = false): void {
    this.#history.done = [...this.#history.done, done];
    if (quiet) return;
    if (this.#notice) this.#notices.dismiss(this.#notice);
    this.#notice = {
      text: m.notice({ label: done.label }),
      action: { label: common.undo(), run: () => this.undo(done) },
    };
    this.#notices.show(this.#notice);
  }

  #apply(swaps: readonly Swap[], overwrite = false): Swap[] | Obstacle {
    try {
      const made = replay(swaps, this.#skills.all, overwrite);
      for (const { before, after } of made) {
        if (after) this.#skills.put(after);
        else if (before) this.#skills.delete(before.id);
      }
      return made;
    } catch (error) {
      if (error instanceof Obstacle) return error;
      throw error;
    }
  }
}
