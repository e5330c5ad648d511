// A player's buttons in a game, and the questions that they and the opponent's offers raise.
import { digits } from "../base/clock.js";
import { button, html, note, refill, setText } from "../base/dom.js";
import { opponentOf } from "../base/protocol.js";
import { words } from "../base/words.js";

/** @typedef {import("./game.js").Game["pressed"]} Press */

const text = words.table;

export class Buttons {
  #actions = html("div", { class: "actions" });
  #prompt = html("span");
  #promptTime = html("span", { class: "muted", role: "timer" });
  #answers = html("div", { class: "actions" });
  #question = html(
    "div",
    { class: "question" },
    html("p", { role: "alert" }, this.#prompt),
    this.#promptTime,
    this.#answers,
  );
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
    this.elements = [this.#actions, this.#stopNews, this.#explanation, this.#question];
  }

  get isConfirming() {
    return this.#game.isBeingPlayed && (this.#isConfirmingHere || this.#game.state.timing.button_ms > 0);
  }

  draw() {
    const { isOwnTurn, isBeingPlayed, state, forcedStop } = this.#game;
    if (this.#game.pressed === "pass" && !isOwnTurn) this.#isConfirmingHere = false;
    refill(this.#actions, ...(isBeingPlayed ? this.#offerActions() : []));
    this.#actions.inert = this.isConfirming;
    setText(this.#explanation, isBeingPlayed && state.may_adjudicate ? text.adjudicateLine : "");
    const stopNews = forcedStop ? text.forcedStop[forcedStop] : "";
    if (stopNews !== this.#stopNews.textContent) {
      this.#stopNews.textContent = stopNews;
      this.#stopNews.scrollIntoView({ block: "nearest" });
    }
    const [prompt = "", ...answers] = this.#ask();
    const isNewlyAsked = this.#question.hidden && this.isConfirming;
    this.#question.hidden = !prompt;
    setText(this.#prompt, `${prompt}`);
    refill(this.#answers, ...answers);
    // An opponent's offer must not scroll the board from under a stone.
    if (isNewlyAsked) this.#question.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("../base/protocol.js").Timing} timing */
  tick({ button_ms, offer_ms }) {
    const isTimed = !this.#game.summary.remote && !this.#isConfirmingHere;
    setText(this.#promptTime, isTimed ? ` ${digits(button_ms || offer_ms)}` : "");
  }

  /** A pressed button to confirm, or an offer to answer: its words, and then its buttons. */
  #ask() {
    const { state, seat, summary, isUnderWay } = this.#game;
    const { offer } = state;
    const pressed = this.#game.pressed;
    if (this.isConfirming)
      return [
        text.confirm[pressed],
        button(text.confirmed[pressed], () => this.#answer(pressed), { class: "primary" }),
        button(words.cancel, () => this.#answer("release")),
      ];
    if (!isUnderWay || !offer) return [];
    const isAsked = seat === opponentOf(offer.by);
    const agree = () =>
      this.#send(offer.kind === "no_result" ? "adjudicate" : offer.kind, { points: offer.komi });
    return [
      text.offer(summary[offer.by].name, offer),
      isAsked && button(text.agree, agree, { class: "primary", "data-offer": `${offer.kind} ${offer.komi}` }),
      isAsked &&
        button(text.refuse, () => this.#send("decline", { name: offer.kind }), { "data-offer": offer.kind }),
    ];
  }

  /** @param {Press} pressed */
  #press(pressed) {
    this.#game.pressed = pressed;
    this.#isConfirmingHere = Boolean(this.#game.summary.remote) || this.#game.state.phase !== "playing";
    if (this.#isConfirmingHere) this.draw();
    else this.#send("press", { button: pressed });
  }

  /** @param {Press | "release"} command */
  #answer(command) {
    if (command !== "release" || !this.#isConfirmingHere) this.#send(command);
    this.#isConfirmingHere = false;
    this.draw();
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
