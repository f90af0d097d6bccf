import type { Cap } from '../../experiments/engine/experiment';
import type { Forecast } from '../../experiments/engine/spending';
import { readAmount } from './amount';
import { money, plural, short } from '../../messages/format';

/** "120 requests · about 99k tokens · about $0.02" */
export function describeForecast({ requests, tokens, dollars }: Forecast): string {
  if (requests === 0) return 'Nothing new to send';
  const cost = dollars === null ? 'price unknown' : dollars === 0 ? 'free' : `about ${money(dollars)}`;
  return [plural(requests, 'request'), ...(tokens ? [`about ${short(tokens)} tokens`] : []), cost].join(
    ' · ',
  );
}

export const describeCap = ({ unit, amount }: Cap): string =>
  unit === 'dollars' ? money(amount) : `${short(amount)} tokens`;

/** Reads $2.50 or 2,50 as dollars, and 500k as tokens. Null for anything else, such as the ambiguous 1,000 dollars. */
export function readCap(unit: Cap['unit'], typed: string): Cap | null {
  const plain = typed.normalize('NFKC').replace(/[\s$]/g, '');
  const dollars = /^(\d*\.?\d+|\d+,\d\d?)$/.test(plain) ? Number(plain.replace(',', '.')) : 0;
  const amount = unit === 'dollars' ? dollars : readAmount(typed);
  return amount ? { unit, amount } : null;
}
