// A study's nodes as this page knows them, with the reader's own lines among them.

/**
 * @typedef {object} Node
 * @property {number} id Negative for one of the reader's own, of which the server knows nothing.
 * @property {Node | null} parent
 * @property {Node[]} children The first continues the line.
 * @property {number} rank
 * @property {number} depth
 * @property {import("./protocol.js").Properties} sgf
 * @property {Node} [lastVisited] The child that a step forward goes to.
 * @property {import("./position.js").Position} [position] Once it has been worked out.
 */

export const ROOT = 1;
const OWN_RANK = 2 ** 32; // after all of the server's
const POSITION_PROPERTIES = ["B", "W", "AB", "AW", "AE", "PL"];

/** @param {Node} node */
export const isOwn = (node) => node.id < 0;

/** A node and all below it, parents first. @param {Node} top */
function branchOf(top) {
  const nodes = [top];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/** From the root. @param {Node} node */
export function pathTo(node) {
  const path = [];
  for (let at = /** @type {Node | null} */ (node); at; at = at.parent) path.push(at);
  return path.reverse();
}

/** @param {Node} node @returns {Node | undefined} */
export const nextAfter = (node) => node.lastVisited ?? node.children[0];

/** The whole line through a node, from the root to its end. @param {Node} node */
export function lineThrough(node) {
  const line = pathTo(node);
  for (let at = nextAfter(node); at; at = nextAfter(at)) line.push(at);
  return line;
}

export class Tree {
  /** Rises whenever the drawn tree would look different. */
  version = 0;
  /** @type {Map<number, Node>} */
  #nodes = new Map();
  #lastOwnId = 0;

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    /** @type {Node} */
    this.root = { id: ROOT, parent: null, children: [], rank: 0, depth: 0, sgf: {} };
    this.#nodes.set(ROOT, this.root);
  }

  /** @param {number} id */
  get(id) {
    return this.#nodes.get(id);
  }

  /** Adds a node, or changes it. @param {import("./protocol.js").Image} image */
  put({ id, parent: parentId, rank, sgf }) {
    const parent = this.get(parentId ?? NaN) ?? null;
    let node = this.get(id);
    if (node) {
      const before = node.sgf;
      if (POSITION_PROPERTIES.some((name) => `${before[name]}` !== `${sgf[name]}`))
        for (const each of branchOf(node)) delete each.position;
      if (parent) parent.children.splice(parent.children.indexOf(node), 1);
      Object.assign(node, { rank, sgf });
    } else {
      node = { id, parent, children: [], rank, depth: (parent?.depth ?? 0) + 1, sgf };
      this.#nodes.set(id, node);
    }
    parent?.children.splice(parent.children.findLastIndex((each) => each.rank <= rank) + 1, 0, node);
    this.version++;
    return node;
  }

  /** With all that is below it. @param {number} id */
  delete(id) {
    const top = this.get(id);
    if (!top?.parent) return;
    top.parent.children.splice(top.parent.children.indexOf(top), 1);
    if (top.parent.lastVisited === top) delete top.parent.lastVisited;
    for (const node of branchOf(top)) this.#nodes.delete(node.id);
    this.version++;
  }

  /** @param {Node} parent @param {import("./protocol.js").Properties} sgf */
  addOwn(parent, sgf) {
    return this.put({ id: --this.#lastOwnId, parent: parent.id, rank: OWN_RANK, sgf });
  }

  /** Keeps the reader's own lines, as far as they still have something to branch from. @param {Tree} earlier */
  takeOver(earlier) {
    this.#lastOwnId = earlier.#lastOwnId;
    for (const { id, parent, rank, sgf } of earlier.#nodes.values())
      if (id < 0 && parent && this.get(parent.id)) this.put({ id, parent: parent.id, rank, sgf });
  }
}
