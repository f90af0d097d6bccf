// zip.js reads the directory. fflate unpacks, because zip.js sets up streams that cost milliseconds for each file.
import { crc32 } from '@exodus/bytes/crc.js';
import { Uint8ArrayReader, ZipReader, type Entry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Inflate } from 'fflate';
import m from '#messages/import-reading';
import { withEncoding } from '../encoding';
import { fileText } from '../file-text';
import { isEntryName } from './discover';
import { enforceLimit, Refusal, type Source } from './source';

const STORED = 0;
const DEFLATED = 8;

/** Deflate expands about 1,000 times at most, so one step of this size yields 16 MB at most. */
const STEP = 16_384;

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

function unpack(zip: Uint8Array, entry: Entry, archive: string): Uint8Array {
  if (entry.encrypted) throw new Refusal(m.archive.locked({ archive }));
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED)
    throw new Refusal(m.archive.rare({ archive }));
  // The data follows a header of 30 bytes, which ends with the lengths of two more fields.
  const header = new DataView(zip.buffer, zip.byteOffset + entry.offset, 30);
  const start = entry.offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const packed = zip.subarray(start, start + entry.compressedSize);

  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const append = (chunk: Uint8Array): void => {
    if (filled + chunk.length > bytes.length) throw new Refusal(m.archive.overflows({ archive }));
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  if (entry.compressionMethod === STORED) append(packed);
  else
    for (let at = 0, stream = new Inflate(append); at < packed.length; at += STEP)
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  if (crc32(bytes) !== entry.crc32) throw new Error(m.archive.damagedFile());
  return bytes;
}

const startsAsZip = ([first, second, third = 0]: Uint8Array): boolean =>
  first === 0x50 && second === 0x4b && third < 8;

/** Lists a .zip or a .skill. Each file is unpacked when it is read. */
export async function unzip(bytes: Uint8Array, archive: string): Promise<Source[]> {
  // Tolerant, because `discover` checks these paths as it does a folder's.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { strictness: 'tolerant' });
  const entries = await reader.getEntries().catch((cause) => {
    const fault = startsAsZip(bytes) ? m.archive.damaged : m.archive.notZip;
    throw new Refusal(fault({ archive }), { cause });
  });
  enforceLimit(
    'bytes',
    entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0),
  );
  const names = await namesOf(entries);
  return entries.flatMap((entry): Source | [] => {
    const path = names.get(entry) ?? entry.filename;
    const name = path.split(/[/\\]/).at(-1);
    if (entry.directory || !name) return [];
    // A linked SKILL.md is kept as its text, so that its folder is shown, with a finding that explains it.
    if (entry.symlink && !isEntryName(name)) return { path, reason: m.skipped.link() };
    return { path, size: entry.uncompressedSize, read: async () => unpack(bytes, entry, archive) };
  });
}
