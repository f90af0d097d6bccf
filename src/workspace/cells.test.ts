import { expect, it } from 'vitest';
import { cellsNamedBy } from './cells';
import { asDemo, demoOf } from './formats/demo';
import { emptyWorkspace } from './workspace';

const workspace = {
  ...emptyWorkspace('w', 'W'),
  comparisons: [
    { id: 'chosen', cells: ['own', 'both'], verdicts: [{ cell: 'verdict' }] },
    { id: 'private', cells: ['both', 'secret'], verdicts: [] },
  ],
  cells: ['own', 'both', 'secret', 'verdict', 'stray'].map((id) => ({ id })),
};
const chosen = { comparisons: new Set(['chosen']) };
const demo = demoOf(workspace, { title: '', note: '', topics: new Set(), chosen });

it('shares the cells that a shared experiment names, and only those', () => {
  expect(demo.cells.map(({ id }) => id)).toEqual(['own', 'both', 'verdict']);
});

it('never takes a sharer’s cell for the answer to one’s own request', () => {
  const { cells, comparisons } = asDemo(asDemo(demo));
  expect(cells.map(({ id }) => id)).toEqual(['recorded-own', 'recorded-both', 'recorded-verdict']);
  expect(cellsNamedBy(comparisons[0])).toEqual(cells.map(({ id }) => id));
});
