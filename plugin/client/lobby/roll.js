// Who is here, what is being played and what is on offer. The server sends only the rows that the page says it shows.

/** @typedef {import("../base/protocol.js").Player} Player */
/** @typedef {import("../base/protocol.js").Posting} Posting */
/** @typedef {import("../base/protocol.js").Summary} Summary */

const MAX_PAGES = 10;
const POSTINGS_A_PAGE = 20;

/** @template Key, Row */
class List {
  /** @type {Map<Key, Row>} In the order of their coming, so that no row moves from under a finger. */
  rows = new Map();
  total = 0;
  #keyOf;

  /** @param {(row: Row) => Key} keyOf */
  constructor(keyOf) {
    this.#keyOf = keyOf;
  }

  /** @param {Key} key */
  remove(key) {
    if (this.rows.delete(key)) this.total--;
  }

  /** @param {import("../base/protocol.js").ListChanges<Key, Row>} changes */
  apply({ rows, gone, total }, isWhole = false) {
    const kept = new Set(rows.map(this.#keyOf));
    for (const key of isWhole ? [...this.rows.keys()].filter((each) => !kept.has(each)) : gone)
      this.rows.delete(key);
    for (const row of rows) this.rows.set(this.#keyOf(row), row);
    this.total = total;
  }
}

export class Roll {
  players = new List((/** @type {Player} */ { name }) => name);
  games = new List((/** @type {Summary} */ { id }) => id);
  postings = new List((/** @type {Posting} */ { host }) => host.name);
  /** @type {Posting | undefined} */
  ownPosting;
  /** When one changes, that list is worth asking for again. */
  versions = { ratings: 0, events: 0 };
  #pages = 1;
  /** What the server has been told since the login. */
  #told = "";
  #ask;

  /** @param {import("../base/protocol.js").Ask} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  get mayGrow() {
    return this.#pages < MAX_PAGES;
  }

  /** Their total counts those that a block hides. */
  get hasMorePostings() {
    return this.postings.total > this.#pages * POSTINGS_A_PAGE;
  }

  /** What every page in the lobby asks for by itself must come less often as the crowd grows. */
  get patienceMs() {
    return this.players.total;
  }

  grow() {
    this.#pages = Math.min(this.#pages + 1, MAX_PAGES);
  }

  /** Call it whenever the screen may have changed, while logged in.
   * @param {"none" | "some" | "all"} rows @param {string} [name] Whose games the screen lists. */
  follow(rows, name) {
    const args = { pages: { none: 0, some: this.#pages, all: MAX_PAGES }[rows], name };
    if (JSON.stringify(args) !== this.#told) this.#ask("lobby", args);
    this.#told = JSON.stringify(args);
  }

  onDown() {
    this.#told = "";
    this.ownPosting = undefined;
    this.postings.rows.clear();
  }

  /** @param {import("../base/protocol.js").LobbyNews} news */
  apply({ whole, players, games, postings, ratings_version, events_version }) {
    this.players.apply(players, whole);
    this.games.apply(games, whole);
    this.postings.apply(postings, whole);
    this.versions = { ratings: ratings_version, events: events_version };
  }
}
