import { expect, test, vi } from 'vitest';
import { agentWith, call, playing, say } from '../../../../e2e/support/agent';
import { fullWorkspace } from '../../../../e2e/support/full-workspace';
import { rewrite } from '../../../agent/branch';
import { newRun } from '../../../agent/events';
import { runTurn } from '../../../agent/loop';
import { unloadEntry } from '../../../agent/tools/load';
import { textFile } from '../../../skills/file-text';
import { readSkill } from '../../../skills/manifest';
import { asDemo } from '../../../workspace/formats/demo';
import { Analyser } from '../../state/analysis/analyser';
import { surveyRequest } from '../../state/analysis/mirror';
import { archiveOf } from './archive';
import { textOf } from './evidence';
import { frontOf } from './front';
import { piecesOf } from './picture';

vi.mock('../../state/import/in-worker', () => ({
  inWorker: (work) => work({ packSkills: (skills) => skills.map(({ id, path }) => [id, path]) }),
}));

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
    label: expect.stringMatching(
      /by the sharer on .+, with some-model\. .+ saw no more than its name and description\.$/,
    ),
  });
  const { exchange } = await frontWith({ comparisons: [] });
  expect(exchange.with.text).toBe('Three decisions were made.');
  expect(exchange.without).toBeUndefined();
});

