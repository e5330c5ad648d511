// The board as a picture. One unit is the distance between lines, and the top left point is at 0,0.
import { fill, svg } from "./dom.js";
import { colorAt, columnName, pointName, pointPlace } from "./protocol.js";

const MARGIN = 1.15;
const RADIUS = 0.48;

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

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

/** @param {string} id @param {string} shine @param {string} body */
const stoneGradient = (id, shine, body) =>
  svg(
    "radialGradient",
    { id, cx: "36%", cy: "30%", r: "75%" },
    svg("stop", { offset: 0, "stop-color": shine }),
    svg("stop", { offset: 1, "stop-color": body }),
  );

/** @param {number} width @param {number} height */
function drawGrid(width, height) {
  const across = upTo(height).map((y) => `M0 ${y}H${width - 1}`);
  const down = upTo(width).map((x) => `M${x} 0V${height - 1}`);
  /** @param {number} x @param {number} y @param {string} text */
  const label = (x, y, text) => svg("text", { x, y, dy: 0.11 }, text);
  return svg(
    "g",
    { "aria-hidden": "true" },
    svg("path", { class: "lines", d: [...across, ...down].join("") }),
    svg("rect", { class: "edge", width: width - 1, height: height - 1 }),
    ...starPoints(width, height).map(([cx, cy]) => svg("circle", { class: "star", cx, cy, r: 0.09 })),
    ...upTo(width).flatMap((x) => [-0.8, height - 0.2].map((y) => label(x, y, columnName(x)))),
    ...upTo(height).flatMap((y) => [-0.8, width - 0.2].map((x) => label(x, y, `${height - y}`))),
  );
}

export class Goban {
  #stones = svg("g");
  #ghost = svg("circle", { class: "ghost", r: RADIUS, visibility: "hidden" });

  /** @param {number} width @param {number} height @param {string} label */
  constructor(width, height, label) {
    this.width = width;
    this.height = height;
    const wood = { x: -MARGIN, y: -MARGIN, width: width - 1 + 2 * MARGIN, height: height - 1 + 2 * MARGIN };
    this.element = svg(
      "svg",
      {
        class: "goban",
        viewBox: Object.values(wood).join(" "),
        tabindex: 0,
        role: "application",
        "aria-label": label,
      },
      svg(
        "defs",
        {},
        stoneGradient("slate", "#5a5a5e", "#0c0c0e"),
        stoneGradient("shell", "#ffffff", "#d4d2ca"),
      ),
      svg("rect", { class: "wood", ...wood, rx: 0.15 }),
      drawGrid(width, height),
      this.#stones,
      this.#ghost,
    );
  }

  /** The point under a pointer, or null off the board. @param {PointerEvent} event */
  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    const [column, row] = [Math.round(x), Math.round(y)];
    const isOnBoard = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return isOnBoard ? pointName(column, row, this.height) : null;
  }

  /** @param {import("./game.js").Game} game */
  draw(game) {
    const points = upTo(this.height).flatMap((row) =>
      upTo(this.width).map((x) => pointName(x, row, this.height)),
    );
    fill(this.#stones, ...points.flatMap((point) => this.#drawPoint(game, point)));
  }

  /** @param {import("./game.js").Game} game @param {string} point */
  #drawPoint({ stones, moves, state: { count, ko } }, point) {
    const { column: cx, row: cy } = pointPlace(point, this.height);
    const color = colorAt(stones, point);
    const owner = count && colorAt(count.territory, point);
    const isDead = count && colorAt(count.marks, point);
    /** @param {string} kind @param {number} side */
    const square = (kind, side) =>
      svg("rect", { class: kind, x: cx - side / 2, y: cy - side / 2, width: side, height: side });
    return [
      color && !isDead && svg("circle", { class: "shadow", cx: cx + 0.03, cy: cy + 0.045, r: RADIUS }),
      color &&
        svg("circle", {
          class: `stone ${color}${isDead ? " dead" : ""}`,
          "data-point": point,
          cx,
          cy,
          r: RADIUS,
        }),
      !count &&
        point === moves.at(-1)?.point &&
        svg("circle", { class: `last on-${color}`, cx, cy, r: 0.22 }),
      point === ko && square("ko", 0.44),
      owner && square(`territory ${owner}`, 0.3),
    ];
  }

  /** Shows a stone that is not played yet, or with no point hides it. @param {string | null} point
   * @param {string} look Its classes. */
  showGhost(point, look) {
    this.#ghost.setAttribute("visibility", point ? "visible" : "hidden");
    if (!point) return;
    const { column, row } = pointPlace(point, this.height);
    this.#ghost.setAttribute("cx", `${column}`);
    this.#ghost.setAttribute("cy", `${row}`);
    this.#ghost.setAttribute("class", `ghost ${look}`);
  }
}
