// A rating's history as a line, one step a game, in a band as wide as its uncertainty.
import { svg } from "../base/dom.js";
import { CLASSES_A_RANK, rankOfClass, upTo } from "../base/protocol.js";
import { words } from "../base/words.js";

const [WIDTH, HEIGHT] = [440, 220];
const [LEFT, RIGHT, TOP, BOTTOM] = [48, WIDTH - 44, 12, HEIGHT - 28];
const POINTS_A_RANK = 100;
const [WEAKEST_RANK_POINTS, STRONGEST_RANK_POINTS] = [300, 2900];
const MOST_RULES = 6;

/** The rank whose middle a rating is. @param {number} points */
const rankAt = (points) =>
  rankOfClass(CLASSES_A_RANK * (1 + (STRONGEST_RANK_POINTS - points) / POINTS_A_RANK));

/** @param {import("../base/protocol.js").Rating[]} history Oldest first, and not empty. */
export function ratingGraph(history) {
  const ratings = history.map(({ rating }) => rating);
  const lowest = (Math.floor(Math.min(...ratings) / POINTS_A_RANK) - 1) * POINTS_A_RANK;
  const highest = (Math.ceil(Math.max(...ratings) / POINTS_A_RANK) + 1) * POINTS_A_RANK;
  const step = Math.ceil((highest - lowest) / POINTS_A_RANK / MOST_RULES) * POINTS_A_RANK;
  /** @param {number} index */
  const x = (index) => LEFT + (RIGHT - LEFT) * (history.length > 1 ? index / (history.length - 1) : 0.5);
  /** @param {number} points */
  const y = (points) =>
    BOTTOM - (BOTTOM - TOP) * Math.max(0, Math.min(1, (points - lowest) / (highest - lowest)));
  /** @param {number} deviations */
  const trace = (deviations) =>
    history.map(({ rating, deviation }, i) => `${x(i)},${y(rating + deviations * deviation)}`);
  const rules = upTo(Math.floor((highest - lowest) / step) + 1).map((index) => lowest + index * step);
  const [first, last] = [history[0], history[history.length - 1]];
  return svg(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": words.profile.graph(Math.round(first.rating), Math.round(last.rating)),
    },
    svg("polygon", { class: "band", points: [...trace(1), ...trace(-1).reverse()].join(" ") }),
    ...rules.flatMap((points) => [
      svg("path", { class: "rule", d: `M${LEFT} ${y(points)}H${RIGHT}` }),
      svg("text", { x: LEFT - 6, y: y(points) + 4, "text-anchor": "end" }, `${points}`),
      points >= WEAKEST_RANK_POINTS &&
        points <= STRONGEST_RANK_POINTS &&
        svg("text", { x: RIGHT + 8, y: y(points) + 4 }, words.rank(rankAt(points))),
    ]),
    svg("polyline", { class: "trace", points: trace(0).join(" ") }),
    svg("circle", { cx: x(history.length - 1), cy: y(last.rating), r: 4 }),
    svg("text", { x: LEFT, y: HEIGHT - 6 }, words.date(first.unix_s)),
    svg("text", { x: RIGHT, y: HEIGHT - 6, "text-anchor": "end" }, words.date(last.unix_s)),
  );
}
