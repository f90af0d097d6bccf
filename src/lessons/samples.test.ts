import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { picksOf } from '../agent/log';
import { runTurn } from '../agent/loop';
import { DEFAULT_SETTINGS as settings } from '../context/settings';
import { lintSkill } from '../lint/lint';
import { matcher } from '../models/matcher';
import { loadCounter } from '../tokens/load-counter';
import { memoryStore } from '../experiments/engine/experiment';
import { newPickExperiment } from '../experiments/picks/experiment';
import { withKeywordPicks } from '../experiments/picks/plan';
import { sampleSet } from '../experiments/prompts/sources';
import { scorePicks } from '../experiments/picks/score';
import { verdictOf } from '../experiments/picks/verdict';
import * as lessonPrompts from './course/prompts';
import { triggers } from './course/triggers';
import { SAMPLES as skills } from './fixtures/samples';

const { signal } = new AbortController();
const suggestions: string[] = JSON.parse(readFileSync('public/examples/suggestions.json', 'utf8'));

test('no sample has an error or a warning', async () => {
  const { count } = await loadCounter();
  expect(skills).toHaveLength(6);
  expect(
    skills.flatMap((skill) => lintSkill(skill, count)).filter(({ severity }) => severity !== 'hint'),
  ).toEqual([]);
});

test('the keyword matcher picks rightly on every suggested prompt', async () => {
  const runs = await Promise.all(
    suggestions.map((prompt) => runTurn({ skills, settings, model: matcher, prompt, signal })),
  );
  expect(runs.map((events) => picksOf(events)[0]?.name)).toEqual([
    'weekly-report',
    'sales-analysis',
    'translate-article',
    'code-review',
    undefined,
  ]);
});

test('the lessons use the suggested prompts word for word, so that their recordings are offered', () => {
  expect(suggestions).toEqual(expect.arrayContaining(Object.values(lessonPrompts)));
});

test.each([
  /^> (.*)/m.exec(triggers.lesson.steps[1]!.task!.text)![1]!,
  'Proofreads and polishes existing text for grammar and clarity. Not for translation or reports.',
  'Use when the user asks to polish, proofread or fix the grammar of a draft.',
])('a plain rewrite of polish-prose wins a trial: %s', async (description) => {
  const skill = 'polish-prose';
  const { prompts } = sampleSet(readFileSync('public/examples/prompts.json', 'utf8'))!;
  const challengers = [{ edits: [{ skill, description }] }];
  const experiment = await withKeywordPicks(
    newPickExperiment({
      kind: 'descriptions',
      skill,
      challengers,
      skills,
      settings,
      model: matcher.info,
      prompts,
    }),
  );
  expect(verdictOf(experiment, scorePicks(experiment, memoryStore()))?.kind).toBe('b');
});
