// What an experiment keeps of each skill, and a variant as its change to those.
import * as z from 'zod/mini';
import { PROFILES } from '../../context/profiles';
import type { Profile } from '../../context/profiles/profile';
import { settingsSchema, type Settings } from '../../context/settings';
import { isScript } from '../../context/toolbox';
import { mirrorKey } from '../../skills/layout';
import { folderOf } from '../../skills/path';
import { bundledFiles, type Skill } from '../../skills/skill';
import { layoutFields } from '../../skills/skill-schema';

/** All of a skill that can reach a trial's first request. The profile makes a card of it. */
export const listingSchema = z.object({
  id: z.string(),
  path: z.string(),
  ...layoutFields,
  name: z.string(),
  description: z.nullable(z.string()),
  whenToUse: z.nullable(z.string()),
  /** The experiment's profile keeps it from the model. */
  hidden: z.boolean(),
  /** A skill with a script adds the tool that runs it. */
  hasScripts: z.boolean(),
});

/** `skill` is an id. An absent field is as it is in A. */
const editSchema = z.object({
  skill: z.string(),
  name: z.optional(z.string()),
  description: z.optional(z.string()),
});

export const variantSchema = z.object({
  edits: z.array(editSchema),
  /** Each takes the place of A's listing with its id, or is added. */
  put: z.optional(z.array(listingSchema)),
  /** The ids of A's listings that it lacks. */
  gone: z.optional(z.array(z.string())),
  instruction: z.optional(settingsSchema.shape.instruction),
  /** List only this many skills: the expected one, and distractors. */
  size: z.optional(z.int().check(z.gte(0))),
  /** The prompts that were seen while it was written. They may not judge it. */
  trainedOn: z.optional(z.array(z.string())),
});

/** The variants that an author is writing for the skill with this id. A is the skill as it stands. */
export const trialDraftSchema = z.object({
  id: z.string(),
  variants: z.array(variantSchema).check(z.maxLength(3)),
});

export type Listing = z.infer<typeof listingSchema>;
export type Edit = z.infer<typeof editSchema>;
export type Variant = z.infer<typeof variantSchema>;

export const UNCHANGED: Variant = { edits: [] };

/** The ids of the profiles that keep a skill from the model. */
export const hiddenIn = (skill: Skill): string[] =>
  Object.entries<Profile>(PROFILES).flatMap(([id, { hides }]) => (hides?.(skill) ? id : []));

/** A skill at an earlier point, whose files were not kept, says itself where it was hidden. */
export function listingOf(
  skill: Skill & { hiddenIn?: string[] },
  settings: Pick<Settings, 'profile'>,
): Listing {
  const { id, path, scope, plugin, command, group, name, description, whenToUse } = skill;
  const profile: Profile = PROFILES[settings.profile];
  return {
    id,
    path,
    ...(scope && { scope }),
    ...(plugin !== undefined && { plugin }),
    ...(command && { command }),
    ...(group && { group }),
    name,
    description,
    whenToUse,
    hidden: skill.hiddenIn?.includes(settings.profile) ?? Boolean(profile.hides?.(skill)),
    hasScripts: bundledFiles(skill).some((file) => isScript(file.path)),
  };
}

/** Equal as data, in whatever order the keys were stored. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...left, ...right }).every((key) => same(left[key], right[key]));
}

/** A whole catalog as a variant of another. Skills are matched by id. */
export function variantBetween(
  before: readonly Skill[],
  after: readonly Skill[],
  settings: Pick<Settings, 'profile'>,
): Variant {
  const held = new Map(before.map((skill) => [skill.id, listingOf(skill, settings)]));
  const kept = new Set(after.map(({ id }) => id));
  return {
    edits: [],
    put: after.map((skill) => listingOf(skill, settings)).filter((one) => !same(one, held.get(one.id))),
    gone: [...held.keys()].filter((id) => !kept.has(id)),
  };
}

/** Some agents list a skill by its folder's name, so a renamed one moves to a folder of that name. */
function edited(listing: Listing, edit?: Edit): Listing {
  if (!edit) return listing;
  const { name = listing.name, description = listing.description } = edit;
  const path = name === listing.name ? listing.path : folderOf(listing.path) + name;
  return { ...listing, name, path, description: description?.trim() ?? null };
}

/** A variant's listings: A's in their order, then those that it adds. */
export function listingsIn(listings: readonly Listing[], { edits, put = [], gone = [] }: Variant): Listing[] {
  const byId = new Map([...listings, ...put].map((listing) => [listing.id, listing]));
  for (const id of gone) byId.delete(id);
  const editOfId = new Map(edits.map((edit) => [edit.skill, edit]));
  for (const { skill, name } of edits) {
    const renamed = byId.get(skill);
    if (!renamed || name === undefined || name === renamed.name) continue;
    // A copy that kept the old name would be a second skill.
    const key = mirrorKey(renamed);
    for (const [id, copy] of byId)
      if (mirrorKey(copy) === key) editOfId.set(id, { ...editOfId.get(id), skill: id, name });
  }
  return [...byId.values()].map((listing) => edited(listing, editOfId.get(listing.id)));
}

export const editOf = ({ edits }: Variant, skill: string): Edit | undefined =>
  edits.find((edit) => edit.skill === skill);

/** Merges a change into the variant's edit of that skill. */
export function withEdit(variant: Variant, change: Edit): Variant {
  const held = editOf(variant, change.skill);
  const edits = held
    ? variant.edits.map((edit) => (edit === held ? { ...edit, ...change } : edit))
    : [...variant.edits, change];
  return { ...variant, edits };
}

export const withoutEdit = (variant: Variant, skill: string): Variant => ({
  ...variant,
  edits: variant.edits.filter((edit) => edit.skill !== skill),
});
