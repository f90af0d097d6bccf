// What a comparison will send and cost, known before any of it is sent.
import { contextOf } from '../../agent/context-of';
import { runTurn } from '../../agent/loop';
import type { Context } from '../../context/context';
import type { Agent } from '../../context/settings';
import { matcher } from '../../models/matcher';
import type { Usage } from '../../models/model';
import { NO_USAGE } from '../spending';
import { turnFor } from './columns';
import type { Column, Plan } from './records';

/** Guesses: an answer, what a judge is told besides the prompt and the answer, and its verdict. */
const TOKENS = { answer: 300, brief: 100, verdict: 40 };

/** The column's first request. The loop itself builds it, and is stopped before it sends. */
export async function firstRequest(column: Column, plan: Plan, agent: Agent): Promise<Context> {
  return contextOf(
    await runTurn({ ...turnFor(column, plan, agent), model: matcher, signal: AbortSignal.abort() }),
  );
}

export interface Forecast {
  answers: number;
  verdicts: number;
  /** With no help from a cache, and no file read. */
  usage: Usage;
}

export const judgingUsage = (verdicts: number, promptTokens: number): Usage => ({
  ...NO_USAGE,
  input: verdicts * (TOKENS.brief + promptTokens + TOKENS.answer),
  output: verdicts * TOKENS.verdict,
});

/** `sizes` are the first requests that will be sent, one for each answer. */
export function forecastOf(
  sizes: readonly number[],
  { checks }: Pick<Plan, 'checks'>,
  promptTokens: number,
): Forecast {
  const answers = sizes.length;
  const verdicts = answers * checks.filter(({ kind }) => kind === 'judged').length;
  const judging = judgingUsage(verdicts, promptTokens);
  const input = sizes.reduce((sum, size) => sum + size, judging.input);
  return {
    answers,
    verdicts,
    usage: { ...NO_USAGE, input, output: answers * TOKENS.answer + judging.output },
  };
}
