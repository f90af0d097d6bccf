// What Compare starts from. The stored format keeps the workspace's spending cap in its draft too.
import type { Cap } from '../engine/experiment';
import type { Column, CompareDraft } from './comparison';

export const DEFAULT_COLUMNS: Column[] = [{ kind: 'description' }, { kind: 'body' }];

export const USUAL = { columns: DEFAULT_COLUMNS, repeats: 1 };

export const NEW_DRAFT: CompareDraft = {
  plan: { prompt: '', skill: '', checks: [], ...USUAL },
  shown: null,
  turn: '',
  written: false,
};

/** The same draft, where there is no cap or it has that one already. */
export function withCap(draft: CompareDraft | null, cap: Cap | undefined): CompareDraft | null {
  const isHeld = !cap || (draft?.cap?.unit === cap.unit && draft.cap.amount === cap.amount);
  return isHeld ? draft : { ...(draft ?? NEW_DRAFT), cap };
}
