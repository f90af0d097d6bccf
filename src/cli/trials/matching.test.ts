import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { seeded, shuffled } from '../../experiments/random';
import { tryPicks } from './command';
import { readInputs } from './inputs';
import { trialsOptions } from './options';
import type { Result } from './result';

const temp = mkdtempSync(join(tmpdir(), 'skillpeel-'));
afterAll(() => rmSync(temp, { recursive: true }));

interface Made {
  topic: string;
  name: string;
  folder: string;
  description: string;
  /** The name that its prompts expect, if not its own. */
  label?: string;
  body?: string;
  /** How its prompts begin. */
  words?: string[];
}

const NAMES = ['ash', 'birch', 'cedar', 'elm', 'fir', 'oak', 'pine'];
const OLD = ['invoice', 'sonnet', 'itinerary', 'recipe', 'budget'].map((topic, at): Made => ({
  topic,
  name: NAMES[at]!,
  folder: NAMES[at]!,
  description: `Makes a ${topic}.`,
}));

/** The prompts lie in each skill's folder, or in one file for all. `given` runs the old ones, by `--prompts`. */
async function compare(now: Made[], { central = false, places = [''], given = false } = {}): Promise<Result> {
  const top = mkdtempSync(join(temp, 'case-'));
  const write = (folder: string, file: string, text: string): void => {
    mkdirSync(join(top, folder), { recursive: true });
    writeFileSync(join(top, folder, file), text);
  };
  const rowsOf = ({ topic, name, label = name, words = ['My', 'Our'] }: Made) =>
    words.map((word) => ({ query: `${word} ${topic}`, expected_skill: label }));
  for (const [side, skills] of Object.entries({ old: OLD, now })) {
    if (central) write(`${side}/evals`, 'triggers.json', JSON.stringify(skills.flatMap(rowsOf)));
    for (const place of places)
      for (const skill of skills) {
        const { name, description, topic, body = `On a ${topic}.` } = skill;
        const folder = join(side, place, skill.folder);
        write(folder, 'SKILL.md', `---\nname: ${name}\ndescription: ${description}\n---\n${body}\n`);
        if (!central) write(`${folder}/evals`, 'triggers.json', JSON.stringify(rowsOf(skill)));
      }
  }
  write('', 'given.json', JSON.stringify(OLD.flatMap(rowsOf)));
  const prompts = given ? ['--prompts', join(top, 'given.json')] : [];
  const options = trialsOptions('trials', [join(top, 'now'), '--against', join(top, 'old'), ...prompts]);
  return tryPicks(await readInputs(options), options, { guards: true });
}

test.each(Array.from({ length: 30 }, (_, seed) => seed))(
  'new names and folders change no score, and hide no deleted or ruined skill: seed %i',
  async (seed) => {
    const random = seeded(seed);
    const [names, folders] = [shuffled(NAMES, random), shuffled(NAMES, random)];
    const kept = shuffled(OLD, random);
    const gone = kept.splice(0, seed % 3).map(({ name }) => name);
    const now = kept.map((skill, at) => ({
      ...skill,
      name: seed % 5 === 0 ? skill.name : names[at]!,
      folder: seed % 5 === 1 ? skill.folder : folders[at]!,
    }));
    const layout = { central: random() < 0.5, places: random() < 0.3 ? ['skills', '.claude/skills'] : [''] };

    expect(await compare(now, layout)).toMatchObject({
      accuracy: 1,
      against: { accuracy: 1, gained: 0, lost: 0 },
      gate: { outcome: 'passed' },
      unchecked: { gone: gone.sort(), reworded: [] },
    });
    const ruined = now.with(0, { ...now[0]!, description: 'Helps.' });
    expect(await compare(ruined, layout)).toMatchObject({
      against: { gained: 0, lost: 2 },
      gate: { outcome: 'failed' },
    });
  },
);

test('a skill that gives its name and folder to a newcomer keeps its prompts', async () => {
  const [first, ...rest] = OLD as [Made, ...Made[]];
  const newcomer = { ...first, topic: 'receipt', description: 'Makes a receipt or an invoice.' };
  const moved = { ...first, name: 'oak', folder: 'oak', description: 'Helps.' };
  expect(await compare([newcomer, moved, ...rest])).toMatchObject({
    against: { lost: 2 },
    gate: { outcome: 'failed' },
  });
});

test('labels that stay with a name are not met by the skill that gave it up', async () => {
  const [first, ...rest] = OLD as [Made, ...Made[]];
  const newcomer = { ...first, topic: 'receipt', description: 'Helps.' };
  const moved = { ...first, name: 'oak', folder: 'oak' };
  expect(await compare([newcomer, moved, ...rest], { given: true })).toMatchObject({
    accuracy: 0.8,
    against: { accuracy: 1, lost: 2 },
    gate: { outcome: 'failed' },
  });
});

test.each([false, true])(
  'a skill renamed and rewritten is known by its prompts: central %s',
  async (central) => {
    const [first, ...rest] = OLD as [Made, ...Made[]];
    const renamed = { ...first, name: 'oak', folder: 'oak', body: '# Oak', words: ['My', 'Our', 'Her'] };
    const judged = (description: string) => compare([{ ...renamed, description }, ...rest], { central });
    expect((await judged('Writes an invoice.')).against).toMatchObject({ gained: 0, lost: 0 });
    expect(await judged('Helps.')).toMatchObject({ against: { lost: 3 }, gate: { outcome: 'failed' } });
  },
);

test.each([
  ['a copy for another agent', '.claude/skills/birch', 'oak', undefined],
  ['the old folder, read first', 'birch', 'oak', undefined],
  ['the old folder, read last', 'birch', 'alder', undefined],
  ['labels with the old name', 'birch', 'oak', 'birch'],
])('a rename that leaves the same prompts behind is not judged: %s', async (_, folder, name, label) => {
  const [first, old, ...rest] = OLD as [Made, Made, ...Made[]];
  const ruined = { ...old, name, folder: name, label, description: 'Helps.', words: ['My', 'Our', 'Her'] };
  const now = [first, { ...old, folder }, ruined, ...rest];
  await expect(compare(now)).rejects.toThrow(new RegExp(`^${name} is new .* also those of birch`));
  await expect(compare(now, { given: true })).resolves.toHaveProperty('gate');
});

test('a new skill may share a few prompts with an older one', async () => {
  const added = { ...OLD[0]!, name: 'oak', folder: 'oak', description: 'Helps.', words: ['My', 'Her'] };
  expect(await compare([...OLD, added])).toMatchObject({ gate: { outcome: 'passed' } });
});

test('two skills that swap descriptions lose their prompts, and two that swap labels lose nothing', async () => {
  const [a, b, ...rest] = OLD as [Made, Made, ...Made[]];
  const reworded = [{ ...a, description: b.description }, { ...b, description: a.description }, ...rest];
  expect((await compare(reworded)).against).toMatchObject({ gained: 0, lost: 4 });
  const relabelled = [{ ...a, label: b.name }, { ...b, label: a.name }, ...rest];
  expect((await compare(relabelled, { central: true })).against).toMatchObject({ gained: 0, lost: 0 });
});
