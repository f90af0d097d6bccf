import { expect, test } from 'vitest';
import m from '#messages/course';
import type { RunEvent } from '../agent/events';
import { runTurn } from '../agent/loop';
import { unloadEntry } from '../agent/tools/load';
import { DEFAULT_SETTINGS as settings } from '../context/settings';
import { matcher } from '../models/matcher';
import type { Model } from '../models/model';
import { textFile } from '../skills/file-text';
import { readSkill } from '../skills/manifest';
import type { Skill } from '../skills/skill';
import { fromTemplate, TEMPLATES } from '../skills/templates';
import type { Goal } from '../workspace/lesson';
import { BLANK_GOALS, BLANK_STEP } from './editing';
import { SAMPLES as skills } from './fixtures/samples';
import { alreadyLoaded, givenIn, isMet, type Snapshot } from './goals';
import { leftToDo } from './own-skill';
import { isRepeat, parseProgress } from './progress';

const before: Snapshot = {
  skills,
  ownSkills: [],
  settings,
  chosen: {},
  events: [],
  logged: [],
  previews: [],
  downloads: 0,
  catalog: { tokens: 4725, cut: 0 },
  scriptsRun: 0,
  compared: [],
  trialsWon: [],
};
const skill = 'weekly-report';
const original = skills.find(({ path }) => path === skill)!;

const met = (goal: Goal, now: Partial<Snapshot>, answer: number | null = null): boolean =>
  isMet(goal, { before, now: { ...before, ...now }, answer, given: givenIn(before), again: false });
const ran = (events: RunEvent[]): Partial<Snapshot> => ({ events, logged: events });
const changed = (changes: Partial<Skill>): Partial<Snapshot> => ({ skills: [{ ...original, ...changes }] });
function choosing(changes: Partial<Snapshot['settings']>): Partial<Snapshot> {
  const made = { ...settings, ...changes };
  return { settings: made, chosen: Object.fromEntries(Object.keys(changes).map((key) => [key, made])) };
}
const send = (prompt: string, history: RunEvent[] = [], model: Model = matcher): Promise<RunEvent[]> =>
  runTurn({ skills, settings, model, prompt, history, signal: new AbortController().signal });

test('no kind of goal is met by doing nothing', () => {
  expect(Object.values(BLANK_GOALS).filter((make) => met(make(skill), {}))).toEqual([]);
});

test('a pick counts only in the last turn, and only once that has ended', async () => {
  const events = await send(m.prompts.report());
  expect(met({ kind: 'picked', skill }, ran(events))).toBe(true);
  expect(met({ kind: 'picked', skill }, ran(events.slice(0, -1)))).toBe(false);
  const later = ran(await send(m.prompts.trivia(), events));
  expect(met({ kind: 'picked', skill }, later)).toBe(false);
  expect(met({ kind: 'picked', skill: null }, later)).toBe(false);
  expect(met({ kind: 'sent', prompts: 2 }, later)).toBe(true);
});

test('a prompt for a skill that is already loaded is not one that picks no skill', async () => {
  const none: Goal = { kind: 'picked', skill: null };
  const first = await send(m.prompts.report());
  const repeat = await send(m.prompts.report(), first);
  const unload = unloadEntry(skill, skill, 'user');
  expect(met(none, ran(repeat))).toBe(false);
  expect(met(none, { events: [], logged: repeat })).toBe(false);
  expect(met(none, ran([...repeat, unload]))).toBe(false);
  expect(met(none, ran(await send(m.prompts.trivia())))).toBe(true);
  expect(met(none, ran(await send(m.prompts.trivia(), [...first, unload])))).toBe(true);
  expect([skill, null, 'go-style'].map((id) => alreadyLoaded(repeat, id))).toEqual([skill, skill, undefined]);
});

