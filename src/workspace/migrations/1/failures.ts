// Failures and notes were sentences, and are now kinds with their values.
import * as z from 'zod/mini';
import type { Failure, ReplyNote } from '../../../models/model';
import { failureSchema } from '../../../models/model-schema';
import { PRESETS } from '../../../models/presets';
import { withoutAccountIds } from '../../../models/remote/quote';
import { convertEach, withLists, type Fields, type Migration } from '../written';
import { convertEvents } from './logs';

const oldFailureSchema = z.object({
  kind: z.string(),
  message: z.string(),
  nextStep: z.string(),
  retryAfterMs: z.optional(z.number()),
});

const figure = (digits = ''): number => Number(digits.replaceAll(',', ''));

/** Each sentence that version 1 wrote. Where there is nothing to add, its kind is still the same. */
const SENTENCES: [RegExp, ((found: string[]) => Failure)?][] = [
  [/did not accept the key\.$|has no such model, or this key may not use it\.$|has no credit left\.$/],
  [/is limiting how fast|is overloaded or had an error|refused the request\.$|could not be reached/],
  [/content filter|^The request does not fit the model's window\.$|^The reply was cut off/],
  [/^Stopped\.$|^You stopped this run\.$|^The model sent an empty reply\.$|^The connection dropped/],
  [/does not allow this key/, () => ({ kind: 'forbidden' })],
  [/^The daily quota/, () => ({ kind: 'daily-quota' })],
  [/has no such model at this address/, () => ({ kind: 'not-found' })],
  [/^The address answered with a web page/, () => ({ kind: 'web-page' })],
  [/^The part of Skillpeel/, () => ({ kind: 'not-loaded' })],
  [/^This model cannot call tools/, () => ({ kind: 'no-tools' })],
  [/^The model has no tool calls/, () => ({ kind: 'no-choice' })],
  [/^The model wrote no summary/, () => ({ kind: 'no-summary' })],
  [/^The model sent nothing for (\d+)/, ([minutes]) => ({ kind: 'silent', minutes: figure(minutes) })],
  [/still calling tools after (\d+)/, ([limit]) => ({ kind: 'request-limit', limit: figure(limit) })],
  [
    /^This request takes about ([\d,]+) tokens and the window holds ([\d,]+)/,
    ([tokens, window]) => ({ kind: 'overflow', unsent: { tokens: figure(tokens), window: figure(window) } }),
  ],
];

const IN_PAGE: [RegExp, 'overflow' | 'engine'][] = [
  [/^The request does not fit the model's window: (.*)\.$/s, 'overflow'],
  [/^The model in this page failed: (.*)$/s, 'engine'],
];

function readMessage(kind: string, message: string): unknown {
  for (const [pattern, kind] of IN_PAGE) {
    const said = pattern.exec(message)?.[1];
    if (said !== undefined) return { kind, provider: 'in-page', said };
  }
  const [, ours = message, said] = /^(.*?) It said: “(.*)”$/s.exec(message) ?? [];
  const provider = PRESETS.find(({ label }) => [' ', "'"].some((next) => ours.startsWith(label + next)))?.id;
  for (const [pattern, read] of SENTENCES) {
    const found = pattern.exec(ours)?.slice(1);
    if (found)
      return {
        ...(read?.(found) ?? { kind }),
        ...(provider && { provider }),
        ...(said && { said: withoutAccountIds(said) }),
      };
  }
  // Words that version 1 never wrote are kept as a quotation.
  return { kind, ...(message && { said: message }) };
}

/** Whatever is not a failure of version 1 comes back as it is, for the schema to judge. */
export function failureFromV1(stored: unknown): unknown {
  const old = oldFailureSchema.safeParse(stored).data;
  if (!old) return stored;
  const { kind, message, retryAfterMs } = old;
  const failure = failureSchema.safeParse(readMessage(kind, message)).data;
  return failure ? { ...failure, ...(retryAfterMs !== undefined && { retryAfterMs }) } : stored;
}

export function noteFromV1(note: string): ReplyNote {
  const read = /^The server reports reading ([\d,]+) tokens/.exec(note)?.[1];
  if (read) return { kind: 'truncated', read: figure(read) };
  if (!note.startsWith('This model has no tool calls')) return { kind: 'quoted', said: note };
  const extra = / It chose (?:“none”|(.*), already loaded,) in an extra request(?: of ([\d,]+) tokens)?\.$/s;
  const [found, chose = null, tokens] = extra.exec(note) ?? [];
  return {
    kind: 'constrained-choice',
    ...(found && { extra: { chose, tokens: tokens ? figure(tokens) : null } }),
  };
}

/** An event or a trial. */
function converted(old: Fields): Fields {
  const { failure, note } = old;
  return {
    ...old,
    ...(failure !== undefined && { failure: failureFromV1(failure) }),
    ...(typeof note === 'string' && { note: noteFromV1(note) }),
  };
}

export const failures: Migration = (written, lose) =>
  withLists(convertEvents(written, lose, converted), {
    trials: convertEach(written, 'trials', lose, converted),
  });
