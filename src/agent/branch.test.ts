import { expect, test } from 'vitest';
import { agentWith, playing, say } from '../../e2e/support/agent';
import { textFile } from '../skills/file-text';
import { lastTurnAgain, rewrite, splitAtCarry } from './branch';
import { contextOf } from './context-of';
import { runTurn } from './loop';

const file = textFile('a.csv', '1');
const turn = (options) =>
  runTurn({
    ...agentWith([]),
    model: playing([say('Answer.')]).model,
    signal: new AbortController().signal,
    ...options,
  });
const events = await turn({ prompt: 'Two.', attachments: [file], history: await turn({ prompt: 'One.' }) });

test('a turn that is run again keeps its attachments', () => {
  const firstAnswer = events.findIndex(({ type }) => type === 'reply');
  const lastPrompt = events.findLastIndex(({ type }) => type === 'prompt');
  expect(lastTurnAgain(events)).toMatchObject({ prompt: 'Two.', attachments: [file] });
  expect(rewrite(events, firstAnswer, 'No.')).toMatchObject({
    prompt: 'Two.',
    attachments: [file],
    edited: false,
  });
  expect(rewrite(events, lastPrompt, 'New.')).toMatchObject({
    prompt: 'New.',
    attachments: [file],
    edited: true,
  });
});

test('there is nothing to run after an edit of the last answer', () => {
  expect(
    rewrite(
      events,
      events.findLastIndex(({ type }) => type === 'reply'),
      'No.',
    ).prompt,
  ).toBeUndefined();
});

test('carried conclusions survive running the new chat’s first turn again', () => {
  const parts = [{ type: 'text', layer: 'conversation', label: 'Conclusions', text: 'Use Go.' }];
  const whole = [
    ...events,
    { type: 'prompt', text: 'Three.' },
    { type: 'compaction', remedy: 'carry', keep: 1, parts, dropsCatalog: false },
  ];
  const [earlier, later] = splitAtCarry(whole);
  expect(earlier).toEqual(events);
  expect(contextOf(later)).toEqual(contextOf(whole));
  expect(JSON.stringify(contextOf(lastTurnAgain(later).from))).toContain('Use Go.');
});

test('a chat that was carried over gives no id twice', async () => {
  const first = await turn({ prompt: 'One.', attachments: [file] });
  const history = first.map((event) =>
    'id' in event ? { ...event, id: `local_${first.length + 1}` } : event,
  );
  const log = await turn({ prompt: 'Two.', attachments: [file], history });
  expect(new Set(log.flatMap((event) => ('id' in event ? event.id : []))).size).toBe(2);
});
