// Going into a study when the address names one, and out of it again.
import { Comment } from "./comment.js";
import { closeDialogs } from "../base/dialog.js";
import { button, html, section } from "../base/dom.js";
import { heading } from "./heading.js";
import { listScreen } from "./list.js";
import { showToast } from "../base/notices.js";
import { studyLink } from "./protocol.js";
import { gameLink } from "../game/record.js";
import { Opinion } from "./opinion.js";
import { Room } from "./room.js";
import { Screen } from "./screen.js";
import { standing, standingInRoom } from "./standing.js";
import { Talk } from "./talk.js";
import { Tools } from "./tools.js";
import { dismissCard, showCard } from "../base/tray.js";
import { Trial } from "./trial.js";
import { language, words } from "../base/words.js";
import { text, titleOf } from "./words.js";

const INVITATION_MS = 120000;

const place = () => new URLSearchParams(location.hash.slice(1));

/** @param {string} problem */
const problemScreen = (problem) =>
  html(
    "main",
    { class: "page" },
    section(text.list.title, html("p", {}, problem), html("a", { href: "#studies" }, text.list.own)),
  );

export class Porter {
  /** @type {Room | Trial | null} */
  #reader = null;
  /** @type {{screen: Screen, language: string} | null} */
  #shown = null;
  /** Settles when the room has its nodes. Null while the server does not have the player in it.
   * @type {Promise<unknown> | null} */
  #entered = null;
  /** Commands on their way into a study. A `study leave` behind one would leave the new study. */
  #openingCount = 0;
  /** @type {string[]} What the server has assumed about a file. */
  #notes = [];
  #visit;

  /** @param {import("../visit.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.server = visit.server;
  }

  get #room() {
    return this.#reader instanceof Room ? this.#reader : null;
  }

  /** @param {URLSearchParams} wanted @returns {Promise<HTMLElement>} */
  async screenFor(wanted) {
    if (wanted.has("studies")) return listScreen(this, this.#visit.lobby.self);
    if (wanted.has("try")) return this.#tryOut(Number(wanted.get("try")));
    const id = Number(wanted.get("study"));
    if (wanted.has("review")) {
      const problem = await this.create("study game", { record: wanted.get("review") ?? "" }, true);
      if (problem) return problemScreen(problem);
    } else if (this.#room?.id !== id || !this.#entered) {
      const { problem } = await this.#ask("study open", { study: id, key: wanted.get("key") ?? undefined });
      if (problem) return problemScreen(problem);
    }
    await this.#entered;
    return this.#room ? this.#screenOf(this.#room).element : problemScreen(words.bar.unreachable);
  }

  /** Sends a command that makes a study, and goes there. Gives what was wrong. @param {string} command
   * @param {import("../base/protocol.js").Arguments} args @param {boolean} replacesAddress */
  async create(command, args, replacesAddress = false) {
    const { reply, problem } = await this.#ask(command, args);
    if (!reply) return problem;
    const link = studyLink(reply.study.id, reply.key);
    if (replacesAddress) history.replaceState(null, "", link);
    this.#visit.go(link);
    return "";
  }

  /** @param {string} command That leads into a study. @param {import("../base/protocol.js").Arguments} args */
  async #ask(command, args) {
    this.#openingCount++;
    this.#notes = [];
    const outcome = await this.server.query("study", command, args);
    this.#openingCount--;
    return outcome;
  }

