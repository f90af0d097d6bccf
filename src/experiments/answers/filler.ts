// The text that makes a context long. It is made up, holds no instruction, and is the same every time.
import { seeded } from '../random';

const GOODS = [
  'paper',
  'rope',
  'paint',
  'glass',
  'flour',
  'wire',
  'soap',
  'tiles',
  'seeds',
  'lamps',
  'nails',
];
const PLACES = ['north', 'south', 'east', 'west', 'upper', 'lower'];
const EVENTS = ['arrived at', 'left', 'were counted at', 'were weighed at', 'were moved to', 'waited at'];
/** The mean of these lines in o200k_base; a test holds it. */
const TOKENS_A_LINE = 17.5;

function line(index: number): string {
  const random = seeded(index);
  const one = (words: readonly string[]): string => words[Math.floor(random() * words.length)] ?? '';
  const [day, crates] = [1 + (Math.floor(index / 9) % 365), 2 + Math.floor(random() * 97)];
  return `Log, day ${day}: ${crates} crates of ${one(GOODS)} ${one(EVENTS)} the ${one(PLACES)} dock.\n`;
}

/** About `tokens` of filler, cut in two at the body's place. */
export function fillerAround(
  at: 'start' | 'middle' | 'end',
  tokens: number,
): { before: string; after: string } {
  const lines = Array.from({ length: Math.round(tokens / TOKENS_A_LINE) }, (_, index) => line(index));
  const cut = Math.round(lines.length * { start: 0, middle: 0.5, end: 1 }[at]);
  return { before: lines.slice(0, cut).join(''), after: lines.slice(cut).join('') };
}

const SIZES = [500, 2000, 8000, 32_000, 100_000, 500_000];
const USUAL_MOST = 32_000;

/** The amounts that a window has room for, and the one to start with. */
export function fillerSizes(window: number): { sizes: number[]; usual: number } {
  const sizes = SIZES.filter((size, index) => index === 0 || size <= window * 0.8);
  return {
    sizes,
    usual: sizes.findLast((size) => size <= Math.min(USUAL_MOST, window / 2)) ?? Math.min(...SIZES),
  };
}
