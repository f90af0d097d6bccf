import m from '#messages/workspace-file';
import { Refusal } from '../../skills/import/source';
import { MB } from '../../skills/limits';

/** All of a stream. It stops reading as soon as there are more than `most` bytes. */
export async function readStream(stream: ReadableStream<Uint8Array>, most: number): Promise<Blob> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size <= most) continue;
    await reader.cancel();
    throw new Refusal(m.tooLarge({ limit: most / MB }));
  }
  return new Blob(chunks as BlobPart[]);
}
