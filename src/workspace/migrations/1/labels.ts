// Parts of a context had English labels, and now have kinds.
import type { Layer, Source } from '../../../context/context';
import { convertEach, withLists, type Migration } from '../written';
import { convertEvents } from './logs';

interface Labelled {
  layer: Layer;
  label: string;
  skill?: string;
  file?: string;
}

type OldResult = Labelled & { type: 'result' };

type OldEvent =
  | OldResult
  | {
      type: 'setup';
      system: Labelled[];
      catalog: Labelled | null;
      upFront: Labelled[];
      revised: { entry: OldEvent }[];
    }
  | { type: 'compaction'; parts: Labelled[]; lost: string[] }
  | { type: 'load' | 'read' | 'prompt' | 'reply' };

const FIXED = new Map<string, Source['kind']>([
  ['You', 'prompt'],
  ['Tool error', 'error'],
  ['Unloaded', 'unloaded'],
  ['Attached', 'attached'],
  ['Filler', 'filler'],
  ['Summary', 'summary'],
  ['Conclusions', 'conclusions'],
]);

const after = (start: string, label: string): string | undefined =>
  label.startsWith(start) ? label.slice(start.length) : undefined;

/** The layer comes first, because a file's label is its path, and that can read as any other label. */
function sourceOf({ layer, label, skill, file }: Labelled): Source {
  if (layer === 'system') return { layer, kind: 'system' };
  if (layer === 'catalog') return { layer, kind: 'catalog', listed: Number(/\d+/.exec(label) ?? 0) };
  if (layer === 'body') return { layer, kind: 'body', skill, name: after('Body of ', label) ?? label };
  if (file !== undefined) return { layer, kind: 'file', skill, file };
  if (layer === 'file') return { layer, kind: 'output', file: after('Output of ', label) ?? label };
  const [name, scratch] = [after('Result of ', label), after('scratch/', label)];
  if (name !== undefined) return { layer, kind: 'fork', name };
  if (scratch !== undefined) return { layer, kind: 'scratch', file: scratch };
  return { layer, kind: FIXED.get(label) ?? 'receipt' };
}

/** A compaction kept only the label of what it lost. */
function lostSource(label: string): Source {
  if (label === 'Summary' || label === 'Conclusions') return sourceOf({ layer: 'conversation', label });
  const name = after('Body of ', label);
  return name === undefined
    ? { layer: 'file', kind: 'file', file: label }
    : { layer: 'body', kind: 'body', name };
}

function part(old: Labelled): object {
  const { label, ...rest } = old;
  return { ...rest, ...sourceOf(old) };
}

function event(old: OldEvent): object {
  if (old.type === 'result') {
    const { layer, label, ...rest } = old;
    return { ...rest, source: sourceOf({ layer, label }) };
  }
  if (old.type === 'compaction')
    return { ...old, parts: old.parts.map(part), lost: old.lost.map(lostSource) };
  if (old.type !== 'setup') return old;
  return {
    ...old,
    system: old.system.map(part),
    catalog: old.catalog && part(old.catalog),
    upFront: old.upFront.map(part),
    revised: old.revised.map((revision) => ({ ...revision, entry: event(revision.entry) })),
  };
}

const trial = (old: { messages: { role: string; parts: Labelled[] }[] }): object => ({
  ...old,
  messages: old.messages.map((message) =>
    message.role === 'assistant' ? message : { ...message, parts: message.parts.map(part) },
  ),
});

export const labels: Migration = (written, lose) =>
  withLists(convertEvents(written, lose, event), { trials: convertEach(written, 'trials', lose, trial) });
