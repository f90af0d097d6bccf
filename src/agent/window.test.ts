import { expect, test, vi } from 'vitest';
import { agentWith, call, playing, say, skillNamed } from '../../e2e/support/agent';
import { refresh } from './refresh';
import { segmentsOf, segmentText } from '../context/segments';
import { contextOf } from './context-of';
import { entriesOf } from './events';
import { failureOf } from './log';
import { runTurn } from './loop';

// A token here is a character, which keeps the sums easy to follow.
const count = async (text) => text.length;
const measure = async (context) => segmentsOf(context).map(segmentText).join('').length;
const long = (word) => `${word} `.repeat(4000);

async function fill(remedy, { profile = 'standard', window, body = 'Rules of notes.' }) {
  const loads =
    profile === 'standard' ? call('load_skill', { name: 'notes' }) : call('Skill', { skill: 'notes' });
  const played = playing([loads], [say(long('one'))], [say(long('two'))], [say('In short.')]);
  const skills = [skillNamed('notes', { body })];
  const turn = (prompt, history, settings) =>
    runTurn({
      ...agentWith(skills, { profile, ...settings }),
      model: played.model,
      prompt,
      history,
      signal: new AbortController().signal,
      host: { count, measure, chooseRemedy: async () => remedy },
    });
  const events = await turn('Third.', await turn('Second.', await turn('First.')), { window });
  return { ...played, events, compaction: events.find(({ type }) => type === 'compaction') };
}

test('stop sends nothing', async () => {
  const { events, requests } = await fill('stop', { window: 20_000 });
  expect([failureOf(events)?.kind, requests.length]).toEqual(['overflow', 3]);
});

test('drop gives up no more turns than it must, and says which body went', async () => {
  const { sent, compaction } = await fill('drop', { window: 20_000 });
  expect(sent()).toMatch(/Second.*two.*Third/);
  expect(sent()).not.toMatch(/First|Rules of notes/);
  expect(compaction).toMatchObject({ turns: 1, lost: [{ kind: 'body', name: 'notes' }] });
});

test('a summary is written from the earlier turns, and stands in for them', async () => {
  const { sent } = await fill('summarise', { window: 20_000 });
  expect(sent(3)).toMatch(/First.*Second.*Summarise/);
  expect(sent(4)).toMatch(/Does notes work.*In short.*Third/);
  expect(sent(4)).not.toMatch(/First|Rules of notes/);
});

test('Claude Code puts back the first 5,000 tokens of a body, and not its catalog', async () => {
  const { sent, compaction } = await fill('summarise', {
    profile: 'claude-code',
    window: 20_000,
    body: `${'r'.repeat(6000)}END`,
  });
  expect(compaction.parts.map(({ layer, text }) => [layer, text.length])[1]).toEqual(['body', 5000]);
  expect(sent()).not.toMatch(/Does notes work|END/);
});

test('a first turn that cannot fit is refused without a question', async () => {
  const { model, requests } = playing();
  const chooseRemedy = vi.fn();
  const events = await runTurn({
    ...agentWith([], { window: 10 }),
    model,
    prompt: 'Go.',
    signal: new AbortController().signal,
    host: { measure, chooseRemedy },
  });
  expect([failureOf(events)?.kind, requests.length, chooseRemedy.mock.calls.length]).toEqual([
    'overflow',
    0,
    0,
  ]);
});

test('what was put back follows an edit, and the catalog returns under another agent', async () => {
  const { events } = await fill('summarise', { profile: 'claude-code', window: 20_000 });
  const next = (skills, profile) => {
    const { setup, changed } = refresh(entriesOf(events), agentWith(skills, { profile, window: 20_000 }));
    return changed ? JSON.stringify(contextOf([...events, setup])) : 'unchanged';
  };
  expect(next([skillNamed('notes')], 'claude-code')).toBe('unchanged');
  expect(next([skillNamed('notes', { body: 'New rules.' })], 'claude-code')).toContain('New rules.');
  expect(next([], 'claude-code')).not.toContain('Rules of notes');
  expect(next([skillNamed('notes')], 'standard')).toContain('Does notes work');
});
