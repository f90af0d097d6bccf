// What follows `/name`, and the placeholders in a body that it fills. The rules are those of Claude Code's docs.
import type { Manifest } from '../skills/skill';

// Chinese input methods type curly quotes.
const PIECE = /\\([ "'])|"((?:\\"|[^"])*)"|'([^']*)'|“([^”]*)”/g;
const WORD = new RegExp(`(?:${PIECE.source}|\\S)+`, 'g');

const unquoted = (_: string, escaped?: string, double?: string, single?: string, curly?: string): string =>
  escaped ?? double?.replaceAll('\\"', '"') ?? single ?? curly ?? '';

/** Splits at spaces, but not within quotes. Unlike a shell it expands nothing, and a lone quote is just a character. */
export const splitArguments = (line: string): string[] =>
  (line.match(WORD) ?? []).map((word) => word.replace(PIECE, unquoted));

/** The `arguments` field, as a list or as words. Each name stands for the argument at its position. */
export function argumentNames({ fields }: Pick<Manifest, 'fields'>): string[] {
  const given = typeof fields.arguments === 'string' ? fields.arguments.split(/[\s,]+/) : fields.arguments;
  return Array.isArray(given) ? given.filter((name) => name !== '').map(String) : [];
}

/** Which placeholders an agent knows besides `$ARGUMENTS` and `$ARGUMENTS[N]`. */
export interface Placeholders {
  names?: readonly string[];
  /** `$0`, `$1` and so on. */
  digits?: boolean;
  /** What `$ARGUMENTS` reads when there are none. */
  none?: string;
}

function placeholderPattern({ names = [], digits }: Placeholders): RegExp {
  // The longest first, so that `$file-name` is not read as `$file`.
  const named = names
    .filter((name) => /^(?!\d+$)[\p{L}\p{N}_-]+$/u.test(name))
    .sort((a, b) => b.length - a.length);
  const words = [...(digits ? ['\\d+'] : []), ...named].map((word) => `|${word}(?!\\w)`).join('');
  return new RegExp(`(\\\\{0,2})\\$(ARGUMENTS(?:\\[(\\d+)\\])?${words})`, 'gu');
}

/** In one pass, so that an argument is never itself expanded. `used`: some placeholder took the arguments. */
export function fillArguments(
  body: string,
  args: string,
  known: Placeholders,
): { text: string; used: boolean } {
  const words = splitArguments(args);
  let used = false;
  function valueOf(word: string, index: string | undefined): string | undefined {
    if (word === 'ARGUMENTS') return args || (known.none ?? '');
    if (/^\d+$/.test(index ?? word)) return words[Number(index ?? word)];
    return words[known.names?.indexOf(word) ?? -1] ?? '';
  }
  const text = body.replace(
    placeholderPattern(known),
    (written, slashes: string, word: string, index?: string) => {
      if (slashes === '\\') return `$${word}`;
      const value = valueOf(word, index);
      used ||= value !== undefined;
      return value === undefined ? written : slashes + value;
    },
  );
  return { text, used };
}
