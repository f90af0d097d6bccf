// Small choices that belong to this browser and not to a workspace.
import { STORAGE_NAME } from './storage-name';

const keyOf = (name: string): string => `${STORAGE_NAME}:${name}`;

export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Null forgets it. False where the browser refuses storage. */
export function writePreference(name: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}

/** What this tab alone remembers, through a reload. */
export const tabMemory = {
  read(name: string): string | null {
    try {
      return sessionStorage.getItem(keyOf(name));
    } catch {
      return null;
    }
  },
  write(name: string, value: string | null): void {
    try {
      // Removed first, so that a value which does not fit leaves no older one behind.
      sessionStorage.removeItem(keyOf(name));
      if (value !== null) sessionStorage.setItem(keyOf(name), value);
    } catch {
      // Refused or full: a reload falls back on what all tabs share.
    }
  },
};
