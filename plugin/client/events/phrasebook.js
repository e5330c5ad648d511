// The words of tournaments.
import { notationIn } from "../lang/notation.js";

/** @param {import("../lang/catalogue.js").Translator} translator */
export function eventWords(translator) {
  const { _, _in, plural, locale } = translator;
  const { handicap } = notationIn(translator);
  return {
    title: _("Tournaments"),
    all: _("All tournaments"),
    noneOpen: _("None is open or under way."),
    none: _("There are no tournaments yet."),
    create: _("New tournament"),
    stages: { entry: _("Open for entry"), play: _("Under way"), closed: _("Finished") },
    games: { go: _("Go"), chess: _("Chess") },
    systems: {
      mcmahon: _("McMahon"),
      swiss: _("Swiss (weighted)"),
      monrad: _("Swiss (Monrad)"),
      berger: _("All play all (Berger)"),
      "double-berger": _("All play all twice"),
    },
    paces: { blitz: _("blitz"), rapid: _("rapid"), long: _("long games") },
    online: _("Online"),
    overTheBoard: _("Over the board"),
    entered: _("you have entered"),
    publicPage: _("Public page"),
    tabs: {
      pairings: _("Pairings"),
      standings: _("Standings"),
      players: _("Players"),
      desk: _("Rulings"),
      sheets: _("Print"),
      log: _("Log"),
    },
    nothing: _("Nothing yet."),
    save: _("Save"),
    warnings: _("Please note"),
    earlier: _("Previous"),
    later: _("Next"),
    /** @param {number} count */
    playerCount: (count) => plural(count, "%d player", "%d players", count).replace(" ", "\u00a0"),
    /** @param {number} count */
    roundCount: (count) => plural(count, "%d round", "%d rounds", count),
    /** @param {number} round */
    round: (round) => _("Round %s", round),
    /** @type {(round: number, count: number) => string} */
    roundOf: (round, count) => _("Round %s of %s", round, count),
    /** @type {(first: number, last: number, total: number) => string} */
    rows: (first, last, total) => _("%s–%s of %s", first, last, total),
    /** @param {Date} moment */
    moment: (moment) => moment.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),

    own: {
      title: _("Your part"),
      enter: _("Enter"),
      enterHint: _("Your games begin by themselves, while you are signed in and in no other game."),
      membersOnly: _("To enter, keep your name with a password."),
      withdraw: _in("tournament own", "Withdraw"),
      withdrawHint: _("You are paired no more. A game under way goes on."),
      comeBack: _("Come back"),
      present: _("You have entered."),
      withdrawn: _("You have withdrawn."),
      excluded: _("You have been excluded."),
      paired: _("Your round is paired."),
      bye: _("you have the bye, and its point."),
      noGame: _("you have no game."),
      /** @type {(round: string, rest: string) => string} */
      inRound: (round, rest) => _in("a round, and the player's part in it", "%s: %s", round, rest),
      /** @type {(color: string, opponent: string, board: number) => string} */
      plays: (color, opponent, board) => _("you are %s against %s, on board %s.", color, opponent, board),
      /** @type {(place: number, count: number, score: string) => string} */
      stands: (place, count, score) => _("Place %s of %s, score %s.", place, count, score),
      /** @param {number} round */
      sitOut: (round) => _("Sit out round %s", round),
      /** @param {number} round */
      playAfterAll: (round) => _("Play round %s after all", round),
    },

    countdown: {
      /** @type {(round: number, left: string) => string} */
      toRound: (round, left) => _("Round %s begins in %s.", round, left),
      /** @param {string} left */
      toForfeit: (left) =>
        _("It begins once you are both here and free. Time left before a forfeit: %s.", left),
      /** @param {number} count */
      days: (count) => plural(count, "%d day", "%d days", count),
    },

    league: {
      /** @param {number} days */
      pace: (days) => plural(days, "%d day a round", "%d days a round", days),
      /** @param {number} days */
      enterHint: (days) =>
        plural(
          days,
          "You get %d day for each game, and agree on a time with your opponent.",
          "You get %d days for each game, and agree on a time with your opponent.",
          days,
        ),
      /** @type {(round: number, moment: string) => string} */
      endsAt: (round, moment) => _("Round %s ends on %s.", round, moment),
      noTime: _("No time is agreed yet."),
      /** @param {string} moment */
      agreed: (moment) => _("Agreed: %s.", moment),
      /** @param {string} moment */
      proposed: (moment) => _("You have proposed %s.", moment),
      /** @type {(name: string, moment: string) => string} */
      proposes: (name, moment) => _("%s proposes %s.", name, moment),
      /** @param {string} name */
      isReady: (name) => _("%s is ready to play now.", name),
      /** @param {string} name */
      youAreReady: (name) => _("You are ready. Keep this page open: the game begins when %s is too.", name),
      called: _("Your league game is waiting."),
      stakes: {
        both: _("As things stand, you both lose if it is not played."),
        win: _("As things stand, you win if it is not played."),
        loss: _("As things stand, you lose if it is not played."),
      },
      /** @param {string} outcome */
      ifUnplayed: (outcome) => _("if not played: %s", outcome),
      ready: _("I am ready to play"),
      notReady: _("Not ready after all"),
      accept: _("Accept the time"),
      propose: _("Propose a time"),
      proposeAnother: _("Propose another time"),
      send: _("Send the proposal"),
      when: _("Day and time"),
      zoneHint: _("Everybody sees times in their own time zone."),
      moveDeadline: _("Move the deadline"),
      nextSeason: _("Next season"),
      seasonHint: _("It gets these settings and the players who have not left, promoted and relegated."),
      /** @param {number} number */
      division: (number) => _("Division %s", number),
      waiting: _("Waiting for the next season"),
      goesUp: _("goes up"),
      goesDown: _("goes down"),
      /** @type {(place: number, division: number, score: string) => string} */
      stands: (place, division, score) => _("Place %s in division %s, score %s.", place, division, score),
    },

    news: {
      opened: _("Entries are open."),
      withdrawn: _("You are withdrawn for not showing up, and can enter again."),
      settled: _("Your protest has been answered."),
      protested: _("There is a new protest."),
    },

    plan: {
      open: _("Set-up"),
      begin: _("Begin: pair round 1"),
      make: _("Make it"),
      name: _("Name"),
      file: _("Roster (CSV), OpenGotha or TRF file"),
      fileHint: _(
        "A roster needs a column headed Name; Club, Country, Team, Year, Rating and Rank are read too.",
      ),
      encoding: _("The file's encoding"),
      everything: _("Every setting"),
      tiebreaksHint: _(
        "usual, or some of quality, virtual, sos, sos-2, sosos, sodos, direct, blacks and wins, with commas",
      ),
      roundDaysHint: _("With 1 or more it is a league, whose players choose when to play."),
      barHint: _("All from the bar up start level, and so do all from the floor down."),
      seedings: { random: _("By lot"), fold: _("First against last"), slip: _("Upper half against lower") },
      others: _("Other settings, as in the manual"),
      labels: {
        bar: _in("McMahon", "Bar"),
        floor: _in("McMahon", "Floor"),
        "handicap-bar": _("No handicaps from this rank up"),
        seeding: _("Seeding at first"),
        "later-seeding": _("Seeding later"),
        "club-gap": _("Score gap to part clubmates"),
        "country-gap": _("Score gap to part compatriots"),
        "round-days": _("Days for a round"),
        "division-size": _("Players in a division"),
        promoted: _("Go up and down"),
        room: _("Played"),
        game: _("Game"),
        system: _("System"),
        rounds: _("Rounds"),
        starts: _("Starts by itself at"),
        size: _("Board size"),
        rules: _("Rules"),
        komi: _("Komi"),
        "max-stones": _("Most handicap stones"),
        "handicap-reduction": _("Ranks without a stone"),
        title: _("Full title"),
        place: _("Place"),
        country: _("Country"),
        arbiter: _("Arbiter"),
        deputies: _("Deputies"),
        "first-day": _("First day"),
        "last-day": _("Last day"),
        "time-note": _("The time, in words"),
        tiebreaks: _("Tie-breaks"),
        "paid-absences": _("Absences at ½ point"),
        pause: _("Between rounds (s)"),
        wait: _("Wait for a player (s)"),
        "no-shows": _("No-shows until withdrawal"),
        "keep-order": _("Number the players as listed, without a draw"),
        order: _("Equal scores lie by start number"),
        repeats: _("Allow rematches when no other pairing exists"),
      },
      close: _("Close the tournament"),
      closeHint: _("The standings become final. Results can still be corrected."),
      closeAnyway: _("Close even if a protest is open"),
      reopen: _("Reopen"),
      remove: _("Delete"),
      removeHint: _("The tournament is deleted for good, with its log and its scoresheets."),
      /** @param {number} rounds */
      mayGetStuck: (rounds) =>
        _(
          "With fewer than %s players, %s rounds may run out of new opponents. Consider fewer rounds, or all play all.",
          2 * rounds,
          rounds,
        ),
    },

    pairings: {
      notYet: _("No round has been paired yet."),
      which: _("Round"),
      result: _("Result"),
      /** @param {number} round */
      pair: (round) => _("Pair round %s", round),
      unpair: _("Take the round back"),
      unpairHint: _("Its pairings are forgotten, so that players can be added or excused first."),
      hint: _("Or click the winner, or ½ for a draw. Forfeits and scoresheets are under ⋯."),
      typed: _("Type a board and w, b or d (draw)"),
      typedWrong: _("Type the board's number, and then w, b or d. For example: 3 w"),
      noBoard: _("This round has no such board."),
      enter: _in("tournament pairings", "Enter"),
      /** @param {number} count */
      missing: (count) => plural(count, "%d result is missing.", "%d results are missing.", count),
      /** @param {string} name */
      wins: (name) => _("%s wins", name),
      /** @param {number} board */
      drawOn: (board) => _("Draw on board %s", board),
      /** @param {number} board */
      moreOf: (board) => _("More about board %s", board),
      /** @type {(round: number, board: number) => string} */
      game: (round, board) => _("Round %s, board %s", round, board),
      /** @param {number} stones */
      stones: (stones) => (stones > 1 ? handicap(stones) : _("no komi")),
      playAgain: _("Play the game again"),
      correctionHint: _("A correction changes the scores. Later pairings stand."),
      outcomes: {
        pending: _("No result yet"),
        white: _("White wins"),
        black: _("Black wins"),
        draw: _("Draw"),
        none: _("No result, ½ each"),
        held: _("Held for the panel, ½ each"),
        "both-lose": _("Both lose"),
        "both-win": _("Both win"),
        "white-by-forfeit": _("White wins by forfeit"),
        "black-by-forfeit": _("Black wins by forfeit"),
        "both-forfeit": _("Both forfeit"),
      },
      sittings: {
        bye: _("bye"),
        absent: _("absent"),
        "absent-half": _("absent, ½ point"),
        "absent-full": _("absent, 1 point"),
        idle: _("free"),
      },
      scoresheet: _("Scoresheet (SGF, GIB, NGF, UGF or PGN)"),
      scoresheets: {
        missing: _("scoresheet missing"),
        sound: _("scoresheet checked"),
        faulty: _("scoresheet faulty"),
      },
      otherScoresheet: _("Replace the scoresheet"),
      clearAll: _("No result yet, and remove the scoresheet"),
      download: _("Download the scoresheet"),
    },

    byHand: {
      /** @type {(bar: string, floor: string) => string} */
      range: (bar, floor) => _("bar %s, floor %s", bar, floor),
      /** @type {(rank: string, count: number) => string} */
      barSuggested: (rank, count) =>
        _("A bar at %s is suggested. Players in the top group: %s.", rank, count),
      /** @param {string} rank */
      setBar: (rank) => _("Set the bar at %s", rank),
      why: _("Why this pairing?"),
      wishes: _("For the rounds to come"),
      match: _("Pair two by hand"),
      /** @param {number} round */
      matchHint: (round) => _("They meet in round %s, and the others are paired around them.", round),
      apart: _("Keep two apart"),
      apartHint: _("They do not meet, unless no other pairing exists."),
      keptApart: _("kept apart"),
      release: _in("a wish about a pairing", "Take back"),
      opponent: _("Opponent"),
      swap: _("Swap a player"),
      swapWith: _("Changes places with"),
      colors: _("Colours and handicap"),
      handicap: _in("print-out", "Handicap"),
      even: _in("a game without a handicap", "Even"),
      move: _("Move to another board"),
      /** @param {number} board */
      moveTo: (board) => _("Board %s changes places with board", board),
      newBoard: _("Add a board"),
    },

    standings: {
      place: _in("tournament standings", "Place"),
      score: _("Score"),
      /** @param {string} points */
      deducted: (points) => _("%s deducted", points),
      byLot: _("place decided by lot"),
      final: _("Final standings"),
      /** @param {number} round */
      after: (round) => _("After round %s", round),
      /** @param {number} round */
      during: (round) => _("During round %s, with results to come", round),
      /** The others go by their letters. @type {Record<string, string | undefined>} */
      ties: {
        "start-rank": _("By rank"),
        "start-rating": _("By rating"),
        quality: _("Quality"),
        virtual: _("Virtual"),
        sos: _("SOS"),
        "sos-2": _("SOS-2"),
        sosos: _("SOSOS"),
        sodos: _("SB"),
        direct: _("Direct"),
        blacks: _("Blacks"),
        wins: _("Wins"),
      },
    },

    players: {
      add: _("Add a player"),
      lateHint: _("A late player is paired from the next round. For this one, take it back and pair again."),
      import: _("Add from a roster"),
      edit: _("Change the details"),
      withdraw: _in("tournament players", "Withdraw"),
      comeBack: _("Take the withdrawal back"),
      remove: _("Strike from the list"),
      renumberHint: _("Everybody after them gets a new start number, so print any lists and cards again."),
      lookUp: _("Look up in the EGD"),
      egdList: _("The EGD's list of all players"),
      lookUpHint: _(
        "Save it from the European Go Database's site. Players who are in it get its PIN and rating.",
      ),
      forFederations: _("For the federations"),
      /** @param {number} board */
      fixedAt: (board) => _("always on board %s", board),
      /** @param {number} score */
      startScore: (score) => _("Start score: %s", score),
      roster: _("Roster (CSV)"),
      hint: _("Click a name for absences, withdrawal and details."),
      cardHeads: [_("Round"), _("Opponent"), _in("print-out", "Board"), _("Colour"), _("Points"), _("Total")],
      find: _("Find"),
      search: _("A number, or a part of a name"),
      presences: { withdrawn: _("withdrawn"), excluded: _("excluded") },
      /** @param {number[]} rounds */
      absentIn: (rounds) => _("sits out round %s", rounds.join(_in("between numbers", ", "))),
      absence: _("Sits out"),
      labels: {
        name: _in("tournament players labels", "Name"),
        club: _("Club"),
        team: _("Team"),
        year: _("Year of birth"),
        rating: _("Rating"),
        rank: _("Rank"),
        country: _("Country"),
        id: _("Federation's ID"),
        division: _("Division"),
        correction: _("Start score, + or −"),
        table: _("Always on board"),
        surname: _("Surname"),
        "pairing-rank": _("Rank for pairing"),
        ffg: _("FFG licence"),
        aga: _("AGA number"),
        account: _("Account on this server"),
      },
    },

    desk: {
      penalties: _("Penalties"),
      penalize: _("Give a penalty"),
      penalty: _("Penalty"),
      player: _in("tournament desk", "Player"),
      whichGame: _("Which game?"),
      /** @type {(round: number, opponent: string) => string} */
      gameAgainst: (round, opponent) => _("Round %s, against %s", round, opponent),
      reason: _("Reason"),
      seconds: _("Seconds"),
      points: _in("tournament desk", "Points"),
      kinds: {
        warning: _("Warning"),
        "give-time": _("Time given"),
        "take-time": _("Time taken"),
        "send-out": _("Sent from the hall"),
        deduct: _("Points deducted"),
        "lose-game": _("Game lost"),
        exclude: _("Exclusion"),
      },
      lift: _("Lift"),
      liftHint: _(
        "Points are given back, and an exclusion ends. A lost game keeps its result until you correct it.",
      ),
      lifted: _("lifted"),
      protests: _("Protests"),
      protest: _("Protest"),
      noteProtest: _("Note a protest"),
      complaint: _("What is it against, and why?"),
      settle: _("Answer"),
      outcome: _("Outcome"),
      answer: _in("tournament desk", "Answer"),
      settleHint: _("If you uphold it, also correct the result or lift the penalty."),
      states: { open: _("open"), upheld: _("upheld"), rejected: _("rejected") },
      outcomes: { upheld: _("Uphold it"), rejected: _("Reject it") },
      send: _("Send the protest"),
      /** @param {string} name */
      protestOf: (name) => _("The protest of %s", name),
      sent: _("Your protest is with the director."),
      scoresheets: _("Scoresheets to see to"),
    },

    sheets: {
      print: _("Print"),
      latest: _in("a round", "The latest"),
      draw: _("Draw the start numbers now"),
      drawHint: _("The start numbers are not drawn yet, so cards are printed without them."),
      blocked: _("The browser has blocked the window. Allow this page to open one."),
      privateHint: _("As the director you get birth years too, which the public pages leave out."),
      kinds: {
        players: _("Players"),
        pairings: _("Pairings"),
        seats: _("Find your board"),
        standings: _("Standings"),
        crosstable: _("Cross-table"),
        cards: _("Players' cards"),
        penalties: _("Penalties"),
        protests: _("Protests"),
      },
      reports: _("For other programs and rating lists"),
    },

    tooLarge: _("That file is too large."),
    unreadable: _("That file is empty, or cannot be read."),
  };
}
