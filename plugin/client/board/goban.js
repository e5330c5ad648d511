// The board as a picture. One unit is the distance between lines, and the top left point is at 0,0.
import { fill, svg } from "../base/dom.js";
import { colorAt, COLORS, columnName, pointName, pointPlace, upTo } from "../base/protocol.js";

const MARGIN = 1.15;
const RADIUS = 0.48;
/** The lens that shows what a finger hides: its side, how many points that spans, and how far off its middle is. */
const LENS_PX = 100;
const LENS_POINTS = 3.4;
const FINGER_PX = 94;

/**
 * @typedef {"dame" | "reinforce" | "open" | "gap" | "living" | "advised" | "unsure" | "disputed"} Sign
 * @typedef {object} Picture
 * @property {string[]} stones
 * @property {string} [last]
 * @property {string | null} [ko]
 * @property {string[]} [dead]
 * @property {string[]} [fills] Those of the stones that were put down in the count.
 * @property {string[]} [territory]
 * @property {Partial<Record<Sign, string[]>>} [signs]
 */

/** On a disc, since by itself it would be lost in the line that it stands on. */
const EXCLAMATION = "M-.38 0A.38 .38 0 0 0 .38 0A.38 .38 0 0 0-.38 0ZM0-.2V.04M0 .19V.2";

/** Outlines around 0,0. @type {Record<Sign, string>} */
const SIGNS = {
  dame: "M0-.2L.2 0L0 .2L-.2 0Z",
  reinforce: "M0-.3L.28 .2H-.28Z",
  open: EXCLAMATION,
  gap: EXCLAMATION,
  living: "M-.26 0A.26 .26 0 0 0 .26 0A.26 .26 0 0 0-.26 0Z",
  advised: "M-.22-.22L.22 .22M.22-.22L-.22 .22",
  unsure: "M-.14-.12A.14 .14 0 1 1 0 .02V.1M0 .2V.3",
  disputed: "M-.46-.46H.46V.46H-.46Z",
};

/** These could not be read on top of a mark of territory. @type {Sign[]} */
const SIGNS_OVER_TERRITORY = ["gap", "living", "advised", "unsure"];

/** A sign by itself, for a legend. @param {Sign} sign */
export const signIcon = (sign) =>
  svg(
    "svg",
    { class: "sign-icon", viewBox: "-.55 -.55 1.1 1.1", "aria-hidden": "true" },
    svg("path", { class: `sign ${sign}`, d: SIGNS[sign] }),
  );

/** @param {number} width @param {number} height @returns {[number, number][]} */
function starPoints(width, height) {
  if (Math.min(width, height) < 7) return [];
  const corners = (/** @type {number} */ side) => (side < 13 ? [2, side - 3] : [3, side - 4]);
  const hasCenter = width % 2 === 1 && height % 2 === 1;
  const lines = (/** @type {number} */ side) =>
    hasCenter && Math.min(width, height) > 13 ? [...corners(side), (side - 1) / 2] : corners(side);
  /** @type {[number, number][]} */
  const stars = lines(width).flatMap((x) =>
    lines(height).map((y) => /** @type {[number, number]} */ ([x, y])),
  );
  return hasCenter ? [...stars, [(width - 1) / 2, (height - 1) / 2]] : stars;
}

/** All the lines of a board, as one path. @param {number} width @param {number} height */
export const linesOf = (width, height) =>
  [
    ...upTo(height).map((y) => `M0 ${y}H${width - 1}`),
    ...upTo(width).map((x) => `M${x} 0V${height - 1}`),
  ].join("");

/** Those that the lens shows. @param {string[]} grid @param {number} column @param {number} row */
function stonesAround(grid, column, row) {
  const steps = [-2, -1, 0, 1, 2];
  return steps.flatMap((down) =>
    steps.map((right) => {
      const [cx, cy] = [column + right, row + down];
      const color = COLORS.find((each) => each[0] === grid[cy]?.[cx]);
      return color && svg("circle", { class: color, cx, cy, r: RADIUS });
    }),
  );
}

