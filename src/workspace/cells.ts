// A cell belongs to every experiment that names it: it is shared with any of them, and deleted with the last.
import { recordedId, type Cell } from '../experiments/engine/experiment';
import { KIND_NAMES } from './fields';
import type { Workspace } from './workspace';

/** Any record. An experiment names its own cells, and a comparison its judge's too. */
interface Naming {
  id: string;
  cells?: readonly string[];
  verdicts?: readonly { cell: string }[];
}

export const cellsNamedBy = ({ cells = [], verdicts = [] }: Naming): string[] => [
  ...cells,
  ...verdicts.map(({ cell }) => cell),
];

export const cellsNamedIn = (workspace: Workspace): Set<string> =>
  new Set(KIND_NAMES.flatMap((kind) => workspace[kind].flatMap(cellsNamedBy)));

export function namedCells(workspace: Workspace): Cell[] {
  const named = cellsNamedIn(workspace);
  return workspace.cells.filter(({ id }) => named.has(id));
}

/** Cells that were answered elsewhere get ids that no request hashes to, so they never stand in for one's own. */
export function withRecordedCells(workspace: Workspace): Workspace {
  const renamed = (record: Naming): Naming => ({
    ...record,
    ...(record.cells && { cells: record.cells.map((id) => id && recordedId(id)) }),
    ...(record.verdicts && {
      verdicts: record.verdicts.map((one) => ({ ...one, cell: recordedId(one.cell) })),
    }),
  });
  return {
    ...workspace,
    ...Object.fromEntries(KIND_NAMES.map((kind) => [kind, workspace[kind].map(renamed)])),
    cells: workspace.cells.map((cell) => ({ ...cell, id: recordedId(cell.id) })),
  };
}
