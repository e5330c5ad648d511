// The page's words in English. Other languages have the same shape.
import { digits } from "../base/clock.js";
import { colors, counted, decision, ending, panel, warning } from "./english-ending.js";
import { opponentOf } from "../base/protocol.js";

/** @typedef {import("../base/protocol.js").Color} Color */
/** @typedef {import("../base/protocol.js").Summary} Summary */
/** @typedef {import("../base/protocol.js").Time} Time */

/** @param {number} durationMs */
const length = (durationMs) => (durationMs % 60000 ? `${durationMs / 1000} s` : `${durationMs / 60000} min`);

const offers = {
  undo: "take back the last move",
  adjourn: "adjourn the game",
  komi: "change the komi",
  no_result: "end the game with no result",
};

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

export const english = {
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
    justLook: "Just look, without a name",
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
    reload: "A part of the page did not load. Please reload it.",
    finishFirst: "Finish your own game first.",
    yourMove: "Your move",
    challenged: "Challenge",
  },

  settings: {
    title: "Settings",
    language: "Language",
    theme: "Colours",
    automatic: "Automatic",
    themes: { light: "Light", dark: "Dark" },
    lag: "Hold a stone this long to play it (ms)",
    lagHint: "A shorter press plays nothing, so a knock is harmless. With 0, every click plays.",
    sound: "Stones and the bell",
    voice: "Spoken byo-yomi and calls",
    notify: "Also notify me of calls",
  },

  account: {
    changePassword: "Change password",
    oldPassword: "Old password",
    newPassword: "New password",
    again: "The new one again",
    changeHint: "Your other browsers will have to sign in again.",
    change: "Change",
    differ: "The two new passwords differ.",
    changed: "Your password is changed.",
    blocks: "Blocked players",
    blockHint: "You get no chat or challenge from a blocked player. Only a rated room can still pair you.",
    noBlocks: "You have blocked nobody.",
    block: "Block",
    unblock: "Unblock",
  },

  voice: {
    called: "Your game is ready.",
    challenged: "You are challenged.",
    loadRequested: "You are asked to continue a game.",
    overtime: "Byo-yomi.",
    /** @type {(system: string, reserves: number) => string} */
    reserves(system, reserves) {
      const noun = system === "nhk" ? "reserve" : "period";
      return reserves ? `${counted(reserves, noun)} after this.` : `Last ${noun}.`;
    },
    /** @type {(leftS: number, isPerMove: boolean) => string} */
    count: (leftS) => (leftS < 10 ? `${leftS}` : `${leftS} seconds`),
  },

  queue: {
    find: "Find a game",
    stop: "Stop waiting",
    waiting: "Waiting for a game",
    rest: "Rest: refuse all challenges",
    called: "A game is ready",
    blind: "This room pairs blind: you see your opponent and the terms once you have both confirmed.",
    confirm: "Confirm",
    confirmed: "Waiting for your opponent",
    adjust: "Another time",
    adjustHint: "You can do this once, within what you both allow. Your opponent is asked again.",
    confirmAdjusted: "Confirm with this time",
    adjusted: "Your opponent has changed the time.",
    returned: "No game came of it. You keep your place in the queue.",
    lapsed: "You did not confirm in time, and have left the queue.",
    /** @param {Color | null} color */
    youPlay: (color) => (color ? `You play ${colors[color]}.` : "Colours are drawn."),
    /** @param {import("../base/protocol.js").Terms} terms */
    wish: ({ width, height, time }) => `You prefer ${width}×${height} · ${describeTime(time)}`,
    /** @type {(room: import("../base/protocol.js").Room, isShutOut: boolean) => string} */
    aboutRoom: (room, isShutOut) =>
      [
        room.terms.rated ? "Games are rated." : "Games are not rated.",
        room.blind && "Pairing is blind.",
        !room.challenges && "There are no challenges.",
        isShutOut && "To play here, keep your name with a password.",
      ]
        .filter(Boolean)
        .join(" "),
  },

  conditions: {
    open: "Conditions",
    title: "Your conditions in this room",
    hint: "The terms of a game come from your conditions and your opponent's. Changes are saved at once.",
    ownRank: "Your rank",
    everything: "Every setting",
    choices: {
      board: { label: "Board", values: { 9: "9×9", 13: "13×13", 19: "19×19" } },
      time: {
        label: "Time",
        values: { nhk: "NHK: per move, reserves", main: "Main time and byo-yomi" },
      },
      handicap: { label: "Handicap", values: { table: "By the table", even: "Always even" } },
      placement: { label: "Placement", values: { fixed: "Star points", free: "Free" } },
    },
    insistHint: "A preference can give way to your opponent's. What you insist on cannot.",
    /** @param {string} label */
    insist: (label) => `Insist on the ${label.toLowerCase()}`,
    gap: "Games against others before a rematch",
    forBoard: "The numbers below are for",
    columns: ["Least", "Wish", "Most"],
    numbers: {
      classes: "Classes apart",
      stones: "Most stones",
      move: "NHK move (s)",
      block: "NHK reserve (s)",
      blocks: "NHK reserves",
      main: "Main time (min)",
      byoyomi: "Byo-yomi (s)",
    },
    reset: "Back to the room's conditions",
    against: "Preview against",
    /** @type {(number: number, rank: string) => string} */
    class: (number, rank) => `${rank}, class ${number}`,
  },

  ending,
  warning,
  decision,
  panel,

  replay: {
    move: "Move",
    back: "A move back",
    forward: "A move forward",
    latest: "The latest move",
    lookingBack: "This is an earlier move.",
    copyLink: "Copy link",
    copied: "The link is copied.",
    inAddressBar: "The link is in the address bar.",
  },

  profile: {
    games: "Latest games",
    noGames: "No finished games yet.",
    noRating: "The graph begins with the first rated game.",
    /** @type {(wins: number, losses: number) => string} */
    record: (wins, losses) => `${wins} won, ${losses} lost`,
    /** @type {(rating: number, deviation: number, number: number) => string} */
    rating: (rating, deviation, number) => `Rating ${rating} ± ${deviation}, class ${number}`,
    /** @type {(first: number, last: number) => string} */
    graph: (first, last) => `The rating went from ${first} to ${last}`,
    /** @type {(rating: number, rank: string) => string} */
    rated: (rating, rank) => `Your rating is now ${rating} (${rank}).`,
  },

  lobby: {
    bot: "bot",
    waiting: "waiting for a game",
    watching: "You are watching",
    /** @param {string} pairing */
    stopWatching: (pairing) => `Stop watching ${pairing}`,
    /** @param {import("../base/protocol.js").Side} side */
    side: ({ name, rank }) => (rank === "NR" ? name : `${name} ${rank}`),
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
    /** @param {string} name */
    loadFrom: (name) => `${name} asks to continue your adjourned game`,
    /** @param {string} name */
    loadTo: (name) => `Waiting for ${name} to agree to continue`,
    /** @param {string} name */
    loadDeclined: (name) => `${name} does not want to continue now. The game stays adjourned.`,
    loadLapsed: "The request to continue has ended. The game stays adjourned.",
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
  },

  challenge: {
    /** @param {string} name */
    title: (name) => `Challenge ${name}`,
    byConditions: "Challenge on your conditions",
    byConditionsHint: "The terms come from your two ranks and saved conditions.",
    byHand: "Or name the terms",
    size: "Board",
    color: "Your colour",
    drawn: "Drawn by lot",
    handicap: "Handicap",
    none: "None",
    komi: "Komi",
    system: "Time",
    systems: {
      nhk: "NHK: per move, reserves",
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
  close: "Close",
  send: "Send",
  listCut: "There are more than this list can show.",

  table: {
    board: "Go board. The arrow keys choose a point, and Enter plays it.",
    pass: "Pass",
    resign: "Resign",
    undo: "Ask to undo",
    adjourn: "Ask to adjourn",
    adjudicate: "Adjudicate",
    adjudicateLine:
      "This position repeats. Adjudicate asks for no result; refused and asked again, the panel rules.",
    forceStop: "Stop play and count",
    forcedStop: {
      asked: "The adviser is looking at whether the game is over. Your clock is stopped.",
      refused: "The adviser finds that the game is not over yet. Please play on.",
    },
    boardToWatch: "Go board. The arrow keys go through the moves.",
    playHere: "Play here",
    /** @param {string} point */
    tooShort: (point) => `${point}? Hold a little longer to play at once.`,
    /** @type {(point: string, color: Color | null) => string} */
    pointHolds: (point, color) => (color ? `${point}, ${colors[color]}` : point),
    /** @type {(color: Color, point: string, captures: number) => string} */
    played: (color, point, captures) =>
      `${colors[color]} ${point === "pass" ? "passes" : point}${captures ? `, taking ${counted(captures, "stone")}` : ""}.`,
    /** @param {number} leftMs */
    toPropose: (leftMs) => `${digits(leftMs)} left, and then the adviser proposes.`,
    agree: "Agree",
    refuse: "Refuse",
    download: "Download SGF",
    say: "To your opponent",
    kibitz: "To the other watchers",
    shout: "To everybody",
    confirm: { pass: "Really pass?", resign: "Really resign?", adjudicate: "Really ask for no result?" },
    confirmed: { pass: "Yes, pass", resign: "Yes, resign", adjudicate: "Yes, ask" },
    accepted: "accepts",
    winner: "Won",
    yourMove: "Your move.",
    adjourned: "The game is adjourned.",
    unwatched: "This board is no longer kept up to date.",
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
    /** @param {import("../base/protocol.js").Tally} tally @param {number} komi */
    sum: ({ territory, prisoners }, komi) =>
      `${territory} territory + ${counted(prisoners, "prisoner")}` +
      (komi ? ` ${komi < 0 ? "−" : "+"} ${Math.abs(komi)} komi` : ""),
    /** @param {Time} time @param {import("../base/protocol.js").Clock} clock */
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
    adviserBusy: "The adviser is busy. The wait changes no result.",
    /** @param {number} leftMs */
    standsStill: (leftMs) => `The adviser is busy, so the countdown stands still at ${digits(leftMs)}.`,
    /** @param {string} name @param {import("../base/protocol.js").Offer} offer */
    offer: (name, { kind, komi }) =>
      `${name} asks to ${offers[kind]}${kind === "komi" ? ` to ${komi}` : ""}.`,
  },

  /** @param {import("../base/protocol.js").Terms} terms @param {string} [inPlaceOfTime] */
  terms: ({ width, height, handicap, free_placement, komi, time }, inPlaceOfTime) =>
    [
      `${width}×${height}`,
      handicap && counted(handicap, "stone") + (free_placement ? ", placed freely" : ""),
      komi < 0 ? `reverse komi ${-komi}` : `komi ${komi}`,
      inPlaceOfTime ?? describeTime(time),
    ]
      .filter(Boolean)
      .join(" · "),

  time: describeTime,

  /** @param {number} points */
  reverseKomi: (points) => `Reverse komi: White gives Black ${counted(points, "point")}.`,

  /** @param {string} rank */
  rank: (rank, isUncertain = false) => (rank === "NR" ? "No rank" : `${rank}${isUncertain ? "?" : ""}`),

  /** @param {number} unixS */
  date: (unixS) => new Date(unixS * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" }),

  // The server speaks English already.
  /** @param {string} title */
  roomTitle: (title) => title,
  /** Without the advice on typing. @param {import("../base/protocol.js").Coded} refusal */
  refusal: ({ text }) => text.replace(/ (Usage:|It is written like) .*/, ""),
  /** @param {import("../base/protocol.js").Coded} announcement */
  announcement: ({ code, text }) => (code === "case" ? "There is a new case for the panel." : text),

  /** @param {Summary} game */
  ruling: ({ ruling }) =>
    ruling ? `Ruled by ${ruling.by}${ruling.reason ? `: ${ruling.reason}` : "."}` : "",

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
      unsettled: "Both lose: a deciding move was left, and neither would resume.",
      repetition: "No result: the position repeats.",
      held_dispute: "The result is held for the panel.",
      held_repetition: "The position repeats, and the result is held for the panel.",
      ruled_jigo: "Jigo, by a ruling.",
      ruled_both_lose: "Both lose, by a ruling.",
      expiry: "No result: the game was not taken up again.",
    };
    if (!winner) return undecided[reason] ?? "No result.";
    const loser = game[opponentOf(winner)].name;
    /** @type {Record<string, string>} */
    const ways = {
      count: ` by ${text.slice("B+".length)}`,
      resignation: " by resignation",
      time: " on time",
      ruling: " by a ruling",
      absence: `: ${loser} was away for too long`,
      no_first_move: `: ${loser} made no first move`,
    };
    return `${game[winner].name} (${colors[winner]}) wins${ways[reason] ?? ""}.`;
  },

  /** A line for the game's chat, or nothing. @param {Summary} game
   * @param {import("../base/protocol.js").GameEvent} event */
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
      time_taken: `${name} lost ${length(event.taken_ms ?? 0)} by a penalty.`,
      drop: `${name} lost the connection.`,
      return: `${name} is back.`,
      stop: event.no_show ? ending.noShow(game[event.no_show].name) : "",
      resume: `${name} resumed play, so the other moves first.`,
      dispute: `${name} disputes the count.`,
      silence: `${name} did not answer in time.`,
      unsettled: `${name} declares the game unsettled.`,
      suspend: "The server is restarting.",
    };
    return lines[event.event];
  },
};
