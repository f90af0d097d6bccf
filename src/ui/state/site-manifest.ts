import m from '#messages/shell';
import { MANIFEST_FILE, type SiteManifest } from '../../workspace/formats/site-layout';

/** One of this app's own files. */
export async function fetchOwn(path: string): Promise<Response> {
  const response = await fetch(path, { cache: path.startsWith('assets/') ? 'default' : 'no-cache' }).catch(
    () => null,
  );
  // Some hosts answer for a missing file with the site's own page.
  if (response?.ok && !response.headers.get('content-type')?.includes('html')) return response;
  throw new Error(m.missing.file({ path }));
}

export const fetchManifest = async (): Promise<SiteManifest> => (await fetchOwn(MANIFEST_FILE)).json();
