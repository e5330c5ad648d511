// The games that this page has open: the player's own, those being watched, and one being looked at.
import { Calls } from "./calls.js";
import { closeDialogs } from "../base/dialog.js";
import { Game } from "./game.js";
import { showToast } from "../base/notices.js";
import { recall, remember } from "../base/tab.js";
import { Table } from "./table.js";
import { Wall } from "../lobby/wall.js";
import { words } from "../base/words.js";

const MAX_ON_WALL = 20; // as many as the server lets one watch; then a finished one makes room
/** Nobody tells a watcher that an adjourned game was resigned or has expired. */
const ADJOURNED_ASKING_MS = 15000;

/** Such a review can bring nothing new but a ruling. @param {Game} game
 * @param {import("../base/protocol.js").Board} review */
const isSamePosition = ({ state: { phase }, number }, review) =>
  phase === review.state.phase && (phase === "over" || (phase === "adjourned" && number === review.number));

/** @param {Table} table */
const awaitsPlayer = ({ game }) =>
  game.isOwnTurn || (game.mayMark && game.seat !== null && !game.state.count?.[game.seat].accepted);

export class Boards {
  /** @type {Map<number, Table>} */
  #tables = new Map();
  /** @type {number | null} The game that the player has asked to see, and that has not come yet. */
  #wantedId = null;
  /** @type {Set<number>} Of which a snapshot has come since the login. */
  #fresh = new Set();
  /** @type {Map<number, Promise<string>>} Asked for already, and a second `observe` would undo the first. */
  #observing = new Map();
  #askedAtMs = 0;
  #calls;
  wall = new Wall((id) => this.#stopWatching(id));
  #server;
  #show;

  /** @param {import("../base/protocol.js").Server} server @param {(table: Table) => void} show */
  constructor(server, show) {
    this.#server = server;
    this.#show = show;
    this.#calls = new Calls(server.send, (id) => this.open(id));
  }

  /** The player's live games, of which only a teacher has several. */
  get #live() {
    return [...this.#tables.values()].filter(({ game }) => game.isBeingPlayed && !game.isOwnSlowGame);
  }

  /** The player's live game. Of several, the one on the screen, or else one that awaits them.
   * @returns {Table | undefined} */
  get own() {
    const live = this.#live;
    return live.find(({ element }) => element.isConnected) ?? live.find(awaitsPlayer) ?? live[0];
  }

  /** A teacher walks round the boards, and stops at the first that is waiting if any is. */
  #turnToNext = () => {
    const live = this.#live;
    const at = live.findIndex(({ element }) => element.isConnected);
    const round = [...live.slice(at + 1), ...live.slice(0, Math.max(0, at))];
    const next = round.find(awaitsPlayer) ?? round[0];
    if (next) this.#showWanted(next);
  };

  /** What names no game, such as a line of chat, goes to the board that the server was last told of. */
  #nameShownBoard() {
    const { own } = this;
    if (own && this.#live.length > 1) this.#server.ask("load", { game: own.game.summary.id });
  }

