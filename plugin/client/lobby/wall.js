// The watched games, small and side by side in the lobby.
import { digits } from "../base/clock.js";
import { button, html, section, setText } from "../base/dom.js";
import { Goban } from "../board/goban.js";
import { pictureOf } from "../game/picture.js";
import { COLORS } from "../base/protocol.js";
import { gameLink } from "../game/record.js";
import { words } from "../base/words.js";

/** @typedef {import("../game/game.js").Game} Game */

/** @param {Game} game */
function captionOf({ timing, summary, state, moves }) {
  if (summary.result) return words.result(summary);
  if (state.phase === "adjourned") return words.table.adjourned;
  if (state.phase === "tidying") return words.ending.tidying;
  if (summary.terms.time.system === "untimed") return words.table.move(moves.length);
  return COLORS.map((color) => digits(timing[color].main_ms || timing[color].period_ms)).join(" – ");
}

export class Wall {
  /** @type {Map<number, {game: Game, goban: Goban, caption: HTMLElement, element: HTMLElement}>} */
  #tiles = new Map();
  #list = html("ul");
  element = section(words.lobby.watching, this.#list);
  #onClose;

  /** @param {(id: number) => void} onClose */
  constructor(onClose) {
    this.#onClose = onClose;
    this.element.classList.add("wall");
  }

  get ids() {
    return [...this.#tiles.keys()];
  }

  /** @param {Game} game */
  add(game) {
    const { id, terms } = game.summary;
    const pairing = words.lobby.pairing(game.summary);
    const goban = new Goban(terms.width, terms.height, pairing);
    const caption = html("span", { class: "muted" });
    const close = button("×", () => this.#onClose(id), { "aria-label": words.lobby.stopWatching(pairing) });
    const element = html(
      "li",
      {},
      html("a", { href: gameLink(id) }, goban.element),
      html("div", {}, html("b", {}, pairing), caption),
      close,
    );
    const earlier = this.#tiles.get(id)?.element;
    if (earlier) earlier.replaceWith(element);
    else this.#list.append(element);
    this.#tiles.set(id, { game, goban, caption, element });
    this.draw(id);
  }

  /** @param {number} id */
  remove(id) {
    this.#tiles.get(id)?.element.remove();
    this.#tiles.delete(id);
  }

  /** @param {number} id */
  draw(id) {
    const tile = this.#tiles.get(id);
    tile?.goban.draw(pictureOf(tile.game));
  }

  tick() {
    if (!this.element.isConnected) return;
    for (const { game, caption } of this.#tiles.values()) setText(caption, captionOf(game));
  }
}
