// Records name skills by path, so they must follow a skill that is renamed.
import type { Run } from '../agent/events';
import type { Settings } from '../context/settings';
import type { TrialDraft } from '../experiments/records';

type Follow = (path: string) => string;

export const movedSettings = (
  { pinned, priority, mostUsed }: Settings,
  follow: Follow,
): Partial<Settings> => ({
  pinned: pinned.map(follow),
  priority: priority.map(follow),
  mostUsed: mostUsed.map(follow),
});

/** Its texts stay as they were sent. */
export const movedRun = (run: Run, follow: Follow): Run => ({
  ...run,
  events: run.events.map((event) => ('skill' in event ? { ...event, skill: follow(event.skill) } : event)),
});

export const movedDraft = ({ id, variants }: TrialDraft, follow: Follow): TrialDraft => ({
  id: follow(id),
  variants: variants.map((variant) => ({
    ...variant,
    edits: variant.edits.map((edit) => ({ ...edit, skill: follow(edit.skill) })),
  })),
});
