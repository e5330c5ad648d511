// Whose each point is likely to be, and the words for a lead. It is loaded with the first estimate.
import { loadStylesheet } from "../base/demand.js";
import { svg } from "../base/dom.js";
import { translated, words } from "../base/words.js";

await loadStylesheet("board/ownership.css");

const LEAST_SHOWN_PERCENT = 20;
const LARGEST_SIDE = 0.5;

const text = translated(({ _ }) => ({
  even: _("The game is about even."),
  /** @type {Record<import("../base/protocol.js").Color, (points: string) => string>} */
  leads: {
    black: (points) => _("Black leads by about %s.", points),
    white: (points) => _("White leads by about %s.", points),
  },
}));

/** @param {number} lead Black's. */
export function describeLead(lead) {
  const points = Math.round(2 * Math.abs(lead)) / 2;
  return points ? text.leads[lead > 0 ? "black" : "white"](words.points(points)) : text.even;
}

/** A square for each point, the larger the surer. A stone gets one only if it is likely to die.
 * @param {number[]} ownership In per cent, row by row, and positive for Black. @param {string[]} stones */
export const ownershipSquares = (ownership, stones) =>
  ownership.flatMap((percent, index) => {
    const [x, y] = [index % stones[0].length, Math.floor(index / stones[0].length)];
    const owner = percent > 0 ? "black" : "white";
    if (Math.abs(percent) < LEAST_SHOWN_PERCENT || stones[y][x] === owner[0]) return [];
    const side = LARGEST_SIDE * Math.sqrt(Math.abs(percent) / 100);
    return svg("rect", {
      class: `owned ${owner}`,
      x: x - side / 2,
      y: y - side / 2,
      width: side,
      height: side,
    });
  });
