import { LIMITS } from '../../skills/limits';
import { readStream } from '../../workspace/formats/read-stream';

export class Unreachable extends Error {}

/** The address in `open=ADDRESS`, which may be written plainly or percent-encoded. */
export function addressIn(hash: string): URL {
  const written = hash.slice('open='.length);
  const address = /^[^/]*%2F/i.test(written) ? (new URLSearchParams(hash).get('open') ?? '') : written;
  const url = address && URL.canParse(address, location.href) ? new URL(address, location.href) : null;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new Error('The address after #open= must be that of a workspace file on the web (http or https).');
}

export const isOwnOrigin = ({ origin }: URL): boolean => origin === location.origin;

export async function fetchDemo(url: URL): Promise<string> {
  // An address on this origin was not asked about, so it may not lead on to another.
  const mode = isOwnOrigin(url) ? 'same-origin' : 'cors';
  const response = await fetch(url, { mode, cache: 'no-cache' }).catch(() => null);
  if (!response) {
    throw new Unreachable(
      `${url.host} could not be reached, or does not let this page read the file. Download it, and drop it here.`,
    );
  }
  if (!response.ok || !response.body)
    throw new Error(`${url.host} answered HTTP ${response.status} for ${url.pathname}. Check the address.`);
  const content = await readStream(response.body, LIMITS.bytes);
  return content.text();
}
