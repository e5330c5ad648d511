// Doing things in the order in which they came, although some must wait for something else.

/** The function that it gives runs an action at once, unless that or an earlier one has something to await.
 * @param {() => boolean} isStillWanted Asked after a wait. */
export function inTurns(isStillWanted) {
  /** @type {Promise<unknown> | undefined} */
  let latest;
  /** @param {() => void} action @param {Promise<unknown>} [awaited] */
  return (action, awaited) => {
    if (!latest && !awaited) return action();
    const turn = Promise.allSettled([latest, awaited]).then(() => {
      if (latest === turn) latest = undefined;
      if (isStillWanted()) action();
    });
    latest = turn;
  };
}
