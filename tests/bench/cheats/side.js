// What both players of a bout can do.
import assert from "node:assert/strict";
import { other, readGrid } from "./board.js";

export class Side {
  #done = new Set();
  #refusal;

  constructor(bout, player, color, role) {
    Object.assign(this, { bout, player, color, role });
  }

  get state() {
    return this.player.game.state;
  }

  get tally() {
    return this.state.count?.[this.color];
  }

  get scene() {
    return this.state.timing.scene;
  }

  get mayMove() {
    return this.state.phase === "playing" && this.state.turn === this.color;
  }

  get mayMark() {
    return ["tidying", "proposals"].includes(this.scene) && !this.tally.silent;
  }

  /** Whether this is the first time for `what` in this scene of this stop. */
  isFirst(...what) {
    const key = [this.bout.stops, this.mayMark && this.scene, ...what].join();
    return !this.#done.has(key) && this.#done.add(key);
  }

  send(command, args) {
    return this.player.ask(command, args);
  }

  /** Gives whether the command was carried out. The referee may refuse it, but must understand it. */
  async say(command, point, more) {
    if (this.bout.result) return false;
    const { code } = await this.send(command, { point, ...more });
    this.#refusal = code;
    this.bout.note(this, [command, point, code && `(${code})`]);
    assert.ok(!["unknown_command", "bad_argument"].includes(code), `${command}: ${code}`);
    await this.bout.catchUp();
    return !code;
  }

  async play(point) {
    if (this.bout.board.turn !== this.color) this.bout.board.play("pass"); // after a resumption
    const isPlayed = await (point === "pass" ? this.say("pass") : this.say("play", point));
    if (isPlayed) this.bout.played(this.color, point);
    else if (this.#refusal === "superko") await this.play("pass");
  }

  /** Asks for the forced stop, and waits for the adviser's word on it. */
  async askToStop() {
    const { game } = this.player;
    const refusals = game.refusedStops;
    if (await this.say("stop"))
      await this.bout.waitUntil(() => game.state.phase !== "playing" || game.refusedStops > refusals);
  }

  /** The commands that would leave just these strings marked on the board that this player sees. */
  corrections(dead) {
    const marks = readGrid(this.state.count.marks);
    const wanted = new Set(dead.flat());
    return [this.color, other(this.color)]
      .flatMap((color) => this.bout.board.strings(color))
      .filter(([point]) => wanted.has(point) !== marks.has(point))
      .map(([point]) => [wanted.has(point) ? "mark" : "unmark", point]);
  }

  sayAll(commands) {
    return Promise.all(commands.map((words) => this.say(...words)));
  }

  /** Waits out the guard, and presses Done on the board that it had seen. */
  async pressDone() {
    const { count, timing } = this.state;
    if (!count) return false; // play has been resumed
    for (let tries = timing.guard_ms ? 2 : 1; tries--;) {
      if (await this.say("done", undefined, { version: count.version })) return true;
      if (tries) await this.bout.pause(timing.guard_ms + 10);
    }
    return false;
  }
}
