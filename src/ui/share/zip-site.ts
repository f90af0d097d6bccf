import m from '#messages/share-dialog';
import { zip } from 'fflate';
import { filesWith, siteFiles, type SitePlan } from '../../workspace/formats/site';
import { fetchOwn } from '../state/site-manifest';

export async function zipSite(plan: SitePlan, onProgress: (stage: string) => void): Promise<Uint8Array> {
  const total = Object.keys(filesWith(plan.manifest, plan.parts)).length;
  let arrived = 0;
  let failed = false;
  const files = await siteFiles(plan, async (path) => {
    const bytes = new Uint8Array(await (await fetchOwn(path)).arrayBuffer());
    if (!failed) onProgress(m.site.fetching({ arrived: ++arrived, total }));
    return bytes;
  }).catch((error) => {
    failed = true;
    throw error;
  });
  onProgress(m.packing());
  // The zip is unpacked once, by its maker, so speed matters more than the last tenth of its size.
  return new Promise((resolve, reject) =>
    zip(files, { level: 1, consume: true }, (error, zipped) => (error ? reject(error) : resolve(zipped))),
  );
}
