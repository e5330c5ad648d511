// The messages about correspondence games.

/**
 * @typedef {import("../base/protocol.js").Color} Color
 * @typedef {{id: number, seat: Color, opponent: import("../base/protocol.js").Side, size: number,
 *   move_count: number, awaited: boolean, paused: boolean, left_ms: number}} Row
 * @typedef {Omit<import("../base/protocol.js").Challenge, "type" | "news">} Offer
 * @typedef {{type: "mygames", games: Row[], challenges: Offer[], holiday_ms: number, holiday_days_left: number,
 *   remind: string | null, boards: number, rating: number | null}} MyGames
 * @typedef {MyGames | {type: "conditional", game: number, lines: string[][]}} Message
 */

export {};
