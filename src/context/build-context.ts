import {
  PROMPT,
  RECEIPT,
  type CallPart,
  type Context,
  type Message,
  type ResultPart,
  type Source,
  type TextPart,
} from './context';
import type { Entry, Load, Read, Result } from './conversation';
import { bodySource, fileSource } from './delivery';
import { standingOf, type Said } from './standing';

export function sourceOf(entry: Load | Read | Result): Source {
  if (entry.type === 'load') return bodySource(entry.skill, entry.name);
  if (entry.type === 'read') return fileSource(entry.skill, entry.file);
  return entry.source;
}

/** Each part but the last ends its line, so their token counts add up to the message's. */
const spaced = (parts: readonly TextPart[]): TextPart[] =>
  parts.map((part, index) =>
    index === parts.length - 1 || part.text.endsWith('\n') ? part : { ...part, text: `${part.text}\n\n` },
  );

function conversationMessages(opening: TextPart[], said: readonly Said[]): Message[] {
  const messages: Message[] = [];
  const calls = new Map<string, CallPart>();
  let results: ResultPart[] = [];
  let texts = opening;

  const answer = ({ id, tool }: CallPart, source: Source, text: string, failed?: boolean): void => {
    results.push({ type: 'result', id, tool, ...source, text, ...(failed && { failed }) });
    calls.delete(id);
  };
  // Providers want all of a reply's results together, straight after it, and before any user text.
  const flush = (): void => {
    if (results.length > 0) messages.push({ role: 'tool', parts: results });
    if (texts.length > 0) messages.push({ role: 'user', parts: spaced(texts) });
    results = [];
    texts = [];
  };

  for (const entry of said) {
    if (entry.type === 'prompt') {
      // A run that was cut short, by a reload say, may have left calls open.
      for (const call of calls.values()) answer(call, RECEIPT, 'This call was not carried out.', true);
      texts.push({ type: 'text', ...PROMPT, text: entry.text });
    } else if (entry.type === 'reply') {
      if (entry.parts.length === 0) continue;
      flush();
      messages.push({ role: 'assistant', parts: entry.parts });
      for (const part of entry.parts) if (part.type === 'call') calls.set(part.id, part);
    } else {
      const call = calls.get(entry.id);
      const receipt = entry.type === 'load' ? entry.receipt : undefined;
      if (call && receipt) answer(call, RECEIPT, receipt);
      if (call && !receipt)
        answer(call, sourceOf(entry), entry.text, entry.type === 'result' && entry.failed);
      else texts.push({ type: 'text', ...sourceOf(entry), text: entry.text });
    }
  }
  flush();
  return messages;
}

/** The one way from a conversation to what is sent. */
export function buildContext(entries: readonly Entry[]): Context {
  const { setup, carried, dropsCatalog, said } = standingOf(entries);
  const catalogIn = (place: string): TextPart[] =>
    setup?.catalog && setup.place === place && !dropsCatalog ? [setup.catalog] : [];
  const head: Message[] = [
    {
      role: 'system',
      parts: spaced([...(setup?.system ?? []), ...catalogIn('system'), ...(setup?.upFront ?? [])]),
    },
    { role: 'developer', parts: catalogIn('developer') },
  ];
  return {
    tools: setup?.tools ?? [],
    messages: [
      ...head.filter(({ parts }) => parts.length > 0),
      ...conversationMessages([...catalogIn('reminder'), ...carried], said),
    ],
  };
}
