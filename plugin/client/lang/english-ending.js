// The English words from the stop to the panel's ruling.

/** @typedef {import("../base/protocol.js").Color} Color */

export const colors = { black: "Black", white: "White" };

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} margin Black's. */
const lead = (margin) => (margin ? `${margin > 0 ? "Black" : "White"} by ${Math.abs(margin)}` : "Jigo");

export const ending = {
  tidy: "Agree on the count.",
  tidying: "The players are marking the dead stones.",
  propose: "Make your proposal.",
  proposing: "The players disagree, and each is making a proposal.",
  counting: "The referee is counting.",
  /** @param {string} name */
  awaitingDone: (name) => `Waiting for ${name} to accept the count.`,
  /** @param {string} name */
  awaitingProposal: (name) => `Waiting for the proposal of ${name}.`,
  /** @type {(name: string, color: Color) => string} */
  markStep: (name, color) => `Click the dead stones of ${name} (${colors[color]}).`,
  fillStep: "If you like, click dame and reinforcements to fill them. They count as filled anyway.",
  acceptStep: "Accept when the board is right.",
  proposalSteps: [
    "This board starts with the marks that you made or accepted, and the stones that your opponent gave up. Only you can see it.",
    "Mark all the dead stones, of both colours.",
    "Hand it in. Where you differ, the adviser or the panel decides.",
  ],
  submitEndsResuming: "You can still resume play, but not after you hand in your proposal.",
  /** @param {string} name */
  theyMayResume: (name) => `${name} may still resume play.`,
  /** @param {string} name */
  noShow: (name) => `${name} made no move after play was resumed. So the game is counted as it stands.`,
  signs: {
    dame: "Dame",
    reinforce: "Reinforcement, already deducted",
    open: "An open border: mark any dead stones there, or else close it",
    gap: "An open border",
    living: "Alive, says the adviser",
    advised: "Dead, says the adviser",
    unsure: "The adviser is unsure",
    disputed: "Disputed",
  },
  lead,
  /** @type {(color: Color, point: string, count: number) => string} */
  string: (color, point, count) => `${colors[color]} ${point}${count > 1 ? ` (${count} stones)` : ""}`,
  /** @type {(names: string[], leftOut: number) => string} */
  list: (names, leftOut) => names.join(", ") + (leftOut ? ` and ${leftOut} more` : ""),
  /** @param {number} margin Black's. */
  standing: (margin) => `As marked: ${lead(margin)}`,
  adviserSilent: "In a rated game the adviser is silent while play can be resumed.",
  adviserFindsNone: "The adviser finds no dead stones.",
  followAdviser: "Mark as advised",
  accept: "Accept the count",
  acceptAnyway: "Accept anyway",
  submit: "Hand in the proposal",
  submitAnyway: "Hand it in anyway",
  /** @param {number} leftS */
  lookFirst: (leftS) => `The board changed (${leftS})`,
  /** @param {number} leftS */
  readFirst: (leftS) => `Read the warning (${leftS})`,
  theyFindUnsettled: "Your opponent declares that a deciding move is left, and will not resume.",
  disagree: "If you do not agree",
  ways: { resume: "Resume play", dispute: "Dispute", unsettled: "Declare unsettled" },
  /** @param {number} left */
  resumeLine: (left) => `Settle it on the board. Your opponent moves first. ${counted(left, "time")} left.`,
  disputeLine:
    "Each makes a hidden proposal, for the adviser or the panel. You give up your right to resume. Your opponent keeps theirs.",
  unsettledLine: "A deciding move is left, and you will not resume. If both say so, both lose.",
  goAhead: "Go ahead",
};

/** @typedef {(places: string) => string} AboutPlaces */

