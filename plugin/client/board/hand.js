// From pointer and keys on the board to stones. Pressing holds a stone, which stops the clock; dragging moves
// it; letting go plays it if it has been held for the lag; Escape, or dragging off the board, cancels. A finger
// that swipes plays nothing.
import { button, html, refill } from "../base/dom.js";
import { Finger } from "./finger.js";
import { Grip } from "./grip.js";
import { colorAt, pointPlace, upTo } from "../base/protocol.js";
import { settings } from "../base/stored.js";
import { words } from "../base/words.js";

/** This close to losing on time, a short click plays too. */
const HASTE_MS = 2000;
/** Points closer than this are hard to hit with a thumb. It then holds for longer, so that there is time to look. */
const FINE_POINT_PX = 22;
const FINE_LAG_FACTOR = 2;

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/**
 * @typedef {Pick<import("../game/game.js").Game, "seat" | "stones" | "moves" | "isUnderWay" | "isBeingPlayed"
 *   | "isOwnTurn" | "mayMark" | "thinkingLeftMs" | "canPlay">} Playable
 *
 * @typedef {object} Surroundings
 * @property {import("../base/protocol.js").Send} send For commands about this game.
 * @property {() => boolean} isPresent Whether the board shows the game as it stands, with no question open.
 * @property {(point: string) => void} onCountClick
 * @property {(text: string) => void} announce To a screen reader.
 */

export class Hand {
  /** Says why a short tap played nothing, and offers to play it. */
  hint = html("div", { class: "hint", role: "status" });
  /** @type {string | null} Under the pointer, or chosen by keys. */
  #point = null;
  /** @type {string | null} Of a tap that was too short. */
  #tapped = null;
  /** @type {string | null} Played, and not yet answered. */
  #sent = null;
  /** @type {Grip | null} */
  #grip = null;
  /** @type {Finger | null} That of the latest press, if it was a touch. */
  #finger = null;
  #gripMoveCount = 0;
  #device = "mouse";
  #isFirm = false;
  #isHolding = false;
  #lagTimer = 0;
  #goban;
  #game;
  #around;