  /** The server calls a player to a correspondence game only while it is not open. @param {number} id */
  #letGo(id) {
    if (this.get(id)?.game.isOwnSlowGame) this.#server.ask("adjourn", { game: id });
    this.#tables.delete(id);
  }

  /** @param {number | null} id */
  get(id) {
    return this.#tables.get(id ?? NaN);
  }

  /** Shows a game, whether it is running or finished. @param {number} id @returns {Promise<Table | undefined>} */
  async open(id) {
    const own = this.own;
    // Leaving one's own game off the screen would lose it on time.
    if (
      own &&
      !this.#live.some(({ game }) => game.summary.id === id) &&
      this.#fresh.has(own.game.summary.id)
    ) {
      showToast(words.bar.finishFirst);
      return;
    }
    const table = this.get(id);
    this.#wantedId = id;
    if (table?.game.isUnderWay && this.#fresh.has(id)) return this.#showWanted(table);
    const problem = await this.#observe(id);
    return problem ? this.#review(id, problem) : this.get(id);
  }

  /** The player has gone elsewhere, so a game that is on its way must not take over the screen. */
  abandon() {
    this.#wantedId = null;
  }

  /** A login forgets what was watched. */
  onLogin() {
    this.#fresh.clear();
  }

  /** Asks again for all that was open, but for the game on the screen. @param {number} shownId */
  restore(shownId) {
    // A login brings one's running game, so one that has not come has ended meanwhile.
    for (const [id, table] of this.#tables) {
      if (!table.game.isBeingPlayed || this.#fresh.has(id)) continue;
      table.game.isLive = false;
      table.draw();
    }
    /** @type {number[]} */
    const ids = JSON.parse(recall("watched") ?? "[]");
    for (const id of ids.filter((each) => each !== shownId && !this.#fresh.has(each)))
      this.#observe(id).then((problem) => problem && this.wall.remove(id));
  }

  translate() {
    const watched = this.wall.ids;
    this.wall = new Wall((id) => this.#stopWatching(id));
    for (const [id, earlier] of this.#tables) {
      const table = new Table(earlier.game, this.#server, earlier);
      table.replay.goTo(earlier.replay.shown ?? Infinity);
      this.#tables.set(id, table);
    }
    for (const table of watched.map((id) => this.get(id))) if (table) this.wall.add(table.game);
  }

  freeze() {
    for (const { game } of this.#tables.values()) game.freeze();
  }

  /** The server's clocks run again. It sends a snapshot of one's own game unasked. */
  thaw() {
    for (const [id, { game }] of this.#tables)
      if (game.isUnderWay && !game.seat) this.#server.ask("refresh", { game: id });
  }

  /** Lets go of every game that is not one's own, on the wall or on the screen. @param {Table | null} shown */
  prune(shown) {
    const live = this.#live;
    for (const [id, table] of this.#tables)
      if (table !== shown && !live.includes(table) && !this.wall.ids.includes(id)) this.#letGo(id);
    this.#nameShownBoard();
  }

  /** @param {import("../base/protocol.js").Board} board */
  onBoard(board) {
    const { id } = board.game;
    const earlier = this.get(id);
    if (earlier && board.showing === "review" && isSamePosition(earlier.game, board))
      return this.onResult(board.game);
    const table = new Table(new Game(board), this.#server, earlier);
    if (earlier) table.game.pressed = earlier.game.pressed;
    // A player's clock may be running, so they must see the board as it is.
    if (earlier && !table.game.isBeingPlayed) table.replay.goTo(earlier.replay.shown ?? Infinity);
    this.#tables.set(id, table);
    this.#fresh = new Set([...this.#fresh, id].filter((each) => this.#tables.has(each)));
    if ((!board.seat && table.game.isUnderWay) || this.wall.ids.includes(id)) this.#hang(table.game);
    if (board.showing === "start" && table.game.isOwnSlowGame) return this.#letGo(id); // there is no hurry
    const isTeaching = this.#live.some((other) => other !== table && other.element.isConnected);
    if (isTeaching && table.game.isBeingPlayed) return this.#nameShownBoard();
    if (board.showing === "start") closeDialogs();
    if (table.game.isBeingPlayed ? board.showing !== "refresh" : id === this.#wantedId && !this.own)
      this.#showWanted(table);
    else if (earlier?.element.isConnected) this.#show(table);
  }

  /** @param {import("../base/protocol.js").GameEvent} event */
  onEvent(event) {
    const table = this.get(event.game);
    if (!table) return;
    if (!table.game.apply(event)) {
      this.#server.send("refresh", { game: event.game });
      return;
    }
    table.tell(event);
    this.wall.draw(event.game);
    if (event.event === "end" && table.game.seat && !table.element.isConnected)
      showToast(words.result(table.game.summary));
  }

  /** A result has been changed, by the panel or an admin. @param {import("../base/protocol.js").Summary} summary */
  onResult(summary) {
    const table = this.get(summary.id);
    if (table?.game.state.phase !== "over") return;
    table.game.summary = summary;
    table.draw();
    this.wall.draw(summary.id);
  }

  /** The result of some game has changed, which may be one that is open here. @param {number} id */
  onRuling(id) {
    if (this.get(id)?.game.state.phase === "over") this.#server.ask("review", { record: id });
  }

  /** The server lets a game's watchers go when it is adjourned, so they ask what has become of it.
   * @param {number} id */
  async followAdjourned(id) {
    const { seat, state } = this.get(id)?.game ?? {};
    if (seat || state?.phase !== "adjourned") return;
    if (await this.#observe(id)) this.#server.ask("review", { record: id });
  }

  /** Unasked, it means that the bridge has lost the line by which the game came. @param {number} id */
  onUnwatched(id) {
    const table = this.get(id);
    if (!table) return;
    table.game.isLive = false;
    table.chat.add(null, words.table.unwatched);
    table.draw();
    this.#takeDown(id);
  }

  tick() {
    for (const table of this.#tables.values())
      if (table.game.isBeingPlayed || table.element.isConnected) table.tick();
    this.wall.tick();
    const live = this.#live;
    for (const table of live) table.offerNext(live.length > 1 ? this.#turnToNext : undefined);
    const isShownSlow = (/** @type {Table} */ { game, element }) => game.isOwnSlowGame && element.isConnected;
    this.#calls.follow(this.own ?? [...this.#tables.values()].find(isShownSlow));
    if (Date.now() - this.#askedAtMs < ADJOURNED_ASKING_MS) return;
    this.#askedAtMs = Date.now();
    for (const id of this.#tables.keys()) this.followAdjourned(id);
  }

  /** Gives what was wrong. @param {number} id */
  #observe(id) {
    const asking =
      this.#observing.get(id) ??
      this.#server.ask("observe", { game: id }).finally(() => this.#observing.delete(id));
    this.#observing.set(id, asking);
    return asking;
  }

  /** Shows a game as it stands. @param {number} id @param {string} problem Why it cannot be watched. */
  async #review(id, problem) {
    const { reply, problem: whyNot } = await this.#server.query("board", "review", { record: id });
    if (!reply) return void showToast(whyNot);
    const table = this.get(reply.game.id); // the old server's game is kept under another id
    if (table?.game.isRunning && !table.game.seat)
      table.chat.add(null, `${problem} ${words.table.unwatched}`);
    return table && this.#wantedId === id && !this.own ? this.#showWanted(table) : table;
  }

  /** @param {Table} table */
  #showWanted(table) {
    this.#wantedId = null;
    this.#show(table);
    return table;
  }

  /** @param {Game} game */
  #hang(game) {
    this.wall.add(game);
    const finished = this.wall.ids.find((id) => !this.get(id)?.game.isUnderWay);
    if (this.wall.ids.length > MAX_ON_WALL && finished) this.wall.remove(finished);
    remember("watched", JSON.stringify(this.wall.ids));
  }

  /** @param {number} id */
  #takeDown(id) {
    this.wall.remove(id);
    remember("watched", JSON.stringify(this.wall.ids));
  }

  /** @param {number} id */
  #stopWatching(id) {
    if (this.get(id)?.game.isUnderWay) this.#server.ask("unobserve", { game: id });
    this.#tables.delete(id);
    this.#takeDown(id);
  }
}
