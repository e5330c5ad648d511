// The words of the console's frame, and of its sections about the server itself.

/** @param {import("../lang/catalogue.js").Translator} translator */
export function consoleWords({ _, _in }) {
  return {
    notYours: _("This page is for the club's admins and moderators."),
    nothing: _("There are none."),
    announce: {
      title: _in("a section of the console", "Announcements"),
      hint: _("Everybody who is signed in sees it at once, also during a game."),
      text: _("Announcement"),
      send: _("Announce"),
      sent: _("The announcement has been sent."),
    },
  };
}
