import { STORAGE_NAME } from './storage-name';

const lockOf = (name: string): string => `${STORAGE_NAME}:${name}`;

/** The names that this tab holds. */
const own = new Set<string>();

/**
 * Does the work unless another tab has claimed that name, and says whether it did. A page served over plain
 * http has no locks, and always does it.
 */
export async function withClaim(name: string, work: () => Promise<void>): Promise<boolean> {
  const attempt = async (free: unknown): Promise<boolean> => {
    if (!free) return false;
    own.add(name);
    await work().finally(() => own.delete(name));
    return true;
  };
  // Asking first tells a browser that refuses locks, as it does when storage is blocked, from work that fails.
  const locks = await navigator.locks?.query().then(
    () => navigator.locks,
    () => null,
  );
  return locks ? locks.request(lockOf(name), { ifAvailable: true }, attempt) : attempt(true);
}

export async function isClaimedElsewhere(name: string): Promise<boolean> {
  if (own.has(name)) return false;
  const locks = await navigator.locks?.query().catch(() => null);
  return !own.has(name) && !!locks?.held?.some((lock) => lock.name === lockOf(name));
}
