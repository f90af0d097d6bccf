import { expect, test } from 'vitest';
import { withoutThinking } from './thinking';

test.each([
  '\n<think>\nSay "no"</think>\n\nYes.',
  'Say no.\n</think>\n\nYes.',
  '<think></think>Yes.',
  '<think>Hm.</think>\n<think>No?</think>\nYes.',
  'Hm.</think><think>No?</think>Yes.',
])('the reasoning goes from %j', (reply) => expect(withoutThinking(reply)).toBe('Yes.'));

test('reasoning that is never closed is no answer', () =>
  expect(withoutThinking('\n<think>\nI might say PASS')).toBe(''));

test('nor is a second stretch that is never closed', () =>
  expect(withoutThinking('<think>Hm.</think>\n<think>I might say PASS')).toBe(''));

test('an answer may speak of the closing tag after its reasoning', () =>
  expect(withoutThinking('<think>Hm.</think>End it with </think>.')).toBe('End it with </think>.'));

test.each([' Yes.\n', 'Split it at `</think>`.', 'It writes:\n```\n<think>\nHm.\n</think>\n```'])(
  '%j is left whole',
  (reply) => expect(withoutThinking(reply)).toBe(reply),
);
