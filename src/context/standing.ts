import type { ReplyPart, TextPart } from './context';
import type { Entry, Load, ModelReply, Prompt, Read, Result, Revision, Setup, Unload } from './conversation';

export type Said = Prompt | ModelReply | Load | Read | Result;

/** What is left of a conversation once its revisions, unloads and compactions are applied. */
export interface Standing {
  setup: Setup | null;
  /** What the last compaction put in place of earlier turns. */
  carried: TextPart[];
  dropsCatalog: boolean;
  said: Said[];
}

const unsigned = ({ providerData, ...part }: ReplyPart): ReplyPart[] =>
  part.type === 'reasoning' ? [] : [part];

/** Signed reasoning is bound to all that came before it, so it cannot outlive a change there. */
const withoutReasoning = (said: Said[]): Said[] =>
  said.map((entry) => (entry.type === 'reply' ? { ...entry, parts: entry.parts.flatMap(unsigned) } : entry));

function revise(said: Said[], revised: readonly Revision[]): Said[] {
  const byId = new Map(revised.map((revision) => [revision.entry.id, revision]));
  return said.map((entry) => {
    if (entry.type === 'prompt') return entry;
    if (entry.type !== 'reply') return byId.get(entry.id)?.entry ?? entry;
    const parts = entry.parts.map((part) =>
      part.type === 'call' ? { ...part, ...byId.get(part.id)?.call } : part,
    );
    return { ...entry, parts };
  });
}

/** The id under which a body that a compaction put back is revised. */
export const carriedId = (skill: string): string => `carried:${skill}`;

const reviseCarried = (carried: TextPart[], revised: readonly Revision[]): TextPart[] =>
  carried.flatMap((part) => {
    const { entry } = revised.find(({ entry }) => entry.id === carriedId(part.skill ?? '')) ?? {};
    if (!entry) return part;
    return entry.type === 'load' ? { ...part, skill: entry.skill, text: entry.text } : [];
  });

/** A call must keep its result, so an unloaded text leaves a short one behind. */
export const placeholder = (id: string, text: string): Result => ({
  type: 'result',
  id,
  source: { layer: 'conversation', kind: 'unloaded' },
  text,
});

const unload = (said: Said[], { skill, text }: Unload): Said[] =>
  said.map((entry) =>
    (entry.type === 'load' || entry.type === 'read') && entry.skill === skill
      ? placeholder(entry.id, text)
      : entry,
  );

/** Where each turn begins. */
export const turnStarts = (entries: readonly { type: string }[]): number[] =>
  entries.flatMap(({ type }, index) => (type === 'prompt' ? [index] : []));

export function standingOf(entries: readonly Entry[]): Standing {
  const standing: Standing = { setup: null, carried: [], dropsCatalog: false, said: [] };
  for (const entry of entries) {
    const { said, carried } = standing;
    if (entry.type === 'setup') {
      standing.dropsCatalog &&= entry.profile === standing.setup?.profile;
      standing.carried = reviseCarried(carried, entry.revised);
      standing.setup = entry;
      standing.said = withoutReasoning(revise(said, entry.revised));
    } else if (entry.type === 'unload') {
      standing.said = withoutReasoning(unload(said, entry));
      standing.carried = carried.filter(({ skill }) => skill !== entry.skill);
    } else if (entry.type === 'compaction') {
      standing.said = withoutReasoning(said.slice(turnStarts(said).at(-entry.keep) ?? 0));
      standing.carried = entry.parts;
      standing.dropsCatalog = entry.dropsCatalog;
    } else said.push(entry);
  }
  return standing;
}
