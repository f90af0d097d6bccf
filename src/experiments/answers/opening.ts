// What Compare offers to compare when it opens.
import type { Run, RunEvent } from '../../agent/events';
import { picksOf, promptsOf } from '../../agent/log';
import { buildCatalog } from '../../context/catalog';
import type { Agent } from '../../context/settings';
import { offersOf } from '../../context/toolbox';
import { rank } from '../../models/keywords/rank';

/** The last skill that was picked, with the prompt that it was picked for: a follow-up makes no sense alone. */
export function subjectOf(events: readonly RunEvent[]): { prompt?: string; skill?: string } {
  const picked = events.findLastIndex((event) => picksOf([event]).length > 0);
  const upTo = picked < 0 ? events : events.slice(0, picked + 1);
  return { prompt: promptsOf(upTo).at(-1), skill: picksOf(upTo).at(-1)?.skill };
}

/** Changes whenever the run's subject may have. */
export const turnOf = (run: Run | undefined): string =>
  run ? [run.id, promptsOf(run.events).length, picksOf(run.events).length].join('.') : '';

export const likelySkill = (prompt: string, agent: Agent): string | undefined =>
  rank(prompt, offersOf(agent, buildCatalog(agent))).picked?.skill;
