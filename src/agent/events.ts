// A run is a log. The timeline, the bar, Compare, trials and sharing all read these events, and nothing else.
import type {
  Compaction,
  Entry,
  Load,
  ModelReply,
  Prompt,
  Read,
  Result,
  Setup,
  Unload,
} from '../context/conversation';
import type { Failure, ModelInfo, ReplyNote, Score, Usage } from '../models/model';
import type { ScriptResult } from '../sandbox/script';
import type { SkillFile } from '../skills/skill';
import { newId } from './id';

/** What lay behind a result. None of it is sent to the model. */
export type Detail =
  | { kind: 'error'; tool: string }
  | { kind: 'receipt' }
  | { kind: 'scratch-read'; path: string }
  | { kind: 'scratch-write'; by: 'model' | 'user'; files: SkillFile[] }
  | { kind: 'fork'; skill: string; name: string; events: RunEvent[] }
  | {
      kind: 'script';
      skill: string;
      file: string;
      args: string[];
      status: ScriptResult['status'] | 'refused';
      /** The tokens of the script and of the files it read. Null when they were not counted. */
      keptOut: number | null;
      files: SkillFile[];
    };

export type ResultEvent = Result & { detail: Detail };

export type ReplyEvent = ModelReply & { usage: Usage | null; scores?: Score[]; note?: ReplyNote };

/** What to do when the next request would not fit the window. */
export type Remedy = 'stop' | 'drop' | 'summarise' | 'carry';

export type CompactionEvent = Compaction & {
  remedy: Exclude<Remedy, 'stop'>;
  /** How many turns went, and the labels of the bodies and files that went with them. */
  turns: number;
  lost: string[];
  /** Of the request that wrote the summary. */
  usage: Usage | null;
};

export type RunEvent =
  | Setup
  | Prompt
  | ReplyEvent
  | Load
  | Read
  | ResultEvent
  | Unload
  | CompactionEvent
  /** Its context is that of the events before it. */
  | { type: 'request'; model: ModelInfo }
  | { type: 'route'; scores: Score[] }
  | { type: 'approval'; skill: string; file: string; decision: Decision }
  /** `partial` is what had arrived of the answer. It is shown, but is no part of the conversation. */
  | { type: 'error'; failure: Failure; partial: string; usage: Usage | null }
  | { type: 'end' };

/** `always` covers the skill's scripts for the rest of this conversation. */
export type Decision = 'once' | 'always' | 'refused';

export interface Run {
  id: string;
  /** An ISO 8601 time. */
  startedAt: string;
  events: RunEvent[];
  /** Present on a run that was made elsewhere: shipped with the app, or sent by a sharer. */
  recorded?: 'sample' | 'shared';
}

export const newRun = (events: readonly RunEvent[]): Run => ({
  id: newId(),
  startedAt: new Date().toISOString(),
  events: [...events],
});

const BOOKKEEPING = new Set<RunEvent['type']>(['request', 'route', 'approval', 'error', 'end']);

/** Whether the event shapes the context. */
export const isEntry = (event: RunEvent): event is RunEvent & Entry => !BOOKKEEPING.has(event.type);

export const entriesOf = (events: readonly RunEvent[]): Entry[] => events.filter(isEntry);
