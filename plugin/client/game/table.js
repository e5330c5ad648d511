// The screen of one game.
import { Buttons } from "./buttons.js";
import { Chat } from "../base/chat.js";
import { onDemand } from "../base/demand.js";
import { button, html, note, refill, setText } from "../base/dom.js";
import { Ending } from "./ending.js";
import { Estimate } from "./estimate.js";
import { describeDecision } from "./findings.js";
import { Goban } from "../board/goban.js";
import { Hand } from "../board/hand.js";
import { caseSlot } from "../lobby/own-cases.js";
import { pictureOf } from "./picture.js";
import { Plate } from "./plate.js";
import { COLORS, opponentOf } from "../base/protocol.js";
import { copyLink, downloadSgf, gameLink, studyButton } from "./record.js";
import { Replay } from "./replay.js";
import { clack, speak } from "../base/sound.js";
import { termsLines } from "./terms.js";
import { Timekeeper } from "./timekeeper.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Server} Server */

const text = words.table;

const URGENT_MS = 20000;

/** Names the game in each command that takes one. @param {Server} server @param {number} game @returns {Server} */
const serverFor = ({ send, ask, query }, game) => ({
  send: (command, args) => send(command, command === "decline" ? args : { ...args, game }),
  ask: (command, args) => ask(command, { ...args, game }),
  query,
});

export class Table {
  #terms = html("div", { class: "muted about" });
  #status = html("p", { class: "status", role: "status" });
  #countdown = html("p", { class: "countdown" });
  #afterwards = html("div", { class: "actions" });
  #ruling = html("p");
  #decision = html("div", { class: "decision" });
  #narration = html("p", { class: "unseen narration", "aria-live": "polite" });
  #timekeeper = new Timekeeper();
  /** @type {ReturnType<Replay["draw"]>} */
  #past = null;
  /** @type {(() => unknown) | undefined} Turns to a teacher's next board. */
  #turnToNext;
  #goban;
  #hand;
  #plates;
  #buttons;
  #ending;
  #estimate;
  #server;

