import m from '#messages/storage';
import { newId } from '../../../agent/id';
import { sentences } from '../../../messages/format';
import { messageOf, type Notices } from '../notices.svelte';
import type { Route } from '../route.svelte';
import { meanwhile, reportLosses } from './backup';
import type { Library } from './library.svelte';
import { openDemo } from './open-demo';

interface Uses {
  library: Library;
  route: Route;
  notices: Notices;
}

export const isWorkspaceFile = ({ name }: File): boolean =>
  /\.(json|skillpeel)$|\.skillpeel.*\.zip$/i.test(name);

/** Opens a dropped or picked workspace file as a new workspace, or tells the user why not. */
export async function openWorkspaceFile(uses: Uses, file: File): Promise<void> {
  const { library, notices } = uses;
  try {
    const { readFile } = await import('../../../workspace/formats/read-file');
    const { workspace, purpose, lost } = await meanwhile(
      notices,
      m.opening({ file: file.name }),
      readFile(file, newId()),
    );
    await (purpose === 'backup'
      ? library.add(workspace)
      : openDemo(uses, { workspace, lost: [] }, 'playground'));
    notices.show({ text: (library.header?.copyOf ? m.openedCopy : m.opened)({ file: file.name }) });
    reportLosses(notices, workspace.details.name, lost);
  } catch (error) {
    notices.error(sentences(m.fileFailed({ file: file.name }), messageOf(error)));
  }
}
