// What the board shows of a game as it stands.
import { withStones } from "../board/position.js";
import { COLORS, pointsIn } from "../base/protocol.js";

/** @typedef {import("../board/goban.js").Picture} Picture */

/** @param {import("../base/protocol.js").Decision} [decision] @returns {Picture["signs"]} */
const signsOfDecision = (decision) =>
  decision && {
    advised: decision.dead,
    living: decision.alive,
    unsure: decision.undecided,
    gap: decision.unfinished ? [] : decision.gaps,
  };

/** @param {import("./game.js").Game} game @returns {Picture} */
export function pictureOf({
  stones,
  moves,
  isWarned,
  isCountCurrent,
  state: { count, decision, ko, phase, timing },
}) {
  if (!count) return { stones, ko, last: moves.at(-1)?.point, signs: signsOfDecision(decision) };
  const dead = pointsIn(count.marks);
  const fills = COLORS.flatMap((color) => count[color].fills ?? []);
  /** @param {string[]} [points] */
  const unfilled = (points = []) => points.filter((point) => !fills.includes(point));
  const reinforce = isCountCurrent
    ? unfilled(COLORS.flatMap((color) => count[color].reinforcements ?? []))
    : [];
  const { advice, warning } = count;
  const board = {
    stones: COLORS.reduce((grid, color) => withStones(grid, count[color].fills ?? [], color[0]), stones),
    dead,
    fills,
    territory: isCountCurrent ? withStones(count.territory, [...fills, ...reinforce], ".") : undefined,
  };
  if (phase !== "tidying") return { ...board, signs: { reinforce, ...signsOfDecision(decision) } };
  // Nothing else is signed, so that the eye goes to what the warning names.
  if (isWarned && warning)
    return {
      ...board,
      signs: { living: warning.alive, advised: warning.dead, gap: warning.unfinished ? [] : warning.gaps },
    };
  const open = count.open ?? [];
  return {
    ...board,
    signs: {
      dame: unfilled(count.dame).filter((point) => !open.includes(point)),
      reinforce,
      [timing.scene === "tidying" ? "open" : "gap"]: open,
      advised: advice?.dead.filter((point) => !dead.includes(point) && !advice.unsure.includes(point)),
      unsure: advice?.unsure,
    },
  };
}
