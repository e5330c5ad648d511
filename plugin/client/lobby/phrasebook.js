// The words of the lobby and its dialogs.
import { shownName } from "../base/protocol.js";
import { notationIn } from "../lang/notation.js";

/** @typedef {import("../base/protocol.js").Color} Color */
/** @typedef {import("../base/protocol.js").Summary} Summary */

/** @param {import("../lang/catalogue.js").Translator} translator */
export function lobbyWords(translator) {
  const { _, _in } = translator;
  const { colors, spaced, square, size, rank, time, ruleSets } = notationIn(translator);
  /** The rooms of the shipped configuration, by name. @type {Record<string, string>} */
  const shippedTitles = {
    free: _in("a room", "Free play"),
    official: _in("a room", "Rated games, paired blind"),
    social: _in("a room", "Friendly games, with undo and adjournment"),
  };
  return {
    lobby: {
      newHere: _("New here?"),
      lessonHint: _("Learn in a minute how to place a stone and end a game."),
      takeLesson: _("Take the lesson"),
      myGames: _("My games"),
      myGamesHint: _("Play by correspondence, with days for each move, or teach on several boards."),
      noThanks: _("No, thanks"),
      find: _("Find a player"),
      nobodyFound: _("Nobody of that name is connected."),
      /** @param {string} name */
      lookUp: (name) => _("Look up %s", name),
      allResults: _("All your games"),
      bot: _("bot"),
      waiting: _("waiting for a game"),
      watching: _("You are watching"),
      /** @param {string} pairing */
      stopWatching: (pairing) => _("Stop watching %s", pairing),
      /** @param {import("../base/protocol.js").Side} side */
      side: (side) => (side.rank === "NR" ? shownName(side) : `${shownName(side)} ${rank(side.rank)}`),
      room: _("Room"),
      players: _("Players"),
      you: _("you"),
      guest: _("guest"),
      playing: _("playing"),
      resting: _("not open to games"),
      alone: _(
        "Nobody else is here yet. To try a game, open this address in a second tab under another name.",
      ),
      games: _("Games in progress"),
      noGames: _("No game is being played."),
      studies: _("Studies"),
      toStudies: _("Reviews, lessons and teaching games"),
      adjourned: _("Your adjourned games"),
      results: _("Your latest games"),
      challenge: _in("lobby", "Challenge"),
      watch: _("Watch"),
      open: _("Open"),
      load: _("Continue"),
      accept: _("Accept"),
      decline: _("Decline"),
      withdraw: _("Withdraw"),
      chat: _("Chat"),
      message: _("Message"),
      listener: _("To"),
      everybody: _("Everybody"),
      /** @param {string} name */
      messageTo: (name) => _("Message to %s", name),
      /** @param {string} room */
      inRoom: (room) => _("in %s", room),
      /** @param {Summary} game */
      pairing: (game) => `${shownName(game.black)} – ${shownName(game.white)}`,
      /** @param {string} name */
      challengeFrom: (name) => _("%s challenges you", name),
      /** @param {string} name */
      challengeTo: (name) => _("Waiting for %s", name),
      /** @param {Color | null} color */
      yourColor: (color) => (color ? _("you play %s", colors[color]) : _("colours are drawn")),
      /** @param {string} name */
      declined: (name) => _("%s did not take up your challenge.", name),
      /** @param {string} name */
      loadFrom: (name) => _("%s asks to continue your adjourned game", name),
      /** @param {string} name */
      loadTo: (name) => _("Waiting for %s to agree to continue", name),
      /** @param {string} name */
      loadDeclined: (name) => _("%s does not want to continue now. The game stays adjourned.", name),
      loadLapsed: _("The request to continue has ended. The game stays adjourned."),
      /** @param {number} id @param {string} players @param {string} result */
      missed: (id, players, result) => _("Game %d, %s, ended while you were away. %s", id, players, result),
    },

    queue: {
      find: _("Find a game"),
      stop: _("Stop waiting"),
      waiting: _("Waiting for a game"),
      rest: _("Rest: refuse all challenges"),
      called: _("A game is ready"),
      blind: _("This room pairs blind: you see your opponent and the terms once you have both confirmed."),
      confirm: _("Confirm"),
      confirmed: _("Waiting for your opponent"),
      adjust: _("Another time"),
      adjustHint: _("You can do this once, within what you both allow. Your opponent is asked again."),
      confirmAdjusted: _("Confirm with this time"),
      adjusted: _("Your opponent has changed the time."),
      returned: _("No game came of it. You keep your place in the queue."),
      lapsed: _("You did not confirm in time, and have left the queue."),
      /** @param {Color | null} color */
      youPlay: (color) => (color ? _("You play %s.", colors[color]) : _("Colours are drawn.")),
      /** @param {import("../base/protocol.js").Terms} terms */
      wish: (terms) => _("You prefer %s · %s", size(terms), time(terms.time)),
      /** @type {(room: import("../base/protocol.js").Room, isShutOut: boolean) => string} */
      aboutRoom: (room, isShutOut) =>
        spaced([
          room.terms.rated ? _("Games are rated.") : _("Games are not rated."),
          room.blind && _("Pairing is blind."),
          !room.challenges && _("There are no challenges."),
          isShutOut && _("To play here, keep your name with a password."),
        ]),
    },

    waiting: {
      alone: _("Nobody else is waiting here just now. A bell will call you."),
      /** @param {string} player */
      waitsToo: (player) => _("%s is waiting too", player),
      /** @type {(setting: string, whoMustGiveWay: string | null) => string} */
      obstacle(setting, whoMustGiveWay) {
        const handicaps = _("You want different handicaps.");
        /** @type {Record<string, string>} */
        const causes = {
          board: _("You want different boards."),
          rules: _("You want different rules."),
          handicap: handicaps,
          stones: handicaps,
          placement: handicaps,
          gap: _("One of you wants other opponents before a rematch."),
          classes: _("The difference between your ranks is outside what one of you accepts."),
        };
        return spaced([
          causes[setting] ?? _("You want different times."),
          whoMustGiveWay !== null && _("Now it is up to %s.", whoMustGiveWay),
        ]);
      },
      widen: _("Allow it this time"),
      /** @param {string} bot */
      botIsFree: (bot) => _("The bot %s can play at once", bot),
      /** @param {string} name */
      playBot: (name) => _("Play %s", name),
    },

    conditions: {
      open: _("Conditions"),
      title: _("Your conditions in this room"),
      hint: _(
        "The terms of a game come from your conditions and your opponent's. Changes are saved at once.",
      ),
      ownRank: _("Your rank"),
      everything: _("Every setting"),
      choices: {
        board: { label: _("Board"), values: { 9: square(9), 13: square(13), 19: square(19) } },
        time: {
          label: _("Time"),
          values: { nhk: _("NHK: per move, reserves"), main: _("Main time and byo-yomi") },
        },
        handicap: { label: _("Handicap"), values: { table: _("By the table"), even: _("Always even") } },
        placement: { label: _("Placement"), values: { fixed: _("Star points"), free: _("Free") } },
        rules: { label: _("Rules"), values: { room: _("As the room has them"), ...ruleSets } },
      },
      insistHint: _("A preference can give way to your opponent's. What you insist on cannot."),

      insist: {
        board: _("Insist on the board"),
        time: _("Insist on the time"),
        handicap: _("Insist on the handicap"),
        placement: _("Insist on the placement"),
        rules: _("Insist on the rules"),
      },
      gap: _("Games against others before a rematch"),
      forBoard: _("The numbers below are for"),
      columns: [_("Least"), _("Wish"), _("Most")],
      numbers: {
        classes: _("Classes apart"),
        stones: _("Most stones"),
        move: _("NHK move (s)"),
        block: _("NHK reserve (s)"),
        blocks: _("NHK reserves"),
        main: _("Main time (min)"),
        byoyomi: _("Byo-yomi (s)"),
      },
      reset: _("Back to the room's conditions"),
      against: _("Preview against"),
      /** @type {(number: number, rank: string) => string} */
      class: (number, rank) => _("%s, class %d", rank, number),
    },

    challenge: {
      /** @param {string} name */
      title: (name) => _("Challenge %s", name),
      byConditions: _("Challenge on your conditions"),
      byConditionsHint: _("The terms come from your two ranks and saved conditions."),
      byHand: _("Or name the terms"),
      size: _("Board"),
      color: _("Your colour"),
      drawn: _("Drawn by lot"),
      handicap: _in("challenge", "Handicap"),
      none: _("None"),
      komi: _("Komi"),
      system: _("Time"),
      systems: {
        nhk: _("NHK: per move, reserves"),
        byoyomi: _("Main time and byo-yomi"),
        canadian: _("Canadian"),
        fischer: _("Fischer"),
        absolute: _("Absolute"),
        untimed: _("Untimed"),
      },
      mainMinutes: _("Main time (min)"),
      moveSeconds: _("A move (s)"),
      blockSeconds: _("A reserve (s)"),
      blocks: _("Reserves"),
      periodSeconds: _("A period (s)"),
      periodMinutes: _("A period (min)"),
      periods: _("Periods"),
      stones: _("Stones"),
      incrementSeconds: _("Added a move (s)"),
      private: _("Private: nobody else can see the game, and it is not rated"),
      send: _("Send challenge"),
    },

    postings: {
      title: _("Open challenges"),
      post: _("Challenge anybody"),
      send: _("Post the challenge"),
      invite: _("Invite by link"),
      makeLink: _("Make the link"),
      own: _("Your open challenge"),
      link: _("Link to your game"),
      linkHint: _(
        "Send this link, and keep this page open. The first to follow it plays you, and needs no account.",
      ),
      take: _in("an open challenge", "Play"),
      lapsed: _("Nobody took your open challenge, and it has ended."),
      invitation: _("You are invited to a game"),
      nameless: _("Play without a name"),
      rated: _("This game is rated."),
      retry: _("Try again"),
      rematch: _("Rematch"),
    },

    ratings: {
      title: _("Rating list"),
      whole: _("The whole list"),
      none: _("Nobody has played a rated game yet."),
    },

    profile: {
      games: _("Latest games"),
      noGames: _("No finished games yet."),
      noRating: _("The graph begins with the first rated game."),
      /** @type {(wins: number, losses: number) => string} */
      record: (wins, losses) => _("%s won, %s lost", wins, losses),
      /** @type {(rating: number, deviation: number, number: number) => string} */
      rating: (rating, deviation, number) => _("Rating %s ± %s, class %s", rating, deviation, number),
      /** @type {(first: number, last: number) => string} */
      graph: (first, last) => _("The rating went from %s to %s", first, last),
      /** @type {(rating: number, rank: string) => string} */
      rated: (rating, rank) => _("Your rating is now %d (%s).", rating, rank),
    },

    account: {
      changePassword: _("Change password"),
      oldPassword: _("Old password"),
      newPassword: _("New password"),
      again: _("The new one again"),
      changeHint: _("Your other browsers will have to sign in again."),
      change: _("Change"),
      differ: _("The two new passwords differ."),
      changed: _("Your password is changed."),
      blocks: _("Blocked players"),
      blockHint: _(
        "You get no chat or challenge from a blocked player. Only a rated room can still pair you.",
      ),
      noBlocks: _("You have blocked nobody."),
      block: _("Block"),
      unblock: _("Unblock"),
    },

    upstream: {
      /** @param {string} name */
      title: (name) => _("The old server (%s)", name),
      line: _("A command for the old server"),
      hint: _("Its own commands work here, such as stats, channels and help."),
      isThere: _("on the old server"),
      referees: _("The old server referees this game."),
      limits: _("The old server will referee this game, and has only these clocks."),
      undo: _("Undo"),
      undoInCount: _("Undo the marks"),
    },

    /** What a club has written itself is shown as written.
     * @param {{name: string, title: string, shipped_title?: boolean}} room */
    roomTitle: ({ name, title, shipped_title: isShipped }) => (isShipped ? shippedTitles[name] : title),
  };
}
