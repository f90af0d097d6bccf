import { expect, test } from 'vitest';
import { agentWith } from '../../e2e/support/agent';
import { textFile } from '../skills/file-text';
import { readSkill } from '../skills/manifest';
import { deferredTo } from '../skills/named-skills';
import { needsOf } from './needs';

const skill = (name, { description = 'Sorts.', more = '', body = '', files = {} } = {}) =>
  readSkill({
    id: name,
    path: name,
    entry: 'SKILL.md',
    files: Object.entries({
      'SKILL.md': `---\nname: ${name}\ndescription: ${description}\n${more}---\n${body}`,
      ...files,
    }).map(([path, text]) => textFile(path, text)),
  });

test.each([
  ['For forms, see cro. For mail, see cold-email or others.', ['cro', 'cold-email']],
  ['Not for slides (use kit:deck-maker). Use `pdf` instead.', ['deck-maker', 'pdf']],
  ['For scans use the ocr skill.', ['ocr']],
  ['整理笔记。翻译请用 translate-article。', ['translate-article']],
  ['Use this skill to see results. For more, see references/a.md. Use tabs instead of spaces.', []],
])('%s', (description, names) => expect(deferredTo(skill('a', { description }))).toEqual(names));

test('each need is met or not under the profile', () => {
  const main = skill('main', {
    description: 'Sorts. For mail, see gone.',
    more: 'allowed-tools: Read WebFetch\ncompatibility: For Claude Code\nmetadata:\n  version: 1.10\n',
    body: 'Then `draft`, **manual** and kit:put-away. A `list` is no skill.',
    files: {
      'scripts/a.py': 'import json, numpy as np\nfrom lib.b import c\nfrom . import d',
      'scripts/lib/b.py': '',
      'b.js': "import fs from 'node:fs';\nrequire('./c');\nrequire('sharp');",
    },
  });
  const on = [main, skill('draft'), skill('manual', { more: 'disable-model-invocation: true\n' })];
  const under = (profile) =>
    needsOf(main, agentWith(on, { profile }), [...on, skill('put-away')]).map(
      ({ name, state }) => `${name}: ${state}`,
    );
  expect(under('claude-code')).toEqual([
    ...['gone: absent', 'draft: met', 'manual: unlisted', 'put-away: off', 'Read: met', 'WebFetch: absent'],
    ...['json: met', 'numpy: absent', 'fs: met', 'sharp: absent', 'For Claude Code: met', '1.10: stated'],
  ]);
  expect(under('codex')).toEqual(expect.arrayContaining(['manual: met', 'For Claude Code: other-agent']));
});