  /** @param {import("./game.js").Game} game @param {Server} server
   * @param {Table} [earlier] Of the same game, whose chat goes on. */
  constructor(game, server, earlier) {
    const { id, terms, remote } = game.summary;
    const here = serverFor(server, id);
    this.game = game;
    this.#server = server;
    this.#goban = new Goban(terms.width, terms.height, game.isBeingPlayed ? text.board : text.boardToWatch);
    this.#buttons = new Buttons(game, here.send);
    this.#ending = new Ending(game, here);
    /** @type {Replay} */
    this.replay = new Replay(game, () => this.draw());
    this.#hand = new Hand(this.#goban, game, {
      send: here.send,
      isPresent: () => this.replay.shown === null && !this.#buttons.isConfirming,
      onCountClick: (point) => this.#ending.click(point),
      announce: (said) => setText(this.#narration, said),
    });
    const board = this.#goban.element;
    this.#estimate = new Estimate(game, server.query);
    board.querySelector(".ghost")?.before(this.#estimate.layer);
    board.addEventListener("keydown", (event) => this.replay.onKey(event));
    board.addEventListener(
      "pointerup",
      () => game.isBeingPlayed && this.replay.shown !== null && this.replay.goTo(Infinity),
    );
    this.#plates = COLORS.map((color) => new Plate(color, game.summary[color]));
    /** @type {Chat} */
    this.chat = this.#makeChat(server.send);
    if (earlier) this.chat.takeOver(earlier.chat);
    if (earlier) earlier.#ending.close();
    this.element = html(
      "main",
      { class: "table" },
      html("div", { class: "stage" }, board, this.#narration),
      html(
        "div",
        { class: "side" },
        html("div", { class: "plates" }, ...this.#plates.map((plate) => plate.element)),
        this.replay.element, // above the panel, whose height changes as one steps
        html(
          "div",
          { class: "panel" },
          html(
            "div",
            { class: "controls" },
            this.#status,
            html("div", { class: "actions" }, this.#ending.actions, this.#buttons.actions, this.#afterwards),
            this.#hand.hint,
            ...this.#ending.essentials,
            this.#countdown,
            ...this.#buttons.elements,
          ),
          this.#estimate.element,
          this.#ruling,
          !remote && caseSlot(id),
          this.#decision,
          this.#ending.element,
          this.#terms,
          remote && note(words.upstream.referees),
        ),
        this.chat.element,
      ),
    );
    this.draw();
  }

  /** @param {(() => unknown) | undefined} turnToNext Nothing, unless the player has other live boards. */
  offerNext(turnToNext) {
    if (turnToNext === this.#turnToNext) return;
    this.#turnToNext = turnToNext;
    this.draw();
  }

  /** One of its own dialogs is open. */
  get isAsking() {
    return this.#ending.isAsking;
  }

  /** @param {import("../base/protocol.js").Send} send */
  #makeChat(send) {
    const { seat, summary } = this.game;
    if (!seat) return new Chat(text.kibitz, (said) => send("kibitz", { game: summary.id, text: said }));
    const name = summary[opponentOf(seat)].name;
    // There is no `say` once the game is over, but there are still thanks to give.
    const say = (/** @type {string} */ said) =>
      this.game.isUnderWay ? send("say", { text: said }) : send("tell", { name, text: said });
    return new Chat(text.say, say);
  }

  /** Call it for each event that the game has taken in. @param {import("../base/protocol.js").GameEvent} event */
  tell(event) {
    const { summary, seat } = this.game;
    const told = words.event(summary, event);
    if (told) this.chat.add(null, told);
    if ((event.event === "move" || event.event === "place") && event.point) {
      const isSuicide = event.captured?.includes(event.point);
      const describe = isSuicide ? text.suicide : text.played;
      const said = describe(event.who ?? "black", event.point, event.captured?.length ?? 0);
      setText(this.#narration, said);
      if (isSuicide) this.chat.add(null, said); // or the move would seem to have been lost
      if (event.point === "pass" && seat) speak(text.pass);
      if (event.point !== "pass" && (seat || this.element.isConnected)) clack();
    }
    // A player's clock is about to run, so they must see the board as it is.
    if (seat && ["move", "stop", "resume"].includes(event.event)) this.replay.shown = null;
    const isNewScene = ["stop", "resume", "dispute", "end"].includes(event.event);
    if (seat && isNewScene && this.element.isConnected) scrollTo(0, 0);
    this.draw();
  }

  /** Call it when the game has changed. */
  draw() {
    const { summary, seat, isUnderWay, isBeingPlayed } = this.game;
    const past = (this.#past = this.replay.draw());
    this.#goban.draw(past ?? pictureOf(this.game));
    this.element.classList.toggle("playing", isBeingPlayed);
    this.element.classList.toggle("counting", isUnderWay && this.game.state.phase === "tidying");
    this.element.classList.toggle("past", past !== null && isUnderWay);
    this.#buttons.draw();
    this.#ending.draw();
    this.#estimate.draw(past === null);
    this.#hand.show();
    this.chat.form.hidden = !seat && !isUnderWay;
    refill(this.#terms, ...termsLines(summary.terms));
    setText(this.#status, past && isUnderWay ? words.replay.lookingBack : this.#describe());
    setText(this.#ruling, words.ruling(summary));
    refill(this.#decision, ...describeDecision(this.game));
    refill(this.#afterwards, ...(isBeingPlayed ? this.#offerOtherGames() : this.#offerRecord()));
    if (this.game.isOwnSlowGame) dispatchEvent(new CustomEvent("slowgame", { detail: this.game }));
    this.tick();
  }

  /** Call it several times a second. */
  tick() {
    const { timing } = this.game;
    for (const plate of this.#plates) plate.show(this.game, timing, this.#past?.prisoners);
    this.#timekeeper.listen(this.game, timing);
    this.#buttons.tick(timing);
    this.#ending.tick(timing);
    // On the old server nothing but the clocks counts down.
    const isCounting = this.game.isUnderWay && !this.game.summary.remote;
    setText(this.#countdown, isCounting ? this.#describeCountdown(timing) : "");
    this.#countdown.classList.toggle("urgent", timing.scene_ms > 0 && timing.scene_ms <= URGENT_MS);
  }

  /** @param {import("../base/protocol.js").Color} color */
  #name(color) {
    return this.game.summary[color].name;
  }

  #describe() {
    const { state, moves, summary, isOwnTurn, stonesToPlace } = this.game;
    if (state.phase === "over") return words.result(summary);
    if (state.phase === "adjourned") return text.adjourned;
    if (state.phase === "tidying") return this.#ending.status;
    if (stonesToPlace)
      return isOwnTurn ? text.place(stonesToPlace) : text.placing(this.#name("black"), stonesToPlace);
    const last = moves.at(-1);
    const turn = isOwnTurn ? text.yourMove : text.toPlay(this.#name(state.turn));
    if (state.resumed_by) return `${words.ending.resumed(this.#name(state.resumed_by))} ${turn}`;
    return last?.point === "pass" ? `${text.passed(this.#name(last.who))} ${turn}` : turn;
  }

  /** @param {import("../base/protocol.js").Timing} timing */
  #describeCountdown(timing) {
    const absences = COLORS.filter((color) => timing[color].away).map((color) =>
      text.away(this.#name(color), timing[color].excused_ms + timing[color].allowance_ms),
    );
    // From the stop on no clock runs, and the countdown is the count's own.
    const hasStopped = this.game.state.phase === "tidying";
    if (absences.length) return [...absences, hasStopped ? "" : text.stopped].join(" ").trim();
    if (timing.grace_ms && !hasStopped) return text.grace(timing.grace_ms);
    if (timing.waiting)
      return ["tidying", "proposals"].includes(timing.scene)
        ? text.standsStill(timing.scene_ms)
        : text.adviserBusy;
    if (timing.scene === "placing") return text.toPlace(timing.scene_ms);
    if (timing.scene === "first_move") return text.firstMove(timing.scene_ms);
    if (timing.scene === "proposals") return text.toPropose(timing.scene_ms);
    return timing.scene === "tidying" ? text.toAgree(timing.scene_ms) : "";
  }

  #offerOtherGames() {
    const { game } = this;
    const { send, query } = this.#server;
    if (!game.isOwnSlowGame) return [this.#turnToNext && button(text.nextGame, this.#turnToNext)];
    const prepare = async () =>
      (await onDemand(import("../slow/conditional.js"))).openConditional(game, query);
    return [
      button(text.nextGame, () => send("nextgame")),
      game.state.phase === "playing" && !game.isOwnTurn && button(text.conditional, prepare),
    ];
  }

  #offerRecord() {
    const { id, remote, result, terms } = this.game.summary;
    const download = button(text.download, () => downloadSgf(this.#server.query, id));
    // The old server's game is kept only for its players, and under another id.
    if (remote) return this.game.seat && result ? [download] : [];
    return [
      this.game.seat &&
        this.game.state.phase === "adjourned" &&
        button(words.lobby.load, () => this.#server.send("load", { game: id }), { class: "primary" }),
      this.game.seat &&
        result &&
        button(words.postings.rematch, () => this.#server.send("rematch", { record: id })),
      studyButton(this.game),
      download,
      !terms.private && button(words.replay.copyLink, () => copyLink(gameLink(id, this.replay.shown))),
    ];
  }
}
