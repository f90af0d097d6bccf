import { expect, it } from 'vitest';
import { textFile } from '../../skills/file-text';
import { emptyWorkspace } from '../workspace';
import { backupOf } from './backup';
import { readFile } from './read-file';

const skill = (path, others) => ({
  id: `id of ${path}`,
  path,
  entry: 'SKILL.md',
  files: [textFile('SKILL.md', '周报'), ...others],
  enabled: true,
  position: 0,
  imported: '',
});
const holding = (skills) => ({ ...emptyWorkspace('w', 'Big'), skills });
const binary = (path, fill) => ({ path, bytes: new Uint8Array(11 * 1024 * 1024).fill(fill) });

it('opens with more skills and files than one import takes', async () => {
  const others = Array.from({ length: 9 }, (_, at) => textFile(`${at}.md`, 'x'));
  const backup = await backupOf(holding(Array.from({ length: 5001 }, (_, at) => skill(`s${at}`, others))));
  const { workspace, lost } = await readFile(backup, 'w');
  expect([backup.name, lost]).toEqual(['big.skillpeel.json', []]);
  expect(workspace.skills.flatMap(({ files }) => files)).toHaveLength(50_010);
});

it('is an archive when it is large, in which a damaged file costs that file alone', async () => {
  const backup = await backupOf(holding([skill('a', [binary('one.bin', 200), binary('two.bin', 201)])]));
  const summary = ({ workspace, lost }) => [
    workspace.skills[0].files.map(({ bytes }) => [bytes.length, bytes.at(-1)]),
    lost.map(({ name }) => name),
  ];
  const [entry, one, two] = [
    [6, 165],
    [11_534_336, 200],
    [11_534_336, 201],
  ];
  expect(backup.name).toBe('big.skillpeel');
  expect(summary(await readFile(backup, 'w'))).toEqual([[entry, one, two], []]);

  const damaged = new Blob([backup.slice(0, 1e6), '!', backup.slice(1e6 + 1)]);
  expect(summary(await readFile(damaged, 'w'))).toEqual([[entry, two], ['a/one.bin']]);
  await expect(readFile(backup.slice(0, 1e6), 'w')).rejects.toThrow('cut short');
});

it.each(['utf8', 'utf16le'])(
  'opens after an editor has saved it as %s with a byte order mark',
  async (encoding) => {
    const workspace = holding([skill('a', [])]);
    const saved = Buffer.from(`\ufeff${await (await backupOf(workspace)).text()}`, encoding);
    expect((await readFile(new Blob([saved]), 'w')).workspace).toEqual(workspace);
  },
);
