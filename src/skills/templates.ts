import m from '#messages/templates';
import { textFile } from './file-text';
import { setField } from './set-field';
import type { SkillFolder } from './skill';

export interface Template {
  title: string;
  hint: string;
  /** By path. SKILL.md comes first. */
  files: Record<string, string>;
}

const skillMd = (body: string): string =>
  `---\nname: new-skill\ndescription: ${m.description()}\n---\n\n${body}\n`;

const REFERENCE = 'references/rare-case.md';
const SCRIPT = 'scripts/total.py';

/** A template's text becomes the author's own, so it is in their language. */
export const TEMPLATES: readonly Template[] = [
  { title: m.plain.title(), hint: m.plain.hint(), files: { 'SKILL.md': skillMd(m.plain.body()) } },
  {
    title: m.reference.title(),
    hint: m.reference.hint(),
    files: { 'SKILL.md': skillMd(m.reference.body({ path: REFERENCE })), [REFERENCE]: m.reference.file() },
  },
  {
    title: m.script.title(),
    hint: m.script.hint(),
    files: {
      'SKILL.md': skillMd(m.script.body({ path: SCRIPT })),
      [SCRIPT]:
        'import sys\n\nnumbers = [float(argument) for argument in sys.argv[1:]]\nprint(f"{len(numbers)} numbers, total {sum(numbers):g}")\n',
    },
  },
];

/** What a typed name becomes under the specification's rule: "Meeting Notes" gives meeting-notes. */
export const skillName = (typed: string): string =>
  [
    ...typed
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-'),
  ]
    .slice(0, 64)
    .join('')
    .replace(/^-|-$/g, '');

export const fromTemplate = ({ files }: Template, name: string): SkillFolder => ({
  path: name,
  entry: 'SKILL.md',
  files: Object.entries(files).map(([path, text]) =>
    textFile(path, path === 'SKILL.md' ? setField(text, 'name', name) : text),
  ),
});
