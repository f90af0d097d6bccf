// A reload keeps a tab on its own workspace, and a new tab opens the one that was opened last.
import { readPreference, writePreference } from '../preference';
import { STORAGE_NAME } from '../storage-name';

const NAME = 'workspace';

export function lastOpen(): string | null {
  try {
    return sessionStorage.getItem(`${STORAGE_NAME}:${NAME}`) ?? readPreference(NAME);
  } catch {
    return null;
  }
}

export function rememberOpen(id: string): void {
  // A browser that takes the one takes the other.
  if (writePreference(NAME, id)) sessionStorage.setItem(`${STORAGE_NAME}:${NAME}`, id);
}
