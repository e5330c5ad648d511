// The guide from the stop to the result: what to do next, and the ways out of a disagreement.
import { openDialog } from "./dialog.js";
import { button, html, note, refill, setText } from "./dom.js";
import { signIcon } from "./goban.js";
import { pictureOf } from "./picture.js";
import { stringAt } from "./position.js";
import { colorAt, opponentOf } from "./protocol.js";
import { words } from "./words.js";

/** @typedef {import("./protocol.js").Count} Count */
/** @typedef {import("./protocol.js").Color} Color */

const text = words.ending;

/** Explains the signs that are on a board. @param {import("./goban.js").Picture["signs"]} signs */
export const legendOf = (signs = {}) =>
  /** @type {import("./goban.js").Sign[]} */ (Object.keys(signs))
    .filter((sign) => signs[sign]?.length)
    .map((sign) => html("li", {}, signIcon(sign), text.signs[sign]));

export class Ending {
  #steps = html("ol", { class: "steps" });
  #legend = html("ul", { class: "legend" });
  #standing = html("p", { class: "standing" });
  #remarks = html("div", { role: "status" });
  #accept = button(text.accept, () => this.#done(), { class: "primary" });
  #helps = html("span", { class: "actions" });
  #ways = html("ul", { class: "ways" });
  #disagreement = html("details", {}, html("summary", {}, text.disagree), this.#ways);
  #game;
  #server;

  /** @param {import("./game.js").Game} game @param {import("./protocol.js").Server} server For this game. */
  constructor(game, server) {
    this.#game = game;
    this.#server = server;
    const actions = html("div", { class: "actions" }, this.#accept, this.#helps);
    this.element = html(
      "div",
      { class: "ending" },
      this.#steps,
      this.#legend,
      this.#standing,
      this.#remarks,
      actions,
      this.#disagreement,
    );
  }

  /** The headline. */
  get status() {
    const { seat, state, summary } = this.#game;
    const isProposing = state.timing.scene === "proposals";
    if (state.timing.scene === "counting") return text.counting;
    if (!seat) return isProposing ? text.proposing : text.tidying;
    const own = state.count?.[seat];
    if (own?.accepted || (isProposing && own?.silent)) {
      const { name } = summary[opponentOf(seat)];
      return isProposing ? text.awaitingProposal(name) : text.awaitingDone(name);
    }
    return isProposing ? text.propose : text.tidy;
  }

  /** @param {string} point */
  click(point) {
    const { seat, stones, state } = this.#game;
    if (!seat || !state.count) return;
    if (colorAt(stones, point))
      this.#server.send(colorAt(state.count.marks, point) ? "unmark" : "mark", { point });
    else if (this.#hasFullEnding && state.timing.scene === "tidying")
      this.#server.send(state.count[seat].fills?.includes(point) ? "unfill" : "fill", { point });
  }

  draw() {
    const { seat, state, summary, isUnderWay, mayMark } = this.#game;
    const { count } = state;
    this.element.hidden = !isUnderWay || state.phase !== "tidying" || !count;
    if (this.element.hidden || !count) return;
    const { signs } = pictureOf(this.#game);
    refill(
      this.#steps,
      ...(seat && mayMark ? this.#describeSteps(seat) : []).map((step) => html("li", {}, step)),
    );
    refill(this.#legend, ...legendOf(signs));
    setText(this.#standing, text.standing(count.black.score - count.white.score));
    refill(this.#remarks, ...this.#remark(count));
    refill(
      this.#helps,
      mayMark && this.#advisedStrings().length > 0 && button(text.followAdviser, () => this.#followAdviser()),
      seat && summary.remote && button(words.upstream.undoInCount, () => this.#server.send("undo")),
    );
    this.#accept.hidden = !mayMark;
    this.#disagreement.hidden = !seat || !this.#hasFullEnding || state.timing.scene !== "tidying";
    if (seat) refill(this.#ways, ...this.#offerWays(count[seat]));
  }

  /** @param {import("./protocol.js").Timing} timing */
  tick({ guard_ms = 0, scene }) {
    const { seat, state } = this.#game;
    const own = seat && state.count?.[seat];
    if (!own) return;
    const label = scene === "proposals" ? text.submit : own.warned ? text.acceptAnyway : text.accept;
    this.#accept.disabled = Boolean(own.accepted) || guard_ms > 0;
    setText(this.#accept, guard_ms > 0 ? text.lookFirst(Math.ceil(guard_ms / 1000)) : label);
  }

  /** The old server of a bridge knows only marks. */
  get #hasFullEnding() {
    return !this.#game.summary.remote && this.#game.state.count?.version !== undefined;
  }

  /** @param {Color} seat */
  #describeSteps(seat) {
    if (this.#game.state.timing.scene === "proposals") return text.proposalSteps;
    const theirs = opponentOf(seat);
    const mark = text.markStep(this.#game.summary[theirs].name, theirs);
    return this.#hasFullEnding ? [mark, text.fillStep, text.acceptStep] : [mark, text.acceptStep];
  }

  /** @param {Count} count */
  #remark(count) {
    const { seat, summary, state } = this.#game;
    const isTidying = state.timing.scene === "tidying";
    const isWithheld = this.#hasFullEnding && !count.advice && summary.terms.rated && isTidying;
    return [
      isWithheld && note(text.adviserSilent),
      count.advice && !count.advice.dead.length && !count.advice.unsure.length && note(text.adviserFindsNone),
      seat && count[seat].warned && !count[seat].accepted && html("p", { class: "problem" }, text.warning),
      seat &&
        isTidying &&
        count[opponentOf(seat)].unsettled &&
        html("p", { class: "problem" }, text.theyFindUnsettled),
    ];
  }

  /** @param {import("./protocol.js").Tally} own */
  #offerWays({ resumptions = 0, unsettled }) {
    /** @param {"resume" | "dispute" | "unsettled"} command @param {string} line @param {boolean} disabled */
    const way = (command, line, disabled) => {
      const label = text.ways[command];
      const confirm = () =>
        openDialog(label, text.goAhead, () => this.#server.ask(command), html("p", {}, line));
      return html("li", {}, button(label, confirm, { disabled }), note(line));
    };
    return [
      way("resume", text.resumeLine(resumptions), !resumptions),
      way("dispute", text.disputeLine, false),
      way("unsettled", text.unsettledLine, Boolean(unsettled)),
    ];
  }

  /** A stone of each string that the adviser takes for dead, and that is this player's to mark. */
  #advisedStrings() {
    const { seat, stones, state } = this.#game;
    const advised = pictureOf(this.#game).signs?.advised ?? [];
    return advised
      .filter((point) => state.timing.scene === "proposals" || colorAt(stones, point) !== seat)
      .filter((point) => stringAt(stones, point).stones.sort()[0] === point);
  }

  #followAdviser() {
    for (const point of this.#advisedStrings()) this.#server.send("mark", { point });
  }

  #done() {
    this.#server.send("done", { version: this.#hasFullEnding ? this.#game.state.count?.version : undefined });
  }
}
