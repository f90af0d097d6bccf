// The two ends of the trip to OpenRouter's sign-in page.
import type { Grant } from '../../../models/remote/openrouter-sign-in';

/** OpenRouter sends the user back to the same path. */
const DEPARTURE = `skillpeel:${location.pathname}:sign-in`;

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

/** Takes the code out of the address. It is worth something only if this tab began the sign-in. */
export function takeGrant(): Grant | null {
  const url = new URL(location.href);
  const code = url.searchParams.get('code');
  if (code === null) return null;
  const departure = takeDeparture();
  url.searchParams.delete('code');
  if (departure) url.hash = departure.hash;
  history.replaceState(history.state, '', url);
  dispatchEvent(new HashChangeEvent('hashchange'));
  return departure && { code, verifier: departure.verifier };
}
