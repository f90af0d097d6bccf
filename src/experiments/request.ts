import { setupFor } from '../agent/setup';
import { contextOf } from '../agent/context-of';
import type { Context } from '../context/context';
import { windowOf, type Agent } from '../context/settings';
import { isScript } from '../context/toolbox';
import { textFile } from '../skills/file-text';
import type { Skill } from '../skills/skill';
import { catalogOrder, editedCard } from './plan';
import type { Batch, Card, Slot, Trial } from './records';

const ENTRY = textFile('SKILL.md', '');
/** Keeps the script tool in the request after the skill's last script was deleted. */
const LOST_SCRIPT = textFile('deleted.py', '');

/** A trial ends at the pick, so no body is ever sent. The files are there for a model that reads one first. */
function skillOf({ hasScripts, ...card }: Card, live: Skill | undefined): Skill {
  const files = (live?.files ?? [ENTRY]).filter(({ path }) => hasScripts || !isScript(path));
  if (hasScripts && !files.some(({ path }) => isScript(path))) files.push(LOST_SCRIPT);
  const unused = {
    body: '',
    fields: { name: card.name },
    argumentHint: null,
    allowedTools: [],
    forks: false,
  };
  // A prompt that starts with /name must still be left to the model.
  return { ...card, ...unused, id: card.path, userInvocable: false, entry: live?.entry ?? ENTRY.path, files };
}

export interface TrialAgent extends Agent {
  /** The index in the batch's cards of each of `skills`. */
  order: number[];
}

/** The agent that a trial runs: its own catalog, from the batch's frozen cards. `live` is by path. */
export function agentFor(batch: Batch, slot: Slot, live?: ReadonlyMap<string, Skill>): TrialAgent {
  const variant = batch.variants[slot.variant] ?? { edits: [] };
  const order = catalogOrder(batch, slot);
  const skills = order
    .flatMap((index) => batch.cards[index] ?? [])
    .map((card) => skillOf(editedCard(card, variant), live?.get(card.path)));
  const movedPath = (path: string): string =>
    skills[order.findIndex((index) => batch.cards[index]?.path === path)]?.path ?? path;
  const settings = {
    ...batch.settings,
    instruction: variant.instruction ?? batch.settings.instruction,
    mostUsed: batch.settings.mostUsed.map(movedPath),
  };
  return { skills, settings, window: windowOf(settings, batch.model.window), order };
}

export function firstRequest(batch: Batch, slot: Slot): Context {
  const text = batch.prompts[slot.prompt]?.text ?? '';
  return contextOf([setupFor(agentFor(batch, slot)), { type: 'prompt', text }]);
}

/** The trial's last request, which holds any earlier ones. */
export function lastRequest(batch: Batch, trial: Trial): Context {
  const { tools, messages } = firstRequest(batch, trial);
  const answered = trial.messages.at(-1)?.role === 'assistant';
  return { tools, messages: [...messages, ...(answered ? trial.messages.slice(0, -1) : trial.messages)] };
}
