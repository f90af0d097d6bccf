import { expect, test } from 'vitest';
import { fullWorkspace } from '../../../../e2e/support/full-workspace';
import { asDemo } from '../../../workspace/formats/demo';
import { Analyser } from '../../state/analysis/analyser';
import { surveyRequest } from '../../state/analysis/mirror';
import { frontOf } from './front';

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
const figure = ({ evidence }, words) => evidence.find(({ claim }) => claim.includes(words));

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
    figure: '1',
    detail: '1 of 1 without the skill',
  });
  const checks = [...comparison.checks, { kind: 'matches', text: '^Never$' }];
  expect(figure(await frontWith({ comparisons: [{ ...comparison, checks }] }), 'checks').figure).toBe('0');
  const written = await frontWith({ comparisons: [scripted] });
  expect(figure(written, 'checks')).toBeUndefined();
  expect(written.exchange.label).toContain('No model wrote this');
});

test('the odds are those of the word that rose most', async () => {
  const places = (...odds) => odds.map((one) => ({ own: { odds: one }, listed: [], rest: 0 }));
  const odds = [{ text: 'We Need', words: ['We', ' Need'], places: [places(0.5, 0.02), places(0.6, 0.9)] }];
  expect(figure(await frontWith({ comparisons: [{ ...comparison, odds }] }), '“Need”')).toMatchObject({
    figure: '90%',
    detail: expect.stringMatching(/^2% without/),
  });
});

test('picks are those of the description that is shared, and an edit since is owned up to', async () => {
  expect(figure(await frontWith(), 'picked right')).toMatchObject({
    figure: '1',
    claim: 'of 2 prompts picked right',
  });
  const withB = await frontWith(edited(/Sorts meeting.*?\./, 'Writes minutes.'));
  expect(figure(withB, 'picked right').detail).toBe('1 of 2 with the earlier wording');
  expect(figure(await frontWith(edited('Sorts', 'Files')), 'picked right').label).toContain('edited since');
  expect((await frontWith(edited('then run', 'and run'))).exchange.label).toContain('edited since');
});
