// The one way in for stored workspaces, files and links. It migrates, then checks record by record, so that a
// damaged record costs that record alone.
import m from '#messages/workspace';
import * as z from 'zod/mini';
import { settingsSchema } from '../context/settings';
import { KIND_NAMES } from './fields';
import {
  convertEach,
  fieldsOf,
  lossOf,
  type Fields,
  type Lose,
  type Loss,
  type Written,
} from './migrations/written';
import { freePath, heldFileSchema, type WorkspaceSkill } from './skill-record';
import { detailsSchema, emptyWorkspace, keyOf, RECORD_SCHEMAS } from './workspace';
import type { Details, Kind, Records, Workspace } from './workspace';

export const VERSION = 2;

export function refuseNewer(version: number): void {
  if (version <= VERSION) return;
  throw new Error(m.newer({ version, latest: VERSION }));
}

/** Undefined for a value that does not pass, which is reported as `loss`. */
function checked<T>(schema: z.ZodMiniType<T>, value: unknown, loss: Loss, lose: Lose): T | undefined {
  const { data, error } = z.safeParse(schema, value, { jitless: true });
  if (error) lose({ ...loss, at: z.core.toDotPath(error.issues[0]?.path ?? []) });
  return data;
}

/** Those that pass, of which no two have one key. */
function sound<T>(
  schema: z.ZodMiniType<T>,
  values: readonly unknown[],
  key: (value: T) => string,
  describe: (value: unknown) => Loss,
  lose: Lose,
): T[] {
  const byKey = new Map<string, T>();
  for (const value of values) {
    const item = checked(schema, value, describe(value), lose);
    if (item === undefined) continue;
    if (byKey.has(key(item))) lose(describe(value));
    else byKey.set(key(item), item);
  }
  return [...byKey.values()];
}

/** A field that is absent or damaged gets its default. */
function fields(
  kind: Loss['kind'],
  shape: Record<string, z.ZodMiniType>,
  given: Fields,
  defaults: Fields,
  lose: Lose,
): Fields {
  const entries = Object.entries(shape).map(([name, schema]) => {
    const value = given[name];
    const read = value === undefined ? value : checked(schema, value, { kind, name, at: '', value }, lose);
    return [name, read === undefined ? defaults[name] : read];
  });
  return Object.fromEntries(entries);
}

function detailsOf(given: Fields, empty: Details, lose: Lose): Details {
  const settings = fields(
    'settings',
    settingsSchema.shape,
    fieldsOf(given.settings),
    { ...empty.settings },
    lose,
  );
  return fields('details', detailsSchema.shape, { ...given, settings }, empty, lose) as Details;
}

function withSoundFiles(skill: { path: string; files: unknown[] }, lose: Lose): object {
  const describe = (file: unknown): Loss => ({
    ...lossOf('files', file),
    name: `${skill.path}/${String(fieldsOf(file).path)}`,
  });
  return { ...skill, files: sound(heldFileSchema, skill.files, ({ path }) => path, describe, lose) };
}

/** Two tabs can each put a skill at one path. */
function withOwnPaths(skills: readonly WorkspaceSkill[]): WorkspaceSkill[] {
  const paths = new Set<string>();
  return skills.map((skill) => {
    const path = freePath(skill.path, (path) => paths.has(path));
    paths.add(path);
    return { ...skill, path };
  });
}

export interface Restored {
  workspace: Workspace;
  /** What was damaged, and is left out. */
  lost: Loss[];
}

export async function restore(id: string, version: number, written: Written): Promise<Restored> {
  refuseNewer(version);
  const lost: Loss[] = [];
  const lose: Lose = (loss) => void lost.push(loss);
  let migrated = written;
  const steps = version < VERSION ? (await import('./migrations')).MIGRATIONS.slice(version - 1).flat() : [];
  for (const migrate of steps) migrated = await migrate(migrated, lose);

  const listOf = (kind: Kind): Records[Kind][] => {
    const records = convertEach(migrated, kind, lose, (record: never) =>
      kind === 'skills' ? withSoundFiles(record, lose) : record,
    );
    return sound<Records[Kind]>(RECORD_SCHEMAS[kind], records, keyOf, (record) => lossOf(kind, record), lose);
  };
  const empty = emptyWorkspace(id);
  const workspace: Workspace = {
    ...empty,
    ...Object.fromEntries(KIND_NAMES.map((kind) => [kind, listOf(kind)])),
    details: detailsOf(fieldsOf(migrated.details), empty.details, lose),
  };
  return { workspace: { ...workspace, skills: withOwnPaths(workspace.skills) }, lost };
}
