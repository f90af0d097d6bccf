// The workspace file. A link and an exported site carry the same text.
import { hashText } from '../../skills/hash';
import { KIND_NAMES, KINDS } from '../fields';
import { toJson, type Aside } from '../json-bytes';
import { VERSION } from '../restore';
import { pack } from '../text-pool';
import type { Workspace } from '../workspace';

export const FORMAT = 'skillpeel';

/** A backup opens as the user's own work, and a demo as someone else's. */
export type Purpose = 'backup' | 'demo';

/** `aside` may take a file's bytes out of the text, and return the name under which it keeps them. */
export function writeWorkspace(workspace: Workspace, purpose: Purpose, aside?: Aside): string {
  const texts: Record<string, string> = {};
  const pool = (text: string): string => {
    const hash = hashText(text);
    texts[hash] = text;
    return hash;
  };
  const kinds = KIND_NAMES.filter((kind) => workspace[kind].length > 0);
  const records = kinds.map((kind) => [kind, pack(workspace[kind], KINDS[kind].pooled ? pool : undefined)]);
  const content = { details: pack(workspace.details), ...Object.fromEntries(records) };
  return toJson({ format: FORMAT, version: VERSION, purpose, workspace: content, texts }, aside);
}

/** Named for the workspace, with only what every file system takes. */
export function fileName({ details }: Workspace, extension = 'skillpeel.json'): string {
  const words = details.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['workspace'];
  return `${[...words.join('-')].slice(0, 60).join('')}.${extension}`;
}
