// How Compare words its checks, its earlier bodies and its spending.
import { costOf } from '../../models/cost';
import type { ModelInfo, Usage } from '../../models/model';
import type { Skill } from '../../skills/skill';
import { isEval } from '../../experiments/compare/columns';
import type { Check, Column, EarlierBody } from '../../experiments/compare/records';
import { FILLER_IS } from '../../experiments/compare/filler';
import { moment, money, number } from '../kit/format';

export const CHECK_NAMES: Record<Check['kind'], string> = {
  contains: 'Contains',
  lacks: 'Lacks',
  matches: 'Matches',
  'at-most': 'At most',
  'at-least': 'At least',
  judged: 'Judged by the model',
};

export function whence({ from, at }: EarlierBody): string {
  return from === 'opened'
    ? `As it was before your edits of ${moment(at)}.`
    : `As sent in the ${from} of ${moment(at)}.`;
}

/** What a reader must know of a column, beyond its title. */
export function remarkOn(column: Column, skills: readonly Skill[]): string | null {
  if (column.kind === 'up-front' && skills.some(({ files }) => files.some(isEval)))
    return 'All but evals/, which would give the checks away.';
  if (column.kind === 'before') return whence(column);
  if (column.kind === 'long') return `With about ${number(column.filler)} tokens of filler: ${FILLER_IS}.`;
  if (column.kind !== 'pair') return null;
  return column.wins ? 'The system prompt declares the priority.' : 'No priority is declared.';
}

/** "1,204 in · 88 out · $0.0031" */
export function describeUsage(usage: Usage, { kind, price }: ModelInfo): string {
  const cached = usage.cachedInput > 0 ? ` (${number(usage.cachedInput)} cached)` : '';
  const dollars = kind === 'remote' ? costOf(usage, price) : null;
  return `${number(usage.input)} in${cached} · ${number(usage.output)} out${dollars === null ? '' : ` · ${money(dollars)}`}`;
}
