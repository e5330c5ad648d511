// The messages of proto/websocket.md as types, and its notation for ranks, points and grids.

/**
 * @typedef {"black" | "white"} Color
 * @typedef {"untimed" | "absolute" | "fischer" | "canadian" | "byoyomi" | "nhk"} TimeSystem
 * @typedef {{system: TimeSystem | "correspondence", main_ms: number, period_ms: number, extra_ms: number, count: number}} Time
 * @typedef {{width: number, height: number, handicap: number, komi: number, time: Time, rated: boolean,
 *   undo: boolean, adjourn: boolean, free_placement: boolean, private?: boolean, rules?: import("./rule-sets.js").Rules}} Terms
 * @typedef {{name: string, title: string, number: number, challenges: boolean, guests: boolean,
 *   queue: boolean, bots: boolean, blind: boolean, shipped_title: boolean, terms: Terms}} Room
 * @typedef {{name: string, display_name?: string, applicant?: boolean, role: string, rank: string, wins: number, losses: number, room: string | null,
 *   game: number | null, open: boolean, looking: boolean, class: number, uncertain: boolean, remote?: boolean,
 *   bot?: boolean, teaching?: boolean, waiting?: boolean}} Player
 * @typedef {{text: string, winner: Color | null, reason: string, may_appeal?: Record<Color, boolean>}} Result
 * @typedef {{name: string, display_name?: string, rank: string}} Side
 * @typedef {{id: number, room: string, started_unix_s: number, black: Side, white: Side, terms: Terms,
 *   result: Result | null, remote?: boolean, ruling?: {by: string, ruler?: "panel" | "time_limit", reason: string}}} Summary
 * @typedef {{main_ms: number, period_ms: number, reserves: number, stones: number, away: boolean,
 *   excused_ms: number, allowance_ms: number}} Clock
 * @typedef {{black: Clock, white: Clock, running: Color | null, paused_ms: number, grace_ms: number,
 *   scene: string, scene_ms: number, offer_ms: number, button_ms: number, guard_ms?: number,
 *   waiting?: boolean}} Timing
 * @typedef {{territory: number, prisoners: number, stones?: number, score: number, accepted?: boolean,
 *   reinforcements?: string[], fills?: string[], warned?: boolean, silent?: boolean, unsettled?: boolean,
 *   resumptions?: number}} Tally
 * @typedef {{dead: string[], seki: string[], unsure: string[]}} Advice
 * @typedef {{alive: string[], dead: string[], gaps: string[], unfinished?: boolean}} Warning
 * @typedef {{black: Tally, white: Tally, marks: string[], territory: string[], dame?: string[],
 *   seki?: string[], open?: string[], version?: number, counted?: boolean, advice?: Advice | null,
 *   warning?: Warning}} Count
 * @typedef {{by: "players" | "adviser" | "panel" | "failure" | "no_show", dead: string[], alive: string[],
 *   undecided: string[], gaps: string[], unfinished?: boolean, silent: Color[]}} Decision
 * @typedef {{kind: "undo" | "adjourn" | "komi" | "no_result", by: Color, komi?: number}} Offer
 * @typedef {{phase: "playing" | "tidying" | "adjourned" | "over", turn: Color, ko: string | null,
 *   prisoners: Record<Color, number>, offer: Offer | null, count: Count | null, timing: Timing,
 *   may_adjudicate?: boolean, may_stop?: boolean, resumed_by?: Color, decision?: Decision}} State
 * @typedef {{who: Color, point: string}} Move
 *
 * @typedef {{type: "board", players_may_estimate?: true,
 *   showing: string, game: Summary, number: number, seat: Color | null,
 *   stones: string[], placed?: string[], moves: Move[], state: State}} Board
 * @typedef {{type: "event", game: number, number: number | null, event: string, who: Color | null,
 *   point?: string, captured?: string[], offer?: Offer["kind"], added_ms?: number, taken_ms?: number, stones?: string[],
 *   terms?: Terms, result?: Result, no_show?: Color, state: State}} GameEvent
 * @typedef {{type: "load_request", game: Summary, by: Color, news: string, left_ms: number}} LoadRequest
 * @typedef {{type: "challenge", news: string, from: string, to: string, color: Color | null, terms: Terms,
 *   left_ms: number, number: number}} Challenge
 * @typedef {{number: number, host: Side, own: boolean, room: string, color: Color | null, terms: Terms, key?: string}} Posting
 * @typedef {{opponent: Side, color: Color, terms: Terms,
 *   adjust: {shortest: Time, longest: Time} | null}} Pairing
 * @typedef {{type: "queue", news: string, left_ms: number, pairing: Pairing | null}} QueueNews
 * @typedef {{name: string, value: string | Record<string, string>, least: number, greatest: number}} Setting
 * @typedef {{place: number, rating: number, player: Player}} Ranked
 * @typedef {{unix_s: number, game: number | null, rating: number, deviation: number, class: number}} Rating
 * @typedef {{black: Tally, white: Tally, territory: string[], dead: string[], open: string[]}} Proposal
 * @typedef {{game: Summary, kind: "dispute" | "repetition" | "appeal", appellant: Color | null,
 *   opened_unix_s: number | null, deadline_unix_s: number, closed_unix_s: number | null, votes_needed: number}} Case
 * @typedef {"black" | "white" | "jigo" | "none" | "both-lose"} Ruling
 * @typedef {{type: "case", case: Case, stones: string[], cycle_moves: number, fallback: Result,
 *   proposals: (Record<Color | "adviser", Proposal> & {disputed: string[], advice: Advice}) | null,
 *   votes: {voter: string, ruling: Ruling, reason: string}[] | null}} Hearing
 * @typedef {import("../talk/protocol.js").Line & {type: "chat", game: number | null}} Chat
 * @typedef {{id: string, plural?: string, count?: number,
 *   arguments: (string | number | {unix_s: number} | Phrase)[]}} Phrase
 * @typedef {{code: string, phrase?: Phrase}} Coded
 * @typedef {{type: "transcript", lines: string[], code?: string, phrase?: Phrase}} Transcript
 * @typedef {{type: "ok", id?: number} | {type: "error", id?: number} & Coded} Answer
 *
 * @typedef {{type: "lobby", whole?: true, players: ListChanges<string, Player>, games: ListChanges<number, Summary>,
 *   postings: ListChanges<string, Posting>, ratings_version: number, events_version: number}} LobbyNews
 *
 * @typedef {LobbyNews | Board | GameEvent | Challenge | Chat | Answer | QueueNews | Hearing | LoadRequest
 *   | import("../events/protocol.js").Message
 *   | import("../talk/protocol.js").Message
 *   | import("../slow/protocol.js").Message
 *   | import("../account/protocol.js").Message
 *   | import("../study/protocol.js").Message
 *   | {type: "conditions", room: string, settings: Setting[], rules: Setting}
 *   | {type: "estimate", node: number | null, moves: string, lead: number, ownership: number[]}
 *   | {type: "posting", news: string, posting: Posting}
 *   | {type: "terms", color: Color | null, terms: Terms}
 *   | Transcript | import("../admin/protocol.js").Health
 *   | {type: "stats", player: Player}
 *   | {type: "rated", game: number, rating: number, player: Player}
 *   | {type: "ratings", history: Rating[], start?: Pick<Rating, "rating" | "deviation" | "class">}
 *   | {type: "obstacles", players: (Side & {setting: string, may_widen: boolean})[]}
 *   | {type: "blocks", names: string[]}
 *   | {type: "cases", cases: Case[], total: number}
 *   | {type: "hello", protocol: number, upstream?: string}
 *   | {type: "upstream", code: number, text: string}
 *   | {type: "unwatched" | "ruling", game: number}
 *   | {type: "welcome", player: Player, weakest_class: number}
 *   | {type: "token", token: string}
 *   | {type: "goodbye" | "announcement"} & Coded
 *   | {type: "notice", code?: string, phrase: Phrase}
 *   | {type: "rooms", rooms: Room[]}
 *   | {type: "games", games: Summary[], total: number}
 *   | {type: "settings", settings: {name: string, value: string, stored: boolean}[]}
 *   | {type: "stored", games: Summary[]}
 *   | {type: "results", name: string | null, games: Summary[], next_before: number | null}
 *   | {type: "live", games: import("../board/miniature.js").Glimpse[]}
 *   | {type: "best", players: Ranked[], next_from: number | null}
 *   | {type: "missed_result", game: Summary}
 *   | {type: "player_news", news: string, player: Player}
 *   | {type: "game_news", news: string, game: Summary}
 *   | {type: "sgf", game: number, sgf: string}} Message
 *
 * @typedef {Record<string, string | number | boolean | undefined>} Arguments
 * @typedef {(command: string, args?: Arguments) => Promise<boolean>} Send Shows a refusal to the player.
 * @typedef {(command: string, args?: Arguments) => Promise<string>} Ask Gives what was wrong, or nothing.
 * @typedef {<T extends Message["type"]>(type: T, command: string, args?: Arguments) =>
 *   Promise<{reply?: Extract<Message, {type: T}>, problem: string, refusal?: Coded}>} Query
 *   Gives the message that answers.
 * @typedef {{send: Send, ask: Ask, query: Query}} Server
 */

