// The words of the lesson.

/** @param {import("../lang/catalogue.js").Translator} translator */
export function lessonWords({ _ }) {
  return {
    /** @type {(number: number, count: number) => string} */
    progress: (number, count) => _("Step %d of %d", number, count),
    steps: {
      place: [
        _("Place a stone."),
        _(
          "Press on the blue diamond, hold for a moment, and let go. A quick tap plays nothing, so a stone cannot slip.",
        ),
      ],
      pass: [
        _("White has passed. Now pass too."),
        _("The borders are closed, and there is nothing left to gain. Two passes in a row stop the game."),
      ],
      mark: [
        _("Mark the dead stone."),
        _("The white stone on your side could never escape. Tap it to mark it as dead."),
      ],
      accept: [
        _("Accept the count."),
        _(
          "Each small square is a point. The dead stone is one more for you, and White gets 6.5 for playing second.",
        ),
      ],
      end: [
        _("You win by 1.5. That is all there is to it."),
        _(
          "If you and your opponent ever disagree about the count, you can play on, or let the referee decide.",
        ),
      ],
    },
    firstGame: _("Play a first game against a bot"),
  };
}
