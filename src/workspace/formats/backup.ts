import { MB } from '../../skills/limits';
import type { Workspace } from '../workspace';
import { fileName, writeWorkspace } from './write';

/** With more bytes of files than this, a backup is an archive. */
const MOST_IN_JSON = 20 * MB;

/** A small one loads no code: a backup is most needed when things have gone wrong, and the network may be one. */
export async function backupOf(workspace: Workspace): Promise<File> {
  let size = 0;
  const text = writeWorkspace(workspace, 'backup', (bytes) =>
    (size += bytes.length) > MOST_IN_JSON ? 'too much' : undefined,
  );
  if (size <= MOST_IN_JSON) return new File([text], fileName(workspace), { type: 'application/json' });
  const { writeArchive } = await import('./archive');
  return new File([await writeArchive(workspace)], fileName(workspace, 'skillpeel'));
}
