// From an experiment's slots to the turns that would fill them, each under its cell's id.
import { contextOf } from '../../agent/context-of';
import type { RunEvent } from '../../agent/events';
import { runTurn } from '../../agent/loop';
import type { TurnOptions } from '../../agent/turn';
import type { Context } from '../../context/context';
import { LOADINGS } from '../../context/loading';
import { abilitiesOf } from '../../models/abilities';
import { matcher } from '../../models/matcher';
import type { ModelInfo } from '../../models/model';
import { hashText } from '../../skills/hash';
import { seeded, shuffled } from '../random';
import { breather } from './breather';
import {
  indexOf,
  isAnswered,
  sameModel,
  slotCount,
  type CellStore,
  type Experiment,
  type Grid,
  type Slot,
} from './experiment';

/** How an arm sets the loop up. */
export type StageTurn = Pick<TurnOptions, 'skills' | 'settings' | 'preload' | 'history' | 'until'>;

/** A turn that lacks only its prompt. Many cells share one, so a catalog is hashed and held once. */
export interface Stage {
  model: ModelInfo;
  turn: StageTurn;
  /** The log up to the first request, with an empty prompt. */
  opening: RunEvent[];
  hash: string;
}

export interface Job {
  /** Its cell's. At most 64 of `[A-Za-z0-9-]`, so it can name a file or a row of a provider's batch. */
  id: string;
  slot: Slot;
  stage: Stage;
  prompt: string;
  /** A guess at the reply's tokens. */
  output: number;
}

const shortHash = (text: string): string => hashText(text).slice(0, 24);

/** Equal for requests that a model could not tell apart: no label or skill id is in it. */
export const sentText = ({ tools, messages }: Context): string =>
  JSON.stringify([
    tools.map(({ name, description, parameters }) => [name, description, parameters]),
    messages.map(({ role, parts }) => [
      role,
      parts.map((part) => (part.type === 'call' ? [part.tool, part.input] : part.text)),
    ]),
  ]);

/** `readable` stands for whatever else can decide the outcome, such as the files that the model may read. */
export async function stageOf(model: ModelInfo, turn: StageTurn, readable: unknown = null): Promise<Stage> {
  // The loop itself builds the request, and is stopped before it sends.
  const log = await runTurn({ ...turn, prompt: '', model: matcher, signal: AbortSignal.abort() });
  const opening = log.filter(({ type }) => type !== 'error' && type !== 'end');
  const router = model.router && LOADINGS[turn.settings.loading].picker === 'router' ? [model.router] : [];
  // A server may both chat and embed under one id.
  const id = abilitiesOf(model).embeds ? [model.kind, model.id] : model.id;
  const decisive = JSON.stringify([model.provider, id, turn.until ?? 'answer', readable, ...router]);
  return { model, turn, opening, hash: shortHash(decisive + sentText(contextOf(opening))) };
}

export const firstRequest = ({ stage, prompt }: Pick<Job, 'stage' | 'prompt'>): Context =>
  contextOf(stage.opening.map((event) => (event.type === 'prompt' ? { ...event, text: prompt } : event)));

/**
 * Every slot's job, in the order to run them. A case's arms go one after another, taking turns to be first, so a
 * provider's bad minute falls on all of them alike, and a stop leaves them level. A slot with no stage has no job.
 */
export async function planJobs(
  { arms, cases, repeats }: Grid,
  stageAt: (slot: Slot) => Stage | Promise<Stage> | null,
  outputAt: (slot: Slot) => number,
): Promise<Job[]> {
  const prompts = cases.map(({ text }, index) => ({ index, text, hash: shortHash(text) }));
  const breathe = breather();
  const jobs: Job[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [turn, { index, text, hash }] of shuffled(prompts, seeded(repeat)).entries()) {
      await breathe();
      for (const place of arms.keys()) {
        const slot = { arm: (place + turn) % arms.length, case: index, repeat };
        const stage = await stageAt(slot);
        if (!stage) continue;
        jobs.push({
          id: `${stage.hash}-${hash}-${repeat}`,
          slot,
          stage,
          prompt: text,
          output: outputAt(slot),
        });
      }
    }
  }
  return jobs;
}

/** Names each slot's cell. One that is answered stays, even if today's code would word its request otherwise. */
export function withCells<E extends Experiment>(
  experiment: E,
  jobs: readonly Job[],
  store: Pick<CellStore, 'get'>,
): E {
  const cells = Array<string>(jobs.length && slotCount(experiment)).fill('');
  for (const { id, slot } of jobs) {
    const index = indexOf(experiment, slot);
    const held = experiment.cells[index];
    cells[index] = held !== undefined && isAnswered(store.get(held)) ? held : id;
  }
  return { ...experiment, cells };
}

/** The jobs that would be sent, each cell once. With `only`, those of these models. */
export function openJobs(
  experiment: Experiment,
  jobs: readonly Job[],
  store: CellStore,
  only?: readonly ModelInfo[],
): Job[] {
  const open = new Map<string, Job>();
  for (const job of jobs) {
    if (only && !only.some((model) => sameModel(job.stage.model, model))) continue;
    const ids = [job.id, experiment.cells[indexOf(experiment, job.slot)] ?? job.id];
    if (!open.has(job.id) && !ids.some((id) => isAnswered(store.get(id)))) open.set(job.id, job);
  }
  return [...open.values()];
}
