// The words of chat that are needed from the start. Those of its dialogs are in phrasebook.js.

/** @param {import("../lang/catalogue.js").Translator} translator */
export function chatWords({ _, _in, plural, locale }) {
  return {
    messages: _("Messages"),
    /** @param {number} count */
    unread: (count) => plural(count, "%d unread message", "%d unread messages", count),
    reply: _in("a button", "Reply"),
    read: _in("a button", "Read"),
    understood: _("I understand"),
    report: _in("a button", "Report"),
    /** @param {string} name */
    reportName: (name) => _("Report %s", name),
    /** @param {string} name */
    reportLine: (name) => _("Report this line of %s", name),
    privacy: _("Who may write to me"),
    thisRoom: _("This room"),
    toRoom: _("To this room"),
    earlier: _("Show earlier lines"),
    /** @param {number | null} days */
    keptFor: (days) =>
      days ? plural(days, "Kept for %d day.", "Kept for %d days.", days) : _("Kept with no time limit."),
    /** With the date, unless it is today. @param {number} unixS */
    moment(unixS) {
      const moment = new Date(unixS * 1000);
      const isToday = moment.toDateString() === new Date().toDateString();
      const day = isToday ? {} : /** @type {const} */ ({ month: "numeric", day: "numeric" });
      return moment.toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
    },
  };
}
