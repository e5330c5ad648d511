// The estimate and the engine's analysis in a study: a graph, the largest mistakes, better moves and ownership.
import { button, html, mend, refill, setText, svg } from "../base/dom.js";
import { describeLead, ownershipSquares } from "../board/ownership.js";
import { Graph, largestMistakes, mistakeAt } from "./graph.js";
import { positionAt } from "./position.js";
import { pointPlace } from "../base/protocol.js";
import { typedMoves } from "./room.js";
import { isOwn, lineThrough } from "./tree.js";
import { translated, words } from "../base/words.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {{lead: number, ownership: number[], suggestions?: {lead: number, moves: string[]}[]}} Answer */

/** Somebody who holds a key down passes positions faster than this. */
const SETTLING_MS = 150;

const text = translated(({ _ }) => ({
  analyse: _("Analyse"),
  betterMoves: _("Better moves"),
  nextMistake: _("Next mistake (M)"),
  graph: _("The lead through the game. Black's is upwards."),
  /** @type {(known: number, all: number) => string} */
  progress: (known, all) => _("Analysed: %d of %d positions.", known, all),
  lost: (/** @type {string} */ points) => _("Points lost by this move: about %s.", points),
  better: (/** @type {string} */ point) => _("The engine prefers %s.", point),
}));

export class Opinion {
  layer = svg("g", { class: "opinion" });
  #buttons = html("div", { class: "actions" });
  #verdict = html("p", { role: "status" });
  /** @type {"study estimate" | "study evaluate" | null} What is asked about each position that is shown. */
  #command = null;
  /** @type {{position: object, answer: Answer} | null} */
  #latest = null;
  /** @type {WeakMap<object, import("./graph.js").Finding>} By position, which an edit of its stones replaces. */
  #findings = new WeakMap();
  /** @type {{position?: object, lineEnd?: Node}} */
  #asked = {};
  #hasEngine = false;
  #isAnalysing = false;
  #timer = 0;
  #room;
  #graph;

  /** @param {import("./room.js").Room} room */
  constructor(room) {
    this.#room = room;
    this.#graph = new Graph(text.graph, (node) => room.goTo(node));
    this.element = html("div", { class: "opinion" }, this.#buttons, this.#graph.element, this.#verdict);
  }

  #findingOf = (/** @type {Node} */ node) => node.position && this.#findings.get(node.position);

  /** What stands for a node's position, until an edit changes that. @param {Node} node @returns {object} */
  #keyOf(node) {
    const position = positionAt(node, this.#room.tree); // which may be a fresh copy
    return node.position ?? position;
  }

  get #line() {
    return lineThrough(this.#room.shown).filter((node) => !isOwn(node));
  }

  get #place() {
    const { fork, moves } = this.#room.ownLine;
    return { node: fork.id, moves: typedMoves(moves) };
  }

