import { transform } from 'sucrase';
import { fileText } from '../skills/file-text';
import type { SkillFile } from '../skills/skill';
import { resolveModule } from './guest/node-modules';
import { languageOf } from './language';

const PARAMETERS = 'exports, require, module, __filename, __dirname, __importMeta';

/** The same lines, as CommonJS with no types. Throws a SyntaxError that names the file. */
function toCommonJs(file: SkillFile): string {
  const { path } = file;
  const source = fileText(file)?.replace(/^#!.*/, '');
  if (source === undefined) throw new SyntaxError(`${path} is not text, or is too large to run.`);
  const typed = /ts$/i.test(path);
  const { code } = transform(source, {
    transforms: typed ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
    filePath: path,
  });
  const isModule = typed || /mjs$/i.test(path) || /^\s*(import\s*[\w{*'"]|export\s)/m.test(source);
  if (!isModule) return code.replace(/^"use strict";/, '');
  // A module may declare these names itself, which is an error unless it has a scope of its own.
  return `"use strict";{${code.replace(/\bimport\.meta\b/g, '__importMeta')}\n}`;
}

/** An error that is thrown only if the script really loads the file. */
const throwing = (error: unknown): string =>
  `throw new SyntaxError(${JSON.stringify(error instanceof Error ? error.message.replace('Error transforming ', '') : error)});`;

/**
 * Links a script and the modules that it reaches into one statement, which defines `linkedModules`.
 * The sandbox may not evaluate text, so every module must be in the program from the start.
 */
export function link(entry: string, files: readonly SkillFile[]): string {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const reached = new Set([entry]);
  let program = 'self.linkedModules = {\n';
  for (const path of reached) {
    const file = byPath.get(path);
    if (!file || languageOf(path) !== 'javascript') continue;
    let code: string;
    try {
      code = toCommonJs(file);
    } catch (error) {
      code = throwing(error);
    }
    for (const [, name = ''] of code.matchAll(/\brequire\(\s*['"`](\.[^'"`]*)['"`]/g)) {
      const target = resolveModule(name, path, (candidate) => byPath.has(candidate));
      if (target) reached.add(target);
    }
    const line = program.split('\n').length;
    const lastLine = line + code.split('\n').length - 1;
    // Only the script itself may await at its top level: `require` cannot wait.
    const keyword = path === entry ? 'async function' : 'function';
    program += `${JSON.stringify(path)}: { line: ${line}, lastLine: ${lastLine}, run: ${keyword} (${PARAMETERS}) {${code}\n} },\n`;
  }
  return `${program}};`;
}