  /** @param {import("./goban.js").Goban} goban @param {Playable} game
   * @param {Surroundings} around */
  constructor(goban, game, around) {
    this.#goban = goban;
    this.#game = game;
    this.#around = around;
    const { element } = goban;
    element.setAttribute("role", "application");
    element.tabIndex = 0;
    element.toggleAttribute("data-focus");
    element.addEventListener("pointerdown", (event) => this.#onDown(event));
    element.addEventListener("pointermove", (event) => this.#onMove(event));
    element.addEventListener("pointerup", (event) => event.isPrimary && this.#letGo(event.timeStamp));
    for (const type of ["pointercancel", "pointerleave"]) element.addEventListener(type, () => this.#leave());
    element.addEventListener("touchmove", (event) => this.#keepFromScrolling(event), { passive: false });
    element.addEventListener("blur", () => this.#leave());
    element.addEventListener("contextmenu", (event) => this.#grip && event.preventDefault()); // a long touch
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("keyup", (event) => event.key === " " && this.#letGo(event.timeStamp));
    new ResizeObserver(() => this.show()).observe(element); // as when a phone is turned
  }

  /** Call it when the game has changed. */
  show() {
    const game = this.#game;
    // The held stone was played at time-out, and the opponent may even have answered.
    if (this.#grip && (game.moves.length !== this.#gripMoveCount || !game.isUnderWay)) {
      this.#grip = null;
      this.#isHolding = false;
    }
    if (this.#tapped && !this.#canPlay(this.#tapped)) this.#offer(null);
    const point = this.#sent ?? (this.#canPlay(this.#point) ? this.#point : this.#tapped);
    const strength = this.#sent || (this.#grip && this.#isFirm) ? "firm" : this.#grip ? "half" : "faint";
    if (this.#canPlay(point)) this.#goban.showGhost(point, `${game.seat} ${strength}`, this.#needsLens);
    else this.#goban.showGhost(this.#device === "keys" ? this.#point : null, "cursor", false);
  }

  get #isThumbOnFineBoard() {
    return this.#device === "touch" && this.#goban.pointPx < FINE_POINT_PX;
  }

  get #needsLens() {
    return this.#grip ? this.#device === "touch" : this.#tapped !== null && this.#isThumbOnFineBoard;
  }

  get #lagMs() {
    return settings.lagMs * (this.#isThumbOnFineBoard ? FINE_LAG_FACTOR : 1);
  }

  /** @param {TouchEvent} event */
  #keepFromScrolling(event) {
    const isDragging = this.#grip && (this.#finger?.hasSettled(event.timeStamp) ?? true);
    if (isDragging && event.cancelable) event.preventDefault();
  }

  /** @param {string | null} point */
  #canPlay(point) {
    return point !== null && this.#around.isPresent() && this.#game.canPlay(point);
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (!event.isPrimary) return this.#leave(); // a second finger means to zoom
    if (event.button !== 0) return;
    this.#goban.element.setPointerCapture(event.pointerId);
    this.#device = event.pointerType;
    this.#finger = this.#device === "touch" ? new Finger(event, this.#goban.pointPx) : null;
    this.#point = this.#goban.pointAt(event, this.#isThumbOnFineBoard);
    this.#press(event.timeStamp);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    if (!event.isPrimary || (this.#grip && this.#device === "keys")) return;
    if (event.pointerType === "touch") {
      this.#finger?.moveTo(event);
      if (!this.#grip || this.#finger?.isSwiping) return this.#leave();
    }
    const point = this.#goban.pointAt(event, this.#grip !== null);
    if (point === this.#point) return;
    this.#device = event.pointerType;
    if (point) this.#moveTo(point, event.timeStamp);
    else this.#leave();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#game.isBeingPlayed || !this.#around.isPresent()) return;
    const step = STEPS[event.key];
    const chosen = this.#device === "keys" && !event.repeat && !this.#grip && this.#point;
    if (event.key === "Escape") {
      if (!this.#grip && !this.#tapped) return; // so it is for a question
      this.#offer(null);
      this.#leave();
    } else if (event.key === "Enter") {
      if (chosen) this.#choose(chosen);
    } else if (event.key === " ") {
      if (chosen) this.#press(event.timeStamp);
    } else if (step && (!this.#grip || this.#device === "keys")) {
      this.#step(step, event.timeStamp);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {[number, number]} step @param {number} nowMs */
  #step([right, down], nowMs) {
    const goban = this.#goban;
    const { column, row } = pointPlace(
      this.#point ?? goban.nearest(goban.width >> 1, goban.height >> 1),
      goban.height,
    );
    const point = goban.nearest(column + right, row + down);
    this.#device = "keys";
    this.#finger = null;
    this.#moveTo(point, nowMs);
    this.#around.announce(words.table.pointHolds(point, colorAt(this.#game.stones, point)));
  }

  /** @param {number} nowMs */
  #press(nowMs) {
    // A press that began in the opponent's turn was not aimed at the position that came of it.
    if (!this.#point || this.#sent || !this.#around.isPresent()) return;
    if (!this.#game.isOwnTurn && !this.#game.mayMark) return;
    this.#offer(null);
    // A mark can be taken back, so it needs no lag.
    this.#grip = new Grip(this.#point, nowMs, this.#game.mayMark ? 0 : this.#lagMs);
    this.#gripMoveCount = this.#game.moves.length;
    this.#hold(this.#point);
  }

  /** @param {string} point @param {number} nowMs */
  #moveTo(point, nowMs) {
    this.#point = point;
    if (!this.#grip) return this.show();
    this.#grip.moveTo(point, nowMs);
    this.#hold(point);
  }

  /** @param {string} point */
  #hold(point) {
    const isLegal = this.#canPlay(point);
    if (isLegal) this.#around.send("hold", { point });
    this.#isHolding ||= isLegal;
    this.#isFirm = false;
    clearTimeout(this.#lagTimer);
    this.#lagTimer = setTimeout(() => {
      this.#isFirm = true;
      if (!isLegal) this.#release(); // no sooner, since it may be a slip onto a stone
      this.show();
    }, this.#lagMs);
    this.show();
  }

  /** Times are those of the events, which a busy page does not distort. @param {number} nowMs */
  #letGo(nowMs) {
    const grip = this.#grip;
    if (!grip) return;
    this.#grip = null;
    const point = grip.meant(nowMs) ?? (this.#game.thinkingLeftMs < HASTE_MS ? grip.point : null);
    if (point && !this.#finger?.hasStrayed) return this.#choose(point);
    this.#release();
    if (this.#canPlay(point ?? grip.point)) this.#offer(point ?? grip.point);
    this.show();
  }

  /** @param {string} point */
  async #choose(point) {
    this.#offer(null);
    if (this.#canPlay(point) && !this.#sent) {
      const wasHolding = this.#isHolding;
      this.#isHolding = false;
      this.#sent = point;
      this.show();
      if (!(await this.#around.send("play", { point })) && wasHolding) this.#around.send("release");
      this.#sent = null;
    } else if (this.#game.mayMark) {
      this.#around.onCountClick(point);
    } else {
      this.#release();
    }
    this.show();
  }

  /** @param {string | null} point */
  #offer(point) {
    this.#tapped = point;
    if (!point) return refill(this.hint);
    const nudges = Object.entries(STEPS).map(([key, step]) =>
      button(ARROWS[key], () => this.#nudge(step), {
        "aria-label": words.table.nudges[key],
        "data-repeats": true,
      }),
    );
    refill(
      this.hint,
      html("span", {}, this.#finger?.hasStrayed ? `${point}?` : words.table.tooShort(point)),
      this.#isThumbOnFineBoard && html("div", { class: "nudges" }, ...nudges),
      button(words.table.playHere, () => this.#tapped && this.#choose(this.#tapped), { class: "primary" }),
    );
  }

  /** Moves the offered stone to the next point that can be played. @param {[number, number]} step */
  #nudge([right, down]) {
    const { width, height } = this.#goban;
    if (!this.#tapped) return;
    const { column, row } = pointPlace(this.#tapped, height);
    const ahead = upTo(Math.max(width, height)).map((index) =>
      this.#goban.nearest(column + right * (index + 1), row + down * (index + 1)),
    );
    this.#offer(ahead.find((point) => this.#canPlay(point)) ?? this.#tapped);
    this.show();
  }

  #release() {
    if (this.#isHolding) this.#around.send("release");
    this.#isHolding = false;
  }

  #leave() {
    this.#release();
    this.#point = this.#grip = null;
    this.show();
  }
}
