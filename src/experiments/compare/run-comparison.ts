import { failureOf } from '../../agent/log';
import { runTurn } from '../../agent/loop';
import type { TurnOptions } from '../../agent/turn';
import type { Agent } from '../../context/settings';
import type { Failure } from '../../models/model';
import { runQueue, type Halt } from '../queue/queue';
import { concurrencyOf } from '../run-batch';
import type { Match } from './checks';
import { turnFor } from './columns';
import { isUnsent, openSlots, withAnswer, withMark, type Slot } from './comparison';
import { applyChecks, judgeAnswers, type Judging, type OnMark } from './marking';
import type { Answer, Comparison } from './records';

export interface ComparisonRun extends Judging {
  comparison: Comparison;
  agent: Agent;
  /** Absent, patterns are tested on this thread, which a page must not allow. */
  match?: Match;
  /** Called as each try at an answer starts. */
  watch?: (slot: Slot) => Pick<TurnOptions, 'host' | 'onEvent' | 'onText'>;
  onChange?: (comparison: Comparison) => void;
}

const matchHere: Match = (pattern, text) => Promise.resolve(pattern.test(text));

async function runAnswers(run: ComparisonRun, onAnswer: (answer: Answer) => void): Promise<Halt | null> {
  const { comparison, agent, model, signal, watch, onTrouble } = run;
  const turns = comparison.columns.map((column) => turnFor(column, comparison, agent));

  async function work(slot: Slot): Promise<{ answer: Answer; failure: Failure | null }> {
    const turn = turns[slot.column];
    const log = turn ? await runTurn({ ...turn, model, signal, ...watch?.(slot) }) : [];
    // More than a window of text that no model saw is not worth storing, or sharing.
    const events = isUnsent(log) ? log.filter(({ type }) => ['prompt', 'error', 'end'].includes(type)) : log;
    const [answer, failure] = [{ ...slot, events, marks: [] }, failureOf(events)];
    // The queue forgets a job that was stopped, but what had been written of it is still worth showing.
    if (failure && signal.aborted) onAnswer(answer);
    return { answer, failure };
  }

  // A queue sends its first request alone. Columns must stream side by side, so each gets its own while they last.
  const concurrency = concurrencyOf(model.info);
  const lanes = Math.min(concurrency, turns.length);
  const slots = openSlots(comparison);
  const halts = await Promise.all(
    Array.from({ length: lanes }, (_, lane) =>
      runQueue({
        jobs: slots.filter(({ column }) => column % lanes === lane),
        work,
        onResult: ({ answer }) => onAnswer(answer),
        concurrency: Math.floor(concurrency / lanes),
        cacheKey: ({ column }) => String(column),
        signal,
        onTrouble,
      }),
    ),
  );
  return halts.find((halt) => halt !== null) ?? null;
}

/** Gets the answers that are missing or failed, then checks and judges them. Starting and resuming are this one call. */
export async function runComparison(
  run: ComparisonRun,
): Promise<{ comparison: Comparison; halt: Halt | null }> {
  let { comparison } = run;
  const change = (next: Comparison): void => {
    comparison = next;
    run.onChange?.(next);
  };
  const onMark: OnMark = (slot, mark) => change(withMark(comparison, slot, mark));

  let checked = Promise.resolve();
  const stopped = await runAnswers(run, (answer) => {
    change(withAnswer(comparison, answer));
    checked = checked.then(() => applyChecks(comparison, run.match ?? matchHere, onMark));
  });
  await checked;
  const halt = stopped ?? (await judgeAnswers(comparison, run, onMark));
  return { comparison, halt };
}
