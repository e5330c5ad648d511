// Looking back through the moves of a game.
import { button, html, setText } from "./dom.js";
import { afterMove, setUpStones, startingPosition } from "./position.js";
import { words } from "./words.js";

const text = words.replay;

export class Replay {
  /** @type {number | null} How many moves are shown, or null to follow the game. */
  shown = null;
  /** @type {string[] | undefined} Freely placed handicap stones, once the record has told them. */
  #placed;
  #hasAsked = false;
  #slider = html("input", { type: "range", min: 0, "aria-label": text.move });
  #number = html("span", { class: "muted" });
  #buttons;
  #game;
  #query;
  #onChange;

  /** @param {import("./game.js").Game} game @param {import("./protocol.js").Query} query
   * @param {() => void} onChange */
  constructor(game, query, onChange) {
    this.#game = game;
    this.#query = query;
    this.#onChange = onChange;
    this.#slider.oninput = () => this.goTo(this.#slider.valueAsNumber);
    this.#buttons = [
      button("‹", () => this.#step(-1), { "aria-label": text.back }),
      button("›", () => this.#step(1), { "aria-label": text.forward }),
      button("»", () => this.goTo(Infinity), { "aria-label": text.latest }),
    ];
    this.element = html("div", { class: "replay" }, this.#slider, this.#number, ...this.#buttons);
  }

  /** @param {number} moveCount */
  goTo(moveCount) {
    this.shown = moveCount < this.#game.moves.length ? Math.max(0, moveCount) : null;
    if (this.shown !== null && this.#game.summary.terms.free_placement && !this.#hasAsked)
      this.#askForStones();
    this.#onChange();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -10,
      ArrowDown: 10,
      Home: -Infinity,
      End: Infinity,
    };
    const step = Object.entries(steps).find(([key]) => key === event.key)?.[1];
    if (event.defaultPrevented || event.altKey || !step) return;
    event.preventDefault();
    this.#step(step);
  }

  /** Gives the earlier position that is being looked at, if any. @returns {import("./goban.js").Picture | null} */
  draw() {
    const { moves, summary } = this.#game;
    if (this.shown !== null && this.shown >= moves.length) this.shown = null;
    const count = this.shown ?? moves.length;
    this.#slider.max = `${moves.length}`;
    this.#slider.value = `${count}`;
    setText(this.#number, `${count}/${moves.length}`);
    this.#buttons.forEach((each, index) => (each.disabled = index ? this.shown === null : !count));
    if (this.shown === null) return null;
    const start = startingPosition(
      summary.terms,
      summary.terms.free_placement ? (this.#placed ?? []) : undefined,
    );
    return { stones: moves.slice(0, count).reduce(afterMove, start), last: moves[count - 1]?.point };
  }

  /** @param {number} moveCount */
  #step(moveCount) {
    this.goTo((this.shown ?? this.#game.moves.length) + moveCount);
  }

  /** A snapshot does not say where they were put, and they may have been captured since. */
  async #askForStones() {
    const { id, terms } = this.#game.summary;
    this.#hasAsked = true;
    const { reply } = await this.#query("sgf", "sgf", { record: id });
    this.#hasAsked = Boolean(reply);
    this.#placed = reply && setUpStones(reply.sgf, terms.height);
    this.#onChange();
  }
}
