// An exported site: this app's own files, and a demo for it to open on.
import { languageOf } from '../../sandbox/language';
import { hashText } from '../../skills/hash';
import type { Workspace } from '../workspace';
import {
  DEMO_FILE,
  DEMO_META,
  heavyPartOf,
  MANIFEST_FILE,
  WORKER_FILE,
  type HeavyPart,
  type SiteManifest,
} from './site-layout';

/** The demo's front page: HTML that is safe as it stands, and the files that it names. */
export interface SiteFront {
  /** The sharer's. */
  language: string;
  head: string;
  body: string;
  files: Record<string, Uint8Array>;
}

export interface SitePlan {
  manifest: SiteManifest;
  parts: readonly HeavyPart[];
  front: SiteFront;
  /** The demo's workspace file. */
  text: string;
}

export const needsPython = ({ skills }: Workspace): boolean =>
  skills.some(({ files }) => files.some(({ path }) => languageOf(path) === 'python'));

export function filesWith({ files }: SiteManifest, parts: readonly HeavyPart[]): SiteManifest['files'] {
  const isWanted = (part?: HeavyPart): boolean => !part || parts.includes(part);
  return Object.fromEntries(Object.entries(files).filter(([path]) => isWanted(heavyPartOf(path))));
}

/** The front page takes the place of the app's own language, title, description and body. */
function pageFor({ manifest, front }: SitePlan): string {
  const [head = ''] = manifest.page.split('</head>');
  const own = head
    .replace(/(<html[^>]* lang=")[^"]*/, `$1${front.language}`)
    .replace(/<title>.*?<\/title>|<meta\s+name="description"[^>]*>/g, '');
  const mark = `<meta name="${DEMO_META}" content="${DEMO_FILE}" />`;
  return `${own}${mark}\n${front.head}\n</head>\n<body>${front.body}</body>\n</html>\n`;
}

/** Every file of the site, by path. It has a manifest of its own, so it can export a site in turn. */
export async function siteFiles(
  plan: SitePlan,
  fetchFile: (path: string) => Promise<Uint8Array>,
): Promise<Record<string, Uint8Array>> {
  const { manifest, parts, text } = plan;
  const files = filesWith(manifest, parts);
  const fetched = await Promise.all(
    Object.keys(files).map(async (path) => [path, await fetchFile(path)] as const),
  );
  const app = Object.fromEntries(fetched);
  const build = hashText(JSON.stringify([manifest.build, parts, text]));
  const own = {
    'index.html': pageFor(plan),
    [DEMO_FILE]: text,
    [MANIFEST_FILE]: JSON.stringify({ ...manifest, build, files }),
    [WORKER_FILE]: new TextDecoder().decode(app[WORKER_FILE]).replace(manifest.build, build),
    // Without it, GitHub Pages leaves out files whose names start with an underscore.
    '.nojekyll': '',
  };
  const encoded = Object.entries(own).map(([path, content]) => [path, new TextEncoder().encode(content)]);
  return { ...app, ...plan.front.files, ...Object.fromEntries(encoded) };
}
