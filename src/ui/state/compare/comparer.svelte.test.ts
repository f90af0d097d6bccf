import { flushSync } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newComparison } from '../../../experiments/answers/run';
import { partsOf, studyColumns } from '../../../experiments/answers/worth';
import { saying, scripted, skill } from '../../../experiments/fixtures/model';
import { emptyWorkspace } from '../../../workspace/workspace';
import { Notices } from '../notices.svelte';
import { OpenWorkspace } from '../open-workspace.svelte';
import { Comparer } from './comparer.svelte';

const DOLLAR = { unit: 'dollars', amount: 1 };
const TINY = { unit: 'dollars', amount: 1e-9 };
const contains = (text) => ({ kind: 'contains', text });

// Node has no locks.
vi.stubGlobal('navigator', {});

/** With a comparison on screen. */
function open(enabled = []) {
  const workspace = new OpenWorkspace(emptyWorkspace('w', 'W'));
  const model = scripted(() => saying('PASS'));
  const connection = $state({ model, meaning: {}, choiceFor: () => undefined });
  const analysis = {
    enabled,
    agent: async () => comparer.agent,
    canCount: true,
    measure: async () => 90,
    ask: async () => null,
  };
  const uses = { workspace, connection, analysis, timeline: {}, notices: new Notices() };
  let comparer;
  onTestFinished($effect.root(() => void (comparer = new Comparer(uses))));
  flushSync();
  const plan = { ...comparer.plan, prompt: 'Hello', skill: 's' };
  const comparison = { ...newComparison(plan, comparer.agent, comparer.model), cap: DOLLAR };
  workspace.comparisons.put(comparison);
  comparer.show(comparison);
  return { comparer, workspace, connection, model, notices: uses.notices };
}

test('Ask afresh is quoted with its judge, and runs under the typed cap', async () => {
  const { comparer, model } = open();
  comparer.change({ columns: [{ kind: 'no-skill' }], checks: [{ kind: 'judged', text: 'Is kind' }] });
  const quote = async (afresh) => comparer.runner.quote(await comparer.planned(comparer.agent, afresh));
  await comparer.start();
  expect(model.requests).toHaveLength(2);
  expect([(await quote(false)).requests, (await quote(true)).requests]).toEqual([0, 2]);
  comparer.runner.setCap(TINY);
  await comparer.start(true);
  expect(model.requests).toHaveLength(2);
  expect(comparer.shown).toMatchObject({ cap: TINY, halt: { kind: 'cap' } });
});

test('Ask afresh asks the judge again too, and another skill then reuses nothing older', async () => {
  const { comparer, model } = open();
  comparer.change({ columns: [{ kind: 'no-skill' }], checks: [{ kind: 'judged', text: 'Is kind' }] });
  await comparer.start();
  await comparer.start(true);
  expect(model.requests).toHaveLength(4);
  const { cells } = comparer.shown;
  comparer.setSkill('another');
  await comparer.start();
  expect([comparer.shown.cells, model.requests.length]).toEqual([cells, 4]);
});

test('the cap beside Run is the one that Judge and Resume go on under', async () => {
  const { comparer, workspace } = open();
  comparer.change({ columns: [{ kind: 'no-skill' }] });
  await comparer.start();
  workspace.comparisons.put({ ...comparer.shown, cap: { unit: 'dollars', amount: 15 } });
  comparer.change({ checks: [{ kind: 'judged', text: 'Is kind' }] });
  const { cap } = await comparer.runner.quote(await comparer.planned(comparer.agent));
  await comparer.runner.finish(comparer.shown);
  expect(comparer.shown.cap).toEqual(cap);
});

test('undoing a change of plan keeps a cap that was typed since', () => {
  const { comparer, workspace, notices } = open();
  const { shown } = comparer;
  comparer.runner.setCap(DOLLAR);
  comparer.change({ prompt: 'Not yet run' });
  comparer.open(shown);
  comparer.runner.setCap(TINY);
  notices.all[0].action.run();
  expect([comparer.plan.prompt, workspace.details.compareDraft.cap]).toEqual(['Not yet run', TINY]);
});

