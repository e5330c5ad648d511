// Who is here, what is being played, and the challenges that are open.
import { openChallenge } from "./challenge.js";
import { Chat } from "./chat.js";
import { digits } from "./clock.js";
import { button, field, html, refill, setText } from "./dom.js";
import { opponentOf } from "./protocol.js";
import { Talk } from "./talk.js";
import { words } from "./words.js";

/** @typedef {import("./protocol.js").Challenge} Challenge */
/** @typedef {import("./protocol.js").Player} Player */
/** @typedef {import("./protocol.js").Summary} Summary */

const text = words.lobby;

/** @param {string} title @param {string} detail @param {import("./dom.js").Child[]} actions */
const row = (title, detail, ...actions) =>
  html("li", {}, html("div", {}, html("b", {}, title), html("span", { class: "muted" }, detail)), ...actions);

/** @param {string} title @param {HTMLElement[]} content */
const section = (title, ...content) => html("section", { class: "panel" }, html("h2", {}, title), ...content);

export class Lobby {
  /** @type {import("./protocol.js").Room[]} */
  #rooms = [];
  /** @type {Map<string, Player>} */
  #players = new Map();
  /** @type {Map<number, Summary>} */
  #games = new Map();
  /** @type {Map<string, {challenge: Challenge, element: HTMLElement, countdown: HTMLElement, endsAt: number}>} */
  #challenges = new Map();
  #room = html("select");
  #lists = { players: html("ul"), games: html("ul"), stored: html("ul"), results: html("ul") };
  #send;
  #ask;

