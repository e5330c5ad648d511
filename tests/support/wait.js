// The course of a test: it waits for conditions, never for a length of time, and leaves nothing behind.
import os from "node:os";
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

/** Of each test that is under way. */
const cleanups = new Map();
let isInterrupted = false;

/** Last made, first undone, and all of them even if one fails. */
async function cleanUp(t) {
  const failures = [];
  for (let each; (each = cleanups.get(t)?.pop());)
    await (async () => each())().catch((error) => failures.push(error));
  cleanups.delete(t);
  if (failures.length) throw failures[0];
}

/** Runs `cleanup` when the test ends, or is interrupted. */
export function atEnd(t, cleanup) {
  if (!cleanups.has(t)) {
    cleanups.set(t, []);
    t.after(() => (isInterrupted ? new Promise(() => {}) : cleanUp(t))); // so that no next test begins
  }
  cleanups.get(t).push(cleanup);
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
  process.once(signal, async () => {
    isInterrupted = true;
    while (cleanups.size) await cleanUp([...cleanups.keys()].at(-1)).catch(() => {});
    process.exit(128 + os.constants.signals[signal]);
  });

/** Gives `work` what tests/support takes for a test, and ends whatever it started. */
export async function withCleanup(work) {
  let cleanUp;
  try {
    return await work({ after: (hook) => (cleanUp = hook) });
  } finally {
    await cleanUp?.();
  }
}
