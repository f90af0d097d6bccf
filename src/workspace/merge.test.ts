import { expect, test } from 'vitest';
import { fileText, textFile } from '../skills/file-text';
import { hashFiles } from '../skills/hash';
import { isNoNews, missingFrom, planMerge } from './merge';
import { withFile, withoutFile } from './skill-changes';
import { withOriginals } from './skill-record';

function skill(path: string, text = 'one\ntwo\nthree', others: string[] = []) {
  const files = [textFile('SKILL.md', text), ...others.map((name) => textFile(name, name))];
  return { path, entry: 'SKILL.md', files, imported: hashFiles(files) };
}
const held = (...skills) => planMerge([], skills).map(({ skill }) => skill);
const typed = (before, path, text) => withOriginals(before, withFile(before, textFile(path, text)));
const alone = (path, text) => ({ ...skill(path, text), loose: true });
const fates = (skills, ...arriving) =>
  planMerge(skills, arriving).map(({ fate, skill }) => `${fate} ${skill.path}`);

const CHANGED = 'one\ntwo\nfour';
const NAMED = '---\nname: a\n---\none\ntwo\n';
const [a] = held(skill('a'));
const [withFiles] = held(skill('r/a', NAMED, ['x.md']));
const renamed = { ...typed(a, 'SKILL.md', 'one\ntwo\nthree\nname: b'), path: 'b' };

test.each([
  ['the same files', [a], [skill('a')], ['unchanged a']],
  ['changed on disk', [a], [skill('a', CHANGED)], ['updated a']],
  ['edited here', [typed(a, 'SKILL.md', 'mine')], [skill('a')], ['overwrites a']],
  ['edited here and saved to disk', [typed(a, 'SKILL.md', CHANGED)], [skill('a', CHANGED)], ['unchanged a']],
  ['given a file here', [typed(a, 'new.md', 'mine')], [skill('a', CHANGED)], ['overwrites a']],
  [
    'with a file deleted here',
    [withOriginals(withFiles, withoutFile(withFiles, 'x.md'))],
    [skill('r/a', NAMED, ['x.md'])],
    ['overwrites r/a'],
  ],
  ['renamed here', [renamed], [skill('a')], ['overwrites a']],
  [
    'renamed here and on disk',
    [renamed],
    [{ ...skill('b'), files: [textFile('SKILL.md', fileText(renamed.files[0]))] }],
    ['unchanged b'],
  ],
  ['renamed here to another’s name', [renamed], [skill('a'), skill('b')], ['overwrites a', 'new b-2']],
  ['from a folder above', [a], [skill('r/skills/a', CHANGED)], ['updated a']],
  [
    'from a renamed repository',
    held(skill('r/skills/a')),
    [skill('r-main/skills/a', CHANGED)],
    ['updated r/skills/a'],
  ],
  ['a namesake', [a], [skill('r/a', 'other\ntext')], ['new r/a']],
  ['a sibling copy', held(skill('v1/a')), [skill('v2/a')], ['new v2/a']],
  ['two it could be', held(skill('x/a'), skill('y/a')), [skill('a')], ['new a']],
  ['two that could be it', [a], [skill('x/a'), skill('y/a')], ['new x/a', 'new y/a']],
  [
    'a second text with no name',
    held(alone('skill', 'one\ntwo')),
    [alone('skill', CHANGED)],
    ['new skill-2'],
  ],
  ['the same text with no name', held(alone('skill', 'one')), [alone('skill', 'one')], ['unchanged skill']],
])('%s', (_, skills, arriving, expected) => {
  expect(fates(skills, ...arriving)).toEqual(expected);
});

test('a skill keeps its id, which is not its path, and a newcomer at its old path gets another', () => {
  expect(a.id).not.toBe(a.path);
  expect(planMerge([renamed], [skill('a')])[0].skill.id).toBe(a.id);
  expect(planMerge([{ ...renamed, origin: 'b' }], [skill('a', 'other')])[0].skill.id).not.toBe(a.id);
});

