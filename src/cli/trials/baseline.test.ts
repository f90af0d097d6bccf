import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { readPath } from '../read-path';
import { readBaseline } from './baseline';
import { tryPicks } from './command';
import { readInputs } from './inputs';
import { junitReport } from './junit-report';
import { markdownReport } from './markdown-report';
import { trialsOptions } from './options';
import { jsonOf } from './summary';
import { terminalReport } from './terminal-report';

const temp = mkdtempSync(join(tmpdir(), 'skillpeel-'));
afterAll(() => rmSync(temp, { recursive: true }));

const at = (path: string) => join(temp, path);
const SETTINGS = [
  'user.name=Test',
  'user.email=test@example.com',
  'commit.gpgsign=false',
  'core.autocrlf=false',
];
const git = (folder: string, ...args: string[]) =>
  String(
    execFileSync('git', ['-C', at(folder), ...SETTINGS.flatMap((one) => ['-c', one]), ...args], {
      stdio: 'pipe',
    }),
  );

function write(path: string, content: string | Uint8Array) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), content);
}

const SKILLS = ['repo/kit/a', 'repo/kit/周报 "b"', 'repo/shared/c', 'repo/kit/vendor/d', 'outside'];
for (const folder of SKILLS) write(`${folder}/SKILL.md`, `Old ${folder}\r\n`);
write('repo/kit/a/empty.txt', '');
write(
  'repo/kit/a/big.bin',
  Uint8Array.from({ length: 300_000 }, (_, index) => index),
);
const LINKS = {
  c: '../shared/c',
  out: '../../outside',
  alias: 'a',
  'a/gone.md': 'nothing',
  'a/up': '..',
  loop: 'loop',
};
for (const [path, target] of Object.entries(LINKS)) symlinkSync(target, at(`repo/kit/${path}`));
symlinkSync('repo/kit', at('shortcut'));
for (const repository of ['repo/kit/vendor', 'repo'])
  for (const args of [['init'], ['add', '-A'], ['commit', '-m', 'First']]) git(repository, ...args);

const committed = await readPath(at('repo/kit'));
for (const folder of SKILLS.slice(0, -1)) write(`${folder}/SKILL.md`, 'New');
write('repo/kit/added/SKILL.md', 'New');

const hashes = ({ skills }: typeof committed) => skills.map(({ path, imported }) => [path, imported]);

test('a revision reads as its checkout did, through links and submodules, and the work tree is untouched', async () => {
  const status = git('repo', 'status', '--porcelain');
  const read = await readBaseline(at('repo/kit'), 'HEAD');
  expect(read.skills).toHaveLength(5);
  expect(hashes(read)).toEqual(hashes(committed));
  expect(read.skipped).toEqual(committed.skipped.filter(({ path }) => !path.endsWith('.git')));
  expect(git('repo', 'status', '--porcelain')).toBe(status);
});

test('PATH may be a link, one SKILL.md, or new since the revision', async () => {
  expect(hashes(await readBaseline(at('shortcut'), 'HEAD'))).toEqual(hashes(committed));
  expect((await readBaseline(at('repo/shared/c/SKILL.md'), 'HEAD')).skills).toMatchObject([{ path: 'c' }]);
  expect((await readBaseline(at('repo/kit/added'), 'HEAD')).skills).toEqual([]);
});

test.each([
  ['a hook of a linked work tree', { GIT_DIR: at('repo/.git') }],
  ['a relative work tree', { GIT_DIR: at('repo/.git'), GIT_WORK_TREE: relative('.', at('repo')) }],
])('PATH is found in the revision under the variables of %s', async (_, variables) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect((await readBaseline(at('repo/shared'), 'HEAD')).skills).toMatchObject([{ path: 'shared/c' }]);
});

test('a folder needs no repository', async () => {
  expect((await readBaseline(at('outside'), at('repo/shared'))).skills).toHaveLength(1);
});

test.each([
  ['repo/kit', 'no-such-branch', 'git knows no such revision'],
  ['repo/kit', '--all', 'git knows no such revision'],
  ['outside', 'HEAD', 'git cannot read PATH'],
])('refuses %s against %s', (path, against, message) =>
  expect(readBaseline(at(path), against)).rejects.toThrow(message),
);

test('refuses a name that is both a folder and a branch', async () => {
  git('repo', 'branch', 'src');
  await expect(readBaseline(at('repo/kit'), 'src')).rejects.toThrow('both a folder and a git revision');
});

