// The words of tournaments, and what several of their screens say with them.
import { digits } from "../base/clock.js";
import { translated, words } from "../base/words.js";
import { eventWords } from "./phrasebook.js";

/** @typedef {import("./protocol.js").Heading} Heading */

const DAY_MS = 24 * 3600 * 1000;

export const text = translated(eventWords);

/** @param {(string | number | false | null | undefined)[]} parts */
export const joined = (...parts) => parts.filter(Boolean).join(" · ");

/** "2½" @param {number} points */
export const halves = (points) => `${points}`.replace(/(\b0)?\.5$/, "½");

/** McMahon or weighted Swiss. @param {{settings: Record<string, string>}} plan */
export const isWeighted = ({ settings }) => ["mcmahon", "swiss"].includes(settings.system);

/** @param {number} unixS */
export const momentOf = (unixS) => text.moment(new Date(unixS * 1000));

/** @param {Heading} heading */
export const titleOf = ({ title, name }) => title || name;

/** @param {Heading} heading */
export const describeProgress = ({ stage, round, rounds, players, room, game, starts_unix_s }) =>
  joined(
    stage === "play" && round ? text.roundOf(round, rounds) : text.stages[stage],
    stage === "entry" && starts_unix_s && momentOf(starts_unix_s),
    room ? text.online : `${text.games[game]} · ${text.overTheBoard}`,
    text.playerCount(players),
  );

/** @param {Heading} heading @param {number} elapsedMs Since the heading came. */
export function describeCountdown({ countdown, round, you, deadline_unix_s }, elapsedMs) {
  if (deadline_unix_s) return text.league.endsAt(round, momentOf(deadline_unix_s));
  if (!countdown) return "";
  const leftMs = Math.max(0, countdown.left_ms - elapsedMs);
  const left = leftMs < 2 * DAY_MS ? digits(leftMs) : text.countdown.days(Math.floor(leftMs / DAY_MS));
  if (countdown.to !== "forfeit") return text.countdown.toRound(round + 1, left);
  return you?.line && isAwaited(you.line) ? text.countdown.toForfeit(left) : "";
}

/** A game that has yet to begin, or is played over the board. @param {{result: string | null, game: number | null}} line */
export const isAwaited = ({ result, game }) => result === "pending" && !game;

/** @param {import("./protocol.js").Line} line */
export function describePairing({ round, sitting, color, opponent_name, board }) {
  const { own } = text;
  const part = sitting === "bye" ? own.bye : own.noGame;
  return own.inRound(
    text.round(round),
    color && board ? own.plays(words.colors[color], opponent_name ?? "", board) : part,
  );
}

/** @param {import("./protocol.js").Penalty} penalty */
export const describePenalty = ({ name, kind, amount }) =>
  `${name}: ${text.desk.kinds[kind]}${amount ? ` (${kind === "deduct" ? halves(amount) : digits(amount * 1000)})` : ""}`;

/** @param {import("./protocol.js").Protest} protest */
export const describeAnswer = ({ state, answer }) => joined(text.desk.states[state], answer);
