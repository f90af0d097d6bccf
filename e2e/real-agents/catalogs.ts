// Skills to give both to a real agent and to its profile, as files by path. Each catalog has one named `tides`.
import type { Files } from './sandbox';

export const BODY =
  'Read tables/port-0.md for $ARGUMENTS.\n\n## Fees\n\nA berth is $1.20 an hour. 潮汐表在下面。';

const skillMd = (name: string, description: string, fields = '') =>
  `---\nname: ${name}\ndescription: ${description}\n${fields}---\n\n${BODY}\n`;

const skill = (name: string, description: string, fields = '') => ({
  [`${name}/SKILL.md`]: skillMd(name, description, fields),
});

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

const tides = (tables: number) => ({
  ...skill('tides', 'Looks up tides. Use when asked about high water.'),
  'tides/notes.txt': 'Notes.',
  'tides/scripts/height.py': 'print(1)',
  'tides/assets/charts/north.txt': 'North.',
  ...Object.fromEntries(times(tables, (index) => [`tides/tables/port-${index}.md`, 'A table.'])),
});

const wordy = (index: number) =>
  index % 7 === 0
    ? `处理第${index}项港口事务。${'需要核对船期和泊位时使用。'.repeat(4 + (index % 5))}`
    : `Handles harbour job ${index}.${' Use it when a berth or a pilot is in question.'.repeat(index % 12)}`;

/** Twins, scopes and mirrored copies, by their path from above the home and the project. Each description is its path. */
export const LAYOUT: Files = Object.fromEntries(
  [
    ['project/.agents/skills/tides', 'tides'],
    ['project/.agents/skills/both-scopes', 'both-scopes'],
    ['home/.agents/skills/both-scopes', 'both-scopes'],
    ['home/.agents/skills/a-personal', 'a-personal'],
    ['project/.agents/skills/twin-one', 'twin'],
    ['project/.agents/skills/twin-two', 'twin'],
    ...['.agents', '.codex', '.gemini', '.opencode', '.cursor'].map((folder) => [
      `project/${folder}/skills/mirrored`,
      'mirrored',
    ]),
  ].map(([path, name]) => [`${path}/SKILL.md`, skillMd(name, path)]),
);

export const CATALOGS: Record<string, Files> = {
  small: { ...tides(2), ...skill('knots', 'Explains knots.'), ...skill('anchors', 'Chooses an anchor.') },
  large: Object.assign(tides(230), ...times(120, (index) => skill(`job-${index}`, wordy(index)))),
  awkward: {
    ...tides(12),
    ...skill('markup', 'Reads <b>bold</b> & "quoted" text.'),
    ...skill('colon', 'Use when: asked'),
    ...skill('block', '|\n  Line one.\n  Line   two.'),
    ...skill('folded', '>-\n  One\n  line.'),
    ...skill('endless', `🌊${'wave '.repeat(230)}end`),
    ...skill('manual', 'Only by hand.', 'disable-model-invocation: true\n'),
    ...skill('潮汐', '查询潮汐。'),
    ...skill('a_b', 'An underscore.'),
    ...skill('a-b', 'A hyphen.'),
    ...skill('a10', 'Ten.'),
    ...skill('a9', 'Nine.'),
    ...skill('hidden', 'Hidden from Codex.'),
    'hidden/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
    'another-folder/SKILL.md': skillMd('Yawl', 'Its name is not its folder’s.'),
    'punctuated/SKILL.md': skillMd('"port:side/aft"', 'An odd name.'),
    'long-name/SKILL.md': skillMd('n'.repeat(65), 'A long name.'),
    'no-name/SKILL.md': '---\ndescription: It has no name.\n---\nText.\n',
    'no-description/SKILL.md': '---\nname: no-description\n---\nText.\n',
    'no-frontmatter/SKILL.md': 'Text.\n',
    'marked/SKILL.md': `\ufeff${skillMd('marked', 'It has a byte order mark.')}`,
    'windows/SKILL.md': skillMd('windows', 'It has CRLF.').replaceAll('\n', '\r\n'),
    'lower-case/skill.md': skillMd('lower-case', 'Its file is skill.md.'),
  },
};
