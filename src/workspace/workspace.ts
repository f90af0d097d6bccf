// The document. Each type is inferred from the schema that checks it, and a schema drops fields that it does not
// name, so nothing in a file can reach a key, a provider or an address.
import m from '#messages/workspace';
import * as z from 'zod/mini';
import { runSchema } from '../agent/events';
import { settingsSchema, DEFAULT_SETTINGS } from '../context/settings';
import { compareDraftSchema, comparisonSchema } from '../experiments/answers/comparison';
import { cellSchema } from '../experiments/engine/experiment';
import { promptSetSchema } from '../experiments/prompts/prompt';
import { pickExperimentSchema } from '../experiments/picks/experiment';
import { trialDraftSchema } from '../experiments/picks/variant';
import { skillFileSchema } from '../skills/skill-schema';
import { AT_IMPORT, baselineSchema } from './baseline';
import { lessonSchema } from './lesson';
import { skillSchema } from './skill-record';

export type { WorkspaceSkill } from './skill-record';

/** All of a workspace that is not a list of records. */
export const detailsSchema = z.object({
  name: z.string(),
  note: z.string(),
  settings: settingsSchema,
  /** Prompts to try, offered in an empty chat. */
  suggestions: z.array(z.string()),
  /** Token counts that came with it, by the hash of each text, so that it shows figures before the tokenizer arrives. */
  counts: z.record(z.string(), z.tuple([z.number(), z.number()])),
  /** What was last chosen in Share: a title, and by kind the keys that were ticked, and when. */
  sharing: z.object({
    title: z.nullable(z.string()),
    address: z.string(),
    ticks: z.record(z.string(), z.object({ keys: z.array(z.string()), at: z.string() })),
  }),
  /** A collection's prompt files that lie outside its skills' folders. */
  promptFiles: z.array(skillFileSchema),
  baseline: baselineSchema,
  /** What is typed in the prompt box. */
  draft: z.string(),
  openRun: z.nullable(z.string()),
  compareDraft: z.nullable(compareDraftSchema),
  /** Some SKILL.md files as they stood before they were edited, for Compare. `at` is an ISO 8601 time. */
  beforeEdits: z.array(z.object({ skill: z.string(), text: z.string(), at: z.string() })),
});

/** The kinds of record. A record is never mutated: a change puts a new object in its place. */
export const RECORD_SCHEMAS = {
  skills: skillSchema,
  runs: runSchema,
  cells: cellSchema,
  comparisons: comparisonSchema,
  promptSets: promptSetSchema,
  pickExperiments: pickExperimentSchema,
  trialDrafts: trialDraftSchema,
  lessons: lessonSchema,
};

export type Details = z.infer<typeof detailsSchema>;
export type Kind = keyof typeof RECORD_SCHEMAS;
export type Records = { [K in Kind]: z.infer<(typeof RECORD_SCHEMAS)[K]> };
export type Workspace = { id: string; details: Details } & { [K in Kind]: Records[K][] };

export const keyOf = ({ id }: Records[Kind]): string => id;

/** `wanted`, with a number after it if it is taken. */
export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

export const emptyWorkspace = (id: string, name = m.untitled()): Workspace => ({
  id,
  details: {
    name,
    note: '',
    settings: DEFAULT_SETTINGS,
    suggestions: [],
    promptFiles: [],
    baseline: AT_IMPORT,
    counts: {},
    sharing: { title: null, address: '', ticks: {} },
    draft: '',
    openRun: null,
    compareDraft: null,
    beforeEdits: [],
  },
  skills: [],
  runs: [],
  cells: [],
  comparisons: [],
  promptSets: [],
  pickExperiments: [],
  trialDrafts: [],
  lessons: [],
});