test.each([
  ['its description kept', 'Plans an itinerary.', 'New', { verdict: 'tie', gained: 0, lost: 0 }],
  ['its description broken', 'Does things.', 'Steps', { verdict: 'worse', gained: 0, lost: 2 }],
])(
  'a skill renamed with its folder and labels, and %s, is the same skill',
  async (name, text, body, against) => {
    const skill = (path: string, description: string, steps: string) =>
      write(
        `${name}/${path}/SKILL.md`,
        `---\nname: ${basename(path)}\ndescription: ${description}\n---\n${steps}`,
      );
    skill('old/trips', 'Plans an itinerary.', 'Steps');
    skill('new/travel', text, body);
    for (const side of ['old', 'new']) skill(`${side}/bills`, 'Splits a bill.', 'Sums');
    write(
      `${name}/new/travel/evals/evals.json`,
      '{"should_trigger":["An itinerary for Rome","Plan an itinerary"]}',
    );

    const options = trialsOptions('trials', [at(`${name}/new`), '--against', at(`${name}/old`)]);
    const result = await tryPicks(await readInputs(options), options, { guards: true });
    expect(result).toMatchObject({ against: { ...against, accuracy: 1 }, notes: [] });
  },
);

test.each<[string, Record<string, string>, string[], string[]]>([
  ['swapped folders', { a: 'bills', b: 'trips', c: 'poems' }, [''], []],
  ['the folder of a deleted one', { c: 'trips', b: 'bills' }, [''], ['poems']],
  [
    'the folder of a deleted one, in each copy',
    { c: 'trips', b: 'bills' },
    ['skills', '.claude/skills'],
    ['poems'],
  ],
])('a skill that moves to %s loses nothing', async (title, now, places, gone) => {
  for (const [side, skills] of Object.entries({ old: { a: 'trips', b: 'bills', c: 'poems' }, now }))
    for (const place of places)
      for (const [folder, name] of Object.entries(skills)) {
        const path = join(title, side, place, folder);
        write(`${path}/SKILL.md`, `---\nname: ${name}\ndescription: For ${name}.\n---\n`);
        if (name !== 'poems')
          write(`${path}/evals/evals.json`, `{"should_trigger":["My ${name}","Our ${name}"]}`);
      }

  const options = trialsOptions('trials', [at(`${title}/now`), '--against', at(`${title}/old`)]);
  expect(await tryPicks(await readInputs(options), options, { guards: true })).toMatchObject({
    accuracy: 1,
    against: { accuracy: 1, gained: 0, lost: 0 },
    gate: { outcome: 'passed' },
    unchecked: { gone, reworded: [] },
  });
});

test.each([
  ['Plans an itinerary.', { accuracy: 1, against: { lost: 0 }, gate: { outcome: 'passed' } }],
  ['Knows Rome.', { against: { lost: 2 }, gate: { outcome: 'failed' } }],
])('a label left at a skill’s old name does not hide those with the new: %s', async (text, result) => {
  write(`${text}/old/trips/SKILL.md`, '---\nname: trips\ndescription: Plans an itinerary.\n---\n');
  write(`${text}/new/trips/SKILL.md`, `---\nname: travel\ndescription: ${text}\n---\n`);
  write(`${text}/new/trips/evals/evals.json`, '{"should_trigger":["My itinerary","Plan an itinerary"]}');
  write(`${text}/new/evals/triggers.json`, '[{"query":"An itinerary for Rome","expected_skill":"trips"}]');

  const options = trialsOptions('trials', [at(`${text}/new`), '--against', at(`${text}/old`)]);
  expect(await tryPicks(await readInputs(options), options, { guards: true })).toMatchObject(result);
});

test('the report says so when only the new catalog went unanswered', async () => {
  write('failed/bills/SKILL.md', '---\nname: bills\ndescription: For bills.\n---\n');
  write('failed/bills/evals/evals.json', '{"should_trigger":["Split the bills"]}');
  const options = trialsOptions('trials', [at('failed'), '--against', at('failed')]);
  const result = await tryPicks(await readInputs(options), options, { against: 'old', guards: true });
  expect(terminalReport({ ...result, accuracy: null })).toContain('but none with the new one.');
  expect(terminalReport({ ...result, accuracy: null, against: undefined })).toContain('No prompt was');
});

