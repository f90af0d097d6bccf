// What the catalog's edits are measured against.
import * as z from 'zod/mini';
import type { WorkspaceSkill } from './skill-record';

const cardSchema = z.object({
  id: z.string(),
  path: z.string(),
  name: z.string(),
  description: z.nullable(z.string()),
  whenToUse: z.nullable(z.string()),
  /** The profiles that kept it from the model. A mark without this leaves that to the skill as it stands. */
  hiddenIn: z.exactOptional(z.array(z.string())),
});

/** The prompts that Shorten has chosen on since then. They may not judge the result. */
const chosenOn = z.array(z.string());

export const baselineSchema = z.object({
  /** The cards at a point that the user marked, at an ISO 8601 time. Null: those of the import. */
  mark: z.nullable(z.object({ at: z.string(), cards: z.array(cardSchema), chosenOn })),
  chosenOn,
  /** The imported skills that were deleted here. One that has come back is still among them. */
  deleted: z.optional(
    z.array(z.object({ id: z.string(), path: z.string(), imported: z.optional(z.string()) })),
  ),
});

export type Baseline = z.infer<typeof baselineSchema>;

export const AT_IMPORT: Baseline = { mark: null, chosenOn: [] };

export function withChosenOn({ mark, chosenOn, ...rest }: Baseline, texts: readonly string[]): Baseline {
  const joined = (held: readonly string[]): string[] => [...new Set([...held, ...texts])];
  return { ...rest, mark: mark && { ...mark, chosenOn: joined(mark.chosenOn) }, chosenOn: joined(chosenOn) };
}

/** The paths of the skills that were deleted here, and have not come back. */
export const deletedPaths = ({ deleted = [] }: Baseline, held: readonly WorkspaceSkill[]): string[] =>
  deleted.flatMap(({ id, path }) => (held.some((one) => one.id === id || one.origin === path) ? [] : path));
