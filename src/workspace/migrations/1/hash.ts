// The hash of format version 1, which its skills' `imported` and its demos' ids hold.
const PRIMES = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f] as const; // xxHash32's

function stir(lane: number, input: number, prime: number): number {
  const mixed = Math.imul(lane ^ input, prime);
  return mixed ^ (mixed >>> 15);
}

function hashBytes(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [a, b, c, d]: [number, number, number, number] = [...PRIMES];
  const absorb = (word: number): void => {
    a = stir(a, word, PRIMES[0]);
    b = stir(b, a, PRIMES[1]);
    c = stir(c, b, PRIMES[2]);
    d = stir(d, c, PRIMES[3]);
  };

  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) absorb(view.getInt32(at, true));
  for (; at < bytes.length; at++) absorb(view.getUint8(at));
  absorb(bytes.length);
  absorb(d);
  return [a, b, c, d].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}

export const hashTextV1 = (text: string): string => hashBytes(new TextEncoder().encode(text));

export const hashFilesV1 = (files: readonly { path: string; bytes: Uint8Array }[]): string =>
  hashTextV1(JSON.stringify(files.map(({ path, bytes }) => hashBytes(bytes) + path).sort()));
