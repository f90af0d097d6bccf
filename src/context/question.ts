import { PROMPT, type Context } from './context';

/** One question by itself, with no tools and no catalog. */
export const questionContext = (text: string): Context => ({
  tools: [],
  messages: [{ role: 'user', parts: [{ type: 'text', ...PROMPT, text }] }],
});
