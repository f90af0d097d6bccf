import m from '#messages/storage';
import { sentences, series } from '../../../messages/format';
import type { Loss } from '../../../workspace/migrations/written';
import type { Address } from '../../../workspace/storage/rows';
import { messageOf } from '../notices.svelte';

/** Why a save failed, and what to do about it. */
export function saveFault(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return m.notSaved.full();
  if (['SecurityError', 'InvalidStateError', 'ReferenceError', 'TypeError'].includes(name))
    return m.notSaved.refused();
  return sentences(m.notSaved.other(), Boolean(error) && messageOf(error), m.notSaved.next());
}

export function conflictNote({ kind, key, part }: Address, skill = key): string {
  return kind === 'skills' ? m.conflict.file({ skill, path: part }) : m.conflict.item();
}

const NAMED = 3;

export function lossNote(workspace: string, lost: readonly Loss[]): string {
  const named = lost
    .slice(0, NAMED)
    .map(({ kind, name }) => m.lost.kinds[kind]({ name: name.slice(0, 60) || '?' }));
  const records = series(lost.length > NAMED ? [...named, '…'] : named);
  return m.lost.note({ count: lost.length, workspace, records });
}
