// What a player who knows the Japanese rules must be told about the others.
import { notationIn } from "../lang/notation.js";
import { compensationOf, ruleSetOf } from "../base/rule-sets.js";

/** @param {import("../lang/catalogue.js").Translator} translator */
export function rulesWords(translator) {
  const { _, plural } = translator;
  const { ruleSets, spaced } = notationIn(translator);
  return {
    label: _("Rules"),
    names: ruleSets,
    /** @param {{rules?: import("../base/rule-sets.js").Rules, handicap: number}} terms */
    differences(terms) {
      const { countsArea, leastSuicide } = ruleSetOf(terms);
      const points = compensationOf(terms);
      return spaced([
        Boolean(countsArea) &&
          _("Stones on the board score and prisoners do not, so fill the dame before you pass."),
        Boolean(countsArea) && _("No position may be repeated."),
        leastSuicide < Infinity && _("Suicide is allowed."),
        points &&
          plural(
            points,
            "White gets %d point for the handicap.",
            "White gets %d points for the handicap.",
            points,
          ),
      ]);
    },
    keepsDeadStones: _(
      "Two passes end the game, and every stone counts as alive. Capture the dead ones first.",
    ),
  };
}