  /** @param {import("../base/protocol.js").Message} message */
  receive(message) {
    if (message.type === "welcome") this.#entered = null;
    if (message.type === "notice" && this.#openingCount)
      this.#notes.push(words.said({ code: "", ...message }));
    if (message.type === "study_invitation") this.#onInvitation(message);
    if (message.type === "study_exit" && message.study === this.#room?.id) this.#onExit(message);
    if (message.type === "study") this.#onSettings(message);
    this.#room?.receive(message);
    this.#shown?.screen.receive(message);
  }

  /** Nobody stays in a study that is not on their screen. */
  tick() {
    const reader = this.#reader;
    if (!reader || this.#openingCount) return;
    const game = reader instanceof Trial && this.#visit.boards.get(reader.id)?.game;
    if (game) reader.keepUpWith(game);
    if (Number(place().get(reader instanceof Room ? "study" : "try")) !== reader.id) return this.#leave();
    // With the present key, the address can be shared and survives a reload.
    const link =
      this.#room && this.#shown?.screen.element.isConnected && studyLink(reader.id, this.#room.settings.key);
    if (link && link !== location.hash) history.replaceState(null, "", link);
  }

  #leave() {
    if (this.#room && this.#entered) this.server.ask("study leave");
    this.#take(null);
  }

  /** @param {Room | Trial | null} reader */
  #take(reader) {
    this.#shown?.screen.close();
    this.#shown = this.#entered = null;
    this.#reader = reader;
  }

  /** @param {import("./protocol.js").Settings} settings */
  #onSettings(settings) {
    const { id } = settings.study;
    if (settings.showing !== "opened") return;
    const room = this.#room?.id === id ? this.#room : new Room(this.server, settings);
    if (room !== this.#room) this.#take(room);
    dismissCard(`study ${id}`);
    this.#entered = Promise.all([room.load(), this.server.ask("study who")]);
  }

  /** @param {Extract<import("./protocol.js").Message, {type: "study_exit"}>} exit */
  #onExit({ reason }) {
    this.#entered = null;
    if (reason === "changed") this.#visit.route();
    if (reason !== "sent_out" && reason !== "deleted") return;
    closeDialogs();
    showToast(text.exits[reason]);
    this.#visit.go("#studies");
  }

  /** Whoever still has a game on their screen goes along to its players' review. @param {import("./protocol.js").Invitation} invitation */
  #onInvitation({ study, from }) {
    const table = this.#visit.boards.get(study.game);
    const { black, white } = table?.game.summary ?? {};
    const isAlong = table?.element.isConnected && [black?.name, white?.name].includes(from);
    const enter = () => this.#visit.go(studyLink(study.id));
    if (isAlong && !document.querySelector("dialog[open]")) return enter();
    const key = `study ${study.id}`;
    const describe = () => ({
      title: text.invited(from),
      detail: titleOf(study),
      actions: [button(text.open, enter, { class: "primary" }), button(words.close, () => dismissCard(key))],
    });
    showCard(key, describe, { leftMs: INVITATION_MS, isCall: true });
  }

  /** @param {number} id */
  #tryOut(id) {
    const game = this.#visit.boards.get(id)?.game;
    if (this.#reader instanceof Trial && this.#reader.id === id) return this.#screenOf(this.#reader).element;
    if (!game || game.isBeingPlayed) {
      history.replaceState(null, "", gameLink(id)); // after a reload, the game has to be watched again first
      this.#visit.route();
      return problemScreen("");
    }
    const trial = new Trial(game);
    this.#leave();
    this.#take(trial);
    return this.#screenOf(trial).element;
  }

  /** @param {Room | Trial} reader */
  #screenOf(reader) {
    if (this.#shown?.language === language) return this.#shown.screen;
    this.#shown?.screen.close();
    const screen = new Screen(reader);
    this.#shown = { screen, language };
    if (reader instanceof Trial) {
      const toGame = html("a", { class: "button", href: gameLink(reader.id) }, text.toGame);
      const where = standing(reader, text.toLatest, () => ({ status: text.trial, actions: [] }));
      return screen.add(screen.stepper, where, screen.diagram, { element: toGame, draw() {} });
    }
    const talk = new Talk(reader, screen, this.#notes.splice(0));
    return screen.add(
      heading(reader, this.#visit.lobby.self),
      screen.stepper,
      new Tools(reader, screen),
      standingInRoom(reader, () => talk.post()),
      new Opinion(reader),
      screen.diagram,
      new Comment(reader, screen),
      talk,
    );
  }
}
