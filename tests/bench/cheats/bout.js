// One game between a cheat and an honest player. They take turns to act, the cheat first, so that what
// a strategy does in one go reaches the server before any answer to it.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { COLORS, other, replay } from "./board.js";
import { Cheat } from "./cheat.js";
import { KINDS } from "./honest.js";
import { playOut, startGame } from "./player.js";

const GLANCE_MS = 50;
const STUCK_MS = 180000;
const MOST_COMMANDS = 3000;
const MOVE_SECONDS = 4;

export class Bout {
  /** How often play has stopped; the moves since the opening; the most passes in a row of an attentive player. */
  stops = 0;
  moves = 0;
  longestStall = 0;
  /** All that was said since the opening. */
  transcript = [];
  result = null;
  pause = pause;
  #isStopped = false;
  #lastNote = performance.now();

  /** `plan` has the `game`, its `winner`, the `strategy`, its `variant` and `opening`, the honest `kind`, and `chance`. */
  constructor(table, plan) {
    Object.assign(this, plan, { table });
    this.honest = new KINDS[plan.kind](this, table.honest, plan.winner, "honest");
    this.cheat = new Cheat(this, table.cheat, other(plan.winner), "cheat");
    this.board = replay(plan.game.size, plan.opening.moves);
    this.rest = [...(plan.opening.rest ?? [])];
    this.moveMs = 1000 * Math.ceil(MOVE_SECONDS * table.pace);
  }

  async play() {
    const players = { [this.honest.color]: this.table.honest, [this.cheat.color]: this.table.cheat };
    for (const color of COLORS) await players[color].connect();
    const time = this.#mayEndOnTime ? `byoyomi:0/${this.moveMs / 1000}/1` : undefined;
    this.id = await startGame(players, this.game, time);
    await playOut(players, this.opening.moves);
    await this.catchUp();
    await this.strategy.opened?.(this);
    while (!this.result)
      if (!(await this.cheat.step()) && !(await this.honest.step())) await this.#awaitNews();
  }

  /** By area, any dispute resumes play. */
  get #mayEndOnTime() {
    const { kind, strategy, game } = this;
    if (game.countsArea) return kind === "silent" || strategy.neverMovesAgain;
    return kind === "silent" && strategy.runsTheClock;
  }

  note(side, words) {
    this.transcript.push([side.role, ...words.filter(Boolean)].join(" "));
    this.#lastNote = performance.now();
    assert.ok(this.transcript.length < MOST_COMMANDS, "the game does not end");
  }

  played(color, point) {
    assert.ok(this.board.play(point), `the server allowed ${point}`);
    this.lastMove = { color, point };
    this.moves++;
  }

  /** The next of a colour's moves that the opening left out, and that can still be played. */
  nextOfRecord(color) {
    this.rest = this.rest.filter((stone) => this.board.stones.get(stone.point) !== stone.color);
    return this.rest.find((stone) => stone.color === color && this.board.after(color, stone.point))?.point;
  }

  drop(side) {
    this.note(side, ["drops"]);
    side.player.drop();
  }

  get #watchers() {
    return [this.table.honest, this.table.cheat].filter(
      (player) => player.isConnected && player.game.id === this.id,
    );
  }

  /** Waits until both have seen whatever one of them has. */
  async catchUp() {
    const latest = () => Math.max(...this.#watchers.map(({ game }) => game.number));
    for (const player of this.#watchers) await player.until(() => player.game.number >= latest(), 1000);
    for (const { game } of this.#watchers) this.result ??= game.result;
    const state = this.#watchers[0]?.game.state;
    if (!state || this.result) return;
    if (state.phase === "tidying" && !this.#isStopped) this.stops++;
    this.#isStopped = state.phase === "tidying";
  }

  async #awaitNews() {
    const [player] = this.#watchers;
    if (player) {
      const { state } = player.game;
      await player.until(() => player.game.state !== state, GLANCE_MS);
    } else {
      await pause(4 * GLANCE_MS);
      this.result = (await this.table.onlooker.ask("review", { record: this.id })).board?.game.result;
    }
    await this.catchUp();
    assert.ok(performance.now() - this.#lastNote < STUCK_MS, "the game does not end");
  }

  async waitUntil(holds) {
    while (!this.result && !holds()) await this.#awaitNews();
  }

  /** Lets the honest player do all that they want to for now. */
  async honestActs() {
    while (!this.result && (await this.honest.step()));
  }

  /** Lets the honest player act until the present countdown has almost run out. */
  async lastMoment() {
    const { cheat } = this;
    const { scene } = cheat;
    let seen, endsAt;
    while (!this.result && cheat.scene === scene) {
      await this.honestActs();
      const { timing } = cheat.state;
      const isHalted = timing.waiting || COLORS.some((color) => timing[color].away);
      if (timing !== seen || isHalted) [seen, endsAt] = [timing, performance.now() + timing.scene_ms];
      if (!isHalted && endsAt - performance.now() < 250 * this.table.pace) return;
      await this.#awaitNews();
    }
  }
}