/** @param {number} width @param {number} height */
function drawGrid(width, height) {
  /** @param {number} x @param {number} y @param {string} text */
  const label = (x, y, text) => svg("text", { x, y, dy: "0.36em" }, text);
  return svg(
    "g",
    { "aria-hidden": "true", class: Math.max(width, height) > 13 && "fine" },
    svg("path", { class: "lines", d: linesOf(width, height) }),
    svg("rect", { class: "edge", width: width - 1, height: height - 1 }),
    ...starPoints(width, height).map(([cx, cy]) => svg("circle", { class: "star", cx, cy, r: 0.09 })),
    ...upTo(width).flatMap((x) => [-0.8, height - 0.2].map((y) => label(x, y, columnName(x)))),
    ...upTo(height).flatMap((y) => [-0.8, width - 0.2].map((x) => label(x, y, `${height - y}`))),
  );
}

/** The classes of what is at a point, from the bottom up. @param {Picture} picture @param {string} point */
function partsAt({ stones, last, ko, dead, fills, territory, signs = {} }, point) {
  const color = colorAt(stones, point);
  const owner = territory && colorAt(territory, point);
  const isDead = dead?.includes(point);
  const ground = `on-${color && !isDead ? color : "wood"}`;
  const parts = [
    color && !isDead && "shadow",
    color && `stone ${color}${isDead ? " dead" : ""}`,
    fills?.includes(point) && `fill ${ground}`,
    point === last && `last ${ground}`,
    point === ko && "ko",
    owner && !SIGNS_OVER_TERRITORY.some((sign) => signs[sign]?.includes(point)) && `territory ${owner}`,
    ...Object.entries(signs).map(([sign, points]) => points?.includes(point) && `sign ${sign} ${ground}`),
  ];
  return /** @type {string[]} */ (parts.filter(Boolean));
}

/** @param {string} classes @param {string} point */
function drawPart(classes, point) {
  const [kind, sign] = classes.split(" ");
  const own = { class: classes, "data-point": point };
  if (kind === "sign") return svg("path", { ...own, d: SIGNS[/** @type {Sign} */ (sign)] });
  if (kind === "shadow") return svg("circle", { class: classes, cx: 0.03, cy: 0.045, r: RADIUS });
  if (kind !== "ko" && kind !== "territory")
    return svg("circle", { ...own, r: { fill: 0.08, last: 0.22 }[kind] ?? RADIUS });
  const side = kind === "ko" ? 0.44 : 0.3;
  return svg("rect", { ...own, x: -side / 2, y: -side / 2, width: side, height: side });
}

export class Goban {
  /** @type {Map<string, {element: SVGGElement, drawn: string}>} */
  #cells = new Map();
  /** @type {string[]} */
  #stones = [];
  #guides = svg("path", { class: "guides" });
  #ghost = svg("circle", { class: "ghost", r: RADIUS, visibility: "hidden" });
  #lifted = svg("g", { class: "lifted" });

  /** @param {number} width @param {number} height @param {string} label */
  constructor(width, height, label) {
    this.width = width;
    this.height = height;
    for (const row of upTo(height))
      for (const column of upTo(width)) {
        const element = svg("g", { transform: `translate(${column} ${row})` });
        this.#cells.set(pointName(column, row, height), { element, drawn: "" });
      }
    const wood = { x: -MARGIN, y: -MARGIN, width: width - 1 + 2 * MARGIN, height: height - 1 + 2 * MARGIN };
    this.element = svg(
      "svg",
      { class: "goban", viewBox: Object.values(wood).join(" "), role: "img", "aria-label": label },
      svg("rect", { class: "wood", ...wood, rx: 0.15 }),
      svg("rect", { class: "grain", ...wood, rx: 0.15 }),
      drawGrid(width, height),
      this.#guides,
      ...[...this.#cells.values()].map(({ element }) => element),
      this.#ghost,
      this.#lifted,
    );
  }

  /** The distance between lines, on the screen. */
  get pointPx() {
    return this.element.getScreenCTM()?.a ?? 1;
  }

  /** The point under a pointer, or null off the board. @param {PointerEvent} event
   * @param {boolean} withMargin Whether the wood around the lines belongs to the nearest point. */
  pointAt({ clientX, clientY }, withMargin) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    const reach = withMargin ? MARGIN : 0.5;
    if (x < -reach || y < -reach || x > this.width - 1 + reach || y > this.height - 1 + reach) return null;
    return this.nearest(x, y);
  }

