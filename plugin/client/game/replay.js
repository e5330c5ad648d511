// Looking back through the moves of a game.
import { button, html, setText } from "../base/dom.js";
import { positionAfter } from "../board/position.js";
import { words } from "../base/words.js";

const text = words.replay;

export class Replay {
  /** @type {number | null} How many moves are shown, or null to follow the game. */
  shown = null;
  #slider = html("input", { type: "range", min: 0, "aria-label": text.move });
  #number = html("span", { class: "muted" });
  #buttons;
  #game;
  #onChange;

  /** @param {import("./game.js").Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    this.#slider.oninput = () => this.goTo(this.#slider.valueAsNumber);
    this.#buttons = [
      button("‹", () => this.#step(-1), { "aria-label": text.back, "data-repeats": true }),
      button("›", () => this.#step(1), { "aria-label": text.forward, "data-repeats": true }),
      button("»", () => this.goTo(Infinity), { "aria-label": text.latest }),
    ];
    this.element = html("div", { class: "replay" }, this.#slider, this.#number, ...this.#buttons);
  }

  /** @param {number} moveCount */
  goTo(moveCount) {
    this.shown = moveCount < this.#game.moves.length ? Math.max(0, moveCount) : null;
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

  /** Gives the earlier position that is being looked at, if any. */
  draw() {
    const { moves } = this.#game;
    if (this.shown !== null && this.shown >= moves.length) this.shown = null;
    const count = this.shown ?? moves.length;
    this.#slider.max = `${moves.length}`;
    this.#slider.value = `${count}`;
    setText(this.#number, `${count}/${moves.length}`);
    this.#buttons.forEach((each, index) => (each.disabled = index ? this.shown === null : !count));
    return this.shown === null ? null : positionAfter(this.#game, count);
  }

  /** @param {number} moveCount */
  #step(moveCount) {
    this.goTo((this.shown ?? this.#game.moves.length) + moveCount);
  }
}
