// The messages of tournaments, as types.

/**
 * @typedef {import("../base/protocol.js").Color} Color
 * @typedef {"present" | "withdrawn" | "excluded"} Presence
 * @typedef {"bye" | "absent" | "absent-half" | "absent-full" | "idle"} Sitting
 * @typedef {"pending" | "white" | "black" | "draw" | "none" | "held" | "both-lose" | "both-win" | "white-by-forfeit"
 *   | "black-by-forfeit" | "both-forfeit"} Outcome
 * @typedef {"none" | "missing" | "sound" | "faulty"} Scoresheet
 * @typedef {"quality" | "virtual" | "sos" | "sos-2" | "sosos" | "sodos" | "direct" | "blacks" | "wins"
 *   | "sos-1" | "sosw" | "sosw-1" | "sosw-2" | "sososw" | "sodosw" | "cuss" | "dc" | "start-rank" | "start-rating"
 *   | "ext" | "exr"} Tiebreak
 * @typedef {{round: number, sitting: Sitting | "board", board: number | null, opponent: number | null,
 *   opponent_name: string | null,
 *   color: Color | null, result: Outcome | null, game: number | null, points: number, score: number}} Line
 * @typedef {{name: string, title: string, game: "go" | "chess", room: string | null,
 *   stage: "entry" | "play" | "closed", players: number, rounds: number, round: number, pending: number,
 *   starts_unix_s: number | null, countdown: {to: "start" | "forfeit" | "round" | "deadline",
 *   left_ms: number} | null, round_days?: number, deadline_unix_s?: number,
 *   you: {number: number, presence: Presence, line: Line | null, appointment?: Appointment} | null}} Heading
 * @typedef {{agreed_unix_s: number | null, proposed_unix_s: number | null, proposed_by_you: boolean,
 *   ready: boolean, opponent_ready: boolean, if_unplayed: Outcome}} Appointment
 * @typedef {{number: number, key: string, name: string, club: string, team: string, rank: string | null,
 *   division?: number}} Person
 * @typedef {Person & {rating: number | null, presence: Presence, absences: number[], year?: number | null,
 *   country?: string, id?: string, account?: string, table?: number | null, stamp?: string}} Entrant
 * @typedef {{board: number, white_player: Person, black_player: Person, handicap: number, result: Outcome,
 *   game: number | null, scoresheet: Scoresheet, stamp?: string, agreed_unix_s?: number,
 *   if_unplayed?: Outcome}} Pairing
 * @typedef {Person & {place: number, presence: Presence, score: number, start: number, deducted: number,
 *   next_division?: number} & Record<Tiebreak, number>} Standing
 * @typedef {{number: number, player: number, name: string, round: number, amount: number, reason: string,
 *   lifted: boolean,
 *   kind: "warning" | "give-time" | "take-time" | "send-out" | "deduct" | "lose-game" | "exclude"}} Penalty
 * @typedef {{number: number, player: number, name: string, round: number, state: "open" | "upheld" | "rejected",
 *   complaint: string, answer: string, stamp: string}} Protest
 *
 * @typedef {object} Views What `tournament` has beside the heading, by the command that asks for it.
 * @property {{settings: Record<string, string>, time: import("../base/protocol.js").Time,
 *   time_class: "unknown" | "blitz" | "rapid" | "long", may_get_stuck: boolean,
 *   awaits_draw: boolean, may_unpair: boolean, namesakes: number[], stamp?: string, round_stamp?: string,
 *   suggested_bar: {rank: string, players: number} | null,
 *   wishes?: {round: number | null, player: Person, opponent: Person | null}[]}} show
 * @property {{players: Entrant[], total: number}} players
 * @property {{round: number, boards: Pairing[], total: number,
 *   sitting_out: (Person & {sitting: Sitting})[]}} pairings
 * @property {{round: number, tiebreaks: Tiebreak[], standings: Standing[], provisional: boolean,
 *   total: number}} standings
 * @property {{player: Entrant, standing: Standing, lines: Line[], penalties?: Penalty[],
 *   protests?: Protest[]}} card
 * @property {{penalties: Penalty[], protests: Protest[],
 *   scoresheets: {round: number, board: number, scoresheet: "missing" | "faulty", finding: string}[]}} desk
 * @property {{log: {number: number, unix_s: number, by: string, text: string}[], total: number}} log
 *
 * @typedef {{type: "tournament_news", news: string, tournament: Heading, penalty?: Penalty,
 *   protest?: Protest, phrase?: import("../base/protocol.js").Phrase}} News
 * @typedef {News | {type: "tournaments", tournaments: Heading[]} | {type: "tournament", tournament: Heading}
 *   | {type: "sheet", text: string, finding?: string}} Message
 */

/** The most rows that the server gives at once. */
export const PAGE_ROWS = 500;
