import { expect, test } from 'vitest';
import { callOf } from './language';

test.each([
  ['report .', undefined, 'fr-FR', { language: 'en', args: ['report', '.'], named: false }],
  ['report .', '', 'zh-Hant-TW', { language: 'zh-CN', named: false }],
  ['report .', 'en_GB.UTF-8', 'zh-CN', { language: 'en', named: true }],
  ['--lang zh report . -h', 'en', 'en', { language: 'zh-CN', args: ['report', '.', '-h'] }],
  ['trials --lang=en --no-open', 'zh', 'zh', { language: 'en', args: ['trials', '--no-open'] }],
  ['report . --json --lang zh', undefined, 'zh', { language: 'en', args: ['report', '.', '--json'] }],
  ['report -- --lang', undefined, 'en', { tag: undefined, args: ['report', '--', '--lang'] }],
  ['. --lang', undefined, 'zh', { language: 'zh-CN', tag: '' }],
])('skillpeel %s, with SKILLPEEL_LANG %s on a system in %s', (line, SKILLPEEL_LANG, system, call) => {
  expect(callOf(line.split(' '), { SKILLPEEL_LANG }, system)).toMatchObject(call);
});