  /** @param {number} x @param {number} y */
  nearest(x, y) {
    /** @param {number} value @param {number} count */
    const within = (value, count) => Math.max(0, Math.min(count - 1, Math.round(value)));
    return pointName(within(x, this.width), within(y, this.height), this.height);
  }

  /** Touches only the points that have changed, so that a move repaints little. @param {Picture} picture */
  draw(picture) {
    this.#stones = picture.stones;
    for (const [point, cell] of this.#cells) {
      const parts = partsAt(picture, point);
      if (`${parts}` === cell.drawn) continue;
      cell.drawn = `${parts}`;
      fill(cell.element, ...parts.map((classes) => drawPart(classes, point)));
    }
  }

  /** Shows a stone that is not played yet, or with no point hides it. @param {string | null} point
   * @param {string} look Its classes. @param {boolean} isUnderFinger */
  showGhost(point, look, isUnderFinger) {
    this.#ghost.setAttribute("visibility", point ? "visible" : "hidden");
    this.#ghost.setAttribute("class", point ? `ghost ${look}` : "ghost");
    this.#ghost.dataset.point = point ?? "";
    this.#guides.removeAttribute("d");
    fill(this.#lifted);
    if (!point) return;
    const { column, row } = pointPlace(point, this.height);
    this.#ghost.setAttribute("cx", `${column}`);
    this.#ghost.setAttribute("cy", `${row}`);
    if (isUnderFinger) this.#lift(point, look);
  }

  /** A finger hides its point, so that point's lines light up, and a lens shows it and its neighbours.
   * @param {string} point @param {string} look */
  #lift(point, look) {
    const { column, row } = pointPlace(point, this.height);
    const { pointPx } = this;
    const [x, y, widthPx] = [column, row, this.width - 1 + MARGIN].map((each) => (each + MARGIN) * pointPx);
    const half = LENS_PX / 2;
    // It stays on the board, and so off the clocks: above the finger, or beside it near the top.
    const isAbove = y > FINGER_PX + half;
    const middleX = isAbove ? x : x + (column < this.width / 2 ? FINGER_PX : -FINGER_PX);
    const rightPx = Math.max(half, Math.min(widthPx - half, middleX)) - x;
    const downPx = isAbove ? -FINGER_PX : Math.max(0, half - y);
    const frame = { x: -half, y: -half, width: LENS_PX, height: LENS_PX };
    const view = [column - LENS_POINTS / 2, row - LENS_POINTS / 2, LENS_POINTS, LENS_POINTS];
    this.#guides.setAttribute("d", `M${column} 0V${this.height - 1}M0 ${row}H${this.width - 1}`);
    this.#lifted.setAttribute(
      "transform",
      `translate(${column} ${row}) scale(${1 / pointPx}) translate(${rightPx} ${downPx})`,
    );
    fill(
      this.#lifted,
      svg("rect", { class: "wood", ...frame }),
      svg(
        "svg",
        { ...frame, viewBox: view.join(" ") },
        svg("path", { class: "lines", d: linesOf(this.width, this.height) }),
        ...stonesAround(this.#stones, column, row),
        svg("circle", { class: look, cx: column, cy: row, r: RADIUS }),
      ),
      svg("rect", { class: "rim", ...frame, rx: 3 }),
      svg("text", { dy: 4, class: `on-${look.split(" ")[0]}` }, point),
    );
  }
}
