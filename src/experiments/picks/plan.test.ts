import { describe, expect, test } from 'vitest';
import { buildCatalog } from '../../context/catalog';
import { DEFAULT_SETTINGS } from '../../context/settings';
import { matcher } from '../../models/matcher';
import { memoryStore } from '../engine/experiment';
import { loading, promptOf, scripted, skill } from '../fixtures/model';
import { cautionsAbout, editsSince, obstacleTo } from './cautions';
import { pickExperimentSchema, strayPrompts, withModel } from './experiment';
import { example, wanting } from './fixtures';
import { focusedCases } from './focus';
import { agentAt, runPicks, skillsIn } from './plan';
import { disagreements, scorePicks, summarise, tallySkills } from './score';
import { variantBetween } from './variant';

const polisher = () => scripted((request) => loading(request, 'polish'));
const rewording = (description: string) => [{ edits: [{ skill: 'polish', description }] }];
const many = (count: number) =>
  Array.from({ length: count }, (_, at) => skill(`s${at}`, `Handles topic${at}.`));

describe('nothing is paid for twice', () => {
  test('a new B sends nothing for A, and an unchanged set-up nothing at all', async () => {
    const [model, store] = [polisher(), memoryStore()];
    const run = (description: string) =>
      runPicks(example(4, { model: model.info, challengers: rewording(description) }), {
        models: [model],
        store,
      });
    await run('Edits prose.');
    expect(model.requests).toHaveLength(24);
    await run('Tightens drafts.');
    expect(model.requests).toHaveLength(36);
    const again = await run('Tightens drafts.');
    expect(model.requests).toHaveLength(36);
    expect(summarise(scorePicks(again, store), 1, 'polish').right).toEqual({ count: 4, of: 4 });
  });

  test('a cell is read by name, so it serves skills with other ids', async () => {
    const [model, store] = [polisher(), memoryStore()];
    const setup = { kind: 'catalog' as const, model: model.info, challengers: [], repeats: 1 };
    await runPicks(example(2, { ...setup, skills: [skill('polish', 'P.')] }), { models: [model], store });
    const skills = [{ ...skill('polish', 'P.'), id: 'other' }];
    const second = await runPicks(example(2, { ...setup, skills }), { models: [model], store });
    expect(model.requests).toHaveLength(2);
    expect(summarise(scorePicks(second, store), 0, null).right.count).toBe(2);
  });

  test('another seed asks afresh', async () => {
    const [model, store] = [polisher(), memoryStore()];
    const once = example(1, { model: model.info, repeats: 1, skills: [skill('polish', 'P.')] });
    for (const seed of [1, 2]) await runPicks({ ...once, seed }, { models: [model], store });
    expect(model.requests).toHaveLength(4);
  });

  test('a second model runs alone, and is scored beside the first', async () => {
    const store = memoryStore();
    const first = polisher();
    const second = scripted((request) =>
      loading(request, promptOf(request) === 'Prompt 1' ? 'translate' : 'polish'),
    );
    second.info = { ...second.info, id: 'second' };
    const ran = await runPicks(example(3, { model: first.info }), { models: [first], store });
    const both = await runPicks(withModel(ran, second.info), { models: [second], store });
    const all = await runPicks(withModel(both, matcher.info), { models: [], store });
    expect([first.requests.length, second.requests.length]).toEqual([18, 18]);
    expect(disagreements(scorePicks(all, store), scorePicks(all, store, second.info))).toEqual([1]);
    expect(summarise(scorePicks(all, store, matcher.info), 0, null).right).toEqual({ count: 0, of: 3 });
  });
});

test('a trial can be stored, however many models have joined it', () => {
  const ids = Array.from({ length: 20 }, (_, at) => `m${at}`);
  const wide = ids.reduce((one, id) => withModel(one, { ...polisher().info, id }), example(2));
  expect(pickExperimentSchema.parse(wide).arms).toHaveLength(42);
});

