// Choosing a point of the board, by mouse, finger or keys. Nothing here is final, so a short press will do.
import { pointPlace } from "../base/protocol.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Pointer {
  /** @type {string | null} */
  #cursor = null;
  /** @type {number | null} */
  #pressedBy = null;
  #goban;
  #owner;

  /** @param {import("../board/goban.js").Goban} goban
   * @param {{lookAt: (point: string) => string, choose: (point: string, withShift: boolean) => void,
   *   announce: (point: string) => void}} owner `lookAt` gives the classes of the stone that would go there. */
  constructor(goban, owner) {
    this.#goban = goban;
    this.#owner = owner;
    const board = goban.element;
    board.onpointerdown = (event) => {
      this.#pressedBy = event.isPrimary && event.button === 0 ? event.pointerId : null; // a second finger zooms
      this.#hover(event);
    };
    board.onpointermove = (event) => this.#hover(event);
    board.onpointerup = (event) => {
      const point = this.#pressedBy === event.pointerId && goban.pointAt(event, false);
      this.#lift();
      if (point) owner.choose(point, event.shiftKey);
    };
    board.onpointercancel = board.onpointerleave = board.onblur = () => this.#lift();
  }

  /** Gives whether the key was one of its own. @param {KeyboardEvent} event */
  onKey({ key, shiftKey, target }) {
    const goban = this.#goban;
    if (this.#cursor && target === goban.element && (key === "Enter" || key === " ")) {
      this.#owner.choose(this.#cursor, false);
      return true;
    }
    if (!shiftKey || !(key in DIRECTIONS)) return false;
    const [across, down] = DIRECTIONS[key];
    const from = this.#cursor && pointPlace(this.#cursor, goban.height);
    goban.element.focus({ preventScroll: true });
    this.#cursor = from
      ? goban.nearest(from.column + across, from.row + down)
      : goban.nearest((goban.width - 1) / 2, (goban.height - 1) / 2);
    goban.showGhost(this.#cursor, "cursor", false);
    this.#owner.announce(this.#cursor);
    return true;
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const isFinger = event.pointerType === "touch";
    const point = isFinger && this.#pressedBy !== event.pointerId ? null : this.#goban.pointAt(event, false);
    this.#cursor = null;
    this.#goban.showGhost(point, point ? this.#owner.lookAt(point) : "", isFinger);
  }

  #lift() {
    this.#pressedBy = this.#cursor = null;
    this.#goban.showGhost(null, "", false);
  }
}
