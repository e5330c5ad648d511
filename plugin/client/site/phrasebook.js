// The words of the front page, and of what other sites embed.
import { translated } from "../base/words.js";

/** @param {import("../lang/catalogue.js").Translator} translator */
const siteWords = ({ _, _in, plural }) => ({
  rules: _("House rules"),
  tournaments: _("Tournaments"),
  /** @param {number} count */
  players: (count) => plural(count, "%d player", "%d players", count),
  /** @type {(round: number, count: number) => string} */
  roundOf: (round, count) => _("Round %s of %s", round, count),
  finished: _in("a tournament", "Finished"),

  ratings: _("Rating list"),
  place: _in("tournament standings", "Place"),
  name: _("Name"),
  rank: _("Rank"),
  rating: _("Rating"),
  club: _("Club"),
  division: _("Division"),
  score: _("Score"),
  nothing: _("Nothing yet."),
  notShown: _("This is not public, or does not exist."),
  /** @param {string} name */
  noGame: (name) => _("%s has no game to show.", name),
});

export const text = translated(siteWords);
