// Names for the parts of a context.
import m from '#messages/context';
import type { Layer, Source } from '../context/context';

export const sourceLabel = ({ kind, name = '', file = '', listed = 0 }: Source): string =>
  m.source[kind]({ name, file, listed });

/** For two or more neighbours of one layer. */
export const joinedLabel = (layer: Layer, count: number): string => m.joined[layer]({ count });
