import { expect, test } from 'vitest';
import m from '#messages/course';
import type { RunEvent } from '../agent/events';
import { runTurn } from '../agent/loop';
import { DEFAULT_SETTINGS as settings } from '../context/settings';
import { matcher } from '../models/matcher';
import { earlierEvents } from './earlier-events';
import { SAMPLES as skills } from './fixtures/samples';

const send = (prompt: string, history: RunEvent[] = [], signal = new AbortController().signal) =>
  runTurn({ skills, settings, model: matcher, prompt, history, signal });

function fresh(then: RunEvent[], now: RunEvent[], id = 'chat'): RunEvent[] {
  const earlier = new Set(earlierEvents([{ id: 'chat', events: then }], [{ id, events: now }]));
  return now.filter((event) => !earlier.has(event));
}

test('when another tab adds a turn, only that turn is new', async () => {
  const first = await send(m.prompts.report());
  const saved = structuredClone(await send(m.prompts.trivia(), first));
  expect(fresh(first, saved)).toEqual(saved.slice(first.length));
  expect(fresh(first, saved, 'another')).toEqual(saved);
});

test('a turn that replaces a failed one is new from its prompt on', async () => {
  const first = await send(m.prompts.report());
  const stopped = await send(m.prompts.sales(), first, AbortSignal.abort());
  const again = structuredClone(await send(m.prompts.sales(), first));
  expect(stopped.map(({ type }) => type)).toContain('error');
  expect(fresh(stopped, again)).toEqual(again.slice(first.length));
});
