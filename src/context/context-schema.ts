import * as z from 'zod/mini';
import type { JsonObject } from '../skills/json';
import type { Message, ReplyPart, TextPart } from './context';
import { LOADINGS, type LoadingId } from './loading';
import { PROFILES, type ProfileId } from './profiles';
import type { Settings } from './settings';

export const jsonObjectSchema: z.ZodMiniType<JsonObject> = z.record(z.string(), z.json());
export const layerSchema = z.enum(['system', 'catalog', 'body', 'file', 'conversation']);

const source = {
  layer: layerSchema,
  label: z.string(),
  skill: z.optional(z.string()),
  file: z.optional(z.string()),
};
const providerData = z.optional(z.record(z.string(), jsonObjectSchema));

export const textPartSchema: z.ZodMiniType<TextPart> = z.object({
  type: z.literal('text'),
  ...source,
  text: z.string(),
});

export const replyPartSchema: z.ZodMiniType<ReplyPart> = z.union([
  z.object({ type: z.enum(['answer', 'reasoning']), text: z.string(), providerData }),
  z.object({
    type: z.literal('call'),
    id: z.string(),
    tool: z.string(),
    input: jsonObjectSchema,
    malformed: z.optional(z.string()),
    providerData,
  }),
]);

const resultPart = z.object({
  type: z.literal('result'),
  ...source,
  id: z.string(),
  tool: z.string(),
  text: z.string(),
  failed: z.optional(z.boolean()),
});

export const messageSchema: z.ZodMiniType<Message> = z.union([
  z.object({ role: z.enum(['system', 'developer', 'user']), parts: z.array(textPartSchema) }),
  z.object({ role: z.literal('assistant'), parts: z.array(replyPartSchema) }),
  z.object({ role: z.literal('tool'), parts: z.array(resultPart) }),
]);

const positive = z.int().check(z.positive());

export const settingsSchema = z.object({
  profile: z.enum(Object.keys(PROFILES) as ProfileId[]),
  systemPrompt: z.nullable(z.string()),
  instruction: z.enum(['neutral', 'eager']),
  window: z.nullable(positive),
  catalogBudget: z.nullable(positive),
  descriptions: z._default(z.boolean(), false),
  mostUsed: z.array(z.string()),
  loading: z.enum(Object.keys(LOADINGS) as LoadingId[]),
  pinned: z.array(z.string()),
  priority: z.array(z.string()),
  unloading: z.boolean(),
  scratch: z.boolean(),
  maxRequests: positive,
}) satisfies z.ZodMiniType<Settings>;
