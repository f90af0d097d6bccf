// Cutting a run's log, to go on from an earlier point.
import type { Unload } from '../context/conversation';
import type { SkillFile } from '../skills/skill';
import type { Added } from './added';
import type { RunEvent } from './events';
import { lastTurn } from './log';

/** A turn to run again, and the conversation before it. */
export interface Branch {
  from: RunEvent[];
  /** There is none after the last answer. */
  prompt: string | undefined;
  attachments: SkillFile[];
  added: Added[];
  edited: boolean;
}

/** What the user put into a turn beside its prompt. The body that `/name` loads follows from the prompt. */
function addedTo(prompt: string, after: readonly RunEvent[]): Added[] {
  const [command] = prompt.split(/\s/, 1);
  const asked = after.findIndex(({ type }) => type === 'request' || type === 'end');
  return after.slice(0, asked < 0 ? undefined : asked).flatMap((event): Added[] => {
    if ((event.type !== 'load' && event.type !== 'read') || event.by !== 'user') return [];
    if (event.type === 'read') return [{ skill: event.skill, file: event.file }];
    return command === `/${event.name}` ? [] : [{ skill: event.skill, file: null }];
  });
}

const unloadsIn = (events: readonly RunEvent[]): Unload[] =>
  events.flatMap((event) => (event.type === 'unload' && event.by === 'user' ? event : []));

const delivers = (events: readonly RunEvent[], skill: string): boolean =>
  events.some((event) => (event.type === 'load' || event.type === 'read') && event.skill === skill);

/** The first turn of `rest`, to be run after `from`. What the user unloaded stays out, unless a later turn is cut off too. */
function branch(from: RunEvent[], rest: readonly RunEvent[]): Branch {
  const start = rest.findIndex(({ type }) => type === 'prompt');
  const isLast = start === rest.findLastIndex(({ type }) => type === 'prompt');
  const earlier = unloadsIn(start < 0 ? rest : rest.slice(0, start));
  const later = unloadsIn(isLast && start >= 0 ? rest.slice(start) : []);
  const [prompt, next] = start < 0 ? [] : rest.slice(start);
  const attached = next?.type === 'result' && next.detail.kind === 'scratch-write' ? next.detail.files : [];
  const added = prompt?.type === 'prompt' ? addedTo(prompt.text, rest.slice(start)) : [];
  // An unload may name another copy of the skill than the one that the log holds.
  const kept = later.filter(({ skill }) => delivers(from, skill) || !delivers(rest, skill));
  return {
    from: [...from, ...earlier, ...kept],
    prompt: prompt?.type === 'prompt' ? prompt.text : undefined,
    attachments: attached,
    added: added.filter(({ skill }) => !later.some((unload) => unload.skill === skill)),
    edited: false,
  };
}

export function lastTurnAgain(events: readonly RunEvent[]): Branch {
  const turn = lastTurn(events);
  return branch(events.slice(0, -turn.length), turn);
}

/** Changes the prompt or the answer at `index`. */
export function rewrite(events: readonly RunEvent[], index: number, text: string): Branch {
  const [before, rest] = [events.slice(0, index), events.slice(index)];
  if (rest[0]?.type === 'prompt') return { ...branch(before, rest), prompt: text, edited: true };
  const reply: RunEvent = { type: 'reply', parts: [{ type: 'answer', text }], usage: null, edited: true };
  return branch([...before, reply, { type: 'end' }], rest);
}

/**
 * Splits a log that ends by carrying its conclusions over. The new chat opens with them, so that running its
 * first turn again keeps them. Requests that this turn had already made stay with the chat that they were sent in.
 */
export function splitAtCarry(events: readonly RunEvent[]): [earlier: RunEvent[], later: RunEvent[]] {
  const [before, carry] = [events.slice(0, -1), events.slice(-1)];
  const turn = lastTurn(before);
  const unpaid = turn.flatMap((event) =>
    event.type === 'request' ? [] : event.type === 'reply' ? { ...event, usage: null } : event,
  );
  const earlier: RunEvent[] =
    unpaid.length < turn.length ? [...before, { type: 'end' }] : before.slice(0, -turn.length);
  return [earlier, [...carry, ...before.filter(({ type }) => type === 'setup').slice(-1), ...unpaid]];
}
