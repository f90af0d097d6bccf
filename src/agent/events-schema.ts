import * as z from 'zod/mini';
import { jsonObjectSchema, layerSchema, replyPartSchema, textPartSchema } from '../context/context-schema';
import {
  failureSchema,
  modelInfoSchema,
  replyNoteSchema,
  scoreSchema,
  usageSchema,
} from '../models/model-schema';
import { skillFileSchema } from '../skills/skill-schema';
import type { Detail, Run, RunEvent } from './events';

const text = z.string();
const whole = z.int().check(z.nonnegative());
const flag = z.optional(z.boolean());
const by = z.enum(['model', 'user', 'router', 'preview']);
const usage = z.nullable(usageSchema);
const scores = z.array(scoreSchema);
const parts = z.array(textPartSchema);
const files = z.array(skillFileSchema);

const load = z.object({
  type: z.literal('load'),
  id: text,
  by,
  skill: text,
  name: text,
  args: text,
  text,
  receipt: z.optional(text),
});
const read = z.object({ type: z.literal('read'), id: text, by, skill: text, file: text, text });
const result = z.object({
  type: z.literal('result'),
  id: text,
  layer: layerSchema,
  label: text,
  text,
  failed: flag,
});

const setup = z.object({
  type: z.literal('setup'),
  profile: text,
  tools: z.array(
    z.object({
      name: text,
      description: text,
      parameters: jsonObjectSchema,
      layer: z.enum(['system', 'catalog']),
    }),
  ),
  system: parts,
  catalog: z.nullable(textPartSchema),
  place: z.enum(['system', 'developer', 'reminder']),
  listed: whole,
  upFront: parts,
  revised: z.array(
    z.object({
      entry: z.discriminatedUnion('type', [load, read, result]),
      call: z.optional(z.object({ tool: text, input: jsonObjectSchema })),
    }),
  ),
});

const detail: z.ZodMiniType<Detail> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('error'), tool: text }),
  z.object({ kind: z.literal('receipt') }),
  z.object({ kind: z.literal('scratch-read'), path: text }),
  z.object({ kind: z.literal('scratch-write'), by: z.enum(['model', 'user']), files }),
  z.object({ kind: z.literal('fork'), skill: text, name: text, events: z.lazy(() => eventsSchema) }),
  z.object({
    kind: z.literal('script'),
    skill: text,
    file: text,
    args: z.array(text),
    status: z.enum(['ok', 'failed', 'timed-out', 'not-available', 'stopped', 'refused']),
    keptOut: z.nullable(z.number()),
    files,
  }),
]);

/** An approval that came from a file covers only the script that it was given for, whatever the file says. */
const decision = z.pipe(
  z.enum(['once', 'always', 'refused']),
  z.transform((given) => (given === 'always' ? 'once' : given)),
);

export const eventsSchema: z.ZodMiniType<RunEvent[]> = z.array(
  z.discriminatedUnion('type', [
    setup,
    z.object({ type: z.literal('prompt'), text, edited: flag }),
    z.object({
      type: z.literal('reply'),
      parts: z.array(replyPartSchema),
      edited: flag,
      usage,
      scores: z.optional(scores),
      note: z.optional(replyNoteSchema),
    }),
    load,
    read,
    z.extend(result, { detail }),
    z.object({ type: z.literal('unload'), by, skill: text, name: text, text }),
    z.object({
      type: z.literal('compaction'),
      keep: whole,
      parts,
      dropsCatalog: z.boolean(),
      remedy: z.enum(['drop', 'summarise', 'carry']),
      turns: whole,
      lost: z.array(text),
      usage,
    }),
    z.object({ type: z.literal('request'), model: modelInfoSchema }),
    z.object({ type: z.literal('route'), scores }),
    z.object({ type: z.literal('approval'), skill: text, file: text, decision }),
    z.object({ type: z.literal('error'), failure: failureSchema, partial: text, usage }),
    z.object({ type: z.literal('end') }),
  ]),
);

export const runSchema = z.object({
  id: text,
  startedAt: z.iso.datetime({ offset: true }),
  events: eventsSchema,
  recorded: z.optional(z.enum(['sample', 'shared'])),
}) satisfies z.ZodMiniType<Run>;
