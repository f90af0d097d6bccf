import { expect, test } from 'vitest';
import { saying, scripted } from './fixtures/model';
import { rewrite } from './shorten/rewrite';

const card = { id: 'polish', name: 'polish', description: 'Edits prose. '.repeat(20) };
const NEW = '<description>Edits prose.</description>';

test.each([
  [`Here it is, inside <description> tags:\n\n${NEW}`, 'Edits prose.'],
  [`In <description>…</description> tags:\n${NEW}`, 'Edits prose.'],
  [`${NEW}\nIt is in <description></description> tags.`, 'Edits prose.'],
  [`<think>Maybe <description>A draft.</description></think>\n${NEW}`, 'Edits prose.'],
  ['Maybe <description>A draft.</description></think>\nI cannot shorten it.', null],
])('only the description is taken from %j', async (reply, value) => {
  const model = scripted(() => saying(reply));
  expect(await rewrite({ card, question: 'Shorten.' }, model, new AbortController().signal)).toEqual({
    value,
  });
});
