// One person's place in a tree: with whoever leads, or off by themselves on lines that only they see.
import { isLegal, moveOf, positionAt, propertiesOf } from "./position.js";
import { isOwn, pathTo, Tree } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */

/** It sends a "change" event whenever the screen should be drawn again. */
export class Reader extends EventTarget {
  isFollowing = true;

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    super();
    this.tree = new Tree(width, height);
    this.shown = this.tree.root;
    /** Where those who follow are. */
    this.current = this.tree.root;
  }

  /** The reader's steps and moves are everybody's. */
  get leads() {
    return false;
  }

  get position() {
    return positionAt(this.shown, this.tree);
  }

  /** The last shared node on the way to the shown one, and the reader's own moves from there. */
  get ownLine() {
    const path = pathTo(this.shown);
    return {
      fork: path.findLast((node) => !isOwn(node)) ?? this.tree.root,
      moves: path.filter(isOwn).flatMap((node) => moveOf(node, this.tree) ?? []),
    };
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Node} node */
  show(node) {
    this.shown = node;
    for (let at = node; at.parent; at = at.parent) at.parent.lastVisited = at;
    this.changed();
  }

  /** @param {Node} node */
  goTo(node) {
    this.isFollowing = node === this.current;
    this.show(node);
  }

  follow() {
    this.isFollowing = true;
    this.show(this.current);
  }

  /** Call it after the tree or the current node has changed. */
  catchUp() {
    const nearest = pathTo(this.shown).findLast(({ id }) => this.tree.get(id));
    this.show(this.isFollowing ? this.current : (this.tree.get(nearest?.id ?? NaN) ?? this.tree.root));
  }

  /** The node after a move, which is made the reader's own unless the tree has it. Nothing if it is illegal.
   * @param {Node} from @param {import("../base/protocol.js").Move} move */
  nodeAfter(from, move) {
    const { tree } = this;
    const known = from.children.find((child) => {
      const { who, point } = moveOf(child, tree) ?? {};
      return who === move.who && point === move.point;
    });
    return known ?? (isLegal(from, move, tree) ? tree.addOwn(from, propertiesOf(move, tree)) : undefined);
  }

  /** @param {string} point Or "pass". */
  play(point) {
    const node = this.nodeAfter(this.shown, { who: this.position.turn, point });
    if (node) this.goTo(node);
  }

  /** Deletes the shown move, if it is the reader's own. */
  deleteShown() {
    if (!isOwn(this.shown)) return;
    this.tree.delete(this.shown.id);
    this.catchUp();
  }
}
