import type { JsonObject } from '../../skills/json';
import { presetOf, type Protocol } from '../presets';
import type { Endpoint } from './endpoint';
import { Failed, httpFailure } from './failures';

function keyHeader(protocol: Protocol, key: string): [name: string, value: string] {
  if (protocol === 'anthropic') return ['x-api-key', key];
  if (protocol === 'gemini') return ['x-goog-api-key', key];
  return ['authorization', `Bearer ${key}`];
}

/** The SDK's headers, as the provider wants them. */
export function headersFor(
  { provider, key, workspaceId }: Omit<Endpoint, 'address'>,
  given?: HeadersInit,
): Headers {
  const { protocol } = presetOf(provider);
  const headers = new Headers(given);
  // Firefox and Safari really send the SDK's user-agent, which providers' CORS rules do not allow.
  headers.delete('user-agent');
  const [name, value] = keyHeader(protocol, key);
  if (key) headers.set(name, value);
  else headers.delete(name);
  if (protocol === 'anthropic') {
    headers.set('anthropic-version', '2023-06-01');
    headers.set('anthropic-dangerous-direct-browser-access', 'true');
    if (workspaceId) headers.set('anthropic-workspace-id', workspaceId);
  }
  return headers;
}

/**
 * The only function that sends a key, and it sends to no other origin than the key's own.
 * Anything but a 2xx reply is thrown as `Failed`.
 */
export async function send(endpoint: Endpoint, url: string, init: RequestInit = {}): Promise<Response> {
  if (new URL(url).origin !== new URL(endpoint.address).origin) {
    throw new Error('A request was aimed away from the address that the key belongs to.');
  }
  const headers = headersFor(endpoint, init.headers);

  // A browser would carry x-api-key along a redirect to any host.
  const response = await fetch(url, { ...init, headers, redirect: 'error', credentials: 'omit' }).catch(
    () => {
      // A page cannot tell an outage, a CORS block and (on some providers) a bad key apart.
      throw new Failed({ kind: 'blocked', provider: endpoint.provider });
    },
  );
  if (response.ok) return response;
  const body = await response.text().catch(() => '');
  throw new Failed(httpFailure(endpoint, response.status, body, response.headers));
}

/** A GET, or a POST when there is a body, to a path that is relative to the address. */
export async function sendJson(
  endpoint: Endpoint,
  path: string,
  signal: AbortSignal,
  body?: JsonObject,
): Promise<unknown> {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await send(endpoint, new URL(path, `${endpoint.address}/`).href, { signal, ...post });
  return response.json();
}
