import { buildCatalog } from '../context/catalog';
import { dailyQuota } from '../models/presets';
import type { Usage } from '../models/model';
import type { LeftOut } from './batch';
import { trialCount } from './plan';
import type { Batch } from './records';
import { agentFor } from './request';
import { amountIn, timesUsage } from './spending';
import { fewestChanges } from './verdict';
import { counted, letter } from './wording';

/** Why a batch cannot run at all. Null when it can. */
export function obstacleTo({ cards, prompts, variants }: Batch): string | null {
  if (cards.length === 0) return 'Switch on at least one skill in the Playground.';
  if (prompts.length === 0) return 'Add or import some prompts.';
  for (const [index, { edits }] of variants.entries()) {
    for (const { skill, name, description } of edits) {
      if (description?.trim() === '') return `Write a description for ${letter(index)}.`;
      if (name !== undefined && !/^[^\s/]+$/.test(name))
        return `${letter(index)}’s name must be one word, with no slash.`;
      if (cards.some((card) => card.path !== skill && card.name === name))
        return `Another skill is already called ${name}.`;
    }
  }
  return null;
}

const FATES = { cut: 'is cut short', 'name-only': 'is listed by name only', dropped: 'is left out' };

/** What would keep the model from seeing the difference under test. */
function catalogWarnings(batch: Batch): string[] {
  const tested = batch.cards.findIndex(({ path }) => path === batch.skill);
  if (tested < 0) return [];
  const texts: string[] = [];
  return batch.variants.flatMap((_, variant) => {
    const agent = agentFor(batch, { prompt: 0, variant, repeat: 0 });
    const { cards, text } = buildCatalog(agent);
    const path = agent.skills[agent.order.indexOf(tested)]?.path ?? '';
    const fate = cards.find(({ skill }) => skill === path)?.fate;
    const twin = texts.indexOf(text);
    texts.push(text);
    if (twin >= 0) return `The model would see no difference between ${letter(twin)} and ${letter(variant)}.`;
    if (!fate) return `${letter(variant)} has no card under this agent.`;
    return fate === 'whole' ? [] : `Under this agent’s catalog budget, ${letter(variant)} ${FATES[fate]}.`;
  });
}

function promptWarnings(
  { kind, prompts, variants, cards, skill }: Batch,
  { unknown, seen }: LeftOut,
): (string | false)[] {
  const fewest = fewestChanges(variants.length);
  const tested = cards.find(({ path }) => path === skill)?.name;
  const own = prompts.filter(({ expect }) => expect.kind === 'skill' && expect.name === tested).length;
  const names = [...new Set(unknown.flatMap(({ expect }) => (expect.kind === 'none' ? [] : expect.name)))];
  return [
    (kind === 'descriptions' || kind === 'instruction') &&
      prompts.length < 2 * fewest &&
      (prompts.length < fewest
        ? `Too few prompts to show anything: at least ${fewest} must change the same way.`
        : `A small set: ${fewest} of these ${prompts.length} prompts must change the same way to show anything.`),
    own === prompts.length && 'With no near misses, a description that takes everything would win.',
    tested !== undefined && own === 0 && `No prompt expects ${tested}, so a missed trigger cannot show.`,
    unknown.length > 0 &&
      `${counted(unknown.length, 'prompt')} left out, for naming a skill that is absent or off: ${names.slice(0, 3).join(', ')}${names.length > 3 ? '…' : '.'}`,
    seen.length > 0 &&
      `${counted(seen.length, 'prompt')} left out: the model saw them while writing its suggestion.`,
  ];
}

/** What the author should know before paying for a batch. */
export function warningsAbout(batch: Batch, leftOut: LeftOut, perTrial: Usage | null): string[] {
  const { cap, model, kind, variants } = batch;
  const requests = trialCount(batch);
  const quota = dailyQuota(model);
  return [
    ...catalogWarnings(batch),
    ...promptWarnings(batch, leftOut),
    kind === 'instruction' &&
      model.kind === 'matcher' &&
      'The keyword matcher reads no instructions. Connect a model.',
    kind === 'growth' && variants.length < 3 && 'Import more skills, so that the catalog has room to grow.',
    quota !== null &&
      requests > quota &&
      `${requests} requests pass this free model’s ${quota} a day. You can resume tomorrow.`,
    !!cap &&
      !!perTrial &&
      amountIn(cap.unit, timesUsage(perTrial, requests), model) > cap.amount &&
      'The estimate is over the spending cap, so the batch may stop early.',
  ].filter((warning) => warning !== false);
}
