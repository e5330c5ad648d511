// Every word that the page itself shows.
import { digits } from "./clock.js";
import { opponentOf } from "./protocol.js";

/** @typedef {import("./protocol.js").Color} Color */
/** @typedef {import("./protocol.js").Summary} Summary */
/** @typedef {import("./protocol.js").Time} Time */

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} durationMs */
const length = (durationMs) => (durationMs % 60000 ? `${durationMs / 1000} s` : `${durationMs / 60000} min`);

const colors = { black: "Black", white: "White" };
const offers = { undo: "take back the last move", adjourn: "adjourn the game", komi: "change the komi" };

/** @param {Time} time */
function describeTime({ system, main_ms, period_ms, extra_ms, count }) {
  const first = main_ms ? `${length(main_ms)}, then ` : "";
  return {
    untimed: "untimed",
    absolute: `${length(main_ms)} each`,
    fischer: `${length(main_ms)} and ${length(extra_ms)} a move`,
    canadian: `${first}${counted(count, "stone")} in ${length(period_ms)}`,
    byoyomi: `${first}${count} × ${length(period_ms)}`,
    nhk: `${first}${length(period_ms)} a move, ${count} × ${length(extra_ms)} in reserve`,
  }[system];
}

export const words = {
  name: "Tachiai",
  tagline: "A referee for online Go",
  colors,

  signIn: {
    name: "Name",
    nameHint: "Up to 10 letters and digits, starting with a letter",
    password: "Password",
    passwordHint: "Leave it empty to enter as a guest.",
    asGuest: "Enter as a guest",
    asMember: "Sign in",
  },

  bar: {
    lobby: "Lobby",
    toGame: "Back to your game",
    register: "Keep this name",
    registerHint: "Choose a password, and this name is yours from now on.",
    registerAction: "Register",
    signOut: "Sign out",
    offline: "No connection to the server. Trying again…",
    unreachable: "The server cannot be reached.",
    finishFirst: "Finish your own game first.",
    yourMove: "Your move",
    challenged: "Challenge",
  },

  lobby: {
    room: "Room",
    players: "Players",
    you: "you",
    guest: "guest",
    playing: "playing",
    resting: "not open to games",
    alone: "Nobody else is here yet. To try a game, open this address in a second tab under another name.",
    games: "Games in progress",
    noGames: "No game is being played.",
    adjourned: "Your adjourned games",
    results: "Your latest games",
    challenge: "Challenge",
    watch: "Watch",
    open: "Open",
    load: "Continue",
    accept: "Accept",
    decline: "Decline",
    withdraw: "Withdraw",
    chat: "Chat",
    message: "Message",
    listener: "To",
    everybody: "Everybody",
    /** @param {string} name */
    messageTo: (name) => `Message to ${name}`,
    /** @param {string} room */
    inRoom: (room) => `in ${room}`,
    /** @param {Summary} game */
    pairing: (game) => `${game.black.name} – ${game.white.name}`,
    /** @param {string} name */
    challengeFrom: (name) => `${name} challenges you`,
    /** @param {string} name */
    challengeTo: (name) => `Waiting for ${name}`,
    /** @param {Color | null} color */
    yourColor: (color) => (color ? `you play ${colors[color]}` : "colours are drawn"),
    /** @param {string} name */
    declined: (name) => `${name} did not take up your challenge.`,
    /** @param {string} result */
    missed: (result) => `Your last game ended while you were away. ${result}`,
  },

  upstream: {
    /** @param {string} name */
    title: (name) => `The old server (${name})`,
    line: "A command for the old server",
    hint: "Its own commands work here, such as stats, channels and help.",
    isThere: "on the old server",
    referees: "The old server referees this game.",
    limits: "The old server will referee this game, and has only these clocks.",
    undo: "Undo",
    undoInCount: "Undo the marks",
    unwatched: "This board is no longer kept up to date.",
  },

  challenge: {
    /** @param {string} name */
    title: (name) => `Challenge ${name}`,
    size: "Board",
    color: "Your colour",
    drawn: "Drawn by lot",
    handicap: "Handicap",
    none: "None",
    komi: "Komi",
    system: "Time",
    systems: {
      nhk: "NHK: time a move, with reserves",
      byoyomi: "Main time and byo-yomi",
      canadian: "Canadian",
      fischer: "Fischer",
      absolute: "Absolute",
      untimed: "Untimed",
    },
    mainMinutes: "Main time (min)",
    moveSeconds: "A move (s)",
    blockSeconds: "A reserve (s)",
    blocks: "Reserves",
    periodSeconds: "A period (s)",
    periodMinutes: "A period (min)",
    periods: "Periods",
    stones: "Stones",
    incrementSeconds: "Added a move (s)",
    send: "Send challenge",
  },

  cancel: "Cancel",
  send: "Send",

  table: {
    board: "Go board. The arrow keys choose a point, and Enter plays it.",
    pass: "Pass",
    resign: "Resign",
    undo: "Ask to undo",
    adjourn: "Ask to adjourn",
    done: "Accept the count",
    agree: "Agree",
    refuse: "Refuse",
    download: "Download SGF",
    say: "To your opponent",
    kibitz: "To the other watchers",
    shout: "To everybody",
    confirm: { pass: "Really pass?", resign: "Really resign?" },
    confirmed: { pass: "Yes, pass", resign: "Yes, resign" },
    accepted: "accepts",
    yourMove: "Your move.",
    adjourned: "The game is adjourned.",
    tidy: "Click the dead stones, then accept the count.",
    tidying: "The players are marking the dead stones.",
    /** @param {string} name */
    awaitingDone: (name) => `Waiting for ${name} to accept the count.`,
    /** @param {string} name */
    toPlay: (name) => `${name} to play.`,
    /** @param {string} name */
    passed: (name) => `${name} passed.`,
    /** @param {number} count */
    place: (count) => `Place ${counted(count, "handicap stone")}.`,
    /** @param {string} name @param {number} count */
    placing: (name, count) => `${name} has ${counted(count, "handicap stone")} to place.`,
    /** @param {number} leftMs */
    toPlace: (leftMs) => `${digits(leftMs)} left, and then the rest go on star points.`,
    /** @param {number} number */
    move: (number) => `move ${number}`,
    /** @param {number} count */
    prisoners: (count) => counted(count, "prisoner"),
    /** @param {import("./protocol.js").Tally} tally @param {number} komi */
    sum: ({ territory, prisoners }, komi) =>
      `${territory} territory + ${counted(prisoners, "prisoner")}` +
      (komi ? ` ${komi < 0 ? "−" : "+"} ${Math.abs(komi)} komi` : ""),
    /** @param {Time} time @param {import("./protocol.js").Clock} clock */
    overtime: (time, clock) =>
      ({
        untimed: "untimed",
        absolute: "",
        fischer: `+${length(time.extra_ms)} a move`,
        canadian: `${clock.main_ms ? "then " : ""}${counted(clock.stones, "stone")}`,
        byoyomi: `${clock.main_ms ? "then " : ""}${counted(clock.reserves + 1, "period")}`,
        nhk: `${counted(clock.reserves, "reserve")}`,
      })[time.system],
    /** @param {string} name @param {number} leftMs */
    away: (name, leftMs) => `${name} is away, and has ${digits(leftMs)} to come back.`,
    stopped: "The clocks are stopped.",
    /** @param {number} leftMs */
    grace: (leftMs) => `The clocks start again in ${digits(leftMs)}.`,
    /** @param {number} leftMs */
    firstMove: (leftMs) => `${digits(leftMs)} for the first move.`,
    /** @param {number} leftMs */
    toAgree: (leftMs) => `${digits(leftMs)} left to agree.`,
    /** @param {string} name @param {import("./protocol.js").Offer} offer */
    offer: (name, { kind, komi }) =>
      `${name} asks to ${offers[kind]}${kind === "komi" ? ` to ${komi}` : ""}.`,
  },

  /** @param {import("./protocol.js").Terms} terms @param {string} [inPlaceOfTime] */
  terms: ({ width, height, handicap, free_placement, komi, time }, inPlaceOfTime) =>
    [
      `${width}×${height}`,
      handicap && counted(handicap, "stone") + (free_placement ? ", placed freely" : ""),
      komi < 0 ? `White gives ${-komi} komi` : `komi ${komi}`,
      inPlaceOfTime ?? describeTime(time),
    ]
      .filter(Boolean)
      .join(" · "),

  /** @param {Summary} game */
  result(game) {
    if (!game.result) return "";
    const { winner, reason, text } = game.result;
    /** @type {Record<string, string>} */
    const undecided = {
      count: "Jigo: the game is a draw.",
      absence: "No result: both lines dropped, and neither came back.",
      no_first_move: "No result: a first move was not made in time.",
      no_agreement: "No result: the count was not agreed in time.",
      expiry: "No result: the game was not taken up again.",
    };
    if (!winner) return undecided[reason] ?? "No result.";
    const loser = game[opponentOf(winner)].name;
    /** @type {Record<string, string>} */
    const ways = {
      count: ` by ${text.slice("B+".length)}`,
      resignation: " by resignation",
      time: " on time",
      absence: `: ${loser} was away for too long`,
      no_first_move: `: ${loser} made no first move`,
    };
    return `${game[winner].name} (${colors[winner]}) wins${ways[reason] ?? ""}.`;
  },

  /** A line for the game's chat, or nothing. @param {Summary} game
   * @param {import("./protocol.js").GameEvent} event */
  event(game, event) {
    const name = event.who ? game[event.who].name : "";
    /** @type {Record<string, string>} */
    const lines = {
      undo: "The last move was taken back.",
      handicap: `${name} set a handicap of ${game.terms.handicap} stones.`,
      place: name ? "" : `Time was up, so a handicap stone went on ${event.point}.`,
      komi: `Komi is now ${game.terms.komi}.`,
      refusal: name ? `${name} refused.` : "The request lapsed.",
      time_added: `${name} was given ${length(event.added_ms ?? 0)}.`,
      drop: `${name} lost the connection.`,
      return: `${name} is back.`,
      suspend: "The server is restarting.",
    };
    return lines[event.event];
  },
};
