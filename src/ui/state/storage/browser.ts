// What storage needs of the browser itself.
import { VERSION } from '../../../workspace/restore';
import type { Notices } from '../notices.svelte';
import { readPreference, writePreference } from '../preference';
import { STORAGE_NAME } from '../storage-name';
import { Shelf } from './shelf.svelte';

const memory = {
  read(name: string): string | null {
    try {
      return sessionStorage.getItem(`${STORAGE_NAME}:${name}`);
    } catch {
      return null;
    }
  },
  write(name: string, value: string | null): void {
    try {
      // Removed first, so that a value which does not fit leaves no older one behind.
      sessionStorage.removeItem(`${STORAGE_NAME}:${name}`);
      if (value !== null) sessionStorage.setItem(`${STORAGE_NAME}:${name}`, value);
    } catch {
      // Refused or full: a reload falls back on what all tabs share.
    }
  },
};

/** A reload keeps a tab on its own workspace, and a new tab opens the one that was opened last. */
export const lastOpen = (): string | null => memory.read('workspace') ?? readPreference('workspace');

export function rememberOpen(id: string): void {
  writePreference('workspace', id);
  memory.write('workspace', id);
}

export function browserShelf(notices: Notices): Shelf {
  const tabs = new BroadcastChannel(`${STORAGE_NAME}:${VERSION}`);
  const shelf = new Shelf({ notices, name: STORAGE_NAME, tabs, memory });
  // A phone ends a hidden tab with no further event.
  document.addEventListener('visibilitychange', () => document.hidden && shelf.leaveJournals());
  addEventListener('pagehide', () => shelf.leaveJournals());
  addEventListener('beforeunload', (event) => shelf.leaveJournals() || event.preventDefault());
  return shelf;
}
