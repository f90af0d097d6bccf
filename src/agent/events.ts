// A run is a log. The timeline, the bar, Compare, trials and sharing all read these events, and nothing else.
import * as z from 'zod/mini';
import { sourceSchema } from '../context/context';
import {
  compactionSchema,
  loadSchema,
  promptSchema,
  readSchema,
  replySchema,
  resultSchema,
  setupSchema,
  unloadSchema,
  type Entry,
} from '../context/conversation';
import {
  failureSchema,
  modelInfoSchema,
  pickOddsSchema,
  replyNoteSchema,
  scoreSchema,
  usageSchema,
} from '../models/model-schema';
import { skillFileSchema } from '../skills/skill-schema';
import { newId } from './id';

const text = z.string();
const usage = z.nullable(usageSchema);
const scores = z.array(scoreSchema);
const files = z.array(skillFileSchema);

/** Written out, because a type that holds itself cannot be inferred. */
interface Fork {
  kind: 'fork';
  skill: string;
  name: string;
  events: RunEvent[];
}
const fork: z.ZodMiniType<Fork> = z.object({
  kind: z.literal('fork'),
  skill: text,
  name: text,
  events: z.lazy(() => eventsSchema),
});

/** What lay behind a result. None of it is sent to the model. */
const detail = z.union([
  z.object({ kind: z.literal('error'), tool: text }),
  z.object({ kind: z.literal('receipt') }),
  z.object({ kind: z.literal('scratch-read'), path: text }),
  z.object({ kind: z.literal('scratch-write'), by: z.enum(['model', 'user']), files }),
  z.object({
    kind: z.literal('script'),
    skill: text,
    file: text,
    args: z.array(text),
    status: z.enum(['ok', 'failed', 'timed-out', 'not-available', 'stopped', 'refused']),
    /** The tokens of the script and of the files it read. Null when they were not counted. */
    keptOut: z.nullable(z.number()),
    /** The scratch files that it opened. Absent from an old log. */
    read: z.optional(z.array(text)),
    files,
  }),
  fork,
]);
export type Detail = z.infer<typeof detail>;

const resultEvent = z.extend(resultSchema, { detail });
export type ResultEvent = z.infer<typeof resultEvent>;

const replyEvent = z.extend(replySchema, {
  usage,
  scores: z.optional(scores),
  odds: z.optional(z.array(pickOddsSchema)),
  note: z.optional(replyNoteSchema),
});

const compactionEvent = z.extend(compactionSchema, {
  remedy: z.enum(['drop', 'summarise', 'carry']),
  /** How many turns went, and the bodies, files and summaries that went with them. */
  turns: z.int().check(z.nonnegative()),
  lost: z.array(sourceSchema),
  /** Of the request that wrote the summary. */
  usage,
});
export type CompactionEvent = z.infer<typeof compactionEvent>;

/** What to do when the next request would not fit the window. */
export type Remedy = 'stop' | CompactionEvent['remedy'];

/** `always` covers the skill's scripts for the rest of this conversation. */
const decision = z.enum(['once', 'always', 'refused']);
export type Decision = z.infer<typeof decision>;

const eventSchema = z.discriminatedUnion('type', [
  setupSchema,
  promptSchema,
  replyEvent,
  loadSchema,
  readSchema,
  resultEvent,
  unloadSchema,
  compactionEvent,
  /** Its context is that of the events before it. */
  z.object({ type: z.literal('request'), model: modelInfoSchema }),
  z.object({ type: z.literal('route'), scores }),
  z.object({ type: z.literal('approval'), skill: text, file: text, decision }),
  /** `partial` is what had arrived of the answer. It is shown, but is no part of the conversation. */
  z.object({ type: z.literal('error'), failure: failureSchema, partial: text, usage }),
  z.object({ type: z.literal('end') }),
]);
export type RunEvent = z.infer<typeof eventSchema>;

export const eventsSchema = z.array(eventSchema);

export const runSchema = z.object({
  id: text,
  startedAt: z.iso.datetime({ offset: true }),
  events: eventsSchema,
  /** Present on a run that was made elsewhere: shipped with the app, or sent by a sharer. */
  recorded: z.optional(z.enum(['sample', 'shared'])),
  /** What a sample's recording is kept to show: the model answered without running the skill's script. */
  flaw: z.optional(z.literal('no-script')),
});
export type Run = z.infer<typeof runSchema>;

export const newRun = (events: readonly RunEvent[]): Run => ({
  id: newId(),
  startedAt: new Date().toISOString(),
  events: [...events],
});

const BOOKKEEPING = new Set<RunEvent['type']>(['request', 'route', 'approval', 'error', 'end']);

/** Whether the event shapes the context. */
export const isEntry = (event: RunEvent): event is RunEvent & Entry => !BOOKKEEPING.has(event.type);

export const entriesOf = (events: readonly RunEvent[]): Entry[] => events.filter(isEntry);
