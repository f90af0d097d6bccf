import { HOME, type Interpreter, type Outcome } from '../protocol';
import { createConsole, format, inspect } from './node-console';
import { Bytes, toBytes } from './node-bytes';
import { createFs, fileURLToPath } from './node-fs';
import { gapsNote, watchGaps } from './node-gaps';
import { watchPendingWork } from './node-lifetime';
import * as path from './node-path';
import { locate, MissingModule, runModules, type LinkedModules } from './node-require';

type Ending = Pick<Outcome, 'status' | 'error'>;

const exitWith = (code: number): Ending =>
  code ? { status: 'failed', error: `[Exit code ${code}.]` } : { status: 'ok', error: '' };

/** Dresses a worker's global scope as a small Node, and runs linked modules in it. */
export function javascriptInterpreter(scope: typeof self, modules: LinkedModules): Interpreter {
  return (task, print) =>
    new Promise((resolve) => {
      const files = new Map(task.files.map(({ path, bytes }) => [path, bytes]));
      const read: string[] = [];
      const gaps = new Set<string>();
      let ended = false;

      function end(ending: Ending): void {
        ended = true;
        resolve({ ...ending, read: [...read], files: [...files].map(([path, bytes]) => ({ path, bytes })) });
      }

      const explain = (error: unknown): string => (Object(error).name === 'TypeError' ? gapsNote(gaps) : '');

      function fail(error: unknown): true {
        if (error instanceof MissingModule) end({ status: 'not-available', error: error.message });
        else end({ status: 'failed', error: locate(error, modules) + explain(error) });
        return true;
      }

      // A script can catch what `process.exit` throws and go on, but nothing it then prints counts.
      function write(text: unknown, ...rest: unknown[]): true {
        if (!ended) print(String(text instanceof Uint8Array ? toBytes(text) : text));
        const written = rest.at(-1);
        if (typeof written === 'function') queueMicrotask(() => written());
        return true;
      }
      const process = {
        argv: ['node', path.resolve(task.path), ...task.args],
        env: {},
        platform: 'linux',
        exitCode: 0,
        stdout: { write },
        stderr: { write },
        cwd: () => HOME,
        nextTick: (callback: () => void) => queueMicrotask(callback),
        exit(code?: number): never {
          end(exitWith(code ?? process.exitCode));
          throw new Error('process.exit');
        },
      };
      const fs = createFs(files, read);
      const url = {
        URL,
        fileURLToPath,
        pathToFileURL: (file: string) => new URL(`file://${path.resolve(file)}`),
      };
      const promises = watchGaps('fs.promises', fs.promises, gaps);
      const builtIns = {
        fs: watchGaps('fs', { ...fs, promises }, gaps),
        'fs/promises': promises,
        path: watchGaps('path', { ...path }, gaps),
        process: watchGaps('process', process, gaps),
        url: watchGaps('url', url, gaps),
        util: watchGaps('util', { format, inspect }, gaps),
      };
      const Buffer = {
        from: toBytes,
        byteLength: (text: string, encoding?: string) => toBytes(text, encoding).length,
        isBuffer: (value: unknown) => value instanceof Bytes,
      };

      const idle = watchPendingWork(scope);
      Object.assign(scope, {
        process: builtIns.process,
        Buffer: watchGaps('Buffer', Buffer, gaps),
        global: scope,
        console: createConsole(write),
      });
      scope.onerror = (_message, _source, _line, _column, error) => fail(error);
      scope.onunhandledrejection = (event) => {
        event.preventDefault();
        fail(event.reason);
      };
      runModules(task.path, modules, files, builtIns)
        .then(idle)
        .then(() => end(exitWith(process.exitCode)), fail);
    });
}
