import { newId } from '../../../agent/id';
import { decodeText } from '../../../skills/decode';
import { enforceLimit } from '../../../skills/import/source';
import type { Workspace } from '../../../workspace/workspace';
import type { Library } from './library.svelte';
import type { Route } from '../route.svelte';
import { messageOf, type Notices } from '../notices.svelte';
import { createNamed } from './menu-actions';

interface Uses {
  library: Library;
  route: Route;
  notices: Notices;
}

/** A demo's id comes from its text, so this can replace only the same demo, which no edit ever changes. */
export async function openDemo({ library, route }: Uses, demo: Workspace): Promise<void> {
  await library.create(demo, { demo: true });
  route.replace('playground');
}

/** Opens a dropped or picked workspace file as a new workspace, or tells the user why not. */
export async function openWorkspaceFile(uses: Uses, file: File): Promise<void> {
  try {
    enforceLimit('bytes', file.size);
    const text = decodeText(new Uint8Array(await file.arrayBuffer()))?.text ?? '';
    const [{ asDemo, demoId }, { readWorkspace }] = await Promise.all([
      import('../../../workspace/formats/demo'),
      import('../../../workspace/formats/read'),
    ]);
    const { workspace, purpose } = readWorkspace(text, newId());
    if (purpose === 'backup') await createNamed(uses, workspace, workspace.details.name);
    else await openDemo(uses, asDemo({ ...workspace, id: demoId(text) }));
    uses.notices.show({ text: `Opened ${file.name} as a new workspace.` });
  } catch (error) {
    uses.notices.error(`${file.name} could not be opened. ${messageOf(error)}`);
  }
}
