import { describe, expect, test } from 'vitest';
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
import { EDITIONS } from './fixtures/editions';

const { signal } = new AbortController();

/** What a learner might write for polish-prose, with no help. */
const REWRITES = {
  en: [
    'Proofreads and polishes existing text for grammar and clarity. Not for translation or reports.',
    'Use when the user asks to polish, proofread or fix the grammar of a draft.',
  ],
  'zh-CN': ['润色和校对已有的文字，修改语病。不用于翻译或汇报。', '当用户要求润色、校对或修改病句时使用。'],
};

const pickOf = async (skills, prompt: string) =>
  picksOf(await runTurn({ skills, settings, model: matcher, prompt, signal }))[0]?.name;

test('“帮我写周报” picks the Chinese weekly report, with keywords', async () => {
  const { samples } = EDITIONS.find(({ language }) => language === 'zh-CN')!;
  expect(await pickOf(samples, '帮我写周报')).toBe('weekly-report');
  expect(samples.find(({ name }) => name === 'weekly-report')!.description).toMatch(/^周报/);
});

describe.each(EDITIONS)('in $language', ({ language, course, samples: skills, texts }) => {
  const suggestions: string[] = JSON.parse(texts['suggestions.json']!);
  const { prompts } = sampleSet(texts['prompts.json']!)!;
  const stepsOf = (id: string) => course.find(({ lesson }) => lesson.id === id)!.lesson.steps;

  test('no sample has an error or a warning', async () => {
    const { count } = await loadCounter();
    expect(skills).toHaveLength(6);
    expect(
      skills.flatMap((skill) => lintSkill(skill, count)).filter(({ severity }) => severity !== 'hint'),
    ).toEqual([]);
  });

  test('the keyword matcher picks rightly on every suggested prompt', async () => {
    expect(await Promise.all(suggestions.map((prompt) => pickOf(skills, prompt)))).toEqual([
      'weekly-report',
      'sales-analysis',
      'translate-article',
      'code-review',
      undefined,
    ]);
  });

  test('the lessons use the suggested prompts word for word, so that their recordings are offered', () => {
    const typed = course
      .flatMap(({ lesson }) => lesson.steps.flatMap(({ actions = [] }) => actions))
      .flatMap((action) => (action.kind === 'prompt' ? action.text : []));
    expect(suggestions.filter((prompt) => typed.includes(prompt))).toEqual(suggestions.toSpliced(2, 1));
  });

  test('polish-prose takes more prompts from the others than all the rest do', async () => {
    const thieves = [];
    for (const { text, expect } of prompts) {
      const pick = await pickOf(skills, text);
      if (pick && expect.kind === 'skill' && pick !== expect.name) thieves.push(pick);
    }
    expect(thieves.filter((name) => name === 'polish-prose').length).toBeGreaterThan(thieves.length / 2);
  });

  test.each([
    ...['triggers', 'catalog'].map((id) => /^> (.*)/m.exec(stepsOf(id)[1]!.task!.text)![1]!),
    ...REWRITES[language],
  ])('a plain rewrite of polish-prose wins a trial: %s', async (description) => {
    const skill = 'polish-prose';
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
});