/** @template Key, Row @typedef {{total: number, gone: Key[], rows: Row[]}} ListChanges */

export const PROTOCOL = 1;

/** @type {Color[]} */
export const COLORS = ["black", "white"];

/** How far down the club's classes go, as the server says at each login. */
export const scale = { weakestClass: 108 };
export const CLASSES_A_RANK = 4;
const WEAKEST_DAN_CLASS = 36;

/** @param {number} number */
export const rankOfClass = (number) =>
  number <= WEAKEST_DAN_CLASS
    ? `${10 - Math.ceil(number / CLASSES_A_RANK)}d`
    : `${Math.ceil((number - WEAKEST_DAN_CLASS) / CLASSES_A_RANK)}k`;

/** @param {Terms} terms */
export const isSlow = ({ time }) => time.system === "correspondence";

/** @param {{role: string}} player */
export const moderates = ({ role }) => role === "moderator" || role === "admin";

/** @param {Player} player */
export const isOfPanel = ({ role }) => role === "panel" || role === "admin";

/** How a player or a side is shown. Anybody can choose any display name, so the name that is theirs alone
 * follows it. The marks keep a script that runs from right to left from reordering its neighbours.
 * @param {{name: string, display_name?: string}} who */
export function shownName({ name, display_name: chosen }) {
  if (!chosen || chosen.toLowerCase() === name.toLowerCase()) return chosen || name;
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(chosen)
    ? `\u2068${chosen}\u2069 (${name})`
    : `${chosen} (${name})`;
}

/** @param {string} name */
export const playerLink = (name) => `#player=${name}`;

/** @param {number} count */
export const upTo = (count) => [...Array(count).keys()];

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/** @param {Color} color @returns {Color} */
export const opponentOf = (color) => (color === "black" ? "white" : "black");

/** @param {number} column */
export const columnName = (column) => COLUMNS[column];

/** Rows count from the top, as in the protocol's grids. @param {number} column @param {number} row
 * @param {number} height */
export const pointName = (column, row, height) => `${COLUMNS[column]}${height - row}`;

/** @param {string} point @param {number} height */
export const pointPlace = (point, height) => ({
  column: COLUMNS.indexOf(point[0]),
  row: height - Number(point.slice(1)),
});

/** The colour that a grid has at a point. @param {string[]} grid @param {string} point
 * @returns {Color | null} */
export function colorAt(grid, point) {
  const { column, row } = pointPlace(point, grid.length);
  return COLORS.find((color) => color[0] === grid[row][column]) ?? null;
}

/** The points at which a grid has a colour. @param {string[]} grid */
export const pointsIn = (grid) =>
  grid.flatMap((line, row) =>
    [...line].flatMap((letter, column) => (letter === "." ? [] : pointName(column, row, grid.length))),
  );