describe('a whole catalog as a variant', () => {
  const before = [
    skill('ads', 'Plans adverts.'),
    skill('old', 'Writes faxes.'),
    skill('seo', 'Audits ranking.'),
  ];
  const after = [
    skill('new', 'Draws charts.'),
    before[0]!,
    { ...skill('search', 'Audits ranking.'), id: 'seo' },
  ];
  const prompts = [
    wanting('old', 'faxes'),
    wanting('new', 'charts'),
    wanting('search', 'ranking'),
    wanting('nobody', 'x'),
  ];
  const challengers = [variantBetween(before, after, DEFAULT_SETTINGS)];
  const experiment = example(0, { kind: 'catalog', skills: before, challengers, prompts });

  test('adds, drops and renames, and keywords keep no cells', async () => {
    const store = memoryStore();
    const ran = pickExperimentSchema.parse(await runPicks(experiment, { models: [], store }));
    expect(strayPrompts(ran, prompts)).toEqual([prompts[3]]);
    expect(scorePicks(ran, store).map(({ trials }) => trials.flat().map((trial) => trial?.outcome))).toEqual([
      ['expected', 'missed'],
      ['missed', 'expected'],
      ['expected', 'expected'],
    ]);
    expect([ran.cells, store.all]).toEqual([[], []]);
  });

  test('moves no skill that stays', () => {
    const skills = many(12);
    const challengers = [variantBetween(skills, [skill('x', 'X.'), ...skills.slice(1)], DEFAULT_SETTINGS)];
    const both = example(0, { kind: 'catalog', skills, challengers });
    const order = (arm: number) =>
      agentAt(both, { arm, case: 0, repeat: 0 }).skills.flatMap(({ id }) =>
        ['x', 's0'].includes(id) ? [] : id,
      );
    expect(order(1)).toEqual(order(0));
  });
});

test('keywords pick at once just as they do through the loop', async () => {
  const skills = [
    skill('polish', 'Polishes drafts. Not for translation.'),
    skill('translate', 'Translates drafts.'),
  ];
  const prompts = ['polish my drafts', 'translate my drafts', 'hello'].map((text) => wanting('polish', text));
  const looped = { ...matcher, info: { ...matcher.info, kind: 'scripted' as const, id: 'looped' } };
  const store = memoryStore();
  const ran = await runPicks(withModel(example(0, { skills, prompts }), looped.info), {
    models: [looped],
    store,
  });
  const loads = (model = matcher.info) =>
    scorePicks(ran, store, model).map(({ trials }) => trials.flat().map((trial) => trial?.loaded));
  expect(loads()).toEqual(loads(looped.info));
  expect(
    tallySkills(scorePicks(ran, store))
      .get('translate')
      ?.taken.map(({ index }) => index),
  ).toEqual([1]);
});

test('a smaller catalog is part of each larger one, and holds the expected skill', () => {
  const experiment = example(0, { kind: 'growth', skills: many(30), prompts: [wanting('s7', 'topic7')] });
  const listed = experiment.arms.map((_, arm) =>
    agentAt(experiment, { arm, case: 0, repeat: 0 }).skills.map(({ id }) => id),
  );
  expect(listed.map(({ length }) => length)).toEqual([5, 10, 20, 30]);
  listed.forEach((ids, at) => expect(ids).toEqual(expect.arrayContaining(listed[at - 1] ?? ['s7'])));
});

test('a large set is cut to a tenth, the same for any B: own prompts, rivals’ and a sample', () => {
  const skills = many(50).with(9, skill('s9', 'Handles topic9 and topic0.'));
  const prompts = skills.flatMap((_, at) =>
    [1, 2, 3, 4, 5, 6].map((n) => wanting(`s${at}`, `topic${at} ${n}`)),
  );
  const focus = (description: string) =>
    focusedCases(
      example(0, { skills, prompts, skill: 's0', challengers: [{ edits: [{ skill: 's0', description }] }] }),
    );
  expect(focus('One.')).toHaveLength(30);
  expect(focus('One.')).toEqual(expect.arrayContaining([...prompts.slice(0, 6), ...prompts.slice(54, 60)]));
  expect(focus('About topic30.')).toEqual(focus('One.'));
});

test('where only names are sent, another description is no difference, and another name is', () => {
  const settings = { ...DEFAULT_SETTINGS, profile: 'codex' as const };
  const kinds = (more = {}) => cautionsAbout(example(20, { settings, ...more }), []).map(({ kind }) => kind);
  expect(kinds()).toEqual(['twins', 'no-near-misses']);
  expect(kinds({ challengers: [{ edits: [{ skill: 'polish', name: 'proofread' }] }] })).toEqual([
    'no-near-misses',
  ]);
});

test('results know what has changed since', () => {
  expect(editsSince(example(2), example(2))).toEqual([]);
  expect(editsSince(example(2), example(3, { challengers: rewording('Other.') }))).toEqual([
    'variants',
    'prompts',
  ]);
  const recorded = { ...example(2), recorded: 'sample' };
  expect(editsSince(recorded, example(3))).toEqual([]);
  expect(editsSince(recorded, example(3, { challengers: rewording('Other.') }))).toEqual(['variants']);
  expect(
    editsSince(example(2, { kind: 'catalog' }), example(2, { kind: 'catalog', challengers: [] })),
  ).toEqual([]);
});