test('a lone SKILL.md keeps the files beside it, and what is known of their edits', () => {
  const [{ fate, skill: next }] = planMerge([typed(withFiles, 'x.md', 'mine')], [alone('a', `${NAMED}more`)]);
  expect([fate, next.files.map(fileText)]).toEqual(['updated', [`${NAMED}more`, 'mine']]);
  expect(fates([next], alone('a', `${NAMED}again`))).toEqual(['updated r/a']);
  expect(fates([next], skill('r/a', NAMED, ['x.md']))).toEqual(['overwrites r/a']);
});

test('a skill that comes again by itself stays in its folder, unless all of that folder comes', () => {
  const both = held(skill('r/skills/a'), skill('r/skills/b'));
  const origins = (...paths) =>
    planMerge(
      both,
      paths.map((path) => skill(path, CHANGED)),
    ).map(({ skill }) => skill.origin);
  expect(origins('a')).toEqual(['r/skills/a']);
  expect(origins('skills/a', 'skills/b')).toEqual(['skills/a', 'skills/b']);
});

test('a skill that has moved inside its folder is followed, though another is gone from there', () => {
  const [moved] = planMerge(held(skill('r/skills/a'), skill('r/skills/b')), [skill('r/kit/skills/a')]);
  expect(moved).toMatchObject({ fate: 'unchanged', skill: { origin: 'r/kit/skills/a' } });
});

test('a pasted SKILL.md is an edit that its folder does not replace unasked', () => {
  const [{ skill: pasted }] = planMerge([withFiles], [alone('a', `${NAMED}more`)]);
  expect(fates([pasted], skill('r/a', NAMED, ['x.md']))).toEqual(['overwrites r/a']);
});

test('a skill is followed into the folder that another has left, but only once it is there', () => {
  const text = (name, body) => `name: ${name}\n${body}\nshared`;
  const as = (one, path, body) => ({ ...typed(one, 'SKILL.md', text(path.at(-1), body)), path });
  const [x, y, pasted] = held(
    skill('r/x', text('x', 'X')),
    skill('r/y', text('y', 'Y')),
    alone('p', text('p', 'Y')),
  );
  const found = (all, ...arriving) => planMerge(all, arriving).map(({ before }) => before?.id);
  for (const heir of [as(y, 'r/x', 'Y'), as(pasted, 'x', 'Y')]) {
    const all = [as(x, 'r/z', 'X'), heir];
    expect(found(all, skill('r/x', text('x', 'Y')), skill('r/z', text('z', 'X')))).toEqual([heir.id, x.id]);
    expect(found(all, skill('r/x', text('x', 'X\npulled')))).toEqual([x.id]);
  }
  expect(found([as(pasted, 'q', 'Y')], skill('r/q', text('q', 'Y')))).toEqual([pasted.id]);
  expect(found([as(y, 'q', 'Y')], skill('r/q', text('q', 'Y')))).toEqual([y.id]);
});

test('what was pasted is news once it is on disk, and an edit that is not there is none', () => {
  const isNews = (one, arriving) => !isNoNews(planMerge([one], [arriving])[0], arriving);
  const [before] = held(skill('r/a', NAMED));
  const [{ skill: over }] = planMerge([before], [alone('a', `${NAMED}more`)]);
  expect(isNews(over, skill('r/a', NAMED))).toBe(false);
  expect(isNews(over, skill('r/a', `${NAMED}more`))).toBe(true);
  expect(isNews(held(alone('a', NAMED))[0], skill('r/a', NAMED))).toBe(true);
});

test('a skill is missing only from a folder that comes again', () => {
  const all = held(skill('r/skills/a'), skill('r/skills/b'), skill('other/c'));
  const missing = (path) =>
    missingFrom(all, [skill(path)], planMerge(all, [skill(path)])).map(({ path }) => path);
  expect(['r/skills/a', 'skills/a', 'a'].map(missing)).toEqual([['r/skills/b'], [], []]);
  const came = [skill('r/skills/a')];
  const skipping = (path) => missingFrom(all, came, planMerge(all, came), [{ path, lost: true }]).length;
  expect(['r/skills/b/SKILL.md', 'r/skills/b', 'r/skills/a/x.md'].map(skipping)).toEqual([0, 0, 1]);
});
