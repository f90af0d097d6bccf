import * as z from 'zod/mini';
import { pathSchema, skillFileSchema } from '../skills/skill-schema';

export const skillSchema = z
  .object({
    path: pathSchema,
    entry: z.string(),
    files: z.readonly(z.array(skillFileSchema)),
    loose: z.optional(z.boolean()),
    enabled: z.boolean(),
    /** Orders the list and the catalog. */
    position: z.number(),
    /** The hash of its files as they were imported, which tells whether the user has edited them. */
    imported: z.string(),
    /** One of the samples that the app ships with. */
    sample: z.optional(z.boolean()),
  })
  .check(z.refine(({ files, entry }) => files.some(({ path }) => path === entry), { path: ['entry'] }));

export type WorkspaceSkill = z.infer<typeof skillSchema>;
