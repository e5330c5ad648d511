// The tools of whoever has control.
import { button, html, svg } from "../base/dom.js";
import { marksOf, SHAPES } from "./marks.js";
import { colorAt, opponentOf, upTo } from "../base/protocol.js";
import { pathTo } from "./tree.js";
import { text } from "./words.js";

const TOOLS = /** @type {const} */ ([
  "play",
  "black",
  "white",
  "triangle",
  "square",
  "circle",
  "cross",
  "letter",
  "number",
]);
/** @typedef {(typeof TOOLS)[number]} Tool */

/** @type {Record<string, string>} */
const ICONS = {
  ...SHAPES,
  letter: "M-.24 .3L0-.3L.24 .3M-.16 .1H.16",
  number: "M-.16-.17L.02-.3V.3M-.18 .3H.22",
};

/** @param {Tool} tool */
function iconOf(tool) {
  /** @param {string} color @param {number} offset @param {number} r */
  const stone = (color, offset, r) => svg("circle", { class: `of-${color}`, cx: offset, cy: offset, r });
  const parts =
    tool === "play"
      ? [stone("white", 0.13, 0.28), stone("black", -0.13, 0.28)]
      : tool === "black" || tool === "white"
        ? [stone(tool, 0, 0.38)]
        : [svg("path", { d: ICONS[tool] })];
  return svg("svg", { viewBox: "-.5 -.5 1 1", "aria-hidden": "true" }, ...parts);
}

/** The first that is not on the board yet. @param {"letter" | "number"} kind @param {(string | undefined)[]} used */
const nextLabel = (kind, used) =>
  upTo(used.length + 1)
    .map((index) =>
      kind === "letter" && index < 26 ? (index + 10).toString(36).toUpperCase() : `${index + 1}`,
    )
    .find((label) => !used.includes(label));

export class Tools {
  /** @type {Tool} */
  #chosen = "play";
  #room;
  #screen;
  #picks;
  #edits;

  /** @param {import("./room.js").Room} room @param {import("./screen.js").Screen} screen */
  constructor(room, screen) {
    this.#room = room;
    this.#screen = screen;
    this.#picks = TOOLS.map((tool, index) =>
      button(iconOf(tool), () => this.#choose(tool), {
        "aria-label": text.tools[tool],
        title: `${text.tools[tool]} (${index + 1})`,
        "data-repeats": true,
      }),
    );
    this.#edits = {
      undo: button("↶", () => room.order("undo"), {
        "aria-label": text.undo,
        title: text.undo,
        "data-repeats": true,
      }),
      redo: button("↷", () => room.order("redo"), {
        "aria-label": text.redo,
        title: text.redo,
        "data-repeats": true,
      }),
      turn: button(text.changeTurn, () =>
        room.edit("turn", () => ({ color: opponentOf(room.position.turn) })),
      ),
      promote: button(text.promote, () => room.edit("promote")),
      delete: button(text.deleteMove, () => room.deleteShown()),
    };
    this.element = html(
      "div",
      { class: "tools" },
      html("div", { class: "picks", role: "group", "aria-label": text.tools.title }, ...this.#picks),
      html("div", { class: "actions" }, ...Object.values(this.#edits)),
    );
  }

  draw() {
    const { leads, shown, state } = this.#room;
    const tool = leads ? this.#chosen : "play";
    const edits = this.#edits;
    this.element.hidden = !leads;
    this.#picks.forEach((pick, index) => (pick.ariaPressed = `${TOOLS[index] === tool}`));
    edits.undo.disabled = !state.can_undo;
    edits.redo.disabled = !state.can_redo;
    edits.turn.hidden = tool !== "black" && tool !== "white";
    edits.promote.hidden = !edits.turn.hidden;
    edits.promote.disabled = pathTo(shown).every((node) => !node.parent || node.parent.children[0] === node);
    edits.delete.disabled = !shown.parent;
    this.#screen.tool =
      tool === "play"
        ? this.#screen.playingTool
        : {
            lookAt: () => (tool === "black" || tool === "white" ? `${tool} half` : "cursor"),
            use: (point) => this.#use(tool, point),
          };
  }

  /** @param {KeyboardEvent} event */
  onKey({ key, ctrlKey, metaKey, shiftKey }) {
    const tool = TOOLS[Number(key) - 1];
    if (!this.#room.leads) return false;
    if (ctrlKey || metaKey) this.#room.order(key.toLowerCase() === "z" && !shiftKey ? "undo" : "redo");
    else if (tool) this.#choose(tool);
    return ctrlKey || metaKey || Boolean(tool);
  }

  /** @param {Tool} tool */
  #choose(tool) {
    this.#chosen = tool;
    this.draw();
  }

  /** A second press takes away what the first has put there. @param {Exclude<Tool, "play">} tool @param {string} point */
  #use(tool, point) {
    const room = this.#room;
    if (tool === "black" || tool === "white") {
      room.edit("stone", () => ({
        point,
        color: colorAt(room.position.stones, point) === tool ? "empty" : tool,
      }));
      return;
    }
    room.edit("mark", () => {
      const marks = marksOf(room);
      const isLabel = tool === "letter" || tool === "number";
      if (marks.get(point)?.mark === (isLabel ? "label" : tool)) return { point, mark: "none" };
      const used = [...marks.values()].map(({ label }) => label);
      return isLabel ? { point, mark: "label", label: nextLabel(tool, used) } : { point, mark: tool };
    });
  }
}
