import { describe, expect, test } from 'vitest';
import { picksOf } from '../../agent/log';
import { runTurn } from '../../agent/loop';
import { buildCatalog, type Catalog } from '../../context/catalog';
import type { ProfileId } from '../../context/profiles';
import { DEFAULT_SETTINGS as settings } from '../../context/settings';
import { matcher } from '../../models/matcher';
import { readSkill } from '../../skills/manifest';
import type { Skill } from '../../skills/skill';
import { loadCounter } from '../../tokens/load-counter';
import { lessonSchema } from '../../workspace/lesson';
import { scratchWorkspace, type BuiltIn } from '../built-in';
import { EDITIONS } from '../fixtures/editions';
import { paneFor, promptOf } from '../progress';
import { FIFTY_CARDS } from './fifty-cards';

const { count } = await loadCounter();
const { signal } = new AbortController();

test('a tick means the same task in every language', () => {
  const wordless = ['kind', 'skill', 'layer', 'prompts', 'feat', 'loading', 'profile', 'answer'];
  const [english, ...others] = EDITIONS.map(({ course }) =>
    course.map(({ lesson }) => [
      lesson.id,
      lesson.steps.map(({ task }) => JSON.stringify(task?.goal, wordless)),
    ]),
  );
  for (const other of others) expect(other).toEqual(english);
  expect(new Set(EDITIONS.map(({ course }) => course[0]!.lesson.title)).size).toBe(EDITIONS.length);
});

describe.each(EDITIONS)('in $language', ({ course, samples, texts }) => {
  const builtIn = (id: string): BuiltIn => course.find(({ lesson }) => lesson.id === id)!;
  const skillsOf = (id: string): Skill[] => scratchWorkspace(builtIn(id), samples).skills.map(readSkill);

  test.each(course)('$lesson.id can be shared, and names only what its workspace holds', ({ lesson }) => {
    expect(lessonSchema.parse(lesson)).toEqual(lesson);
    const held = new Map(
      skillsOf(lesson.id).flatMap((skill) =>
        skill.files.map(({ path, bytes }) => [`${skill.path}/${path}`, new TextDecoder().decode(bytes)]),
      ),
    );
    for (const { actions = [], task } of lesson.steps)
      for (const part of [...actions, ...(task ? [task.goal] : [])])
        if ('skill' in part && part.skill)
          expect(held.get(`${part.skill}/${'file' in part ? part.file : 'SKILL.md'}`)).toContain(
            'from' in part ? part.from : '',
          );
  });

  test.each([
    ['text-box', 0, {}, []],
    ['text-box', 1, {}, []],
    ['description', 0, {}, []],
    ['triggers', 0, {}, ['polish-prose']],
    ['long-chats', 1, {}, ['go-style']],
    ['real-agents', 1, { profile: 'codex' }, []],
    ['real-agents', 2, { profile: 'codex', descriptions: true }, ['scribe']],
    ['real-agents', 3, { profile: 'claude-code' }, ['weekly-report']],
  ] as const)('the matcher picks as %s says in step %i', async (id, step, changed, picks) => {
    const prompt = promptOf(builtIn(id).lesson.steps[step]!)!;
    const agent = { skills: skillsOf(id), settings: { ...settings, ...changed } };
    const events = await runTurn({ ...agent, model: matcher, prompt, signal });
    expect(picksOf(events).map(({ name }) => name)).toEqual(picks);
  });

  test('the marks that lesson 6 quotes are in the weekly report’s body', () => {
    const marks = builtIn('body').lesson.steps[0]!.text.match(/(?<=`)[^`]+[:：](?=`)/g)!;
    expect(marks.filter((mark) => texts['weekly-report/SKILL.md']!.includes(mark))).toHaveLength(2);
  });

  test('the rule of lesson 2 has a card that costs more than its body', () => {
    const { description, body } = skillsOf('on-demand')[0]!;
    expect(count(description!)).toBeGreaterThan(count(body));
  });

  test('the CSV has 180 orders, and outweighs the catalog, its body and its script together', () => {
    const [csv, ...rest] = ['assets/sales.csv', 'SKILL.md', 'scripts/summarize.py'].map(
      (path) => texts[`sales-analysis/${path}`]!,
    );
    const catalog = buildCatalog({ skills: skillsOf('files'), settings, window: 200_000 });
    expect(csv!.trim().split('\n').slice(1)).toHaveLength(180);
    expect(count(csv!)).toBeGreaterThan(count(catalog.text + rest.join('')) + 500);
  });

  test('a small screen shows the editor for the step that runs a script from it', () => {
    expect(paneFor(builtIn('files').lesson.steps.find(({ task }) => task?.goal.kind === 'happened')!)).toBe(
      'editor',
    );
  });

  test('it shows the run, once a step that opens a file has been run', () => {
    const [step] = builtIn('triggers').lesson.steps;
    expect([false, true].map((done) => paneFor(step!, done))).toEqual(['editor', 'run']);
  });

  test('what the lesson says of the fifty cards is true', () => {
    const lengths = Object.values(FIFTY_CARDS).map(({ length }) => length);
    expect(lengths.filter((length) => Math.abs(length - 100) <= 5)).toHaveLength(50);

    const skills = skillsOf('fifty');
    const catalog = (profile: ProfileId, window: number, descriptions = false): Catalog =>
      buildCatalog({ skills, settings: { ...settings, profile, descriptions }, window });
    const fates = ({ cards }: Catalog): string[] => [...new Set(cards.map(({ fate }) => fate))];
    const tokens = count(catalog('standard', 200_000).text);
    expect(builtIn('fifty').lesson.steps[0]!.task!.debrief).toContain(
      (Math.round(tokens / 100) * 100).toLocaleString('en'),
    );
    expect(fates(catalog('codex', 200_000))).toEqual(['name-only']);
    expect(fates(catalog('codex', 200_000, true))).toEqual(['cut']);
    expect(fates(catalog('claude-code', 200_000))).toEqual(['whole']);
    expect(fates(catalog('claude-code', 100_000))).toEqual(['whole', 'name-only']);
  });
});
