import { expect, test } from 'vitest';
import { LIMITS, type Outcome } from './protocol';
import { resultOf, taskFor, withNotes } from './result';

const file = (path: string, text = '') => ({ path, bytes: new TextEncoder().encode(text) });
const task = taskFor({
  path: 'a.py',
  args: [],
  files: [file('a.py'), file('data.csv', '1')],
  scratch: [file('kept.txt', 'old'), file('changed.txt', 'old')],
});
const result = (outcome: Partial<Outcome>, printed = '') =>
  resultOf(task, printed, { status: 'ok', error: '', files: task.files, read: [], ...outcome });

test('a task holds no bytes but its own files’', () => {
  const archive = new TextEncoder().encode('mine, and another skill');
  const { files } = taskFor({
    path: 'a',
    args: [],
    files: [{ path: 'a', bytes: archive.subarray(0, 4) }],
    scratch: [],
  });
  expect(files[0]!.bytes.buffer.byteLength).toBe(4);
});

test('only new and changed scratch files are kept, and the rest are named', () => {
  const files = [file('scratch/kept.txt', 'old'), file('scratch/changed.txt', 'new'), file('data.csv', '2')];
  expect(result({ files: [file('a.py'), ...files] }, 'done\n')).toEqual({
    status: 'ok',
    output: 'done\n[Only files in scratch/ are kept. Discarded: data.csv]',
    written: [file('changed.txt', 'new')],
    read: [],
  });
});

test('a file that was deleted or moved is said to be still there', () => {
  const files = [file('a.py'), file('scratch/kept.txt', 'old'), file('scratch/moved.txt', 'old')];
  expect(result({ files }).output).toBe(
    '[A run cannot delete or move a file. Still there: data.csv, scratch/changed.txt]',
  );
});

test.each(['scratch/../SKILL.md', 'scratch//a', 'scratch/..\\a'])('%s is not written', (path) => {
  expect(result({ files: [file(path)] }).written).toEqual([]);
});

test('writing past the limit fails and keeps nothing', () => {
  const files = [{ path: 'scratch/big', bytes: new Uint8Array(LIMITS.writtenBytes + 1) }];
  expect(result({ files })).toMatchObject({
    status: 'failed',
    written: [],
    output: expect.stringContaining('5 MB'),
  });
});

test('reads leave out the script itself and the runtime’s own files', () => {
  const read = ['a.py', 'data.csv', 'data.csv', '../lib/python.zip', 'scratch/kept.txt'];
  expect(result({ read }).read).toEqual(['data.csv', 'scratch/kept.txt']);
});

test('an error survives the cap on output', () => {
  const { output } = result({ status: 'failed', error: 'ValueError' }, 'x'.repeat(20_000));
  expect(output).toBe(`${'x'.repeat(16_000)}\n[Output cut at 16,000 characters.]\nValueError`);
});

test('the cut does not split a character', () => {
  expect(withNotes(`x${'😀'.repeat(9000)}`)).toContain('😀\n[Output cut');
});
