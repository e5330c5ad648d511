// The estimate of a game that is being played. It is shown until the next move.
import { button, fill, html, setText, svg } from "../base/dom.js";
import { onDemand } from "../base/demand.js";
import { words } from "../base/words.js";

export class Estimate {
  layer = svg("g");
  #lead = html("span", { role: "status" });
  #button = button(words.table.estimate, () => this.#toggle(), { "aria-pressed": "false" });
  element = html("p", { class: "actions estimate" }, this.#button, this.#lead);
  /** @type {string[] | null} The stones for which it is shown. */
  #stones = null;
  #game;
  #query;

  /** @param {import("./game.js").Game} game @param {import("../base/protocol.js").Query} query */
  constructor(game, query) {
    this.#game = game;
    this.#query = query;
  }

  /** @param {boolean} isPresent False while the reader looks back at an earlier move. */
  draw(isPresent) {
    const { state, mayEstimate, stones } = this.#game;
    this.element.hidden = !isPresent || state.phase !== "playing" || !mayEstimate;
    if (this.element.hidden || stones !== this.#stones) this.#hide();
  }

  #hide() {
    this.#stones = null;
    this.#button.ariaPressed = "false";
    this.layer.replaceChildren();
    setText(this.#lead, "");
  }

  async #toggle() {
    if (this.#stones) return this.#hide();
    const { stones, summary } = this.#game;
    const [{ reply: estimate, problem }, drawing] = await Promise.all([
      this.#query("estimate", "estimate", { game: summary.id }),
      onDemand(import("../board/ownership.js")),
    ]);
    if (stones !== this.#game.stones) return;
    if (!estimate) return setText(this.#lead, problem);
    this.#stones = stones;
    this.#button.ariaPressed = "true";
    fill(this.layer, ...drawing.ownershipSquares(estimate.ownership, stones));
    setText(this.#lead, drawing.describeLead(estimate.lead));
  }
}
