import { flushSync } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newComparison } from '../../../experiments/answers/run';
import { partsOf, studyColumns } from '../../../experiments/answers/worth';
import { capUnitOf } from '../../../experiments/engine/spending';
import { saying, scripted } from '../../../experiments/fixtures/model';
import { emptyWorkspace } from '../../../workspace/workspace';
import { Notices } from '../notices.svelte';
import { OpenWorkspace } from '../open-workspace.svelte';
import { Comparer } from './comparer.svelte';

const DOLLAR = { unit: 'dollars', amount: 1 };
const contains = (text) => ({ kind: 'contains', text });

/** With a comparison on screen. */
function open() {
  const workspace = new OpenWorkspace(emptyWorkspace('w', 'W'));
  const connection = { model: scripted(() => saying('Yes.')) };
  const analysis = { enabled: [], agent: async () => comparer.agent };
  const uses = { workspace, connection, analysis, timeline: {}, notices: new Notices() };
  let comparer;
  onTestFinished($effect.root(() => void (comparer = new Comparer(uses))));
  flushSync();
  const plan = { ...comparer.plan, prompt: 'Hello', skill: 's' };
  const comparison = { ...newComparison(plan, comparer.agent, comparer.model), cap: DOLLAR };
  workspace.comparisons.put(comparison);
  comparer.show(comparison);
  return { comparer, workspace };
}

test('a cap that is typed after a run holds for its Resume', () => {
  const { comparer } = open();
  comparer.setCap({ unit: 'dollars', amount: 0.1 });
  expect(comparer.shown.cap).toEqual({ unit: 'dollars', amount: 0.1 });
});

test('a cap that was typed holds for Ask afresh, when none is on screen', async () => {
  const { comparer } = open();
  const run = vi.spyOn(comparer.runner, 'run').mockResolvedValue();
  comparer.setCap({ unit: capUnitOf(comparer.model), amount: 7 });
  await comparer.start(null, true);
  expect((await run.mock.calls[0][0]).cap).toMatchObject({ amount: 7 });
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
  const { comparer } = open();
  const finish = vi.spyOn(comparer.runner, 'finish').mockResolvedValue();
  await comparer.judge({ unit: 'tokens', amount: 10 });
  expect(finish.mock.calls[0][0].cap).toEqual({ unit: 'tokens', amount: 10 });
});

test('a check that another tab added outlasts a change in this one, and can then be removed', () => {
  const { comparer, workspace } = open();
  workspace.comparisons.put({ ...comparer.shown, checks: [contains('theirs')] });
  comparer.change({ checks: [contains('mine')] });
  expect(comparer.shown.checks).toEqual([contains('mine'), contains('theirs')]);
  comparer.change({ checks: [] });
  expect(comparer.shown.checks).toEqual([]);
});
