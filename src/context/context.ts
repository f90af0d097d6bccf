// Everything that one request sends, in parts that know where they come from.
import * as z from 'zod/mini';
import type { JsonObject } from '../skills/json';

const text = z.string();
const jsonObject: z.ZodMiniType<JsonObject> = z.record(text, z.json());

/** Where a text comes from. `wording/context.ts` names it. */
export const sourceSchema = z.object({
  layer: z.enum(['system', 'catalog', 'body', 'file', 'conversation']),
  kind: z.enum([
    'system',
    'catalog',
    /** Cards that are sent as tools. */
    'cards',
    'body',
    'file',
    'prompt',
    'answer',
    'reasoning',
    'call',
    'receipt',
    'error',
    'unloaded',
    'attached',
    'scratch',
    'fork',
    /** A script's. */
    'output',
    /** Text that only makes a context long. */
    'filler',
    'summary',
    'conclusions',
  ]),
  /** The id of the skill whose body or file this is. */
  skill: z.optional(text),
  /** Of a body or a fork: what the agent called the skill. */
  name: z.optional(text),
  /** Of a file, a scratch file or a script. */
  file: z.optional(text),
  /** Of a catalog: how many cards it has. */
  listed: z.optional(z.number()),
});
export type Source = z.infer<typeof sourceSchema>;
export type Layer = Source['layer'];

export const SYSTEM: Source = { layer: 'system', kind: 'system' };
export const PROMPT: Source = { layer: 'conversation', kind: 'prompt' };
export const RECEIPT: Source = { layer: 'conversation', kind: 'receipt' };

/** Signatures and encrypted reasoning, keyed by provider. Carried untouched, and sent back as it came. */
const providerData = z.record(text, jsonObject);
export type ProviderData = z.infer<typeof providerData>;

export const textPartSchema = z.extend(sourceSchema, { type: z.literal('text'), text });
export type TextPart = z.infer<typeof textPartSchema>;

const resultPart = z.extend(sourceSchema, {
  type: z.literal('result'),
  /** The id of the call that this answers. */
  id: text,
  tool: text,
  text,
  failed: z.optional(z.boolean()),
});
export type ResultPart = z.infer<typeof resultPart>;

export const toolCallSchema = z.object({ tool: text, input: jsonObject });
export type ToolCall = z.infer<typeof toolCallSchema>;

const callPart = z.extend(toolCallSchema, {
  type: z.literal('call'),
  id: text,
  /** The arguments as the model wrote them, when they were not a JSON object. `input` is then empty. */
  malformed: z.optional(text),
  providerData: z.optional(providerData),
});
export type CallPart = z.infer<typeof callPart>;

export const replyPartSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), text, providerData: z.optional(providerData) }),
  z.object({ type: z.literal('reasoning'), text, providerData: z.optional(providerData) }),
  callPart,
]);
export type ReplyPart = z.infer<typeof replyPartSchema>;

/** The text parts of one message are sent joined, with nothing between them. */
export const messageSchema = z.discriminatedUnion('role', [
  z.object({ role: z.enum(['system', 'developer', 'user']), parts: z.array(textPartSchema) }),
  z.object({ role: z.literal('assistant'), parts: z.array(replyPartSchema) }),
  z.object({ role: z.literal('tool'), parts: z.array(resultPart) }),
]);
export type Message = z.infer<typeof messageSchema>;

export const toolSchema = z.object({
  name: text,
  description: text,
  /** A JSON Schema. */
  parameters: jsonObject,
  /** `catalog` when its text holds skills' descriptions. */
  layer: z.enum(['system', 'catalog']),
});
export type Tool = z.infer<typeof toolSchema>;

/** The wire and the bar are both derived from it. */
export interface Context {
  tools: Tool[];
  messages: Message[];
}

/** A card as the model sees it, with the call that would load its skill. */
export interface Offer {
  skill: string;
  name: string;
  /** As sent: cut or empty where the catalog's budget cut it. */
  description: string;
  call: ToolCall;
}
