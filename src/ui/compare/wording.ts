// Compare's sentences that hold a date or a figure as the page writes them.
import { isEval } from '../../experiments/answers/columns';
import type { Column, EarlierBody } from '../../experiments/answers/comparison';
import { abilitiesOf } from '../../models/abilities';
import { costOf } from '../../models/cost';
import type { ModelInfo, Usage } from '../../models/model';
import type { Skill } from '../../skills/skill';
import { FILLER_IS } from '../../wording/answers';
import { moment, money, number } from '../../messages/format';

const WHENCE: Record<EarlierBody['from'], (at: string) => string> = {
  opened: (at) => `As it was before your edits of ${moment(at)}.`,
  import: () => 'As it was imported.',
  run: (at) => `As sent in the run of ${moment(at)}.`,
  comparison: (at) => `As sent in the comparison of ${moment(at)}.`,
};

export const whence = ({ from, at }: EarlierBody): string => WHENCE[from](at);

/** What a reader must know of a column, beyond its title. */
export function remarkOn(column: Column, skills: readonly Skill[]): string | null {
  if (column.kind === 'up-front' && skills.some(({ files }) => files.some(isEval)))
    return 'All but evals/, which would give the checks away.';
  if (column.kind === 'before') return whence(column);
  if (column.kind === 'long') return `With about ${number(column.filler)} tokens of filler. ${FILLER_IS}`;
  if (column.kind !== 'pair') return null;
  return column.wins ? 'The system prompt declares the priority.' : 'No priority is declared.';
}

/** "1,204 in · 88 out · $0.0031" */
export function describeUsage(usage: Usage, model: ModelInfo): string {
  const cached = usage.cachedInput > 0 ? ` (${number(usage.cachedInput)} cached)` : '';
  const dollars = abilitiesOf(model).billed ? costOf(usage, model.price) : null;
  return `${number(usage.input)} in${cached} · ${number(usage.output)} out${dollars === null ? '' : ` · ${money(dollars)}`}`;
}
