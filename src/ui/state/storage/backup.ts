import m from '#messages/storage';
import { backupOf } from '../../../workspace/formats/backup';
import { toJson } from '../../../workspace/json-bytes';
import type { Loss } from '../../../workspace/migrations/written';
import type { Workspace } from '../../../workspace/workspace';
import { download } from '../../kit/download';
import { messageOf, type Notices } from '../notices.svelte';
import { lossNote } from './notes';

const SLOW_MS = 1000;

/** Shows `text` for as long as `work` takes, if that is long enough to wonder. */
export async function meanwhile<T>(notices: Notices, text: string, work: Promise<T>): Promise<T> {
  const notice = { text, lasting: true };
  const timer = setTimeout(() => notices.show(notice), SLOW_MS);
  return work.finally(() => {
    clearTimeout(timer);
    notices.dismiss(notice);
  });
}

export async function backUp(notices: Notices, workspace: Workspace): Promise<void> {
  try {
    const file = await meanwhile(notices, m.backup.making(), backupOf(workspace));
    download(file.name, file, file.type || undefined);
  } catch (error) {
    notices.error(m.backup.failed({ reason: messageOf(error) }));
  }
}

/** Names what was too damaged to open, and offers it as it was found. */
export function reportLosses(notices: Notices, workspaceName: string, lost: readonly Loss[]): void {
  if (lost.length === 0) return;
  const run = (): void => download('damaged-records.json', toJson(lost), 'application/json');
  notices.error(lossNote(workspaceName, lost), { label: m.lost.download(), run });
}
