// ESLint plugins that look for cycles skip type imports. A circle of types tangles a design as much as any.
import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const resolved = (from, specifier) =>
  specifier.startsWith('.')
    ? ['', '.ts', '/index.ts']
        .map((ending) => resolve(dirname(from), specifier + ending))
        .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
    : undefined;

/** By path, with the time at which the file was last changed, since an editor keeps ESLint running. */
const known = new Map();

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (known.get(file)?.mtimeMs !== mtimeMs) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    known.set(file, {
      mtimeMs,
      imports: importedFiles.flatMap(({ fileName }) => resolved(file, fileName) ?? []),
    });
  }
  return known.get(file).imports;
}

/** The shortest chain of imports from one file to another, if there is one. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, way] of chains) {
    if (file === to) return way;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...way, next]);
  }
  return null;
}

export const noCycle = {
  create: ({ filename, cwd, report }) => ({
    'ImportDeclaration, ImportExpression, ExportNamedDeclaration[source], ExportAllDeclaration'(node) {
      const target = typeof node.source.value === 'string' && resolved(filename, node.source.value);
      const way = target && target !== filename && chain(target, filename);
      if (way) report({ node, message: `A circle: ${way.map((file) => relative(cwd, file)).join(' → ')}` });
    },
  }),
};
