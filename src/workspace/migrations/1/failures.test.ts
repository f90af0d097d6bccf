import { expect, test } from 'vitest';
import { failureFromV1, failures, noteFromV1 } from './failures';

test.each([
  [
    'key',
    'Anthropic did not accept the key. It said: “invalid x-api-key”',
    { kind: 'key', provider: 'anthropic', said: 'invalid x-api-key' },
  ],
  ['key', 'OpenAI does not allow this key to do that.', { kind: 'forbidden', provider: 'openai' }],
  ['credit', 'The daily quota for this model is used up.', { kind: 'daily-quota' }],
  ['refused', "Qwen's content filter stopped the request.", { kind: 'refused', provider: 'qwen' }],
  [
    'server',
    'The server is overloaded or had an error of its own. It said: “The daily quota”',
    { kind: 'server', said: 'The daily quota' },
  ],
  ['stopped', 'You stopped this run.', { kind: 'stopped' }],
  ['dropped', 'The model sent nothing for 10 minutes.', { kind: 'silent', minutes: 10 }],
  [
    'request-limit',
    'The model was still calling tools after 12 requests.',
    { kind: 'request-limit', limit: 12 },
  ],
  [
    'overflow',
    'This request takes about 9,120 tokens and the window holds 8,000, so it was not sent.',
    { kind: 'overflow', unsent: { tokens: 9120, window: 8000 } },
  ],
  [
    'overflow',
    "The request does not fit the model's window: request exceeds the context size.",
    { kind: 'overflow', provider: 'in-page', said: 'request exceeds the context size' },
  ],
  ['server', 'It failed.', { kind: 'server', said: 'It failed.' }],
])('%s: %s', (kind, message, expected) => {
  expect(failureFromV1({ kind, message, nextStep: 'Try again.' })).toEqual(expected);
});

test('the wait is kept, and a damaged or newer record is left as it is', () => {
  const limited = { kind: 'rate-limit', message: '', nextStep: '', retryAfterMs: 7000 };
  expect(failureFromV1(limited)).toEqual({ kind: 'rate-limit', retryAfterMs: 7000 });
  for (const stored of [null, { kind: 'stopped' }, { ...limited, kind: 'nonsense' }]) {
    expect(failureFromV1(stored)).toBe(stored);
  }
});

const PICKED = 'This model has no tool calls, so no tools were sent.';

test.each([
  [PICKED, { kind: 'constrained-choice' }],
  [
    `${PICKED} It chose “none” in an extra request of 1,582 tokens.`,
    { kind: 'constrained-choice', extra: { chose: null, tokens: 1582 } },
  ],
  [
    `${PICKED} It chose 周报, already loaded, in an extra request.`,
    { kind: 'constrained-choice', extra: { chose: '周报', tokens: null } },
  ],
  ['The server reports reading 4,096 tokens, far fewer than were sent.', { kind: 'truncated', read: 4096 }],
  ['A note.', { kind: 'quoted', said: 'A note.' }],
])('%s', (note, expected) => expect(noteFromV1(note)).toEqual(expected));

test("runs, forks, comparisons and trials are converted, and lose an organization's id", () => {
  const failure = {
    kind: 'rate-limit',
    message: 'OpenAI is limiting how fast requests may come. It said: “In org-Ab12”',
    nextStep: 'Wait.',
  };
  const lists = (failure: object, note: unknown) => {
    const events = [
      { type: 'reply', note },
      { type: 'error', failure },
    ];
    return {
      runs: [{ events: [{ type: 'result', detail: { kind: 'fork', events } }] }],
      comparisons: [{ answers: [{ events }] }],
      trials: [{ failure, note }, { failure: null }],
    };
  };
  expect(failures({ details: {}, lists: lists(failure, PICKED) }, () => expect.unreachable()).lists).toEqual(
    lists({ kind: 'rate-limit', provider: 'openai', said: 'In [hidden]' }, { kind: 'constrained-choice' }),
  );
});
