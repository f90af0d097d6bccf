// Progress belongs to the learner and not to the workspace, so sharing a lesson does not share its ticks.
import { progressId } from '../../../lessons/built-in';
import { parseProgress, type Progress } from '../../../lessons/progress';
import { readPreference, writePreference } from '../preference';

/** What the browser would not store lasts as long as the page. */
const unstored = new Map<string, Progress | null>();

const nameOf = (workspaceId: string): string => `progress:${progressId(workspaceId)}`;

export function readProgress(workspaceId: string): Progress | null {
  const name = nameOf(workspaceId);
  return unstored.has(name) ? (unstored.get(name) ?? null) : parseProgress(readPreference(name));
}

export function saveProgress(workspaceId: string, progress: Progress | null): void {
  const name = nameOf(workspaceId);
  if (writePreference(name, progress && JSON.stringify(progress))) unstored.delete(name);
  else unstored.set(name, progress);
}

export function moveProgress(from: string, to: string): void {
  const progress = readProgress(from);
  if (!progress) return;
  saveProgress(from, null);
  saveProgress(to, progress);
}
