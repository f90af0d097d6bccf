// Other runners, and what came back from them, in words.
import m from '#messages/outside';
import type { BatchApi } from '../experiments/outside/batch-api';
import type { ResultsRefusal } from '../experiments/outside/results';
import type { Taken } from '../experiments/outside/take-results';
import { failureText } from './failure';

export const describeResultsRefusal = (file: string, refusal: ResultsRefusal): string =>
  refusal.kind === 'too-large'
    ? m.tooLarge({ file, megabytes: refusal.limit / 1e6 })
    : m.refusal[refusal.kind]({ file });

/** A sentence for each kind of row that there was. */
export function describeTaken(
  { answered, failed, unfinished, repeated, foreign, unread }: Taken,
  say = failureText,
): string[] {
  const [failure] = failed.values();
  return [
    m.taken.answered({ count: answered }),
    unfinished.length > 0 && m.taken.unfinished({ count: unfinished.length }),
    failure && m.taken.failed({ count: failed.size, failure: say(failure) }),
    repeated > 0 && m.taken.repeated({ count: repeated }),
    foreign > 0 && m.taken.foreign({ count: foreign }),
    unread > 0 && m.taken.unread({ count: unread }),
  ].filter((sentence) => typeof sentence === 'string');
}

/** How to hand in a batch file, and where its results then are. */
export function describeHandIn({ name }: BatchApi, path: string): { text: string; commands?: string } {
  if (name === 'openai') return { text: m.handIn.openai({ path }) };
  const curl = 'curl -H "x-api-key: $ANTHROPIC_API_KEY" -H "anthropic-version: 2023-06-01"';
  return {
    text: m.handIn.anthropic(),
    commands: `${curl} \\\n  --json @FILE https://api.anthropic.com/v1/messages/batches`,
  };
}
