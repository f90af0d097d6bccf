import { expect, test } from 'vitest';
import m from '#messages/course';
import { rewrite } from '../agent/branch';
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
});

test('a branch from another tab is new from where it parts, and a repeat in a new chat from its prompt', async () => {
  const first = await send(m.prompts.report());
  const types = (now: RunEvent[]): string[] =>
    fresh(first, structuredClone(now), 'another').map(({ type }) => type);
  const branch = types(await send(m.prompts.trivia(), first));
  expect(branch).toContain('prompt');
  expect(branch).not.toContain('load');
  const answer = first.findLastIndex(({ type }) => type === 'reply');
  expect(types(rewrite(first, answer, 'Edited.').from)).toEqual(['reply', 'end']);
  expect(types(first)).toEqual(expect.arrayContaining(['prompt', 'load']));
  expect(types(await send(m.prompts.trivia(), await send(m.prompts.sales())))).toContain('load');
});

test('an unload that another tab’s branch carries over is not new, but one after its prompt is', async () => {
  const unload: RunEvent = {
    type: 'unload',
    skill: 'weekly-report',
    name: 'weekly-report',
    by: 'user',
    text: '',
  };
  const old = [...(await send(m.prompts.trivia(), await send(m.prompts.report()))), unload];
  const last = (kind: RunEvent['type']): number => old.findLastIndex(({ type }) => type === kind);
  const unloads = (now: RunEvent[]): RunEvent[] =>
    fresh(old, structuredClone(now), 'another').filter(({ type }) => type === 'unload');
  const branch = await send('Other.', rewrite(old, last('prompt'), 'Other.').from);
  expect(branch).toContain(unload);
  expect(unloads(branch)).toEqual([]);
  expect(unloads(rewrite(old, last('reply'), 'Edited.').from)).toEqual([]);
  expect(unloads([...(await send(m.prompts.report())), unload])).toEqual([unload]);
});

test('a turn that replaces a failed one is new from its prompt on', async () => {
  const first = await send(m.prompts.report());
  const stopped = await send(m.prompts.sales(), first, AbortSignal.abort());
  const again = structuredClone(await send(m.prompts.sales(), first));
  expect(stopped.map(({ type }) => type)).toContain('error');
  expect(fresh(stopped, again)).toEqual(again.slice(first.length));
});
