// One game as this page knows it: a snapshot, and the events since.
import { timingAfter } from "./clock.js";
import { colorAt, pointPlace } from "./protocol.js";

export class Game {
  #heardAt = performance.now();
  /** @type {number | null} */
  #frozenAt = null;

  /** @param {import("./protocol.js").Board} board */
  constructor(board) {
    this.summary = board.game;
    this.seat = board.seat;
    this.number = board.number;
    this.stones = board.stones;
    this.moves = board.moves;
    this.state = board.state;
    /** Events will follow. */
    this.isLive = board.showing !== "review";
  }

  get isUnderWay() {
    return this.isLive && (this.state.phase === "playing" || this.state.phase === "tidying");
  }

  get isOwnTurn() {
    return this.isLive && this.state.phase === "playing" && this.state.turn === this.seat;
  }

  /** Free handicap stones that Black has yet to put down. */
  get stonesToPlace() {
    if (this.state.timing.scene !== "placing") return 0;
    return this.summary.terms.handicap - this.stones.join("").replaceAll(".", "").length;
  }

  /** The clocks and countdowns at this moment. */
  get timing() {
    const elapsedMs = this.isLive ? (this.#frozenAt ?? performance.now()) - this.#heardAt : 0;
    return timingAfter(this.summary.terms.time, this.state.timing, elapsedMs);
  }

  /** Our line is down, so the server's clocks are stopped or nothing is known of them. */
  freeze() {
    this.#frozenAt ??= performance.now();
  }

  /** As far as can be seen without reading: the server also refuses suicide. @param {string} point */
  canPlay(point) {
    return (
      this.isOwnTurn && this.#frozenAt === null && !colorAt(this.stones, point) && point !== this.state.ko
    );
  }

  /** Returns false if an event is missing before this one, and a new snapshot is needed.
   * @param {import("./protocol.js").GameEvent} event */
  apply(event) {
    if (event.number !== null && event.number !== this.number + 1) return false;
    this.number = event.number ?? this.number;
    if (event.event === "move" && event.who && event.point) {
      this.moves.push({ who: event.who, point: event.point });
      if (event.point !== "pass") this.#put(event.point, event.who[0]);
      for (const point of event.captured ?? []) this.#put(point, ".");
    }
    if (event.event === "undo") this.moves.pop();
    this.stones = event.stones ?? this.stones;
    this.summary.terms = event.terms ?? this.summary.terms;
    this.summary.result = event.result ?? this.summary.result;
    this.state = event.state;
    this.#heardAt = performance.now();
    return true;
  }

  /** @param {string} point @param {string} letter */
  #put(point, letter) {
    const { column, row } = pointPlace(point, this.stones.length);
    this.stones[row] = this.stones[row].slice(0, column) + letter + this.stones[row].slice(column + 1);
  }
}
