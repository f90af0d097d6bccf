import type { Layer } from '../../context/context';
import type { Measured } from '../../context/measure';

/** One block of the bar: a segment, or several neighbours of one layer. */
export interface Slice {
  layer: Layer;
  label: string;
  tokens: number;
  /** The segments it stands for: `count` of them, from `first`. */
  first: number;
  count: number;
}

/** More blocks than this could not be told apart, or clicked. */
const MOST = 24;

const JOINED: Record<Layer, (count: number) => string> = {
  system: () => 'System and tools',
  catalog: () => 'Catalog',
  body: (count) => `${count} bodies`,
  file: (count) => `${count} files`,
  conversation: () => 'Conversation',
};

export function slicesOf(segments: readonly Measured[], size: (segment: Measured) => number): Slice[] {
  const slices: Slice[] = [];
  segments.forEach((segment, first) => {
    const { layer, label } = segment;
    const last = slices.at(-1);
    if (segments.length > MOST && last?.layer === layer) {
      last.tokens += size(segment);
      last.label = JOINED[layer](++last.count);
    } else slices.push({ layer, label, tokens: size(segment), first, count: 1 });
  });
  return slices;
}
