// Locks between tabs, which the browser lets go of when their holder dies.

/** A page that is not served over HTTPS has none, and then every claim succeeds. */
export const hasLocks = "locks" in navigator;

export async function heldLocks(): Promise<Set<string | undefined>> {
  const { held = [] } = hasLocks ? await navigator.locks.query() : {};
  return new Set(held.map((lock) => lock.name));
}

/** Take a lock, waiting so long for it. Return how to let it go, or null if another has it. */
export function claim(name: string, ms = 0): Promise<(() => void) | null> {
  if (!hasLocks) return Promise.resolve(() => undefined);
  const options = ms ? { signal: AbortSignal.timeout(ms) } : { ifAvailable: true };
  return new Promise((answer) => {
    const hold = (lock: Lock | null) =>
      new Promise<void>((release) => {
        answer(lock && release);
        if (!lock) release();
      });
    navigator.locks.request(name, options, hold).catch(() => answer(null));
  });
}
