// The part of Node's `Buffer` that scripts commonly use.
import { base64, base64urlnopad, hex } from '@scure/base';

export type Options = string | { encoding?: string; flag?: string };

/** What a browser calls Latin-1 is windows-1252, which would change the bytes from 0x80 to 0x9f. */
const latin1 = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

type Sought = number | string | Uint8Array;

/** Enough of a Buffer to be searched, and turned into text. */
export class Bytes extends Uint8Array {
  override toString(encoding = 'utf8', start?: number, end?: number): string {
    const part = this.subarray(start, end);
    if (encoding === 'base64') return base64.encode(part);
    if (encoding === 'base64url') return base64urlnopad.encode(part);
    if (encoding === 'hex') return hex.encode(part);
    if (/^(binary|latin1)$/.test(encoding)) return latin1(part);
    return new TextDecoder(encoding, { ignoreBOM: true }).decode(part);
  }

  override indexOf(sought: Sought, from = 0): number {
    if (typeof sought === 'number') return super.indexOf(sought, from);
    return this.#find(toBytes(sought), Math.max(0, from < 0 ? this.length + from : from), 1);
  }

  override lastIndexOf(sought: Sought, from = this.length): number {
    if (typeof sought === 'number') return super.lastIndexOf(sought, from);
    return this.#find(toBytes(sought), Math.min(this.length, from < 0 ? this.length + from : from), -1);
  }

  override includes(sought: Sought, from?: number): boolean {
    return this.indexOf(sought, from) >= 0;
  }

  #find(sought: Uint8Array, from: number, step: number): number {
    for (let at = from; at >= 0 && at <= this.length; at += step)
      if (sought.every((byte, offset) => byte === this[at + offset])) return at;
    return -1;
  }
}

function encode(text: string, encoding: string): Uint8Array {
  if (/^utf-?8$/i.test(encoding)) return new TextEncoder().encode(text);
  if (encoding === 'hex') return hex.decode(text);
  if (/^base64(url)?$/.test(encoding))
    return encode(atob(text.replaceAll('-', '+').replaceAll('_', '/')), 'binary');
  if (/^(binary|latin1|ascii)$/.test(encoding)) return Uint8Array.from(text, (one) => one.charCodeAt(0));
  throw new Error(`Text cannot be encoded as ${encoding} here.`);
}

export const encodingOf = (options?: Options): string | undefined =>
  typeof options === 'string' ? options : options?.encoding;

export const toBytes = (data: string | Uint8Array, options?: Options): Bytes =>
  new Bytes(typeof data === 'string' ? encode(data, encodingOf(options) ?? 'utf8') : data);
