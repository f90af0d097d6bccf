import type { IncomingHttpHeaders } from 'node:http';

// A request's JSON is whatever the client sent, and tests reach into it freely.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Wire = any;

export interface Call {
  tool: string;
  /** A string is sent as it is, to stand for malformed arguments. */
  input: Record<string, unknown> | string;
}

export interface SeenMessage {
  role: 'user' | 'assistant' | 'tool';
  text: string;
  calls: Call[];
}

/** A request in the same form whichever protocol carried it. */
export interface SeenRequest {
  protocol: 'chat' | 'responses' | 'anthropic' | 'gemini';
  model: string;
  /** System and developer messages, joined by a blank line. */
  system: string;
  messages: SeenMessage[];
  tools: { name: string; description: string; parameters: Wire }[];
  /** The last message, and the last user message's text. */
  last: SeenMessage;
  prompt: string;
  /** All of the text that the model would read, for `toContain`. */
  text: string;
  body: Wire;
  headers: IncomingHttpHeaders;
}

export interface Answer {
  text?: string;
  reasoning?: string;
  calls?: Call[];
  /** `input` includes `cachedInput`. By default, a token for every four characters. */
  usage?: { input: number; output: number; cachedInput?: number };
  finish?: 'cut-off' | 'refused';
  /** A finish reason in the provider's own word. Chat Completions only. */
  reason?: string;
  /** After the content: cut the connection, or close it cleanly with no finish. */
  drop?: boolean | 'cleanly';
  /** After the content, keep the stream open: until the client leaves, or the promise settles. */
  hold?: true | Promise<unknown>;
  /** An HTTP error instead of a stream, in the protocol's own shape. */
  status?: number;
  message?: string;
  code?: string;
  headers?: Record<string, string>;
  /** A body to send byte for byte, such as a recording. */
  raw?: string;
}

export type FullAnswer = Omit<Answer, 'calls'> & {
  calls: (Call & { id: string; json: string })[];
  usage: Required<NonNullable<Answer['usage']>>;
  /** The text in the pieces in which it streams. */
  pieces: string[];
};

export interface Protocol {
  name: SeenRequest['protocol'];
  path: RegExp;
  key(headers: IncomingHttpHeaders): string | undefined;
  read(body: Wire, path: string): Pick<SeenRequest, 'model' | 'system' | 'messages' | 'tools'>;
  /** Why the real provider would answer 400, if it would. */
  objection(body: Wire, headers: IncomingHttpHeaders, path: string): string | undefined;
  /** The server-sent events that carry the content, and those that finish the reply. */
  stream(answer: FullAnswer, request: SeenRequest): { content: Wire[]; finish: Wire[] };
  error(status: number, message: string, code?: string): Wire;
}

/** The text of a `content` that is a string or a list of parts. */
export function textOf(content: Wire): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '');
}

/** The system and developer messages of one of OpenAI's protocols, joined. */
export function systemOf(messages: Wire[]): string {
  return messages
    .filter(isSystem)
    .map((message) => textOf(message.content))
    .join('\n\n');
}

export function isSystem(message: Wire): boolean {
  return message.role === 'system' || message.role === 'developer';
}

export function bearer(headers: IncomingHttpHeaders): string | undefined {
  return headers.authorization?.replace(/^Bearer /, '');
}

export function badToolName(names: string[]): string | undefined {
  const bad = names.find((name, at) => !/^[\w-]{1,64}$/.test(name) || names.indexOf(name) !== at);
  return bad === undefined ? undefined : `Tool names must be unique and match ^[a-zA-Z0-9_-]{1,64}$: ${bad}`;
}

/** Stands for signed or encrypted reasoning, which only the model that made it accepts. */
export function signature(model: string): string {
  return `signed-by-${model}`;
}