test('a turn from before the step does not do its task', async () => {
  const events = await send(m.prompts.report());
  const opened = { before: { ...before, ...ran(events) }, answer: null, given: [], again: false };
  const again = await send(m.prompts.sales(), events);
  const goals: Goal[] = [
    { kind: 'sent', prompts: 1 },
    { kind: 'picked', skill },
  ];
  const metBy = (chat: RunEvent[], logged = chat): boolean[] =>
    goals.map((goal) => isMet(goal, { ...opened, now: { ...before, events: chat, logged } }));
  expect(metBy([...events])).toEqual([false, false]);
  expect(metBy(again)).toEqual([true, false]);
  expect(metBy(again.slice(0, -1))).toEqual([false, false]);
  const newChat = await send(m.prompts.report());
  expect(metBy(newChat, [...events, ...newChat])).toEqual([true, true]);
});

test('a chat that is opened, or that another tab has written, does no task', async () => {
  const events = await send(m.prompts.review(), await send(m.prompts.report()));
  const goals: Goal[] = [
    { kind: 'sent', prompts: 1 },
    { kind: 'picked', skill: 'code-review' },
    { kind: 'in-bar', layer: 2 },
    { kind: 'happened', feat: 'fork' },
  ];
  expect(goals.filter((goal) => met(goal, { events }))).toEqual([]);
  expect(goals.filter((goal) => met(goal, ran(events)))).toEqual(goals);
});

test('a task that names a skill is not done by putting another in the bar', async () => {
  const deeds = [{ previews: [{ skill: 'weekly-report', file: null }] }, ran(await send(m.prompts.report()))];
  for (const deed of deeds) {
    const attempt = { before, now: { ...before, ...deed }, answer: null, given: [], again: false };
    const met = ['weekly-report', 'go-style'].map((skill) =>
      isMet({ kind: 'in-bar', layer: 2, skill }, attempt),
    );
    expect(met).toEqual([true, false]);
  }
});

test('a deed from before the step must be done again', async () => {
  const repeated = async (prompt: string, count: number) => {
    const events = await send(prompt);
    return { events, logged: Array(count).fill(events).flat() };
  };
  const deeds: [Goal, (count: number) => Promise<Partial<Snapshot>> | Partial<Snapshot>][] = [
    [{ kind: 'happened', feat: 'script' }, (scriptsRun) => ({ scriptsRun })],
    [{ kind: 'downloaded' }, (downloads) => ({ downloads })],
    [{ kind: 'in-bar', layer: 2 }, () => ({ previews: [{ skill: 'go-style', file: null }] })],
    [{ kind: 'in-bar', layer: 2 }, (count) => repeated(m.prompts.report(), count)],
    [{ kind: 'happened', feat: 'fork' }, (count) => repeated(m.prompts.review(), count)],
  ];
  for (const [goal, deed] of deeds) {
    const [once, twice] = [
      { ...before, ...(await deed(1)) },
      { ...before, ...(await deed(2)) },
    ];
    const metBy = (now: Snapshot): boolean =>
      isMet(goal, { before: once, now, answer: null, given: [], again: false });
    expect([goal, metBy(once), metBy(twice)]).toEqual([goal, false, true]);
  }
});

test.each<[Goal, (id: string) => Partial<Snapshot>]>([
  [{ kind: 'trial-won', skill }, (id) => ({ trialsWon: [{ id, skill }] })],
  [{ kind: 'compared' }, (id) => ({ compared: [id] })],
  [{ kind: 'own-skill' }, (id) => ({ ownSkills: [{ ...original, id }] })],
  [{ kind: 'says', skill, anyOf: ['not for'] }, (id) => changed({ description: `Not for ${id}.` })],
])('what is made ahead of its step counts, but only once: $kind', (goal, make) => {
  const [first, second] = [
    { ...before, ...make('first') },
    { ...before, ...make('second') },
  ];
  const opened = { before: first, answer: null, given: [] };
  expect(isMet(goal, { ...opened, now: first, again: false })).toBe(true);
  expect(isMet(goal, { ...opened, now: first, again: true })).toBe(false);
  expect(isMet(goal, { ...opened, now: second, again: true })).toBe(true);
});

test('a trial that was won before the lesson began ticks nothing', () => {
  const now = { ...before, trialsWon: [{ id: 'rehearsal', skill }] };
  const attempt = { before: now, now, answer: null, given: givenIn(now), again: false };
  expect(isMet({ kind: 'trial-won', skill }, attempt)).toBe(false);
});

