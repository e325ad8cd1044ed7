// The Web Locks by which the workers of several tabs keep out of each other's way.
// Only workers hold them, and a page ends its worker when it is left, so none stays behind.

const STORAGE = "dosgames";
const PLAYING = "dosgames is playing ";
const PATIENCE = 5000; // Milliseconds after which the storage's holder is taken to be frozen.

/**
 * Wait for a lock, and give the function that releases it.
 * @param {string} name @param {LockOptions} options @returns {Promise<() => void>}
 */
function acquire(name, options) {
  return new Promise((resolve, reject) => {
    const hold = () => new Promise((release) => resolve(() => release(null)));
    navigator.locks.request(name, options, hold).catch(reject);
  });
}

/** A site without HTTPS has no locks, and a browser that refuses storage refuses them too. */
const doWithout = () => () => {};

/**
 * Wait until no other tab uses the storage, and give the function that ends this tab's turn.
 * Taking the turn from a frozen tab is safe, since no tab overwrites what it has not read.
 */
export async function takeTurn() {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE);
  try {
    return await acquire(STORAGE, { signal: waiting.signal });
  } catch {
    return await acquire(STORAGE, { steal: true }).catch(doWithout);
  } finally {
    clearTimeout(timer);
  }
}

/** This class tells the other tabs which stored game this one is playing, and asks for theirs. */
export class Claim {
  #id = "";
  #release = () => {};

  /** @param {string} id The game that is now in play, or "" if there is none. */
  async moveTo(id) {
    if (id === this.#id) return;
    this.#release();
    this.#id = id;
    // The lock is shared, so that asking for it never waits.
    if (id) this.#release = await acquire(PLAYING + id, { mode: "shared" }).catch(doWithout);
  }

  /** Give the ids of the games that other tabs are playing. */
  async ofOthers() {
    const locks = await navigator.locks?.query().catch(() => undefined);
    const names = (locks?.held ?? []).map(({ name }) => name ?? "");
    const ids = names
      .filter((name) => name.startsWith(PLAYING))
      .map((name) => name.slice(PLAYING.length));
    return ids.filter((id) => id !== this.#id);
  }
}
