// The first games of the lobby's list, as small boards that follow the play. Looking at them is not watching.
import { html } from "../base/dom.js";
import { Goban } from "../board/goban.js";
import { gameLink } from "../game/record.js";

const MAX_BOARDS = 6;
const ASKING_MS = 2000;

/** A place in a game's row. It repeats the row's button, so keys and screen readers pass it by. @param {number} id */
export const glimpseSlot = (id) =>
  html("a", { class: "glimpse", href: gameLink(id), "data-game": id, tabindex: -1, "aria-hidden": "true" });

export class Glimpses {
  /** @type {WeakMap<Element, Goban>} By their slots. */
  #boards = new WeakMap();
  #asksAtMs = 0;
  #list;
  #query;

  /** @param {HTMLElement} list Which has the slots. @param {import("../base/protocol.js").Query} query */
  constructor(list, query) {
    this.#list = list;
    this.#query = query;
  }

  /** Call it several times a second while the list is on the screen. @param {number} patienceMs */
  async tick(patienceMs) {
    if (Date.now() < this.#asksAtMs || document.hidden || !this.#list.querySelector(".glimpse")) return;
    this.#asksAtMs = Infinity;
    const { reply } = await this.#query("live", "live", { limit: MAX_BOARDS });
    this.#asksAtMs = Date.now() + Math.max(ASKING_MS, patienceMs);
    for (const { id, terms, stones, last } of reply?.games ?? []) {
      const slot = this.#list.querySelector(`.glimpse[data-game="${id}"]`);
      if (!slot) continue;
      const goban = this.#boards.get(slot) ?? new Goban(terms.width, terms.height, "");
      this.#boards.set(slot, goban);
      if (!slot.firstChild) slot.append(goban.element);
      goban.draw({ stones, last: last ?? undefined });
    }
  }
}
