import type { Address } from '../../../workspace/storage/rows';
import { messageOf } from '../notices.svelte';

/** Why a save failed, and what to do about it. */
export function saveFault(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError')
    return 'Not saved: this browser’s storage is full. Download a backup, then delete a workspace to make room.';
  if (['SecurityError', 'InvalidStateError', 'ReferenceError', 'TypeError'].includes(name))
    return 'Not saved: this browser refuses storage. All else works; download a backup before you close the tab.';
  return `Not saved. ${error ? messageOf(error) : ''} Download a backup before you close the tab.`;
}

export function conflictNote({ kind, key, part }: Address): string {
  return kind === 'skills'
    ? `Two tabs changed a file of ${key} at once. Both texts are kept: the earlier one is now ${part}.`
    : 'Two tabs changed the same item at once. Both versions are kept.';
}
