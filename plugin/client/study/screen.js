// The screen of a study, or of a watcher's variations: the board and the tree, and whatever parts are added to them.
import { html, setText } from "../base/dom.js";
import { Diagram } from "./diagram.js";
import { isKeyTaken } from "../base/focus.js";
import { Goban } from "../board/goban.js";
import { Marks } from "./marks.js";
import { Pointer } from "./pointer.js";
import { moveOf } from "./position.js";
import { colorAt } from "../base/protocol.js";
import { Stepper } from "./stepper.js";
import { dismissCard } from "../base/tray.js";
import { pathTo } from "./tree.js";
import { words } from "../base/words.js";
import { text } from "./words.js";

/**
 * @typedef {object} Part
 * @property {Element} element Goes beside the board.
 * @property {SVGElement} [layer] Goes on the board, above its stones, where a unit is the distance between lines.
 * @property {() => void} draw Called whenever the reader's place, the tree or the settings have changed.
 * @property {(event: KeyboardEvent) => boolean} [onKey] Gives whether it has used the key.
 * @property {(message: import("../base/protocol.js").Message) => void} [receive] Gets all that the server sends.
 */

export class Screen {
  /** @type {{lookAt: (point: string) => string, use: (point: string) => void}} What a press on the board does. */
  tool;
  /** @type {Part[]} */
  #parts = [];
  #side = html("div", { class: "side" });
  #narration = html("p", { class: "unseen narration", "aria-live": "polite" });
  #marks = new Marks();
  /** @type {{point: string, node: import("./tree.js").Node} | null} */
  #pointedAt = null;
  #closing = new AbortController();
  #goban;
  #pointer;

  /** @param {import("./reader.js").Reader} reader */
  constructor(reader) {
    this.reader = reader;
    this.tool = this.playingTool = {
      lookAt: (/** @type {string} */ point) =>
        colorAt(reader.position.stones, point) ? "cursor" : `${reader.position.turn} half`,
      use: (/** @type {string} */ point) => !colorAt(reader.position.stones, point) && reader.play(point),
    };
    this.#goban = new Goban(reader.tree.width, reader.tree.height, text.board);
    this.#pointer = new Pointer(this.#goban, {
      lookAt: (point) => this.tool.lookAt(point),
      choose: (point, withShift) => (withShift ? this.#goToMoveAt(point) : this.tool.use(point)),
      announce: (point) => {
        const color = colorAt(reader.position.stones, point);
        setText(this.#narration, color ? `${point} ${words.colors[color]}` : point);
      },
    });
    const board = this.#goban.element;
    board.setAttribute("role", "application");
    board.tabIndex = 0;
    board.toggleAttribute("data-focus");
    board.toggleAttribute("data-repeats");
    this.#addLayer(this.#marks.element);
    this.element = html(
      "main",
      { class: "table study" },
      html("div", { class: "stage" }, board, this.#narration),
      this.#side,
    );
    this.stepper = new Stepper(reader);
    this.diagram = new Diagram(reader);
    const { signal } = this.#closing;
    reader.addEventListener("change", () => this.draw(), { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /** @param {Part[]} parts */
  add(...parts) {
    this.#parts.push(...parts);
    for (const { element, layer } of parts) {
      this.#side.append(element);
      if (layer) this.#addLayer(layer);
    }
    this.draw();
    return this;
  }

  close() {
    this.#closing.abort();
    dismissCard("study say");
  }

  /** @param {import("../base/protocol.js").Message} message */
  receive(message) {
    for (const part of this.#parts) part.receive?.(message);
  }

  /** Rings a point, until the board changes or it is named again. @param {string} point */
  pointAt(point) {
    this.#pointedAt = this.#pointedAt?.point === point ? null : { point, node: this.reader.shown };
    this.#goban.element.scrollIntoView({ block: "nearest" });
    this.draw();
  }

  draw() {
    const { shown, tree, position, isFollowing } = this.reader;
    const move = moveOf(shown, tree);
    if (this.#pointedAt?.node !== shown) this.#pointedAt = null;
    const marks = this.#marks.draw(this.reader, this.#pointedAt?.point ?? null);
    this.#goban.draw({
      stones: position.stones,
      last: move && !marks.has(move.point) ? move.point : undefined,
    });
    this.element.classList.toggle("past", !isFollowing);
    setText(this.#narration, move ? words.table.played(move.who, move.point, 0) : "");
    for (const part of this.#parts) part.draw();
  }

  /** @param {SVGElement} layer */
  #addLayer(layer) {
    this.#goban.element.querySelector(".ghost")?.before(layer);
  }

  /** @param {string} point */
  #goToMoveAt(point) {
    const { shown, tree } = this.reader;
    const node = pathTo(shown).findLast((each) => moveOf(each, tree)?.point === point);
    if (node) this.reader.goTo(node);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isUndo =
      (event.ctrlKey || event.metaKey) &&
      /^[zy]$/i.test(event.key) &&
      !document.querySelector(":is(input, textarea):focus, dialog[open]");
    if (!this.element.isConnected || (isKeyTaken(event) && !isUndo)) return;
    if (event.key === "Delete") this.reader.deleteShown();
    else if ([this.#pointer, ...this.#parts].some((part) => part.onKey?.(event))) event.preventDefault();
  }
}
