// The words of tournaments, in English.

export const english = {
  title: "Tournaments",
  all: "All tournaments",
  noneOpen: "None is open or under way.",
  none: "There are no tournaments yet.",
  create: "New tournament",
  stages: { entry: "Open for entry", play: "Under way", closed: "Finished" },
  games: { go: "Go", chess: "Chess" },
  systems: {
    monrad: "Swiss (Monrad)",
    berger: "All play all (Berger)",
    "double-berger": "All play all twice",
  },
  paces: { blitz: "blitz", rapid: "rapid", long: "long games" },
  online: "Online",
  overTheBoard: "Over the board",
  entered: "you have entered",
  publicPage: "Public page",
  tabs: {
    pairings: "Pairings",
    standings: "Standings",
    players: "Players",
    desk: "Rulings",
    sheets: "Print",
    log: "Log",
  },
  nothing: "Nothing yet.",
  save: "Save",
  earlier: "Previous",
  later: "Next",
  /** @param {number} count */
  playerCount: (count) => `${count}\u00a0player${count === 1 ? "" : "s"}`,
  /** @param {number} count */
  roundCount: (count) => `${count} round${count === 1 ? "" : "s"}`,
  /** @param {number} round */
  round: (round) => `Round ${round}`,
  /** @type {(round: number, count: number) => string} */
  roundOf: (round, count) => `Round ${round} of ${count}`,
  /** @type {(first: number, last: number, total: number) => string} */
  rows: (first, last, total) => `${first}–${last} of ${total}`,
  /** @param {Date} moment */
  moment: (moment) => moment.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),

  own: {
    title: "Your part",
    enter: "Enter",
    enterHint: "Your games begin by themselves, while you are signed in and in no other game.",
    membersOnly: "To enter, keep your name with a password.",
    withdraw: "Withdraw",
    withdrawHint: "You are paired no more. A game under way goes on.",
    comeBack: "Come back",
    present: "You have entered.",
    withdrawn: "You have withdrawn.",
    excluded: "You have been excluded.",
    paired: "Your round is paired.",
    bye: "you have the bye, and its point.",
    noGame: "you have no game.",
    /** @type {(round: string, rest: string) => string} */
    inRound: (round, rest) => `${round}: ${rest}`,
    /** @type {(color: string, opponent: string, board: number) => string} */
    plays: (color, opponent, board) => `you are ${color} against ${opponent}, on board ${board}.`,
    /** @type {(place: number, count: number, score: string) => string} */
    stands: (place, count, score) => `Place ${place} of ${count}, score ${score}.`,
    /** @param {number} round */
    sitOut: (round) => `Sit out round ${round}`,
    /** @param {number} round */
    playAfterAll: (round) => `Play round ${round} after all`,
  },

  countdown: {
    /** @type {(round: number, left: string) => string} */
    toRound: (round, left) => `Round ${round} begins in ${left}.`,
    /** @param {string} left */
    toForfeit: (left) => `It begins once you are both here and free. Time left before a forfeit: ${left}.`,
    /** @param {number} count */
    days: (count) => `${count} days`,
  },

  news: {
    opened: "Entries are open.",
    closed: "The tournament is over.",
    forfeited: "Your game is forfeited, since a player did not come.",
    withdrawn: "You are withdrawn for not showing up, and can enter again.",
    settled: "Your protest has been answered.",
    protested: "There is a new protest.",
  },

  plan: {
    open: "Set-up",
    begin: "Begin: pair round 1",
    make: "Make it",
    name: "Name",
    file: "Roster (CSV) or TRF file",
    fileHint: "A roster needs a column headed Name; Club, Team, Year, Rating and Rank are read too.",
    encoding: "The file's encoding",
    everything: "Every setting",
    tiebreaksHint:
      "usual, or some of quality, virtual, sos, sos-2, sosos, sodos, direct, blacks and wins, with commas",
    labels: {
      room: "Played",
      game: "Game",
      system: "System",
      rounds: "Rounds",
      starts: "Starts by itself at",
      size: "Board size",
      komi: "Komi",
      "max-stones": "Most handicap stones",
      "handicap-reduction": "Ranks without a stone",
      title: "Full title",
      place: "Place",
      country: "Country",
      arbiter: "Arbiter",
      deputies: "Deputies",
      "first-day": "First day",
      "last-day": "Last day",
      "time-note": "The time, in words",
      tiebreaks: "Tie-breaks",
      "paid-absences": "Absences at ½ point",
      pause: "Between rounds (s)",
      wait: "Wait for a player (s)",
      "no-shows": "No-shows until withdrawal",
      "keep-order": "Number the players as listed, without a draw",
      order: "Equal scores lie by start number",
      repeats: "Allow rematches when no other pairing exists",
    },
    close: "Close the tournament",
    closeHint: "The standings become final. Results can still be corrected.",
    closeAnyway: "Close even if a protest is open",
    reopen: "Reopen",
    remove: "Delete",
    removeHint: "The tournament is deleted for good, with its log and its scoresheets.",
    /** @param {number} rounds */
    mayGetStuck: (rounds) =>
      `With fewer than ${2 * rounds} players, ${rounds} rounds may run out of new opponents. Consider fewer rounds, or all play all.`,
  },

  pairings: {
    notYet: "No round has been paired yet.",
    which: "Round",
    result: "Result",
    /** @param {number} round */
    pair: (round) => `Pair round ${round}`,
    unpair: "Take the round back",
    unpairHint: "Its pairings are forgotten, so that players can be added or excused first.",
    hint: "Or click the winner, or ½ for a draw. Forfeits and scoresheets are under ⋯.",
    typed: "Type a board and w, b or d (draw)",
    typedWrong: "Type the board's number, and then w, b or d. For example: 3 w",
    noBoard: "This round has no such board.",
    enter: "Enter",
    /** @param {number} count */
    missing: (count) => `${count} result${count === 1 ? " is" : "s are"} missing.`,
    /** @param {string} name */
    wins: (name) => `${name} wins`,
    /** @param {number} board */
    drawOn: (board) => `Draw on board ${board}`,
    /** @param {number} board */
    moreOf: (board) => `More about board ${board}`,
    /** @type {(round: number, board: number) => string} */
    game: (round, board) => `Round ${round}, board ${board}`,
    /** @param {number} stones */
    stones: (stones) => (stones > 1 ? `${stones} stones` : "no komi"),
    playAgain: "Play the game again",
    correctionHint: "A correction changes the scores. Later pairings stand.",
    outcomes: {
      pending: "No result yet",
      white: "White wins",
      black: "Black wins",
      draw: "Draw",
      none: "No result, ½ each",
      held: "Held for the panel, ½ each",
      "both-lose": "Both lose",
      "white-by-forfeit": "White wins by forfeit",
      "black-by-forfeit": "Black wins by forfeit",
      "both-forfeit": "Both forfeit",
    },
    sittings: {
      bye: "bye",
      absent: "absent",
      "absent-half": "absent, ½ point",
      "absent-full": "absent, 1 point",
      idle: "free",
    },
    scoresheet: "Scoresheet (SGF or PGN)",
    scoresheets: { missing: "scoresheet missing", sound: "scoresheet checked", faulty: "scoresheet faulty" },
    download: "Download the scoresheet",
  },

  standings: {
    place: "Place",
    score: "Score",
    final: "Final standings",
    /** @param {number} round */
    after: (round) => `After round ${round}`,
    /** @param {number} round */
    during: (round) => `During round ${round}, with results to come`,
    ties: {
      quality: "Quality",
      virtual: "Virtual",
      sos: "SOS",
      "sos-2": "SOS-2",
      sosos: "SOSOS",
      sodos: "SB",
      direct: "Direct",
      blacks: "Blacks",
      wins: "Wins",
    },
  },

  players: {
    add: "Add a player",
    lateHint: "A late player is paired from the next round. For this one, take it back and pair again.",
    import: "Add from a roster",
    edit: "Change the details",
    withdraw: "Withdraw",
    comeBack: "Take the withdrawal back",
    remove: "Strike from the list",
    roster: "Roster (CSV)",
    hint: "Click a name for absences, withdrawal and details.",
    cardHeads: ["Round", "Opponent", "Colour", "Points", "Total"],
    find: "Find",
    search: "A number, or a part of a name",
    presences: { withdrawn: "withdrawn", excluded: "excluded" },
    /** @param {number[]} rounds */
    absentIn: (rounds) => `sits out round ${rounds.join(", ")}`,
    absence: "Sits out",
    labels: {
      name: "Name",
      club: "Club",
      team: "Team",
      year: "Year of birth",
      rating: "Rating",
      rank: "Rank",
      country: "Country",
      id: "Federation's ID",
      account: "Account on this server",
    },
  },

  desk: {
    penalties: "Penalties",
    penalize: "Give a penalty",
    penalty: "Penalty",
    player: "Player (number or name)",
    reason: "Reason",
    seconds: "Seconds",
    points: "Points",
    kinds: {
      warning: "Warning",
      "give-time": "Time given",
      "take-time": "Time taken",
      "send-out": "Sent from the hall",
      deduct: "Points deducted",
      "lose-game": "Game lost",
      exclude: "Exclusion",
    },
    lift: "Lift",
    liftHint:
      "Points are given back, and an exclusion ends. A lost game keeps its result until you correct it.",
    lifted: "lifted",
    protests: "Protests",
    protest: "Protest",
    noteProtest: "Note a protest",
    complaint: "What is it against, and why?",
    settle: "Answer",
    outcome: "Outcome",
    answer: "Answer",
    settleHint: "If you uphold it, also correct the result or lift the penalty.",
    states: { open: "open", upheld: "upheld", rejected: "rejected" },
    outcomes: { upheld: "Uphold it", rejected: "Reject it" },
    send: "Send the protest",
    /** @param {string} name */
    protestOf: (name) => `The protest of ${name}`,
    sent: "Your protest is with the director.",
    scoresheets: "Scoresheets to see to",
  },

  sheets: {
    print: "Print",
    blocked: "The browser has blocked the window. Allow this page to open one.",
    privateHint: "As the director you get birth years too, which the public pages leave out.",
    kinds: {
      players: "Players",
      pairings: "Pairings",
      seats: "Find your board",
      standings: "Standings",
      crosstable: "Cross-table",
      cards: "Players' cards",
      penalties: "Penalties",
      protests: "Protests",
    },
    reports: "For the rating list",
  },

  tooLarge: "That file is too large.",
  unreadable: "That file is empty, or cannot be read.",

  /** @param {import("../base/protocol.js").Coded} warning */
  warning: ({ text }) => text,
  /** The server's words, without its advice on what to type. @param {import("../base/protocol.js").Coded} refusal */
  refusal: ({ text }) => text.replace(/ (Use event list|Enter (it|them) with event result).*/, ""),
};
