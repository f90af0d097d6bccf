import type { SkillFile } from '../skills/skill';
import { LIMITS, SCRATCH, type Outcome, type Task } from './protocol';
import type { ScriptJob, ScriptResult } from './script';

const ERROR_CHARACTERS = 2000;
const count = (value: number): string => value.toLocaleString('en');

export function taskFor({ path, args, files, scratch }: ScriptJob): Task {
  const all = [...files, ...scratch.map((file) => ({ ...file, path: SCRATCH + file.path }))];
  // A view is copied, since posting it would also post the rest of its buffer, which may hold other skills.
  const copies = all.map(({ path, bytes }): [string, SkillFile] => [path, { path, bytes: bytes.slice() }]);
  return { path, args: [...args], files: [...new Map(copies).values()] };
}

export const notAvailable = (reason: string): ScriptResult => ({
  status: 'not-available',
  output: `Not available: ${reason}`,
  written: [],
  read: [],
});

/** What was printed, within the cap, and then each note on a line of its own. */
export function withNotes(printed: string, ...notes: string[]): string {
  const { outputCharacters: cap } = LIMITS;
  const kept = printed.length > cap ? printed.slice(0, cap).replace(/[\ud800-\udbff]$/, '') : printed;
  const cut = kept === printed ? '' : `[Output cut at ${count(cap)} characters.]`;
  return [kept.trimEnd(), cut, ...notes].filter(Boolean).join('\n');
}

const sameBytes = (a: Uint8Array, b?: Uint8Array): boolean =>
  a.length === b?.length && a.every((byte, index) => byte === b[index]);

const isPlainFile = ({ path, bytes }: SkillFile): boolean =>
  bytes instanceof Uint8Array && path.split(/[/\\]/).every((part) => !['', '.', '..'].includes(part));

/** Applies the limits. They are applied here, outside the sandbox, because a script can alter what its runtime reports. */
export function resultOf(task: Task, printed: string, outcome: Outcome): ScriptResult {
  const before = new Map(task.files.map(({ path, bytes }) => [path, bytes]));
  const changed = outcome.files.filter(
    (file) => isPlainFile(file) && !sameBytes(file.bytes, before.get(file.path)),
  );
  const strays = changed.map(({ path }) => path).filter((path) => !path.startsWith(SCRATCH));
  const after = new Set(outcome.files.map(({ path }) => path));
  const deleted = [...before.keys()].filter((path) => !after.has(path));
  const written = changed
    .filter(({ path }) => path.startsWith(SCRATCH))
    .map(({ path, bytes }) => ({ path: path.slice(SCRATCH.length), bytes: bytes.slice() }));
  const size = written.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const tooMuch = written.length > LIMITS.writtenFiles || size > LIMITS.writtenBytes;

  const error = outcome.error.slice(-ERROR_CHARACTERS).trim();
  const output = withNotes(
    printed,
    outcome.status === 'not-available' ? notAvailable(error).output : error,
    strays.length > 0
      ? `[Only files in ${SCRATCH} are kept. Discarded: ${strays.join(', ').slice(0, 200)}]`
      : '',
    deleted.length > 0
      ? `[A run cannot delete or move a file. Still there: ${deleted.join(', ').slice(0, 200)}]`
      : '',
    tooMuch
      ? `[Nothing was kept: a run may write ${LIMITS.writtenFiles} files and ${LIMITS.writtenBytes / 1e6} MB.]`
      : '',
  );
  const status =
    outcome.status === 'not-available'
      ? outcome.status
      : outcome.status === 'ok' && !tooMuch
        ? 'ok'
        : 'failed';
  const read = [...new Set(outcome.read)].filter((path) => before.has(path) && path !== task.path);
  return { status, output, written: tooMuch ? [] : written, read };
}
