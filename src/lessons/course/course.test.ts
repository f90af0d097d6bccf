import { expect, test } from 'vitest';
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
import { SAMPLES } from '../fixtures/samples';
import { paneFor } from '../progress';
import { COURSE } from '.';
import { description } from './description';
import { fifty } from './fifty';
import { FIFTY_CARDS } from './fifty-cards';
import { files } from './files';
import { triggers } from './triggers';

const skillsOf = (builtIn: BuiltIn): Skill[] => scratchWorkspace(builtIn, SAMPLES).skills.map(readSkill);

test.each(COURSE)('$lesson.id can be shared, and names only what its workspace holds', (builtIn) => {
  const { lesson } = builtIn;
  expect(lessonSchema.parse(lesson)).toEqual(lesson);
  const held = skillsOf(builtIn).flatMap((skill) => skill.files.map(({ path }) => `${skill.path}/${path}`));
  const named = lesson.steps
    .flatMap(({ actions = [], task }) => [...actions, ...(task ? [task.goal] : [])])
    .flatMap((part) =>
      'skill' in part && part.skill ? `${part.skill}/${'file' in part ? part.file : 'SKILL.md'}` : [],
    );
  expect(held).toEqual(expect.arrayContaining(named));
});

test.each([
  [description, []],
  [triggers, ['polish-prose']],
])('the matcher goes wrong as lesson %# says it does', async (builtIn, picks) => {
  const prompt = builtIn.lesson.steps[0]!.actions!.find((action) => action.kind === 'prompt')!.text;
  const { signal } = new AbortController();
  const events = await runTurn({ skills: skillsOf(builtIn), settings, model: matcher, prompt, signal });
  expect(picksOf(events).map(({ name }) => name)).toEqual(picks);
});

test('a small screen shows the editor for the step that runs a script from it', () => {
  expect(paneFor(files.lesson.steps.find(({ task }) => task?.text.includes('Run script'))!)).toBe('editor');
});

test('what the lesson says of the fifty cards is true', async () => {
  const lengths = Object.values(FIFTY_CARDS).map(({ length }) => length);
  expect(lengths.filter((length) => Math.abs(length - 100) <= 5)).toHaveLength(50);

  const skills = skillsOf(fifty);
  const catalog = (profile: ProfileId, window: number, descriptions = false): Catalog =>
    buildCatalog({ skills, settings: { ...settings, profile, descriptions }, window });
  const fates = ({ cards }: Catalog): string[] => [...new Set(cards.map(({ fate }) => fate))];
  const tokens = (await loadCounter()).count(catalog('standard', 200_000).text);
  expect(fifty.lesson.steps[0]!.task!.debrief).toContain(
    (Math.round(tokens / 100) * 100).toLocaleString('en'),
  );
  expect(fates(catalog('codex', 200_000))).toEqual(['name-only']);
  expect(fates(catalog('codex', 200_000, true))).toEqual(['cut']);
  expect(fates(catalog('claude-code', 200_000))).toEqual(['whole']);
  expect(fates(catalog('claude-code', 100_000))).toEqual(['whole', 'name-only']);
});
