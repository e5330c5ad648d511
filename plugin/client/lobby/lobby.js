// Who is here, and what is being played.
import { openChallenge } from "./challenge.js";
import { Chat } from "../base/chat.js";
import { settingsIn } from "./conditions.js";
import { button, html, note, refill, remark, row, section } from "../base/dom.js";
import { Finder } from "./finder.js";
import { Glimpses, glimpseSlot } from "./glimpses.js";
import { Invitation } from "./invitation.js";
import { caseSlot } from "./own-cases.js";
import { playerLink, shownName } from "../base/protocol.js";
import { Postings } from "./postings.js";
import { drawLeaders } from "./ratings.js";
import { openMessages } from "../talk/listener.js";
import { reportButton } from "../base/report.js";
import { Seeker } from "./seeker.js";
import { Talk } from "./talk.js";
import { botFor, Waiting } from "./waiting.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Player} Player */
/** @typedef {import("../base/protocol.js").Summary} Summary */

const text = words.lobby;

/** The leaders and the tournaments are asked for this much less often than the small boards. */
const LEISURE = 10;
const MAX_RESULTS = 5; // the rest are on the player's own page

export class Lobby {
  /** @type {import("../base/protocol.js").Room[]} */
  rooms = [];
  /** Filled where there are any. */
  tournaments = html("div");
  #lists = {
    players: html("ul"),
    games: html("ul"),
    stored: html("ul"),
    results: html("ul"),
    leaders: html("ul"),
  };
  /** @type {import("./roll.js").Roll["versions"]} Of the lists that are drawn. */
  #versions = { ratings: NaN, events: 0 };
  #restsUntilMs = 0;
  #needsDrawing = false;
  #myGames = section(
    text.myGames,
    note(text.myGamesHint),
    html("div", { class: "actions" }, html("a", { class: "button", href: "#mygames" }, text.open)),
  );
  #invitation = new Invitation();
  /** @type {Finder} */
  #finder = new Finder(
    () => (this.#needsDrawing = true),
    () => this.#foundPlayers(),
  );
  #roll;
  #seeker;
  #postings;
  #waiting;
  #glimpses;
  #server;
  #queue;
  #boards;

  /** @param {Player} self @param {import("../base/protocol.js").Server} server
   * @param {import("./queue.js").Queue} queue @param {import("../game/boards.js").Boards} boards
   * @param {import("./roll.js").Roll} roll @param {HTMLElement} ownCases Their list.
   * @param {string} [upstream] The name of the old server, if this one stands in front of it. */
  constructor(self, server, queue, boards, roll, ownCases, upstream) {
    this.self = self;
    this.#server = server;
    this.#queue = queue;
    this.#boards = boards;
    this.#roll = roll;
    this.#waiting = new Waiting(server);
    this.#seeker = new Seeker(server, this.#waiting.element);
    this.#postings = new Postings(server, roll);
    this.talk = new Talk(server);
    /** What the old server says in its own words, and a line to it. */
    this.terminal = new Chat(words.upstream.line, (line) => server.send("upstream", { line }));
    const { players, games, stored, results, leaders } = this.#lists;
    this.#glimpses = new Glimpses(games, server.query);
    this.element = html(
      "main",
      { class: "page lobby" },
      this.#invitation.element,
      this.#seeker.element,
      section(words.panel.own, ownCases),
      boards.wall.element,
      html(
        "div",
        { class: "column" },
        this.#postings.element,
        section(text.players, this.#finder.element, players),
        section(text.chat, ...this.talk.elements),
      ),
      html(
        "div",
        { class: "column" },
        !upstream && this.#myGames,
        this.tournaments,
        section(text.games, games),
        section(text.studies, html("a", { href: "#studies" }, text.toStudies)),
        section(text.adjourned, stored),
        section(text.results, results),
        section(words.ratings.title, leaders),
        upstream && section(words.upstream.title(upstream), note(words.upstream.hint), this.terminal.element),
      ),
    );
  }

  /** Asks for everything anew, after a login. */
  refresh() {
    this.#seeker.forget();
    this.#postings.renewLink();
    this.#versions.ratings = NaN;
    this.#restsUntilMs = 0;
    for (const command of ["rooms", "stored", "event list"]) this.#server.send(command);
    this.#drawResults();
  }

  /** A search is among more than are shown. */
  get wantedRows() {
    return this.#finder.isInUse ? "all" : "some";
  }

  onShown() {
    this.talk.onShown();
    this.#invitation.draw(this.self);
    this.tick();
  }

  onDown() {
    this.#seeker.disable();
  }

  /** The one that suits the player best, if this room lets it be challenged. */
  findBot() {
    const here = this.rooms.find(({ name }) => name === this.self.room);
    return here?.bots && here.challenges ? botFor(this.#roll.players.rows.values(), this.self) : undefined;
  }

  /** The lists are drawn by the tick, and never behind a game. */
  tick() {
    if (!this.element.isConnected) return;
    this.#waiting.tick(this.#queue.isWaiting, () => this.findBot());
    this.#glimpses.tick(this.#roll.patienceMs);
    this.#renewSideLists();
    if (!this.#needsDrawing) return;
    this.#needsDrawing = false;
    this.#drawGames();
    this.#drawPlayers();
    this.#postings.draw(
      this.rooms.find(({ name }) => name === this.self.room),
      this.rooms,
      this.self.name,
      this.#roll.hasMorePostings && this.#rest(this.#roll.postings),
    );
  }

  #renewSideLists() {
    const { ratings, events } = this.#roll.versions;
    if (Date.now() < this.#restsUntilMs) return;
    if (ratings === this.#versions.ratings && events === this.#versions.events) return;
    if (ratings !== this.#versions.ratings) drawLeaders(this.#lists.leaders, this.#server.query);
    if (events !== this.#versions.events) this.#server.send("event list");
    this.#versions = { ratings, events };
    this.#restsUntilMs = Date.now() + LEISURE * this.#roll.patienceMs * (0.5 + Math.random());
  }

  /** @param {Lobby} earlier */
  takeOver(earlier) {
    this.talk.takeOver(earlier.talk);
    this.terminal.takeOver(earlier.terminal);
    this.refresh();
  }

  /** @param {import("../base/protocol.js").Message} message */
  receive(message) {
    switch (message.type) {
      case "rooms":
        this.rooms = message.rooms;
        return this.#onNews();
      case "lobby": {
        const { rows, gone } = message.players;
        const waited = (/** @type {string} */ name) => this.#roll.players.rows.get(name)?.waiting;
        if (rows.some(({ name, waiting }) => waiting || waited(name)) || gone.some(waited))
          this.#waiting.onNews();
        this.#roll.apply(message);
        return this.#onNews();
      }
      case "player_news":
        if (message.player.name === this.self.name) this.self = message.player;
        return this.#onNews();
      case "posting":
        this.#postings.receive(message);
        return this.#onNews();
      case "queue":
      case "board":
        return this.#onNews();
      case "game_news":
        if (message.news === "ended") this.#roll.games.remove(message.game.id); // the list is not followed behind a board
        return this.#onNews();
      case "conditions":
        return this.#seeker.setConditions(settingsIn(message));
      case "ruling":
        this.#versions.ratings = NaN;
        return;
      case "event":
        if (this.#boards.get(message.game)?.game.seat === null) return; // only watched
        if (!["adjourn", "reconvene", "end"].includes(message.event)) return;
        this.#server.send("stored");
        return this.#drawResults();
      case "missed_result":
        return this.#drawResults();
      case "stored":
        return refill(
          this.#lists.stored,
          ...message.games.map((game) =>
            this.#gameRow(game, text.load, () => this.#server.send("load", { game: game.id })),
          ),
        );
    }
  }

  /** @param {Summary} game @param {string} label @param {() => unknown} action */
  #gameRow(game, label, action = () => this.#boards.open(game.id)) {
    // The old server's list does not give a game's time.
    const terms = words.terms(game.terms, game.remote ? words.upstream.isThere : undefined);
    return row(
      text.pairing(game),
      game.result ? words.result(game) : terms,
      button(label, action, { "data-game": game.id }),
      game.result && caseSlot(game.id),
      this.#roll.games.rows.get(game.id) === game && glimpseSlot(game.id),
    );
  }

  #onNews() {
    this.#needsDrawing = true;
    this.#myGames.hidden = this.self.role === "guest";
    this.#seeker.draw(this.self, this.rooms, {
      isWaiting: this.#queue.isWaiting,
      isPlaying: Boolean(this.#boards.own),
    });
  }

  async #drawResults() {
    const { reply } = await this.#server.query("results", "results", { limit: MAX_RESULTS });
    if (!reply) return;
    const all = html("a", { href: playerLink(this.self.name) }, text.allResults);
    refill(
      this.#lists.results,
      ...reply.games.map((game) => this.#gameRow(game, text.open)),
      reply.next_before !== null && html("li", {}, all),
    );
  }

  /** The last row of a list that the server has cut. @param {{total: number, rows: {size: number}}} list */
  #rest({ total, rows }) {
    if (total <= rows.size) return false;
    if (!this.#roll.mayGrow || this.#finder.isInUse) return remark(words.listCut);
    return html(
      "li",
      {},
      button(words.more, () => this.#roll.grow()),
    );
  }

  #drawGames() {
    const { games } = this.#roll;
    const own = this.#boards.own?.game.summary;
    const rows = [...(own && !games.rows.has(own.id) ? [own] : []), ...games.rows.values()].map((game) =>
      this.#gameRow(
        game,
        [game.black.name, game.white.name].includes(this.self.name) ? text.open : text.watch,
      ),
    );
    refill(this.#lists.games, ...rows, !rows.length && remark(text.noGames), this.#rest(games));
  }

  #foundPlayers() {
    const players = new Map(this.#roll.players.rows).set(this.self.name, this.self);
    return [...players.values()].filter((player) => this.#finder.matches(player));
  }

  #drawPlayers() {
    const { players } = this.#roll;
    const found = this.#foundPlayers();
    refill(
      this.#lists.players,
      ...found.map((player) => this.#playerRow(player)),
      this.#finder.offerLookUp(found),
      players.total === 1 && remark(text.alone),
      this.#rest(players),
    );
  }

  /** @param {Player} player */
  #playerRow(player) {
    const { name, rank, uncertain, role, room, open, remote, bot, waiting } = player;
    const here = this.rooms.find((each) => each.name === this.self.room);
    const isSelf = name === this.self.name;
    // A bot is in every room that admits bots, and plays several games at once.
    const isElsewhere = !remote && !bot && room !== this.self.room;
    const isBusy = isSelf ? Boolean(this.#boards.own) : player.game !== null;
    const notes = [
      isSelf && text.you,
      rank !== "NR" && words.rank(rank, uncertain),
      bot ? text.bot : role === "guest" && text.guest,
      remote && words.upstream.isThere,
      isElsewhere &&
        text.inRoom(
          words.roomTitle(this.rooms.find((each) => each.name === room) ?? { name: "", title: room ?? "" }),
        ),
      isBusy ? text.playing : !open && text.resting,
      waiting && text.waiting,
    ];
    const isAllowed = remote || (here?.challenges && (!bot || here.bots));
    const mayPlay = this.self.teaching || !this.#boards.own;
    const isFree = !isSelf && !isElsewhere && open && (!isBusy || player.teaching) && mayPlay;
    return row(
      remote ? name : html("a", { href: playerLink(name) }, shownName(player)),
      notes.filter(Boolean).join(" · "),
      isAllowed &&
        isFree &&
        button(text.challenge, () => this.#challenge(name, remote), {
          "aria-label": words.challenge.title(name),
        }),
      !isSelf &&
        !bot &&
        button(text.message, () => openMessages(name), { "aria-label": text.messageTo(name) }),
      !bot && reportButton(name),
    );
  }

  /** @param {string} name */
  #challenge(name, isRemote = false) {
    const room = this.rooms.find((each) => each.name === this.self.room);
    if (room) openChallenge(name, room.terms, isRemote, (args) => this.#server.ask("challenge", args));
  }
}
