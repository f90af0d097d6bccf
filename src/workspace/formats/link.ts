// A link's fragment is `demo=ENCODING.LENGTH.DATA`. DATA is the workspace file, gzipped, in base64url.
// LENGTH tells a cut link from a damaged one, and gzip's checksum finds the damage.
import m from '#messages/workspace-file';
import { sentences } from '../../messages/format';
import { base64urlnopad } from '@scure/base';
import { Refusal } from '../../skills/import/source';
import { MB } from '../../skills/limits';
import { readStream } from './read-stream';

const ENCODING = 1;
const MOST_UNPACKED = 50 * MB;

/** In characters. Chromium opens no address over 2 MB. */
const LONGEST_LINK = 2_000_000;

const streamOf = (content: BlobPart): ReadableStream<Uint8Array<ArrayBuffer>> => new Blob([content]).stream();

/** Null if the text is too much for a link. */
export async function toFragment(text: string): Promise<string | null> {
  if (new Blob([text]).size > MOST_UNPACKED) return null;
  const zipped = await new Response(streamOf(text).pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const data = base64urlnopad.encode(new Uint8Array(zipped));
  return data.length > LONGEST_LINK ? null : `demo=${ENCODING}.${data.length}.${data}`;
}

export async function fromFragment(fragment: string): Promise<string> {
  // Mail wraps long lines, and a sentence may go on after the link.
  const unwrapped = fragment.replace(/\s|%20|%0[AD]/gi, '');
  const [, encoding, length, data = ''] = /^demo=(\d+)\.(?:(\d+)\.([\w-]*))?/.exec(unwrapped) ?? [];
  if (Number(encoding) > ENCODING) throw new Refusal(m.link.newer());

  const damaged = new Refusal(sentences(m.link.damaged(), m.link.next()));
  if (!length) throw damaged;
  if (data.length < Number(length)) {
    throw new Refusal(
      sentences(m.link.cutShort({ arrived: data.length, sent: Number(length) }), m.link.next()),
    );
  }

  try {
    const zipped = base64urlnopad.decode(data.slice(0, Number(length)));
    const unzipped = streamOf(zipped as BlobPart).pipeThrough(new DecompressionStream('gzip'));
    return await (await readStream(unzipped, MOST_UNPACKED)).text();
  } catch (error) {
    throw error instanceof Refusal ? error : damaged;
  }
}
