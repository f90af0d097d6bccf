import m from '#messages/address';

/** People paste the address of the request itself as often as its base. */
const REQUEST_PATH = /\/(chat\/completions|completions|responses|messages|embeddings|models)$/;
const NEARBY_HOST = /^(localhost|[\d.]+|\[.*\]|[^./]+|.*\.local)(:\d+)?(\/|$)/i;

/** A base address from what the user typed, or what is wrong with it. */
export function readAddress(typed: string): { address: string } | { problem: string } {
  const text = typed.trim();
  if (!text) return { problem: m.empty() };
  let url: URL;
  try {
    url = new URL(text.includes('://') ? text : `${NEARBY_HOST.test(text) ? 'http' : 'https'}://${text}`);
  } catch {
    return { problem: m.notOne() };
  }
  if (!/^https?:$/.test(url.protocol)) return { problem: m.scheme() };
  if (url.username || url.password || url.search) {
    return { problem: m.holdsSecret() };
  }
  return { address: url.origin + url.pathname.replace(/\/+$/, '').replace(REQUEST_PATH, '') };
}

/** A key from what the user pasted, or what is wrong with it. */
export function readKey(typed: string): { key: string } | { problem: string } {
  const key = typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^Bearer\s+/i, '');
  // `fetch` throws on any other character in a header.
  return /^[ -~]*$/.test(key) ? { key } : { problem: m.badKey() };
}
