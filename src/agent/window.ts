// Making the next request fit the window.
import { buildContext, sourceOf } from '../context/build-context';
import type { Source, TextPart } from '../context/context';
import type { Load } from '../context/conversation';
import { bodySource } from '../context/delivery';
import { PROFILES } from '../context/profiles';
import type { Profile } from '../context/profiles/profile';
import { sourceIn } from '../context/segments';
import { standingOf, turnStarts, type Said } from '../context/standing';
import type { Failure } from '../models/model';
import { entriesOf, type CompactionEvent } from './events';
import { contextOf } from './context-of';
import { answerText } from './log';
import type { Turn } from './turn';

type Count = (text: string) => Promise<number>;

const ASKS = {
  summarise:
    'Summarise our conversation so far, briefly: what I asked, what you found, and what is still open. Call no tool.',
  carry:
    'List only the conclusions and decisions of our conversation so far, briefly, for use in a new chat. Call no tool.',
};

const overflow = (tokens: number, window: number): Failure => ({
  kind: 'overflow',
  unsent: { tokens, window },
});

/** The longest start of the text that fits, found by halving. */
async function firstTokens(text: string, most: number, count: Count): Promise<string> {
  if ((await count(text)) <= most) return text;
  const points = Array.from(text);
  let [fits, over] = [0, points.length];
  while (over - fits > 1) {
    const middle = (fits + over) >> 1;
    if ((await count(points.slice(0, middle).join(''))) <= most) fits = middle;
    else over = middle;
  }
  return points.slice(0, fits).join('');
}

/** The bodies that the profile puts back after a summary, newest first. */
async function reattached(
  { reattach }: Profile,
  bodies: readonly TextPart[],
  count?: Count,
): Promise<TextPart[]> {
  if (!reattach || !count) return [];
  const parts: TextPart[] = [];
  let room = reattach.total;
  for (const body of bodies.toReversed()) {
    const text = await firstTokens(body.text, reattach.each, count);
    room -= await count(text);
    if (room < 0) break;
    parts.push({ ...body, text });
  }
  return parts;
}

const bodyPart = ({ skill, name, text }: Load): TextPart => ({
  type: 'text',
  ...bodySource(skill, name),
  text,
});

const lostWith = (said: readonly Said[]): Source[] =>
  said.flatMap((entry) => (entry.type === 'load' || entry.type === 'read' ? sourceOf(entry) : []));

function compaction(
  turn: Turn,
  remedy: CompactionEvent['remedy'],
  keep: number,
): CompactionEvent & { gone: Said[] } {
  const { said, carried, dropsCatalog } = standingOf(entriesOf(turn.events));
  const starts = turnStarts(said);
  const gone = said.slice(0, starts.at(-keep));
  const lost = [...carried.map(sourceIn), ...lostWith(gone)];
  return {
    type: 'compaction',
    remedy,
    keep,
    turns: starts.length - keep,
    lost,
    parts: [],
    dropsCatalog,
    usage: null,
    gone,
  };
}

async function dropOldest(
  turn: Turn,
  turns: number,
  fits: (event: CompactionEvent) => Promise<boolean>,
): Promise<CompactionEvent> {
  for (let keep = turns - 1; ; keep--) {
    const { gone, ...event } = compaction(turn, 'drop', keep);
    if (keep === 1 || (await fits(event))) return event;
  }
}

async function summarise(turn: Turn, remedy: keyof typeof ASKS): Promise<CompactionEvent | Failure> {
  const { model, signal, host } = turn.options;
  const { gone, ...event } = compaction(turn, remedy, 1);
  const before = turn.events.slice(0, turnStarts(turn.events).at(-1));
  const context = buildContext([...entriesOf(before), { type: 'prompt', text: ASKS[remedy] }]);
  const { parts, usage, failure } = await model.reply({ context, offers: [] }, { signal });
  if (failure) return failure;
  const summary = answerText(parts).trim();
  if (!summary) return { kind: 'no-summary' };

  const heading = remedy === 'carry' ? 'Conclusions' : 'Summary';
  const note: TextPart = {
    type: 'text',
    layer: 'conversation',
    kind: remedy === 'carry' ? 'conclusions' : 'summary',
    text: `${heading} of the earlier conversation:\n${summary}`,
  };
  if (remedy === 'carry') return { ...event, usage, parts: [note], dropsCatalog: false };
  const profile: Profile = PROFILES[turn.agent.settings.profile];
  const carried = standingOf(entriesOf(turn.events)).carried.filter(({ layer }) => layer === 'body');
  const bodies = [...carried.toReversed(), ...gone.filter((entry) => entry.type === 'load').map(bodyPart)];
  const restored = await reattached(profile, bodies, host?.count);
  return { ...event, usage, parts: [note, ...restored], dropsCatalog: profile.reattach !== undefined };
}

/** Null when the next request fits, as it was or after the remedy that the user chose. */
export async function makeRoom(turn: Turn): Promise<Failure | null> {
  const { measure, chooseRemedy } = turn.options.host ?? {};
  const { window } = turn.agent;
  if (!measure) return null;
  const tokens = await measure(contextOf(turn.events));
  if (tokens <= window) return null;

  const turns = turnStarts(standingOf(entriesOf(turn.events)).said).length;
  const remedy = turns > 1 && chooseRemedy ? await chooseRemedy(tokens) : 'stop';
  if (remedy === 'stop') return overflow(tokens, window);
  const fits = async (event: CompactionEvent): Promise<boolean> =>
    (await measure(contextOf([...turn.events, event]))) <= window;
  const outcome = remedy === 'drop' ? await dropOldest(turn, turns, fits) : await summarise(turn, remedy);
  if (!('type' in outcome)) return outcome;
  turn.emit(outcome);
  const after = await measure(contextOf(turn.events));
  return after <= window ? null : overflow(after, window);
}
