// What the board shows of a game as it stands.
import { withStones } from "./position.js";
import { COLORS, pointsIn } from "./protocol.js";

/** @param {import("./game.js").Game} game @returns {import("./goban.js").Picture} */
export function pictureOf({ stones, moves, state: { count, ko, phase, timing } }) {
  if (!count) return { stones, ko, last: moves.at(-1)?.point };
  const dead = pointsIn(count.marks);
  const fills = COLORS.flatMap((color) => count[color].fills ?? []);
  /** @param {string[]} [points] */
  const unfilled = (points = []) => points.filter((point) => !fills.includes(point));
  const reinforce = unfilled(COLORS.flatMap((color) => count[color].reinforcements ?? []));
  const { advice } = count;
  const open = timing.scene === "tidying" ? (count.open ?? []) : []; // which only resuming can close
  return {
    stones: COLORS.reduce((grid, color) => withStones(grid, count[color].fills ?? [], color[0]), stones),
    dead,
    fills,
    territory: withStones(count.territory, [...fills, ...reinforce], "."),
    signs:
      phase === "tidying"
        ? {
            dame: unfilled(count.dame).filter((point) => !open.includes(point)),
            reinforce,
            open,
            advised: advice?.dead.filter((point) => !dead.includes(point) && !advice.unsure.includes(point)),
            unsure: advice?.unsure,
          }
        : { reinforce },
  };
}