  /** @param {Player} self @param {import("./protocol.js").Send} send
   * @param {(command: string, args: import("./protocol.js").Arguments) => Promise<string>} ask Gives a refusal's text.
   * @param {string} [upstream] The name of the old server, if this one stands in front of it. */
  constructor(self, send, ask, upstream) {
    this.self = self;
    this.#send = send;
    this.#ask = ask;
    this.#room.onchange = () => send("join", { room: this.#room.value });
    this.talk = new Talk(send);
    /** What the old server says in its own words, and a line to it. */
    this.terminal = new Chat(words.upstream.line, (line) => send("upstream", { line }));
    /** Shown on every screen, since a challenge may come while one is watching. */
    this.challenges = html("ul", { class: "challenges", "aria-live": "polite" });
    const { players, games, stored, results } = this.#lists;
    this.element = html(
      "main",
      { class: "lobby" },
      html(
        "div",
        {},
        section(text.players, field(text.room, this.#room), players),
        section(text.chat, ...this.talk.elements),
      ),
      html(
        "div",
        {},
        section(text.games, games),
        section(text.adjourned, stored),
        section(text.results, results),
        upstream &&
          section(
            words.upstream.title(upstream),
            html("p", { class: "muted" }, words.upstream.hint),
            this.terminal.element,
          ),
      ),
    );
  }

  get isChallenged() {
    return [...this.#challenges.values()].some(({ challenge }) => challenge.to === this.self.name);
  }

  /** Asks for everything anew, after a login. The server has dropped our challenges. */
  refresh() {
    this.#challenges.clear();
    this.challenges.replaceChildren();
    for (const command of ["rooms", "who", "games", "stored", "results"]) this.#send(command);
  }

  /** @param {import("./protocol.js").Message} message */
  receive(message) {
    switch (message.type) {
      case "rooms":
        this.#rooms = message.rooms;
        refill(this.#room, ...message.rooms.map(({ name, title }) => html("option", { value: name }, title)));
        return this.#drawPlayers();
      case "players":
        this.#players = new Map(message.players.map((player) => [player.name, player]));
        return this.#drawPlayers();
      case "player_news":
        if (message.news === "ended") this.#players.delete(message.player.name);
        else this.#players.set(message.player.name, message.player);
        if (message.player.name === this.self.name) this.self = message.player;
        return this.#drawPlayers();
      case "games":
        this.#games = new Map(message.games.map((game) => [game.id, game]));
        return this.#drawGames();
      case "game_news":
        return this.#receiveGameNews(message.news, message.game);
      case "event":
        if (["adjourn", "reconvene", "end"].includes(message.event))
          for (const list of ["stored", "results"]) this.#send(list);
        return;
      case "stored":
        return refill(
          this.#lists.stored,
          ...message.games.map((game) => this.#gameRow(game, text.load, "load", { game: game.id })),
        );
      case "results":
        return refill(
          this.#lists.results,
          ...message.games.map((game) => this.#gameRow(game, text.open, "review", { record: game.id })),
        );
      case "challenge":
        return this.#receiveChallenge(message);
    }
  }

  tick() {
    for (const { countdown, endsAt } of this.#challenges.values())
      setText(countdown, digits(Math.max(0, endsAt - performance.now())));
  }

  /** @param {Summary} game @param {string} name */
  static #isPlayedBy(game, name) {
    return game.black.name === name || game.white.name === name;
  }

  /** @param {string} news @param {Summary} game */
  #receiveGameNews(news, game) {
    if (news === "ended") this.#games.delete(game.id);
    else this.#games.set(game.id, game);

    this.#drawGames();
  }

  /** @param {Summary} game @param {string} label @param {string} command
   * @param {import("./protocol.js").Arguments} args */
  #gameRow(game, label, command, args) {
    const action = button(label, () => this.#send(command, args), { "data-game": game.id });
    // The old server's list does not give a game's time.
    const terms = words.terms(game.terms, game.remote ? words.upstream.isThere : undefined);
    return row(text.pairing(game), game.result ? words.result(game) : terms, action);
  }

  #drawGames() {
    const rows = [...this.#games.values()].map((game) =>
      Lobby.#isPlayedBy(game, this.self.name)
        ? this.#gameRow(game, text.open, "refresh", { game: game.id })
        : this.#gameRow(game, text.watch, "observe", { game: game.id }),
    );
    refill(this.#lists.games, ...(rows.length ? rows : [html("li", { class: "muted" }, text.noGames)]));
    this.#drawPlayers();
  }

  #drawPlayers() {
    const busy = new Set([...this.#games.values()].flatMap((game) => [game.black.name, game.white.name]));
    const rows = [...this.#players.values()].map((player) => this.#playerRow(player, busy));
    this.#room.value = this.self.room ?? "";
    refill(this.#lists.players, ...rows, rows.length === 1 && html("li", { class: "muted" }, text.alone));
  }

  /** @param {Player} player @param {Set<string>} busy */
  #playerRow({ name, rank, role, room, open, remote }, busy) {
    const isSelf = name === this.self.name;
    const isElsewhere = !remote && room !== this.self.room;
    const notes = [
      isSelf && text.you,
      rank !== "NR" && rank,
      role === "guest" && text.guest,
      remote && words.upstream.isThere,
      isElsewhere && text.inRoom(room ?? ""),
      busy.has(name) ? text.playing : !open && text.resting,
    ];
    const isFree = !isSelf && !isElsewhere && open && !busy.has(name) && !busy.has(this.self.name);
    const action =
      isFree &&
      button(text.challenge, () => this.#challenge(name, remote), {
        "aria-label": words.challenge.title(name),
      });
    const message =
      !isSelf && button(text.message, () => this.talk.turnTo(name), { "aria-label": text.messageTo(name) });
    return row(name, notes.filter(Boolean).join(" · "), action, message);
  }

  /** @param {string} name */
  #challenge(name, isRemote = false) {
    const room = this.#rooms.find((each) => each.name === this.self.room);
    if (room) openChallenge(name, room.terms, isRemote, (args) => this.#ask("challenge", args));
  }

  /** @param {Challenge} challenge */
  #receiveChallenge(challenge) {
    const isOwn = challenge.from === this.self.name;
    const name = isOwn ? challenge.to : challenge.from;
    this.#challenges.get(name)?.element.remove();
    this.#challenges.delete(name);
    if (challenge.news !== "began") return;

    const color = challenge.color && !isOwn ? opponentOf(challenge.color) : challenge.color;
    const countdown = html("span", { class: "muted", role: "timer" });
    const element = row(
      isOwn ? text.challengeTo(name) : text.challengeFrom(name),
      `${words.terms(challenge.terms)} · ${text.yourColor(color)}`,
      countdown,
      !isOwn && button(text.accept, () => this.#send("accept", { name }), { class: "primary" }),
      button(isOwn ? text.withdraw : text.decline, () => this.#send("decline", { name })),
    );
    this.#challenges.set(name, {
      challenge,
      element,
      countdown,
      endsAt: performance.now() + challenge.left_ms,
    });
    this.challenges.append(element);
  }
}
