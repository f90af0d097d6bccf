// Applying a comparison's checks to its answers. Marks are kept, so nothing is judged, or paid for, twice.
import { answerOf } from '../../agent/log';
import type { Failure, Model } from '../../models/model';
import { runQueue, type Halt } from '../queue/queue';
import { concurrencyOf } from '../run-batch';
import { applyCheck, checkKey, type Match } from './checks';
import { isAnswered, markOf, type Slot } from './comparison';
import { judge, type Case } from './judge';
import type { Comparison, Mark } from './records';

export type OnMark = (slot: Slot, mark: Mark) => void;

/** Makes every check that needs no model and has not been made. */
export async function applyChecks(
  { answers, checks }: Comparison,
  match: Match,
  onMark: OnMark,
): Promise<void> {
  for (const answer of answers.filter(isAnswered)) {
    for (const check of checks) {
      if (check.kind === 'judged' || markOf(answer, check)) continue;
      onMark(answer, {
        check: checkKey(check),
        ...(await applyCheck(check, answerOf(answer.events), match)),
      });
    }
  }
}

/** One for each answer and criterion that has no verdict. */
export function openCases({ prompt, answers, checks }: Comparison): (Case & { slot: Slot; check: string })[] {
  return answers
    .filter(isAnswered)
    .flatMap((slot) =>
      checks.flatMap((check) =>
        check.kind === 'judged' && typeof markOf(slot, check)?.passed !== 'boolean'
          ? { prompt, answer: answerOf(slot.events), criterion: check.text, slot, check: checkKey(check) }
          : [],
      ),
    );
}

export interface Judging {
  /** Without retries of its own. */
  model: Model;
  signal: AbortSignal;
  onTrouble?: (failure: Failure | null) => void;
}

export function judgeAnswers(
  comparison: Comparison,
  { model, signal, onTrouble }: Judging,
  onMark: OnMark,
): Promise<Halt | null> {
  return runQueue({
    jobs: openCases(comparison),
    work: (about) => judge(model, about, signal),
    onResult: ({ outcome }, { slot, check }) => onMark(slot, { check, ...outcome }),
    concurrency: concurrencyOf(model.info),
    signal,
    onTrouble,
  });
}
