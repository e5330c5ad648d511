// Tests wait for conditions, never for a length of time.
import { setTimeout as pause } from "node:timers/promises";

export const PATIENCE_MS = 20000;

/** Polls until `probe` gives something truthy, and returns that. */
export async function until(what, probe, patienceMs = PATIENCE_MS) {
  for (const deadline = Date.now() + patienceMs; ; await pause(25)) {
    const found = await probe();
    if (found) return found;
    if (Date.now() > deadline)
      throw new Error(`gave up waiting for ${typeof what === "function" ? what() : what}`);
  }
}

/** Something that receives, and lets a test wait for what it has not looked at yet. */
export class Receiver {
  #waiters = new Set();
  isClosed = false;

  wake() {
    for (const waiter of this.#waiters) waiter();
  }

  close() {
    this.isClosed = true;
    this.wake();
  }

  waitFor(describe, take) {
    const failure = new Error(); // made here, so that its stack names the test's line
    return new Promise((resolve, reject) => {
      const settle = (finish, value) => {
        clearTimeout(timer);
        this.#waiters.delete(check);
        finish(value);
      };
      const giveUp = (why) =>
        settle(reject, Object.assign(failure, { message: `${why} waiting for ${describe()}` }));
      const check = () => {
        const found = take();
        if (found) settle(resolve, found);
        else if (this.isClosed) giveUp("closed while");
      };
      const timer = setTimeout(() => giveUp("gave up"), PATIENCE_MS);
      this.#waiters.add(check);
      check();
    });
  }

  closed() {
    return this.waitFor(
      () => "the connection to close",
      () => this.isClosed,
    );
  }
}

const cleanups = new WeakMap();

/** Runs `cleanup` when the test ends: last made, first undone, and all of them even if one fails. */
export function atEnd(t, cleanup) {
  if (!cleanups.has(t)) {
    cleanups.set(t, []);
    t.after(async () => {
      const failures = [];
      for (const each of cleanups.get(t).reverse())
        await (async () => each())().catch((error) => failures.push(error));
      if (failures.length) throw failures[0];
    });
  }
  cleanups.get(t).push(cleanup);
}
