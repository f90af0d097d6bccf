import * as z from 'zod/mini';
import { eventsSchema, runSchema } from '../../agent/events-schema';
import { settingsSchema } from '../../context/context-schema';
import { pathSchema, skillFileSchema } from '../../skills/skill-schema';
import { compareDraftSchema, comparisonSchema } from '../../experiments/compare/records-schema';
import { promptSetSchema } from '../../experiments/prompts/prompt';
import { batchSchema, trialDraftSchema, trialSchema } from '../../experiments/records-schema';
import { lessonSchema } from '../lesson-schema';
import {
  keyOf,
  type Details,
  type Kind,
  type Records,
  type Workspace,
  type WorkspaceSkill,
} from '../workspace';

const hasNoTwins = (keys: readonly string[]): boolean => new Set(keys).size === keys.length;

const skillSchema: z.ZodMiniType<WorkspaceSkill> = z
  .object({
    path: pathSchema,
    entry: z.string(),
    files: z.array(skillFileSchema),
    loose: z.optional(z.boolean()),
    enabled: z.boolean(),
    position: z.number(),
    imported: z.string(),
    sample: z.optional(z.boolean()),
  })
  .check(
    z.refine(({ files, entry }) => files.some(({ path }) => path === entry), 'has no SKILL.md'),
    z.refine(({ files }) => hasNoTwins(files.map(({ path }) => path)), 'has two files at one path'),
  );

const detailsSchema = z.object({
  name: z.string(),
  note: z.string(),
  settings: settingsSchema,
  suggestions: z.array(z.string()),
  draft: z.string(),
  openRun: z.nullable(z.string()),
  compareDraft: z.nullable(compareDraftSchema),
}) satisfies z.ZodMiniType<Details>;

const listOf = <T extends Records[Kind]>(record: z.ZodMiniType<T>): z.ZodMiniType<T[]> =>
  z
    .array(record)
    .check(z.refine((records) => hasNoTwins(records.map(keyOf)), 'has two entries with one id or path'));

const comparison = comparisonSchema(eventsSchema).check(
  z.refine(
    ({ answers, columns, repeats }) =>
      answers.every(({ column, repeat }) => column < columns.length && repeat < repeats),
    'has an answer that belongs to none of its columns',
  ),
);

/** A trial whose batch is gone is shown nowhere, and so does no harm. */
function trialsFit({ batches, trials }: Workspace): boolean {
  const byId = new Map(batches.map((batch) => [batch.id, batch]));
  return trials.every(({ batch: id, prompt, variant, repeat, loaded }) => {
    const batch = byId.get(id);
    if (!batch) return true;
    const isInside =
      prompt < batch.prompts.length && variant < batch.variants.length && repeat < batch.repeats;
    return isInside && loaded.every((card) => card < batch.cards.length);
  });
}

/** Fields that it does not name are dropped, so nothing in a file can reach a key, a provider or an address. */
export const workspaceSchema = z
  .object({
    id: z.string(),
    details: detailsSchema,
    skills: listOf(skillSchema),
    runs: listOf(runSchema),
    comparisons: listOf(comparison),
    promptSets: listOf(promptSetSchema),
    batches: listOf(batchSchema),
    trials: listOf(trialSchema),
    trialDrafts: listOf(trialDraftSchema),
    lessons: listOf(lessonSchema),
  })
  .check(
    z.refine(trialsFit, { path: ['trials'], error: 'has an entry that does not fit its batch' }),
  ) satisfies z.ZodMiniType<Workspace>;
