import m from '#messages/odds';
import { percent } from '../messages/format';
import type { Chance } from '../models/model';

export function chanceText({ odds, atMost }: Chance): string {
  if (odds < 0.01) return m.under();
  // 0.07 × 100 is a little over 7.
  if (atMost) return m.atMost({ percent: percent(Math.ceil(odds * 100 - 1e-9) / 100) });
  return odds > 0.99 ? m.over() : percent(odds);
}

/** A token as it can be read by itself. */
export function tokenText(token: string): string {
  if (token === '') return m.end();
  const shown = token.trim() ? token.replace(/^ /, '') : token;
  return shown.replace(/\r?\n/g, '↵').replace(/\t/g, '⇥').replace(/ /g, '␣');
}
