import m from '#messages/import-reading';
import { SERVED_ARCHIVE } from '../../../skills/import/served';
import { listDropped } from './list-dropped';
import type { ImportRequest, Job } from './request';

const oneFile = (path: string, file: Blob): Job => ({ picked: [{ path, file }] });

/** A chat wraps a whole file in a code fence. */
const unfenced = (text: string): string =>
  /^(`{3,})\w*\r?\n([^]*\n)\1$/.exec(text.trim())?.[2] ?? text.trimStart();

async function servedArchive(signal: AbortSignal): Promise<Blob> {
  const response = await fetch(SERVED_ARCHIVE, { signal }).catch((cause: unknown) => {
    throw new Error(m.commandStopped(), { cause });
  });
  if (!response.ok) throw new Error(await response.text());
  return response.blob();
}

/** Does the part of a request that only the page can do. */
export async function jobFor(
  request: ImportRequest,
  signal: AbortSignal,
  onListed: (count: number) => void,
): Promise<Job> {
  if ('dropped' in request) return { picked: await listDropped(request.dropped, signal, onListed) };
  if ('pasted' in request) return oneFile('SKILL.md', new Blob([unfenced(request.pasted)]));
  if ('served' in request) return oneFile(SERVED_ARCHIVE, await servedArchive(signal));
  return request;
}
