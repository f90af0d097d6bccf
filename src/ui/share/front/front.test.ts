import { expect, test } from 'vitest';
import { fullWorkspace } from '../../../../e2e/support/full-workspace';
import { asDemo } from '../../../workspace/formats/demo';
import { Analyser } from '../../state/analysis/analyser';
import { surveyRequest } from '../../state/analysis/mirror';
import { textOf } from './evidence';
import { frontOf } from './front';
import { piecesOf } from './picture';

const full = asDemo(await fullWorkspace());
const model = { kind: 'remote', provider: 'compatible', id: 'some-model', window: null, price: null };
const [scripted] = full.comparisons;
const comparison = { ...scripted, arms: scripted.arms.map((arm) => ({ ...arm, model })) };

async function frontWith(change = {}) {
  const demo = { ...full, comparisons: [comparison], ...change };
  return frontOf(demo, await new Analyser().survey(surveyRequest(demo)), (pattern, text) =>
    pattern.test(text),
  );
}
const figure = ({ evidence }, words) =>
  evidence.map((one) => ({ ...one, claim: textOf(one) })).find(({ claim }) => claim.includes(words));

const edited = (from, to) => ({
  skills: full.skills.map((skill) => ({
    ...skill,
    files: skill.files.map((file) =>
      file.path === 'SKILL.md'
        ? { ...file, bytes: new TextEncoder().encode(new TextDecoder().decode(file.bytes).replace(from, to)) }
        : file,
    ),
  })),
});

test('a comparison leads, and a run stands in for it', async () => {
  expect((await frontWith()).exchange).toMatchObject({
    prompt: 'Sort these notes.',
    label: expect.stringMatching(/by the sharer on .+, with some-model\. .+ saw only its description\.$/),
  });
  const { exchange } = await frontWith({ comparisons: [] });
  expect(exchange.with.text).toBe('Three decisions were made.');
  expect(exchange.without).toBeUndefined();
});

test('an answer counts only if it passes every check, and written text has no figures', async () => {
  expect(figure(await frontWith(), 'checks')).toMatchObject({
    claim: '1 of 1 answer passes its checks',
    detail: '1 of 1 without the skill',
  });
  const checks = [...comparison.checks, { kind: 'matches', text: '^Never$' }];
  expect(figure(await frontWith({ comparisons: [{ ...comparison, checks }] }), 'checks').claim).toMatch(
    /^0 of 1 /,
  );
  const written = await frontWith({ comparisons: [scripted] });
  expect(figure(written, 'checks')).toBeUndefined();
  expect(written.exchange.label).toContain('No model wrote this');
});

test('the odds are those of the word that rose most', async () => {
  const places = (...odds) => odds.map((one) => ({ own: { odds: one }, listed: [], rest: 0 }));
  const odds = [{ text: 'We Need', words: ['We', ' Need'], places: [places(0.5, 0.02), places(0.6, 0.9)] }];
  expect(figure(await frontWith({ comparisons: [{ ...comparison, odds }] }), '“Need”')).toMatchObject({
    claim: '90% odds of writing “Need” after “We”, with the skill',
    detail: expect.stringMatching(/^2% without/),
  });
  const fell = [{ ...odds[0], places: [places(0.5, 0.9), places(0.5, 0.4)] }];
  expect(figure(await frontWith({ comparisons: [{ ...comparison, odds: fell }] }), 'odds')).toBeUndefined();
});

test('picks are those of the description that is shared, and an edit since is owned up to', async () => {
  expect(figure(await frontWith(), 'picked right')).toMatchObject({
    claim: '1 of 2 prompts picked right',
  });
  const withB = await frontWith(edited(/Sorts meeting.*?\./, 'Writes minutes.'));
  expect(figure(withB, 'picked right').detail).toBe('1 of 2 with the earlier wording');
  expect(figure(await frontWith(edited('Sorts', 'Files')), 'picked right').label).toContain('edited since');
  const withNewBody = await frontWith(edited('then run', 'and run'));
  expect(withNewBody.exchange.label).toContain('edited since');
  expect(figure(withNewBody, 'checks').label).toContain('edited since');
});

test('a run owns up to an edit since', async () => {
  expect((await frontWith({ comparisons: [] })).exchange.label).not.toContain('edited');
  const { exchange } = await frontWith({ ...edited('then run', 'and run'), comparisons: [] });
  expect(exchange.label).toContain('edited since');
});

test('what is about a skill that was left out is not shown as the download’s', async () => {
  const front = await frontWith({ skills: full.skills.filter(({ id }) => id !== comparison.skill) });
  expect(front.exchange).toBeUndefined();
  expect(front.evidence.map(textOf)).toEqual([expect.stringContaining('until it is needed')]);
});

test('an English recording is no figure for a Chinese sample, and its answer says what it was made with', async () => {
  const skills = full.skills.map((skill, at) =>
    at > 0 ? skill : { ...skill, id: 'weekly-report', sample: true, language: 'zh-CN' },
  );
  const ours = { skill: 'weekly-report', recorded: 'sample' };
  const front = await frontWith({
    skills,
    comparisons: [{ ...comparison, ...ours }],
    pickExperiments: full.pickExperiments.map((trial) => ({ ...trial, ...ours })),
  });
  expect(front.exchange.label).toContain('made with the English sample');
  expect(front.evidence.map(textOf)).toEqual([expect.stringContaining('tokens for the cards')]);
});

test('in the picture, punctuation stays with its word', () => {
  expect(piecesOf('写“周报”，然后（可选）发送。').filter((piece) => /^[”，）。]|[“（]$/.test(piece))).toEqual(
    [],
  );
  expect(piecesOf('One, (two).')).toEqual(['One,', ' ', '(two).']);
});
