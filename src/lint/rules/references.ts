import m from '#messages/findings';
import { sentences } from '../../messages/format';
import { folderOf } from '../../skills/path';
import { isDocument, reachableFiles, referencesIn, type Reference } from '../../skills/references';
import { bundledFiles, type Skill, type SkillFile } from '../../skills/skill';
import { editFix } from '../fix';
import { listOf, type SkillRule } from '../rule';

/** Files for people and for tools, which the model has no need to find. */
const NOT_FOR_THE_MODEL =
  /(?:^|\/)(?:\.|(?:licen[cs]e|notice|readme|changelog|contributing|third.party)[^/]*$|(?:package(?:-lock)?|tsconfig)\.json$|requirements\.txt$|__init__\.py$)|^(?:evals|tests?)\/|^agents\/openai\.yaml$|\.lock$/i;
const SCRIPT = /\.(?:py|[cm]?[jt]s|sh|rb)$/i;

type Found<Status> = Reference & { status: Status; file: SkillFile };

/** The references of one status in SKILL.md and in the documents that it leads to. */
function references<Status extends Reference['status']>(skill: Skill, status: Status): Found<Status>[] {
  const read = [skill.entry, ...[...reachableFiles(skill).keys()].filter(isDocument)];
  const byPath = new Map(skill.files.map((file) => [file.path, file]));
  return read
    .flatMap((path) => byPath.get(path) ?? [])
    .flatMap((file) => referencesIn(skill, file).map((reference) => ({ ...reference, file })))
    .filter((reference): reference is Found<Status> => reference.status === status);
}

/** A fault that many mentions share needs saying only once. */
function grouped<Item>(items: Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** The path without what leads up to it: `../`, `./` or a variable. */
const destination = ({ written }: Reference): string =>
  written.replace(/^(?:(?:\.{1,2}|[$<{][^/]*)[/\\])+/, '');

export const REFERENCE_RULES: SkillRule[] = [
  {
    id: 'missing-file',
    severity: 'warning',
    *check({ skill }) {
      for (const [at] of grouped(references(skill, 'missing'), destination)) {
        const [meant] = at.files;
        const message = sentences(
          m.references.missing({ path: at.written }),
          meant && m.references.meant({ path: meant }),
        );
        yield { file: at.file, at, message };
      }
    },
  },
  {
    id: 'reference-case',
    severity: 'warning',
    *check({ skill }) {
      for (const { file, start, end, written, mended, files } of references(skill, 'case')) {
        if (files[0] === skill.entry) continue;
        const fix = editFix(m.fix.path({ path: mended }), file, { start, end, text: mended });
        yield {
          file,
          at: { start, end },
          message: m.references.otherCase({ written, path: files[0] ?? '' }),
          fix,
        };
      }
    },
  },
  {
    id: 'reference-outside-skill',
    severity: 'warning',
    *check({ skill, frontmatter }) {
      if (frontmatter.problems.some(({ kind }) => kind === 'probable-symlink')) return;
      const topFolder = (reference: Reference): string => destination(reference).replace(/\/.*/, '');
      for (const group of grouped(references(skill, 'outside'), topFolder)) {
        const [at] = group;
        const count = new Set(group.map(destination)).size - 1;
        const say = count > 0 ? m.references.manyOutside : m.references.outside;
        yield { file: at.file, at, message: say({ path: at.written, count, folder: topFolder(at) }) };
      }
    },
  },
  {
    id: 'reference-chain',
    severity: 'warning',
    *check({ skill }) {
      const chains = new Map<Reference, string[]>();
      for (const [path, { depth, via, origin }] of reachableFiles(skill))
        if (depth > 1 && isDocument(path) && isDocument(via) && !NOT_FOR_THE_MODEL.test(path))
          chains.set(origin, [...(chains.get(origin) ?? []), path]);
      for (const [at, paths] of chains)
        yield {
          at,
          message: m.references.chain({ paths: listOf(paths), count: paths.length, via: at.written }),
        };
    },
  },
  {
    id: 'unreferenced-file',
    severity: 'hint',
    *check({ skill }) {
      const reached = reachableFiles(skill);
      // A script imports its neighbours without naming their files.
      const scriptFolders = [
        ...new Set([...reached.keys()].filter((path) => SCRIPT.test(path)).map(folderOf)),
      ];
      const imported = (path: string): boolean =>
        !isDocument(path) &&
        scriptFolders.some((folder) => (folder ? path.startsWith(folder) : SCRIPT.test(path)));
      const files = bundledFiles(skill).filter(
        ({ path }) => !reached.has(path) && !NOT_FOR_THE_MODEL.test(path) && !imported(path),
      );
      const [file] = files;
      if (file)
        yield { file, message: m.references.unreached({ paths: listOf(files.map(({ path }) => path)) }) };
    },
  },
];
