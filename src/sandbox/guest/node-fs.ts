// The part of Node's `fs` that scripts commonly use, over files held in memory.
import { HOME, SCRATCH } from '../protocol';
import { encodingOf, toBytes, type Bytes, type Options } from './node-bytes';
import { dirname, relative } from './node-path';

type Path = string | URL;

export const fileURLToPath = (url: Path): string => decodeURIComponent(new URL(url).pathname);

const constants = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 };

const keyOf = (path: Path): string => relative(HOME, path instanceof URL ? fileURLToPath(path) : path);

function missing(path: Path): never {
  throw Object.assign(new Error(`ENOENT: no such file or directory, '${path}'`), { code: 'ENOENT' });
}

/** `fs` over `files`, which it changes in place. It adds to `read` each path that is read. */
export function createFs(files: Map<string, Uint8Array>, read: string[]): { promises: object } {
  const madeFolders = new Set([SCRATCH]);

  function namesIn(path: Path): string[] | null {
    const prefix = keyOf(path) && `${keyOf(path)}/`;
    const inside = [...files.keys(), ...madeFolders].filter((key) => key.startsWith(prefix));
    const names = inside.map((key) => key.slice(prefix.length).split('/')[0] ?? '');
    return inside.length > 0 ? [...new Set(names)].filter(Boolean).sort() : null;
  }

  const existsSync = (path?: Path): boolean => !!path && (files.has(keyOf(path)) || namesIn(path) !== null);

  function stat(path: Path): object {
    const bytes = files.get(keyOf(path));
    if (!existsSync(path)) missing(path);
    return { size: bytes?.length ?? 0, isFile: () => Boolean(bytes), isDirectory: () => !bytes };
  }

  function readFile(path: Path | 0, options?: Options): string | Bytes {
    // Descriptor 0 is the standard input, which is empty.
    const bytes = toBytes(path === 0 ? '' : (files.get(keyOf(path)) ?? missing(path)));
    if (path !== 0) read.push(keyOf(path));
    const encoding = encodingOf(options);
    return encoding ? bytes.toString(encoding) : bytes;
  }

  function writeFile(path: Path, data: string | Uint8Array, options?: Options): void {
    if (!namesIn(dirname(keyOf(path)))) missing(path);
    if (namesIn(path))
      throw Object.assign(new Error(`EISDIR: is a directory, '${path}'`), { code: 'EISDIR' });
    const [flag = 'w', old] = [typeof options === 'string' ? 'w' : options?.flag, files.get(keyOf(path))];
    if (old && flag.includes('x'))
      throw Object.assign(new Error(`EEXIST: file already exists, '${path}'`), { code: 'EEXIST' });
    if (typeof data !== 'string' && !ArrayBuffer.isView(data))
      throw new TypeError('The "data" argument must be a string or a Buffer.');
    const bytes =
      typeof data === 'string'
        ? toBytes(data, options)
        : new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    files.set(keyOf(path), new Uint8Array(old && flag.includes('a') ? [...old, ...bytes] : bytes));
  }

  function readdir(path: Path, options?: { withFileTypes?: boolean; recursive?: boolean }): unknown[] {
    return (namesIn(path) ?? missing(path)).flatMap((name) => {
      const child = `./${keyOf(path)}/${name}`;
      const below = options?.recursive && !files.has(keyOf(child)) ? readdir(child, options) : [];
      return options?.withFileTypes
        ? [{ name, parentPath: String(path), ...stat(child) }, ...below]
        : [name, ...below.map((inner) => `${name}/${inner}`)];
    });
  }

  const operations: Record<string, (...args: never[]) => unknown> = {
    readFile,
    writeFile,
    stat,
    lstat: stat,
    access: (path: Path) => void stat(path),
    mkdir: (path: Path) => void madeFolders.add(`${keyOf(path)}/`),
    unlink: (path: Path) => void (files.delete(keyOf(path)) || missing(path)),
    copyFile: (from: Path, to: Path) => writeFile(to, readFile(from)),
    appendFile: (path: Path, data: string | Uint8Array, options?: Options) =>
      writeFile(path, data, { encoding: encodingOf(options), flag: 'a' }),
    readdir,
  };

  // Each operation comes in Node's three forms: synchronous, with a promise, and with a callback.
  const promises: Record<string, unknown> = { constants };
  const fs: Record<string, unknown> = { constants, existsSync };
  for (const [name, operation] of Object.entries(operations)) {
    const promised = async (...args: never[]): Promise<unknown> => operation(...args);
    promises[name] = promised;
    fs[`${name}Sync`] = operation;
    fs[name] = (...args: never[]) => {
      const callback = args.pop() as unknown as (error: unknown, value?: unknown) => void;
      promised(...args).then((value) => callback(null, value), callback);
    };
  }
  return { ...fs, promises };
}
