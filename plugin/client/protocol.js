// The messages of proto/websocket.md, as types.

/**
 * @typedef {"black" | "white"} Color
 * @typedef {"untimed" | "absolute" | "fischer" | "canadian" | "byoyomi" | "nhk"} TimeSystem
 * @typedef {{system: TimeSystem, main_ms: number, period_ms: number, extra_ms: number, count: number}} Time
 * @typedef {{width: number, height: number, handicap: number, komi: number, time: Time, rated: boolean,
 *   undo: boolean, adjourn: boolean, free_placement: boolean}} Terms
 * @typedef {{name: string, title: string, number: number, challenges: boolean, guests: boolean,
 *   terms: Terms}} Room
 * @typedef {{name: string, role: string, rank: string, wins: number, losses: number, room: string | null,
 *   game: number | null, open: boolean, looking: boolean, remote?: boolean}} Player
 * @typedef {{text: string, winner: Color | null, reason: string}} Result
 * @typedef {{name: string, rank: string}} Side
 * @typedef {{id: number, room: string, started_unix_s: number, black: Side, white: Side, terms: Terms,
 *   result: Result | null, remote?: boolean}} Summary
 * @typedef {{main_ms: number, period_ms: number, reserves: number, stones: number, away: boolean,
 *   excused_ms: number, allowance_ms: number}} Clock
 * @typedef {{black: Clock, white: Clock, running: Color | null, paused_ms: number, grace_ms: number,
 *   scene: string, scene_ms: number, offer_ms: number, button_ms: number}} Timing
 * @typedef {{territory: number, prisoners: number, score: number, accepted: boolean}} Tally
 * @typedef {{black: Tally, white: Tally, marks: string[], territory: string[]}} Count
 * @typedef {{kind: "undo" | "adjourn" | "komi", by: Color, komi?: number}} Offer
 * @typedef {{phase: "playing" | "tidying" | "adjourned" | "over", turn: Color, ko: string | null,
 *   prisoners: Record<Color, number>, offer: Offer | null, count: Count | null, timing: Timing}} State
 * @typedef {{who: Color, point: string}} Move
 *
 * @typedef {{type: "board", showing: string, game: Summary, number: number, seat: Color | null,
 *   stones: string[], moves: Move[], state: State}} Board
 * @typedef {{type: "event", game: number, number: number | null, event: string, who: Color | null,
 *   point?: string, captured?: string[], offer?: Offer["kind"], added_ms?: number, stones?: string[],
 *   terms?: Terms, result?: Result, state: State}} GameEvent
 * @typedef {{type: "challenge", news: string, from: string, to: string, color: Color | null, terms: Terms,
 *   left_ms: number}} Challenge
 * @typedef {{type: "chat", channel: string, from: string, to: string | null, game: number | null,
 *   text: string}} Chat
 * @typedef {{type: "ok", id?: number} | {type: "error", id?: number, code: string, text: string}} Answer
 *
 * @typedef {Board | GameEvent | Challenge | Chat | Answer
 *   | {type: "hello", protocol: number, upstream?: string}
 *   | {type: "upstream", code: number, text: string}
 *   | {type: "unwatched", game: number}
 *   | {type: "welcome", player: Player}
 *   | {type: "token", token: string}
 *   | {type: "goodbye" | "announcement", code: string, text: string}
 *   | {type: "rooms", rooms: Room[]}
 *   | {type: "players", players: Player[], total: number}
 *   | {type: "games" | "stored" | "results", games: Summary[]}
 *   | {type: "missed_result", game: Summary}
 *   | {type: "player_news", news: string, player: Player}
 *   | {type: "game_news", news: string, game: Summary}
 *   | {type: "sgf", game: number, sgf: string}} Message
 *
 * @typedef {Record<string, string | number | boolean | undefined>} Arguments
 * @typedef {(command: string, args?: Arguments) => Promise<boolean>} Send Shows a refusal to the player.
 */

export const PROTOCOL = 1;

/** @type {Color[]} */
export const COLORS = ["black", "white"];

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
