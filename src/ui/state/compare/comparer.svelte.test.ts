import { flushSync } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newComparison } from '../../../experiments/answers/run';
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
  const uses = { workspace, connection, analysis: { enabled: [] }, timeline: {}, notices: new Notices() };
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
