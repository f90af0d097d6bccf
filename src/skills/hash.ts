import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The first 128 bits of SHA-256, as 32 hex digits. `crypto.subtle` is asynchronous, and missing over plain http. */
export const hashBytes = (bytes: Uint8Array): string => bytesToHex(sha256(bytes).subarray(0, 16));

export const hashText = (text: string): string => hashBytes(utf8ToBytes(text));

/** A hash of paths and contents, in any order. */
export const hashFiles = (files: readonly { path: string; bytes: Uint8Array }[]): string =>
  hashText(JSON.stringify(files.map(({ path, bytes }) => hashBytes(bytes) + path).sort()));
