import {
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { withEncoding } from '../encoding';
import { fileText } from '../file-text';
import { isEntryName } from './discover';
import { enforceLimit, Refusal, type Source } from './source';

/** Paths are checked in `discover`, as those of a folder are. */
const OPTIONS = { useWebWorkers: false, checkCrc32: true, strictness: 'tolerant' } as const;

/** Windows writes names in its own code page, and macOS in UTF-8, both without saying so. They are read as one list. */
async function namesOf(entries: Entry[]): Promise<Map<Entry, string>> {
  const unmarked = entries.filter(({ filenameUTF8 }) => !filenameUTF8);
  const bytes = Uint8Array.from(unmarked.flatMap(({ rawFilename }) => [...rawFilename, 10]));
  const { encoding } = await withEncoding({ path: '', bytes });
  // Western Windows uses code page 437 in archives, as zip.js has already assumed.
  if (encoding?.startsWith('windows')) return new Map();
  return new Map(
    unmarked.map((entry) => [
      entry,
      fileText({ path: '', bytes: entry.rawFilename, encoding }) ?? entry.filename,
    ]),
  );
}

function sourceFor(entry: FileEntry, path: string, archive: string): Source {
  // A linked SKILL.md is kept as its text, so that its folder is shown, with a finding that explains it.
  if (entry.symlink && !isEntryName(path.split(/[/\\]/).at(-1) ?? ''))
    return { path, reason: 'A symbolic link' };
  const read = async (): Promise<Uint8Array> => {
    if (entry.encrypted)
      throw new Refusal(`${archive} is locked with a password. Unpack it, and import the folder.`);
    return entry.getData(new Uint8ArrayWriter()).catch((cause: Error) => {
      if (cause.message === ERR_UNSUPPORTED_COMPRESSION)
        throw new Refusal(`${archive} uses a rare kind of compression. Unpack it, and import the folder.`);
      if (cause.message === ERR_INVALID_UNCOMPRESSED_SIZE)
        throw new Refusal(`${archive} does not unpack to the size it declares, so it is damaged or unsafe.`);
      throw new Error('it is damaged in the archive', { cause });
    });
  };
  return { path, size: entry.uncompressedSize, read };
}

const startsAsZip = ([first, second, third = 0]: Uint8Array): boolean =>
  first === 0x50 && second === 0x4b && third < 8;

/** Lists a .zip or a .skill. Each file is unpacked when it is read. */
export async function unzip(bytes: Uint8Array, archive: string): Promise<Source[]> {
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntries().catch((cause) => {
    const fault = startsAsZip(bytes)
      ? 'is cut short or damaged. Download or pack it again'
      : 'is not a zip archive';
    throw new Refusal(`${archive} ${fault}.`, { cause });
  });
  enforceLimit(
    'bytes',
    entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0),
  );
  const names = await namesOf(entries);
  return entries.flatMap((entry) => {
    const path = names.get(entry) ?? entry.filename;
    return entry.directory || /[/\\]$/.test(path) ? [] : sourceFor(entry, path, archive);
  });
}
