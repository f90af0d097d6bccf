// A cell belongs to every experiment that names it: it is shared with any of them, and deleted with the last.
import { recordedId, type Cell } from '../experiments/engine/experiment';
import { KIND_NAMES } from './fields';
import type { Workspace } from './workspace';

/** The fields of a record that hold cells' ids. */
const NAMING = ['cells', 'verdicts'] as const;

type Naming = { id: string } & Partial<Record<(typeof NAMING)[number], readonly string[]>>;

export const cellsNamedBy = (record: Naming): string[] => NAMING.flatMap((field) => record[field] ?? []);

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
    ...Object.fromEntries(
      NAMING.flatMap((field) => (record[field] ? [[field, record[field].map(recordedId)]] : [])),
    ),
  });
  return {
    ...workspace,
    ...Object.fromEntries(KIND_NAMES.map((kind) => [kind, workspace[kind].map(renamed)])),
    cells: workspace.cells.map((cell) => ({ ...cell, id: recordedId(cell.id) })),
  };
}
