// The messages of tournaments, as types.

/**
 * @typedef {import("../base/protocol.js").Color} Color
 * @typedef {"present" | "withdrawn" | "excluded"} Presence
 * @typedef {"bye" | "absent" | "absent-half" | "absent-full" | "idle"} Sitting
 * @typedef {"pending" | "white" | "black" | "draw" | "none" | "held" | "both-lose" | "white-by-forfeit"
 *   | "black-by-forfeit" | "both-forfeit"} Outcome
 * @typedef {"none" | "missing" | "sound" | "faulty"} Scoresheet
 * @typedef {"quality" | "virtual" | "sos" | "sos-2" | "sosos" | "sodos" | "direct" | "blacks" | "wins"} Tiebreak
 * @typedef {{round: number, sitting: Sitting | "board", board: number | null, opponent_name: string | null,
 *   color: Color | null, result: Outcome | null, game: number | null, points: number, score: number}} Line
 * @typedef {{name: string, title: string, game: "go" | "chess", room: string | null,
 *   stage: "entry" | "play" | "closed", players: number, rounds: number, round: number, pending: number,
 *   starts_unix_s: number | null, countdown: {to: "start" | "forfeit" | "round", left_ms: number} | null,
 *   you: {number: number, presence: Presence, line: Line | null} | null}} Heading
 * @typedef {{number: number, name: string, club: string, team: string, rating: number | null,
 *   rank: string | null, presence: Presence, absences: number[], year?: number | null, country?: string,
 *   id?: string, account?: string}} Entrant
 * @typedef {{board: number, white_name: string, black_name: string, handicap: number, result: Outcome,
 *   game: number | null, scoresheet: Scoresheet}} Pairing
 * @typedef {{place: number, number: number, name: string, club: string, presence: Presence, score: number}
 *   & Record<Tiebreak, number>} Standing
 * @typedef {{number: number, name: string, round: number, amount: number, reason: string, lifted: boolean,
 *   kind: "warning" | "give-time" | "take-time" | "send-out" | "deduct" | "lose-game" | "exclude"}} Penalty
 * @typedef {{number: number, name: string, round: number, state: "open" | "upheld" | "rejected",
 *   complaint: string, answer: string}} Protest
 *
 * @typedef {object} Views What `tournament` has beside the heading, by the command that asks for it.
 * @property {{settings: Record<string, string>, time: import("../base/protocol.js").Time,
 *   time_class: "unknown" | "blitz" | "rapid" | "long", may_get_stuck: boolean}} show
 * @property {{players: Entrant[], total: number}} players
 * @property {{round: number, boards: Pairing[], total: number,
 *   sitting_out: {name: string, sitting: Sitting}[]}} pairings
 * @property {{round: number, tiebreaks: Tiebreak[], standings: Standing[], provisional: boolean,
 *   total: number}} standings
 * @property {{player: Entrant, standing: Standing, lines: Line[], penalties?: Penalty[],
 *   protests?: Protest[]}} card
 * @property {{penalties: Penalty[], protests: Protest[],
 *   scoresheets: {round: number, board: number, scoresheet: "missing" | "faulty"}[]}} desk
 * @property {{log: {number: number, unix_s: number, by: string, text: string}[], total: number}} log
 *
 * @typedef {{type: "tournament_news", news: string, tournament: Heading, penalty?: Penalty,
 *   protest?: Protest}} News
 * @typedef {News | {type: "tournaments", tournaments: Heading[]} | {type: "tournament", tournament: Heading}
 *   | {type: "sheet", text: string}} Message
 */

/** The most rows that the server gives at once. */
export const PAGE_ROWS = 500;
