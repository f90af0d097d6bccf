import { gunzipSync } from 'node:zlib';
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { textFile } from '../../skills/file-text';
import { pythonInterpreter } from './python';

// The page starts a new one for each run. Here that would cost seconds a test.
const interpreter = pythonInterpreter(await loadPyodide());

async function run(source: string, others: Record<string, string> = {}, ...args: string[]) {
  const files = Object.entries({ 'scripts/main.py': source, ...others }).map(([path, text]) =>
    textFile(path, text),
  );
  let printed = '';
  const outcome = await interpreter({ path: 'scripts/main.py', args, files }, (text) => (printed += text));
  return { ...outcome, printed };
}

test('it runs as the main module, with its arguments, its neighbours and its files', async () => {
  const source = `\ufeffimport sys, pathlib, units\r
if __name__ == "__main__":\r
    data = pathlib.Path(__file__).parent.parent / "数据.txt"\r
    print(sys.argv, data.read_text(), units.NAME, repr(sys.stdin.read()), end="")\r
    left_open = open("scratch/out.txt", "w")\r
    left_open.write("kept")\r
`;
  const { printed, status, read, files } = await run(
    source,
    { 'scripts/units.py': 'NAME = "元"', '数据.txt': '42' },
    '-v',
  );
  expect({ printed, status }).toEqual({ printed: "['scripts/main.py', '-v'] 42 元 ''", status: 'ok' });
  expect(read).toContain('数据.txt');
  expect(read).not.toContain('scratch/out.txt');
  expect(files).toContainEqual(textFile('scratch/out.txt', 'kept'));
});

test('a file is finished though a module or a class left it open', async () => {
  const source = `import notes
class Log:
    file = open("scratch/class.txt", "w")
Log.file.write("kept")`;
  const notes = `import gzip
plain, packed = open("scratch/module.txt", "w"), gzip.open("scratch/module.gz", "wt")
plain.write("第一行")
packed.write("whole")`;
  const { files } = await run(source, { 'scripts/notes.py': notes });
  expect(files).toContainEqual(textFile('scratch/class.txt', 'kept'));
  expect(files).toContainEqual(textFile('scratch/module.txt', '第一行'));
  expect(String(gunzipSync(files.find(({ path }) => path.endsWith('.gz'))!.bytes))).toBe('whole');
});

test('an object that saves itself as it goes still finds its imports', async () => {
  const source = `import json
class Store:
    def __del__(self):
        with open("scratch/state.json", "w") as file:
            json.dump([1], file)
store = Store()`;
  expect((await run(source)).files).toContainEqual(textFile('scratch/state.json', '[1]'));
});

test('a command that was not run says so, and the script goes on', async () => {
  const { printed } = await run('import os; os.system("exit 0"); print("Done")');
  expect(printed).toMatch(/os\.system ran nothing.*\nDone\n$/);
});

test('exit handlers run, and a script may put an object of its own in place of a stream', async () => {
  const source = `import atexit, sys, types
atexit.register(print, "saved")
out = sys.stdout
sys.stdout = types.SimpleNamespace(write=out.write, flush=out.flush, reconfigure=out.reconfigure)`;
  expect(await run(source)).toMatchObject({ status: 'ok', printed: 'saved\n' });
});

test.each([
  ['import sys; sys.exit(0)', 'ok', /^$/],
  ['import sys; sys.exit("No such column")', 'failed', /^No such column$/],
  [
    'import argparse; p = argparse.ArgumentParser(); p.add_argument("csv"); p.parse_args()',
    'failed',
    /Exit code 2/,
  ],
  ['\n1 / 0', 'failed', /^Traceback.*\n {2}File "scripts\/main.py", line 2[^]*ZeroDivisionError/],
  ['def broken(:', 'failed', /SyntaxError/],
  ['import pandas', 'not-available', /the Python module pandas/],
  ['import subprocess; subprocess.run(["ls"])', 'not-available', /other programs/],
  ['import threading; threading.Thread().start()', 'not-available', /threads/],
])('%s ends as %s', async (source, status, error) => {
  expect(await run(source)).toMatchObject({ status, error: expect.stringMatching(error) });
});
