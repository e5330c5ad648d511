// From signing in to signing out: which screen is shown, and where each message goes. The address names the
// screen, so that a reload, the Back button and a shared link all lead to it.
import { Boards } from "./game/boards.js";
import { forgetChallenges, onChallenge } from "./lobby/challenges.js";
import { stayAwake } from "./base/awake.js";
import { fill, html, note, section } from "./base/dom.js";
import { focusOn } from "./base/focus.js";
import { repeatWishes } from "./base/guest.js";
import { LoadRequests } from "./lobby/load-requests.js";
import { Listener } from "./talk/listener.js";
import { Lobby } from "./lobby/lobby.js";
import { banner, showToast } from "./base/notices.js";
import { OwnCases } from "./lobby/own-cases.js";
import { isSlow } from "./base/protocol.js";
import { Queue } from "./lobby/queue.js";
import { Roll } from "./lobby/roll.js";
import { gameLink } from "./game/record.js";
import { screenFor } from "./screens.js";
import { noteSeat } from "./base/seats.js";
import { recall, remember } from "./base/tab.js";
import { Studies } from "./studies.js";
import { Tournaments } from "./tournaments.js";
import { words } from "./base/words.js";

const place = () => new URLSearchParams(location.hash.slice(1));

export class Visit {
  /** @type {import("./game/table.js").Table | null} On the screen. */
  #table = null;
  /** @type {string | null} The address of what is on the screen. */
  #shownLink = null;
  #isOnline = false;
  #wasWaiting = false;
  #screen;
  #onChange;

