// The part of Node's `fs` that scripts commonly use, over files held in memory.
import { base64, hex } from '@scure/base';
import { HOME, SCRATCH } from '../protocol';
import { dirname, relative } from './node-path';

type Path = string | URL;
type Encoding = string | { encoding?: string };

/** Enough of a Buffer to be turned into text. */
export class Bytes extends Uint8Array {
  override toString(encoding = 'utf8'): string {
    if (encoding === 'base64') return base64.encode(this);
    if (encoding === 'hex') return hex.encode(this);
    return new TextDecoder(encoding, { ignoreBOM: true }).decode(this);
  }
}

export const toBytes = (data: string | Uint8Array): Bytes =>
  new Bytes(typeof data === 'string' ? new TextEncoder().encode(data) : data);

export const fileURLToPath = (url: Path): string => decodeURIComponent(new URL(url).pathname);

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

  const existsSync = (path: Path): boolean => files.has(keyOf(path)) || namesIn(path) !== null;

  function stat(path: Path): object {
    const bytes = files.get(keyOf(path));
    if (!existsSync(path)) missing(path);
    return { size: bytes?.length ?? 0, isFile: () => Boolean(bytes), isDirectory: () => !bytes };
  }

  function readFile(path: Path | 0, options?: Encoding): string | Bytes {
    // Descriptor 0 is the standard input, which is empty.
    const bytes = toBytes(path === 0 ? '' : (files.get(keyOf(path)) ?? missing(path)));
    if (path !== 0) read.push(keyOf(path));
    const encoding = typeof options === 'string' ? options : options?.encoding;
    return encoding ? bytes.toString(encoding) : bytes;
  }

  function writeFile(path: Path, data: string | Uint8Array): void {
    if (!namesIn(dirname(keyOf(path)))) missing(path);
    files.set(keyOf(path), new Uint8Array(toBytes(data)));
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
    appendFile: (path: Path, data: string | Uint8Array) =>
      writeFile(path, new Uint8Array([...(files.get(keyOf(path)) ?? []), ...toBytes(data)])),
    readdir: (path: Path, options?: { withFileTypes?: boolean }) =>
      (namesIn(path) ?? missing(path)).map((name) =>
        options?.withFileTypes ? { name, ...stat(`./${keyOf(path)}/${name}`) } : name,
      ),
  };

  // Each operation comes in Node's three forms: synchronous, with a promise, and with a callback.
  const promises: Record<string, unknown> = {};
  const fs: Record<string, unknown> = { existsSync };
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
