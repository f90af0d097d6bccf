import type { Run } from '../agent/events';
import { DEFAULT_SETTINGS, type Settings } from '../context/settings';
import type { SkillFolder } from '../skills/skill';
import type { CompareDraft, Comparison } from '../experiments/compare/records';
import type { PromptSet } from '../experiments/prompts/prompt';
import type { Batch, Trial, TrialDraft } from '../experiments/records';
import type { Lesson } from './lesson';

export interface WorkspaceSkill extends SkillFolder {
  enabled: boolean;
  /** Orders the list and the catalog. */
  position: number;
  /** The hash of its files as they were imported, which tells whether the user has edited them. */
  imported: string;
  /** One of the samples that the app ships with. */
  sample?: boolean;
}

/** All of a workspace that is not a list of records. */
export interface Details {
  name: string;
  note: string;
  settings: Settings;
  /** Prompts to try, offered in an empty chat. */
  suggestions: string[];
  /** What is typed in the prompt box. */
  draft: string;
  openRun: string | null;
  compareDraft: CompareDraft | null;
}

/** The kinds of record. A record is never mutated: a change puts a new object in its place. */
export interface Records {
  skills: WorkspaceSkill;
  runs: Run;
  comparisons: Comparison;
  promptSets: PromptSet;
  batches: Batch;
  trials: Trial;
  trialDrafts: TrialDraft;
  lessons: Lesson;
}

export type Kind = keyof Records;

export type Workspace = { id: string; details: Details } & { [K in Kind]: Records[K][] };

export const keyOf = (record: Records[Kind]): string => ('id' in record ? record.id : record.path);

export const emptyWorkspace = (id: string, name: string): Workspace => ({
  id,
  details: {
    name,
    note: '',
    settings: DEFAULT_SETTINGS,
    suggestions: [],
    draft: '',
    openRun: null,
    compareDraft: null,
  },
  skills: [],
  runs: [],
  comparisons: [],
  promptSets: [],
  batches: [],
  trials: [],
  trialDrafts: [],
  lessons: [],
});
