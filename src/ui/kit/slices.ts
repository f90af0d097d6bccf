import type { Layer, Source } from '../../context/context';
import type { Measured } from '../../context/measure';
import { joinedLabel, sourceLabel } from '../../wording/context';

/** One block of the bar: a segment, or several neighbours of one layer. */
export interface Slice {
  layer: Layer;
  /** Null for several. */
  kind: Source['kind'] | null;
  label: string;
  tokens: number;
  /** The segments it stands for: `count` of them, from `first`. */
  first: number;
  count: number;
}

/** More blocks than this could not be told apart, or clicked. */
const MOST = 24;

export function slicesOf(segments: readonly Measured[], size: (segment: Measured) => number): Slice[] {
  const slices: Slice[] = [];
  segments.forEach((segment, first) => {
    const { layer, kind } = segment;
    const last = slices.at(-1);
    if (segments.length > MOST && last?.layer === layer) {
      last.tokens += size(segment);
      last.kind = null;
      last.label = joinedLabel(layer, ++last.count);
    } else slices.push({ layer, kind, label: sourceLabel(segment), tokens: size(segment), first, count: 1 });
  });
  return slices;
}
