// A large backup: a zip of the workspace file and of the bytes that would not fit in its text. It is written and
// read one entry at a time, and nothing in it is compressed.
import m from '#messages/workspace-file';
import {
  BlobReader,
  TextReader,
  TextWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { enforceLimit, Refusal } from '../../skills/import/source';
import { MB } from '../../skills/limits';
import type { Workspace } from '../workspace';
import { readWorkspace, type Opened } from './read';
import { writeWorkspace } from './write';

const TEXT = 'workspace.json';
/** An entry is slow beside a few kilobytes of JSON, so small files stay in the text while it has room. */
const SMALL = 64 * 1024;
const ROOM = 60 * MB;

export async function writeArchive(workspace: Workspace): Promise<Blob> {
  const aside: Uint8Array[] = [];
  let inText = 0;
  const text = writeWorkspace(workspace, 'backup', (bytes) =>
    bytes.length < SMALL && (inText += bytes.length) < ROOM ? undefined : `files/${aside.push(bytes) - 1}`,
  );
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const write = async (): Promise<void> => {
    const zip = new ZipWriter(writable, { level: 0, useWebWorkers: false });
    await zip.add(TEXT, new TextReader(text));
    for (const [at, bytes] of aside.entries()) await zip.add(`files/${at}`, new Uint8ArrayReader(bytes));
    await zip.close();
  };
  const [archive] = await Promise.all([new Response(readable).blob(), write()]);
  return archive;
}

export async function readArchive(archive: Blob, id: string): Promise<Opened> {
  const damaged = (cause?: unknown): never => {
    throw new Refusal(m.badArchive(), {
      cause,
    });
  };
  const zip = new ZipReader(new BlobReader(archive), { useWebWorkers: false, checkCrc32: true });
  const entries = (await zip.getEntries().catch(damaged)).filter((entry) => !entry.directory);
  // A backup of any size opens, but not one that unpacks to far more than it is.
  enforceLimit(
    'bytes',
    entries.reduce((size, entry) => size + entry.uncompressedSize, -archive.size),
  );

  const main = entries.find(({ filename }) => filename === TEXT) ?? damaged();
  const text = await main.getData(new TextWriter()).catch(damaged);
  const files = new Map<string, Uint8Array | undefined>();
  for (const entry of entries.filter((entry) => entry !== main))
    files.set(entry.filename, await entry.getData(new Uint8ArrayWriter()).catch(() => undefined));
  // Each is given once, or a small archive could stand for an endless workspace.
  return readWorkspace(text, id, (name) => {
    const bytes = files.get(name);
    files.delete(name);
    return bytes;
  });
}
