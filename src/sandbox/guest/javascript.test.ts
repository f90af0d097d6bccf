import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { link } from '../link';
import { javascriptInterpreter } from './javascript';

/** Runs the first of `texts` in a bare global scope, as the worker would. */
async function run(texts: Record<string, string>, ...args: string[]) {
  const files = Object.entries(texts).map(([path, text]) => ({
    path,
    bytes: new TextEncoder().encode(text),
  }));
  const path = files[0]!.path;
  function Blob() {}
  Blob.prototype.text = () => new Promise((resolve) => setTimeout(resolve, 100, 'slow'));
  const scope = { Blob, setTimeout, setInterval, clearTimeout, fetch, URL, Error, SyntaxError, self: {} };
  scope.self = scope;
  const modules = runInNewContext(link(path, files), scope, { filename: 'sandbox' });
  let printed = '';
  const interpreter = javascriptInterpreter(scope as never, modules);
  const outcome = await interpreter({ path, args, files }, (text) => (printed += text));
  const text = (path: string) =>
    new TextDecoder().decode(outcome.files.find((file) => file.path === path)?.bytes);
  return { ...outcome, printed, text };
}

test('CommonJS: arguments, sibling modules, JSON and sloppy mode', async () => {
  const { printed, status } = await run(
    {
      'scripts/main.js': `#!/usr/bin/env node
        total = require('./lib').double(require('../config.json').n);
        if (require.main === module) console.log('%s is', process.argv[2], { total });`,
      'scripts/lib/index.js': 'exports.double = (n) => n * 2;',
      'config.json': '{ "n": 21 }',
      'scripts/unused.js': 'this is not JavaScript',
    },
    '总计',
  );
  expect({ printed, status }).toEqual({ printed: '总计 is {"total":42}\n', status: 'ok' });
});

test('ES modules: top-level await, import.meta, cycles and TypeScript', async () => {
  const { printed, read } = await run({
    'scripts/main.mjs': `import { readFile } from 'node:fs/promises';
      import path from 'path';
      import { fileURLToPath } from 'url';
      import { shout } from './shout.js';
      export const mark = '!';
      const __dirname = path.dirname(fileURLToPath(import.meta.url));
      console.log(shout(await readFile(path.join(__dirname, '../a.txt'), 'utf8')));`,
    'scripts/shout.ts': `import { mark } from './main.mjs'; export const shout = (text: string) => text + mark;`,
    'a.txt': 'hello',
  });
  expect({ printed, read }).toEqual({ printed: 'hello!\n', read: ['a.txt'] });
});

test('it waits for timers and callbacks, and keeps what they write', async () => {
  const { text } = await run({
    'a.js': `const fs = require('fs');
      clearTimeout(setTimeout(() => {}, 1e6));
      fs.mkdirSync('scratch/out', { recursive: true });
      setTimeout(() => fs.writeFile('scratch/out/a', 'one', () => {
        fs.appendFileSync('scratch/out/a', ' in ' + fs.readdirSync('scratch'));
      }), 40);`,
  });
  expect(text('scratch/out/a')).toBe('one in out');
});

test('an encoding, a flag and a recursive listing do what they do in Node', async () => {
  const { printed, text } = await run({
    'a.js': `const fs = require('fs');
      console.log(Buffer.from('5L2g\\n5aW9', 'base64').toString(), Buffer.from('6869', 'hex').toString());
      fs.writeFileSync('scratch/a', 'b25l', 'base64');
      fs.writeFileSync('scratch/a', ' two', { flag: 'a' });
      try { fs.writeFileSync('scratch/a', 'three', { flag: 'wx' }) } catch ({ code }) { console.log(code) }
      console.log(fs.readdirSync('docs', { recursive: true }).join());`,
    'docs/old/a.md': '',
  });
  expect([printed, text('scratch/a')]).toEqual(['你好 hi\nEEXIST\nold,old/a.md\n', 'one two']);
});

test.each([
  [`try { require('fs').writeFileSync('scratch', 'a') } catch ({ code }) { console.log(code) }`, 'EISDIR'],
  [
    `const b = Buffer.from('%PDF-1 PDF'); console.log(b.toString('ascii', 0, 4), b.toString('hex', 8))`,
    '%PDF 4446',
  ],
  [
    `const b = Buffer.from('你 ab ab');
    console.log(b.includes('ab'), b.includes('ba'), b.indexOf('ab'), b.indexOf('ab', -2), b.lastIndexOf('ab'), b.indexOf(32))`,
    'true false 4 7 7 3',
  ],
  [`console.log(Buffer.from(Buffer.from('一个文件').toString('latin1'), 'binary').toString())`, '一个文件'],
  [`const fs = require('fs'); console.log(fs.accessSync('a.mjs', fs.constants.R_OK))`, 'undefined'],
  [`console.log(require('fs').existsSync(process.argv[2]))`, 'false'],
  [
    `const fs = await import('fs'); console.log(typeof fs.cpSync, typeof fs.default.statSync)`,
    'undefined function',
  ],
  [
    `const fs = require('fs'); fs.writeFileSync('a', new Int16Array([1000])); console.log(fs.readFileSync('a', 'hex'))`,
    'e803',
  ],
  [`console.group('A'); console.assert(true, 'B'); console.assert(false, 'C')`, 'A\nAssertion failed: C'],
  [
    `console.log('%i%% of', 2.7, { mean: NaN, error: new Error('x') })`,
    '2% of {"mean":"NaN","error":"Error: x"}',
  ],
  [`process.stdout.write('a', () => console.log('b'))`, 'ab'],
  [`console.log(import.meta.filename)`, '/skill/a.mjs'],
  [`new Blob().text().then(console.log)`, 'slow'],
])('%s prints %s', async (source, printed) => {
  expect(await run({ 'a.mjs': source })).toMatchObject({ status: 'ok', printed: `${printed}\n` });
});

test.each([
  ['require("fs").writeFileSync("scratch/a", {})', 'failed', 'must be a string or a Buffer'],
  ['Buffer.from("a", "utf16le")', 'failed', 'cannot be encoded as utf16le'],
  [
    '\nrequire("fs").readFileSync("no.csv")',
    'failed',
    "ENOENT: no such file or directory, 'no.csv'\n    at a.js:2",
  ],
  ['import { renameSync } from "fs"; renameSync("a", "b")', 'failed', 'Not available: fs.renameSync.'],
  ['import * as util from "node:util"; util.parseArgs({})', 'failed', 'Not available: util.parseArgs.'],
  ['import fs from "fs"; await fs.promises.rm("a")', 'failed', 'Not available: fs.promises.rm.'],
  ['process.stdin.on("data", () => {})', 'failed', 'Not available: process.stdin.'],
  ['let x = ;', 'failed', 'SyntaxError: a.js: Unexpected token (1:9)'],
  ['try { process.exit(3) } catch { console.log("after") }', 'failed', '[Exit code 3.]'],
  ['process.exitCode = 1', 'failed', '[Exit code 1.]'],
  ['import { exec } from "node:child_process"; exec("ls")', 'not-available', 'the module node:child_process'],
  ['require("constructor")', 'not-available', 'the module constructor'],
])('%s ends as %s', async (source, status, error) => {
  expect(await run({ 'a.js': source })).toMatchObject({
    status,
    error: expect.stringContaining(error),
    printed: '',
  });
});
