// The picture that a chat app shows beside a link to the demo.
import { locale } from '#messages/locale';
import m from '#messages/share-dialog';
import { textOf } from './evidence';
import type { Front } from './front';

/** The size that Open Graph's readers expect. */
export const PICTURE = { width: 1200, height: 630 };
const MARGIN = 70;
const FONT = "Inter, system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
/** More characters than any block can show. */
const ENOUGH = 600;

/** What no line may start with, and what none may end with. */
const [CLOSES, OPENS] = [/^[\p{Pe}\p{Pf},.;:!?%…、，。；：！？]/u, /[\p{Ps}\p{Pi}]$/u];

/** Words, each with the punctuation that must stay on its line. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of new Intl.Segmenter(locale.language, { granularity: 'word' }).segment(text)) {
    const last = pieces.at(-1);
    if (last?.trim() && (CLOSES.test(segment) || OPENS.test(last))) pieces[pieces.length - 1] += segment;
    else pieces.push(segment);
  }
  return pieces;
}

/** Breaks between words, or between characters where a word is wider than a line. */
function linesOf(pen: CanvasRenderingContext2D, text: string, width: number): string[] {
  const fits = (line: string): boolean => pen.measureText(line).width <= width;
  const lines = [''];
  for (const piece of piecesOf(text.slice(0, ENOUGH)).flatMap((word) => (fits(word) ? word : [...word]))) {
    if (!piece.includes('\n') && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece.trimStart());
  }
  return lines.filter((line) => line.trim());
}

/** `text` is what the page shows under its title, as plain text. */
export async function drawPicture({ title, evidence }: Front, text: string): Promise<Uint8Array> {
  const canvas = Object.assign(document.createElement('canvas'), PICTURE, { lang: locale.language });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error(m.site.noCanvas());
  const width = PICTURE.width - 2 * MARGIN;
  const fill = (colour: string, ...box: [number, number, number, number]): void => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  /** Returns where the next block may start. */
  const write = (
    words: string,
    top: number,
    size: number,
    weight: number,
    colour: string,
    most: number,
  ): number => {
    Object.assign(pen, { font: `${weight} ${size}px ${FONT}`, fillStyle: colour, textBaseline: 'top' });
    const lines = linesOf(pen, words, width - size);
    const shown = lines
      .slice(0, most)
      .map((line, at) => (at === most - 1 && lines[most] ? `${line}…` : line));
    shown.forEach((line, at) => pen.fillText(line, MARGIN, top + at * size * 1.3));
    return top + shown.length * size * 1.3;
  };

  fill('#fff', 0, 0, PICTURE.width, PICTURE.height);
  fill('#0f6cb6', 0, 0, PICTURE.width, 18);
  fill('#f0a92b', 0, 0, PICTURE.width * (evidence[0]?.share ?? 0), 18);
  const below = write(title, MARGIN, 68, 700, '#1c1d21', 2) + 24;
  write(text, below, 34, 400, '#5c5f68', Math.floor((470 - below) / 44));
  const facts = evidence.slice(0, 2);
  write(facts.map(textOf).join(' · '), 490, 30, 600, '#0d63a8', 1);
  write(facts.at(-1)?.label ?? '', 538, 20, 400, '#5c5f68', 3);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new Uint8Array(await new Response(blob).arrayBuffer());
}
