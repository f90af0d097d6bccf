// A patch for `git apply`, written as a plain unified diff over bytes.
//
// It has no `diff --git` headers. Git reads their paths from the top of the repository, and in a subfolder skips such
// a patch in silence; a page cannot know where the repository begins. Plain paths are read from the current folder.
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { structuredPatch } from 'diff';
import type { SkillFile } from '../../skills/skill';

/** With no `before` the file is new, with no `after` it is deleted, and with two paths it is renamed. */
export interface FileChange {
  before?: SkillFile;
  after?: SkillFile;
}

/** Past this many changed lines, a file is replaced whole: finding the shortest diff takes their square. */
const MOST_EDITS = 2000;

const NO_FILE = '/dev/null';
const NO_NEWLINE = '\\ No newline at end of file';

/** One character for each byte, so that line ends, other encodings and binaries pass through unchanged. */
const raw = (text: string): string => latin1toString(new TextEncoder().encode(text));

function label(side: 'a' | 'b', path: string): string {
  const name = `${side}/${path}`;
  const octal = (character: string): string =>
    [...raw(character)].map((byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`).join('');
  const escaped = name.replace(/["\\\p{Cc}]/gu, octal);
  return raw(escaped === name && !name.includes(' ') ? name : `"${escaped}"`);
}

function whole(sign: '-' | '+', text: string): { count: number; lines: string[] } {
  const lines = text.split('\n').map((line) => sign + line);
  return text.endsWith('\n')
    ? { count: lines.length - 1, lines: lines.slice(0, -1) }
    : { count: lines.length, lines: [...lines, NO_NEWLINE] };
}

const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;

/** Null stands for no file. An empty one is made as one empty line with no line end, since a hunk must add something. */
function hunks(before: string | null, after: string | null): string[] {
  const found =
    before !== null &&
    after !== null &&
    structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MOST_EDITS });
  if (found)
    return found.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines,
    ]);
  const none = { count: 0, lines: [] };
  const [old, next] = [before ? whole('-', before) : none, after === null ? none : whole('+', after)];
  return [`@@ -${range(1, old.count)} +${range(1, next.count)} @@`, ...old.lines, ...next.lines];
}

function section(path: string, before: string | null, after: string | null): string[] {
  if (before === after) return [];
  // No hunk can remove an empty file. Git's header can, from the top of a repository; elsewhere the file stays.
  if (before === '' && after === null)
    return [`diff --git ${label('a', path)} ${label('b', path)}`, 'deleted file mode 100644', ''];
  return [
    `--- ${before === null ? NO_FILE : label('a', path)}`,
    `+++ ${after === null ? NO_FILE : label('b', path)}`,
    ...hunks(before, after),
  ];
}

/** What each path holds before and after. A rename is a removal and a new file. */
export function byPlace(changes: readonly FileChange[]): Map<string, FileChange> {
  const places = new Map<string, FileChange>();
  for (const { before, after } of changes) {
    if (before) places.set(before.path, { ...places.get(before.path), before });
    if (after) places.set(after.path, { ...places.get(after.path), after });
  }
  return places;
}

/** Empty when nothing differs. Apply it in the folder that the paths start from. */
export function writePatch(changes: readonly FileChange[]): Uint8Array<ArrayBuffer> {
  const contentOf = (file?: SkillFile): string | null => (file ? latin1toString(file.bytes) : null);
  const lines = [...byPlace(changes)].flatMap(([path, { before, after }]) =>
    section(path, contentOf(before), contentOf(after)),
  );
  return new Uint8Array(latin1fromString(lines.map((line) => `${line}\n`).join('')));
}
