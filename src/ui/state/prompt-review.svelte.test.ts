import { expect, test } from 'vitest';
import { markdownTable } from '../../experiments/prompts/formats/markdown';
import { PromptReview } from './prompt-review.svelte';

test('a review names the lines that could be read two ways', () => {
  const table = markdownTable('## Should trigger\n- Reword this\n- Do not use: jargon, please', ['polish']);
  expect(new PromptReview('a.md', table, 'polish', ['polish']).reading).toHaveProperty('notes', [
    { kind: 'as-labels', names: ['Do not use: jargon, please'] },
  ]);
});
