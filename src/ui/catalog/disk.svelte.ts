import { zipSync } from 'fflate';
import m from '#messages/catalog';
import { sentences } from '../../messages/format';
import { zipEntry } from '../../skills/pack';
import { nameOf } from '../../skills/path';
import type { Skill } from '../../skills/skill';
import { deletedPaths } from '../../workspace/baseline';
import { asSaved, changesName, changesOf, inBatches, type Changes } from '../../workspace/disk/changes';
import { followingCopies } from '../../workspace/disk/copies';
import { writePatch } from '../../workspace/disk/patch';
import { saveSkill, type Refusal } from '../../workspace/disk/save';
import { download } from '../kit/download';
import { rememberedFolder, rememberFolder } from '../state/import/folders';
import { messageOf, type Notices } from '../state/notices.svelte';
import type { OpenWorkspace } from '../state/open-workspace.svelte';
import { releasePrompts } from '../state/release-prompts';

interface Uses {
  workspace: OpenWorkspace;
  notices: Notices;
}

/** Only Chromium has these, so TypeScript's library does not. */
type Asking = FileSystemDirectoryHandle & {
  requestPermission(how: typeof WRITING): Promise<PermissionState>;
};
type Picking = { showDirectoryPicker?: (how: typeof WRITING) => Promise<FileSystemDirectoryHandle> };

export const PATCH_NAME = 'skillpeel.patch';
const WRITING = { mode: 'readwrite' } as const;

/** The ways back to the folder that the skills came from. */
export class Disk {
  readonly #uses: Uses;

  #chosen: string | null = $state(null);

  /** Whether equal copies get a new description. A page cannot see which are symbolic links, so the user says. */
  withCopies: boolean = $state(true);
  readonly #copies = $derived.by(() => followingCopies(this.#uses.workspace.skills.all));
  readonly #skills = $derived.by(() =>
    this.#uses.workspace.skills.all.map((skill) => (this.withCopies && this.#copies.get(skill)) || skill),
  );

  readonly #deleted = $derived.by(() => deletedPaths(this.#uses.workspace.details.baseline, this.#skills));

  readonly all: Changes = $derived(changesOf(this.#skills, '', this.#deleted));
  /** Those in `folder`, which are what is downloaded or saved. */
  readonly changes: Changes = $derived.by(() =>
    this.folder ? changesOf(this.#skills, this.folder, this.#deleted) : this.all,
  );
  readonly #files = $derived.by(() => this.changes.skills.flatMap(({ files }) => files));
  /** The paths of the files that are rewritten whole, which garbles one whose encoding was misread. */
  readonly recoded: string[] = $derived(
    this.#files.flatMap(({ before, after }) =>
      before?.encoding && after && !after.encoding ? after.path : [],
    ),
  );

  saving: boolean = $state(false);
  /** Why the last save left skills out. */
  refusals: Refusal[] = $state.raw([]);

  constructor(uses: Uses) {
    this.#uses = uses;
  }

  /** Where several imported folders hold changes, the one in hand. Empty for all of them. */
  get folder(): string {
    const { folders } = this.all;
    if (folders.length < 2) return '';
    return [...folders, ''].find((name) => name === this.#chosen) ?? folders[0] ?? '';
  }

  set folder(name: string) {
    [this.#chosen, this.refusals] = [name, []];
  }

  get copyCount(): number {
    return this.#copies.size;
  }

  /** The names of those among `skills` that get another copy's description on disk, and do not have it here. */
  followersAmong(skills: readonly Skill[]): string[] {
    const ids = new Set(this.withCopies ? [...this.#copies.keys()].map(({ id }) => id) : []);
    return skills.flatMap(({ id, name }) => (ids.has(id) ? name : []));
  }

  /** In all folders. */
  get fileCount(): number {
    return this.all.skills.reduce((sum, { files }) => sum + files.length, this.all.unknown.length);
  }

  /** The samples came from no folder. */
  get canSave(): boolean {
    return 'showDirectoryPicker' in window && this.changes.skills.some(({ skill }) => !skill.sample);
  }

  downloadPatch(): void {
    download(PATCH_NAME, writePatch(this.#files));
  }

  downloadFiles(): void {
    const { root, unknown } = this.changes;
    const files = [...this.#files.flatMap(({ after }) => after ?? []), ...unknown];
    const archive = zipSync(Object.fromEntries(files.map((file) => [file.path, zipEntry(file)])));
    download(`${changesName(root)}.zip`, archive);
  }

  /** With `choose`, it asks for the folder even if it has one of that name. */
  async save(choose = false): Promise<void> {
    const { workspace, notices } = this.#uses;
    this.saving = true;
    this.refusals = [];
    try {
      const folder = await this.#folder(choose);
      let saved = 0;
      const due = this.changes.skills.filter(({ skill }) => !skill.sample);
      const held = new Map(due.map(({ skill: { id } }) => [id, workspace.skills.get(id)]));
      for (const batch of inBatches(due)) {
        const files = batch.flatMap(({ files }) => files);
        const refusal = await saveSkill(folder, {
          files,
          landmarks: batch.flatMap(({ landmarks }) => landmarks),
        });
        if (refusal) this.refusals = [...this.refusals, refusal];
        else saved += files.length;
        // One that was edited meanwhile keeps its originals, and so is refused rather than lost.
        for (const changes of refusal ? [] : batch)
          if (workspace.skills.get(changes.skill.id) === held.get(changes.skill.id))
            workspace.skills.put(asSaved(changes));
      }
      // A refused copy whose original was saved has nothing left to follow, so the description becomes its own edit.
      const following = followingCopies(workspace.skills.all);
      for (const { skill } of due) {
        const now = workspace.skills.get(skill.id);
        if (now && now === held.get(skill.id) && now !== skill && !following.has(now))
          workspace.skills.put(skill);
      }
      releasePrompts(workspace);
      if (saved > 0) notices.show({ text: m.save.saved({ count: saved, folder: folder.name }) });
    } catch (error) {
      if ((error as Error).name !== 'AbortError')
        notices.error(sentences(m.save.nothing(), messageOf(error)), {
          label: m.changes.patch(),
          run: () => this.downloadPatch(),
        });
    }
    this.saving = false;
  }

  async #folder(choose: boolean): Promise<FileSystemDirectoryHandle> {
    const { root } = this.changes;
    const { id } = this.#uses.workspace;
    const known = choose ? undefined : (rememberedFolder(id, root) as Asking | undefined);
    if (known && (await known.requestPermission(WRITING)) === 'granted') return known;
    const picked = !known && (await (window as Picking).showDirectoryPicker?.(WRITING));
    if (!picked) throw new Error(m.save.notAllowed());
    // People also pick the folder that holds it.
    const name = nameOf(root);
    const folder =
      name && picked.name !== name ? await picked.getDirectoryHandle(name).catch(() => picked) : picked;
    rememberFolder(id, root || folder.name, folder);
    return folder;
  }
}