test('going back from an older study takes no check from the comparison', () => {
  const { comparer, workspace } = open();
  comparer.change({ checks: [contains('old'), contains('new')] });
  const { id } = comparer.shown;
  const columns = studyColumns(partsOf('# Title\n\n## One\n\nA.\n\n## Two\n\nB.\n'), [1, 1]);
  const study = newComparison(
    { ...comparer.plan, columns, checks: [contains('old')] },
    comparer.agent,
    comparer.model,
  );
  workspace.comparisons.put(study);
  comparer.open(study);
  expect(comparer.studying).toBe(true);
  comparer.leaveStudy();
  expect(comparer.shown).toMatchObject({ id, checks: [contains('old'), contains('new')] });
});

test('a judge with no price is capped in tokens, whatever the answers were capped in', async () => {
  const { comparer, connection } = open();
  comparer.change({ columns: [{ kind: 'no-skill' }] });
  await comparer.start();
  comparer.change({ checks: [{ kind: 'judged', text: 'Is kind' }] });
  connection.model.info = { ...connection.model.info, price: null };
  await comparer.runner.finish(comparer.shown);
  expect(comparer.shown).toMatchObject({ cap: { unit: 'tokens' }, verdicts: [{ criterion: 'Is kind' }] });
});

test('a check that another tab added shows at once, outlasts a change in this one, and can be removed', () => {
  const { comparer, workspace } = open();
  workspace.comparisons.put({ ...comparer.shown, checks: [contains('theirs')] });
  expect(comparer.plan.checks).toEqual([contains('theirs')]);
  comparer.change({ checks: [...comparer.plan.checks, contains('mine')] });
  expect(comparer.shown.checks).toEqual([contains('theirs'), contains('mine')]);
  comparer.change({ checks: [] });
  expect(comparer.shown.checks).toEqual([]);
});

test('a check that another tab removed is not brought back by a change in this one', () => {
  const { comparer, workspace } = open();
  comparer.change({ checks: [contains('gone'), contains('kept')] });
  workspace.comparisons.put({ ...comparer.shown, checks: [contains('kept')] });
  comparer.change({ repeats: 2 });
  expect([comparer.plan.checks, comparer.shown.checks]).toEqual([[contains('kept')], [contains('kept')]]);
});

test.each([
  ['skill', { skill: 'another' }],
  ['prompt', { prompt: 'Another' }],
  ['columns', { columns: [{ kind: 'no-skill' }] }],
])('a check that is removed under another %s stays with the comparison', (_, away) => {
  const { comparer } = open();
  comparer.change({ checks: [contains('old')] });
  const { skill, prompt, columns } = comparer.plan;
  comparer.change(away);
  comparer.change({ checks: [contains('new')] });
  comparer.change({ skill, prompt, columns });
  expect(comparer.shown.checks).toEqual([contains('new'), contains('old')]);
  expect(comparer.plan.checks).toEqual(comparer.shown.checks);
});

test('no winner is declared between two skills that the agent calls by one name', () => {
  const at = (id, name, folder) => ({ ...skill(name, 'Reviews.'), id, path: `${folder}/skills/${name}` });
  const { comparer, workspace } = open([
    at('s', 'review', '.agents'),
    at('twin', 'review', '.codex'),
    at('other', 'proof', '.agents'),
  ]);
  workspace.update({ settings: { ...workspace.settings, profile: 'codex' } });
  const obstacleTo = (other, wins) => {
    comparer.change({ columns: [{ kind: 'pair', other, name: other, first: 'this', wins }] });
    return comparer.obstacle;
  };
  expect(obstacleTo('twin', 'other')).toBe('same-name');
  expect([obstacleTo('twin', null), obstacleTo('other', 'this')]).toEqual([null, null]);
});
