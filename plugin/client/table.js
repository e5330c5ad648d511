// The screen of one game.
import { Chat } from "./chat.js";
import { digits } from "./clock.js";
import { button, fill, html, refill, setText } from "./dom.js";
import { Goban } from "./goban.js";
import { Hand } from "./hand.js";
import { Plate } from "./plate.js";
import { COLORS, opponentOf } from "./protocol.js";
import { words } from "./words.js";

/** @typedef {import("./protocol.js").Color} Color */
/** @typedef {import("./protocol.js").Timing} Timing */

const text = words.table;

export class Table {
  #terms = html("p", { class: "muted terms" });
  #status = html("p", { class: "status", role: "status" });
  #countdown = html("p", { class: "countdown" });
  #question = html("div", { class: "question" });
  #questionTime = html("span", { class: "muted" });
  #actions = html("div", { class: "actions" });
  /** @type {"pass" | "resign"} The last button pressed. */
  #pressed = "pass";
  /** The old server knows no pressed buttons, so in its games the page alone asks again. */
  #isConfirmingHere = false;
  #goban;
  #hand;
  #plates;
  /** @type {import("./protocol.js").Send} */
  #send;

  /** @param {import("./game.js").Game} game @param {import("./protocol.js").Send} send
   * @param {Table} [earlier] Of the same game, whose chat goes on. */
  constructor(game, send, earlier) {
    const { id, terms } = game.summary;
    this.game = game;
    this.#send = (command, args) =>
      send(command, command === "decline" || command === "sgf" ? args : { ...args, game: id });
    this.#goban = new Goban(terms.width, terms.height, text.board);
    this.#hand = new Hand(this.#goban, game, this.#send);
    this.#plates = COLORS.map((color) => new Plate(color, game.summary[color]));
    /** @type {Chat} */
    this.chat = this.#makeChat(send);
    if (earlier) this.chat.takeOver(earlier.chat);
    this.element = html(
      "main",
      { class: "table" },
      html("div", { class: "stage" }, this.#goban.element),
      html(
        "aside",
        {},
        html("div", { class: "plates" }, ...this.#plates.map((plate) => plate.element)),
        html(
          "div",
          { class: "panel" },
          this.#status,
          this.#countdown,
          this.#actions,
          this.#question, // below the buttons, so that a double click cannot confirm
          this.#terms,
          game.summary.remote && html("p", { class: "muted" }, words.upstream.referees),
        ),
        this.chat.element,
      ),
    );
    this.draw();
  }

  /** @param {import("./protocol.js").Send} send */
  #makeChat(send) {
    const { seat, summary } = this.game;
    if (!seat) return new Chat(text.kibitz, (said) => send("kibitz", { game: summary.id, text: said }));
    const name = summary[opponentOf(seat)].name;
    // There is no `say` once the game is over, but there are still thanks to give.
    const speak = (/** @type {string} */ said) =>
      this.game.isUnderWay ? send("say", { text: said }) : send("tell", { name, text: said });
    return new Chat(text.say, speak);
  }

  /** Call it when the game has changed. */
  draw() {
    const { summary, moves, seat, isUnderWay } = this.game;
    if (this.#pressed === "pass" && !this.game.isOwnTurn) this.#isConfirmingHere = false;
    this.#goban.draw(this.game);
    this.#hand.show();
    this.chat.form.hidden = !seat && !isUnderWay;
    setText(
      this.#terms,
      [words.terms(summary.terms), moves.length && text.move(moves.length)].filter(Boolean).join(" · "),
    );
    setText(this.#status, this.#describe());
    fill(this.#question, ...this.#ask());
    refill(this.#actions, ...this.#offerActions());
    this.#actions.inert = this.#isConfirming;
    this.tick();
  }

  /** Call it several times a second. */
  tick() {
    const { timing } = this.game;
    for (const plate of this.#plates) plate.show(this.game, timing);
    if (this.game.summary.remote) return; // where nothing but the clocks counts down
    setText(this.#countdown, this.game.isUnderWay ? this.#describeCountdown(timing) : "");
    setText(this.#questionTime, ` ${digits(timing.button_ms || timing.offer_ms)}`);
  }

  get #isConfirming() {
    return this.game.isUnderWay && (this.#isConfirmingHere || this.game.state.timing.button_ms > 0);
  }

  /** @param {Color} color */
  #name(color) {
    return this.game.summary[color].name;
  }

  #describe() {
    const { state, seat, moves, summary, isOwnTurn, stonesToPlace } = this.game;
    if (state.phase === "over") return words.result(summary);
    if (state.phase === "adjourned") return text.adjourned;
    if (state.phase === "tidying") {
      if (!seat) return text.tidying;
      return state.count?.[seat].accepted ? text.awaitingDone(this.#name(opponentOf(seat))) : text.tidy;
    }
    if (stonesToPlace)
      return isOwnTurn ? text.place(stonesToPlace) : text.placing(this.#name("black"), stonesToPlace);
    const last = moves.at(-1);
    const turn = isOwnTurn ? text.yourMove : text.toPlay(this.#name(state.turn));
    return last?.point === "pass" ? `${text.passed(this.#name(last.who))} ${turn}` : turn;
  }

  /** @param {Timing} timing */
  #describeCountdown(timing) {
    const absences = COLORS.filter((color) => timing[color].away).map((color) =>
      text.away(this.#name(color), timing[color].excused_ms + timing[color].allowance_ms),
    );
    if (absences.length) return [...absences, text.stopped].join(" ");
    if (timing.grace_ms) return text.grace(timing.grace_ms);
    if (timing.scene === "placing") return text.toPlace(timing.scene_ms);
    if (timing.scene === "first_move") return text.firstMove(timing.scene_ms);
    return timing.scene === "tidying" ? text.toAgree(timing.scene_ms) : "";
  }

  /** A pressed button to confirm, or an offer to answer. */
  #ask() {
    const { state, seat, isUnderWay } = this.game;
    const { offer } = state;
    const pressed = this.#pressed;
    if (this.#isConfirming)
      return [
        html("p", {}, text.confirm[pressed], this.#questionTime),
        button(text.confirmed[pressed], () => this.#answer(pressed), { class: "primary" }),
        button(words.cancel, () => this.#answer("release")),
      ];
    if (!isUnderWay || !offer) return [];
    const isAsked = seat === opponentOf(offer.by);
    return [
      html("p", {}, text.offer(this.#name(offer.by), offer), this.#questionTime),
      isAsked &&
        button(text.agree, () => this.#send(offer.kind, { points: offer.komi }), { class: "primary" }),
      isAsked && button(text.refuse, () => this.#send("decline", { name: offer.kind })),
    ];
  }

  /** @param {"pass" | "resign"} pressed */
  #press(pressed) {
    this.#pressed = pressed;
    this.#isConfirmingHere = Boolean(this.game.summary.remote);
    if (this.#isConfirmingHere) this.draw();
    else this.#send("press", { button: pressed });
  }

  /** @param {"pass" | "resign" | "release"} command */
  #answer(command) {
    if (command !== "release" || !this.#isConfirmingHere) this.#send(command);
    this.#isConfirmingHere = false;
    this.draw();
  }

  #offerActions() {
    const { state, seat, moves, summary, isUnderWay, isOwnTurn, stonesToPlace } = this.game;
    if (summary.remote && !isUnderWay) return []; // the old server keeps the record
    if (!seat || !isUnderWay) return [button(text.download, () => this.#send("sgf", { record: summary.id }))];
    const resign = button(text.resign, () => this.#press("resign"));
    if (state.phase === "tidying")
      return [
        button(text.done, () => this.#send("done"), {
          class: "primary",
          disabled: state.count?.[seat].accepted,
        }),
        summary.remote && button(words.upstream.undoInCount, () => this.#send("undo")),
        resign,
      ];
    const isAsking = state.offer !== null;
    return [
      button(text.pass, () => this.#press("pass"), { disabled: !isOwnTurn || stonesToPlace > 0 }),
      resign,
      (summary.terms.undo || summary.remote) &&
        button(summary.remote ? words.upstream.undo : text.undo, () => this.#send("undo"), {
          disabled: isAsking || !moves.length,
        }),
      summary.terms.adjourn && button(text.adjourn, () => this.#send("adjourn"), { disabled: isAsking }),
    ];
  }
}
