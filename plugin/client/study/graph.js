// The lead along a line, with its largest mistakes.
import { refill, svg } from "../base/dom.js";
import { moveOf } from "./position.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {{lead: number, best?: string}} Finding */
/** @typedef {{node: Node, loss: number, better?: string}} Mistake */

const [WIDTH, HEIGHT] = [300, 72];
const LEAST_RANGE_POINTS = 10;
const LEAST_MISTAKE_POINTS = 2;
const MOST_MISTAKES = 8;

/** What a node's move cost its player. Nothing if the engine would have made it too.
 * @param {Node} node @param {import("./tree.js").Tree} tree @param {(node: Node) => Finding | undefined} findingOf
 * @returns {Mistake | undefined} */
export function mistakeAt(node, tree, findingOf) {
  const move = moveOf(node, tree);
  const [before, after] = [node.parent && findingOf(node.parent), findingOf(node)];
  if (!move || !before || !after || move.point === before.best) return;
  const loss = (before.lead - after.lead) * (move.who === "black" ? 1 : -1);
  return loss >= LEAST_MISTAKE_POINTS ? { node, loss, better: before.best } : undefined;
}

/** In the order of play. @param {Node[]} line @param {import("./tree.js").Tree} tree
 * @param {(node: Node) => Finding | undefined} findingOf */
export const largestMistakes = (line, tree, findingOf) =>
  line
    .flatMap((node) => mistakeAt(node, tree, findingOf) ?? [])
    .sort((one, other) => other.loss - one.loss)
    .slice(0, MOST_MISTAKES)
    .sort((one, other) => one.node.depth - other.node.depth);

export class Graph {
  /** @type {Node[]} */
  #line = [];

  /** @param {string} label @param {(node: Node) => void} goTo */
  constructor(label, goTo) {
    this.element = svg("svg", {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": label,
    });
    this.element.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      goTo(this.#line[Math.round(((clientX - left) / width) * (this.#line.length - 1))]);
    });
  }

  /** Black's lead is upwards. @param {Node[]} line @param {Node} shown @param {Mistake[]} mistakes
   * @param {(node: Node) => Finding | undefined} findingOf */
  draw(line, shown, mistakes, findingOf) {
    this.#line = line;
    const known = line.filter(findingOf);
    const leadOf = (/** @type {Node} */ node) => findingOf(node)?.lead ?? 0;
    const range =
      5 * Math.ceil(Math.max(LEAST_RANGE_POINTS, ...known.map((node) => Math.abs(leadOf(node)))) / 5);
    const x = (/** @type {Node} */ node) => (WIDTH * node.depth) / Math.max(1, line.length - 1);
    const y = (/** @type {Node} */ node) => (HEIGHT / 2) * (1 - (0.9 * leadOf(node)) / range);
    const points = known.map((node) => `${x(node)},${y(node)}`).join(" ");
    refill(
      this.element,
      svg("rect", { class: "black", width: WIDTH, height: HEIGHT / 2 }),
      svg("rect", { class: "white", y: HEIGHT / 2, width: WIDTH, height: HEIGHT / 2 }),
      svg("text", { class: "black", x: 3, y: 11 }, `+${range}`),
      svg("text", { class: "white", x: 3, y: HEIGHT - 3 }, `+${range}`),
      svg("path", { class: "now", d: `M${x(shown)} 0V${HEIGHT}` }),
      svg("polyline", { points }),
      ...mistakes.map(({ node }) => svg("circle", { cx: x(node), cy: y(node), r: 3 })),
    );
  }
}
