// What passes between the page and the analysis worker.
import type { Added } from '../../../agent/added';
import type { RunEvent } from '../../../agent/events';
import type { Card } from '../../../context/catalog';
import type { Entry } from '../../../context/conversation';
import type { CatalogMeter, Measured } from '../../../context/measure';
import type { Unlisted } from '../../../context/profiles/profile';
import type { Settings } from '../../../context/settings';
import type { Finding } from '../../../lint/finding';
import type { Manifest, SkillFile, SkillFolder } from '../../../skills/skill';
import type { Tally } from '../../../tokens/counter';
import type { Counts } from './count-book';

/** A file given by its path is as the worker last had it, so a keystroke sends one file and not the folder. */
export type FolderDelta = Omit<SkillFolder, 'files'> & { id: string; files: (SkillFile | string)[] };

/** Where counts come from, besides the tokenizer. */
export interface CountSources {
  /** The name of the IndexedDB database that keeps them between visits. With none, nothing is stored. */
  database?: string;
  /** Those that came with the workspace. */
  counts?: Counts;
}

/** What the bar is asked to show. */
export interface Scene {
  entries: readonly Entry[];
  /** Rebuild the conversation from the current text. Otherwise show it as it was sent. */
  live: boolean;
  previews: readonly Added[];
}

/** Whatever is absent is unchanged. */
export interface Delta {
  changed: FolderDelta[];
  removed: string[];
  /** The ids of the skills that are switched on, in order. */
  enabled?: string[];
  settings?: Settings;
  window?: number;
  scene?: Scene;
}

export interface CardFacts {
  fate: Card['fate'] | 'unlisted';
  /** Why it is unlisted, and that in words. The page adds them: the worker starts with no messages. */
  unlisted?: Unlisted;
  reason?: string;
  /** The description as the model sees it. */
  description: string;
  /** As sent, and as it would be with no budget. */
  tokens: number;
  asked: number;
}

/** What is known of a skill. Counts are in o200k_base, and are absent until they have been made. */
export interface SkillFacts {
  manifest: Manifest;
  card?: CardFacts;
  body?: number;
  files?: { path: string; tokens: number | null }[];
  /** Its own findings, and those that depend on the other skills. */
  findings?: Finding[];
  catalogFindings?: Finding[];
  /** Its own findings are those of this manifest. They follow it by a step or more. */
  linted?: boolean;
}

export interface Budget {
  segments: Measured[];
  /** It is not what the open run sent: it was rebuilt from edited text, or has something switched on by hand. */
  preview: boolean;
  /** The open run was made with text or settings that have since changed. */
  outdated: boolean;
  catalog: CatalogMeter & {
    /** As sent, and what the budget took out. */
    tally: Tally;
    lostTokens: number;
    cut: number;
    nameOnly: number;
    dropped: number;
  };
}

export interface Update {
  facts: [id: string, facts: Partial<SkillFacts>][];
  /** Absent when it is unchanged, or the counter has not loaded yet. */
  budget?: Budget;
  /** The tokens of every body and file that is switched on and is not in the context. */
  unloaded: { bodies: Tally; files: Tally };
  /** Skills whose counts are still to be made. */
  uncounted: number;
  /** Whether another step has work to do. */
  more: boolean;
}

export interface SurveyRequest {
  delta: Delta;
  /** Of the run that is open. */
  events: readonly RunEvent[];
  /** Those that came with the workspace. */
  counts: Counts;
}

export interface Survey {
  /** By id, without findings. */
  skills: Map<string, SkillFacts>;
  /** What the workspace must carry, for the bar to do without the tokenizer. */
  counts: Counts;
}
