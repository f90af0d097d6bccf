import { expect, test } from 'vitest';
import m from '#messages/course';
import type { RunEvent } from '../agent/events';
import { runTurn } from '../agent/loop';
import { DEFAULT_SETTINGS as settings } from '../context/settings';
import { matcher } from '../models/matcher';
import type { Model } from '../models/model';
import { textFile } from '../skills/file-text';
import { readSkill } from '../skills/manifest';
import type { Skill } from '../skills/skill';
import { fromTemplate, TEMPLATES } from '../skills/templates';
import type { Goal } from '../workspace/lesson';
import { BLANK_GOALS } from './editing';
import { SAMPLES as skills } from './fixtures/samples';
import { givenIn, isMet, type Snapshot } from './goals';
import { leftToDo } from './own-skill';
import { parseProgress } from './progress';

const before: Snapshot = {
  skills,
  ownSkills: [],
  settings,
  events: [],
  previews: [],
  downloaded: false,
  catalog: { tokens: 4725, cut: 0 },
  ranScript: false,
  compared: [],
  trialsWon: [],
};
const skill = 'weekly-report';
const original = skills.find(({ path }) => path === skill)!;

const met = (goal: Goal, now: Partial<Snapshot>, answer: number | null = null): boolean =>
  isMet(goal, { before, now: { ...before, ...now }, answer, given: givenIn(before) });
const changed = (changes: Partial<Skill>): Partial<Snapshot> => ({ skills: [{ ...original, ...changes }] });
const send = (prompt: string, history: RunEvent[] = [], model: Model = matcher): Promise<RunEvent[]> =>
  runTurn({ skills, settings, model, prompt, history, signal: new AbortController().signal });

test('no kind of goal is met by doing nothing', () => {
  expect(Object.values(BLANK_GOALS).filter((make) => met(make(skill), {}))).toEqual([]);
});

test('a pick counts only in the last turn, and only once that has ended', async () => {
  const events = await send(m.prompts.report());
  expect(met({ kind: 'picked', skill }, { events })).toBe(true);
  expect(met({ kind: 'picked', skill }, { events: events.slice(0, -1) })).toBe(false);
  const later = { events: await send(m.prompts.trivia(), events) };
  expect(met({ kind: 'picked', skill }, later)).toBe(false);
  expect(met({ kind: 'picked', skill: null }, later)).toBe(true);
  expect(met({ kind: 'sent', prompts: 2 }, later)).toBe(true);
});

test('a turn from before the step does not do its task', async () => {
  const events = await send(m.prompts.report());
  const opened = { before: { ...before, events }, answer: null, given: [] };
  const again = await send(m.prompts.sales(), events);
  const goals: Goal[] = [
    { kind: 'sent', prompts: 1 },
    { kind: 'picked', skill },
  ];
  const metBy = (now: RunEvent[]): boolean[] =>
    goals.map((goal) => isMet(goal, { ...opened, now: { ...before, events: now } }));
  expect(metBy([...events])).toEqual([false, false]);
  expect(metBy(again)).toEqual([true, false]);
  expect(metBy(await send(m.prompts.report()))).toEqual([true, true]);
});

test('a recording that the teacher opened is not the learner’s comparison', () => {
  const left = { ...before, compared: ['opened'] };
  const metBy = (compared: string[]): boolean =>
    isMet(
      { kind: 'compared' },
      { before: left, now: { ...left, compared }, answer: null, given: givenIn(left) },
    );
  expect([metBy(['opened']), metBy(['opened', 'own'])]).toEqual([false, true]);
});

test('a failed turn is neither a prompt sent nor a pick of nothing', async () => {
  const events = await send(m.prompts.trivia(), [], {
    ...matcher,
    reply: async () => ({ parts: [], usage: null, failure: { kind: 'stopped' } }),
  });
  expect(met({ kind: 'sent', prompts: 1 }, { events })).toBe(false);
  expect(met({ kind: 'picked', skill: null }, { events })).toBe(false);
});

test('a fork is told from a plain load', async () => {
  expect(met({ kind: 'happened', feat: 'fork' }, { events: await send(m.prompts.review()) })).toBe(true);
  expect(met({ kind: 'happened', feat: 'fork' }, { events: await send(m.prompts.report()) })).toBe(false);
});

test('an edit counts for its own layer alone, and breaking the frontmatter for none', () => {
  const layers = (changes: Partial<Skill>): number[] =>
    ([1, 2, 3] as const).filter((layer) => met({ kind: 'edited', skill, layer }, changed(changes)));
  expect(layers({ description: 'New.' })).toEqual([1]);
  expect(layers({ body: 'New.' })).toEqual([2]);
  expect(layers({ files: [textFile('references/quarterly.md', 'New.')] })).toEqual([3]);
  expect(layers({ description: null, body: 'name: x' })).toEqual([]);
});

test('a move needs a new file, and a shorter body that names it', () => {
  const files = [...original.files, textFile('references/tone.md', 'Warm.')];
  expect(met({ kind: 'moved', skill }, changed({ files, body: 'Read references/tone.md.' }))).toBe(true);
  expect(met({ kind: 'moved', skill }, changed({ files, body: 'Shorter.' }))).toBe(false);
  expect(met({ kind: 'moved', skill }, changed({ body: 'Read references/quarterly.md.' }))).toBe(false);
});

test('a phrase is found in any case, and an empty one never', () => {
  const now = changed({ description: 'NOT FOR minutes.' });
  expect(met({ kind: 'says', skill, anyOf: ['不用于', 'Not for'] }, now)).toBe(true);
  expect(met({ kind: 'says', skill, anyOf: [' '] }, now)).toBe(false);
});

test('what the teacher left in place is not the learner’s work', () => {
  expect(met({ kind: 'says', skill, anyOf: ['weekly'] }, {})).toBe(false);
  expect(met({ kind: 'says', skill, anyOf: ['weekly'] }, changed({ description: 'Weekly.' }))).toBe(true);
  expect(met({ kind: 'own-skill' }, { ownSkills: [original] })).toBe(false);
  expect(met({ kind: 'own-skill' }, { ownSkills: [{ ...original, id: 'new' }] })).toBe(true);
  expect(met({ kind: 'loading', loading: settings.loading }, {})).toBe(false);
  expect(met({ kind: 'loading', loading: settings.loading }, { settings: { ...settings } })).toBe(true);
});

test('a measurement may be rounded, but not guessed', () => {
  expect([4725, 4700, 4000, 6500].map((answer) => met({ kind: 'measured' }, {}, answer))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each(TEMPLATES)('the template "$title" is not yet the learner’s own', (template) => {
  const made = readSkill(fromTemplate(template, 'mine'));
  expect(leftToDo(made, [])).toMatch(/description/);
  expect(leftToDo({ ...made, description: 'Names cats.' }, [])).toMatch(/body/);
  expect(leftToDo({ ...made, description: 'Names cats.', body: 'Use one syllable.' }, [])).toBeNull();
});

test('damaged progress reads as none', () => {
  expect([null, '', 'null', '{"step":-1,"done":[]}', '{"step":1}'].map(parseProgress)).toEqual(
    Array(5).fill(null),
  );
  expect(parseProgress('{"step":1,"done":[0,"x"]}')).toEqual({ step: 1, done: [0] });
});
