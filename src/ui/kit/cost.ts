import m from '#messages/spending';
import type { Cap } from '../../experiments/engine/experiment';
import type { Forecast } from '../../experiments/engine/spending';
import { readAmount } from './amount';
import { money, short } from '../../messages/format';

/** "120 requests · about 99k tokens · about $0.02" */
export function describeForecast({ requests, tokens, dollars }: Forecast): string {
  if (requests === 0) return m.nothingNew();
  const cost =
    dollars === null ? m.priceUnknown() : dollars === 0 ? m.free() : m.aboutCost({ amount: money(dollars) });
  const size = tokens ? [m.aboutTokens({ amount: short(tokens) })] : [];
  return [m.requests({ count: requests }), ...size, cost].join(' · ');
}

/** Reads $2.50 or 2,50 as dollars, and 500k as tokens. Null for anything else, such as the ambiguous 1,000 dollars. */
export function readCap(unit: Cap['unit'], typed: string): Cap | null {
  const plain = typed.normalize('NFKC').replace(/[\s$]/g, '');
  const dollars = /^(\d*\.?\d+|\d+,\d\d?)$/.test(plain) ? Number(plain.replace(',', '.')) : 0;
  const amount = unit === 'dollars' ? dollars : readAmount(typed);
  return amount ? { unit, amount } : null;
}

/** Twice a cap that was reached, or more where that would still leave no room for a request. */
export function raisedAmount({ unit, amount }: Cap, left: Forecast): number {
  const each = left.requests ? (left[unit] ?? 0) / left.requests : 0;
  return 2 * each > amount ? Number((amount + 3 * each).toPrecision(2)) : 2 * amount;
}
