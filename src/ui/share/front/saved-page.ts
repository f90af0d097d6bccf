// The front page as HTML, for a site and for the single file. The DOM writes all of it, so text stays text.
import { base64 } from '@scure/base';
import { gzipSync, strToU8 } from 'fflate';
import { flushSync, mount, unmount } from 'svelte';
import m from '#messages/front';
import { locale } from '#messages/locale';
import { series } from '../../../messages/format';
import type { SiteFront } from '../../../workspace/formats/site';
import { renderMarkdown } from '../../kit/render-markdown';
import theme from '../../theme.css?raw';
import type { Archive } from './archive';
import { startOf, type Front } from './front';
import style from './front.css?inline';
import FrontPage, { type Ways } from './FrontPage.svelte';
import { drawPicture, PICTURE } from './picture';

const [ARCHIVE_FILE, PICTURE_FILE] = ['skills.zip', 'preview.png'];
/** In bytes, gzipped. With its head and the app's stylesheet, a site's front page stays under 60 kB. */
const HEAVIEST = 45_000;
const ROOM = { most: 20_000, least: 300 };
const LONGEST = { title: 200, description: 200 };

function element(tag: string, attributes: Record<string, string>, text = ''): string {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made.outerHTML;
}

function bodyOf(front: Front, ways: Ways, room: number, more = ''): string {
  const target = document.createElement('div');
  const page = mount(FrontPage, { target, props: { front, room, ...ways } });
  flushSync();
  target.firstElementChild?.insertAdjacentHTML('beforeend', more);
  const html = target.innerHTML.replaceAll('<!---->', '');
  void unmount(page);
  return html;
}

/** What it is about, as plain text: the note, else the skill's description, else the skills' names. */
function summaryOf({ note, skills, exchange }: Front): string {
  const names = skills.length === 1 ? skills[0]?.description : series(skills.map(({ name }) => name));
  const rendered = renderMarkdown(note.slice(0, ROOM.most).replaceAll('\n', ' \n'));
  for (const block of rendered.querySelectorAll('p, br')) block.after(' ');
  const noted = rendered.textContent?.trim();
  return (noted || names || exchange?.prompt || '').replace(/\s+/g, ' ');
}

function headOf(front: Front, suffix: string, properties: Record<string, string> = {}): string {
  const [title, description] = [
    startOf(front.title, LONGEST.title),
    startOf(summaryOf(front), LONGEST.description),
  ];
  const graph = { type: 'website', title, description, ...properties };
  return [
    element('title', {}, title + suffix),
    element('meta', { name: 'description', content: description }),
    ...Object.entries(graph).map(([name, content]) => element('meta', { property: `og:${name}`, content })),
    element('style', {}, `${theme.replace(/@font-face[^}]*}|\/\*.*?\*\//g, '')}body{margin:0}${style}`),
  ].join('\n');
}

/** `address` is where the site will be, if that is known: some chat apps take only a whole address for the picture. */
export async function siteFront(front: Front, archive: Archive, address: string | null): Promise<SiteFront> {
  const ways = { download: { name: archive.name, href: ARCHIVE_FILE }, inside: '#playground' };
  const opening = element('p', { id: 'playground', class: 'opening' }, m.opening());
  let body = '';
  for (let room = ROOM.most; room >= ROOM.least; room = Math.floor(room / 2)) {
    body = bodyOf(front, ways, room, opening);
    if (gzipSync(strToU8(body)).length <= HEAVIEST) break;
  }
  const picture = {
    image: address ? new URL(PICTURE_FILE, address).href : PICTURE_FILE,
    'image:width': String(PICTURE.width),
    'image:height': String(PICTURE.height),
    ...(address && { url: address }),
  };
  return {
    language: locale.language,
    head: `${headOf(front, ' · Skillpeel', picture)}\n<meta name="twitter:card" content="summary_large_image">`,
    body,
    files: { [ARCHIVE_FILE]: archive.bytes, [PICTURE_FILE]: await drawPicture(front, summaryOf(front)) },
  };
}

/** It holds the skills too, runs no script and fetches nothing. */
export function singleFile(front: Front, { name, bytes }: Archive, address: string | null): string {
  const download = { name, href: `data:application/zip;base64,${base64.encode(bytes)}` };
  return `<!doctype html>
<html lang="${locale.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${headOf(front, '')}
</head>
<body>${bodyOf(front, { download, inside: address ? `${address}#playground` : undefined }, Infinity)}</body>
</html>
`;
}