test('a model’s reasoning is no part of the answer on show', async () => {
  const think = (part) =>
    part.type === 'answer' ? { ...part, text: `<think>Hm.</think>${part.text}` } : part;
  const thinking = (record) => ({
    ...record,
    events: record.events.map((one) =>
      one.type === 'reply' ? { ...one, parts: one.parts.map(think) } : one,
    ),
  });
  const logs = { cells: full.cells.map(thinking), runs: full.runs.map(thinking) };
  for (const change of [{}, { comparisons: [] }])
    expect((await frontWith({ ...logs, ...change })).exchange).toEqual((await frontWith(change)).exchange);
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

test('checks own up to the tries that they leave out', async () => {
  expect(figure(await frontWith(), 'checks').label).not.toContain('tries');
  const cells = comparison.cells.flatMap((id) => [id, 'unanswered', 'unanswered']);
  expect(
    figure(await frontWith({ comparisons: [{ ...comparison, repeats: 3, cells }] }), 'checks'),
  ).toMatchObject({
    claim: '1 of 1 answer passes its checks',
    label: expect.stringMatching(/2 of 3 tries with the skill gave no .+ 2 of 3 tries without/),
  });
});

test('a figure that is not about the example names its own comparison', async () => {
  expect(figure(await frontWith(), 'checks').label).not.toContain('another');
  const later = {
    ...comparison,
    id: 'later',
    startedAt: '2999-01-01T00:00:00Z',
    cases: [{ text: 'Other.' }],
    checks: [],
  };
  const front = await frontWith({ comparisons: [comparison, later] });
  expect(front.exchange.prompt).toBe('Other.');
  expect(figure(front, 'checks').label).toMatch(/minutes, on “Sort these notes.”.+name and description/);
});

test('the odds are those of the word that rose most', async () => {
  const places = (...odds) => odds.map((one) => ({ own: { odds: one }, listed: [], rest: 0 }));
  const odds = [{ text: 'We Need', words: ['We', ' Need'], places: [places(0.5, 0.02), places(0.6, 0.9)] }];
  expect(figure(await frontWith({ comparisons: [{ ...comparison, odds }] }), '“Need”')).toMatchObject({
    claim: '90% odds of writing “Need” after “We”, with the skill',
    detail: '2% without it. Of the words that were measured, this one rose most.',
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

test('among several skills, picks name the one that their trial was about', async () => {
  const label = async (change) => figure(await frontWith(change), 'picked right').label;
  expect(await label({})).toContain('a test of minutes');
  expect(await label({ skills: full.skills.slice(0, 1) })).not.toContain('a test of');
});

test('picks say if they were made from other cards than those that are counted', async () => {
  const label = async (tested, shared) => {
    const [trial] = full.pickExperiments;
    const pickExperiments = [{ ...trial, settings: { ...trial.settings, ...tested } }];
    const details = { ...full.details, settings: { ...trial.settings, ...shared } };
    return figure(await frontWith({ pickExperiments, details }), 'picked right').label;
  };
  const codex = { profile: 'codex', loading: 'on-demand', descriptions: false };
  expect(await label(codex, codex)).not.toContain('The test used');
  expect(await label({ profile: 'standard' }, codex)).toContain('the Standard profile, with descriptions.');
  expect(await label(codex, { ...codex, descriptions: true })).toContain('Codex profile, with names only.');
});

test('an answer owns up to an earlier one that was edited by hand', async () => {
  const { model } = playing([say('One.'), say('Two.')]);
  const turn = (history) =>
    runTurn({ ...agentWith([]), model, history, prompt: 'Count.', signal: new AbortController().signal });
  const first = await turn([]);
  const reply = first.findIndex(({ type }) => type === 'reply');
  const run = newRun(await turn(rewrite(first, reply, 'Nought.').from));
  const details = { ...full.details, openRun: run.id };
  const { exchange } = await frontWith({ comparisons: [], runs: [run], details });
  expect(exchange.label).toContain('edited an earlier answer');
});

test('picks leave out the prompts of a skill that was left out, and own up to those that were taken', async () => {
  const [trial] = full.pickExperiments;
  const cases = ['minutes', 'review', 'review', 'review'].map((name, at) => ({
    text: `Prompt ${at}`,
    expect: { kind: 'skill', name },
  }));
  const pickExperiments = [
    { ...trial, cases, cells: [], arms: [{ ...trial.arms[0], picks: [-1, 1, 1, 0] }] },
  ];
  const whole = figure(await frontWith({ pickExperiments }), 'picked right');
  expect(whole.claim).toBe('2 of 4 prompts picked right');
  expect(whole.label).not.toContain('took');
  const skills = full.skills.filter(({ id }) => id === 'minutes');
  expect(figure(await frontWith({ pickExperiments, skills }), 'picked right')).toMatchObject({
    claim: '0 of 1 prompt picked right',
    label: expect.stringContaining('also took 1 prompt meant for other skills'),
  });
});

test('picks are those of the catalog that has every shared card, and own up to a skill that none had', async () => {
  const [trial] = full.pickExperiments;
  const [minutes, review] = trial.listings;
  const cases = ['minutes', 'review'].map((name) => ({ text: name, expect: { kind: 'skill', name } }));
  const arm = (picks, put = []) => ({ ...trial.arms[0], picks, put });
  const picked = async (listings, arms, change = {}) => {
    const check = { ...trial, kind: 'catalog', skill: null, cases, cells: [], listings, arms };
    return figure(await frontWith({ pickExperiments: [check], ...change }), 'picked right');
  };
  const added = [arm([0, -1]), arm([0, 1], [review])];
  expect(await picked([minutes], added)).toMatchObject({
    claim: '2 of 2 prompts picked right',
    detail: undefined,
    label: expect.not.stringMatching(/edited|not in this test/),
  });
  expect(await picked([minutes], added, edited('Sorts', 'Files'))).toMatchObject({
    claim: '2 of 2 prompts picked right',
    label: expect.stringContaining('edited since'),
  });
  const reworded = [arm([0, 1]), arm([-1, 1], [{ ...minutes, whenToUse: 'Never.' }])];
  expect(
    await picked(trial.listings, reworded, edited('name: minutes', 'name: minutes\nwhen_to_use: Never.')),
  ).toMatchObject({ claim: '1 of 2 prompts picked right', detail: '2 of 2 with the earlier wording' });
  expect((await picked([minutes], [arm([0, -1])])).label).toContain(
    '1 skill shared here was not in this test',
  );
});

test('picks own up to an unfinished trial, and count only the near misses that were answered', async () => {
  const [trial] = full.pickExperiments;
  const cases = ['a', 'b', 'c'].map((text) => ({ text, expect: { kind: 'none' } }));
  const picked = async (picks, repeats = 1) => {
    const pickExperiments = [{ ...trial, cases, repeats, cells: [], arms: [{ ...trial.arms[0], picks }] }];
    return figure(await frontWith({ pickExperiments }), 'picked right');
  };
  expect(await picked([-1])).toMatchObject({
    claim: '1 of 1 prompt picked right',
    detail: '1 of them should be passed over',
    label: expect.stringContaining('unfinished: 2 more prompts have no result'),
  });
  expect((await picked([-1, -1, 0])).label).not.toContain('unfinished');
  expect((await picked([-1, -1, -1, -1, 0], 2)).label).toContain('unfinished: some repeats');
});

test('picks are those of the instruction that is shared, and own up to the 1% rule', async () => {
  const [trial] = full.pickExperiments;
  const cases = [{ text: 'Sort these.', expect: { kind: 'skill', name: 'minutes' } }];
  const picked = async (instruction, by = model) => {
    const arms = [
      { ...trial.arms[0], model: by, instruction: 'neutral', picks: [-1] },
      { ...trial.arms[0], model: by, instruction: 'eager', picks: [0] },
    ];
    const pickExperiments = [{ ...trial, kind: 'instruction', skill: null, cases, cells: [], arms }];
    const details = { ...full.details, settings: { ...full.details.settings, instruction } };
    return figure(await frontWith({ pickExperiments, details }), 'picked right');
  };
  expect(await picked('neutral')).toMatchObject({
    claim: '0 of 1 prompt picked right',
    label: expect.not.stringContaining('1%'),
  });
  expect(await picked('eager')).toMatchObject({
    claim: '1 of 1 prompt picked right',
    detail: undefined,
    label: expect.stringContaining('1% chance'),
  });
  expect((await picked('eager', { ...model, kind: 'matcher' })).label).not.toContain('1%');
});

test('a run owns up to an edit since', async () => {
  expect((await frontWith({ comparisons: [] })).exchange.label).not.toContain('edited');
  const { exchange } = await frontWith({ ...edited('then run', 'and run'), comparisons: [] });
  expect(exchange.label).toContain('edited since');
});

test('so do a run and a comparison whose file was edited, and a run whose fork was', async () => {
  const changed = (path, text) =>
    full.skills.map((skill) => ({
      ...skill,
      files: skill.files.map((file) => (file.path === path ? textFile(path, text) : file)),
    }));
  const label = async (change) => (await frontWith({ comparisons: [], ...change })).exchange.label;
  const skills = changed('format.md', 'Decisions last.');
  expect(await label({ skills })).toContain('edited since');
  expect(await label({ skills: changed('count.js', 'console.log(4)') })).not.toContain('edited');
  const forked = full.skills.map((skill, at) => (at > 0 ? edited(/$/, 'More.').skills[at] : skill));
  expect(await label({ skills: forked })).toContain('edited since');

  const read = full.runs.at(-1).events.find(({ type }) => type === 'read');
  const cells = full.cells.map((cell) => ({ ...cell, events: [...cell.events, read] }));
  expect(await label({ comparisons: [comparison], cells })).not.toContain('edited');
  expect(await label({ comparisons: [comparison], cells, skills })).toContain('edited since');
});

test('an answer that the sharer edited is not passed off as the model’s', async () => {
  const runs = full.runs.map((run) => {
    const at = run.events.findLastIndex(({ type }) => type === 'reply');
    return { ...run, events: rewrite(run.events, at, 'My own words.').from };
  });
  expect((await frontWith({ comparisons: [], runs })).exchange).toMatchObject({
    with: { text: 'My own words.' },
    label: expect.stringContaining('edited this answer by hand'),
  });
});

test.each([{ loading: 'up-front' }, { loading: 'pinned', pinned: ['minutes'] }])(
  'a body in the system prompt makes an answer with the skill: $loading',
  async (settings) => {
    const skills = full.skills.map((skill) => ({ ...readSkill(skill), id: skill.id }));
    const { signal } = new AbortController();
    const { model } = playing([say('Done.')]);
    const run = newRun(await runTurn({ ...agentWith(skills, settings), model, prompt: 'Sort.', signal }));
    const demo = { comparisons: [], runs: [run], details: { ...full.details, openRun: run.id } };
    const { exchange } = await frontWith(demo);
    expect(exchange.hadBody).toBe(true);
    expect(exchange.label).not.toContain('edited');
    const withNewBody = await frontWith({ ...demo, ...edited('then run', 'and run') });
    expect(withNewBody.exchange.label).toContain('edited since');
    const other = await frontWith({ ...demo, skills: [{ ...full.skills[1], id: 'other' }] });
    expect(other.exchange).toBeUndefined();
  },
);

test('an answer is not with a skill that had been unloaded, or dropped to make room', async () => {
  const skills = full.skills.map((skill) => ({ ...readSkill(skill), id: skill.id }));
  const { model } = playing([call('load_skill', { name: 'minutes' })]);
  const turn = (history) =>
    runTurn({ ...agentWith(skills), model, history, prompt: 'Sort.', signal: new AbortController().signal });
  const shown = async (events) => {
    const run = newRun(events);
    const { exchange } = await frontWith({
      comparisons: [],
      runs: [run],
      details: { ...full.details, openRun: run.id },
    });
    return [exchange.hadBody, exchange.skills];
  };
  const first = await turn([]);
  const second = await turn(first);
  const unload = unloadEntry('minutes', 'minutes', 'user');
  const drop = {
    type: 'compaction',
    remedy: 'drop',
    keep: 1,
    parts: [],
    dropsCatalog: false,
    turns: 1,
    lost: [],
    usage: null,
  };
  expect(await shown(second)).toEqual([true, ['minutes']]);
  expect(await shown([...second, unload])).toEqual([true, ['minutes']]);
  expect(await shown(await turn([...first, unload]))).toEqual([false, []]);
  expect(await shown(await turn([...second, drop]))).toEqual([false, []]);
});

test('a card costs the same when the sharer has switched its skill off, pinned it or has no room for it', async () => {
  const costs = async (change) => {
    const front = await frontWith(change);
    return [textOf(front.evidence[0]), front.skills.map(({ tokens }) => tokens)];
  };
  const settings = { ...full.details.settings, loading: 'pinned', pinned: ['minutes'] };
  const listed = await costs({});
  expect(listed[1]).not.toContain(0);
  expect(await costs({ skills: full.skills.map((skill) => ({ ...skill, enabled: false })) })).toEqual(listed);
  expect(await costs({ details: { ...full.details, settings } })).toEqual(listed);
  for (const profile of ['claude-code', 'codex']) {
    const within = (window) =>
      costs({
        details: {
          ...full.details,
          settings: { ...full.details.settings, profile, window, catalogBudget: null },
        },
      });
    expect(await within(1000)).toEqual(await within(200_000));
  }
});

test.each([
  ['claude-code', 'when_to_use: When there are notes of a meeting.'],
  ['standard', 'disable-model-invocation: true'],
  ['codex', 'license: MIT'],
])('under %s, a card with “%s” costs the same when it is off or pinned', async (profile, field) => {
  const cost = async (enabled, more = {}) => {
    const { skills } = edited('name: minutes', `name: minutes\n${field}`);
    const front = await frontWith({
      skills: [{ ...skills[0], enabled }],
      details: { ...full.details, settings: { ...full.details.settings, profile, ...more } },
    });
    return [textOf(front.evidence[0]), front.skills[0].tokens];
  };
  const listed = await cost(true);
  expect(await cost(false)).toEqual(listed);
  expect(await cost(true, { loading: 'pinned', pinned: ['minutes'] })).toEqual(listed);
});

test('what is about a skill that was left out is not shown as the download’s', async () => {
  const front = await frontWith({ skills: full.skills.filter(({ id }) => id !== comparison.skill) });
  expect(front.exchange).toBeUndefined();
  expect(front.evidence.map(textOf)).toEqual([expect.stringContaining('until it is needed')]);
});

test.each([
  ['standard', '.agents'],
  ['claude-code', '.claude'],
])('of a skill’s copies, the page and the download have the one that %s reads', async (profile, read) => {
  const skills = ['.claude', '.agents', '.gemini'].map((id) => ({
    ...full.skills[0],
    id,
    path: `${id}/skills/minutes`,
  }));
  const details = { ...full.details, settings: { ...full.details.settings, profile } };
  const front = await frontWith({ skills, details });
  expect(front.skills).toMatchObject([{ name: 'minutes' }]);
  expect(textOf(front.evidence[0])).toMatch(/^[1-9]\d* tokens until it is needed/);
  expect(await archiveOf({ ...full, skills, details })).toEqual({
    name: 'minutes.zip',
    bytes: [[read, 'minutes']],
  });
});

test('a command has a cost under any profile, and keeps its name in the download', async () => {
  const skills = [{ ...full.skills[0], path: '.claude/commands/git/commit', command: true, group: 'git' }];
  expect(textOf((await frontWith({ skills })).evidence[0])).toMatch(/^[1-9]\d* tokens/);
  expect((await frontWith({ skills })).skills).toMatchObject([{ isCommand: true }]);
  expect((await archiveOf({ ...full, skills })).bytes).toEqual([['minutes', 'commands/git/commit']]);
});

test('no two things in the download share a folder, even on a disk that ignores case', async () => {
  const paths = ['a/PDF', 'b/pdf', 'a/commands', '.claude/commands/go'];
  const skills = paths.map((path, at) => ({ ...full.skills[0], id: path, path, command: at === 3 }));
  const { bytes } = await archiveOf({ ...full, skills });
  expect(bytes.map(([, path]) => path)).toEqual(['PDF', 'pdf-2', 'commands-2', 'commands/go']);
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
