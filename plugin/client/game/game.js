// One game as this page knows it: a snapshot, and the events since.
import { thinkingLeftMs, timingAfter } from "../base/clock.js";
import { suicideOf, withStones } from "../board/position.js";
import { colorAt, COLORS, isSlow } from "../base/protocol.js";
import { ruleSetOf } from "../base/rule-sets.js";

export class Game {
  #heardAt = performance.now();
  /** @type {number | null} */
  #frozenAt = null;
  /** @type {"pass" | "resign" | "adjudicate"} The last button pressed. The server tells only that one is. */
  pressed = "pass";
  /** @type {"asked" | "refused" | null} What has come of the player's wish to stop play. */
  forcedStop = null;
  /** @type {import("../base/protocol.js").Color | null} Who made no move after a resumption, which stopped play. */
  noShow = null;

  /** @param {import("../base/protocol.js").Board} board */
  constructor(board) {
    this.summary = board.game;
    this.seat = board.seat;
    this.mayEstimate = !board.seat || Boolean(board.players_may_estimate);
    this.number = board.number;
    this.stones = board.stones;
    this.moves = board.moves;
    /** Free handicap stones. */
    this.placed = board.placed ?? [];
    this.state = board.state;
    /** Events will follow. */
    this.isLive = board.showing !== "review";
  }

  get ruleSet() {
    return ruleSetOf(this.summary.terms);
  }

  /** Neither over nor adjourned. */
  get isRunning() {
    return this.state.phase === "playing" || this.state.phase === "tidying";
  }

  /** Running, and followed by this page. */
  get isUnderWay() {
    return this.isLive && this.isRunning;
  }

  get isOwnTurn() {
    return this.isLive && this.state.phase === "playing" && this.state.turn === this.seat;
  }

  /** One's own running game. */
  get isBeingPlayed() {
    return this.seat !== null && this.isUnderWay;
  }

  /** One's own, by correspondence. It claims the player only while it is on the screen. */
  get isOwnSlowGame() {
    return this.isBeingPlayed && isSlow(this.summary.terms);
  }

  /** The player may mark stones, on the common board or in their proposal. */
  get mayMark() {
    const { phase, count, timing } = this.state;
    if (!this.seat || !this.isLive || phase !== "tidying" || !count || timing.scene === "counting")
      return false;
    return timing.scene !== "proposals" || !(count[this.seat].accepted || count[this.seat].silent);
  }

  /** The player's `done` was answered with a warning, and takes a second one. */
  get isWarned() {
    const own = this.seat && this.state.count?.[this.seat];
    return this.mayMark && Boolean(own?.warned && !own.accepted);
  }

  /** The count on the board is the one that matters: it is under way, or is the result that stands. */
  get isCountCurrent() {
    const { count, phase } = this.state;
    if (!count || phase !== "over") return count !== null;
    const lead = count.black.score - count.white.score;
    return this.summary.result?.text === (lead ? `${lead > 0 ? "B" : "W"}+${Math.abs(lead)}` : "0");
  }

  /** Until the player would lose on time. */
  get thinkingLeftMs() {
    const { timing } = this;
    const clockMs = this.seat ? thinkingLeftMs(this.summary.terms.time, timing[this.seat]) : Infinity;
    return timing.scene === "first_move" && !this.summary.remote
      ? Math.min(clockMs, timing.scene_ms)
      : clockMs;
  }

  /** Free handicap stones that Black has yet to put down. */
  get stonesToPlace() {
    if (this.state.timing.scene !== "placing") return 0;
    return this.summary.terms.handicap - this.stones.join("").replaceAll(".", "").length;
  }

  /** The clocks and countdowns at this moment. */
  get timing() {
    const elapsedMs = this.isLive ? (this.#frozenAt ?? performance.now()) - this.#heardAt : 0;
    const timing = { ...this.state.timing };
    // Nobody waits for a player who is silent.
    for (const color of COLORS)
      if (this.state.count?.[color].silent) timing[color] = { ...timing[color], away: false };
    // The news of a stall overtakes events, which are then heard after the freeze.
    return timingAfter(this.summary.terms.time, timing, Math.max(0, elapsedMs));
  }

  /** The server's clocks have stopped, or our line is down. It lasts until the next snapshot. */
  freeze() {
    this.#frozenAt ??= performance.now();
  }

  get isFrozen() {
    return this.#frozenAt !== null;
  }

  /** Superko is left to the server. @param {string} point */
  canPlay(point) {
    if (!this.isOwnTurn || this.isFrozen || colorAt(this.stones, point) || point === this.state.ko)
      return false;
    const lost = suicideOf(this.stones, { who: this.state.turn, point }).length;
    return !lost || lost >= this.ruleSet.leastSuicide;
  }

  /** Returns false if an event is missing before this one, and a new snapshot is needed.
   * @param {import("../base/protocol.js").GameEvent} event */
  apply(event) {
    if (event.number !== null && event.number !== this.number + 1) return false;
    this.number = event.number ?? this.number;
    if (event.event === "move" && event.who && event.point) {
      this.moves.push({ who: event.who, point: event.point });
      if (event.point !== "pass") this.stones = withStones(this.stones, [event.point], event.who[0]);
      this.stones = withStones(this.stones, event.captured ?? [], ".");
    }
    if (event.event === "place" && event.point) this.placed.push(event.point);
    if (event.event === "undo") this.moves.pop();
    this.#followForcedStop(event);
    if (event.event === "stop") this.noShow = event.no_show ?? null;
    this.stones = event.stones ?? this.stones;
    this.summary.terms = event.terms ?? this.summary.terms;
    this.summary.result = event.result ?? this.summary.result;
    this.state = event.state;
    this.#heardAt = performance.now();
    return true;
  }

  /** A request outlasts the opponent's moves, and a refusal holds until anybody's next move.
   * @param {import("../base/protocol.js").GameEvent} event */
  #followForcedStop({ event, who, state }) {
    const isOutdated =
      event === "undo" || (event === "move" && (who === this.seat || this.forcedStop === "refused"));
    if (event === "not_finished") this.forcedStop = "refused";
    else if (isOutdated || state.phase !== "playing") this.forcedStop = null;
  }
}
