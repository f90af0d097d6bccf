// Names for the parts of a context, and why a typed command is not one.
import type { CommandProblem } from '../agent/command';
import type { Layer, Source } from '../context/context';

const LABELS: Record<Source['kind'], (source: Source) => string> = {
  system: () => 'System and tools',
  catalog: ({ listed = 0 }) => (listed === 1 ? 'Catalog, 1 skill' : `Catalog, ${listed} skills`),
  cards: () => 'Cards in tools',
  body: ({ name }) => `Body of ${name}`,
  file: ({ file = '' }) => file,
  prompt: () => 'You',
  answer: () => 'Answer',
  reasoning: () => 'Reasoning',
  call: () => 'Tool call',
  receipt: () => 'Tool result',
  error: () => 'Tool error',
  unloaded: () => 'Unloaded',
  attached: () => 'Attached',
  scratch: ({ file }) => `scratch/${file}`,
  fork: ({ name }) => `Result of ${name}`,
  output: ({ file }) => `Output of ${file}`,
  filler: () => 'Filler',
  summary: () => 'Summary',
  conclusions: () => 'Conclusions',
};

export const sourceLabel = (source: Source): string => LABELS[source.kind](source);

const JOINED: Record<Layer, (count: number) => string> = {
  system: () => 'System and tools',
  catalog: () => 'Catalog',
  body: (count) => `${count} bodies`,
  file: (count) => `${count} files`,
  conversation: () => 'Conversation',
};

/** For two or more neighbours of one layer. */
export const joinedLabel = (layer: Layer, count: number): string => JOINED[layer](count);

export const commandProblemText = ({ kind, name }: CommandProblem): string =>
  kind === 'model-only'
    ? `${name} has user-invocable: false, so only the model can load it.`
    : `No skill named ${name} is switched on. Type / to see the names.`;
