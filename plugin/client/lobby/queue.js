// Waiting for a game, and the call to confirm one.
import { SYSTEMS, timeText } from "./challenge.js";
import { digits } from "../base/clock.js";
import { closeDialogs, showModal } from "../base/dialog.js";
import { button, field, form, html, note, setText } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { summon } from "../base/sound.js";
import { termsLines } from "../game/terms.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Pairing} Pairing */

const text = words.queue;

export class Queue {
  isWaiting = false;
  /** The player has yet to answer. */
  isCalled = false;
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  #countdown = html("p", { class: "figure", role: "timer" });
  #endsAtMs = 0;
  #server;

  /** @param {import("../base/protocol.js").Server} server */
  constructor(server) {
    this.#server = server;
  }

  /** @param {import("../base/protocol.js").QueueNews} message */
  receive({ news, left_ms, pairing }) {
    this.#dismiss();
    this.isWaiting = !["playing", "lapsed", "left"].includes(news);
    this.isCalled = news === "called" || news === "adjusted";
    this.#endsAtMs = performance.now() + left_ms;
    if (this.isCalled) summon(words.voice.called);
    if (this.isCalled || news === "confirmed") this.#showCall(news, pairing);
    if (news === "returned" || news === "lapsed") showToast(text[news]);
  }

  /** The line has dropped, which is a cancel. Returns whether the player had been waiting. */
  forget() {
    const wasWaiting = this.isWaiting;
    this.isWaiting = this.isCalled = false;
    this.#dismiss();
    return wasWaiting;
  }

  tick() {
    if (this.#dialog) setText(this.#countdown, digits(Math.max(0, this.#endsAtMs - performance.now())));
  }

  #dismiss() {
    this.#dialog?.close();
    this.#dialog = null;
  }

  /** @param {string} news @param {Pairing | null} pairing */
  #showCall(news, pairing) {
    const cancel = () => this.#server.send("cancel");
    closeDialogs();
    this.#dialog = showModal(
      this.isCalled ? text.called : text.confirmed,
      // The focus goes here, so that a key meant for the chat does not answer.
      html(
        "div",
        { class: "call", tabindex: -1, autofocus: true },
        news === "adjusted" && html("p", { class: "problem" }, text.adjusted),
        ...(pairing ? describe(pairing) : [html("p", {}, text.blind)]),
      ),
      html(
        "div",
        { class: "actions" },
        this.isCalled && button(text.confirm, () => this.#server.send("confirm"), { class: "primary" }),
        button(words.cancel, cancel),
        this.#countdown,
      ),
      this.isCalled && pairing?.adjust && this.#adjuster(pairing.terms.time, pairing.adjust),
    );
    this.#dialog.oncancel = cancel;
    this.tick();
  }

  /** @param {import("../base/protocol.js").Time} time @param {NonNullable<Pairing["adjust"]>} overlap */
  #adjuster(time, { shortest, longest }) {
    const system = /** @type {import("../base/protocol.js").TimeSystem} */ (time.system); // a live one
    const parts = SYSTEMS[system];
    const inputs = parts.map(({ member, unitMs }) => {
      const [min, max, value] = [shortest, longest, time].map((each) => each[member] / unitMs);
      return html("input", { type: "number", required: true, readonly: min === max, min, max, value });
    });
    const problem = html("p", { class: "problem", role: "alert" });
    const adjust = async () => {
      problem.textContent = await this.#server.ask("adjust", { time: timeText(system, inputs) });
    };
    const fields = parts.map(({ label }, i) =>
      field(`${words.challenge[label]} ${inputs[i].min}–\u2060${inputs[i].max}`, inputs[i]),
    );
    return html(
      "details",
      {},
      html("summary", {}, text.adjust),
      form(
        {},
        adjust,
        html("div", { class: "row" }, ...fields),
        note(text.adjustHint),
        problem,
        html("button", {}, text.confirmAdjusted),
      ),
    );
  }
}

/** @param {Pairing} pairing */
const describe = ({ opponent, color, terms }) => [
  html("p", { class: "status" }, words.lobby.side(opponent)),
  html("p", {}, text.youPlay(color)),
  ...termsLines(terms),
];
