/** People paste the address of the request itself as often as its base. */
const REQUEST_PATH = /\/(chat\/completions|completions|responses|messages|embeddings|models)$/;
const NEARBY_HOST = /^(localhost|[\d.]+|\[.*\]|[^./]+|.*\.local)(:\d+)?(\/|$)/i;

/** A base address from what the user typed, or what is wrong with it. */
export function readAddress(typed: string): { address: string } | { problem: string } {
  const text = typed.trim();
  if (!text) return { problem: "Enter the server's address, such as http://localhost:9931/v1." };
  let url: URL;
  try {
    url = new URL(text.includes('://') ? text : `${NEARBY_HOST.test(text) ? 'http' : 'https'}://${text}`);
  } catch {
    return { problem: 'That is not an address. One looks like http://localhost:9931/v1.' };
  }
  if (!/^https?:$/.test(url.protocol)) return { problem: 'The address must start with http:// or https://.' };
  if (url.username || url.password || url.search) {
    return { problem: 'The address cannot hold a password or a "?" part. Put a key in the key field.' };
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
  return /^[ -~]*$/.test(key)
    ? { key }
    : { problem: 'The key holds a character that no key has. Copy it again.' };
}
