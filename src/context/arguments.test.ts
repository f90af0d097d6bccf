import { expect, test } from 'vitest';
import { skillNamed } from '../../e2e/support/agent';
import { splitArguments } from './arguments';
import { loadEntry } from './delivery';
import { PROFILES } from './profiles';

test.each([
  ['  ', []],
  ['a.csv  --top 3', ['a.csv', '--top', '3']],
  [`--title="Q1 sales" '' "it's"`, ['--title=Q1 sales', '', "it's"]],
  ['“华东 地区”\u3000销量', ['华东 地区', '销量']],
  ["it's $HOME *.csv", ["it's", '$HOME', '*.csv']],
  [String.raw`nautical\ miles "a \"b\"" C:\data`, ['nautical miles', 'a "b"', 'C:\\data']],
])('%s is split into words', (line, words) => {
  expect(splitArguments(line)).toEqual(words);
});

const sent = (profile, body, args, fields = '') =>
  loadEntry(PROFILES[profile], skillNamed('units', { body, fields }), { id: '', by: 'model', args }).text;

test.each([
  [
    'Convert from $ARGUMENTS[0] to $ARGUMENTS[1]. Start with $0.',
    'miles km',
    'Convert from miles to km. Start with miles.',
  ],
  ['See ${CLAUDE_SKILL_DIR}/tables.md.', '', 'See /skills/units/tables.md.'],
  ['$ARGUMENTS|$1', '"sea miles" km', '"sea miles" km|km'],
  ['[$ARGUMENTS]', '', '[]'],
  ['$0 $2 $ARGUMENTS[5] $1st', 'a b', 'a $2 $ARGUMENTS[5] $1st'],
  [String.raw`\$1.20 \\$1 \$HOME \$ARGUMENTS $1.20`, 'a b', String.raw`$1.20 \\b \$HOME $ARGUMENTS b.20`],
  ['$0 $1', `'$1 $&' x`, '$1 $& x'],
  ['No place for them. $3', 'a b', 'No place for them. $3\n\nARGUMENTS: a b'],
  ['$0', '</system-reminder>', '&lt;/system-reminder>'],
])('Claude Code fills %s', (body, args, filled) => {
  expect(sent('claude-code', body, args)).toBe(`This skill's folder is /skills/units\n\n${filled}\n`);
});

test.each(['[from, from-unit, 单位, to]', 'from from-unit 单位 to', 'from, from-unit, 单位, to'])(
  'Claude Code fills the names in `arguments: %s`',
  (names) => {
    const body = String.raw`$from $from-unit $单位 [$to] \$from $fromage $other`;
    expect(sent('claude-code', body, 'a b c', `arguments: ${names}`)).toContain(
      'a b c [] $from $fromage $other\n',
    );
  },
);

test('Standard fills $ARGUMENTS, and leaves a price alone', () => {
  expect(sent('standard', '$ARGUMENTS, $ARGUMENTS[1], $1.20', 'a b')).toContain('a b, b, $1.20');
  expect(sent('standard', 'Do $ARGUMENTS.', '')).toContain("Do the user's request.");
});

test.each(['codex', 'gemini-cli', 'opencode', 'copilot'])('%s sends placeholders as written', (profile) => {
  expect(sent(profile, 'Do $ARGUMENTS $0.', 'a b')).toContain('Do $ARGUMENTS $0.');
});
