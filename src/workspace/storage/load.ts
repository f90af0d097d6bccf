// From stored rows to a workspace, and from an older version's rows to this one's.
import { newId } from '../../agent/id';
import { underStoredCap } from '../fields';
import { fieldsOf, type Fields, type Loss } from '../migrations/written';
import { refuseNewer, restore, VERSION, type Restored } from '../restore';
import { freeName, type Workspace } from '../workspace';
import { Baseline, unitsOf } from './baseline';
import type { Database, Listed } from './database';
import type { Commit } from './reconcile';
import type { Header } from './rows';

/** `own` are this tab's own details, which stand in for the stored ones. An older version's rows give no baseline. */
export async function load(
  database: Database,
  header: Header,
  own: Fields = {},
): Promise<Restored & { baseline?: Baseline }> {
  refuseNewer(header.version);
  const baseline = new Baseline().absorb(await database.read(header));
  const { details, lists } = baseline.written();
  const stored = fieldsOf(details);
  const given = { ...stored, ...own };
  const restored = await restore(header.id, header.version, {
    details:
      'compareDraft' in own
        ? { ...given, compareDraft: underStoredCap(own.compareDraft, stored.compareDraft) }
        : given,
    lists,
  });
  if (header.version < VERSION) return restored;
  for (const [unit, value] of unitsOf(restored.workspace)) baseline.adopt(unit, value);
  return { ...restored, baseline };
}

function commitOf(header: Header, workspace: Workspace): Commit {
  const [baseline, texts] = [new Baseline(), new Map<string, string>()];
  const writes = unitsOf(workspace)
    .flatMap(([unit, value]) => baseline.differences(unit, value, texts))
    .map(({ source: _, ...write }) => write);
  return { header, fresh: true, revision: { by: newId(), count: 1 }, writes, texts: [...texts] };
}

export interface Upgraded {
  name: string;
  /** It had been upgraded before, and a tab of the older version has gone on working in it. */
  isCopy: boolean;
  lost: Loss[];
}

/**
 * Moves each workspace of an older version to this one. A tab of that version which is still open finds its rows
 * gone, and stores them again at its next change. Those become a second workspace, which `copyName` names.
 * One that cannot be moved now stays as it is, for the next start.
 */
export async function upgrade(database: Database, copyName: (name: string) => string): Promise<Upgraded[]> {
  const listed = await database.list();
  const current = listed.filter(({ version }) => version === VERSION);
  const taken = new Set(current.map(({ name }) => name));

  async function move({ name: oldName, ...old }: Listed): Promise<Upgraded[]> {
    const isCopy = current.some(({ id }) => id === old.id);
    // A demo is never changed, so there is nothing in it to keep twice.
    if (isCopy && old.demo) return database.erase(old).then(() => []);
    const rows = await database.read(old);
    const header = { ...old, id: isCopy ? newId() : old.id, version: VERSION };
    const { workspace, lost } = await restore(header.id, old.version, new Baseline().absorb(rows).written());
    const name = freeName(isCopy ? copyName(oldName) : oldName, taken);
    const commit = commitOf(header, { ...workspace, details: { ...workspace.details, name } });
    return (await database.move(old, rows, commit, lost)) ? [{ name, isCopy, lost }] : [];
  }

  const upgraded: Upgraded[] = [];
  for (const old of listed.filter(({ version }) => version < VERSION))
    upgraded.push(...(await move(old).catch(() => [])));
  return upgraded;
}
