// A skill as a workspace holds it: its files, and what each was at import.
import * as z from 'zod/mini';
import { LANGUAGES, type Language } from '../messages/languages';
import { fileText } from '../skills/file-text';
import { hashText } from '../skills/hash';
import type { SkillFile } from '../skills/skill';
import { layoutFields, pathSchema, skillFileSchema } from '../skills/skill-schema';

export const heldFileSchema = z.extend(skillFileSchema, {
  /**
   * Absent while the file is as it was imported. Else its path and bytes then, `new` if it was made here, or
   * `unknown` if it may have been edited and its original was not kept.
   */
  was: z.optional(z.union([skillFileSchema, z.enum(['new', 'unknown'])])),
  /** The user had its original read as UTF-8, and not in the encoding that the import chose. */
  reread: z.optional(z.boolean()),
});

export const skillSchema = z
  .object({
    id: z.string(),
    path: pathSchema,
    entry: z.string(),
    files: z.readonly(z.array(heldFileSchema)),
    loose: z.optional(z.boolean()),
    ...layoutFields,
    enabled: z.boolean(),
    /** Orders the list and the catalog. */
    position: z.number(),
    /** The hash of the files that were imported last. */
    imported: z.string(),
    /** The folder's path at import. Absent for a skill that was made here. */
    origin: z.optional(z.string()),
    /** In lower case, the owner of the GitHub repository that `origin` lies in. */
    owner: z.optional(z.string()),
    /** The imported files that have been deleted, as they were at import. */
    deleted: z.optional(z.array(skillFileSchema)),
    /** One of the samples that the app ships with. */
    sample: z.optional(z.boolean()),
    /** The language of the samples that it came with, unless that is English. */
    language: z.optional(z.enum(Object.keys(LANGUAGES) as Language[])),
  })
  .check(z.refine(({ files, entry }) => files.some(({ path }) => path === entry), { path: ['entry'] }));

export type HeldFile = z.infer<typeof heldFileSchema>;
export type WorkspaceSkill = z.infer<typeof skillSchema>;

/** Made from the path, so that two tabs which import one folder agree, and old runs find a skill that comes back. */
export function freeId(path: string, isTaken: (id: string) => boolean): string {
  let id = path;
  do id = hashText(id).slice(0, 12);
  while (isTaken(id));
  return id;
}

/** `path`, with a number after it if it is taken. */
export function freePath(path: string, isTaken: (path: string) => boolean): string {
  let free = path;
  for (let number = 2; isTaken(free); number++) free = `${path}-${number}`;
  return free;
}

export const sameBytes = ({ bytes: a }: SkillFile, { bytes: b }: SkillFile): boolean =>
  a === b || (a.length === b.length && a.every((byte, at) => byte === b[at]));

export const byPath = <File extends SkillFile>(files: readonly File[] = []): Map<string, File> =>
  new Map(files.map((file) => [file.path, file]));

export const hasEdits = ({ files, deleted }: WorkspaceSkill): boolean =>
  !!deleted?.length || files.some(({ was }) => was);

/** The files that its folder is known to hold. */
export const originalsOf = ({ files, deleted = [] }: WorkspaceSkill): SkillFile[] =>
  [...files.map((file) => file.was ?? file), ...deleted].filter((was) => typeof was === 'object');

/** With U+FFFD for each broken byte. */
export const asUtf8 = (file: SkillFile): SkillFile => ({ ...file, encoding: 'utf-8' });

/** `next` as the successor of `old`: it remembers the same original, and is that original again if it equals it. */
export function succeeding(old: HeldFile, next: SkillFile): HeldFile {
  const was = old.was ?? old;
  if (typeof was === 'object' && was.path === next.path && sameBytes(was, next))
    return { ...was, bytes: next.bytes };
  const reread = old.reread || (!!old.encoding && !next.encoding && fileText(asUtf8(old)) === fileText(next));
  return { ...next, was, ...(reread && { reread }) };
}

/** `after`, with the originals of whatever differs from `before`. A renamed file is known by its very bytes. */
export function withOriginals(before: WorkspaceSkill, after: WorkspaceSkill): WorkspaceSkill {
  const [old, kept] = [byPath(before.files), byPath(after.files)];
  const gone = new Map(before.files.filter(({ path }) => !kept.has(path)).map((file) => [file.bytes, file]));
  const files = after.files.map((file): HeldFile => {
    const source = old.get(file.path) ?? gone.get(file.bytes);
    gone.delete(file.bytes);
    if (source === file) return file;
    return source ? succeeding(source, file) : { ...file, was: 'new' };
  });
  const deleted = [...gone.values()].map((file) => file.was ?? file).filter((was) => typeof was === 'object');
  return { ...after, files, ...(deleted.length > 0 && { deleted: [...(before.deleted ?? []), ...deleted] }) };
}

/** For sharing: what was edited out of a file, or deleted, may be what its owner means to keep back. */
export function withoutOriginals(skill: WorkspaceSkill): WorkspaceSkill {
  const { deleted: _, files, ...rest } = skill;
  return {
    ...rest,
    files: files.map((file) => (typeof file.was === 'object' ? { ...file, was: 'unknown' } : file)),
  };
}
