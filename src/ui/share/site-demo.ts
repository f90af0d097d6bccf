import m from '#messages/visit';
import { sentences } from '../../messages/format';
import { demoId, readDemo } from '../../workspace/formats/demo';
import { DEMO_FILE } from '../../workspace/formats/site-layout';
import type { Listed } from '../../workspace/storage/database';
import { download } from '../kit/download';
import { siteFront } from '../state/arrival';
import { reportLosses } from '../state/storage/backup';
import type { Library } from '../state/storage/library.svelte';
import { resumeClass } from '../state/storage/open-demo';
import { isSignInAnswer } from '../state/model/redirect';
import { messageOf, type Notices } from '../state/notices.svelte';
import { pageLoad } from '../state/page-load';
import { readPreference, writePreference } from '../state/preference';
import type { Route } from '../state/route.svelte';
import { fetchDemo, Unreachable } from './fetch-demo';

interface Uses {
  library: Library;
  notices: Notices;
  route: Route;
  /** The site's front page was showing as this began, however the page was loaded. */
  fromFront: boolean;
}

export const fetchSiteDemo = (): Promise<string> => fetchDemo(new URL(DEMO_FILE, location.href));

/** The id of the demo that the site held at the last visit. */
const SEEN = 'site-demo';
/** In its place, for a visitor who has only followed a link that was made on this site. */
const UNSEEN = 'none';

export async function noteArrivalByLink(library: Library): Promise<void> {
  if ((await library.list()).length === 0) writePreference(SEEN, UNSEEN);
}

/**
 * A reload, Back or a return from signing in, in the workbench. The fragment alone cannot tell: Look inside may be
 * pressed before the app starts.
 */
function isStaying({ route, fromFront }: Uses): boolean {
  const { url, isRepeat } = pageLoad();
  return !fromFront && route.hash !== '' && (isRepeat || isSignInAnswer(url));
}

export function sayReplaced({ library, notices, route }: Omit<Uses, 'fromFront'>, copy?: Listed): void {
  if (!copy) return notices.show({ text: sentences(m.site.replaced(), m.site.earlier()), lasting: true });
  notices.show({
    text: sentences(m.site.replaced(), m.site.copy({ name: copy.name })),
    lasting: true,
    action: {
      label: m.site.openCopy(),
      run: () => void library.open(copy.id).then(() => route.go('playground')),
    },
  });
}

/**
 * The site's address leads into its own demo, and not into one from a link. A class's site leads back to the learner's
 * own copy, even if the demo itself was open last.
 */
async function resume(uses: Uses, demo: string): Promise<void> {
  const { library } = uses;
  await library.start();
  if (!isStaying(uses) && library.header?.demo && library.header.id !== demo) await library.open(demo);
  if (library.demo === demo) await resumeClass(library);
}

/** The front page leads into its own demo and not another, and into its lesson whatever was open last. */
async function leadInside(uses: Uses, demo: string, text: string): Promise<void> {
  const { library, route } = uses;
  async function lead(): Promise<void> {
    if (library.demo === demo) return;
    const isOtherDemo = route.hash === '' && library.demo !== undefined;
    if (!isOtherDemo && (await readDemo(text)).workspace.lessons.length === 0) return;
    const id = (await library.latestCopyOf(demo)) ?? demo;
    if (['', 'playground'].includes(route.hash) && (await library.has(id))) await library.open(id);
  }
  if (!isStaying(uses)) await lead();
  // Back can lead to the front page with no new load.
  siteFront?.querySelector('a[href="#playground"]')?.addEventListener('click', lead);
}

/** A host that has not answered by now is taken to be down. */
const PATIENCE_MS = 4000;

/** A download link goes round the service worker, so with no host the zip is made from the demo that it keeps. */
function downloadOffline({ notices }: Uses): void {
  const link = siteFront?.querySelector<HTMLAnchorElement>('a[download]');
  link?.addEventListener('click', async (event) => {
    if (!navigator.serviceWorker?.controller) return;
    event.preventDefault();
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const host = await fetch(link.href, { method: 'HEAD', cache: 'no-store', signal }).catch(() => null);
    // A copy of the link has no listener.
    if (host?.ok) return void link.cloneNode().dispatchEvent(new MouseEvent('click'));
    try {
      const { archiveOf } = await import('./front/archive');
      const { name, bytes } = await archiveOf((await readDemo(await fetchSiteDemo())).workspace);
      download(name, bytes, 'application/zip');
    } catch (error) {
      notices.error(sentences(m.notDownloaded(), messageOf(error)));
    }
  });
}

/** Opens an exported site's demo if it is new to this browser. A visitor who returns goes on where they were. */
export async function openSiteDemo(uses: Uses): Promise<void> {
  const { library, notices } = uses;
  downloadOffline(uses);
  if (isStaying(uses) && readPreference(SEEN) === UNSEEN && (await library.list()).length > 0) return;
  try {
    const text = await fetchSiteDemo();
    const [id, seen, held] = [demoId(text), readPreference(SEEN), await library.list()];
    writePreference(SEEN, id);
    if ((seen ?? id) === id && held.some((listed) => listed.id === id)) {
      await resume(uses, id);
      return await leadInside(uses, id, text);
    }
    const { workspace, lost } = await readDemo(text);
    await library.create(workspace, { demo: true });
    reportLosses(notices, workspace.details.name, lost);
    // The first release did not note which demo a site held.
    const earlier = seen ?? held.find(({ demo }) => demo)?.id ?? id;
    const copies = held.filter(({ copyOf }) => copyOf && copyOf !== id);
    if (earlier !== id && earlier !== UNSEEN)
      sayReplaced(uses, copies.find(({ copyOf }) => copyOf === earlier) ?? copies[0]);
    await leadInside(uses, id, text);
  } catch (error) {
    // With no network, the demo from the last visit will do.
    const hasEarlier = (await library.list()).some(({ demo }) => demo);
    if (!(error instanceof Unreachable && hasEarlier))
      notices.error(sentences(m.site.failed(), messageOf(error)));
  }
}
