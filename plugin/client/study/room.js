// A study on the server: its nodes, kept in step, and the commands that change them.
import { Reader } from "./reader.js";
import { isOwn, ROOT, Tree } from "./tree.js";

/** @typedef {import("./protocol.js").Settings} Settings */

/** As `study play` takes them, with a colour wherever it does not follow from the move before.
 * @param {import("../base/protocol.js").Move[]} moves */
export const typedMoves = (moves) =>
  moves
    .map(({ who, point }, index) => (index && moves[index - 1].who !== who ? point : `${who[0]} ${point}`))
    .join(" ");

export class Room extends Reader {
  /** @type {Set<string>} Who is here. */
  people = new Set();
  /** @type {{tree: Tree, next: number} | null} The nodes below the number `next` have come. */
  #loading = null;
  /** Commands wait for each other, since each starts from the node that the one before has led to. */
  #queue = Promise.resolve(true);
  #stepsUnderWay = 0;

  /** @param {import("../base/protocol.js").Server} server @param {Settings} settings */
  constructor(server, settings) {
    super(settings.study.width, settings.study.height);
    this.server = server;
    this.id = settings.study.id;
    this.settings = settings;
    /** @type {import("./protocol.js").State} */
    this.state = settings;
  }

  /** @param {import("./protocol.js").Power} power */
  has(power) {
    return this.settings.powers.includes(power);
  }

  get isSeated() {
    return this.has("black") || this.has("white");
  }

  get leads() {
    return this.isFollowing && this.has("control");
  }

  /** Fetches all the nodes. Changes that come meanwhile apply to the pages that have come. */
  async load() {
    const loading = (this.#loading = { tree: new Tree(this.tree.width, this.tree.height), next: ROOT });
    while (this.#loading === loading)
      if (await this.server.ask("study nodes", { from: loading.next })) return false;
    return true;
  }

  /** @param {import("../base/protocol.js").Message} message */
  receive(message) {
    switch (message.type) {
      case "study":
        if (!this.has("control") && message.powers.includes("control") && !message.all_have_control)
          this.isFollowing = true;
        this.settings = this.state = message;
        return this.#settle();
      case "study_nodes":
        return this.#onPage(message);
      case "study_change":
        return this.#onChange(message);
      case "study_people":
        this.people = new Set(message.names);
        return this.changed();
      case "study_presence":
        this.people[message.here ? "add" : "delete"](message.name);
        return this.changed();
    }
  }

  /** @param {{from: number, next: number | null, nodes: import("./protocol.js").Image[]}} page */
  #onPage({ from, next, nodes }) {
    const loading = this.#loading;
    if (from !== loading?.next) return;
    for (const image of nodes) loading.tree.put(image);
    loading.next = next ?? Infinity;
    if (next) return;
    loading.tree.takeOver(this.tree);
    this.tree = loading.tree;
    this.#loading = null;
    this.#settle();
  }

  /** @param {import("./protocol.js").Change} change */
  #onChange(change) {
    const { tree, next } = this.#loading ?? { tree: this.tree, next: Infinity };
    this.state = change;
    if (change.deleted) tree.delete(change.deleted);
    for (const image of change.nodes) if (image.id < next) tree.put(image);
    if (change.reload) this.load();
    this.#settle();
  }

  #settle() {
    if (this.#loading) return;
    this.current = this.tree.get(this.state.current) ?? this.tree.root;
    // The answers to earlier steps must not pull a leader back from the later ones.
    if (this.#stepsUnderWay && this.tree.get(this.shown.id) === this.shown) this.changed();
    else this.catchUp();
  }

  /** Sends a command about the node that is shown when its turn comes. @param {string} verb
   * @param {() => import("../base/protocol.js").Arguments} args */
  edit(verb, args = () => ({})) {
    return this.#enqueue(verb, () => ({ node: this.shown.id, ...args() }));
  }

  /** @param {string} verb @param {import("../base/protocol.js").Arguments} args */
  order(verb, args = {}) {
    return this.#enqueue(verb, () => args);
  }

  /** @param {string} verb @param {() => import("../base/protocol.js").Arguments} args */
  #enqueue(verb, args) {
    return (this.#queue = this.#queue.then(() => this.server.send(`study ${verb}`, args())));
  }

  /** @param {import("./tree.js").Node} node */
  goTo(node) {
    if (!this.has("control")) return super.goTo(node);
    this.isFollowing &&= !isOwn(node); // one who has control comes back only on purpose, and not by passing by
    this.show(node);
    if (this.isFollowing && this.#stepsUnderWay < 2) this.#step();
  }

  /** A held key makes steps faster than a slow line answers, so each command goes to the latest. */
  async #step() {
    this.#stepsUnderWay++;
    await this.#enqueue("go", () => ({ node: (this.leads ? this.shown : this.current).id }));
    this.#stepsUnderWay--;
    this.#settle();
  }

  /** @param {string} point */
  play(point) {
    if (this.leads || (this.isFollowing && this.isSeated))
      this.edit("play", () => ({ moves: typedMoves([{ who: this.position.turn, point }]) }));
    else super.play(point);
  }

  deleteShown() {
    if (this.leads && this.shown.parent) this.edit("delete");
    else super.deleteShown();
  }

  goAlone() {
    this.isFollowing = false;
    this.changed();
  }

  /** Shows everybody the reader's place, and adds their own moves to the study. */
  async share() {
    const { fork, moves } = this.ownLine;
    const isDone = await (moves.length
      ? this.order("play", { node: fork.id, moves: typedMoves(moves) })
      : this.order("go", { node: fork.id }));
    if (!isDone) return;
    for (let node = this.shown; isOwn(node) && !node.children.length && node.parent; node = node.parent)
      this.tree.delete(node.id);
    this.follow();
  }
}
