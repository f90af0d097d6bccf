// A git revision, laid over the work tree's own paths. Nothing is checked out, and nothing is written.
import { execFile, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { join, relative, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import m from '#messages/command';
import { DISK, holds, type Disk } from '../disk';

/**
 * A hook in a linked work tree is given GIT_DIR alone, with which git takes any folder that it starts in for the top.
 * With GIT_WORK_TREE it is meant, but both are read from the folder that we were started in.
 */
function environment(): NodeJS.ProcessEnv {
  const { GIT_DIR: repository, GIT_WORK_TREE: top, ...rest } = process.env;
  return repository && top ? { ...rest, GIT_DIR: resolve(repository), GIT_WORK_TREE: resolve(top) } : rest;
}

export const git = async (folder: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)('git', ['-C', folder, ...args], { maxBuffer: Infinity, env: environment() }))
    .stdout;

interface Entry {
  kind: 'file' | 'link' | 'folder';
  /** The repository that holds its object. A submodule is a folder with one of its own. */
  repository: string;
  object: string;
  size: number;
  children?: Map<string, Entry>;
}

/** As on Linux. */
const MOST_LINKS = 40;

const failure = (code: string): Error => Object.assign(new Error(code), { code });

/** `deep` lists all that is below in the same call, for a folder that is about to be walked. */
async function childrenOf(folder: Entry, location: string, deep: boolean): Promise<Map<string, Entry>> {
  if (folder.children) return folder.children;
  const flags = ['--full-tree', '-lz', ...(deep ? ['-rt'] : [])];
  const listing = await git(folder.repository, 'ls-tree', ...flags, folder.object).catch(() => {
    throw new Error(m.disk.cause.notInRevision());
  });
  const top = new Map<string, Entry>();
  const folders = new Map([['', top]]);
  for (const [, mode, type, object = '', size, parent = '', name = ''] of listing.matchAll(
    /(\d+) (\w+) (\w+) +(\S+)\t([^\0]*\/)?([^\0]+)\0/g,
  )) {
    const entry: Entry = {
      kind: type !== 'blob' ? 'folder' : mode === '120000' ? 'link' : 'file',
      repository: type === 'commit' ? join(location, parent, name) : folder.repository,
      object,
      size: Number(size) || 0,
    };
    if (type === 'tree' && deep) folders.set(`${parent}${name}/`, (entry.children = new Map()));
    folders.get(parent)?.set(name, entry);
  }
  return (folder.children = top);
}

/** One `git cat-file` for any number of files: a process for each would take a hundred times as long. */
class Blobs {
  readonly #git: ChildProcessWithoutNullStreams;
  readonly #chunks: AsyncIterator<Buffer>;
  readonly #inTurn = pLimit(1);

  constructor(repository: string) {
    this.#git = spawn('git', ['-C', repository, 'cat-file', '--batch'], { env: environment() });
    this.#git.stderr.resume();
    // If it has ended, the read that follows says so.
    this.#git.stdin.on('error', () => {});
    this.#chunks = this.#git.stdout[Symbol.asyncIterator]();
  }

  read({ object, size }: Entry): Promise<Buffer> {
    const header = `${object} blob ${size}\n`;
    return this.#inTurn(async () => {
      this.#git.stdin.write(`${object}\n`);
      const chunks: Buffer[] = [];
      for (let length = 0; length <= header.length + size;) {
        const { done, value } = await this.#chunks.next();
        if (done || (length === 0 && value.includes(`${object} missing\n`)))
          throw new Error(m.disk.cause.notInGit());
        chunks.push(value);
        length += value.length;
      }
      return Buffer.concat(chunks).subarray(header.length, -1);
    });
  }

  close(): void {
    this.#git.stdin.end();
  }
}

/** `top` is the repository's real path. What a link reaches outside it has no history, and is read as it is now. */
export function gitDisk(top: string, tree: string): Disk & { close(): void } {
  const root: Entry = { kind: 'folder', repository: top, object: tree, size: 0 };
  const blobs = new Map<string, Blobs>();

  function bytesOf(entry: Entry): Promise<Buffer> {
    const reader = blobs.get(entry.repository) ?? new Blobs(entry.repository);
    blobs.set(entry.repository, reader);
    return reader.read(entry);
  }

  async function find(location: string, links = 0): Promise<{ real: string; entry?: Entry }> {
    if (links > MOST_LINKS) throw failure('ELOOP');
    if (!holds(top, location)) {
      const real = await DISK.realpath(location);
      return holds(top, real) ? find(real, links + 1) : { real };
    }
    const names = relative(top, location).split(sep).filter(Boolean);
    let [real, entry] = [top, root];
    for (const [depth, name] of names.entries()) {
      const children = entry.kind === 'folder' ? await childrenOf(entry, real, false) : undefined;
      // macOS may spell an accent in two characters where git has one.
      const child = children?.get(name) ?? children?.get(name.normalize('NFC'));
      if (!child) throw failure('ENOENT');
      if (child.kind === 'link')
        return find(resolve(real, String(await bytesOf(child)), ...names.slice(depth + 1)), links + 1);
      [real, entry] = [join(real, name), child];
    }
    return { real, entry };
  }

  return {
    realpath: async (location) => (await find(location)).real,
    async stat(location) {
      const { real, entry } = await find(location);
      if (!entry) return DISK.stat(real);
      return {
        size: entry.size,
        isFile: () => entry.kind === 'file',
        isDirectory: () => entry.kind === 'folder',
      };
    },
    async readdir(location) {
      const { real, entry } = await find(location);
      if (!entry) return DISK.readdir(real);
      const children = [...(await childrenOf(entry, real, true))];
      return children.map(([name, { kind }]) => ({ name, isSymbolicLink: () => kind === 'link' }));
    },
    async readFile(location) {
      const { real, entry } = await find(location);
      return entry ? bytesOf(entry) : DISK.readFile(real);
    },
    close: () => blobs.forEach((reader) => reader.close()),
  };
}