test('a skill that left with its prompts is named beside the verdict, and in the JSON’s notes', async () => {
  for (const path of ['old/bills', 'old/trips', 'new/bills'])
    write(
      `left/${path}/SKILL.md`,
      `---\nname: ${basename(path)}\ndescription: For ${basename(path)}.\n---\n`,
    );
  write('left/new/bills/evals/evals.json', '{"should_trigger":["Split the bills"]}');

  const options = trialsOptions('trials', [at('left/new'), '--against', at('left/old')]);
  const result = await tryPicks(await readInputs(options), options, { against: 'old', guards: true });
  expect(terminalReport(result).trim().split('\n').slice(-3)).toEqual([
    expect.stringMatching(
      /^Against old: no prompt was gained or lost\. The catalog is \d+ tokens smaller\.$/,
    ),
    expect.stringMatching(/^Deleted or renamed.*: trips\.$/),
    expect.stringContaining('The gate passed, but could not check every change.'),
  ]);
  expect(markdownReport(result)).toMatch(/^## ⚠️[^<]*Deleted or renamed[^<]*` trips `/);
  expect(junitReport(result)).toMatch(/tests="3".* skipped="1"[^]*<skipped message="Deleted[^"]*trips\."/);
  expect(jsonOf(result)).toMatchObject({
    gate: { outcome: 'passed' },
    notes: [expect.stringContaining('trips')],
  });
  expect(jsonOf(result)).not.toHaveProperty('unchecked');
});

test.each<[string, Record<string, string | null>, object]>([
  ['nothing', {}, { unchecked: { gone: [], reworded: [] } }],
  ['a namesake deleted', { 'home/setup': null }, { unchecked: { gone: ['setup'], reworded: [] } }],
  ['a namesake reworded', { 'home/setup': 'For work.' }, { unchecked: { gone: [], reworded: ['setup'] } }],
  [
    'a when_to_use',
    { 'work/setup': 'For work.\nwhen_to_use: Never.' },
    { unchecked: { gone: [], reworded: ['setup'] } },
  ],
  [
    'a namesake hidden',
    { 'work/setup': 'For work.\ndisable-model-invocation: true' },
    { unchecked: { gone: [], reworded: [], hidden: ['setup'] } },
  ],
  ['a copy deleted', { '.claude/skills/trips': null }, { unchecked: { gone: [], reworded: [] } }],
  [
    'an unread copy',
    { '.claude/skills/bills': 'Other.' },
    { notes: [expect.stringMatching(/^.claude.skills.bills was reworded but not tested.* skills.bills\.$/)] },
  ],
  ['both copies', { '.claude/skills/bills': 'Other.', 'skills/bills': 'Other.' }, { notes: [] }],
])('among skills of one name, only what changed is said to be unchecked: %s', async (name, change, said) => {
  const old = {
    'home/setup': 'For home.',
    'work/setup': 'For work.',
    'skills/bills': 'For bills.',
    '.claude/skills/bills': 'For bills.',
    'skills/trips': 'For trips.',
    '.claude/skills/trips': 'For trips.',
  };
  for (const [side, skills] of Object.entries({ old, new: { ...old, ...change } }))
    for (const [path, text] of Object.entries(skills))
      if (text)
        write(
          `${name}/${side}/${path}/SKILL.md`,
          `---\nname: ${basename(path)}\ndescription: ${text}\n---\n`,
        );
  write(`${name}/new/skills/bills/evals/evals.json`, '{"should_trigger":["Split the bills"]}');

  const options = trialsOptions('trials', [at(`${name}/new`), '--against', at(`${name}/old`)]);
  expect(await readInputs(options)).toMatchObject(said);
});

test('a change that ruins a skill is not called no worse, even where the gate lets it pass', async () => {
  const skill = (path: string, description: string) =>
    write(`ruin/${path}/SKILL.md`, `---\nname: ${basename(path)}\ndescription: ${description}\n---\n`);
  const prompts = (name: string, text: string, length: number) =>
    write(
      `ruin/new/${name}/evals/evals.json`,
      JSON.stringify({ positive: Array.from({ length }, (_, index) => `${text} ${index}`) }),
    );
  skill('old/trips', 'Plans an itinerary.');
  skill('new/trips', 'Does things.');
  for (const side of ['old', 'new']) skill(`${side}/bills`, 'Splits a bill.');
  prompts('bills', 'Split bill', 400);

  // Six losses are a finding of their own, which the gate overrules.
  for (const lost of [4, 6]) {
    prompts('trips', 'Plan itinerary', lost);
    const options = trialsOptions('trials', [at('ruin/new'), '--against', at('ruin/old')]);
    const result = await tryPicks(await readInputs(options), options, { guards: true, allowance: 6 });
    expect(result).toMatchObject({
      against: { verdict: 'tie', lost, harmed: ['trips'] },
      gate: { outcome: 'passed' },
    });
    expect(markdownReport(result)).toContain('` trips ` lost most of its own prompts.');
  }
});
