// What a node draws on the board beside its stones.
import { refill, svg } from "../base/dom.js";
import { colorAt, pointPlace } from "../base/protocol.js";
import { moveOf, pointsOf } from "./position.js";
import { isOwn, pathTo } from "./tree.js";

/** @typedef {{mark: string, label?: string}} Mark */

const PROPERTIES = { CR: "circle", SQ: "square", TR: "triangle", MA: "cross", SL: "selected" };

/** Outlines around 0,0. @type {Record<string, string>} */
export const SHAPES = {
  circle: "M-.27 0A.27 .27 0 0 0 .27 0A.27 .27 0 0 0-.27 0Z",
  square: "M-.24-.24H.24V.24H-.24Z",
  triangle: "M0-.32L.29 .19H-.29Z",
  cross: "M-.23-.23L.23 .23M.23-.23L-.23 .23",
  selected: "M0-.3L.3 0L0 .3L-.3 0Z",
};

/** By point. @param {import("./reader.js").Reader} reader */
export function marksOf({ shown, tree }) {
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const [name, mark] of Object.entries(PROPERTIES))
    for (const point of (shown.sgf[name] ?? []).flatMap((value) => pointsOf(value, tree)))
      marks.set(point, { mark });
  for (const value of shown.sgf.LB ?? [])
    for (const point of pointsOf(value.slice(0, 2), tree))
      marks.set(point, { mark: "label", label: value.slice(3) });
  return marks;
}

/** A line of the reader's own is numbered, so that it can be read at a glance. @param {import("./reader.js").Reader} reader */
function numbersOf({ shown, tree, position }) {
  /** @type {Map<string, Mark>} */
  const numbers = new Map();
  for (const [index, node] of pathTo(shown).filter(isOwn).entries()) {
    const point = moveOf(node, tree)?.point ?? "pass";
    if (point !== "pass" && colorAt(position.stones, point))
      numbers.set(point, { mark: "label", label: `${index + 1}` });
  }
  return numbers;
}

export class Marks {
  element = svg("g", { class: "marks" });

  /** Gives the points that have one. @param {import("./reader.js").Reader} reader
   * @param {string | null} pointedAt From the chat or a comment. */
  draw(reader, pointedAt) {
    const { shown, tree, position } = reader;
    const marks = isOwn(shown) ? numbersOf(reader) : marksOf(reader);
    /** @param {string} point @param {string} classes @param {SVGElement[]} parts */
    const at = (point, classes, ...parts) => {
      const { column, row } = pointPlace(point, tree.height);
      return svg(
        "g",
        { class: classes, "data-point": point, transform: `translate(${column} ${row})` },
        ...parts,
      );
    };
    const branches =
      shown.children.length > 1 ? shown.children.flatMap((child) => moveOf(child, tree) ?? []) : [];
    refill(
      this.element,
      ...branches
        .filter(({ point }) => point !== "pass")
        .map(({ who, point }) => at(point, "branch", svg("circle", { class: who, r: 0.2 }))),
      ...[...marks].map(([point, { mark, label }]) => {
        const ground = colorAt(position.stones, point);
        const size = Math.min(0.62, 1.1 / [...(label ?? "")].length);
        return at(
          point,
          `mark ${mark} over-${ground ?? "wood"}`,
          ...(ground ? [] : [svg("circle", { class: "patch", r: 0.36 })]),
          label === undefined
            ? svg("path", { d: SHAPES[mark] })
            : svg("text", { transform: `scale(${size})`, dy: 0.35 }, label),
        );
      }),
      pointedAt && at(pointedAt, "pointed-at", svg("circle", { r: 0.58 })),
    );
    return marks;
  }
}
