// The tree as a picture. Of a large one it has only the nodes nearest to the reader, so drawing costs the same at any size.
import { fill, html, svg } from "../base/dom.js";
import { moveOf } from "./position.js";
import { isOwn } from "./tree.js";
import { text } from "./words.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {{column: number, row: number}} Cell */

const MAX_DRAWN = 600;
const CELL_PX = 28;

/** Each with its distance, the nearest first. @param {Node} center */
function nodesAround(center) {
  const distances = new Map([[center, 0]]);
  for (const [node, distance] of distances)
    for (const next of node.parent ? [node.parent, ...node.children] : node.children) {
      if (distances.size === MAX_DRAWN) return distances;
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  return distances;
}

/** Each line takes the highest row that is free all along it. Later forks come first, so no lines cross.
 * @param {Map<Node, number>} nodes */
function layOut(nodes) {
  const top = [...nodes.keys()].reduce((one, other) => (other.depth < one.depth ? other : one));
  /** @type {Map<Node, Cell>} */
  const cells = new Map();
  /** @type {number[]} By column. */
  const freeRows = [];
  const waiting = [top];
  for (let first; (first = waiting.pop());) {
    const line = [first];
    for (const node of line) {
      const [next, ...others] = node.children.filter((child) => nodes.has(child));
      if (next) line.push(next);
      waiting.push(...others.reverse());
    }
    const left = Math.max(0, first.depth - top.depth - 1); // with the column in which it leaves its parent
    const right = first.depth - top.depth + line.length;
    const row = Math.max(0, ...freeRows.slice(left, right));
    for (let column = left; column < right; column++) freeRows[column] = row + 1;
    for (const node of line) cells.set(node, { column: node.depth - top.depth, row });
  }
  return cells;
}

/** @param {Node} node @param {Map<Node, Cell>} cells @param {Cell} cell */
function linesTo(node, cells, { column, row }) {
  const from = node.parent && cells.get(node.parent);
  const isCut = node.children.some((child) => !cells.has(child));
  const onward = isCut ? `M${column} ${row}h.5` : "";
  if (!from) return node.parent ? `M${column} ${row}h-.5${onward}` : onward;
  return `M${from.column} ${from.row}V${Math.max(from.row, row - 0.5)}L${column - 0.5} ${row}h.5${onward}`;
}

export class Diagram {
  #picture = svg("svg", { "aria-hidden": "true" });
  #rings = {
    current: svg("circle", { class: "current", r: 0.46 }),
    shown: svg("rect", { class: "shown", x: -0.5, y: -0.5, width: 1, height: 1, rx: 0.2 }),
  };
  element = html(
    "div",
    { class: "diagram", role: "img", tabindex: 0, "aria-label": text.tree },
    this.#picture,
  );
  /** @type {Map<Node, number>} */
  #distances = new Map();
  /** @type {Map<Node, Cell>} */
  #cells = new Map();
  /** @type {{tree?: import("./tree.js").Tree, version?: number, shown?: Node}} */
  #drawn = {};
  #reader;

  /** @param {import("./reader.js").Reader} reader */
  constructor(reader) {
    this.#reader = reader;
    this.#picture.onclick = ({ target }) => {
      const node = reader.tree.get(
        Number(/** @type {Element} */ (target).closest("[data-node]")?.getAttribute("data-node")),
      );
      if (node) reader.goTo(node);
    };
    new ResizeObserver(() => this.#bringIntoView()).observe(this.element);
  }

  draw() {
    const { tree, shown, current, isFollowing } = this.#reader;
    const reach = this.#distances.size < MAX_DRAWN ? Infinity : Math.max(...this.#distances.values()) / 2;
    const isNearEdge = !((this.#distances.get(shown) ?? NaN) <= reach);
    const isRedrawn = isNearEdge || tree !== this.#drawn.tree || tree.version !== this.#drawn.version;
    if (isRedrawn) this.#drawNodes();
    this.#ring(this.#rings.shown, shown);
    this.#ring(this.#rings.current, isFollowing ? undefined : current);
    if (isRedrawn || shown !== this.#drawn.shown) requestAnimationFrame(() => this.#bringIntoView());
    this.#drawn = { tree, version: tree.version, shown };
  }

  /** @param {SVGElement} ring @param {Node | undefined} node */
  #ring(ring, node) {
    const cell = node && this.#cells.get(node);
    ring.setAttribute("visibility", cell ? "visible" : "hidden");
    if (cell) ring.setAttribute("transform", `translate(${cell.column} ${cell.row})`);
  }

  #drawNodes() {
    const { tree, shown, position } = this.#reader;
    this.#distances = nodesAround(shown);
    const cells = (this.#cells = layOut(this.#distances));
    /** @param {Node} node */
    const movesIn = (node) => (moveOf(node, tree) ? 1 : 0);
    const numbers = new Map([[shown, position.moveNumber]]);
    const stones = [...this.#distances.keys()].map((node) => {
      const number = numbers.get(node) ?? 0;
      if (node.parent && !numbers.has(node.parent)) numbers.set(node.parent, number - movesIn(node));
      for (const child of node.children) numbers.set(child, number + movesIn(child));
      const who = moveOf(node, tree)?.who;
      const { column, row } = /** @type {Cell} */ (cells.get(node));
      return svg(
        "g",
        {
          class: `node of-${who ?? "setup"}${isOwn(node) ? " own" : ""}`,
          "data-node": node.id,
          transform: `translate(${column} ${row})`,
        },
        svg("circle", { r: 0.38 }),
        who && svg("text", { dy: 0.13 }, `${number}`),
        node.sgf.C && svg("circle", { class: "commented", cx: 0.33, cy: -0.33, r: 0.12 }),
      );
    });
    const width = Math.max(...[...cells.values()].map(({ column }) => column)) + 1;
    const height = Math.max(...[...cells.values()].map(({ row }) => row)) + 1;
    this.#picture.setAttribute("viewBox", `-.5 -.5 ${width} ${height}`);
    this.#picture.setAttribute("width", `${width * CELL_PX}`);
    this.#picture.setAttribute("height", `${height * CELL_PX}`);
    const lines = [...cells].map(([node, cell]) => linesTo(node, cells, cell)).join("");
    fill(
      this.#picture,
      this.#rings.shown,
      svg("path", { class: "links", d: lines }),
      ...stones,
      this.#rings.current,
    );
  }

  #bringIntoView() {
    const cell = this.#cells.get(this.#reader.shown);
    const { clientWidth, clientHeight } = this.element;
    if (cell)
      this.element.scrollTo(
        (cell.column + 0.5) * CELL_PX - clientWidth / 2,
        (cell.row + 0.5) * CELL_PX - clientHeight / 2,
      );
  }
}
