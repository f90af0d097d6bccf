import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Repository {
  branch: string;
  files: Record<string, string>;
  /** A recursive listing with more entries than this comes back truncated. */
  listLimit?: number;
  /** How many times a file, by its path, is refused with 429 before it is sent. */
  throttled?: Record<string, number>;
  /** Sent for every request to the API, in place of its answer. */
  failure?: { status: number; headers: Record<string, string> };
}

/** A tree's id here is its folder, in hex. */
const shaOf = (folder: string) => `0${Buffer.from(folder).toString('hex')}`;

function tree({ files, listLimit = Infinity }: Repository, folder: string, recursive: boolean) {
  const items = new Map<string, object>();
  for (const [fullPath, text] of Object.entries(files)) {
    if (!fullPath.startsWith(folder)) continue;
    const names = fullPath.slice(folder.length).split('/');
    for (let depth = 1; depth <= (recursive ? names.length : 1); depth++) {
      const path = names.slice(0, depth).join('/');
      const kind =
        depth < names.length
          ? { type: 'tree', mode: '040000' }
          : { type: 'blob', mode: '100644', size: Buffer.byteLength(text) };
      items.set(path, { path, sha: shaOf(`${folder}${path}/`), ...kind });
    }
  }
  const truncated = recursive && items.size > listLimit;
  return {
    sha: shaOf(folder),
    tree: [...items.values()].slice(0, truncated ? listLimit : undefined),
    truncated,
  };
}

/** Serves the repository `team/kit` on loopback, with the replies that GitHub documents. */
export async function startGitHubServer(repository: Repository) {
  const server = createServer((request, response) => {
    const url = new URL(request.url!, 'http://127.0.0.1');
    const path = decodeURIComponent(url.pathname);
    const send = (status: number, body: object | string, headers = {}) => {
      response.writeHead(status, {
        'access-control-allow-origin': '*',
        'access-control-expose-headers': '*',
        ...headers,
      });
      response.end(typeof body === 'string' ? body : JSON.stringify(body));
    };

    const { branch, files, failure, throttled = {} } = repository;
    const file = path.replace(`/raw/team/kit/${branch}/`, '');
    const text = files[file];
    const id = path.replace('/api/repos/team/kit/git/trees/', '');
    if (file in throttled && throttled[file]!-- > 0) send(429, 'Too Many Requests');
    else if (text !== undefined) send(200, text);
    else if (failure) send(failure.status, { message: 'API rate limit exceeded' }, failure.headers);
    else if (path === '/api/repos/team/kit') send(200, { default_branch: branch });
    else if (id === branch || id.startsWith('0')) {
      const folder = id === branch ? '' : Buffer.from(id.slice(1), 'hex').toString();
      send(200, tree(repository, folder, url.searchParams.has('recursive')));
    } else send(404, { message: 'Not Found' });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { api: `${origin}/api`, raw: `${origin}/raw`, close };
}
