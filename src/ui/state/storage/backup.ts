import { fileName, writeWorkspace } from '../../../workspace/formats/write';
import type { Workspace } from '../../../workspace/workspace';
import { download } from '../../kit/download';
import { messageOf, type Notices } from '../notices.svelte';

export function backUp(notices: Notices, workspace: Workspace): void {
  try {
    download(fileName(workspace), writeWorkspace(workspace, 'backup'), 'application/json');
  } catch (error) {
    notices.error(
      `The backup could not be made (${messageOf(error)}). Download the skills from their list instead.`,
    );
  }
}
