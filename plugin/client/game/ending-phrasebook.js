// The words from the stop to the result.
import { notationIn } from "../lang/notation.js";

/** @typedef {import("../base/protocol.js").Color} Color */
/** @typedef {(places: string) => string} AboutPlaces */

/** @param {import("../lang/catalogue.js").Translator} translator */
export function endingWords(translator) {
  const { _, _in, plural } = translator;
  const { colors, listed, points } = notationIn(translator);
  /** @param {number} margin Black's. */
  function lead(margin) {
    if (!margin) return _("Jigo");
    return _in(
      "a colour and its lead",
      "%s by %s",
      colors[margin > 0 ? "black" : "white"],
      points(Math.abs(margin)),
    );
  }
  return {
    ending: {
      tidy: _("Agree on the count."),
      tidying: _("The players are marking the dead stones."),
      propose: _("Make your proposal."),
      proposing: _("The players disagree, and each is making a proposal."),
      counting: _("The referee is counting."),
      /** @param {string} name */
      awaitingDone: (name) => _("Waiting for %s to accept the count.", name),
      /** @param {string} name */
      awaitingProposal: (name) => _("Waiting for the proposal of %s.", name),
      /** @type {(name: string, color: Color) => string} */
      markStep: (name, color) => _("Click the dead stones of %s (%s).", name, colors[color]),
      fillStep: _("If you like, click dame and reinforcements to fill them. They count as filled anyway."),
      dameStep: _("Each dame is worth a point. If any is left, you can resume play to take it."),
      /** @param {string} point */
      costlyFill: (point) => _("%s is your territory. Filling it costs you a point.", point),
      fillAnyway: _("Fill it"),
      acceptStep: _("Accept when the board is right."),
      proposalSteps: [
        _(
          "This board starts with the marks that you made or accepted, and the stones that your opponent gave up. Only you can see it.",
        ),
        _("Mark all the dead stones, of both colours."),
        _("Hand it in. Where you differ, the adviser or the panel decides."),
      ],
      submitEndsResuming: _("You can still resume play, but not after you hand in your proposal."),
      /** @param {string} name */
      theyMayResume: (name) => _("%s may still resume play.", name),
      /** @param {string} name */
      noShow: (name) =>
        _("%s made no move after play was resumed. So the game is counted as it stands.", name),
      signs: {
        dame: _("Dame"),
        reinforce: _("Reinforcement, already deducted"),
        open: _("An open border: mark any dead stones there, or else close it"),
        gap: _("An open border"),
        living: _("Alive, says the adviser"),
        advised: _("Dead, says the adviser"),
        unsure: _("The adviser is unsure"),
        disputed: _("Disputed"),
      },
      lead,
      /** @type {(color: Color, point: string, count: number) => string} */
      string: (color, point, count) =>
        count > 1
          ? plural(count, "%s %s (%d stone)", "%s %s (%d stones)", colors[color], point, count)
          : _in("a colour and a point", "%s %s", colors[color], point),
      /** @type {(names: string[], leftOut: number) => string} */
      list: (names, leftOut) => (leftOut ? _("%s and %d more", listed(names), leftOut) : listed(names)),
      /** @param {number} margin Black's. */
      standing: (margin) => _("As marked: %s", lead(margin)),
      adviserSilent: _("In a rated game the adviser is silent while play can be resumed."),
      adviserFindsNone: _("The adviser finds no dead stones."),
      followAdviser: _("Mark as advised"),
      accept: _("Accept the count"),
      acceptAnyway: _("Accept anyway"),
      submit: _("Hand in the proposal"),
      submitAnyway: _("Hand it in anyway"),
      /** @param {number} leftS */
      lookFirst: (leftS) => _("The board changed (%s)", leftS),
      /** @param {number} leftS */
      readFirst: (leftS) => _("Read the warning (%s)", leftS),
      theyFindUnsettled: _("Your opponent declares that a deciding move is left, and will not resume."),
      disagree: _("If you do not agree"),
      ways: { resume: _("Resume play"), dispute: _("Dispute"), unsettled: _("Declare unsettled") },
      /** @param {number} left */
      resumeLine: (left) =>
        plural(
          left,
          "Settle it on the board. Your opponent moves first. %d time left.",
          "Settle it on the board. Your opponent moves first. %d times left.",
          left,
        ),
      /** @param {string} name */
      resumed: (name) => _("%s resumed play, so the other moves first.", name),
      disputeLine: _(
        "Each makes a hidden proposal, for the adviser or the panel. You give up your right to resume. Your opponent keeps theirs, so stay until the result comes.",
      ),
      playOutLine: _(
        "Play goes on, with your opponent first. Capture the stones that you say are dead; under these rules that costs nothing.",
      ),
      unsettledLine: _("A deciding move is left, and you will not resume. If both say so, both lose."),
      goAhead: _("Go ahead"),
    },

    warning: {
      title: _("Wait! The adviser counts this game better for you than this board does."),
      /** @type {AboutPlaces} */
      alive: (places) => _("Marked dead, but it thinks they live: %s.", places),
      /** @type {AboutPlaces} */
      dead: (places) => _("Not marked, but it thinks they are dead: %s.", places),
      /** @type {AboutPlaces} */
      gaps: (places) => _("A border is open at %s.", places),
      unfinished: _("The game has not been played to its end."),
      remedies: {
        mark: _("Click them to mark them."),
        unmark: _("Click them to take the mark off."),
        dispute: _("If you think so too, press Dispute."),
        fill: _("Click there to close it, or press Resume play."),
        fillOnly: _("Click there to close it."),
        resume: _("Press Resume play to close it."),
        playOn: _("Press Resume play to finish it."),
        leave: _("You can no longer close it, but the referee takes it into account."),
        look: _("Look at the board again before you go on."),
      },
    },

    decision: {
      by: {
        players: _("The two players agreed on the dead stones."),
        adviser: _("The adviser (the server's judge) decided what the players had not agreed on."),
        panel: _(
          "The winner turned on what neither the players nor the adviser could settle, so the game went to the panel.",
        ),
        failure: _("The adviser failed to answer, so the game went to the panel."),
        no_show: _("Play was resumed, and the loser made no move in time."),
      },
      beforeRuling: _("Before the ruling:"),
      /** @type {AboutPlaces} */
      dead: (places) => _("Dead: %s.", places),
      /** @type {AboutPlaces} */
      alive: (places) => _("Alive: %s.", places),
      /** @type {AboutPlaces} */
      undecided: (places) => _("Not settled: %s.", places),
      /** @type {AboutPlaces} */
      gaps: (places) => _("An open border at %s.", places),
      unfinished: _("The game was not played to its end, and much of the board is open."),
      eitherWay: _("The winner is the same however that turns out. The smallest margin counts."),
      /** @param {string} name */
      silent: (name) => _("%s did not answer in time, so the adviser proposed for them.", name),
    },
  };
}
