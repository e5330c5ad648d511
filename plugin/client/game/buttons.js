// A player's buttons in a game, and the questions that they raise. The opponent's offers are in calls.js.
import { digits } from "../base/clock.js";
import { button, html, note, refill, setText } from "../base/dom.js";
import { opponentOf } from "../base/protocol.js";
import { Question } from "./question.js";
import { words } from "../base/words.js";

/** @typedef {import("./game.js").Game["pressed"]} Press */

const text = words.table;

export class Buttons {
  actions = html("div", { class: "actions" });
  #question = new Question();
  #explanation = note();
  #stopNews = html("p", { class: "notice", role: "status" });
  /** The old server knows no pressed buttons, and after the stop there is no clock to hold. */
  #isConfirmingHere = false;
  #game;
  #send;

  /** @param {import("./game.js").Game} game @param {import("../base/protocol.js").Send} send For this game. */
  constructor(game, send) {
    this.#game = game;
    this.#send = send;
    // The question is below the buttons, so that a double click cannot confirm.
    this.elements = [this.#question.element, this.#stopNews, this.#explanation];
  }

  get isConfirming() {
    return this.#game.isBeingPlayed && (this.#isConfirmingHere || this.#game.state.timing.button_ms > 0);
  }

  draw() {
    const { isOwnTurn, isBeingPlayed, state, forcedStop } = this.#game;
    if (this.#game.pressed === "pass" && !isOwnTurn) this.#isConfirmingHere = false;
    refill(this.actions, ...(isBeingPlayed ? this.#offerActions() : []));
    this.actions.inert = this.isConfirming;
    setText(this.#explanation, isBeingPlayed && state.may_adjudicate ? text.adjudicateLine : "");
    const stopNews = forcedStop ? text.forcedStop[forcedStop] : "";
    if (stopNews !== this.#stopNews.textContent) {
      this.#stopNews.textContent = stopNews;
      this.#stopNews.scrollIntoView({ block: "nearest" });
    }
    this.#ask();
  }

  /** @param {import("../base/protocol.js").Timing} timing */
  tick({ button_ms, offer_ms }) {
    const isTimed = !this.#game.summary.remote && !this.#isConfirmingHere;
    setText(this.#question.countdown, isTimed ? ` ${digits(button_ms || offer_ms)}` : "");
  }

  #ask() {
    const { state, seat, summary, isUnderWay, pressed, ruleSet } = this.#game;
    const { offer } = state;
    const isOthersToAnswer = isUnderWay && offer && seat !== opponentOf(offer.by);
    if (this.isConfirming)
      this.#question.ask(
        pressed === "pass" && ruleSet.keepsDeadStones
          ? `${words.rules.keepsDeadStones} ${text.confirm.pass}`
          : text.confirm[pressed],
        text.confirmed[pressed],
        () => this.#answer(pressed),
        () => this.#answer("release"),
      );
    else this.#question.mention(isOthersToAnswer ? text.offer(summary[offer.by].name, offer) : "");
  }

  /** @param {Press} pressed */
  #press(pressed) {
    this.#game.pressed = pressed;
    this.#isConfirmingHere = Boolean(this.#game.summary.remote) || this.#game.state.phase !== "playing";
    return this.#isConfirmingHere ? this.draw() : this.#send("press", { button: pressed });
  }

  /** @param {Press | "release"} command */
  #answer(command) {
    const sent = (command !== "release" || !this.#isConfirmingHere) && this.#send(command);
    this.#isConfirmingHere = false;
    this.draw();
    return sent;
  }

  async #askToStop() {
    const game = this.#game;
    game.forcedStop = "asked";
    this.draw();
    if (!(await this.#send("stop"))) game.forcedStop = null;
    this.draw();
  }

  #offerActions() {
    const { state, moves, summary, isOwnTurn, stonesToPlace, forcedStop } = this.#game;
    const resign = button(text.resign, () => this.#press("resign"));
    if (state.phase === "tidying") return [resign];
    const isAsking = state.offer !== null;
    return [
      button(text.pass, () => this.#press("pass"), { disabled: !isOwnTurn || stonesToPlace > 0 }),
      resign,
      state.may_adjudicate && button(text.adjudicate, () => this.#press("adjudicate")),
      // It keeps its place, or a double click would land on the next button.
      (state.may_stop || forcedStop) &&
        button(text.forceStop, () => this.#askToStop(), { disabled: forcedStop !== null }),
      (summary.terms.undo || summary.remote) &&
        button(summary.remote ? words.upstream.undo : text.undo, () => this.#send("undo"), {
          disabled: isAsking || !moves.length,
        }),
      summary.terms.adjourn && button(text.adjourn, () => this.#send("adjourn"), { disabled: isAsking }),
    ];
  }
}
