// A position to look at, with who plays it.
import { html } from "../base/dom.js";
import { words } from "../base/words.js";
import { Goban } from "./goban.js";

/** @typedef {import("../base/protocol.js").Summary & {stones: string[], last?: string | null, move_count: number}} Glimpse */

/** @param {Glimpse} game */
export function miniature(game) {
  const pairing = words.lobby.pairing(game);
  const goban = new Goban(game.terms.width, game.terms.height, pairing);
  goban.draw({ stones: game.stones, last: game.last ?? undefined });
  const progress = game.result ? words.result(game) : words.table.move(game.move_count);
  return html(
    "figure",
    { class: "miniature" },
    goban.element,
    html("figcaption", {}, html("b", {}, pairing), html("span", { class: "muted" }, progress)),
  );
}
