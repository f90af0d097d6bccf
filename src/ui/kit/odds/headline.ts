import m from '#messages/odds-view';
import { gainOf, mostRaised, type Row } from '../../../experiments/odds/contrast';
import type { RichText } from '../../../messages/callable';
import { chanceText, tokenText } from '../../../wording/odds';

/** A change of less than this is within what two builds of one runtime differ by. */
const SLIGHT = 0.05;

/** The row that speaks for all of these: the one that gained most or, if that is slight, one that moved further. */
export function leadingRow(rows: readonly Row[]): Row | undefined {
  const raised = rows[mostRaised(rows)];
  if (!raised || gainOf(raised) >= SLIGHT) return raised;
  const moved = rows.reduce((a, b) => (Math.abs(gainOf(b)) > Math.abs(gainOf(a)) ? b : a));
  return Math.abs(gainOf(moved)) >= SLIGHT ? moved : raised;
}

/** `column` names the side that is compared with the other, unless all that it adds is the body. */
export function oddsHeadline(row: Row, column: string | null): RichText {
  const says = column === null ? m.headline.body : m.headline.column;
  const [gain, times] = [gainOf(row), row.with.odds / row.without.odds];
  const values = {
    column: column ?? '',
    word: tokenText(row.word),
    from: chanceText(row.without),
    to: chanceText(row.with),
    times: Math.round(times),
  };
  if (gain >= SLIGHT && times >= 2 && row.without.odds >= 0.01 && !row.without.atMost)
    return says.times(values);
  if (gain >= SLIGHT) return says.raised(values);
  if (gain <= -SLIGHT) return says.lowered(values);
  const unknown = [row.with, row.without].some(({ odds, atMost }) => atMost && odds >= SLIGHT);
  return unknown ? m.headline.bounds(values) : says.same(values);
}
