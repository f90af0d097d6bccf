import m from '#messages/failure';
import { sentences } from '../messages/format';
import type { Failure } from '../models/model';
import { presetOf } from '../models/presets';

export interface FailureWords {
  /** What happened, and then the provider's own words if it had any. */
  message: string;
  /** What to do about it. */
  nextStep: string;
}

function wordsFor(failure: Failure): [happened: string, nextStep: string] {
  const { label, keyPage } = presetOf(failure.provider ?? '');
  const provider = { who: label ? 'named' : 'server', name: label };
  if (failure.kind === 'no-embeddings' && failure.provider === 'in-page')
    return [m.embedderGone.happened(), m.embedderGone.next()];
  switch (failure.kind) {
    case 'blocked':
      return [m.blocked.happened(provider), keyPage ? m.blocked.hosted() : m.blocked.own()];
    case 'silent':
      return [m.silent.happened({ minutes: failure.minutes }), m.silent.next()];
    case 'overflow':
      if (failure.cutTo) return [m.cutTo.happened({ tokens: failure.cutTo }), m.cutTo.next()];
      if (failure.unsent) return [m.unsent.happened(failure.unsent), m.unsent.next()];
      return [
        m.overflow.happened(),
        failure.provider === 'in-page' ? m.overflow.inPage() : m.overflow.remote(),
      ];
    case 'too-long':
      return [m.tooLong[failure.part]({ limit: failure.limit }), m.tooLong.next()];
    case 'request-limit':
      return [m.requestLimit.happened({ limit: failure.limit }), m.requestLimit.next()];
    default:
      return [m.plain[failure.kind].happened(provider), m.plain[failure.kind].next()];
  }
}

export function describeFailure(failure: Failure): FailureWords {
  const [happened, nextStep] = wordsFor(failure);
  return { message: sentences(happened, failure.said && m.said({ said: failure.said })), nextStep };
}

/** Both parts in one line. */
export function failureText(failure: Failure): string {
  const { message, nextStep } = describeFailure(failure);
  return sentences(message, nextStep);
}
