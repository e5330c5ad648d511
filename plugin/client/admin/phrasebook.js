// The words of cases and appeals.
import { notationIn } from "../lang/notation.js";

/** @typedef {import("../base/protocol.js").Color} Color */
/** @typedef {(places: string) => string} AboutPlaces */

/** @param {import("../lang/catalogue.js").Translator} translator */
export function panelWords(translator) {
  const { _, _in, plural } = translator;
  const { colors, spaced } = notationIn(translator);
  return {
    title: _("Panel"),
    open: _("Open cases"),
    closed: _("Closed cases"),
    noCases: _("There are none."),
    own: _("Your appeals and cases"),
    see: _("See the case"),
    appeal: _("Appeal to the panel"),
    appealed: _("Your appeal is before the panel. The result stands until it rules."),
    kinds: { dispute: _in("panel kinds", "Dispute"), repetition: _("Repetition"), appeal: _("Appeal") },
    replay: _("Replay the game"),
    position: _("The position"),
    adviser: _("The adviser's opinion"),
    votes: _("Votes"),
    ruling: _("Ruling"),
    reason: _("Reason"),
    vote: _("Vote"),
    voted: _("Your vote is kept."),
    rulings: {
      black: _("Black wins"),
      white: _("White wins"),
      jigo: _("Jigo"),
      none: _("No result"),
      "both-lose": _("Both lose"),
    },
    sharedBoard: _("The board of both players"),
    /** @param {string} standing */
    onceClosed: (standing) => _("%s, with the open borders closed", standing),
    againstAdviser: _("The adviser differs"),
    noDifference: _("The players and the adviser have the same dead stones."),
    /** @type {AboutPlaces} */
    playersDiffer: (places) => _("The two proposals differ about: %s.", places),
    /** @type {AboutPlaces} */
    adviserDiffers: (places) => _("Both players have the same board. The adviser differs about: %s.", places),
    /** @type {(name: string, result: string) => string} */
    appealedBy: (name, result) => _("%s appeals against this result: %s", name, result),
    /** @type {(days: number, hours: number, minutes: number) => string} */
    span: (days, hours, minutes) =>
      spaced([
        days && plural(days, "%d day", "%d days", days),
        hours && plural(hours, "%d hour", "%d hours", hours),
        minutes && plural(minutes, "%d minute", "%d minutes", minutes),
      ]),
    /** @param {string} span */
    toAppeal: (span) => _("%s left to appeal", span),
    /** @param {string} span */
    toRule: (span) => _("The panel has %s left to rule", span),
    isClosed: _("The case is closed"),
    /** @param {string} date */
    due: (date) => _("due %s", date),
    /** @param {number} count */
    cycle: (count) => plural(count, "It comes round every %d move.", "It comes round every %d moves.", count),
    /** @type {(name: string, color: Color) => string} */
    proposal: (name, color) => _("%s's proposal (%s)", colors[color], name),
    /** @type {(count: number, fallback: string) => string} */
    needs: (count, fallback) =>
      plural(
        count,
        "It takes %d matching vote. Without a ruling in time: %s",
        "It takes %d matching votes. Without a ruling in time: %s",
        count,
        fallback,
      ),
  };
}
