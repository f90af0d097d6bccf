import type { RemoteSettings } from '../../../models/remote';
import { readPreference, writePreference } from '../preference';
import type { Figures } from './figures';

/** What the user last set for one provider. */
export interface Choice extends RemoteSettings {
  /** The figures that the user typed, apart from those that the provider listed. */
  figures?: Figures;
  /** Whether the key may be stored. */
  rememberKey: boolean;
  /** A key was in use and was not stored, so the model cannot be reconnected without asking. */
  lacksKey: boolean;
}

interface Remembered {
  /** The provider in use, if it is a remote one. */
  current: string | null;
  choices: Choice[];
}

const VERSION = 1;

function isChoice(value: unknown): value is Choice {
  const { provider, address, key, id } = Object(value);
  return (
    [provider, address, key, id].every((field) => typeof field === 'string') && /^https?:\/\/./.test(address)
  );
}

export function recall(): Remembered {
  try {
    const { version, current, choices } = JSON.parse(readPreference('model') ?? '{}');
    if (version === VERSION) return { current, choices: choices.filter(isChoice) };
  } catch {
    // It is damaged: the dialog starts empty.
  }
  return { current: null, choices: [] };
}

export function withChoice(choices: readonly Choice[], choice: Choice): Choice[] {
  return [...choices.filter(({ provider }) => provider !== choice.provider), choice];
}

/** Writes only what changed, so that one tab cannot bring back a key that another has forgotten. */
export function remember(current: string | null, changed?: Choice): void {
  const stored = changed?.key && !changed.rememberKey ? { ...changed, key: '', lacksKey: true } : changed;
  const { choices } = recall();
  writePreference(
    'model',
    JSON.stringify({ version: VERSION, current, choices: stored ? withChoice(choices, stored) : choices }),
  );
}
