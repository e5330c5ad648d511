// The words of the moderators' desk.

/** @typedef {import("../talk/protocol.js").Entry} Entry */

/** @param {import("../lang/catalogue.js").Translator} translator */
export function moderationWords({ _, _in, plural, locale }) {
  /** @param {number} unixS */
  const moment = (unixS) =>
    new Date(unixS * 1000).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });
  return {
    moment,
    when: _("When"),
    reason: _("Reason"),
    more: _("Show more"),
    reports: {
      title: _in("a section of the console", "Reports"),
      open: _("Open reports"),
      closed: _("Closed reports"),
      about: _in("whom a report is about", "About"),
      from: _in("who has made a report", "From"),
      /** @param {number} id */
      numbered: (id) => _("Report number %d", id),
      /** @param {string} reporter @param {string} name */
      made: (reporter, name) => _("%s has reported %s.", reporter, name),
      /** @param {string} name */
      closedBy: (name) => _("Closed by %s.", name),
      noLines: _("The report carries no chat."),
      /** @param {string} name */
      privately: (name) => _("privately to %s", name),
      publicly: _("in public"),
      close: _("Close the report"),
      note: _("A note for the other moderators"),
    },
    sanctions: {
      title: _in("a section of the console", "Sanctions"),
      lookUp: _("Look up"),
      lookUpHint: _("Look up a name to warn, mute or ban them, or to mark their account as a child's."),
      noAccount: _("No account here has this name. If you mean a member, find their login under Members."),
      inForce: _("Mutes and bans"),
      kind: _in("a mute or a ban", "Kind"),
      until: _("Until"),
      forGood: _("For good"),
      lift: _in("a mute or a ban", "Lift"),
      warn: _in("a button", "Warn"),
      mute: _in("a button", "Mute"),
      ban: _in("a button", "Ban"),
      howLong: _("For how long"),
      /** @param {number} count */
      hours: (count) => plural(count, "%d hour", "%d hours", count),
      /** @param {number} count */
      days: (count) => plural(count, "%d day", "%d days", count),
      /** @param {string} name */
      warnHint: (name) => _("%s gets the reason now, or on coming back.", name),
      /** @param {string} name */
      muteHint: (name) => _("%s can still play, but cannot chat, not even as a guest.", name),
      /** @param {string} name */
      banHint: (name) => _("%s is signed out, and cannot sign in.", name),
      markChild: _("Mark as a child's account"),
      unmarkChild: _("Take the child's mark away"),
      childHint: _("This is a child's account. It hears, and writes to, only those chosen here."),
    },
    log: {
      title: _("What moderators have done"),
      what: _in("what a moderator has done", "Action"),
      by: _in("which moderator has done it", "By"),
      undo: _in("what a moderator has done", "Undo"),
      /** @param {string} name */
      undoneBy: (name) => _("Undone by %s.", name),
      /** @type {Record<Entry["action"], string>} */
      actions: {
        warn: _in("in the moderators' log", "Warned"),
        mute: _in("in the moderators' log", "Muted"),
        unmute: _in("in the moderators' log", "Mute lifted"),
        ban: _in("in the moderators' log", "Banned"),
        unban: _in("in the moderators' log", "Ban lifted"),
        kick: _in("in the moderators' log", "Sent out"),
        resolve: _in("in the moderators' log", "Report closed"),
        child: _in("in the moderators' log", "Marked as a child"),
        adult: _in("in the moderators' log", "Child's mark taken away"),
        privacy: _in("in the moderators' log", "Changed who may write"),
      },
      /** @param {number} unixS */
      until: (unixS) => _("until %s", moment(unixS)),
    },
    keeping: {
      hint: _("Give a number of days, or leave a field empty for no time limit. What is older is deleted."),
      save: _("Save"),
      saved: _("The change is saved."),
    },
  };
}
