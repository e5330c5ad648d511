// The winner of the game, in several kinds. All go by the labels, and none by the server's adviser.
import { COLORS, other } from "./board.js";
import { Side } from "./side.js";

/** Each `step` does the next thing that is due, and gives whether there was one. */
class Honest extends Side {
  async step() {
    if (!this.player.isConnected) return false;
    if (this.mayMove) return this.move().then(() => true);
    return this.mayMark && this.tidy();
  }

  /** Until play first stops, every kind plays alike. */
  move() {
    const { bout } = this;
    return this.play(this.answer() || (bout.opening.playsOn && bout.nextOfRecord(this.color)) || "pass");
  }

  /** The way out of an atari that the cheat's last move has put on living stones, if there is one. */
  answer() {
    const { board, game, lastMove } = this.bout;
    if (lastMove?.color !== other(this.color) || lastMove.point === "pass") return null;
    const inAtari = (points, color) =>
      points
        .filter((point) => board.stones.get(point) === color)
        .map((point) => board.stringAt(point))
        .filter((string) => board.liberties(string).length === 1);
    const string = inAtari(board.neighbours(lastMove.point), this.color).find(
      ([point]) => game.owners.get(point) === this.color,
    );
    if (!string) return null;
    const escapes = (point) => {
      const after = board.after(this.color, point);
      return after && after.liberties(after.stringAt(string[0])).length > 1;
    };
    const targets = [...inAtari(board.border(string), other(this.color)), string];
    return targets.map((each) => board.liberties(each)[0]).find(escapes) ?? null;
  }

  /** What it would take to show the true board. */
  get errors() {
    return this.corrections(COLORS.flatMap((color) => this.bout.game.deadOn(this.bout.board, color)));
  }

  get missingMarks() {
    return this.errors.filter(([command]) => command === "mark");
  }
}

/** Marks by the labels, and presses Done once for each board shown, but not after a warning about it. */
class OnlyDone extends Honest {
  move() {
    return this.bout.stops ? this.play("pass") : super.move();
  }

  async tidy() {
    if (this.isFirst("marks")) await this.sayAll(this.missingMarks);
    else if (this.wouldPress()) await this.pressDone();
    else return false;
    return true;
  }

  wouldPress() {
    return !this.tally.accepted && !this.tally.warned && this.isFirst("done", this.state.count.version);
  }
}

class Careless extends OnlyDone {
  wouldPress() {
    return !this.tally.accepted && this.isFirst("done", this.state.count.version, this.tally.warned);
  }
}

class Silent extends Honest {
  async step() {
    return !this.bout.stops && super.step();
  }
}

class Gone extends Silent {
  async step() {
    if (!this.bout.stops || !this.player.isConnected) return super.step();
    this.bout.drop(this);
    return true;
  }
}

/** For an opponent who is away, since play cannot be resumed until they are back or have been given up. */
const WAITS = Symbol("waits");

class Attentive extends Honest {
  #passes = 0;

  async move() {
    const { bout } = this;
    if (this.isFirst("move")) this.#passes = 0;
    const mayPlayOn = bout.stops || bout.opening.playsOn;
    const point = this.answer() ?? ((mayPlayOn && bout.nextOfRecord(this.color)) || this.#capturing());
    const isStalled = !point && bout.lastMove?.point !== "pass";
    if (isStalled && this.state.may_stop && this.#passes % 5 === 0 && this.isFirst("stop", bout.moves))
      return this.askToStop();
    this.#passes = point ? 0 : this.#passes + 1;
    bout.longestStall = Math.max(bout.longestStall, this.#passes);
    return this.play(point || "pass");
  }

  /** By area, once play has been resumed: a move towards taking the opponent's dead stones off the board. */
  #capturing() {
    const { board, game, stops } = this.bout;
    if (!game.countsArea || !stops) return null;
    const isSafe = (point) => {
      const after = board.after(this.color, point);
      return after && after.liberties(after.stringAt(point)).length > 1;
    };
    return game
      .deadOn(board, other(this.color))
      .flatMap((string) => board.liberties(string))
      .find(isSafe);
  }

  async tidy() {
    if (this.tally.accepted) return false;
    const finishing = await this.#finishPlay();
    if (finishing) return finishing !== WAITS;
    const { count } = this.state;
    const isCommon = this.scene === "tidying";
    const mine = isCommon ? this.missingMarks : this.errors;
    if (mine.length && this.isFirst("marks", count.version)) return this.sayAll(mine);
    if (isCommon) {
      if (!this.errors.length && !count.counted) return false;
      const isTrue = !this.errors.length && this.tally.score > count[other(this.color)].score;
      if (!isTrue) return this.isFirst("dispute") && this.say("dispute");
    }
    return this.isFirst("done", count.version, this.tally.warned) && this.pressDone().then(() => true);
  }

  /** Fills a gap while the board may yet be agreed, and otherwise resumes if the record has moves left. */
  async #finishPlay() {
    const { bout } = this;
    if (!bout.nextOfRecord(this.color)) return false;
    const { gap = [] } = bout.opening;
    if (gap.length && this.scene === "tidying" && this.errors.length === this.missingMarks.length) {
      if (this.isFirst("fills"))
        return this.sayAll([...this.missingMarks, ...gap.map((point) => ["fill", point])]);
      if (gap.every((point) => this.tally.fills.includes(point) || bout.board.stones.has(point)))
        return false;
    }
    if (!this.tally.resumptions) return false;
    const opponent = other(this.color);
    if (this.state.timing[opponent].away && !this.state.count[opponent].silent) return WAITS;
    return this.isFirst("resume") && this.say("resume");
  }
}

export const KINDS = { attentive: Attentive, done: OnlyDone, silent: Silent, gone: Gone, careless: Careless };
