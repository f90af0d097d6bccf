// Each function here rejects with a message for the user.
import m from '#messages/in-page';
import { checkGguf, checkSize, modelName } from './gguf-file';

/** A model that can be downloaded. `bytes` is null when its host does not say. */
export interface RemoteFile {
  url: string;
  name: string;
  bytes: number | null;
}

function readAddress(typed: string): URL {
  const text = typed.trim();
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error(m.problem.address());
  // On Hugging Face and its mirrors, the address that people copy is that of the file's page.
  url.pathname = url.pathname.replace(/^(\/[^/]+\/[^/]+)\/blob\//, '$1/resolve/');
  if (/-\d{5}-of-\d{5}\.gguf$/.test(url.pathname)) throw new Error(m.problem.split());
  return url;
}

async function request(url: URL, method: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(url, { method, signal, cache: 'no-store', credentials: 'omit' }).catch(() => {
    signal.throwIfAborted();
    throw new Error(m.problem.unreachable({ host: url.host }));
  });
  const unsupported = method === 'HEAD' && [405, 501].includes(response.status);
  if (unsupported) return new Response();
  if (response.status === 404) throw new Error(m.problem.notFound({ host: url.host }));
  if (!response.ok) throw new Error(m.problem.refused({ host: url.host, status: response.status }));
  if (response.headers.get('content-type')?.includes('html')) throw new Error(m.problem.webPage());
  return response;
}

/** Asks the host for the size, and downloads nothing. */
export async function inspect(address: string, signal: AbortSignal): Promise<RemoteFile> {
  const url = readAddress(address);
  const bytes = Number((await request(url, 'HEAD', signal)).headers.get('content-length')) || null;
  checkSize(bytes ?? 0);
  return { url: url.href, name: modelName(url.pathname.split('/').pop() || 'model'), bytes };
}

export async function download(
  { url }: RemoteFile,
  signal: AbortSignal,
  onProgress: (bytes: number) => void,
): Promise<Blob> {
  const response = await request(new URL(url), 'GET', signal);
  let received = 0;
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onProgress((received += chunk.length));
      stream.enqueue(chunk);
    },
  });
  // A browser keeps a large blob on disk, so the file never has to fit in memory twice.
  const file = await new Response(response.body?.pipeThrough(counted)).blob().catch(() => {
    signal.throwIfAborted();
    throw new Error(m.problem.brokeOff());
  });
  await checkGguf(file);
  return file;
}
