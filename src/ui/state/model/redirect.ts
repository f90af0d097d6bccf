// The two ends of the trip to OpenRouter's sign-in page.
import type { Grant } from '../../../models/remote/openrouter-sign-in';

const LOOPBACK = '127.0.0.1';
/** OpenRouter sends the user back to the same path. */
const DEPARTURE = `skillpeel:${location.pathname}:sign-in`;

/**
 * OpenRouter documents a return to `localhost` and none to 127.0.0.1, where the command serves the page. Storage
 * belongs to the origin, so the page cannot move: the return goes to `localhost`, which hands it on.
 */
export function callbackAddress(): string {
  const url = new URL(location.pathname, location.origin);
  if (url.hostname === LOOPBACK) url.hostname = 'localhost';
  return url.href;
}

/** Throws where the browser refuses storage, since the sign-in could then never be finished. */
export function leaveFor(url: string, verifier: string): void {
  sessionStorage.setItem(DEPARTURE, JSON.stringify({ verifier, hash: location.hash }));
  location.assign(url);
}

function takeDeparture(): { verifier: string; hash: string } | null {
  try {
    const departure = sessionStorage.getItem(DEPARTURE);
    sessionStorage.removeItem(DEPARTURE);
    return JSON.parse(departure ?? 'null');
  } catch {
    return null;
  }
}

export const isSignInAnswer = ({ searchParams }: URL): boolean =>
  searchParams.has('code') || searchParams.has('error');

/** Takes the answer, a code or a refusal, out of the address. A code is worth something only if this tab began the sign-in. */
export function takeGrant(): Grant | null {
  const url = new URL(location.href);
  if (!isSignInAnswer(url)) return null;
  const code = url.searchParams.get('code');
  const departure = takeDeparture();
  if (!departure && url.hostname === 'localhost') {
    url.hostname = LOOPBACK;
    location.replace(url);
    return null;
  }
  for (const name of ['code', 'error', 'error_description']) url.searchParams.delete(name);
  if (departure) url.hash = departure.hash;
  history.replaceState(history.state, '', url);
  dispatchEvent(new HashChangeEvent('hashchange'));
  return departure && { code, verifier: departure.verifier };
}