  /** @param {import("../base/protocol.js").Message} message */
  receive(message) {
    const { id, tree, shown } = this.#room;
    if (message.type === "analysis" && message.study === id) {
      this.#hasEngine = message.engine;
      this.#isAnalysing = message.waiting > 0;
      for (const finding of message.nodes) {
        const node = tree.get(finding.id);
        if (node) this.#findings.set(this.#keyOf(node), finding);
      }
    } else if (message.type === "estimate" || message.type === "evaluation") {
      const { node, moves } = this.#place;
      const isWanted = (message.type === "estimate") === (this.#command === "study estimate");
      if (isWanted && message.node === node && message.moves === moves)
        this.#latest = { position: this.#keyOf(shown), answer: message };
    } else if (message.type === "announcement" && message.code === "analysis_failed") {
      this.#isAnalysing = false;
    } else return;
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  onKey({ key, shiftKey }) {
    return key.toLowerCase() === "m" && this.#goToMistake(shiftKey);
  }

  draw() {
    const { shown, tree, position, ownLine } = this.#room;
    const line = this.#line;
    const known = line.filter(this.#findingOf).length;
    const mistakes = largestMistakes(line, tree, this.#findingOf);
    const answer =
      this.#command && this.#latest?.position === this.#keyOf(shown) ? this.#latest.answer : undefined;
    /** @param {string} label @param {"study estimate" | "study evaluate"} command */
    const toggle = (label, command) =>
      button(label, () => this.#choose(command), { "aria-pressed": `${this.#command === command}` });
    mend(
      this.#buttons,
      toggle(words.table.estimate, "study estimate"),
      (this.#hasEngine || known > 0) && toggle(text.betterMoves, "study evaluate"),
      this.#hasEngine &&
        button(text.analyse, () => this.#analyse(), { disabled: this.#isAnalysing || known === line.length }),
      mistakes.length > 0 &&
        button(text.nextMistake, () => this.#goToMistake(false), { "data-repeats": true }),
    );
    this.#graph.element.toggleAttribute("hidden", known < 2);
    if (known > 1) this.#graph.draw(line, ownLine.fork, mistakes, this.#findingOf);
    const mistake = mistakeAt(shown, tree, this.#findingOf);
    const lead = (answer ?? this.#findingOf(shown))?.lead;
    setText(
      this.#verdict,
      words.spaced([
        this.#isAnalysing && text.progress(known, line.length),
        lead !== undefined && describeLead(lead),
        !!mistake && text.lost(words.points(Math.round(mistake.loss))),
        !!mistake?.better && text.better(mistake.better === "pass" ? words.table.pass : mistake.better),
      ]),
    );
    refill(
      this.layer,
      ...(answer ? ownershipSquares(answer.ownership, position.stones) : []),
      ...(answer?.suggestions ?? []).map((suggestion, rank, all) =>
        this.#drawMove(suggestion.moves[0], rank, suggestion.lead - all[0].lead),
      ),
      !answer?.suggestions && !!mistake?.better && this.#drawMove(mistake.better, 0, 0),
    );
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), SETTLING_MS);
  }

  /** The best has a star, and the others what they lose beside it.
   * @param {string} point @param {number} rank @param {number} difference */
  #drawMove(point, rank, difference) {
    if (point === "pass") return false;
    const { column, row } = pointPlace(point, this.#room.tree.height);
    const loss = Math.round(Math.max(0, this.#room.position.turn === "black" ? -difference : difference));
    return svg(
      "g",
      {
        class: rank ? "suggested" : "suggested best",
        "data-point": point,
        transform: `translate(${column} ${row})`,
      },
      svg("circle", { r: 0.44 }),
      svg("text", { transform: "scale(.5)", dy: 0.35 }, rank ? `${loss ? "−" : ""}${loss}` : "★"),
    );
  }

  #ask() {
    const { server, shown } = this.#room;
    const position = this.#keyOf(shown);
    if (!this.element.isConnected) return;
    const lineEnd = this.#line.at(-1);
    // Nobody has asked for this, so a refusal is not shown.
    if (lineEnd !== this.#asked.lineEnd) server.ask("study analysis", { node: lineEnd?.id });
    if (this.#command && position !== this.#asked.position) this.#askAboutPosition(this.#command);
    this.#asked = { lineEnd, position: this.#command ? position : undefined };
  }

  /** @param {string} command */
  async #askAboutPosition(command) {
    const { node, moves } = this.#place;
    if (!(await this.#room.server.send(command, moves ? { node, moves } : { node }))) this.#choose(null);
  }

  /** @param {"study estimate" | "study evaluate" | null} command Or none, if it is the one in use. */
  #choose(command) {
    this.#command = command === this.#command ? null : command;
    this.#latest = null;
    this.#asked.position = undefined;
    this.draw();
  }

  #analyse() {
    return this.#room.server.send("study analyse", { node: this.#line.at(-1)?.id });
  }

  /** Goes round. Gives whether there is any. @param {boolean} isBackwards */
  #goToMistake(isBackwards) {
    const { shown, tree } = this.#room;
    const nodes = largestMistakes(this.#line, tree, this.#findingOf).map(({ node }) => node);
    const next = isBackwards
      ? (nodes.findLast(({ depth }) => depth < shown.depth) ?? nodes.at(-1))
      : (nodes.find(({ depth }) => depth > shown.depth) ?? nodes[0]);
    if (next) this.#room.goTo(next);
    return Boolean(next);
  }
}
