import m from '#messages/findings';
import { fileText, savedText } from '../../skills/file-text';
import { toLf } from '../../skills/line-ends';
import { isDocument } from '../../skills/references';
import type { SkillFile } from '../../skills/skill';
import { editFix, type Fix } from '../fix';
import { perFile, type SkillRule } from '../rule';
import { findSecrets } from '../secrets';

const ENTRY = 'SKILL.md';

/** Control characters, zero-width spaces, overrides of writing direction, and tag characters, which can spell whole sentences. */
const HIDDEN = new RegExp(
  [
    /[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f\xad\u180e\u200b\u202a-\u202e\u2060-\u2069\u3164\ufeff]+/.source, // eslint-disable-line no-control-regex
    // Joiners and direction marks belong in emoji and in Arabic, Hebrew and Indic scripts, not beside Latin or Chinese.
    /[\u200c-\u200f](?<=(?:^|[ -~\p{sc=Han}\n]).)[\u200c-\u200f]*(?=$|[ -~\p{sc=Han}\n])/u.source,
    // A flag such as Scotland's is a black flag and up to seven tag characters.
    /(?:[\u{e0000}-\u{e007f}](?<!\u{1f3f4}.{1,7}))+|[\u{e0100}-\u{e01ef}]{2,}/u.source,
  ].join('|'),
  'gu',
);

const secretsIn = perFile((file) => findSecrets(fileText(file) ?? ''));

const hiddenIn = perFile((file) =>
  Array.from((fileText(file) ?? '').matchAll(HIDDEN), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
  })),
);

const hasMark = perFile((file) => savedText(file)?.startsWith('\ufeff'));

const codePoint = (text: string): string =>
  `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** One broken byte makes the detector take UTF-8 for something else. This leaves U+FFFD in that byte's place. */
function readAsUtf8(file: SkillFile): Fix | undefined {
  if (!file.encoding || file.encoding.startsWith('utf')) return undefined;
  const text = toLf(new TextDecoder().decode(file.bytes));
  return editFix(m.fix.reread(), file, { start: 0, end: fileText(file)?.length ?? 0, text });
}

export const FILE_RULES: SkillRule[] = [
  {
    id: 'file-name-case',
    severity: 'warning',
    *check({ skill, entry }) {
      if (entry.path === ENTRY) return;
      const taken = skill.files.some(({ path }) => path === ENTRY);
      const fix: Fix = {
        title: m.fix.rename({ path: ENTRY }),
        changes: [{ type: 'rename', file: entry.path, to: ENTRY }],
      };
      yield { message: m.files.entryName({ path: entry.path, entry: ENTRY }), fix: taken ? undefined : fix };
    },
  },
  {
    id: 'encoding',
    severity: 'warning',
    *check({ skill, entry }) {
      for (const file of skill.files.filter(({ path }) => isDocument(path))) {
        if (!file.encoding && !(file === entry && hasMark(file))) continue;
        const text = savedText(file)?.replace(/^\ufeff/, '') ?? '';
        yield {
          file,
          message: file.encoding
            ? m.files.encoding({ encoding: file.encoding.toUpperCase() })
            : m.files.mark(),
          fix: {
            title: m.fix.utf8(),
            changes: [{ type: 'save-as-utf-8', file: file.path, text }],
          },
          otherFix: readAsUtf8(file),
        };
      }
    },
  },
  {
    id: 'possible-secret',
    severity: 'warning',
    *check({ skill }) {
      for (const file of skill.files)
        for (const { id, start, end } of secretsIn(file))
          yield { file, at: { start, end }, message: m.files.secret({ id }) };
    },
  },
  {
    id: 'hidden-characters',
    severity: 'warning',
    *check({ skill }) {
      for (const file of skill.files) {
        const spans = hiddenIn(file);
        const [first, last] = [spans[0], spans.at(-1)];
        if (!first || !last) continue;
        const text = fileText(file) ?? '';
        const kept = spans.map(({ end }, index) => text.slice(end, spans[index + 1]?.start ?? end)).join('');
        const fix = editFix(m.fix.unhide(), file, {
          start: first.start,
          end: last.end,
          text: kept,
        });
        const message = m.files.hidden({
          code: codePoint(text.slice(first.start, first.end)),
          more: spans.length - 1,
        });
        // In code or data, one may be there on purpose.
        yield { file, at: first, message, fix: isDocument(file.path) ? fix : undefined };
      }
    },
  },
];
