import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { needsEncoding, withEncoding } from './encoding';
import { fileText, textFile, withText } from './file-text';
import { savedAs } from './fixtures/saved-as';

const card = (description: string): string => `---\nname: demo\ndescription: ${description}\n---\n# Notes\n`;

const SAMPLES = [
  ['gb18030', '按日期整理笔记。当用户要求整理笔记时使用。'],
  ['gb18030', '生成周报'],
  ['gb18030', '翻译 PDF 和 Word 文档'],
  ['big5', '按日期整理筆記。當使用者要求整理筆記時使用。'],
  ['big5', '會議紀錄摘要'],
  ['shift_jis', 'メモを日付順に並べます。整理を頼まれたときに使います。'],
  ['shift_jis', '議事録作成'],
  ['euc-jp', 'メモを日付順に並べます。整理を頼まれたときに使います。'],
  ['euc-kr', '메모를 날짜순으로 정리합니다. 사용자가 요청할 때 사용하세요.'],
  ['windows-1252', 'Sorts the user’s notes'],
  ['windows-1252', 'Trie les notes préférées – “déjà vu”, 5 €'],
  ['windows-1252', 'Größe ändern für Übersichten'],
  ['windows-1252', 'Organização de informações'],
  ['windows-1251', 'Сортирует заметки по дате. Используйте для наведения порядка.'],
  ['utf-16le', 'Sorts 笔记 🌱'],
  ['utf-16be', 'Sorts 笔记 🌱'],
  ['utf-32le', 'Sorts 笔记 🌱'],
  ['utf-32be', 'Sorts 笔记 🌱'],
  ['utf-8', 'Sorts 笔记 🌱'],
];

const opened = (bytes) => withEncoding({ path: 'SKILL.md', bytes });

describe('withEncoding', () => {
  test.each(SAMPLES)('recognises %s with no mark: %s', async (encoding, description) => {
    const bytes = savedAs(card(description), encoding);
    const file = await opened(bytes);
    expect([file.encoding ?? 'utf-8', fileText(file)]).toEqual([encoding, card(description)]);
    expect(needsEncoding({ path: '', bytes })).toBe(encoding !== 'utf-8');
  });

  test.each(SAMPLES.filter(([encoding]) => encoding.startsWith('utf')))(
    'strips the mark of %s',
    async (encoding, text) => expect(fileText(await opened(savedAs(`\ufeff${text}`, encoding)))).toBe(text),
  );

  test('reads to the end of a long file', async () => {
    const text = `${'word '.repeat(60_000)}’`;
    expect(fileText(await opened(savedAs(text, 'windows-1252')))).toBe(text);
  });

  test.each(['', 'Sorts\0 notes', 'BMI,age\n', 'a ~{<:~} b', '\x1b[31m red', '# coding: latin-1\né'])(
    'keeps the UTF-8 text %j',
    async (text) => expect(fileText(await opened(savedAs(text, 'utf-8')))).toBe(text),
  );

  test.each([
    ['PNG', '\x89PNG\r\n\x1a\n'],
    ['PDF', '%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj'],
    ['zip', zipSync({ 'a.md': savedAs(card('Sorts notes'), 'utf-8') })],
    ['zeros', '\0'.repeat(64)],
  ])('takes a %s for a binary', async (_, raw) => {
    expect(fileText(await opened(Buffer.from(raw, 'latin1')))).toBeNull();
  });

  test('plain text that declares a charset is still plain', async () => {
    const file = await opened(savedAs('Write <meta charset="gb18030"> in the head.', 'utf-8'));
    expect(file.encoding).toBeUndefined();
  });

  test('never throws', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.uint8Array({ maxLength: 200 }),
        async (bytes) => void fileText(await opened(bytes)),
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('withText', () => {
  test.each(SAMPLES)('saves an edit of %s as UTF-8, and keeps CRLF: %s', async (encoding, description) => {
    const saved = card(description).replaceAll('\n', '\r\n');
    const file = await opened(savedAs(saved, encoding));
    expect(withText(file, card(description))).toBe(file);
    expect(withText(file, `${card(description)}More.\n`)).toEqual(textFile('SKILL.md', `${saved}More.\r\n`));
  });

  test('keeps the mark, and the line end of each untouched line', () => {
    const file = textFile('a.md', '\ufeffa\r\nb\nc\r\nd\n');
    expect(withText(file, 'a\nb\nnew\nc\nd\n')).toEqual(textFile('a.md', '\ufeffa\r\nb\nnew\r\nc\r\nd\n'));
    expect(withText(file, 'A\nb\nc\nD\n')).toEqual(textFile('a.md', '\ufeffA\r\nb\nc\r\nD\n'));
  });

  test('an edit reads back as it was typed', () => {
    const lines = fc.array(fc.constantFrom('a', 'b', '', '笔记', 'é'), { maxLength: 8 });
    const ends = fc.array(fc.constantFrom('\n', '\r\n', '\r'), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(lines, ends, lines, (before, end, after) => {
        const file = textFile('a.md', before.map((line, at) => line + end[at]).join(''));
        expect(fileText(withText(file, after.join('\n')))).toBe(after.join('\n'));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
