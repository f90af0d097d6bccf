import picocolors from 'picocolors';
import stringWidth from 'string-width';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta';

/** Left to itself, picocolors also colours a pipe in CI and on Windows, where programs read our output. */
const colours = picocolors.createColors(process.stdout.isTTY === true && process.stdout.hasColors());

export const paint = (style: Style, text: string): string => colours[style](text);

/** A skill's text must not move the cursor, start a line of its own or reverse the one it is in. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

/** In a terminal's cells, of which a Chinese character takes two. */
export const widest = (texts: readonly string[]): number =>
  Math.max(0, ...texts.map((text) => stringWidth(text)));

const gap = (text: string, width: number): string => ' '.repeat(Math.max(0, width - stringWidth(text)));

export const flushLeft = (text: string, width: number): string => text + gap(text, width);

export const flushRight = (text: string, width: number): string => gap(text, width) + text;

export const printJson = (value: unknown): void =>
  void process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);

export const CLEAR_LINE = '\r\u001b[K';

/** One line on standard error, in the place of any progress. */
export const tell = (line: string): void =>
  void process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${printable(line)}\n`);
