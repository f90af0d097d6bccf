import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lessonSchema, type Lesson, type Step } from '../workspace/lesson';
import { upgraded } from './numbered-ticks';
import { parseProgress, type Progress } from './progress';
import { settled, tasksDone, tickedSteps } from './ticks';

const quiz = (text: string, answer = 0): Step => ({
  title: '',
  text: '',
  task: { text, goal: { answer, kind: 'chose', options: ['Yes', 'No'] } },
});
const NOTE: Step = { title: '', text: '' };
const lesson = (...steps: Step[]): Lesson => ({ id: 'l', title: '', steps });
const stored = (progress: Progress): Progress => parseProgress(JSON.stringify(progress))!;
const earned = (where: Lesson, done: number[], original?: Lesson, old: Progress | null = null): Progress =>
  stored(settled(where, { step: 0, done }, old, original));

test('a tick stays only while its question and its goal do', () => {
  const old = lesson(quiz('Did it load?'));
  const progress = earned(old, [0]);
  expect(tickedSteps(lessonSchema.parse(old), progress)).toEqual([0]);
  expect(tickedSteps(lesson({ ...quiz('Did it load?'), text: 'New notes' }), progress)).toEqual([0]);
  expect(tickedSteps(lesson(quiz('Was it read?'), quiz('Did it load?')), progress)).toEqual([]);
  expect(tickedSteps(lesson(quiz('Did it load?', 1)), progress)).toEqual([]);
  expect(tickedSteps(lesson(), progress)).toEqual([]);
  expect(tickedSteps(lesson({ ...quiz(''), text: 'Asked here' }), earned(lesson(quiz('')), [0]))).toEqual([]);
});

const [ENGLISH, CHINESE] = [
  lesson(quiz('en 0'), quiz('en 1'), NOTE, quiz('en 3')),
  lesson(quiz('zh 0'), quiz('zh 1'), NOTE, quiz('zh 3')),
];

test('a shipped task’s tick holds in each language, whichever page it was earned on', () => {
  const progress = earned(ENGLISH, [1], CHINESE, earned(ENGLISH, [0], ENGLISH));
  for (const open of [ENGLISH, CHINESE]) expect(tickedSteps(open, progress, CHINESE)).toEqual([0, 1]);
});

test('an earlier release’s ticks hold, and then stay with their tasks', () => {
  const released = parseProgress('{"step":1,"done":[1]}')!;
  expect(tasksDone(ENGLISH, released, ENGLISH)).toEqual({ done: 1, of: 3 });
  const progress = stored(settled(ENGLISH, released, released, ENGLISH));
  expect(tickedSteps(CHINESE, progress, CHINESE)).toEqual([1]);
  expect(tickedSteps(lesson(NOTE, quiz('Mine?')), progress, ENGLISH)).toEqual([]);
});

test('an earlier release’s ticks hold when their workspace first opens on a page in another language', () => {
  const released = parseProgress('{"step":1,"done":[1,3]}')!;
  const edited = lesson(...ENGLISH.steps.with(3, quiz('Mine?', 1)));
  const read = upgraded(released, CHINESE, { lesson: edited, foreign: true });
  const progress = stored(settled(edited, read, read, CHINESE));
  expect(tickedSteps(edited, progress, CHINESE)).toEqual([1, 3]);
  expect(tickedSteps(CHINESE, progress, CHINESE)).toEqual([1]);
});

test('an earlier release’s tick of an edited task ticks no other in its place', () => {
  const goal = '{"kind":"chose","answer":0}';
  const goals = [goal, `${goal}["Mine?",["Yes","No"]]`, 'null', '{"kind":"measured"}'];
  const released = parseProgress(JSON.stringify({ step: 0, done: [0, 1, 3], goals }))!;
  expect(tickedSteps(CHINESE, upgraded(released, CHINESE), CHINESE)).toEqual([0]);
});

test('an edited lesson is counted by its own tasks, and in another language by the original’s', () => {
  const progress = earned(lesson(quiz('Mine?'), NOTE, quiz('en 0')), [0], ENGLISH);
  expect(progress.count).toEqual({ done: 1, of: 2 });
  expect(tasksDone(CHINESE, progress, CHINESE)).toEqual({ done: 0, of: 3 });
  expect(earned(ENGLISH, [0], ENGLISH).count).toBeUndefined();
});

test('through any edits, tabs and languages, a tick shows only on a task that was done', () => {
  const move = fc.record({
    kind: fc.constantFrom('do', 'do', 'visit', 'insert', 'delete', 'move', 'change', 'undo', 'forget'),
    page: fc.nat(1),
    workspace: fc.nat(1),
    tab: fc.nat(1),
    at: fc.nat(4),
  });
  const shipped = [ENGLISH, CHINESE];
  const meaning = (step?: Step): string | undefined => step?.task?.text.replace(/^(en|zh) /, '');

  fc.assert(
    fc.property(fc.array(move, { maxLength: 40, size: 'max' }), (moves) => {
      const histories = shipped.map((first) => [first]);
      const tabs: (Progress | null)[] = [null, null];
      const met = new Set<string | undefined>();
      let storage: Progress | null = null;

      for (const [count, { kind, page, workspace, tab, at }] of moves.entries()) {
        const history = histories[workspace]!;
        const open = history.at(-1)!;
        const step = open.steps[at];
        const edit = (steps: Step[]): void => void history.push(lesson(...steps));
        if (kind === 'insert') edit(open.steps.toSpliced(at, 0, quiz(`own ${count}`)));
        if (kind === 'change') edit(open.steps.toSpliced(at, 1, quiz(`own ${count}`)));
        if (kind === 'delete') edit(open.steps.toSpliced(at, 1));
        if (kind === 'move' && step && at > 0) edit(open.steps.toSpliced(at, 1).toSpliced(at - 1, 0, step));
        if (kind === 'undo' && history.length > 1) history.pop();
        if (kind === 'forget') storage = tabs[tab] = null;
        if (kind === 'do' || kind === 'visit') {
          const ticks = kind === 'do' && step?.task ? [at] : [];
          const held: Progress = tabs[tab] ?? { step: 0, done: [] };
          const next = { ...held, done: [...held.done, ...ticks] };
          storage = tabs[tab] = stored(settled(open, next, storage, shipped[page]));
          if (ticks.length > 0) met.add(meaning(step));
          expect(tickedSteps(open, storage, shipped[page])).toEqual(expect.arrayContaining(ticks));
        }

        for (const shown of histories.map((versions) => versions.at(-1)!))
          for (const progress of [storage, ...tabs])
            for (const original of shipped)
              for (const index of tickedSteps(shown, progress, original))
                expect(met).toContain(meaning(shown.steps[index]));
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
