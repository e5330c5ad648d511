// The words of the console's frame, and of its sections about the server itself.

/** @param {import("../lang/catalogue.js").Translator} translator */
export function consoleWords({ _, _in, locale }) {
  return {
    notYours: _("This page is for the club's admins and moderators."),
    nothing: _("There are none."),
    /** @param {number} unixS */
    moment: (unixS) =>
      new Date(unixS * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    health: {
      title: _in("of the server; a section of the console", "Health"),
      well: _("Nothing needs attention."),
      troubled: _("This needs attention:"),
      players: _("Signed in"),
      games: _("Games under way"),
      connections: _("Connections"),
      disk: _("Free on the disk"),
      memory: _("Memory in use"),
      certificate: _("Certificate valid until"),
      started: _("Running since"),
      version: _("Version"),
      /** @param {number} count */
      bytes(count) {
        const [unit, size] = count < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
        return (count / size).toLocaleString(locale, { style: "unit", unit, maximumSignificantDigits: 3 });
      },
      outboxes: _("Mail and webhooks"),
      destination: _in("of mail or posts", "Destination"),
      mail: _in("e-mail", "Mail"),
      delivered: _in("mails or posts", "Delivered"),
      waiting: _in("mails or posts", "Waiting"),
      lost: _in("mails or posts", "Not delivered"),
      test: _("Send a test"),
      testHint: _("If the mail does not arrive, this page says why."),
      address: _("Send it to"),
      tested: _("The test is on its way."),
      log: _("Latest errors and warnings"),
      logHint: _("These are from the server's log, which is in English. The newest comes first."),
      when: _in("the time of a line in the log", "When"),
      what: _in("the text of a line in the log", "What happened"),
    },
    games: {
      title: _in("a section of the console", "Games"),
      underWay: _("Games under way"),
      finished: _("Finished games"),
      players: _("Players"),
      began: _in("when a game did", "Began"),
      terms: _in("of a game", "Terms"),
      room: _("Room"),
      result: _("Result"),
      player: _("Player"),
      find: _("Show their games"),
      older: _("Older games"),
      annul: _in("a game", "Annul"),
      /** @param {string} pairing */
      annulHint: (pairing) =>
        _(
          "The game %s will have no result, and will not count for the ratings. This cannot be undone.",
          pairing,
        ),
      reason: _("Reason"),
      start: _("Start a game"),
      startHint: _(
        "Both players must be signed in. The game begins at once, with the rules of Black's room.",
      ),
      board: _("Board"),
      asInRoom: _("As in the room"),
      handicap: _("Handicap"),
      started: _("The game has begun."),
    },
    reload: {
      title: _in("a section of the console", "Configuration"),
      builtIn: _("This server was started without a configuration file, so there is nothing to reload."),
      /** @param {string} moment */
      loaded: (moment) => _("Last read: %s", moment),
      hint: _("Reload this file after it has been edited. Nobody is disconnected, and games go on."),
      press: _in("the configuration", "Reload"),
      done: _("The file has been read again."),
      faulty: _("The file has a fault, so the earlier configuration stays."),
      restart: _("These changes need a restart of the server:"),
    },
    announce: {
      title: _in("a section of the console", "Announcements"),
      hint: _("Everybody who is signed in sees it at once, also during a game."),
      text: _("Announcement"),
      listener: _("Only to this player (optional)"),
      send: _("Announce"),
      sent: _("The announcement has been sent."),
    },
  };
}
