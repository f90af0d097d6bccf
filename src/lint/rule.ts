import m from '#messages/findings';
import { series } from '../messages/format';
import { fileText, textFile } from '../skills/file-text';
import { readFrontmatter, type Field, type Frontmatter, type Span } from '../skills/frontmatter';
import type { Skill, SkillFile, SkillFolder } from '../skills/skill';
import type { Count } from '../tokens/counter';
import type { Finding, Severity } from './finding';
import type { Fix } from './fix';

/** What a rule's check reports. */
export interface Fault {
  message: string;
  /** SKILL.md, unless given. */
  file?: SkillFile;
  /** The file's first line, unless given. */
  at?: Span;
  fix?: Fix;
  otherFix?: Fix;
}

export interface Rule<Input, Output = Fault> {
  id: keyof typeof m.why;
  severity: Severity;
  check: (input: Input) => Iterable<Output>;
}

/** A skill's SKILL.md, read. */
export interface Entry {
  entry: SkillFile;
  text: string;
  frontmatter: Frontmatter;
  field: (key: string) => Field | undefined;
}

export type SkillRule = Rule<Entry & { skill: Skill; count: Count }>;

/** Remembers what `read` gives for a file until its bytes change. The result must not depend on its path. */
export function perFile<Result>(read: (file: SkillFile) => Result): (file: SkillFile) => Result {
  const results = new WeakMap<SkillFile['bytes'], { result: Result }>();
  return (file) => {
    const known = results.get(file.bytes) ?? { result: read(file) };
    results.set(file.bytes, known);
    return known.result;
  };
}

const frontmatterOf = perFile((file) => readFrontmatter(fileText(file) ?? ''));

export function readEntry({ files, entry: path }: SkillFolder): Entry {
  const entry = files.find((file) => file.path === path) ?? textFile(path, '');
  const frontmatter = frontmatterOf(entry);
  const field = (key: string): Field | undefined => frontmatter.fields.find((each) => each.key === key);
  return { entry, text: fileText(entry) ?? '', frontmatter, field };
}

function positionAt(text: string, offset: number): { line: number; column: number } {
  let [line, lineStart] = [1, 0];
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1))
    [line, lineStart] = [line + 1, at + 1];
  return { line, column: offset - lineStart + 1 };
}

export function toFinding(
  { id, severity }: Pick<Rule<never>, 'id' | 'severity'>,
  { message, file, at, fix, otherFix }: Fault & { file: SkillFile },
): Finding {
  const text = fileText(file) ?? '';
  const { start, end } = at ?? { start: 0, end: /^.{0,200}/.exec(text)?.[0].length ?? 0 };
  const { line: endLine, column: endColumn } = positionAt(text, end);
  return {
    rule: id,
    severity,
    message,
    why: m.why[id](),
    file: file.path,
    ...positionAt(text, start),
    endLine,
    endColumn,
    ...(fix && { fix }),
    ...(otherFix && { otherFix }),
  };
}

/** "a", "a and b", "a, b, c and 4 more". */
export function listOf(names: readonly string[]): string {
  if (names.length > 4) return m.list.some({ names: series(names.slice(0, 3)), count: names.length - 3 });
  const last = names.at(-1) ?? '';
  return names.length > 1 ? m.list.all({ names: series(names.slice(0, -1)), last }) : last;
}
