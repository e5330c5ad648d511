// Keeps the screen on while a clock may run, since a phone that sleeps drops its connection.

/** @type {Promise<WakeLockSentinel | undefined> | null} */
let lock = null;

/** Call it as often as you like. Without HTTPS, or on a low battery, a browser refuses. @param {boolean} isWanted */
export function stayAwake(isWanted) {
  const isNeeded = isWanted && !document.hidden;
  if (isNeeded === (lock !== null)) return;
  lock?.then((held) => held?.release());
  lock = isNeeded ? Promise.resolve(navigator.wakeLock?.request("screen")).catch(() => undefined) : null;
}

// The browser lets go as the page is hidden, and may then run no timer before it is shown again.
document.addEventListener("visibilitychange", () => stayAwake(false));
