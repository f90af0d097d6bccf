import { expect, test } from 'vitest';
import { messages } from './messages';

const m = messages({
  added: 'Added {count, plural, one {# skill} other {# skills}} to “{name}”.',
  open: 'Open <b>{name}</b> now',
  only: '<b>All</b>',
  group: { usage: 'Write <name> first' },
});

test('a message takes its values, and writes figures as the language does', () => {
  expect(m.added({ count: 1, name: 'a' })).toBe('Added 1 skill to “a”.');
  expect(m.added({ count: 1200, name: '' })).toBe('Added 1,200 skills to “”.');
});

test('a value stays text, whatever it holds', () => {
  const name = '</b><i>{x}';
  expect(m.open({ name })).toEqual(['Open ', { tag: 'b', text: name }, ' now']);
});

test('only a closed tag is a tag', () => {
  expect(m.only()).toEqual([{ tag: 'b', text: 'All' }]);
  expect(m.group.usage()).toBe('Write <name> first');
});
