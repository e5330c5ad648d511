// One touch of the board, and whether it is aiming a stone or only passing over. It is told the time.

/** A finger that is off again within this long was swiping. */
const SETTLE_MS = 150;
/** A finger at rest still wanders this far. */
const WANDER_PX = 10;
/** How far a held stone can be dragged and still be played by letting go: a correction, not a stroke. */
const REACH_POINTS = 1.5;
const LEAST_REACH_PX = 32;

/** @typedef {{clientX: number, clientY: number, timeStamp: number}} Contact */

export class Finger {
  /** It never came to rest, so it means nothing to the board. */
  isSwiping = false;
  /** It has gone too far for letting go to play. */
  hasStrayed = false;
  #landing;
  #reachPx;

  /** @param {Contact} landing @param {number} pointPx The distance between lines. */
  constructor(landing, pointPx) {
    this.#landing = landing;
    this.#reachPx = Math.max(LEAST_REACH_PX, REACH_POINTS * pointPx);
  }

  /** @param {number} nowMs */
  hasSettled(nowMs) {
    return !this.isSwiping && nowMs - this.#landing.timeStamp >= SETTLE_MS;
  }

  /** @param {Contact} contact */
  moveTo({ clientX, clientY, timeStamp }) {
    const distancePx = Math.hypot(clientX - this.#landing.clientX, clientY - this.#landing.clientY);
    this.isSwiping ||= distancePx > WANDER_PX && !this.hasSettled(timeStamp);
    this.hasStrayed ||= distancePx > this.#reachPx;
  }
}
