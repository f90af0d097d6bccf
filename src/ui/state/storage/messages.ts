import type { Loss } from '../../../workspace/migrations/written';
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

export function conflictNote({ kind, key, part }: Address, skill = key): string {
  return kind === 'skills'
    ? `Two tabs changed a file of ${skill} at once. Both texts are kept: the earlier one is now ${part}.`
    : 'Two tabs changed the same item at once. Both versions are kept.';
}

const NAMED = 3;

export function lossNote(workspace: string, lost: readonly Loss[]): string {
  const named = lost.slice(0, NAMED).map(({ kind, name, at }) => {
    const place = name ? `${kind}: ${name.slice(0, 60)}` : kind;
    return at ? `${place}, at ${at}` : place;
  });
  const list = [...named, ...(lost.length > NAMED ? ['…'] : [])].join('; ');
  return lost.length === 1
    ? `One damaged record was left out of “${workspace}” (${list}). All else is there.`
    : `${lost.length.toLocaleString('en')} damaged records were left out of “${workspace}” (${list}). All else is there.`;
}
