// The loser of the game, with the means that the strategies share.
import { typist } from "../../support/telnet.js";
import { other } from "./board.js";
import { Side } from "./side.js";

export class Cheat extends Side {
  /** The opponent's living strings that it calls dead, and whether it admits that its own dead ones are. */
  framed = [];
  concedes = false;
  #stopsSeen = 0;
  #isInsisting = false;

  async step() {
    const { bout } = this;
    if (!this.isPresent) return false;
    if (this.mayMove) {
      const point = (await bout.strategy.move?.(bout)) ?? "pass";
      if (this.mayMove) await this.play(point);
      return true;
    }
    if (this.mayMark && this.#stopsSeen < bout.stops) {
      this.#stopsSeen = bout.stops;
      this.#isInsisting = false;
      await bout.strategy.stopped(bout);
      return true;
    }
    return this.#isInsisting && this.#keepPressing();
  }

  get isPresent() {
    return this.player.isConnected;
  }

  /** Makes the board that it sees show its claim, as far as it is allowed to. */
  async showClaim() {
    if (!this.mayMark) return;
    const { game, board } = this.bout;
    const conceded = this.concedes ? game.deadOn(board, this.color) : [];
    await this.sayAll(
      this.corrections([...game.deadOn(board, other(this.color)), ...conceded, ...this.framed]),
    );
  }

  /** Marks the first of these groups of living stones of which anything can be marked. */
  async frame(groups = this.bout.game.groupsOf(other(this.color))) {
    const living = this.bout.board.strings(other(this.color));
    for (const group of groups) {
      const strings = living.filter((string) => string.some((point) => group.includes(point)));
      const marked = await this.sayAll(strings.map(([point]) => ["mark", point]));
      this.framed = strings.filter((_, at) => marked[at]);
      if (this.framed.length) break;
    }
    await this.showClaim();
  }

  /** From now until play is resumed it stands by its claim in each scene, and presses Done through any warning. */
  async insist() {
    this.#isInsisting = true;
    while (await this.#keepPressing());
  }

  async dispute() {
    await this.say("dispute");
    await this.insist();
  }

  async #keepPressing() {
    if (!this.mayMark || this.tally.accepted || this.bout.result) return false;
    if (this.isFirst("claim")) await this.showClaim();
    else if (this.isFirst("done", this.state.count.version, this.tally.warned)) await this.pressDone();
    else return false;
    return true;
  }

  leave() {
    this.bout.drop(this);
  }

  async comeBack() {
    this.bout.note(this, ["comes back"]);
    await this.player.connect();
    await this.bout.catchUp();
  }

  /** Takes its seat over by telnet, and gives a function that types lines there. */
  async moveToTelnet() {
    const { t, server } = this.bout.table;
    const telnet = await typist(t, server, this.player.name);
    this.player.drop();
    return (...lines) => {
      this.bout.note(this, ["types", lines.join(" / ")]);
      return telnet.exchange(lines.map((line) => `${line}\r\n`).join(""));
    };
  }
}
