import type { Context, Message, ReplyPart, Source, Tool } from './context';

/** A stretch of the context with one source. Tool definitions are apart because providers cost them differently. */
export interface Segment extends Source {
  texts: string[];
  toolTexts: string[];
}

const toolSegment = ({ name, description, parameters, layer }: Tool): Segment => ({
  layer,
  kind: layer === 'system' ? 'system' : 'cards',
  texts: [],
  toolTexts: [name, description, JSON.stringify(parameters)],
});

const replySegment = (part: ReplyPart): Segment => ({
  layer: 'conversation',
  kind: part.type,
  texts: part.type === 'call' ? [part.tool, JSON.stringify(part.input)] : [part.text],
  toolTexts: [],
});

/** A part's source, without its text. */
export const sourceIn = ({ layer, kind, skill, name, file, listed }: Source): Source => ({
  layer,
  kind,
  skill,
  name,
  file,
  listed,
});

function messageSegments(message: Message): Segment[] {
  if (message.role === 'assistant') return message.parts.map(replySegment);
  return message.parts.map((part) => ({ ...sourceIn(part), texts: [part.text], toolTexts: [] }));
}

const sameSource = (a: Source, b: Source): boolean =>
  a.kind === b.kind && a.skill === b.skill && a.name === b.name && a.file === b.file;

/** The context in the order it is sent, with neighbours from one source joined. */
export function segmentsOf({ tools, messages }: Context): Segment[] {
  // Providers put tools first. Those that hold cards lead, so that the rest meet the system text.
  const pieces = [
    ...tools.map(toolSegment).sort((a, b) => a.layer.localeCompare(b.layer)),
    ...messages.flatMap(messageSegments),
  ];
  const segments: Segment[] = [];
  for (const piece of pieces) {
    const last = segments.at(-1);
    if (last && sameSource(last, piece)) {
      last.texts.push(...piece.texts);
      last.toolTexts.push(...piece.toolTexts);
    } else segments.push(piece);
  }
  return segments;
}

/** For reading. Texts that are sent apart, such as a tool's name and its schema, each start a line. */
export const segmentText = ({ texts, toolTexts }: Segment): string =>
  [...toolTexts, ...texts]
    .map((text, index, all) => (index === all.length - 1 || text.endsWith('\n') ? text : `${text}\n`))
    .join('');

/** The bodies and files that are in the context: file paths by skill, with null for the body. */
export function loadedIn(segments: readonly Source[]): Map<string, Set<string | null>> {
  const loaded = new Map<string, Set<string | null>>();
  for (const { skill, file = null } of segments) {
    if (skill !== undefined) loaded.set(skill, (loaded.get(skill) ?? new Set<string | null>()).add(file));
  }
  return loaded;
}

export const hasBody = ({ messages }: Context, skill: string): boolean =>
  messages.some(({ parts }) =>
    parts.some((part) => 'layer' in part && part.layer === 'body' && part.skill === skill),
  );
