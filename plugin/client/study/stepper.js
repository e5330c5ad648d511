// Stepping through a tree, by slider, buttons and keys.
import { button, html, setText } from "../base/dom.js";
import { words } from "../base/words.js";
import { lineThrough } from "./tree.js";
import { text } from "./words.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };
/** @type {Record<string, number>} */
const BRANCH_STEPS = { ArrowUp: -1, ArrowDown: 1 };

export class Stepper {
  #slider = html("input", { type: "range", min: 0, "aria-label": words.replay.move });
  #number = html("span", { class: "muted" });
  #reader;

  /** @param {import("./reader.js").Reader} reader */
  constructor(reader) {
    this.#reader = reader;
    this.#slider.oninput = () => this.#step(this.#slider.valueAsNumber - reader.shown.depth);
    /** @param {string} sign @param {string} label @param {() => void} action */
    const stepping = (sign, label, action) =>
      button(sign, action, { "aria-label": label, title: label, "data-repeats": true });
    this.element = html(
      "div",
      { class: "replay" },
      this.#slider,
      this.#number,
      stepping("‹", words.replay.back, () => this.#step(-1)),
      stepping("›", words.replay.forward, () => this.#step(1)),
      stepping("↕", text.otherVariation, () => this.#changeBranch(1)),
    );
  }

  draw() {
    const { shown, position } = this.#reader;
    this.#slider.max = `${lineThrough(shown).length - 1}`;
    this.#slider.value = `${shown.depth}`;
    setText(this.#number, `${position.moveNumber}`);
  }

  /** Gives whether the key was one of its own. @param {KeyboardEvent} event */
  onKey({ key }) {
    if (key in STEPS) this.#step(STEPS[key]);
    if (key in BRANCH_STEPS) this.#changeBranch(BRANCH_STEPS[key]);
    return key in STEPS || key in BRANCH_STEPS;
  }

  /** @param {number} count */
  #step(count) {
    const { shown } = this.#reader;
    const line = lineThrough(shown);
    const node = line[Math.max(0, Math.min(line.length - 1, shown.depth + count))];
    if (node !== shown) this.#reader.goTo(node);
  }

  /** To the first move of a neighbouring variation, at the latest fork. @param {number} direction */
  #changeBranch(direction) {
    let node = this.#reader.shown;
    while (node.parent?.children.length === 1) node = node.parent;
    const siblings = node.parent?.children;
    if (siblings)
      this.#reader.goTo(siblings[(siblings.indexOf(node) + direction + siblings.length) % siblings.length]);
  }
}