test('a step repeats an earlier one only with the same goal', () => {
  const steps = [skill, 'go-style', skill].map((id) => ({
    ...BLANK_STEP,
    task: { text: '', goal: BLANK_GOALS['trial-won'](id) },
  }));
  expect([0, 1, 2].map((step) => isRepeat({ id: '', title: '', steps }, step))).toEqual([false, false, true]);
});

test('a recording that the teacher opened is not the learner’s comparison', () => {
  const left = { ...before, compared: ['opened'] };
  const metBy = (compared: string[]): boolean =>
    isMet(
      { kind: 'compared' },
      { before: left, now: { ...left, compared }, answer: null, given: givenIn(left), again: false },
    );
  expect([metBy(['opened']), metBy(['opened', 'own'])]).toEqual([false, true]);
});

test('a failed turn is neither a prompt sent nor a pick of nothing', async () => {
  const events = await send(m.prompts.trivia(), [], {
    ...matcher,
    reply: async () => ({ parts: [], usage: null, failure: { kind: 'stopped' } }),
  });
  expect(met({ kind: 'sent', prompts: 1 }, ran(events))).toBe(false);
  expect(met({ kind: 'picked', skill: null }, ran(events))).toBe(false);
});

test('a fork is told from a plain load', async () => {
  expect(met({ kind: 'happened', feat: 'fork' }, ran(await send(m.prompts.review())))).toBe(true);
  expect(met({ kind: 'happened', feat: 'fork' }, ran(await send(m.prompts.report())))).toBe(false);
});

test('an edit counts for its own layer alone, and breaking the frontmatter for none', () => {
  const layers = (changes: Partial<Skill>): number[] =>
    ([1, 2, 3] as const).filter((layer) => met({ kind: 'edited', skill, layer }, changed(changes)));
  expect(layers({ description: 'New.' })).toEqual([1]);
  expect(layers({ body: 'New.' })).toEqual([2]);
  expect(layers({ files: [textFile('references/quarterly.md', 'New.')] })).toEqual([3]);
  expect(layers({ files: structuredClone(original.files) })).toEqual([]);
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
  expect(met({ kind: 'loading', loading: settings.loading }, choosing({ loading: settings.loading }))).toBe(
    true,
  );
});

test('a setting that was left as the task wants it is not chosen by another, or by another tab’s copy', () => {
  const cut = { ...before, catalog: { tokens: 4725, cut: 3 } };
  const goals: Goal[] = [
    { kind: 'loading', loading: settings.loading },
    { kind: 'profile', profile: settings.profile },
    { kind: 'catalog-cut' },
  ];
  const kinds = (now: Partial<Snapshot>): string[] =>
    goals
      .filter((goal) =>
        isMet(goal, { before: cut, now: { ...cut, ...now }, answer: null, given: [], again: false }),
      )
      .map(({ kind }) => kind);
  expect(kinds({ settings: structuredClone(settings) })).toEqual([]);
  expect(kinds(choosing({ unloading: true }))).toEqual([]);
  expect(kinds(choosing({ window: 8000 }))).toEqual(['catalog-cut']);
  expect(kinds(choosing({ profile: settings.profile }))).toEqual(['profile', 'catalog-cut']);
});

test('a setting that a step in another tab has made does no task', () => {
  const catalog = { tokens: 900, cut: 50 };
  const now = { settings: { ...settings, profile: 'codex', loading: 'up-front' }, catalog } as const;
  expect(met({ kind: 'profile', profile: 'codex' }, now)).toBe(false);
  expect(met({ kind: 'loading', loading: 'up-front' }, now)).toBe(false);
  expect(met({ kind: 'catalog-cut' }, now)).toBe(false);
  expect(met({ kind: 'catalog-cut' }, { catalog })).toBe(true);
  const afterMiss = { ...choosing({ profile: 'gemini-cli', loading: 'pinned', window: 190_000 }), ...now };
  expect(met({ kind: 'profile', profile: 'codex' }, afterMiss)).toBe(false);
  expect(met({ kind: 'loading', loading: 'up-front' }, afterMiss)).toBe(false);
  expect(met({ kind: 'catalog-cut' }, afterMiss)).toBe(false);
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
