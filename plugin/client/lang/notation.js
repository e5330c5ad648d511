// How a language writes lists, ranks, times and the terms of a game.

/** @param {import("../lang/catalogue.js").Translator} translator */
export function notationIn(translator) {
  const { _, _in, plural, pluralIn, locale } = translator;

  /** @param {(string | number | false)[]} parts Those that are empty are left out. */
  const spaced = (parts) =>
    parts
      .filter(Boolean)
      .reduce(
        (/** @type {string} */ all, part) =>
          all ? _in("one sentence or amount after another", "%s %s", all, part) : `${part}`,
        "",
      );

  /** @param {string[]} items */
  const listed = (items) => items.join(_in("between the items of a list", ", "));

  /** @param {number} durationMs */
  const length = (durationMs) =>
    durationMs % 60000 ? _("%s s", durationMs / 1000) : _("%d min", durationMs / 60000);

  /** @param {number} lines */
  const square = (lines) => _in("a square board", "%1$d×%1$d", lines);

  /** @param {{width: number, height: number}} board */
  const size = ({ width, height }) => (width === height ? square(width) : `${width}×${height}`);

  /** @param {number} stones */
  const handicap = (stones) => pluralIn("a handicap", stones, "%d stone", "%d stones", stones);

  /** A margin or a komi. @param {number} count Whole or half. */
  function points(count) {
    if (count === 0.5) return _in("half a point", "0.5");
    return count % 1
      ? _in("so many points and a half", "%d.5", Math.floor(count))
      : _in("so many points", "%d", count);
  }

  /** @param {string} name */
  function rank(name, isUncertain = false) {
    if (name === "NR") return _("No rank");
    const number = parseInt(name);
    /** @type {Record<string, string>} */
    const names = {
      k: _in("kyu", "%dk", number),
      d: number === 1 ? _in("the first dan", "1d") : _in("dan", "%dd", number),
      p: _in("professional dan", "%dp", number),
    };
    return names[name.slice(-1)] + (isUncertain ? "?" : "");
  }

  /** @param {import("../base/protocol.js").Time} time */
  function time({ system, main_ms, period_ms, extra_ms, count }) {
    const [main, period, extra] = [main_ms, period_ms, extra_ms].map(length);
    const days = Math.round(period_ms / 86400000);
    /** @param {string} overtime */
    const afterMain = (overtime) =>
      main_ms ? _in("main time and overtime", "%s, then %s", main, overtime) : overtime;
    return {
      untimed: _("untimed"),
      correspondence: plural(days, "%d day a move", "%d days a move", days),
      absolute: _("%s each", main),
      fischer: _("%s and %s a move", main, extra),
      canadian: afterMain(plural(count, "%d stone in %s", "%d stones in %s", count, period)),
      byoyomi: afterMain(_in("periods of byo-yomi", "%d × %s", count, period)),
      nhk: afterMain(_("%s a move, %d × %s in reserve", period, count, extra)),
    }[system];
  }

  /** @param {number} count */
  function komi(count) {
    if (count < 0) return _("reverse komi %s", points(-count));
    return count ? _("komi %s", points(count)) : _("komi 0");
  }

  /** @type {Record<import("../base/rule-sets.js").Rules, string>} */
  const ruleSets = {
    japanese: _("Japanese rules"),
    korean: _("Korean rules"),
    chinese: _("Chinese rules"),
    aga: _("AGA rules"),
    nz: _("New Zealand rules"),
    ing: _("Ing rules"),
    "tromp-taylor": _("Tromp-Taylor rules"),
  };

  /** @param {import("../base/protocol.js").Terms} of @param {string} [inPlaceOfTime] */
  function terms(of, inPlaceOfTime) {
    const stones = of.handicap && handicap(of.handicap);
    return [
      size(of),
      of.rules && of.rules !== "japanese" && ruleSets[of.rules],
      stones && of.free_placement ? _("%s, placed freely", stones) : stones,
      komi(of.komi),
      inPlaceOfTime ?? time(of.time),
      of.private && _("private, not rated"),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  /** @param {number} count */
  const reverseKomi = (count) =>
    plural(
      count,
      "Reverse komi: White gives Black %s point.",
      "Reverse komi: White gives Black %s points.",
      points(count),
    );

  const dateStyle = _in("whether dates are medium or long", "medium") === "long" ? "long" : "medium";
  /** @param {number} unixS */
  const date = (unixS) => new Date(unixS * 1000).toLocaleDateString(locale, { dateStyle });

  const colors = { black: _("Black"), white: _("White") };
  return {
    colors,
    spaced,
    listed,
    length,
    square,
    size,
    handicap,
    points,
    rank,
    time,
    ruleSets,
    terms,
    reverseKomi,
    date,
  };
}
