import type { RunEvent } from '../agent/events';
import { contextOf } from '../agent/context-of';
import { failureOf, picksOf, usageOf } from '../agent/log';
import { runTurn } from '../agent/loop';
import type { Message } from '../context/context';
import type { Failure, Model, ModelInfo, Usage } from '../models/model';
import { presetOf } from '../models/presets';
import type { Skill } from '../skills/skill';
import { pendingSlots, trialId } from './plan';
import { runQueue, type Halt } from './queue/queue';
import type { Batch, Slot, Trial } from './records';
import { agentFor } from './request';
import { addUsage, amountIn, NO_USAGE } from './spending';

export interface BatchRun {
  batch: Batch;
  /** Those of this batch that ended earlier. Only the failed among them are run again. */
  trials: readonly Trial[];
  /** Without retries of its own. */
  model: Model;
  /** As they are now, for a model that reads a file before it picks. */
  skills: readonly Skill[];
  signal: AbortSignal;
  onTrial: (trial: Trial) => void;
  onTrouble?: (failure: Failure | null) => void;
  /** What the cap assumes of a trial whose usage is not known yet, or is never reported. */
  perTrial?: Usage;
}

const SCORES_KEPT = 4;
/** As many connections as a browser opens to one HTTP/1.1 host. */
const REMOTE_CONCURRENCY = 6;

export const concurrencyOf = ({ kind, provider }: ModelInfo): number =>
  kind === 'remote' ? (presetOf(provider).concurrency ?? REMOTE_CONCURRENCY) : 1;

/** All that followed the first request, up to the last reply. What a pick would have loaded is never sent. */
function exchangeOf(events: readonly RunEvent[]): Message[] {
  const last = events.findLastIndex(({ type }) => type === 'reply' || type === 'request');
  const { messages } = contextOf(events.slice(0, last + 1));
  const first = messages.findIndex(({ role }) => role === 'assistant');
  return first < 0 ? [] : messages.slice(first);
}

async function runTrial(
  { batch, model, signal }: BatchRun,
  slot: Slot,
  live: Map<string, Skill>,
): Promise<Trial> {
  const { skills, settings, order } = agentFor(batch, slot, live);
  const prompt = batch.prompts[slot.prompt]?.text ?? '';
  // The window is the batch's own, whatever has been learnt of the model since.
  const frozen = { ...settings, window: settings.window ?? batch.model.window };
  const events = await runTurn({ skills, settings: frozen, model, prompt, signal, until: 'pick' });
  const picked = new Set(picksOf(events).map(({ skill }) => skill));
  const { scores, note } = events.findLast((event) => event.type === 'reply') ?? {};
  return {
    id: trialId(batch, slot),
    batch: batch.id,
    ...slot,
    loaded: [...picked].flatMap((path) => order[skills.findIndex((skill) => skill.path === path)] ?? []),
    failure: failureOf(events),
    usage: usageOf(events),
    messages: exchangeOf(events),
    ...(scores && {
      scores: scores
        .filter(({ matched, against }) => matched.length + against.length > 0)
        .slice(0, SCORES_KEPT),
    }),
    ...(note && { note }),
  };
}

/** Runs what is left of a batch. Starting, resuming and retrying are all this one call. */
export function runBatch(run: BatchRun): Promise<Halt | null> {
  const { batch, trials, model, signal, perTrial = NO_USAGE } = run;
  const live = new Map(run.skills.map((skill) => [skill.path, skill]));
  const paid = new Map(trials.map(({ id, usage }) => [id, usage]));
  const priceOf = (usage: Usage): number => (batch.cap ? amountIn(batch.cap.unit, usage, batch.model) : 0);
  let spent = 0;
  let dearest = priceOf(perTrial);
  const charge = ({ usage, failure }: Trial): void => {
    const price = priceOf(usage ?? (failure ? NO_USAGE : perTrial));
    spent += price;
    dearest = Math.max(dearest, price);
  };
  trials.forEach(charge);

  return runQueue({
    jobs: pendingSlots(batch, trials),
    signal,
    concurrency: concurrencyOf(model.info),
    async work(slot) {
      const trial = await runTrial(run, slot, live);
      charge(trial);
      const usage = addUsage(paid.get(trial.id) ?? null, trial.usage);
      paid.set(trial.id, usage);
      return { ...trial, usage };
    },
    onResult: (trial) => run.onTrial(trial),
    onTrouble: run.onTrouble,
    // As the catalog grows, every prompt has its own distractors, so there is no prefix to share.
    cacheKey: ({ variant, repeat }) => (batch.kind === 'growth' ? '' : `${variant}.${repeat}`),
    mayStart: (running) => !batch.cap || spent + (running + 1) * dearest <= batch.cap.amount,
  });
}
