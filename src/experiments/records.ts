import type { Message } from '../context/context';
import type { Settings } from '../context/settings';
import type { Failure, ModelInfo, ReplyNote, Score, Usage } from '../models/model';
import type { Skill } from '../skills/skill';
import type { Prompt } from './prompts/prompt';

export type { Prompt };

/** All of a skill that can reach a trial's first request. */
export interface Card extends Pick<
  Skill,
  'path' | 'name' | 'description' | 'whenToUse' | 'modelInvocable' | 'implicitlyInvocable'
> {
  /** A skill with a script adds the tool that runs it. */
  hasScripts: boolean;
}

export interface CardEdit {
  /** The skill's path. */
  skill: string;
  name?: string;
  description?: string;
}

/** One arm of a batch, as its difference from the batch's cards and settings. */
export interface Variant {
  edits: CardEdit[];
  instruction?: Settings['instruction'];
  /** List only this many skills: the expected one, and distractors. */
  size?: number;
  /** The prompts that a model saw while it wrote this variant. They may not judge it. */
  trainedOn?: string[];
}

/** The variants that an author is writing for one skill. A is the skill as it stands, so it is not among them. */
export interface TrialDraft {
  /** The skill's path. */
  id: string;
  variants: Variant[];
}

/** Spending stops here. Tokens are the unit where a model's price is unknown. */
export interface Cap {
  unit: 'dollars' | 'tokens';
  amount: number;
}

/** All that was set up, frozen: enough to resume, and to rebuild any trial's request after later edits. */
export interface Batch {
  id: string;
  /** What the variants vary. A `confusion` batch has only one. */
  kind: 'descriptions' | 'instruction' | 'confusion' | 'growth';
  /** An ISO 8601 time. */
  startedAt: string;
  /** The path of the skill under test, in a `descriptions` batch. */
  skill: string | null;
  cards: Card[];
  /** The first is A. */
  variants: Variant[];
  prompts: Prompt[];
  repeats: number;
  /** Decides every catalog's order, and its distractors. */
  seed: number;
  settings: Settings;
  model: ModelInfo;
  cap: Cap | null;
  /** Present on a batch that was run elsewhere: shipped with the app, or sent by a sharer. */
  recorded?: 'sample' | 'shared';
}

/** Where a trial stands in its batch, by indexes counted from 0. */
export interface Slot {
  prompt: number;
  variant: number;
  repeat: number;
}

/** One finished trial. A retry replaces a failed one, under the same id. */
export interface Trial extends Slot {
  id: string;
  /** The batch's id. */
  batch: string;
  /** The cards that the last reply loaded, as indexes into the batch's. */
  loaded: number[];
  failure: Failure | null;
  /** Everything paid for this slot, failed tries included. */
  usage: Usage | null;
  /** What followed the first request: the replies, and any tool results between them. */
  messages: Message[];
  /** The keyword matcher's best scores. */
  scores?: Score[];
  /** Something the reader must know about how the reply was made. */
  note?: ReplyNote;
}
