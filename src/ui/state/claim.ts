import { STORAGE_NAME } from './storage-name';

/**
 * Does the work unless another tab has claimed that name, and says whether it did. A page served over plain
 * http has no locks, and always does it.
 */
export async function withClaim(name: string, work: () => Promise<void>): Promise<boolean> {
  const attempt = async (free: unknown): Promise<boolean> => {
    if (free) await work();
    return Boolean(free);
  };
  const lock = `${STORAGE_NAME}:${name}`;
  // Asking first tells a browser that refuses locks, as it does when storage is blocked, from work that fails.
  const locks = await navigator.locks?.query().then(
    () => navigator.locks,
    () => null,
  );
  return locks ? locks.request(lock, { ifAvailable: true }, attempt) : attempt(true);
}
