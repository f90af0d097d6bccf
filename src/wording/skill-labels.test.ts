import { expect, test } from 'vitest';
import { skillLabels } from './skill-labels';

const review = (path: string, plugin?: string) => ({ id: path, name: 'review', path, plugin });

test.each([
  [[review('a/skills/review', 'a')], ['review']],
  [
    [review('a/skills/review', 'a'), review('b/skills/review', 'b'), review('review')],
    ['a:review', 'b:review', 'review'],
  ],
  [
    [review('old/review'), review('new/review')],
    ['review (old/review)', 'review (new/review)'],
  ],
])('a label says no more than tells a skill from its namesakes: %#', (skills, labels) => {
  expect([...skillLabels(skills).values()]).toEqual(labels);
});
