import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * A `fetch` that keeps each whole reply in `folder`, under a hash of the request, and never sends that request
 * again. Replies are kept as they came, so they outlast our own formats.
 */
export function keepingReplies(send: typeof fetch, folder: string): typeof fetch {
  return async (url, init) => {
    if (init?.method !== 'POST') return send(url, init);
    const request = [new URL(String(url)).pathname, init.body];
    const file = join(folder, createHash('sha256').update(JSON.stringify(request)).digest('hex'));
    const kept = await readFile(file).catch(() => null);
    if (kept) return new Response(kept);

    // llama-server drops an idle connection sooner than Node expects.
    const headers = { ...Object.fromEntries(new Headers(init.headers)), connection: 'close' };
    const response = await send(url, { ...init, headers });
    if (!response.ok) return response;
    const text = await response.text();
    // A server can report an error in the middle of a stream.
    if (!/^data: \{"error"/m.test(text)) {
      await mkdir(folder, { recursive: true });
      await writeFile(`${file}.partial`, text);
      await rename(`${file}.partial`, file);
    }
    return new Response(text);
  };
}
