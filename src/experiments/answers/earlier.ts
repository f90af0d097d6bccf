// Finding how a skill's body read before it was edited.
import type { Run } from '../../agent/events';
import { flatten } from '../../agent/log';
import type { Load } from '../../context/conversation';
import { loadEntry } from '../../context/delivery';
import { PROFILES } from '../../context/profiles';
import type { Skill } from '../../skills/skill';
import { withBody } from './columns';
import type { Comparison, EarlierBody } from './comparison';

const HOLE = '\u0000';
const MOST = 4;

/** A log holds a body as it was delivered. Null when it is as now, or cannot be told from its wrapping. */
function bodyIn(load: Load, skill: Skill): string | null {
  const profiles = Object.values(PROFILES);
  if (profiles.some((profile) => loadEntry(profile, skill, load).text === load.text)) return null;
  for (const profile of profiles) {
    const [head = '', tail = ''] = loadEntry(profile, withBody(skill, HOLE), load).text.split(HOLE);
    if (load.text.startsWith(head) && load.text.endsWith(tail))
      return load.text.slice(head.length, load.text.length - tail.length);
  }
  return null;
}

export interface Past {
  comparisons: readonly Comparison[];
  runs: readonly Run[];
  /** Those that the workspace itself has kept. */
  kept: readonly EarlierBody[];
}

/** The wordings that differ from today's, newest first, each once. */
export function earlierBodies(skill: Skill, { comparisons, runs, kept }: Past): EarlierBody[] {
  const found: EarlierBody[] = [
    ...comparisons
      .filter((comparison) => comparison.skill === skill.id)
      .map(({ body, startedAt }) => ({ body, at: startedAt, from: 'comparison' as const })),
    ...runs.flatMap(({ events, startedAt }) => {
      const load = flatten(events)
        .filter((event) => event.type === 'load')
        .findLast((event) => event.skill === skill.id);
      const body = load && bodyIn(load, skill);
      return body ? { body, at: startedAt, from: 'run' as const } : [];
    }),
    ...kept,
  ];
  return found
    .sort((a, b) => b.at.localeCompare(a.at))
    .filter(
      ({ body }, index) => body !== skill.body && found.findIndex((other) => other.body === body) === index,
    )
    .slice(0, MOST);
}
