import { backupOf } from '../../../workspace/formats/backup';
import { toJson } from '../../../workspace/json-bytes';
import type { Loss } from '../../../workspace/migrations/written';
import type { Workspace } from '../../../workspace/workspace';
import { download } from '../../kit/download';
import { messageOf, type Notices } from '../notices.svelte';
import { lossNote } from './messages';

export async function backUp(notices: Notices, workspace: Workspace): Promise<void> {
  try {
    const file = await backupOf(workspace);
    download(file.name, file, file.type || undefined);
  } catch (error) {
    notices.error(
      `The backup could not be made (${messageOf(error)}). Download the skills from their list instead.`,
    );
  }
}

/** Names what was too damaged to open, and offers it as it was found. */
export function reportLosses(notices: Notices, workspaceName: string, lost: readonly Loss[]): void {
  if (lost.length === 0) return;
  const run = (): void => download('damaged-records.json', toJson(lost), 'application/json');
  notices.error(lossNote(workspaceName, lost), { label: 'Download what was left out', run });
}
