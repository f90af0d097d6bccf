// A batch and its trials are now an experiment on picks and its cells. A skill's id was its path.
import type { RunEvent } from '../../../agent/events';
import type { Message } from '../../../context/context';
import { recordedId, type Cell } from '../../../experiments/engine/experiment';
import type { Failure, ModelInfo, ReplyNote, Score, Usage } from '../../../models/model';
import { convertEach, withLists, type Migration } from '../written';

interface Card {
  path: string;
  name: string;
  modelInvocable: boolean;
  implicitlyInvocable: boolean;
}

interface Batch {
  id: string;
  kind: string;
  cards: Card[];
  variants: object[];
  prompts: { text: string }[];
  repeats: number;
  settings: { profile: string };
  model: ModelInfo;
}

interface Trial {
  batch: string;
  prompt: number;
  variant: number;
  repeat: number;
  /** Indexes into the batch's cards. */
  loaded: number[];
  failure: Failure | null;
  usage: Usage | null;
  /** What followed the first request, which was not kept. */
  messages: Message[];
  scores?: Score[];
  note?: ReplyNote;
}

/** The limits of a batch. Within them, one that is damaged cannot ask for a grid of any size. */
const MOST = { variants: 6, repeats: 10 };

const cellId = (...slot: [batch: string, prompt: number, variant: number, repeat: number]): string =>
  recordedId(slot.join('.'));

function isHidden({ modelInvocable, implicitlyInvocable }: Card, profile: string): boolean {
  if (profile === 'codex') return !implicitlyInvocable;
  return ['standard', 'claude-code', 'copilot'].includes(profile) && !modelInvocable;
}

function experimentOf({ kind, cards, variants, prompts, settings, model, ...batch }: Batch): object {
  if (variants.length > MOST.variants || !(batch.repeats <= MOST.repeats)) throw new RangeError();
  return {
    ...batch,
    kind: kind === 'confusion' ? 'catalog' : kind,
    listings: cards.map((card) => ({ ...card, id: card.path, hidden: isHidden(card, settings.profile) })),
    // Codex was then sent descriptions.
    settings: { ...settings, descriptions: settings.profile === 'codex' },
    arms: variants.map((variant) => ({ ...variant, model })),
    cases: prompts,
    cells: prompts.flatMap((_, prompt) =>
      variants.flatMap((_, variant) =>
        Array.from({ length: batch.repeats }, (_, repeat) => cellId(batch.id, prompt, variant, repeat)),
      ),
    ),
    halt: null,
  };
}

function cellOf(trial: Trial, { cards, prompts, model }: Batch): Cell {
  const { batch, prompt, variant, repeat, loaded, failure, usage, messages, scores, note } = trial;
  const text = prompts[prompt]?.text;
  if (text === undefined) throw new RangeError();
  const request: RunEvent = { type: 'request', model };
  const last = messages.findLast(({ role }) => role === 'assistant');
  // A reply with nothing in it left no message, but may have scores.
  const said: Message[] = last || failure ? messages : [{ role: 'assistant', parts: [] }];
  const exchange = said.flatMap((message): RunEvent[] => {
    if (message.role === 'assistant') {
      const extras = message === (last ?? message) && { ...(scores && { scores }), ...(note && { note }) };
      return [request, { type: 'reply', parts: message.parts, usage: null, ...extras }];
    }
    return message.parts.flatMap((part) => {
      if (part.type !== 'result') return [];
      const { type, id, tool, text, failed, ...source } = part;
      return {
        type,
        id,
        text,
        failed,
        source,
        detail: failed ? { kind: 'error', tool } : { kind: 'receipt' },
      };
    });
  });
  const loads = loaded.map((index): RunEvent => {
    const card = cards[index];
    if (!card) throw new RangeError();
    return {
      type: 'load',
      id: `load_${index}`,
      by: 'model',
      skill: card.path,
      name: card.name,
      args: '',
      text: '',
    };
  });
  const ending: RunEvent[] = failure ? [request, { type: 'error', failure, partial: '', usage: null }] : [];
  return {
    id: cellId(batch, prompt, variant, repeat),
    events: [{ type: 'prompt', text }, ...exchange, ...loads, ...ending, { type: 'end' }],
    usage,
    paidBy: batch,
    requestLost: true,
  };
}

export const experiments: Migration = (written, lose) => {
  const batches = new Map<string, Batch>();
  const pickExperiments = convertEach(written, 'batches', lose, (batch: Batch) => {
    const experiment = experimentOf(batch);
    batches.set(batch.id, batch);
    return experiment;
  });
  // A trial whose batch is gone was shown nowhere.
  const cells = convertEach(written, 'trials', lose, (trial: Trial) => {
    const batch = batches.get(trial.batch);
    return batch ? [cellOf(trial, batch)] : [];
  });
  return withLists(written, { pickExperiments, cells: [written.lists.cells ?? [], ...cells].flat() });
};
