import m from '#messages/storage';
import { sentences, series } from '../../../messages/format';
import type { Loss } from '../../../workspace/migrations/written';
import type { Address } from '../../../workspace/storage/rows';
import { messageOf } from '../notices.svelte';

export const isFull = (error: unknown): boolean =>
  error instanceof Error && error.name === 'QuotaExceededError';

/** Why a save failed, and what to do about it. */
export function saveFault(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (isFull(error)) return m.notSaved.full();
  if (['SecurityError', 'InvalidStateError', 'ReferenceError', 'TypeError'].includes(name))
    return m.notSaved.refused();
  return sentences(m.notSaved.other(), Boolean(error) && messageOf(error), m.notSaved.next());
}

/** No `skill` is known while a closed tab's changes are saved, which is before any workspace opens. */
export function conflictNote({ kind, part: path }: Address, skill?: string): string {
  if (kind !== 'skills') return m.conflict.item();
  return skill === undefined ? m.conflict.unsaved({ path }) : m.conflict.file({ skill, path });
}

const NAMED = 3;

export function lossNote(workspace: string, lost: readonly Loss[]): string {
  const named = lost
    .slice(0, NAMED)
    .map(({ kind, name }) => m.lost.kinds[kind]({ name: name.slice(0, 60) || '?' }));
  const records = series(lost.length > NAMED ? [...named, '…'] : named);
  return m.lost.note({ count: lost.length, workspace, records });
}
