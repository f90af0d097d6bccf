import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { LIMITS } from './limits';
import { restoreLineEnds, toLf } from './line-ends';
import type { SkillFile } from './skill';

const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** The Encoding Standard, and so every browser, leaves UTF-32 out. */
function decodeUtf32(bytes: Uint8Array, encoding: string): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const littleEndian = encoding === 'utf-32le' || bytes[0] === 0xff;
  const characterAt = (_: unknown, at: number): string =>
    String.fromCodePoint(view.getUint32(at * 4, littleEndian));
  return Array.from({ length: bytes.length >> 2 }, characterAt)
    .join('')
    .replace(/^\ufeff/, '');
}

/** With its line ends, and in UTF-8 its byte order mark. Null for a binary, and for a file too large to count or open. */
export function savedText({ bytes, encoding }: SkillFile): string | null {
  if (bytes.length > LIMITS.textBytes) return null;
  try {
    const decode = encoding?.startsWith('utf-32') ? decodeUtf32 : legacyHookDecode;
    const text = encoding ? decode(bytes, encoding) : UTF8.decode(bytes);
    // A short binary can pass for UTF-16, but its zeros give it away.
    return text.includes(encoding ? '\0' : '\0\0') ? null : text;
  } catch {
    return null;
  }
}

/** Keyed by the bytes, so that a renamed file is not decoded again. */
const texts = new WeakMap<Uint8Array, { encoding?: string; text: string | null }>();

/** With LF line ends and no byte order mark. Null for a binary, and for a file too large to count or open. */
export function fileText(file: SkillFile): string | null {
  const known = texts.get(file.bytes);
  if (known && known.encoding === file.encoding) return known.text;
  const saved = savedText(file);
  const text = saved && toLf(saved.replace(/^\ufeff/, ''));
  texts.set(file.bytes, { encoding: file.encoding, text });
  return text;
}

/** A new file, in UTF-8. */
export const textFile = (path: string, text: string): SkillFile => ({
  path,
  bytes: new TextEncoder().encode(text),
});

/** The file after an edit: always UTF-8, with its line ends kept, and its byte order mark if it was UTF-8 before. */
export function withText(file: SkillFile, lfText: string): SkillFile {
  if (lfText === fileText(file)) return file;
  const saved = savedText(file) ?? '';
  const mark = saved.startsWith('\ufeff') ? '\ufeff' : '';
  return textFile(file.path, mark + restoreLineEnds(toLf(lfText), saved.slice(mark.length)));
}
