// Reads a workspace file, which may come from anyone. Every error's message is written for the user.
import m from '#messages/workspace-file';
import { sentences } from '../../messages/format';
import * as z from 'zod/mini';
import { enforceLimit, Refusal } from '../../skills/import/source';
import { LIMITS, MB } from '../../skills/limits';
import { fromJson, type Kept } from '../json-bytes';
import type { Fields } from '../migrations/written';
import { refuseNewer, restore, type Restored } from '../restore';
import { unpack } from '../text-pool';
import type { WorkspaceSkill } from '../workspace';
import { FORMAT, type Purpose } from './write';

const object = z.record(z.string(), z.unknown());
const stampSchema = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });

/** Just enough shape to restore from. The records are checked once they are in today's form. */
const fileSchema = z.object({
  purpose: z.enum(['backup', 'demo']),
  workspace: object,
  texts: z.optional(object),
});

const damaged = (what: string): Refusal => new Refusal(sentences(what, m.damaged.next()));

function check<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const { data, error } = z.safeParse(schema, value, { jitless: true });
  if (!error) return data;
  throw damaged(m.damaged.field({ field: z.core.toDotPath(error.issues[0]?.path ?? []) }));
}

/** An approval that came in a file covers only the script that it was given for, whatever the file says. */
const onlyOnce = (item: Fields): Fields =>
  item.type === 'approval' && item.decision === 'always' ? { ...item, decision: 'once' } : item;

function parse(text: string, kept?: Kept): unknown {
  try {
    return fromJson(text, kept, onlyOnce);
  } catch {
    if (text.slice(0, 200).includes(`"${FORMAT}"`)) throw damaged(m.damaged.cutShort());
    return null;
  }
}

/** A text that is named many times counts each time, or a small file could stand for an endless workspace. */
function textsOf(texts: Fields, limited: boolean): (hash: string) => unknown {
  let size = 0;
  return (hash) => {
    const text = Object.hasOwn(texts, hash) ? texts[hash] : undefined;
    if (limited && typeof text === 'string') enforceLimit('bytes', (size += text.length));
    return text;
  };
}

function refuseHugeEntry({ path, entry, files }: WorkspaceSkill): void {
  if (files.some((file) => file.path === entry && file.bytes.length > LIMITS.entryBytes))
    throw new Refusal(m.hugeEntry({ path: `${path}/${entry}`, limit: LIMITS.entryBytes / MB }));
}

export type Opened = Restored & { purpose: Purpose };

/** `kept` gives the bytes that an archive holds beside the text. */
export async function readWorkspace(text: string, id: string, kept?: Kept): Promise<Opened> {
  const json = parse(text, kept);
  const { data: stamp } = z.safeParse(stampSchema, json, { jitless: true });
  if (!stamp) throw new Refusal(m.notOurs());
  refuseNewer(stamp.version);

  try {
    const { purpose, workspace: content, texts = {} } = check(fileSchema, json);
    // A user's own work may have grown past any limit of an import, and their backup must still open.
    const limited = purpose === 'demo';
    const { details, ...lists } = content;
    const restored = await restore(id, stamp.version, {
      details: unpack(details, textsOf(texts, true)),
      lists: unpack(lists, textsOf(texts, limited)) as Fields,
    });
    if (limited) {
      const { skills } = restored.workspace;
      enforceLimit('skills', skills.length);
      enforceLimit('files', skills.flatMap(({ files }) => files).length);
      skills.forEach(refuseHugeEntry);
    }
    return { ...restored, purpose };
  } catch (error) {
    throw error instanceof RangeError ? damaged(m.damaged.tooDeep()) : error;
  }
}
