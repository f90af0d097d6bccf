import { expect, test, vi } from 'vitest';
import { either, list, money, sentences, series, short } from './format';

vi.mock('#messages/locale', () => import('./zh-CN/locale'));

test('Chinese lists keep a space between their words and Latin names', () => {
  expect(list(['a', 'b', 'c'])).toBe('a、b 和 c');
  expect(list(['周报', '“a”'])).toBe('周报和“a”');
  expect(either(['KEY', '密钥'])).toBe('KEY 或密钥');
  expect(series(['a', 'b'])).toBe('a、b');
});

test('Chinese figures and sentences', () => {
  expect(short(200_000)).toBe('20 万');
  expect(money(0.00123)).toBe('US$0.0012');
  expect(sentences('好。', false, '再来。')).toBe('好。再来。');
});
