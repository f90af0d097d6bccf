import { expect, test } from 'vitest';
import { oddsHeadline } from './headline';

test.each([
  [{ odds: 0.15 }, { odds: 0.6 }, 'The body made X 4 times as likely'],
  [{ odds: 0.4 }, { odds: 0.6 }, 'The body raised X from 40% to 60%'],
  [{ odds: 0.061, atMost: true }, { odds: 0.54 }, 'The body raised X from at most 7% to 54%'],
  [{ odds: 0 }, { odds: 1 }, 'The body raised X from under 1% to over 99%'],
  [{ odds: 0.85 }, { odds: 0.43 }, 'The body lowered X from 85% to 43%'],
  [{ odds: 0.5 }, { odds: 0.52 }, 'The body hardly changed the odds of X'],
  [{ odds: 0.1, atMost: true }, { odds: 0.9, atMost: true }, 'This model gives only bounds for X'],
])('%o to %o: %s', (without, after, headline) => {
  const parts = oddsHeadline({ word: 'X', without, with: after }, null);
  expect(parts.map((part) => (typeof part === 'string' ? part : part.text)).join('')).toBe(headline);
});
