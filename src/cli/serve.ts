import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { basename, join, resolve } from 'node:path';
import sirv from 'sirv';
import m from '#messages/command';
import { isKept } from '../experiments/prompts/own-files';
import { hashText } from '../skills/hash';
import { SERVED_ARCHIVE, SERVED_META } from '../skills/import/served';
import { Refusal } from '../skills/import/source';
import { packSkills } from '../skills/pack';
import { readPath } from './read-path';

export interface ServeOptions {
  /** The built app. */
  site: string;
  path?: string;
  port?: number;
}

/** Always the same where it is free, because a browser keeps workspaces by port. */
const USUAL_PORT = 7335;

/** Another site can point its own name at 127.0.0.1, but its requests still carry that name. */
const isLocal = ({ headers }: IncomingMessage): boolean =>
  /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '');

function send(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type = 'text/plain; charset=utf-8',
): void {
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
}

async function pageFor(site: string, path: string | undefined): Promise<string> {
  const location = path && resolve(path);
  const content = location
    ? `${hashText(location).slice(0, 12)}/${encodeURIComponent(basename(location))}`
    : '';
  const html = await readFile(join(site, 'index.html'), 'utf8');
  return html.replace('</head>', () => `<meta name="${SERVED_META}" content="${content}" /></head>`);
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, '127.0.0.1'), 'listening');
  } catch (cause) {
    if (port === undefined) return listen(server, 0);
    const isInUse = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new Refusal((isInUse ? m.serve.portInUse : m.serve.portShut)({ port: String(port) }), { cause });
  }
}

/** Serves the app, and one archive of the skills in `path`. No request ever names a file in that folder. */
export async function serve({ site, path, port }: ServeOptions): Promise<Server> {
  // Outside its `dev` mode, sirv answers only from the list of files that it makes here.
  const serveSite = sirv(site, { etag: true, maxAge: 0, dotfiles: true });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response
      .setHeader('cross-origin-resource-policy', 'same-origin')
      .setHeader('x-content-type-options', 'nosniff');
    if (!isLocal(request)) return send(response, 403, m.serve.notLocal());
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return send(response, 405, m.serve.onlyReads());

    const [route] = (request.url ?? '').split('?');
    if (path !== undefined && route === `/${SERVED_ARCHIVE}`) {
      const { skills, manifests, others } = await readPath(path, 'skip', { keep: isKept });
      return send(response, 200, packSkills(skills, 'zip', [...manifests, ...others]), 'application/zip');
    }
    // The app also fetches its own page, to put it in a shared site. That copy must not ask for the folder.
    if ((route === '/' || route === '/index.html') && request.headers.accept?.includes('text/html'))
      return send(response, 200, await pageFor(site, path), 'text/html; charset=utf-8');
    serveSite(request, response);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: Error) => send(response, 500, error.message));
  });
  await listen(server, port);
  return server;
}
