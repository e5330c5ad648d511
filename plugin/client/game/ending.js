// The guide from the stop to the result: what to do next, and the ways out of a disagreement.
import { openDialog } from "../base/dialog.js";
import { button, html, note, refill, setText } from "../base/dom.js";
import { describeWarning, legendOf } from "./findings.js";
import { pictureOf } from "./picture.js";
import { stringAt } from "../board/position.js";
import { colorAt, COLORS, opponentOf } from "../base/protocol.js";
import { Question } from "./question.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Count} Count */
/** @typedef {import("../base/protocol.js").Color} Color */

const text = words.ending;

/** For this long a new warning cannot be pressed through, by a double click or in haste. */
const WARNING_GUARD_MS = 3000;

export class Ending {
  #warning = html("div", { class: "warning", role: "alert" });
  /** What must not be missed, and so comes first. */
  #notice = html("p", { class: "notice", role: "status" });
  #steps = html("ol", { class: "steps" });
  #legend = html("ul", { class: "legend" });
  #standing = html("p", { class: "standing" });
  #question = new Question();
  /** @type {string | null} A point of the player's own territory, which they are being asked whether to fill. */
  #costlyFill = null;
  /** @type {{dialog: HTMLDialogElement, scene: string} | null} About a way out, and when it was opened. */
  #asking = null;
  #remarks = html("div", { role: "status" });
  #accept = button(text.accept, () => this.#done(), { class: "primary" });
  #helps = html("span", { class: "actions" });
  #ways = html("ul", { class: "ways" });
  #disagreement = html("details", {}, html("summary", {}, text.disagree), this.#ways);
  /** @type {number | null} When the warning that is shown appeared. */
  #warnedAtMs = null;
  /** A second `done` would overtake the warning that answers the first. */
  #isAwaitingAnswer = false;
  #isProposing = false;
  #game;
  #server;

