// `shorten --rewrite`: a model writes shorter descriptions, one request for each skill.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import m from '#messages/command-trials';
import { questionContext } from '../context/question';
import { addForecasts, forecastFor, NOTHING, type Forecast } from '../experiments/engine/spending';
import { rewrite, type Request } from '../experiments/shorten/rewrite';
import { sentences, series } from '../messages/format';
import { coldUsage, costOf } from '../models/cost';
import type { Model } from '../models/model';
import { hashText } from '../skills/hash';
import { Refusal } from '../skills/import/source';
import type { Count } from '../tokens/counter';
import { describeFailure } from '../wording/failure';
import { unwritable } from './disk';
import { tell } from './terminal';
import { openCache } from './trials/cache';
import { connect, type ModelChoice } from './trials/connect';
import type { TrialsOptions } from './trials/options';
import { capText, forecastText, Progress } from './trials/progress';
import { measure, metered, type Meter } from './trials/run';

export interface Rewrites {
  /** By the skill's id. */
  texts: Map<string, string>;
  /** Why some skills have only their cuts. */
  notes: string[];
  /** A request failed, and those after it were not sent. */
  failed: boolean;
  /** What `--json` prints as `rewriting`. */
  requests: {
    sent: number;
    reused: number;
    tokens: number | null;
    dollars: number | null;
    forecast?: Forecast;
  };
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
  const meter: Meter = { sent: 0, usage: null };
  const model = metered(await connect(choice), meter);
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
  const reused = replies.size;
  tell(sentences(m.shorten.rewriting(), forecastText(forecast, reused)));
  const price = cap && forecast[cap.unit];
  if (price === null) throw new Refusal(m.run.unpriced({ model: choice.id }));
  if (cap && (price ?? 0) > cap.amount) throw new Refusal(m.shorten.overCap({ cap: capText(cap) }));

  const notes: string[] = [];
  const progress = new Progress(open.length);
  for (const request of dryRun ? [] : open) {
    const answer = await rewrite(request, model, new AbortController().signal);
    if ('failure' in answer)
      notes.push(
        sentences(
          describeFailure(answer.failure).message,
          m.shorten.leftWithCuts({ count: requests.length - replies.size }),
        ),
      );
    if (!('value' in answer)) break;
    replies.set(request, answer.value ?? '');
    const file = fileOf(request);
    if (file)
      await writeFile(file, answer.value ?? '').catch((cause: unknown) => {
        throw unwritable(`--cache ${cache}`, cause);
      });
    progress.step();
  }
  progress.end();

  const failed = notes.length > 0;
  const unwritten = [...replies].flatMap(([{ card }, text]) => (text ? [] : card.name));
  if (unwritten.length > 0)
    notes.push(m.shorten.nothingShorter({ model: choice.id, names: series(unwritten) }));
  const texts = new Map([...replies].flatMap(([{ card }, text]) => (text ? [[card.id, text] as const] : [])));
  const { sent, usage } = meter;
  const spent = { tokens: usage && usage.input + usage.output, dollars: costOf(usage, model.info.price) };
  return { texts, notes, failed, requests: { sent, reused, ...spent, ...(dryRun && { forecast }) } };
}
