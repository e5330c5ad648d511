// One press on the board, from going down to letting go: which point it means, if any. It is told the time.
import { pointPlace } from "../base/protocol.js";

/** @param {string} a @param {string} b */
function areNeighbours(a, b) {
  const [here, there] = [pointPlace(a, 0), pointPlace(b, 0)];
  return Math.abs(here.column - there.column) <= 1 && Math.abs(here.row - there.row) <= 1;
}

export class Grip {
  /** @type {{point: string, leftAtMs: number} | null} The latest point that was held for the lag. */
  #valid = null;
  #sinceMs;
  #lagMs;

  /** @param {string} point @param {number} nowMs @param {number} lagMs */
  constructor(point, nowMs, lagMs) {
    this.point = point;
    this.#sinceMs = nowMs;
    this.#lagMs = lagMs;
  }

  /** @param {number} nowMs */
  #isFirm(nowMs) {
    return nowMs - this.#sinceMs >= this.#lagMs;
  }

  /** @param {string} point @param {number} nowMs */
  moveTo(point, nowMs) {
    if (this.#isFirm(nowMs)) this.#valid = { point: this.point, leftAtMs: nowMs };
    this.point = point;
    this.#sinceMs = nowMs;
  }

  /** The point that letting go now would play. @param {number} nowMs */
  meant(nowMs) {
    if (this.#isFirm(nowMs)) return this.point;
    const valid = this.#valid;
    const isSlip = valid && nowMs - valid.leftAtMs < this.#lagMs && areNeighbours(valid.point, this.point);
    return isSlip ? valid.point : null;
  }
}
