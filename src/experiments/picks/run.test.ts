import { expect, test } from 'vitest';
import { contextOf } from '../../agent/context-of';
import { PROFILES, type ProfileId } from '../../context/profiles';
import { DEFAULT_SETTINGS } from '../../context/settings';
import type { Model, ModelRequest } from '../../models/model';
import { memoryStore, type Cell } from '../engine/experiment';
import { NOTHING, usageOfAll } from '../engine/spending';
import { loading, promptOf, saying, scripted, skill } from '../fixtures/model';
import { draftPrompts } from '../prompts/draft';
import { cautionsAbout, editsSince, obstacleTo } from './cautions';
import { newPickExperiment, strayPrompts, type PickExperiment, type PickSetup } from './experiment';
import { wanting } from './fixtures';
import { runPicks } from './plan';
import { heldOut, scorePicks } from './score';
import { heldOutReach, suggestVariant, trainingOf } from './suggest';
import { verdictOf } from './verdict';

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

const setup = (more: Partial<PickSetup> = {}): PickSetup => ({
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

async function run(planned: PickExperiment, model: Model, store = memoryStore()) {
  const experiment = await runPicks(planned, { models: [model], store }, skills);
  const results = scorePicks(experiment, store);
  return { experiment, store, results, verdict: verdictOf(experiment, results) };
}

const lastRequest = ({ events }: Cell) =>
  contextOf(
    events.slice(
      0,
      events.findLastIndex(({ type }) => type === 'request'),
    ),
  );

test.each(Object.keys(PROFILES) as ProfileId[])(
  'under %s, each trial is one request, which is kept',
  async (profile) => {
    const planned = newPickExperiment(
      setup({ settings: { ...DEFAULT_SETTINGS, profile, descriptions: true, loading: 'up-front' } }),
    );
    const model = scripted(picker);
    const { store, verdict } = await run(planned, model);
    expect([verdict?.kind, model.requests.length]).toEqual(['b', 48]);
    const sent = model.requests.map(({ context }) => JSON.stringify(context));
    expect(new Set(store.all.map((cell) => JSON.stringify(lastRequest(cell))))).toEqual(new Set(sent));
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
  const planned = newPickExperiment(
    setup({ kind: 'catalog', challengers: [], prompts: prompts.slice(0, 1), repeats: 1 }),
  );
  const trial = (await run(planned, model)).results[0]!.trials[0]![0]!;
  expect(trial).toMatchObject({ loaded: ['report', 'polish'], cell: { usage: { input: 180 } } });
  expect(lastRequest(trial.cell!)).toEqual(model.requests[1]!.context);
  expect(JSON.stringify(trial.cell)).toContain('Some notes.');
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
          newPickExperiment(
            setup({ challengers, settings: { ...DEFAULT_SETTINGS, profile, descriptions: true } }),
          ),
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
  expect((await run(newPickExperiment(setup({ kind: 'instruction' })), model)).verdict?.kind).toBe('b');
});

test('a retry sends only what failed, and keeps count of what the failures cost', async () => {
  const planned = newPickExperiment(setup());
  const cutOff = { failure: { kind: 'cut-off' } } as const;
  const first = await run(
    planned,
    scripted((request) => (promptOf(request) === 'Prompt 3.' ? cutOff : picker(request))),
  );
  const model = scripted(picker);
  const { store } = await run(first.experiment, model, first.store);
  expect(model.requests.map(promptOf)).toEqual(Array(4).fill('Prompt 3.'));
  expect([store.all.length, usageOfAll(store.all)?.output]).toEqual([48, 520]);
});

test('spending stops at the cap, with no verdict, and goes on under a higher one', async () => {
  const planned = { ...newPickExperiment(setup()), cap: { unit: 'dollars', amount: 1.05 } as const };
  const model = scripted(picker);
  const { experiment, store, verdict } = await run(planned, model);
  expect([experiment.halt, store.all.length, verdict]).toEqual([{ kind: 'cap' }, 10, null]);
  await run({ ...experiment, cap: { unit: 'tokens', amount: 4800 } }, model, store);
  expect(model.requests).toHaveLength(48);
});

test('an edit puts results out of date, unless no trial could have seen it', () => {
  const since = (more: Partial<PickSetup>) =>
    editsSince(newPickExperiment(setup()), newPickExperiment(setup(more)));
  expect(since({ skills: skills.toReversed().map((one) => ({ ...one, body: 'New.' })), repeats: 5 })).toEqual(
    [],
  );
  expect(since({ skills: skills.map((one) => ({ ...one, description: 'New.' })) })).toEqual(['skills']);
  expect(since({ challengers: [B, B], prompts: prompts.slice(1) })).toEqual(['variants', 'prompts']);
  expect(since({ settings: { ...DEFAULT_SETTINGS, profile: 'codex' } })).toEqual(['agent']);
});

test('it warns before anything is paid for', () => {
  const mixed = [wanting('translate', 'In French.'), ...prompts];
  const cautions = (more: Partial<PickSetup>) => {
    const planned = setup({ prompts: mixed, ...more });
    const experiment = newPickExperiment(planned);
    return cautionsAbout(experiment, strayPrompts(experiment, planned.prompts), { ...NOTHING, requests: 78 });
  };
  expect(cautions({})).toEqual([]);
  expect(cautions({ prompts })).toEqual([{ kind: 'no-near-misses' }]);
  expect(cautions({ prompts: mixed.slice(0, 5) })).toEqual([{ kind: 'too-few', prompts: 5, fewest: 6 }]);
  expect(cautions({ challengers: [{ edits: [] }] })).toEqual([{ kind: 'twins', variant: 1, of: 0 }]);
  expect(cautions({ prompts: [...mixed, wanting('gone', 'Hi')] })).toEqual([
    { kind: 'strays', prompts: 1, names: ['gone'] },
  ]);
  expect(cautions({ model: { ...setup().model, provider: 'openrouter', id: 'a:free' } })).toEqual([
    { kind: 'over-quota', requests: 78, quota: 50 },
  ]);
  const challengers = [{ edits: [{ skill: 'polish', name: 'report' }] }];
  expect(obstacleTo(newPickExperiment(setup({ challengers })))).toEqual({
    kind: 'name-taken',
    name: 'report',
  });
});

test('a suggestion is judged only on prompts that the model never saw', async () => {
  const whole = newPickExperiment(setup());
  expect(heldOutReach(whole, scorePicks(whole, memoryStore()))).toEqual({
    heldOut: 5,
    improvable: 5,
    needed: 6,
  });
  const { experiment, results } = await run(trainingOf(whole), scripted(picker));
  const writer = scripted(() => saying('Try this:\n<description>Edits\nprose.</description>'));
  const asked = await suggestVariant(experiment, results, writer, signal);
  if (!('value' in asked)) throw new Error(JSON.stringify(asked));
  expect(asked.value.edits).toEqual(B.edits);
  const shown = prompts.filter(({ text }) => promptOf(writer.requests[0]!).includes(text));
  expect(shown).toHaveLength(7);
  const judging = heldOut(
    scorePicks(newPickExperiment(setup({ challengers: [asked.value] })), memoryStore()),
  );
  expect(judging.map(({ prompt }) => prompt)).toEqual(prompts.filter((prompt) => !shown.includes(prompt)));
});

test('a prompt that is always refused does not bar a suggestion, but a mostly failed run does', async () => {
  const training = trainingOf(newPickExperiment(setup()));
  const writer = scripted(() => saying('<description>Edits prose.</description>'));
  const refusing = async (count: number) => {
    const refused = training.cases.slice(0, count).map(({ text }) => text);
    const model = scripted((request) =>
      refused.includes(promptOf(request)) ? { failure: { kind: 'refused' } } : picker(request),
    );
    const { experiment, results } = await run(training, model);
    return suggestVariant(experiment, results, writer, signal);
  };
  expect(await refusing(1)).toMatchObject({ value: { edits: B.edits, trainedOn: { length: 7 } } });
  expect(await refusing(4)).toEqual({ problem: 'untrained' });
  expect(await suggestVariant(training, scorePicks(training, memoryStore()), writer, signal)).toEqual({
    problem: 'untrained',
  });
});

test('a repeatable model is asked once, and takes one catalog at a time', async () => {
  const model = scripted(picker);
  model.info = { ...model.info, picksGreedily: true };
  await run(newPickExperiment(setup({ model: model.info, repeats: undefined })), model);
  const underB = model.requests.map(({ offers }) => Number(JSON.stringify(offers).includes('Edits prose.')));
  expect(underB.join('')).toBe('0'.repeat(12) + '1'.repeat(12));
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
  expect(await draft('[{"query":"New","should_trigger":false,"skill":"other"}]')).toMatchObject({
    value: [{ expect: { kind: 'not', name: 'polish' } }],
  });
  expect(await draft('I cannot.')).toEqual({ problem: 'no-prompts' });
});
