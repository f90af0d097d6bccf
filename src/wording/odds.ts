import { gainOf, type Row } from '../experiments/odds/contrast';
import type { Chance } from '../models/model';

/** A change of less than this is within what two builds of one runtime differ by. */
const SLIGHT = 0.05;

export function chanceText({ odds, atMost }: Chance): string {
  if (odds < 0.01) return 'under 1%';
  if (atMost) return `at most ${Math.ceil(odds * 100)}%`;
  return odds > 0.99 ? 'over 99%' : `${Math.round(odds * 100)}%`;
}

/** A token as it can be read by itself. */
export function tokenText(token: string): string {
  if (token === '') return '(end of answer)';
  const shown = token.trim() ? token.replace(/^ /, '') : token;
  return shown.replace(/\r?\n/g, '↵').replace(/\t/g, '⇥').replace(/ /g, '␣');
}

/** Stands for the word in a headline, which sets it apart. */
export const WORD = '\ufffc';

/** `column` names the side that is compared with the other, unless all that it adds is the body. */
export function oddsHeadline(row: Row, column: string | null): string {
  const who = column === null ? 'The body' : `“${column}”`;
  const [gain, from, to] = [gainOf(row), chanceText(row.without), chanceText(row.with)];
  const times = row.with.odds / row.without.odds;
  if (gain >= SLIGHT && times >= 2 && row.without.odds >= 0.01 && !row.without.atMost)
    return `${who} made ${WORD} ${Math.round(times)} times as likely`;
  if (gain >= SLIGHT) return `${who} raised ${WORD} from ${from} to ${to}`;
  if (gain <= -SLIGHT) return `${who} lowered ${WORD} from ${from} to ${to}`;
  const unknown = [row.with, row.without].some(({ odds, atMost }) => atMost && odds >= SLIGHT);
  return unknown ? `This model gives only bounds for ${WORD}` : `${who} hardly changed the odds of ${WORD}`;
}
