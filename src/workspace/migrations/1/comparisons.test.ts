import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerOf } from '../../../agent/log';
import { answerAt, planOf } from '../../../experiments/answers/comparison';
import { marksOf } from '../../../experiments/answers/marks';
import { basisOf } from '../../../experiments/answers/run';
import { memoryStore } from '../../../experiments/engine/experiment';
import { readSkill } from '../../../skills/manifest';
import { readWorkspace } from '../../formats/read';

async function opened(change = (_) => {}) {
  const file = JSON.parse(readFileSync('src/workspace/fixtures/1/backup.skillpeel.json', 'utf8'));
  change(file.workspace.comparisons[0]);
  const { workspace, lost } = await readWorkspace(JSON.stringify(file), 'w');
  const agent = { skills: workspace.skills.map(readSkill), settings: workspace.details.settings };
  return {
    workspace,
    lost,
    agent,
    comparison: workspace.comparisons[0],
    store: memoryStore(workspace.cells),
  };
}

test('a comparison keeps its answers and its draft, and is still up to date', async () => {
  const { workspace, agent, comparison, store } = await opened();
  expect(answerOf(answerAt(comparison, { arm: 1, repeat: 0 }, store).events)).toContain('Done');
  expect(workspace.details.compareDraft).toMatchObject({ plan: planOf(comparison), shown: comparison.id });
  expect(comparison.basis).toBe(basisOf(planOf(comparison), agent));
  expect((await opened((old) => (old.basis = 'stale'))).comparison.basis).toBe('stale');
});

test('the judge’s verdicts are kept, but for one that it had denied', async () => {
  const check = { kind: 'judged', text: 'Is kind' };
  const { comparison, store } = await opened(({ checks, answers }) => {
    checks.push(check);
    for (const { column, marks } of answers) {
      const note = column === 0 ? 'It does not PASS this criterion.' : 'It is.';
      marks.push({ check: 'judged:Is kind', passed: true, note, judge: { model: 'second', usage: null } });
    }
  });
  const marks = marksOf(comparison, store, () => null);
  expect([0, 1].map((arm) => marks.at({ arm, repeat: 0 }, check))).toMatchObject([
    { passed: null },
    { passed: true, judge: 'second', note: { said: 'It is.' } },
  ]);
});

test('a damaged comparison is lost alone', async () => {
  const { workspace, lost } = await opened((old) => (old.repeats = 1e9));
  expect([lost.map(({ kind }) => kind), workspace.runs.length]).toEqual([['comparisons'], 2]);
});
