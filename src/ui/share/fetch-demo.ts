import m from '#messages/visit';
import { LIMITS } from '../../skills/limits';
import { readStream } from '../../workspace/formats/read-stream';

export class Unreachable extends Error {}

/** The address in `open=ADDRESS`, which may be written plainly or percent-encoded. */
export function addressIn(hash: string): URL {
  const written = hash.slice('open='.length);
  const address = /^[^/]*%2F/i.test(written) ? (new URLSearchParams(hash).get('open') ?? '') : written;
  const url = address && URL.canParse(address, location.href) ? new URL(address, location.href) : null;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new Error(m.badAddress());
}

export const isOwnOrigin = ({ origin }: URL): boolean => origin === location.origin;

export async function fetchDemo(url: URL): Promise<string> {
  // An address on this origin was not asked about, so it may not lead on to another.
  const mode = isOwnOrigin(url) ? 'same-origin' : 'cors';
  const response = await fetch(url, { mode, cache: 'no-cache' }).catch(() => null);
  if (!response) {
    throw new Unreachable(m.unreachable({ host: url.host }));
  }
  if (!response.ok || !response.body)
    throw new Error(m.status({ host: url.host, status: String(response.status), path: url.pathname }));
  const content = await readStream(response.body, LIMITS.bytes);
  return content.text();
}
