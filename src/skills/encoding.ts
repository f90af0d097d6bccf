import { fileText } from './file-text';
import { LIMITS } from './limits';
import type { SkillFile } from './skill';

/** The encodings to choose from: the detector's name for each, and the label that is kept. UTF-8 needs none. */
const LABELS: Record<string, string | undefined> = {
  ascii: undefined,
  'utf-8': undefined,
  'utf-8-sig': undefined,
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'utf-32': 'utf-32',
  'utf-32-le': 'utf-32le',
  'utf-32-be': 'utf-32be',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  cp949: 'euc-kr',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
};

/** Whether a file does not read as plain UTF-8. UTF-16 can pass for UTF-8 with zeros. */
export const needsEncoding = (file: SkillFile): boolean => fileText(file)?.includes('\0') ?? true;

/** Decides what a file from outside was saved in. The detector is 700 kB, so it loads only for a file that needs it. */
export async function withEncoding(file: SkillFile): Promise<SkillFile> {
  if (file.bytes.length > LIMITS.textBytes || !needsEncoding(file)) return file;
  const { chardet } = await import('jschardet');
  const options = { includeEncodings: Object.keys(LABELS), maxBytes: LIMITS.textBytes, compatNames: false };
  const encoding = LABELS[chardet.detect(file.bytes, options).encoding ?? ''];
  return encoding ? { ...file, encoding } : file;
}
