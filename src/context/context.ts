import type { JsonObject } from '../skills/json';

export type Layer = 'system' | 'catalog' | 'body' | 'file' | 'conversation';

/** Where a text comes from. */
export interface Source {
  layer: Layer;
  /** What the bar calls it: "You", "Body of weekly-report". */
  label: string;
  /** The skill's id. */
  skill?: string;
  file?: string;
}

/** Signatures and encrypted reasoning, keyed by provider. Carried untouched, and sent back as it came. */
export type ProviderData = Record<string, JsonObject>;

export interface TextPart extends Source {
  type: 'text';
  text: string;
}

export interface ResultPart extends Source {
  type: 'result';
  /** The id of the call that this answers. */
  id: string;
  tool: string;
  text: string;
  failed?: boolean;
}

export interface ToolCall {
  tool: string;
  input: JsonObject;
}

export type CallPart = ToolCall & {
  type: 'call';
  id: string;
  /** The arguments as the model wrote them, when they were not a JSON object. `input` is then empty. */
  malformed?: string;
  providerData?: ProviderData;
};

export type ReplyPart =
  | { type: 'answer'; text: string; providerData?: ProviderData }
  | { type: 'reasoning'; text: string; providerData?: ProviderData }
  | CallPart;

/** The text parts of one message are sent joined, with nothing between them. */
export type Message =
  | { role: 'system' | 'developer' | 'user'; parts: TextPart[] }
  | { role: 'assistant'; parts: ReplyPart[] }
  | { role: 'tool'; parts: ResultPart[] };

export interface Tool {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: JsonObject;
  /** `catalog` when its text holds skills' descriptions. */
  layer: 'system' | 'catalog';
}

/** Everything that one request sends. The wire and the bar are both derived from it. */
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
