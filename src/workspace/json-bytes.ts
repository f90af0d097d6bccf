// JSON for packed values. Bytes are `{ $utf8 }` where they are text, else `{ $base64 }`, or `{ $file }` in an archive.
import { base64 } from '@scure/base';
import type { Fields } from './migrations/written';

export type Aside = (bytes: Uint8Array) => string | undefined;
export type Kept = (name: string) => Uint8Array | undefined;

function spell(bytes: Uint8Array, aside?: Aside): object {
  const $file = aside?.(bytes);
  if ($file) return { $file };
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    return text.includes('\0') ? { $base64: base64.encode(bytes) } : { $utf8: text };
  } catch {
    return { $base64: base64.encode(bytes) };
  }
}

/** A marker that cannot be read stays as it is, and so spoils its own record alone. */
function unspell(item: Fields, kept?: Kept): unknown {
  if (typeof item.$utf8 === 'string') return new TextEncoder().encode(item.$utf8);
  if (typeof item.$file === 'string') return kept?.(item.$file) ?? item;
  try {
    return typeof item.$base64 === 'string' ? base64.decode(item.$base64) : item;
  } catch {
    return item;
  }
}

export const toJson = (value: unknown, aside?: Aside): string =>
  JSON.stringify(value, (_key, item: unknown) => (item instanceof Uint8Array ? spell(item, aside) : item));

/** Every object passes through `revise`. */
export const fromJson = (json: string, kept?: Kept, revise = (item: Fields) => item): unknown =>
  JSON.parse(json, (_key, item: unknown) =>
    typeof item === 'object' && item !== null ? unspell(revise(item as Fields), kept) : item,
  );
