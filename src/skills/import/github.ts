import m from '#messages/import-reading';
import { isEntryName } from './discover';
import { Refusal, type Source } from './source';

export interface GitHubHosts {
  api: string;
  /** Serves file contents, outside the API's limit of 60 requests an hour. */
  raw: string;
}

const GITHUB: GitHubHosts = { api: 'https://api.github.com', raw: 'https://raw.githubusercontent.com' };

interface Address {
  /** owner/name */
  repository: string;
  /** The branch, then the folder. A branch may hold slashes, so the address does not say where it ends. */
  names: string[];
}

/** https://docs.github.com/en/rest/git/trees */
interface Tree {
  tree: { path: string; mode: string; type: 'blob' | 'tree' | 'commit'; sha: string; size?: number }[];
  truncated: boolean;
}

const ANONYMOUS: RequestInit = { credentials: 'omit', referrerPolicy: 'no-referrer' };
const PAUSES_MS = [1000, 4000, 10_000];
const LONGEST_PAUSE_MS = 60_000;
const LINK_MODE = '120000';
const BRANCH_NAMES_TRIED = 4;

const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

export function parseAddress(text: string): Address {
  const pattern =
    /^(?:https?:\/\/)?(?:www\.)?github\.com\/([\w-]+\/[\w.-]+?)(?:\.git)?(?:\/(?:tree|blob)\/([^?#]+))?\/?(?:[?#].*)?$/i;
  const [, repository, rest = ''] = pattern.exec(text.trim()) ?? [];
  if (!repository || /%(?![\da-f]{2})/i.test(rest)) throw new Refusal(m.github.badAddress());
  const names = decodeURIComponent(rest).split('/').filter(Boolean);
  return { repository, names: isEntryName(names.at(-1) ?? '') ? names.slice(0, -1) : names };
}

/** https://docs.github.com/en/rest/using-the-rest-api/rate-limits-for-the-rest-api */
function rateLimit({ status, headers }: Response): Refusal | undefined {
  const spent = headers.get('x-ratelimit-remaining') === '0';
  const retryAfter = Number(headers.get('retry-after'));
  if (status !== 429 && !(status === 403 && (spent || retryAfter))) return undefined;
  const seconds = retryAfter || (spent ? Number(headers.get('x-ratelimit-reset')) - Date.now() / 1000 : 60);
  const minutes = Math.max(1, Math.ceil(seconds / 60));
  return new Refusal(m.github.rateLimit({ minutes }));
}

/** Null when there is no such thing. */
async function get(url: string): Promise<Response | null> {
  const response = await fetch(url, ANONYMOUS).catch((cause: unknown) => {
    throw new Refusal(m.github.unreachable(), { cause });
  });
  if (response.ok) return response;
  if (response.status === 404 || response.status === 422) return null;
  if (response.status === 409) throw new Refusal(m.github.empty());
  throw rateLimit(response) ?? new Refusal(m.github.failed({ status: String(response.status) }));
}

const getJson = async <T>(url: string): Promise<T | undefined> => (await get(url))?.json();

/**
 * Reads files, and pauses when GitHub asks it to. A page often cannot tell a 429 from a lost connection, so any
 * failure is tried again. A file that still fails costs that file alone, and after it no other is waited for.
 */
function fileReader(pauses: readonly number[]): (url: string) => Promise<Uint8Array> {
  let patient = true;
  return async (url) => {
    for (let attempt = 0; ; attempt++) {
      const response = await fetch(url, ANONYMOUS).catch(() => undefined);
      if (response?.status === 404) throw new Error(m.github.fileGone());
      const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
      if (bytes) return new Uint8Array(bytes);
      const pause = Math.max(
        pauses[attempt] ?? Infinity,
        Number(response?.headers.get('retry-after')) * 1000 || 0,
      );
      patient &&= pause <= LONGEST_PAUSE_MS;
      if (!patient)
        throw new Error(response && rateLimit(response) ? m.github.fileLimited() : m.github.fileNotSent());
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  };
}

/** The files below `folder`. In a repository too large to list at once, it steps down to the folder first. */
async function filesBelow(trees: string, whole: Tree, root: string, folder: string[]): Promise<Tree['tree']> {
  if (!whole.truncated) {
    const prefix = folder.map((name) => `${name}/`).join('');
    return whole.tree.flatMap((item) =>
      item.path.startsWith(prefix) ? { ...item, path: item.path.slice(prefix.length) } : [],
    );
  }
  let sha: string | undefined = root;
  for (const name of folder) {
    const level: Tree | undefined = await getJson<Tree>(`${trees}/${sha}`);
    sha = level?.tree.find(({ path, type }) => path === name && type === 'tree')?.sha;
    if (!sha) return [];
  }
  const part = folder.length > 0 ? await getJson<Tree>(`${trees}/${sha}?recursive=1`) : whole;
  if (part?.truncated) throw new Refusal(m.github.tooLarge());
  return part?.tree ?? [];
}

/** Lists a public repository, or a folder in one, from the address in the browser's bar. */
export async function listGitHub(
  address: string,
  { api, raw }: GitHubHosts = GITHUB,
  pauses = PAUSES_MS,
): Promise<Source[]> {
  const { repository, names } = parseAddress(address);
  const readFile = fileReader(pauses);
  const base = `${api}/repos/${repository}`;
  if (names.length === 0) {
    const found = await getJson<{ default_branch: string }>(base);
    if (found) names.push(found.default_branch);
  }

  for (let length = 1; length <= Math.min(names.length, BRANCH_NAMES_TRIED); length++) {
    const branch = encodePath(names.slice(0, length).join('/'));
    const whole = await getJson<Tree>(`${base}/git/trees/${branch}?recursive=1`);
    if (!whole) continue;

    const folder = names.slice(length);
    const items = await filesBelow(`${base}/git/trees`, whole, branch, folder);
    if (items.length === 0) throw new Refusal(m.github.noFolder({ repository, folder: folder.join('/') }));
    return items.flatMap(({ path: below, type, mode, size = 0 }): Source | [] => {
      const inRepository = [...folder, below].join('/');
      const path = `${repository.split('/')[1]}/${inRepository}`;
      if (type === 'tree') return [];
      if (type === 'commit') return { path, reason: m.skipped.submodule() };
      if (mode === LINK_MODE) return { path, reason: m.skipped.link() };
      return {
        path,
        size,
        read: () => readFile(`${raw}/${repository}/${branch}/${encodePath(inRepository)}`),
      };
    });
  }
  throw new Refusal(m.github.notFound());
}