export const warning = {
  title: "Wait! The adviser counts this game better for you than this board does.",
  /** @type {AboutPlaces} */
  alive: (places) => `Marked dead, but it thinks they live: ${places}.`,
  /** @type {AboutPlaces} */
  dead: (places) => `Not marked, but it thinks they are dead: ${places}.`,
  /** @type {AboutPlaces} */
  gaps: (places) => `A border is open at ${places}.`,
  unfinished: "The game has not been played to its end.",
  remedies: {
    mark: "Click them to mark them.",
    unmark: "Click them to take the mark off.",
    dispute: "If you think so too, press Dispute.",
    fill: "Click there to close it, or press Resume play.",
    fillOnly: "Click there to close it.",
    resume: "Press Resume play to close it.",
    playOn: "Press Resume play to finish it.",
    leave: "You can no longer close it, but the referee takes it into account.",
    look: "Look at the board again before you go on.",
  },
};

export const decision = {
  by: {
    players: "The two players agreed on the dead stones.",
    adviser: "The adviser (the server's judge) decided what the players had not agreed on.",
    panel:
      "The winner turned on what neither the players nor the adviser could settle, so the game went to the panel.",
    failure: "The adviser failed to answer, so the game went to the panel.",
    no_show: "Play was resumed, and the loser made no move in time.",
  },
  beforeRuling: "Before the ruling:",
  /** @type {AboutPlaces} */
  dead: (places) => `Dead: ${places}.`,
  /** @type {AboutPlaces} */
  alive: (places) => `Alive: ${places}.`,
  /** @type {AboutPlaces} */
  undecided: (places) => `Not settled: ${places}.`,
  /** @type {AboutPlaces} */
  gaps: (places) => `An open border at ${places}.`,
  unfinished: "The game was not played to its end, and much of the board is open.",
  eitherWay: "The winner is the same however that turns out. The smallest margin counts.",
  /** @param {string} name */
  silent: (name) => `${name} did not answer in time, so the adviser proposed for them.`,
};

export const panel = {
  title: "Panel",
  open: "Open cases",
  closed: "Closed cases",
  noCases: "There are none.",
  own: "Your appeals and cases",
  see: "See the case",
  appeal: "Appeal to the panel",
  appealed: "Your appeal is before the panel. The result stands until it rules.",
  kinds: { dispute: "Dispute", repetition: "Repetition", appeal: "Appeal" },
  replay: "Replay the game",
  position: "The position",
  adviser: "The adviser's opinion",
  votes: "Votes",
  ruling: "Ruling",
  reason: "Reason",
  vote: "Vote",
  voted: "Your vote is kept.",
  rulings: {
    black: "Black wins",
    white: "White wins",
    jigo: "Jigo",
    none: "No result",
    "both-lose": "Both lose",
  },
  sharedBoard: "The board of both players",
  /** @param {string} standing */
  onceClosed: (standing) => `${standing}, with the open borders closed`,
  againstAdviser: "The adviser differs",
  noDifference: "The players and the adviser have the same dead stones.",
  /** @type {AboutPlaces} */
  playersDiffer: (places) => `The two proposals differ about: ${places}.`,
  /** @type {AboutPlaces} */
  adviserDiffers: (places) => `Both players have the same board. The adviser differs about: ${places}.`,
  /** @type {(name: string, result: string) => string} */
  appealedBy: (name, result) => `${name} appeals against this result: ${result}`,
  /** @type {(days: number, hours: number, minutes: number) => string} */
  span: (days, hours, minutes) =>
    [days && counted(days, "day"), hours && counted(hours, "hour"), minutes && counted(minutes, "minute")]
      .filter(Boolean)
      .join(" "),
  /** @param {string} span */
  toAppeal: (span) => `${span} left to appeal`,
  /** @param {string} span */
  toRule: (span) => `The panel has ${span} left to rule`,
  isClosed: "The case is closed",
  /** @param {string} date */
  due: (date) => `due ${date}`,
  /** @param {number} count */
  cycle: (count) => `It comes round every ${count} moves.`,
  /** @type {(name: string, color: Color) => string} */
  proposal: (name, color) => `${colors[color]}'s proposal (${name})`,
  /** @type {(count: number, fallback: string) => string} */
  needs: (count, fallback) =>
    `It takes ${counted(count, "matching vote")}. Without a ruling in time: ${fallback}`,
};
