// The words of My games, and of conditional moves.

/** @param {import("../lang/catalogue.js").Translator} translator */
export function slowWords({ _, plural }) {
  return {
    games: _("Correspondence games"),
    none: _("You have none yet. You get days for each move, and need not be here at the same time."),
    yours: _("Your turn"),
    /** @param {string} span */
    left: (span) => _("%s left", span),
    paused: _("stopped for a holiday"),
    /** @param {number} points */
    rating: (points) => _("Your correspondence rating is %d.", points),
    offer: _("Offer a correspondence game"),
    opponent: _("Name of a member"),
    days: _("Days for each move"),
    holiday: _("Holiday"),
    holidayDays: _("Days from now"),
    takeHoliday: _("Stop my clocks"),
    endHoliday: _("I am back"),
    /** @param {string} span */
    onHoliday: (span) => _("Your clocks stand still for another %s.", span),
    /** @param {number} days */
    daysLeft: (days) =>
      plural(
        days,
        "You have %d day of holiday left this year.",
        "You have %d days of holiday left this year.",
        days,
      ),
    mail: _("Send me a mail"),
    reminders: { off: _("Never"), time: _("When my time is short"), moves: _("At each turn of mine") },
    teaching: _("Teaching"),
    boards: _("Live boards that I play at once"),
    teachingHint: _(
      "Then challenge your pupils, or let them challenge you. A game without a clock suits this best.",
    ),

    howTo: _(
      "Play your opponent's move and then your answer, as far ahead as you like. Only you can see this.",
    ),
    moves: _("Moves"),
    keep: _("Keep this line"),
    takeBack: _("Take a move back"),
    removeAll: _("Remove all lines"),
  };
}
