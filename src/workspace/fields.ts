// Where each part of a workspace may go. All of it is stored and backed up; the types make a new part say the rest.
import { withCap } from '../experiments/answers/draft';
import { capSchema } from '../experiments/engine/experiment';
import type { Details, Kind } from './workspace';

/** What a sharer can leave out. */
export type Topic = 'skills' | 'prompts' | 'runs' | 'comparisons' | 'trials' | 'lessons';

interface DetailRule {
  shared: boolean;
  /** Where the user stands rather than what they made: other tabs do not follow it, and it is no edit. */
  ownToTab: boolean;
}

interface KindRule {
  /** Null: it is not the sharer's to choose. */
  sharedAs: Topic | null;
  /** When two tabs change one record, keep both or the later. A skill's files are always both kept. */
  conflict: 'both' | 'later';
  /** Its long texts recur from record to record, so each is stored once, by hash. */
  pooled: boolean;
}

export const DETAILS: Record<keyof Details, DetailRule> = {
  name: { shared: true, ownToTab: false },
  note: { shared: true, ownToTab: false },
  settings: { shared: true, ownToTab: false },
  suggestions: { shared: true, ownToTab: false },
  counts: { shared: false, ownToTab: false },
  sharing: { shared: false, ownToTab: true },
  promptFiles: { shared: false, ownToTab: false },
  baseline: { shared: false, ownToTab: false },
  draft: { shared: false, ownToTab: true },
  openRun: { shared: false, ownToTab: true },
  compareDraft: { shared: false, ownToTab: true },
  beforeEdits: { shared: false, ownToTab: true },
};

export const KINDS: Record<Kind, KindRule> = {
  skills: { sharedAs: 'skills', conflict: 'later', pooled: false },
  runs: { sharedAs: 'runs', conflict: 'both', pooled: true },
  cells: { sharedAs: null, conflict: 'later', pooled: true },
  comparisons: { sharedAs: 'comparisons', conflict: 'both', pooled: true },
  promptSets: { sharedAs: 'prompts', conflict: 'both', pooled: false },
  pickExperiments: { sharedAs: 'trials', conflict: 'later', pooled: true },
  trialDrafts: { sharedAs: 'trials', conflict: 'later', pooled: false },
  lessons: { sharedAs: 'lessons', conflict: 'both', pooled: false },
};

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** What is saved in one go: a record, or one field of the details. */
export type Unit = { kind: Kind; key: string } | { kind: 'details'; key: keyof Details };

export const isOwnToTab = (unit: Unit): boolean => unit.kind === 'details' && DETAILS[unit.key].ownToTab;

/** Each tab has its own, but for the spending cap in it: there is one for all of them. */
export const isCompareDraft = ({ kind, key }: Unit): boolean => kind === 'details' && key === 'compareDraft';

/** A tab's own draft, under the cap of the one that is stored. */
export const underStoredCap = (own: unknown, stored: unknown): unknown =>
  withCap(own as Details['compareDraft'], capSchema.safeParse(Object(stored).cap).data);
