import type { Run } from '../../agent/events';
import { answerOf, modelOf, picksOf } from '../../agent/log';
import type { Workspace } from '../../workspace/workspace';

/** What `npm run record` writes. A real run that has a flaw is followed by a scripted example of the same prompt. */
export type Recordings = { version: 1 } & Pick<
  Workspace,
  'runs' | 'cells' | 'comparisons' | 'pickExperiments'
>;

/** The recordings that ship with the site. */
export async function loadRecordings(): Promise<Recordings> {
  const response = await fetch('recordings.json');
  if (!response.ok) throw new Error(`The recordings did not arrive (HTTP ${response.status}).`);
  return response.json();
}

/** What a newcomer is shown: a real model's run that loads a skill and answers. */
export function firstRun({ runs }: Recordings): Run {
  const real = runs.filter(({ events }) => modelOf(events)?.kind !== 'scripted');
  const run = real.find(({ events, flaw }) => !flaw && picksOf(events).length > 0 && answerOf(events));
  if (!run) throw new Error('This site holds no recorded run.');
  return run;
}
