// From pointer and keys on the board to commands. Pressing holds a stone, which stops the clock; dragging
// moves it; letting go plays it; Escape, or letting go off the board, cancels.
import { colorAt, pointName, pointPlace } from "./protocol.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} value @param {number} count */
const within = (value, count) => Math.max(0, Math.min(count - 1, value));

export class Hand {
  /** @type {string | null} Under the pointer, or chosen by keys. */
  #point = null;
  #isByKeys = false;
  #isDown = false;
  #isHolding = false;
  #goban;
  #game;
  #send;

  /** @param {import("./goban.js").Goban} goban @param {import("./game.js").Game} game
   * @param {import("./protocol.js").Send} send For commands about this game. */
  constructor(goban, game, send) {
    this.#goban = goban;
    this.#game = game;
    this.#send = send;
    const { element } = goban;
    element.addEventListener("pointerdown", (event) => this.#onDown(event));
    element.addEventListener("pointermove", (event) => this.#onMove(event));
    element.addEventListener("pointerup", (event) => this.#onUp(event));
    element.addEventListener("pointercancel", () => this.#leave());
    element.addEventListener("pointerleave", () => this.#leave());
    element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Call it when the game has changed. */
  show() {
    if (this.#isHolding && !this.#game.isOwnTurn) this.#isHolding = this.#isDown = false; // played at time-out
    const isLegal = this.#point !== null && this.#game.canPlay(this.#point);
    const look = isLegal ? `${this.#game.seat} ${this.#isHolding ? "held" : "faint"}` : "cursor";
    this.#goban.showGhost(isLegal || this.#isByKeys ? this.#point : null, look);
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#goban.element.setPointerCapture(event.pointerId);
    // A press that began in the opponent's turn was not aimed at the position that came of it.
    this.#isDown = this.#game.isOwnTurn || this.#game.state.phase === "tidying";
    this.#point = null;
    this.#onMove(event);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const point = this.#goban.pointAt(event);
    if (!event.isPrimary || point === this.#point) return;
    this.#point = point;
    this.#isByKeys = false;
    if (this.#isDown && point && this.#game.canPlay(point)) {
      this.#isHolding = true;
      this.#send("hold", { point });
    } else {
      this.#release();
    }
    this.show();
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    if (!this.#isDown || !event.isPrimary) return;
    this.#isDown = false;
    this.#choose();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = STEPS[event.key];
    const { width, height } = this.#goban;
    if (event.key === "Escape") {
      this.#leave();
    } else if ((event.key === "Enter" || event.key === " ") && this.#isByKeys) {
      this.#choose();
    } else if (step && !this.#isDown) {
      const { column, row } = pointPlace(this.#point ?? pointName(width >> 1, height >> 1, height), height);
      this.#point = pointName(within(column + step[0], width), within(row + step[1], height), height);
      this.#isByKeys = true;
      this.show();
    } else {
      return;
    }
    event.preventDefault();
  }

  async #choose() {
    const point = this.#point;
    const { seat, stones, state, isLive } = this.#game;
    if (point && this.#game.canPlay(point)) {
      const wasHolding = this.#isHolding;
      this.#isHolding = false;
      if (!(await this.#send("play", { point })) && wasHolding) this.#send("release");
    } else if (
      point &&
      seat &&
      isLive &&
      state.phase === "tidying" &&
      state.count &&
      colorAt(stones, point)
    ) {
      this.#send(colorAt(state.count.marks, point) ? "unmark" : "mark", { point });
    } else {
      this.#release();
    }
    this.show();
  }

  #release() {
    if (this.#isHolding) this.#send("release");
    this.#isHolding = false;
  }

  #leave() {
    this.#release();
    this.#point = null;
    this.#isDown = false;
    this.show();
  }
}
