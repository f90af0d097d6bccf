// The lessons quote the recordings. After recording again, these say which sentences to rewrite.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import m from '#messages/course';
import { answerOf, promptsOf } from '../../agent/log';
import { memoryStore } from '../../experiments/engine/experiment';
import { scorePicks, summarise } from '../../experiments/picks/score';
import chinese from '../../messages/zh-CN/course';
import type { BuiltIn } from '../built-in';
import { body } from './body';
import { longChats } from './long-chats';
import { onDemand } from './on-demand';
import { triggers } from './triggers';

const { runs, cells, comparisons, pickExperiments } = JSON.parse(
  readFileSync('public/recordings.json', 'utf8'),
);

const textOf = ({ lesson }: BuiltIn): string => JSON.stringify(lesson);
const percent = (odds: number): string => `${Math.round(odds * 100)}%`;

/** In each column, the odds of a word that follows the typed start. */
const oddsOf = (column: string, word: string): number[] =>
  comparisons
    .find(({ arms }) => arms.some((arm) => arm.column.kind === column))
    .odds[0].places.map((places) => new Map(places.at(-1).listed).get(word) ?? 0);

test('the recorded trial is as lessons 2 and 5 say', () => {
  const results = scorePicks(pickExperiments[0], memoryStore(cells));
  const [a, b] = [0, 1].map((variant) => summarise(results, variant, null).right);
  expect(textOf(onDemand)).toContain(`${a!.count} of ${a!.of} sample prompts`);
  expect(textOf(triggers)).toContain(`${a!.count} of ${a!.of} right with A, and ${b!.count} with`);
  expect(chinese.onDemand.needed.debrief()).toContain(`${a!.of} 条提示词选对了 ${a!.count} 条`);
  expect(chinese.triggers.keep.debrief()).toContain(
    `${a!.of} 条中的 ${a!.count} 条，用类似的 B 还是 ${b!.count} 条`,
  );
});

test('the recorded report and its odds are as lesson 6 says', () => {
  const { events } = runs.find(({ events }) => promptsOf(events)[0] === m.prompts.report());
  expect(answerOf(events)).toMatch(/Headline:.*\|.*Need from you:/s);

  const { words, places } = comparisons[0].odds[0];
  const [without, withBody] = places.map((column) => column[words.indexOf('Need')].own.odds);
  expect(without).toBeLessThan(0.01);
  expect(textOf(body)).toContain(`from under 1% to ${percent(withBody)}`);
  expect(chinese.body.compare.debrief()).toContain(`从不到 1% 升到了 ${percent(withBody)}`);
  expect(Math.min(...oddsOf('among', 'Need').slice(1))).toBeGreaterThan(0.95);
});

test('the recorded conflict is as lesson 9 says', () => {
  const [head, bottom] = ['Head', 'Bottom'].map((word) => oddsOf('pair', word).map(percent));
  expect(textOf(longChats)).toContain(
    `${head![1]} to ${bottom![1]} in one order, and ${bottom![0]} to ${head![0]}`,
  );
  expect(chinese.longChats.clash.text()).toContain(
    `${head![1]} 比 ${bottom![1]}，另一种是 ${bottom![0]} 比 ${head![0]}`,
  );
});
