// OAuth with PKCE (RFC 7636), as OpenRouter offers it to apps that it has never heard of.
import { base64urlnopad } from '@scure/base';
import type { Failure } from '../model';
import { presetOf } from '../presets';
import { Failed } from './failures';
import { sendJson } from './send';

/** What the user comes back with, and the secret that proves this tab sent them. */
export interface Grant {
  /** Null if the sign-in was refused. */
  code: string | null;
  verifier: string;
}

const PATIENCE_MS = 30_000;

export async function beginSignIn(callback: string): Promise<{ url: string; verifier: string }> {
  const verifier = base64urlnopad.encode(crypto.getRandomValues(new Uint8Array(32)));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier));
  const query = new URLSearchParams({
    callback_url: callback,
    code_challenge: base64urlnopad.encode(new Uint8Array(digest)),
    code_challenge_method: 'S256',
  });
  return { url: `https://openrouter.ai/auth?${query}`, verifier };
}

/** Trades a grant for a key. */
export async function finishSignIn({ code, verifier }: Grant): Promise<string | Failure> {
  const endpoint = { provider: 'openrouter', address: presetOf('openrouter').address, key: '' };
  const unfinished: Failure = { kind: 'sign-in', provider: endpoint.provider };
  if (code === null) return unfinished;
  const body = { code, code_verifier: verifier, code_challenge_method: 'S256' };
  try {
    const { key } = Object(await sendJson(endpoint, 'auth/keys', AbortSignal.timeout(PATIENCE_MS), body));
    if (typeof key === 'string') return key;
  } catch (error) {
    if (error instanceof Failed && error.failure.kind === 'blocked') return error.failure;
  }
  return unfinished;
}
