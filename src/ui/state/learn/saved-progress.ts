// Progress belongs to the learner and not to the workspace, so sharing a lesson does not share its ticks.
import { progressId } from '../../../lessons/built-in';
import { parseProgress, type Progress } from '../../../lessons/progress';
import { readPreference, writePreference } from '../preference';

export const readProgress = (workspaceId: string): Progress | null =>
  parseProgress(readPreference(`progress:${progressId(workspaceId)}`));

export function saveProgress(workspaceId: string, progress: Progress | null): void {
  writePreference(`progress:${progressId(workspaceId)}`, progress && JSON.stringify(progress));
}
