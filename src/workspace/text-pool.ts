// Takes the long texts out of a value and leaves `{ $text: hash }`, so that a body that fifty runs sent is kept once.
// A key of the value's own that starts with `$` gets a second, so no content can pass for a marker.

/** Below this, a text costs less than its hash and its own record. */
const SHORTEST = 256;

const mapObject = (object: object, change: (key: string, value: unknown) => [string, unknown]): object =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => change(key, value)));

/** Storing a view would store the whole archive behind it, and Node's Buffer has a JSON form of its own. */
const isPlain = (bytes: Uint8Array): boolean =>
  bytes.constructor === Uint8Array && bytes.length === bytes.buffer.byteLength;

/** `pool` keeps a text and returns its hash. With none, texts stay in place. */
export function pack(value: unknown, pool?: (text: string) => string): unknown {
  if (typeof value === 'string') return pool && value.length >= SHORTEST ? { $text: pool(value) } : value;
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Uint8Array) return isPlain(value) ? value : new Uint8Array(value);
  if (Array.isArray(value)) return value.map((item) => pack(item, pool));
  return mapObject(value, (key, item) => [key.startsWith('$') ? `$${key}` : key, pack(item, pool)]);
}

/** The marker of a text that is not there stays, and so spoils its own record alone. */
export function unpack(value: unknown, textOf: (hash: string) => unknown): unknown {
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value;
  if (Array.isArray(value)) return value.map((item) => unpack(item, textOf));
  if ('$text' in value) return textOf(String(value.$text)) ?? value;
  return mapObject(value, (key, item) => [key.startsWith('$$') ? key.slice(1) : key, unpack(item, textOf)]);
}
