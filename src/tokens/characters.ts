// What the splitter asks about a character, as flags. Caseless letters and marks are both UPPER and LOWER.
export const UPPER = 1;
export const LOWER = 2;
export const NUMBER = 4;
export const SPACE = 8;
export const NEWLINE = 16;
export const SYMBOL = 32;
const CJK = 64;

const CLASSES: [flag: number, members: RegExp][] = [
  [UPPER, /[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]/u],
  [LOWER, /[\p{Ll}\p{Lm}\p{Lo}\p{M}]/u],
  [NUMBER, /\p{N}/u],
  // Not \s: JavaScript's has U+FEFF and lacks U+0085, unlike tiktoken's.
  [SPACE, /\p{White_Space}/u],
  [NEWLINE, /[\r\n]/],
  [SYMBOL, /[^\p{White_Space}\p{L}\p{N}]/u],
  [CJK, /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff00-\uffef]/u],
];

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return CLASSES.reduce((flags, [flag, members]) => (members.test(character) ? flags | flag : flags), 0);
}

/** Filled as characters are met. Every character has some flag, so 0 means "not met yet". */
const flagsByCodePoint = new Uint8Array(0x110000);
for (let ascii = 0; ascii < 0x80; ascii++) flagsByCodePoint[ascii] = classify(ascii);

/** Never occurs in UTF-8. Put after a text, it has no flags, so every scan stops there with no bounds check. */
export const END = 0xff;

/** The flags of the UTF-8 character that starts at `at`. */
export function flagsAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] as number;
  return lead < 0x80 ? (flagsByCodePoint[lead] as number) : wideFlagsAt(bytes, at, lead);
}

function wideFlagsAt(bytes: Uint8Array, at: number, lead: number): number {
  if (lead === END) return 0;
  const end = after(bytes, at);
  let codePoint = lead & (0x7f >> (end - at));
  while (++at < end) codePoint = (codePoint << 6) | ((bytes[at] as number) & 0x3f);
  return (flagsByCodePoint[codePoint] ||= classify(codePoint));
}

/** Where the character that starts at `at` ends. */
export function after(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] as number;
  return at + (lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4);
}

export function startsCharacter(bytes: Uint8Array, at: number): boolean {
  return ((bytes[at] as number) & 0xc0) !== 0x80;
}

export function hasCjk(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    // From U+1000 up, a character's first byte is over E0, and no other byte is.
    if ((bytes[at] as number) > 0xe0 && flagsAt(bytes, at) & CJK) return true;
  }
  return false;
}
