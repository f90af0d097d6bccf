import { locale } from '#messages/locale';
import m from '#messages/shell';
import { SERVED_META } from '../../skills/import/served';
import { WORKER_FILE } from '../../workspace/formats/site-layout';
import { isDemoSite, isEmbedded } from '../state/arrival';
import { fetchManifest } from '../state/site-manifest';
import type { Library } from '../state/storage/library.svelte';
import type { Notices } from '../state/notices.svelte';

interface Uses {
  library: Library;
  notices: Notices;
}

/** The entry script is named by its content, and so by that of all the code behind it. */
async function isOutdated(): Promise<boolean> {
  const entry = document.querySelector('script[type=module][src]:last-of-type')?.getAttribute('src') ?? '';
  return !(await fetchManifest()).page.includes(entry);
}

function offerUpdate({ notices, library }: Uses): void {
  // Work that could not be saved makes the browser ask before it reloads.
  const run = (): void => void library.flush().then(() => location.reload());
  notices.show({
    text: m.newVersion(),
    lasting: true,
    action: { label: m.update(), run },
  });
}

// `skillpeel PATH` serves the app from this computer, at an address that the next folder will have too.
export const canStayOffline = (): boolean =>
  Boolean(navigator.serviceWorker) && !document.querySelector(`meta[name="${SERVED_META}"]`);

let registered = false;

/** Registers the service worker, once. A page over plain http has none, and works as before while it is online. */
export async function stayOffline(uses: Uses): Promise<void> {
  if (registered || !canStayOffline()) return;
  registered = true;
  navigator.serviceWorker.addEventListener('controllerchange', async () => {
    if (await isOutdated().catch(() => false)) offerUpdate(uses);
  });
  // A phone has the plain editor and an embed has none, so they are spared Monaco.
  const registration = await navigator.serviceWorker.register(
    `${WORKER_FILE}?lang=${locale.language}${innerWidth < 700 || isEmbedded ? '&phone' : ''}${isDemoSite ? '&demo' : ''}`,
  );
  // Offline, the check fails, and the next one will do.
  const check = (): void => void (document.hidden || registration?.update().catch(() => undefined));
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
}
