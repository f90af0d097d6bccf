import { expect, test } from 'vitest';
import { PROFILES, type ProfileId } from '../context/profiles';
import { DEFAULT_SETTINGS } from '../context/settings';
import type { Model, ModelRequest } from '../models/model';
import { editsSince, newBatch, sortPrompts, type BatchSetup } from './batch';
import { wanting } from './fixtures/batch';
import { loading, promptOf, saying, scripted, skill } from './fixtures/model';
import { draftPrompts } from './prompts/draft';
import type { Batch, Trial } from './records';
import { batchSchema, trialSchema } from './records-schema';
import { lastRequest } from './request';
import { runBatch } from './run-batch';
import { scoreTrials } from './score';
import { usageOfAll } from './spending';
import { suggestVariant, trainingResults, trainingSplit } from './suggest';
import { verdictOf } from './verdict';
import { obstacleTo, warningsAbout } from './warnings';

const signal = new AbortController().signal;
const skills = [
  skill('polish', 'Helps.', { 'notes.md': 'Some notes.', 'count.py': '' }),
  skill('translate', 'Translates.'),
  skill('report', 'Reports.'),
];
const B = { edits: [{ skill: 'polish', description: 'Edits prose.' }] };
const prompts = Array.from({ length: 12 }, (_, index) => wanting('polish', `Prompt ${index}.`));
const picker = (request: ModelRequest) =>
  loading(
    request,
    request.offers.some(({ description }) => description === 'Edits prose.') ? 'polish' : 'translate',
  );

const setup = (more: Partial<BatchSetup> = {}): BatchSetup => ({
  kind: 'descriptions',
  skill: 'polish',
  challengers: [B],
  skills,
  settings: DEFAULT_SETTINGS,
  model: scripted(picker).info,
  prompts,
  repeats: 2,
  ...more,
});

async function run(batch: Batch, model: Model, earlier: Trial[] = []) {
  const kept = new Map(earlier.map((trial) => [trial.id, trial]));
  const halt = await runBatch({
    batch,
    trials: earlier,
    model,
    skills,
    signal,
    onTrial: (trial) => kept.set(trial.id, trial),
  });
  const trials = [...kept.values()];
  return { halt, trials, verdict: verdictOf(batch, scoreTrials(batch, trials)) };
}

test.each(Object.keys(PROFILES) as ProfileId[])(
  'under %s, each trial is one request, which can be rebuilt',
  async (profile) => {
    const batch = newBatch(
      setup({ settings: { ...DEFAULT_SETTINGS, profile, descriptions: true, loading: 'up-front' } }),
    );
    const model = scripted(picker);
    const { trials, verdict } = await run(batch, model);
    expect([verdict?.kind, model.requests.length]).toEqual(['b', 48]);
    const sent = model.requests.map(({ context }) => JSON.stringify(context));
    expect(trials.map((trial) => JSON.stringify(lastRequest(batch, trial))).sort()).toEqual(sent.sort());
    expect(sent.join()).not.toContain('Body of');
  },
);

test('a load after another call counts, and so does every load in that reply', async () => {
  const read = {
    type: 'call',
    id: 'r',
    tool: 'read_file',
    input: { skill: 'polish', path: 'notes.md' },
  } as const;
  const model = scripted((request) =>
    request.context.messages.at(-1)?.role === 'tool'
      ? loading(request, 'report', 'polish')
      : { parts: [read] },
  );
  const batch = newBatch(setup({ kind: 'confusion', prompts: prompts.slice(0, 1), repeats: 1 }));
  const [trial] = (await run(batch, model)).trials;
  expect(trial).toMatchObject({ loaded: [2, 0], usage: { input: 180 } });
  expect(lastRequest(batch, trial!)).toEqual(model.requests[1]!.context);
  expect(JSON.stringify(trial!.messages)).toContain('Some notes.');
  expect([batchSchema.parse(batch), trialSchema.parse(trial)]).toEqual([batch, trial]);
});

test.each(['standard', 'claude-code'] as const)(
  'under %s, a renamed skill is still the expected one',
  async (profile) => {
    const challengers = [{ edits: [{ skill: 'polish', name: 'proofread' }] }];
    const model = scripted((request) =>
      request.offers.some(({ name }) => name === 'proofread') ? loading(request, 'proofread') : saying('No.'),
    );
    expect(
      (
        await run(
          newBatch(setup({ challengers, settings: { ...DEFAULT_SETTINGS, profile, descriptions: true } })),
          model,
        )
      ).verdict?.kind,
    ).toBe('b');
  },
);

test('the instruction can be the variable', async () => {
  const model = scripted((request) =>
    JSON.stringify(request.context).includes('1% chance') ? loading(request, 'polish') : saying('No.'),
  );
  expect((await run(newBatch(setup({ kind: 'instruction' })), model)).verdict?.kind).toBe('b');
});

