// `shorten --rewrite`: a model writes shorter descriptions, one request for each skill.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { questionContext } from '../context/question';
import { addForecasts, forecastFor, NOTHING, type Forecast } from '../experiments/engine/spending';
import { rewrite, type Request } from '../experiments/shorten/rewrite';
import { coldUsage } from '../models/cost';
import type { Model } from '../models/model';
import { hashText } from '../skills/hash';
import { Refusal } from '../skills/import/source';
import type { Count } from '../tokens/counter';
import { counted } from '../wording/trials';
import { describeFailure } from '../wording/failure';
import { tell } from './terminal';
import { openCache } from './trials/cache';
import { connect, type ModelChoice } from './trials/connect';
import type { TrialsOptions } from './trials/options';
import { capText, forecastText, Progress } from './trials/progress';
import { measure } from './trials/run';

export interface Rewrites {
  /** By the skill's id. */
  texts: Map<string, string>;
  /** Why some skills have only their cuts. */
  notes: string[];
  /** A request failed, and those after it were not sent. */
  failed: boolean;
}

async function forecastOf(open: readonly Request[], { info }: Model, count: Count): Promise<Forecast> {
  let forecast = NOTHING;
  for (const { card, question } of open) {
    const usage = coldUsage(
      info,
      await measure(questionContext(question), info),
      count(card.description) / 2,
    );
    forecast = addForecasts(forecast, forecastFor(1, usage, info));
  }
  return forecast;
}

export async function rewriteAll(
  requests: readonly Request[],
  choice: ModelChoice,
  { cache, cap, dryRun }: TrialsOptions,
  count: Count,
): Promise<Rewrites> {
  const model = await connect(choice);
  const folder = cache && openCache(cache, choice.address).folder;
  const fileOf = ({ question }: Request): string | undefined =>
    folder && join(folder, `rewrite-${hashText(`${choice.id}\n${question}`)}.txt`);
  /** Empty where the reply held no shorter description. */
  const replies = new Map<Request, string>();
  for (const request of requests) {
    const file = fileOf(request);
    const kept = file && (await readFile(file, 'utf8').catch(() => undefined));
    if (kept !== undefined) replies.set(request, kept);
  }

  const open = requests.filter((request) => !replies.has(request));
  const forecast = await forecastOf(open, model, count);
  tell(`Rewriting. ${forecastText(forecast, replies.size)}`);
  const price = cap && forecast[cap.unit];
  if (price === null)
    throw new Refusal(`The price of ${choice.id} is not known. Give it with --price, or use --max-tokens.`);
  if (cap && (price ?? 0) > cap.amount)
    throw new Refusal(`Rewriting would take more than ${capText(cap)}. Raise the cap, or name one --skill.`);

  const notes: string[] = [];
  const progress = new Progress(open.length);
  for (const request of dryRun ? [] : open) {
    const answer = await rewrite(request, model, new AbortController().signal);
    if ('failure' in answer)
      notes.push(
        `${describeFailure(answer.failure).message} Left with their cuts: ${counted(requests.length - replies.size, 'skill')}.`,
      );
    if (!('value' in answer)) break;
    replies.set(request, answer.value ?? '');
    const file = fileOf(request);
    if (file) await writeFile(file, answer.value ?? '');
    progress.step();
  }
  progress.end();

  const failed = notes.length > 0;
  const unwritten = [...replies].flatMap(([{ card }, text]) => (text ? [] : card.name));
  if (unwritten.length > 0) notes.push(`${choice.id} wrote nothing shorter for: ${unwritten.join(', ')}.`);
  const texts = new Map([...replies].flatMap(([{ card }, text]) => (text ? [[card.id, text] as const] : [])));
  return { texts, notes, failed };
}
