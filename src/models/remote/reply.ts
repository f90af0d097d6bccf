import type { Failure, Model, ModelInfo, ModelRequest, Reply, ReplyOptions } from '../model';
import { presetOf } from '../presets';
import { amend, callOf, termsFor, type Terms } from './call';
import type { Endpoint } from './endpoint';
import { eventSource } from './event-source';
import { failureOf, finishFailure } from './failures';
import { signedBy } from './history';
import { LONGEST_SILENCE_MINUTES, watchSilence } from './silence';
import { Transcript } from './transcript';
import { truncationNote } from './truncation';

/** Each refusal that `amend` can answer is answered once. */
const MOST_AMENDMENTS = 2;

function failureIn(
  endpoint: Endpoint,
  { errors, finish, parts, answer, excess }: Transcript,
): Failure | null {
  if (excess) return excess;
  if (finish?.finishReason.unified === 'length') return { kind: 'cut-off' };
  if (errors.length > 0) return failureOf(endpoint, errors[0]);
  if (!finish) return { kind: 'dropped' };
  const { unified, raw } = finish.finishReason;
  if (unified === 'content-filter' || Object(finish.providerMetadata?.google?.promptFeedback).blockReason) {
    return { kind: 'refused' };
  }
  // Responses is the one protocol that gives no reason for finishing well.
  if (!raw && (unified === 'other' || presetOf(endpoint.provider).protocol !== 'responses')) {
    return { kind: 'dropped' };
  }
  const unfinished = (raw || unified === 'error') && finishFailure(endpoint, raw ?? unified);
  if (unfinished) return unfinished;
  return answer.trim() || parts.some((part) => part.type === 'call') ? null : { kind: 'empty' };
}

/** Each call of the result is one answered request. One that is refused for its terms, unbilled, is sent again. */
export function replyFrom(
  endpoint: Endpoint,
  info: ModelInfo,
  events = eventSource(endpoint, info.id),
): Model['reply'] {
  let { marksCache } = termsFor(info);

  async function attempt(
    { context, grammar }: ModelRequest,
    { signal, onText }: ReplyOptions,
    terms: Terms,
  ): Promise<Reply> {
    const usedCallIds = context.messages.flatMap(({ parts }) =>
      parts.flatMap((part) => (part.type === 'call' ? [part.id] : [])),
    );
    const transcript = new Transcript(usedCallIds, signedBy(info));
    const silence = watchSilence(signal);
    try {
      const call = { ...callOf(info, context, grammar, terms), abortSignal: silence.signal };
      for await (const event of events(call)) {
        silence.heard();
        transcript.add(event);
        if (transcript.excess) break;
        if (event.type === 'text-delta') onText?.(transcript.answer);
      }
    } catch (error) {
      transcript.errors.push(error);
    }
    const failure: Failure | null = silence.end()
      ? { kind: 'silent', minutes: LONGEST_SILENCE_MINUTES }
      : failureIn(endpoint, transcript);
    const { parts, usage } = transcript;
    return { parts, usage, failure: failure && signal.aborted ? { kind: 'stopped' } : failure };
  }

  return async (request, options) => {
    let terms: Terms | null = { ...termsFor(info), marksCache };
    let reply = await attempt(request, options, terms);
    for (let amendments = 0; amendments < MOST_AMENDMENTS; amendments++) {
      terms = reply.failure && reply.parts.length === 0 ? amend(terms, reply.failure) : null;
      if (!terms) break;
      // What a model accepts stays the same. A balance does not, so a lowered cap is not kept.
      marksCache = terms.marksCache;
      reply = await attempt(request, options, terms);
    }
    const note = reply.usage && (await truncationNote(info.id, request.context, reply.usage));
    return note ? { ...reply, note } : reply;
  };
}
