// A conversation is a list of entries that hold the very texts they sent, so that no later edit changes it.
import * as z from 'zod/mini';
import { replyPartSchema, sourceSchema, textPartSchema, toolCallSchema, toolSchema } from './context';

const text = z.string();
const whole = z.int().check(z.nonnegative());
const flag = z.optional(z.boolean());
const parts = z.array(textPartSchema);

/** `preview` is a body or file switched on by hand in the bar; it is never sent. */
const by = z.enum(['model', 'user', 'router', 'preview']);
export type Loader = z.infer<typeof by>;

export const promptSchema = z.object({ type: z.literal('prompt'), text, edited: flag });
export type Prompt = z.infer<typeof promptSchema>;

export const replySchema = z.object({
  type: z.literal('reply'),
  parts: z.array(replyPartSchema),
  edited: flag,
});
export type ModelReply = z.infer<typeof replySchema>;

/** An entry whose `id` is that of a call is sent as its result; any other, as part of a user message. */
export const loadSchema = z.object({
  type: z.literal('load'),
  id: text,
  by,
  /** The skill's id, and what the agent called it then. */
  skill: text,
  name: text,
  args: text,
  text,
  /** When present, this is the call's result, and `text` follows as a user message. */
  receipt: z.optional(text),
});
export type Load = z.infer<typeof loadSchema>;

export const readSchema = z.object({ type: z.literal('read'), id: text, by, skill: text, file: text, text });
export type Read = z.infer<typeof readSchema>;

/** Any other text that reaches the model: a script's output, a fork's answer, a tool's error. */
export const resultSchema = z.object({
  type: z.literal('result'),
  id: text,
  source: sourceSchema,
  text,
  failed: flag,
});
export type Result = z.infer<typeof resultSchema>;

/** `text` is what is left where the skill's body and each of its files stood. */
export const unloadSchema = z.object({ type: z.literal('unload'), by, skill: text, name: text, text });
export type Unload = z.infer<typeof unloadSchema>;

/** A body or file as it reads now, standing in for the entry with the same id. */
const revision = z.object({
  entry: z.discriminatedUnion('type', [loadSchema, readSchema, resultSchema]),
  /** Under another profile, the call that asked for it changes too. */
  call: z.optional(toolCallSchema),
});
export type Revision = z.infer<typeof revision>;

/** What goes before the conversation. A later one replaces an earlier one. */
export const setupSchema = z.object({
  type: z.literal('setup'),
  profile: text,
  tools: z.array(toolSchema),
  system: parts,
  catalog: z.nullable(textPartSchema),
  place: z.enum(['system', 'developer', 'reminder']),
  /** How many cards the model sees, and whether it sees only their names. */
  listed: whole,
  namesOnly: flag,
  upFront: parts,
  revised: z.array(revision),
});
export type Setup = z.infer<typeof setupSchema>;

export const compactionSchema = z.object({
  type: z.literal('compaction'),
  /** How many of the latest turns stay. */
  keep: whole,
  /** What stands in for the others: a summary, and the bodies that the profile puts back. */
  parts,
  dropsCatalog: z.boolean(),
});
export type Compaction = z.infer<typeof compactionSchema>;

export type Entry = Setup | Prompt | ModelReply | Load | Read | Result | Unload | Compaction;
