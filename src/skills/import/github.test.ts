import { expect, onTestFinished, test } from 'vitest';
import { startGitHubServer, type Repository } from '../../../e2e/support/github-server';
import { fileText } from '../file-text';
import { listGitHub } from './github';
import { importSkills } from './import-skills';

const FILES = {
  'README.md': 'Kit',
  'skills/a/SKILL.md': 'A',
  'skills/a/说明 #1.md': 'Notes',
  'skills/b/SKILL.md': 'B',
};
const A = { 'kit/skills/a': ['A', 'Notes'] };
const BOTH = { ...A, 'kit/skills/b': ['B'] };

async function imported(address: string, repository: Partial<Repository> = {}) {
  const server = await startGitHubServer({ branch: 'main', files: FILES, ...repository });
  onTestFinished(server.close);
  const { skills } = await importSkills(await listGitHub(address, server));
  return Object.fromEntries(skills.map(({ path, files }) => [path, files.map(fileText)]));
}

test.each([
  ['https://github.com/team/kit', {}, BOTH],
  [' github.com/team/kit.git ', { branch: 'release/2' }, BOTH],
  ['https://github.com/team/kit/tree/main/skills/?tab=readme', {}, BOTH],
  ['https://github.com/team/kit/blob/main/skills/a/SKILL.md#L1', {}, A],
  ['https://github.com/team/kit/tree/release/2/skills/a', { branch: 'release/2' }, A],
  ['https://github.com/team/kit/tree/main/skills/a', { listLimit: 2 }, A],
])('imports %s %j', async (address, repository, expected) => {
  expect(await imported(address, repository)).toEqual(expected);
});

const spent = {
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 1800),
};

test.each([
  ['example.org/team/kit', {}, 'not the address of a GitHub folder'],
  ['github.com/team/other', {}, 'no public repository'],
  ['github.com/team/kit/tree/main/none', {}, 'has no folder none'],
  ['github.com/team/kit/tree/main/skills', { listLimit: 2 }, 'cut the list of files short'],
  ['github.com/team/kit', { failure: { status: 403, headers: spent } }, /rate limit.*in (29|30) minutes/],
  [
    'github.com/team/kit',
    { failure: { status: 429, headers: { 'retry-after': '30' } } },
    /rate limit.*in a minute/,
  ],
  ['github.com/team/kit', { failure: { status: 500, headers: {} } }, 'error 500'],
])('explains %s %j', async (address, repository, message) => {
  await expect(imported(address, repository)).rejects.toThrow(message);
});

test.each([
  [2, ['kit/skills/a', 'kit/skills/b'], []],
  [Infinity, ['kit/skills/a'], [['kit/skills/b/SKILL.md', expect.stringContaining('rate limit')]]],
])('a file that is refused %d times costs no other', async (times, paths, lost) => {
  const throttled = { 'skills/b/SKILL.md': times };
  const server = await startGitHubServer({ branch: 'main', files: FILES, throttled });
  onTestFinished(server.close);
  const { skills, skipped } = await importSkills(await listGitHub('github.com/team/kit', server, [1, 1]));
  expect(skills.map(({ path }) => path)).toEqual(paths);
  expect(skipped.filter((each) => each.lost).map(({ path, reason }) => [path, reason])).toEqual(lost);
});