  /** @param {import("./base/protocol.js").Player} self @param {import("./base/protocol.js").Server} server
   * @param {HTMLElement} screen @param {() => void} onChange
   * @param {string} [upstream] The name of the old server, if this one stands in front of it. */
  constructor(self, server, screen, onChange, upstream) {
    this.server = server;
    this.upstream = upstream;
    this.#screen = screen;
    this.#onChange = onChange;
    this.queue = new Queue(server);
    this.roll = new Roll(server.ask);
    this.loadRequests = new LoadRequests(server.send);
    this.ownCases = new OwnCases(server);
    this.boards = new Boards(server, (table) => this.#showTable(table));
    this.lobby = new Lobby(self, server, this.queue, this.boards, this.roll, this.ownCases.list, upstream);
    /** @type {Tournaments} */
    this.tournaments = new Tournaments(this);
    /** @type {Listener} */
    this.listener = new Listener(this, onChange);
    /** @type {Studies} */
    this.studies = new Studies(this);
    fill(screen, this.tournaments.notices, !location.hash && this.lobby.element);
  }

  /** Logged in, for the first time or again. The server has forgotten all but a running game. */
  onUp() {
    this.#isOnline = true;
    const { self } = this.lobby;
    const room = recall("room");
    if (room) this.server.ask("join", { room });
    if (self.role === "guest") repeatWishes(this.server.ask, room ?? self.room);
    this.#followLobby();
    this.lobby.refresh();
    this.listener.onUp();
    this.ownCases.refresh();
    const shownId = this.#table?.game.summary.id;
    this.boards.restore(shownId ?? Number(place().get("game")));
    if (this.#wasWaiting) this.#waitAgain();
    if (shownId) this.boards.open(shownId);
    else this.route();
  }

  onDown() {
    this.#isOnline = false;
    this.lobby.onDown();
    this.roll.onDown();
    this.#wasWaiting = this.queue.forget() || this.#wasWaiting;
    forgetChallenges();
    this.loadRequests.clear();
    this.boards.freeze();
  }

  /** Draws everything again in another language. The line, the games and the place in the queue stay. */
  translate() {
    const { boards, lobby: earlier } = this;
    this.ownCases.drawList();
    boards.translate();
    this.lobby = new Lobby(
      earlier.self,
      this.server,
      this.queue,
      boards,
      this.roll,
      this.ownCases.list,
      this.upstream,
    );
    this.lobby.takeOver(earlier);
    const table = this.#table && boards.get(this.#table.game.summary.id);
    if (table) this.#showTable(table);
    else this.route();
  }

  tick() {
    const { queue, boards, lobby, ownCases, tournaments } = this;
    for (const part of [queue, boards, lobby, ownCases, tournaments, this.studies]) part.tick();
    stayAwake(Boolean(boards.own || this.#table?.game.isUnderWay) || queue.isWaiting);
    if (this.#isOnline) noteSeat(lobby.self, Boolean(boards.own));
    this.#followLobby();
    this.listener.tick(this.#table);
  }

  #followLobby() {
    if (!this.#isOnline) return;
    const wanted = place();
    const name = wanted.get("player")?.match(/^[a-z][a-z0-9]{0,9}$/i)?.[0];
    if (this.lobby.element.isConnected) this.roll.follow(this.lobby.wantedRows);
    else this.roll.follow(wanted.has("lesson") ? "some" : "none", name); // the lesson ends with a bot
  }

  /** @param {string} link */
  go(link) {
    if (location.hash !== link) history.pushState(null, "", link || location.pathname);
    this.route();
  }

  /** Shows what the address names. @param {number} top How far down to scroll a new screen. */
  async route(top = 0) {
    const [link, wanted] = [location.hash, place()];
    const game = Number(wanted.get("game"));
    this.boards.abandon();
    if (link && !this.#isOnline) return this.#routeOffline(game);
    if (game) return this.#routeToGame(game, Number(wanted.get("move") ?? Infinity));
    const loading = screenFor(this, wanted);
    if (!loading && link) history.replaceState(null, "", location.pathname); // it names nothing
    const element = loading ? await loading : this.lobby.element;
    if (!loading || location.hash === link) this.#show(element, null, top); // or else a game has begun meanwhile
  }

  /** @param {number} id @param {number} moveCount */
  async #routeToGame(id, moveCount) {
    const link = location.hash;
    const table = await this.boards.open(id);
    if (location.hash !== link) return;
    if (table && !table.game.isBeingPlayed) table.replay.goTo(moveCount);
    if (table) return;
    if (!this.#isOnline) return this.#routeOffline(id);
    // It cannot be shown, so the address goes back to what is.
    const isOtherShown = this.#shownLink !== null && (this.#shownLink !== link || this.#table !== null);
    history.replaceState(null, "", (isOtherShown && this.#shownLink) || location.pathname);
    if (!isOtherShown) this.#show(this.lobby.element);
  }

  /** Nothing can be loaded, and an empty list would be a lie. The next login routes again. @param {number} game */
  #routeOffline(game) {
    const table = this.boards.get(game);
    if (table) this.#showTable(table);
    else if (location.hash !== this.#shownLink)
      this.#show(html("main", { class: "page" }, section(words.bar.unreachable, note(words.bar.whenBack))));
  }

  /** @param {import("./base/protocol.js").Message} message */
  receive(message) {
    const { lobby, boards } = this;
    switch (message.type) {
      case "welcome":
        lobby.self = message.player;
        boards.onLogin();
        break;
      case "board":
        boards.onBoard(message);
        break;
      case "event":
        boards.onEvent(message);
        if (message.event === "end" && boards.get(message.game)?.game.seat) this.ownCases.refresh();
        break;
      case "ruling":
        this.#onRuling(message.game);
        break;
      case "game_news":
        this.#onGameNews(message.news, message.game);
        break;
      case "unwatched":
        boards.onUnwatched(message.game);
        break;
      case "queue":
        this.queue.receive(message);
        break;
      case "challenge":
        onChallenge(this.server.send, message, message.from === lobby.self.name, Boolean(boards.own));
        break;
      case "chat":
        this.listener.hear(message, this.#table);
        break;
      case "announcement":
        if (!this.listener.announce(message)) this.#onAnnouncement(message.code, words.announcement(message));
        break;
      case "upstream":
        lobby.terminal.addVerbatim(message.text);
        this.#table?.chat.addVerbatim(message.text);
        break;
      case "notice":
        this.tournaments.loaded?.onNotice(message);
        break;
      case "tournaments":
      case "tournament":
      case "tournament_news":
        this.tournaments.receive(message);
        break;
      case "missed_result":
        this.#onLateResult(message.game);
        break;
      case "rated":
        (boards.get(message.game) ?? lobby.talk).chat.add(
          null,
          words.profile.rated(
            Math.round(message.rating),
            words.rank(message.player.rank, message.player.uncertain),
          ),
        );
        break;
      case "player_news":
        if (message.player.name === lobby.self.name) remember("room", message.player.room ?? "");
        break;
    }
    this.#followCorrespondence(message);
    this.loadRequests.receive(message, lobby.self.name);
    lobby.receive(message);
    this.studies.receive(message);
  }

  /** @param {import("./base/protocol.js").Message} message */
  #followCorrespondence(message) {
    const game = message.type === "game_news" && isSlow(message.game.terms) ? message.game : undefined;
    const isCall = message.type === "announcement" && message.code === "correspondence";
    if (game?.result && !this.boards.get(game.id))
      showToast(`${words.lobby.pairing(game)}: ${words.result(game)}`);
    if (place().has("mygames") && (game || isCall || (message.type === "challenge" && isSlow(message.terms))))
      this.route(scrollY);
  }

  async #waitAgain() {
    const { refusal } = await this.server.query("queue", "queue");
    this.#wasWaiting = refusal?.code === "offline";
  }

  /** @param {HTMLElement} element @param {import("./game/table.js").Table | null} table
   * @param {number} top */
  #show(element, table = null, top = 0) {
    this.#table = table;
    this.#shownLink = location.hash;
    if (!element.isConnected) {
      fill(this.#screen, this.tournaments.notices, element);
      scrollTo(0, top);
      if (!document.querySelector("dialog[open]")) focusOn(element);
    }
    this.#followLobby();
    if (element === this.lobby.element) this.lobby.onShown();
    this.boards.prune(table);
    table?.tick();
    this.ownCases.tick();
    this.#onChange();
  }

  /** @param {import("./game/table.js").Table} table */
  #showTable(table) {
    const { id } = table.game.summary;
    if (Number(place().get("game")) !== id) history.pushState(null, "", gameLink(id));
    this.#show(table.element, table);
  }

  /** @param {string} news @param {import("./base/protocol.js").Summary} game */
  #onGameNews(news, { id, black, white }) {
    const shown = place().get("player")?.toLowerCase();
    if (news === "resumed") this.boards.followAdjourned(id);
    if (news === "ended" && [black, white].some(({ name }) => name.toLowerCase() === shown))
      this.route(scrollY);
  }

  /** Everybody hears of every ruling, so only what shows that game is asked for again. @param {number} id */
  #onRuling(id) {
    this.boards.onRuling(id);
    if (this.ownCases.has(id)) this.ownCases.refresh();
    const wanted = place();
    const isListed = wanted.has("player") && this.#screen.querySelector(`a[href="${gameLink(id)}"]`);
    if (isListed || wanted.has("cases") || Number(wanted.get("case")) === id) this.route(scrollY);
  }

  /** @param {import("./base/protocol.js").Summary} game */
  #onLateResult(game) {
    const told = game.ruling
      ? `${words.lobby.pairing(game)}: ${words.result(game)} ${words.ruling(game)}`
      : words.lobby.missed(game.id, words.lobby.pairing(game), words.result(game));
    this.boards.onResult(game);
    this.ownCases.refresh();
    this.lobby.talk.chat.add(null, told);
    showToast(told);
  }

  /** @param {string} code @param {string} text */
  #onAnnouncement(code, text) {
    if (code === "stalled" || code === "recovered") {
      banner.textContent = code === "stalled" ? text : "";
      if (code === "stalled") this.boards.freeze();
      else this.boards.thaw();
      return;
    }
    const isAboutGame = code === "remote_game" || code === "mirror_lost";
    if (code.startsWith("upstream_")) this.lobby.terminal.add(null, text);
    else if (!isAboutGame) this.lobby.talk.chat.add(null, text);
    (this.#table ?? this.boards.own)?.chat.add(null, text);
    if (!this.#table) showToast(text);
    if (code === "case" && place().has("cases")) this.route(scrollY);
    if (code === "appeal") this.ownCases.refresh();
  }
}