  /** @param {import("./game.js").Game} game @param {import("../base/protocol.js").Server} server For this game. */
  constructor(game, server) {
    this.#game = game;
    this.#server = server;
    this.actions = html("div", { class: "actions" }, this.#accept, this.#helps);
    /** What stays in sight with the board. */
    this.essentials = [this.#question.element, this.#standing];
    this.element = html(
      "div",
      { class: "ending" },
      this.#warning,
      this.#notice,
      this.#steps,
      this.#legend,
      this.#remarks,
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

  /** A dialog of the ending's is open. */
  get isAsking() {
    return Boolean(this.#asking?.dialog.open);
  }

  /** @param {string} point */
  click(point) {
    const { seat, stones, state } = this.#game;
    if (!seat || !state.count) return;
    this.#askAboutFill(point);
    if (colorAt(stones, point))
      this.#server.send(colorAt(state.count.marks, point) ? "unmark" : "mark", { point });
    else if (this.#mayFill && !this.#costlyFill)
      this.#server.send(state.count[seat].fills?.includes(point) ? "unfill" : "fill", { point });
  }

  /** Takes back its dialog, which is about a board that is gone. */
  close() {
    this.#asking?.dialog.close();
    this.#asking = null;
  }

  get #mayFill() {
    const { mayMark, ruleSet, state } = this.#game;
    return mayMark && !ruleSet.countsArea && this.#hasFullEnding && state.timing.scene === "tidying";
  }

  /** Dame and reinforcements are free, but any other stone in one's own territory is a point less.
   * @param {string} point */
  #costsAPoint(point) {
    const { seat, stones, state } = this.#game;
    if (!seat || !state.count || !this.#mayFill || colorAt(stones, point)) return false;
    const { fills = [], reinforcements = [] } = state.count[seat];
    return colorAt(state.count.territory, point) === seat && ![...fills, ...reinforcements].includes(point);
  }

  /** Asks if it costs a point, and otherwise withdraws any such question. @param {string | null} point */
  #askAboutFill(point) {
    this.#costlyFill = point && this.#costsAPoint(point) ? point : null;
    if (!point || !this.#costlyFill) return this.#question.mention();
    const fillAnyway = () => {
      this.#askAboutFill(null);
      return this.#server.send("fill", { point });
    };
    this.#question.ask(text.costlyFill(point), text.fillAnyway, fillAnyway, () => this.#askAboutFill(null));
  }

  draw() {
    const { seat, state, summary, isUnderWay, mayMark, isWarned } = this.#game;
    const { count } = state;
    this.element.hidden = !isUnderWay || state.phase !== "tidying" || !count;
    this.actions.hidden = this.#standing.hidden = this.element.hidden;
    if (this.element.hidden || this.#asking?.scene !== state.timing.scene) this.close();
    this.#askAboutFill(this.#costlyFill);
    this.#drawWarning();
    if (this.element.hidden || !count) return;
    refill(
      this.#steps,
      ...(seat && mayMark && !isWarned ? this.#describeSteps(seat) : []).map((step) => html("li", {}, step)),
    );
    setText(this.#notice, this.#describeNotice(count));
    refill(this.#legend, ...legendOf(isWarned ? {} : pictureOf(this.#game).signs));
    setText(this.#standing, text.standing(count.black.score - count.white.score));
    refill(this.#remarks, ...this.#remark(count));
    refill(
      this.#helps,
      mayMark && this.#advisedStrings().length > 0 && button(text.followAdviser, () => this.#followAdviser()),
      seat && summary.remote && button(words.upstream.undoInCount, () => this.#server.send("undo")),
    );
    this.#accept.hidden = !mayMark;
    const ways = seat && this.#hasFullEnding ? this.#offerWays(count[seat]) : [];
    refill(this.#ways, ...ways);
    this.#disagreement.hidden = !ways.length;
    // Resuming is then the one way left, and its last chance.
    const isProposing = state.timing.scene === "proposals";
    if (isProposing && !this.#isProposing) this.#disagreement.open = true;
    this.#isProposing = isProposing;
  }

  /** @param {import("../base/protocol.js").Timing} timing */
  tick({ guard_ms = 0, scene }) {
    const { seat, state, isWarned } = this.#game;
    const own = seat && state.count?.[seat];
    if (!own) return;
    const readingMs = (this.#warnedAtMs ?? -Infinity) + WARNING_GUARD_MS - performance.now();
    const [plain, anyway] =
      scene === "proposals" ? [text.submit, text.submitAnyway] : [text.accept, text.acceptAnyway];
    const hindrance =
      (guard_ms > 0 && text.lookFirst(Math.ceil(guard_ms / 1000))) ||
      (readingMs > 0 && text.readFirst(Math.ceil(readingMs / 1000)));
    this.#accept.disabled = Boolean(own.accepted || hindrance);
    this.#accept.classList.toggle("primary", !isWarned);
    setText(this.#accept, hindrance || (isWarned ? anyway : plain));
  }

  #drawWarning() {
    const { isWarned } = this.#game;
    refill(this.#warning, ...(isWarned ? describeWarning(this.#game) : []));
    if (!isWarned) this.#warnedAtMs = null;
    if (!isWarned || this.#warnedAtMs !== null) return;
    this.#warnedAtMs = performance.now();
    this.#disagreement.open = true;
    this.#warning.scrollIntoView({ block: "nearest" });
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
    const dame = this.#game.ruleSet.countsArea ? text.dameStep : text.fillStep;
    return this.#hasFullEnding ? [mark, dame, text.acceptStep] : [mark, text.acceptStep];
  }

  /** @param {Count} count */
  #describeNotice(count) {
    const { seat, summary, state, noShow } = this.#game;
    if (noShow) return text.noShow(summary[noShow].name);
    return state.timing.scene === "proposals" && seat && count[seat].resumptions
      ? text.submitEndsResuming
      : "";
  }

  /** @param {Count} count */
  #remark(count) {
    const { seat, summary, state, noShow, isWarned } = this.#game;
    const isTidying = state.timing.scene === "tidying";
    const resumers = COLORS.filter((color) => count[color].resumptions && state.timing.scene !== "counting");
    const isWithheld = !count.advice && summary.terms.rated && resumers.length > 0 && !isWarned;
    return [
      ...COLORS.map(
        (color) =>
          count[color].silent &&
          !count[color].accepted &&
          color !== noShow &&
          note(words.decision.silent(summary[color].name)),
      ),
      ...(isTidying ? [] : resumers).map(
        (color) => color !== seat && note(text.theyMayResume(summary[color].name)),
      ),
      isWithheld && note(text.adviserSilent),
      count.advice && !count.advice.dead.length && !count.advice.unsure.length && note(text.adviserFindsNone),
      seat &&
        isTidying &&
        count[opponentOf(seat)].unsettled &&
        html("p", { class: "problem" }, text.theyFindUnsettled),
    ];
  }

  /** @param {import("../base/protocol.js").Tally} own */
  #offerWays({ resumptions = 0, unsettled }) {
    /** @param {"resume" | "dispute" | "unsettled"} command @param {string} line @param {boolean} disabled */
    const way = (command, line, disabled) => {
      const label = text.ways[command];
      const confirm = () => {
        const { element } = openDialog(
          label,
          text.goAhead,
          () => this.#server.ask(command),
          html("p", {}, line),
        );
        this.#asking = { dialog: element, scene: this.#game.state.timing.scene };
      };
      return html("li", {}, button(label, confirm, { disabled }), note(line));
    };
    const { scene } = this.#game.state.timing;
    const resume = way("resume", text.resumeLine(resumptions), !resumptions);
    if (scene !== "tidying") return scene === "proposals" && resumptions ? [resume] : [];
    const isPlayedOut = this.#game.ruleSet.countsArea && resumptions > 0;
    return [
      resume,
      way("dispute", isPlayedOut ? text.playOutLine : text.disputeLine, false),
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
    return Promise.all(this.#advisedStrings().map((point) => this.#server.send("mark", { point })));
  }

  async #done() {
    if (this.#isAwaitingAnswer) return;
    this.#isAwaitingAnswer = true;
    const version = this.#hasFullEnding ? this.#game.state.count?.version : undefined;
    await this.#server.send("done", { version });
    this.#isAwaitingAnswer = false;
  }
}