test('a variant renames a skill’s copies too, so the old name is not listed beside the new', () => {
  const polish = skill('polish', 'About polish.');
  const experiment = example(1, {
    skills: [
      { ...polish, path: '.claude/skills/polish' },
      { ...polish, id: 'copy', path: '.agents/skills/polish' },
    ],
    settings: { ...DEFAULT_SETTINGS, profile: 'claude-code' },
    challengers: [{ edits: [{ skill: 'polish', name: 'proofread', description: 'Edits prose.' }] }],
  });
  expect(buildCatalog(agentAt(experiment, { arm: 1, case: 0, repeat: 0 })).cards).toMatchObject([
    { name: 'proofread', description: 'Edits prose.' },
  ]);
});

test('no other copy stands in for one that the agent reads and keeps from the model', () => {
  const deploy = skill('deploy', 'About deploy.');
  const experiment = example(1, {
    skills: [
      skill('polish', 'About polish.'),
      { ...deploy, path: '.claude/skills/deploy', modelInvocable: false },
      { ...deploy, id: 'copy', path: '.agents/skills/deploy' },
    ],
    settings: { ...DEFAULT_SETTINGS, profile: 'claude-code' },
  });
  const { cards } = buildCatalog(agentAt(experiment, { arm: 0, case: 0, repeat: 0 }));
  expect(cards.map(({ name }) => name)).toEqual(['polish']);
  expect(skillsIn(experiment, experiment.arms[0]!).map(({ name }) => name)).toEqual(['polish']);
});

test('a pick is that of the skill which had the card, and not of one that lost its name to it', async () => {
  const model = polisher();
  const experiment = example(1, {
    skills: [
      { ...skill('polish', 'About polish.'), path: '.claude/skills/polish' },
      { ...skill('polish-codex', 'About polish.'), path: '.codex/skills/polish' },
    ],
    settings: { ...DEFAULT_SETTINGS, profile: 'claude-code' },
    model: model.info,
    repeats: 1,
  });
  const store = memoryStore();
  const [result] = scorePicks(await runPicks(experiment, { models: [model], store }), store);
  expect(result?.trials.flat().map((trial) => trial?.loaded)).toEqual([['polish'], ['polish']]);
});

test('a name that a variant leaves as it is has not been taken by the skill’s own copy', () => {
  const polish = skill('polish', 'About polish.');
  const skills = [
    { ...polish, path: '.agents/skills/polish' },
    { ...polish, id: 'copy', path: '.claude/skills/polish' },
    skill('translate', 'About translate.'),
  ];
  const named = (name: string) =>
    obstacleTo(example(1, { skills, challengers: [{ edits: [{ skill: 'polish', name }] }] }));
  expect([named('polish'), named('translate')]).toEqual([null, { kind: 'name-taken', name: 'translate' }]);
});

test('a variant may take the name of its own folder, but not that of another skill’s', () => {
  const skills = [
    { ...skill('polish', 'About polish.'), path: 'skills/prose' },
    { ...skill('translate', 'About translate.'), path: 'skills/edit' },
  ];
  const named = (name: string) =>
    obstacleTo(example(1, { skills, challengers: [{ edits: [{ skill: 'polish', name }] }] }));
  expect([named('prose'), named('edit')]).toEqual([null, { kind: 'name-taken', name: 'edit' }]);
});

test.each([
  ['claude-code', true],
  ['standard', false],
] as const)('under %s, two plugins’ skills of one name are warned of: %s', (profile, warned) => {
  const skills = ['polish', 'other'].map((id) => ({
    ...skill('polish', `About ${id}.`),
    id,
    path: `${id}/skills/polish`,
    plugin: id,
  }));
  const cautions = cautionsAbout(example(1, { skills, settings: { ...DEFAULT_SETTINGS, profile } }), []);
  expect(cautions.some(({ kind }) => kind === 'shared-name')).toBe(warned);
});

test('a growing catalog holds as many cards as its size says, whatever copies the skills have', () => {
  const skills = many(12).flatMap((one) =>
    ['.claude', '.agents'].map((agent) => ({
      ...one,
      id: agent + one.id,
      path: `${agent}/skills/${one.name}`,
    })),
  );
  const experiment = example(0, { kind: 'growth', skills, prompts: [wanting('s7', 'topic7')] });
  const cardsOf = (arm: number) => buildCatalog(agentAt(experiment, { arm, case: 0, repeat: 0 })).cards;
  expect(experiment.arms.map(({ size }, arm) => [size, cardsOf(arm).length])).toEqual([
    [5, 5],
    [10, 10],
    [12, 12],
  ]);
});
