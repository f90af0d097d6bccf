// Reads a workspace file, which may come from anyone. Every error's message is written for the user.
import * as z from 'zod/mini';
import { enforceLimit, Refusal } from '../../skills/import/source';
import { LIMITS, MB } from '../../skills/limits';
import { fromJson } from '../json-bytes';
import type { Loss } from '../migrations/written';
import { refuseNewer, restore } from '../restore';
import { unpack } from '../text-pool';
import type { Workspace, WorkspaceSkill } from '../workspace';
import { FORMAT, type Purpose } from './write';

const object = z.record(z.string(), z.unknown());
const stampSchema = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });

/** Just enough shape to restore from. The records are checked once they are in today's form. */
const fileSchema = z.object({
  purpose: z.enum(['backup', 'demo']),
  workspace: object,
  texts: z.optional(z.record(z.string(), z.string())),
});

const damaged = (what: string): Refusal =>
  new Refusal(`It is damaged: ${what}. Ask for it again, or use another backup.`);

function check<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const { data, error } = z.safeParse(schema, value, { jitless: true });
  if (!error) return data;
  const { path = [], code, message } = error.issues[0] ?? {};
  const isOurs = code === 'custom' && message !== 'Invalid input';
  throw damaged(`${z.core.toDotPath(path)} ${isOurs ? message : 'is missing or not valid'}`);
}

function parse(text: string): unknown {
  try {
    return fromJson(text);
  } catch {
    if (text.slice(0, 200).includes(`"${FORMAT}"`))
      throw damaged('it is cut short, or is no longer valid JSON');
    return null;
  }
}

/** A text that is named many times counts each time, or a small file could stand for an endless workspace. */
function textsOf(texts: Record<string, string> = {}): (hash: string) => string {
  let size = 0;
  return (hash) => {
    const text = Object.hasOwn(texts, hash) ? texts[hash] : undefined;
    if (text === undefined) throw damaged('a run names a text that is not there');
    enforceLimit('bytes', (size += text.length));
    return text;
  };
}

function refuseHugeEntry({ path, entry, files }: WorkspaceSkill): void {
  if (files.some((file) => file.path === entry && file.bytes.length > LIMITS.entryBytes))
    throw new Refusal(
      `${path}/${entry} is over ${LIMITS.entryBytes / MB} MB, which is the limit for a SKILL.md.`,
    );
}

export interface Opened {
  workspace: Workspace;
  purpose: Purpose;
  /** The records that were damaged, and are left out. */
  lost: Loss[];
}

export function readWorkspace(text: string, id: string): Opened {
  const json = parse(text);
  const { data: stamp } = z.safeParse(stampSchema, json, { jitless: true });
  if (!stamp) throw new Refusal('It is not a Skillpeel workspace file. Those end in .skillpeel.json.');
  refuseNewer(stamp.version);

  try {
    const file = check(fileSchema, json);
    const { details, ...lists } = unpack(file.workspace, textsOf(file.texts)) as Record<string, unknown>;
    const lost: Loss[] = [];
    const workspace = restore(id, stamp.version, { details, lists }, (loss) => lost.push(loss));
    // A user's own work may have grown past any limit of an import, and their backup must still open.
    if (file.purpose === 'demo') {
      enforceLimit('skills', workspace.skills.length);
      enforceLimit('files', workspace.skills.flatMap(({ files }) => files).length);
      workspace.skills.forEach(refuseHugeEntry);
    }
    return { workspace, purpose: file.purpose, lost };
  } catch (error) {
    throw error instanceof RangeError ? damaged('it is nested too deep') : error;
  }
}
