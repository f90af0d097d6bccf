import { expect, test } from 'vitest';
import { describePromptNote } from './prompts';

test('the note on lines left out counts them all, and quotes the first few', () =>
  expect(describePromptNote({ kind: 'left-out', names: [...'abcdefgh'] })).toMatch(/\(8\): “a”.*“f”, …\./));
