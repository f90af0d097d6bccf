// Compare's sentences that hold a date or a figure as the page writes them.
import m from '#messages/compare';
import { buildCatalog, sendsNamesOnly } from '../../context/catalog';
import { PROFILES } from '../../context/profiles';
import type { Agent } from '../../context/settings';
import { isEval, turnFor } from '../../experiments/answers/columns';
import type { Column, EarlierBody } from '../../experiments/answers/comparison';
import { abilitiesOf } from '../../models/abilities';
import { costOf } from '../../models/cost';
import type { ModelInfo, Usage } from '../../models/model';
import type { Skill } from '../../skills/skill';
import { namesOnlyText } from '../../wording/profile';

import { moment, money, sentences } from '../../messages/format';

export const whence = ({ from, at }: EarlierBody): string =>
  from === 'import' ? m.whence.import() : m.whence[from]({ time: moment(at) });

/** What a reader must know of a column, beyond its title. */
export function remarkOn(column: Column, skills: readonly Skill[]): string | null {
  if (column.kind === 'up-front' && skills.some(({ files }) => files.some(isEval))) return m.column.noEvals();
  if (column.kind === 'before') return whence(column);
  if (column.kind === 'long') return sentences(m.column.filler({ count: column.filler }), m.long.fillerIs());
  if (column.kind !== 'pair') return null;
  return column.wins ? m.column.priority() : m.column.noPriority();
}

/** Why “Description only” sends less than its title says. Null where it sends the skill's whole description. */
export function shortfallOf(column: Column, skill: string, agent: Agent): string | null {
  if (column.kind !== 'description') return null;
  const sent = { ...agent, settings: turnFor(column, skill, agent).settings };
  const fate = buildCatalog(sent).cards.find((card) => card.skill === skill)?.fate ?? 'dropped';
  if (fate === 'name-only' && sendsNamesOnly(sent.settings))
    return namesOnlyText(PROFILES[sent.settings.profile]);
  return fate === 'whole' ? null : m.column.card[fate]();
}

/** "reported 1,204 in · 88 out · $0.0031" */
export function describeUsage(usage: Usage, model: ModelInfo): string {
  const { input, output, cachedInput: cached } = usage;
  const tokens = cached > 0 ? m.usage.cached({ input, cached, output }) : m.usage.plain({ input, output });
  const dollars = abilitiesOf(model).billed ? costOf(usage, model.price) : null;
  return dollars === null ? tokens : `${tokens} · ${money(dollars)}`;
}
