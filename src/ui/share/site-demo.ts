import { demoId, readDemo } from '../../workspace/formats/demo';
import { DEMO_FILE } from '../../workspace/formats/site-layout';
import { reportLosses } from '../state/storage/backup';
import type { Library } from '../state/storage/library.svelte';
import { messageOf, type Notices } from '../state/notices.svelte';
import { fetchDemo, Unreachable } from './fetch-demo';

interface Uses {
  library: Library;
  notices: Notices;
}

export const fetchSiteDemo = (): Promise<string> => fetchDemo(new URL(DEMO_FILE, location.href));

/** Opens an exported site's demo if it is new to this browser. A visitor who returns goes on where they were. */
export async function openSiteDemo({ library, notices }: Uses): Promise<void> {
  try {
    const text = await fetchSiteDemo();
    if (await library.has(demoId(text))) return;
    const { workspace, lost } = await readDemo(text);
    await library.create(workspace, { demo: true });
    reportLosses(notices, workspace.details.name, lost);
  } catch (error) {
    // With no network, the demo from the last visit will do.
    const hasEarlier = (await library.list()).some(({ demo }) => demo);
    if (!(error instanceof Unreachable && hasEarlier))
      notices.error(`This site’s demo could not be opened. ${messageOf(error)}`);
  }
}
