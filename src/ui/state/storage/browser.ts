// What storage needs of the browser itself.
import { VERSION } from '../../../workspace/restore';
import type { Notices } from '../notices.svelte';
import { readPreference, tabMemory, writePreference } from '../preference';
import { STORAGE_NAME } from '../storage-name';
import { Shelf } from './shelf.svelte';

export const lastOpenInTab = (): string | null => tabMemory.read('workspace');

/** A reload keeps a tab on its own workspace, and a new tab opens the one that was opened last. */
export const lastOpen = (): string | null => lastOpenInTab() ?? readPreference('workspace');

export function rememberOpen(id: string): void {
  writePreference('workspace', id);
  tabMemory.write('workspace', id);
}

export function browserShelf(notices: Notices): Shelf {
  const tabs = new BroadcastChannel(`${STORAGE_NAME}:${VERSION}`);
  const shelf = new Shelf({ notices, name: STORAGE_NAME, tabs, memory: tabMemory });
  // A phone ends a hidden tab with no further event.
  document.addEventListener('visibilitychange', () => document.hidden && shelf.leaveJournals());
  addEventListener('pagehide', () => shelf.leaveJournals());
  addEventListener('beforeunload', (event) => shelf.leaveJournals() || event.preventDefault());
  return shelf;
}
