import { costOf } from '../../models/cost';
import type { ModelInfo, Usage } from '../../models/model';
import type { Cap } from '../../experiments/records';
import { timesUsage } from '../../experiments/spending';
import { money, plural, short } from '../kit/format';

/** "120 requests · about 99k tokens · about $0.02" */
export function describeCost(requests: number, perTrial: Usage | null, { kind, price }: ModelInfo): string {
  if (kind === 'matcher') return `${plural(requests, 'request')} to the keyword matcher · free`;
  if (!perTrial) return plural(requests, 'request');
  const usage = timesUsage(perTrial, requests);
  const dollars = kind === 'remote' ? costOf(usage, price) : 0;
  const cost = dollars === null ? 'price unknown' : dollars === 0 ? 'free' : `about ${money(dollars)}`;
  return `${plural(requests, 'request')} · about ${short(usage.input + usage.output)} tokens · ${cost}`;
}

export const describeCap = ({ unit, amount }: Cap): string =>
  unit === 'dollars' ? money(amount) : `${short(amount)} tokens`;