test('a retry sends only what failed, and keeps count of what the failures cost', async () => {
  const batch = newBatch(setup());
  const cutOff = { failure: { kind: 'cut-off', message: '', nextStep: '' } } as const;
  const first = await run(
    batch,
    scripted((request) => (promptOf(request) === 'Prompt 3.' ? cutOff : picker(request))),
  );
  const model = scripted(picker);
  const { trials } = await run(batch, model, first.trials);
  expect(model.requests.map(promptOf)).toEqual(Array(4).fill('Prompt 3.'));
  expect([trials.length, usageOfAll(trials)?.output]).toEqual([48, 520]);
});

test('spending stops at the cap, with no verdict, and goes on under a higher one', async () => {
  const batch = { ...newBatch(setup()), cap: { unit: 'dollars', amount: 1.05 } as const };
  const model = scripted(picker);
  const { halt, trials, verdict } = await run(batch, model);
  expect([halt, trials.length, verdict]).toEqual([{ kind: 'cap' }, 10, null]);
  await run({ ...batch, cap: { unit: 'tokens', amount: 4800 } }, model, trials);
  expect(model.requests).toHaveLength(48);
});

test('an edit puts a batch out of date, unless no trial could have seen it', () => {
  const since = (more: Partial<BatchSetup>) => editsSince(newBatch(setup()), newBatch(setup(more)));
  expect(since({ skills: skills.toReversed().map((one) => ({ ...one, body: 'New.' })), repeats: 5 })).toEqual(
    [],
  );
  expect(since({ skills: skills.map((one) => ({ ...one, description: 'New.' })) })).toEqual(['the skills']);
  expect(since({ challengers: [B, B], prompts: prompts.slice(1) })).toEqual(['the variants', 'the prompts']);
  expect(since({ settings: { ...DEFAULT_SETTINGS, profile: 'codex' } })).toEqual(['the agent']);
});

test('it warns before anything is paid for', () => {
  const mixed = [wanting('translate', 'In French.'), ...prompts];
  const warnings = (more: Partial<BatchSetup>) => {
    const planned = setup({ prompts: mixed, ...more });
    return warningsAbout(newBatch(planned), sortPrompts(planned), null);
  };
  expect(warnings({ prompts })).toEqual([expect.stringContaining('no near misses')]);
  expect(warnings({})).toEqual([]);
  expect(warnings({ prompts: mixed.slice(0, 5) })).toEqual([
    'Too few prompts to show anything: at least 6 must change the same way.',
  ]);
  expect(warnings({ challengers: [{ edits: [] }] })).toEqual([
    'The model would see no difference between A and B.',
  ]);
  expect(warnings({ prompts: [...mixed, wanting('gone', 'Hi')] })[0]).toMatch(/^1 prompt left out.*gone/);
  expect(
    warnings({ repeats: 3, model: { ...setup().model, provider: 'openrouter', id: 'a:free' } })[0],
  ).toMatch(/78 requests.*50 a day/);
  expect(
    obstacleTo(newBatch(setup({ challengers: [{ edits: [{ skill: 'polish', name: 'report' }] }] }))),
  ).toMatch(/already called report/);
});

test('a suggestion is judged only on prompts that the model never saw', async () => {
  const batch = newBatch(setup());
  const { trials } = await run(batch, scripted(picker));
  const training = trainingSplit(prompts, 'polish');
  expect(trainingResults(batch, [], training)).toBeNull();
  const writer = scripted(() => saying('Try this:\n<description>Edits\nprose.</description>'));
  const answer = await suggestVariant(batch, trainingResults(batch, trials, training)!, writer, signal);
  if ('error' in answer) throw new Error(answer.error);
  expect(answer.value.edits).toEqual(B.edits);
  const shown = prompts.filter(({ text }) => promptOf(writer.requests[0]!).includes(text));
  expect(shown).toHaveLength(7);
  expect(newBatch(setup({ challengers: [answer.value] })).prompts).toEqual(
    prompts.filter((prompt) => !shown.includes(prompt)),
  );
});

test('drafted prompts are model-labelled, and an unusable reply says so', async () => {
  const draft = (text: string) =>
    draftPrompts(
      { skill: skills[0]!, skills, held: prompts },
      scripted(() => saying(text)),
      signal,
    );
  expect(
    await draft(
      '```json\n[{"query":"Prompt 1.","should_trigger":true},{"query":"New","should_trigger":false}]\n```',
    ),
  ).toEqual({
    value: [{ text: 'New', expect: { kind: 'not', name: 'polish' }, modelLabelled: true }],
  });
  expect(await draft('I cannot.')).toEqual({ error: expect.stringContaining('no new labelled prompts') });
});
