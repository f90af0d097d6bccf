import type { Workspace } from '../../../workspace/workspace';
import type { Library } from './library.svelte';
import type { Notices } from '../notices.svelte';
import type { OpenWorkspace } from '../open-workspace.svelte';

interface Uses {
  library: Library;
  notices: Notices;
}

export async function createNamed({ library }: Uses, workspace: Workspace, wanted: string): Promise<void> {
  const name = await library.freeName(wanted);
  await library.create({ ...workspace, details: { ...workspace.details, name } });
}

/** The rows go at once, since the room may be needed. Undo brings them back from memory. */
export async function deleteOpen({ library, notices }: Uses, workspace: OpenWorkspace): Promise<void> {
  const { demo, copyOf } = library.header ?? {};
  await library.remove(workspace.id);
  await library.start();
  notices.show({
    text: `Deleted the workspace “${workspace.details.name}”.`,
    lasting: true,
    action: { label: 'Undo', run: () => void library.create(workspace.snapshot(), { demo, copyOf }) },
  });
}
