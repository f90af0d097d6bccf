// What Compare stores. These shapes are saved and shared, so they may only gain optional fields.
import type { RunEvent } from '../../agent/events';
import type { ModelInfo, Usage } from '../../models/model';

/** One of the two skills of a pair: the compared one, or the other. */
export type Side = 'this' | 'other';

/** An earlier wording of the compared skill's body, and where it was found. */
export interface EarlierBody {
  body: string;
  from: 'comparison' | 'run' | 'opened';
  /** An ISO 8601 time. */
  at: string;
}

/** One way of giving the compared skill to the model. */
export type Column =
  | { kind: 'no-skill' | 'description' | 'body' | 'up-front' }
  | ({ kind: 'before' } & EarlierBody)
  /** Two bodies. `other` is a skill's path, and `name` its name. */
  | { kind: 'pair'; other: string; name: string; first: Side; wins: Side | null }
  /** The body amid about `filler` tokens of unrelated text. */
  | { kind: 'long'; at: 'start' | 'middle' | 'end'; filler: number }
  /** The body less one section, which runs between two offsets. */
  | { kind: 'without'; title: string; start: number; end: number; tokens: number };

export type Check =
  | { kind: 'contains' | 'lacks' | 'matches' | 'judged'; text: string }
  | { kind: 'at-most' | 'at-least'; count: number; unit: 'words' | 'characters' };

/** How one answer did on one check. */
export interface Mark {
  /** The check's key. */
  check: string;
  /** Null when the check could not be made. It is then in no count. */
  passed: boolean | null;
  /** The judge's reason, or why there is no result. */
  note?: string;
  judge?: { model: string; usage: Usage | null };
}

export interface Answer {
  /** An index into `columns`. */
  column: number;
  repeat: number;
  events: RunEvent[];
  marks: Mark[];
}

export interface Plan {
  prompt: string;
  /** The compared skill's path. */
  skill: string;
  columns: Column[];
  repeats: number;
  checks: Check[];
}

/** What is set up in Compare, which may not have been run yet. */
export interface CompareDraft {
  plan: Plan;
  /** The id of the comparison on screen. */
  shown: string | null;
  /** Names the run's turn that was last taken up, so that only a newer one replaces the plan. */
  turn: string;
}

export interface Comparison extends Plan {
  id: string;
  /** An ISO 8601 time. */
  startedAt: string;
  model: ModelInfo;
  /** The compared skill's name and body, as they were. */
  name: string;
  body: string;
  /** A hash of the skills and settings that were used, which tells when they have changed. */
  basis: string;
  /** Those that ended, well or badly. */
  answers: Answer[];
  /** Present on one that was made elsewhere: shipped with the app, or sent by a sharer. */
  recorded?: 'sample' | 'shared';
}
