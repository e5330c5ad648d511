// As much of the rules as it takes to look back through a game and to know a legal point. A position is a grid
// of the protocol, and is never changed.
import { colorAt, opponentOf, pointName, pointPlace, upTo } from "../base/protocol.js";

/** Where the server puts fixed stones, with the stars numbered like a telephone's keys. */
const HANDICAP_STARS = ["", "", "37", "137", "1379", "13579", "134679", "1345679", "12346789", "123456789"];

/** @param {string[]} grid @param {string[]} points @param {string} letter */
export function withStones(grid, points, letter) {
  const changed = [...grid];
  for (const point of points) {
    const { column, row } = pointPlace(point, grid.length);
    changed[row] = changed[row].slice(0, column) + letter + changed[row].slice(column + 1);
  }
  return changed;
}

/** @param {string[]} grid @param {string} point */
function neighbours(grid, point) {
  const { column, row } = pointPlace(point, grid.length);
  return [-1, 1]
    .flatMap((step) => [
      [column + step, row],
      [column, row + step],
    ])
    .filter(([x, y]) => grid[y]?.[x])
    .map(([x, y]) => pointName(x, y, grid.length));
}

/** The stones that are joined to the one at a point. @param {string[]} grid @param {string} point */
export function stringAt(grid, point) {
  const color = colorAt(grid, point);
  const stones = new Set([point]);
  let hasLiberty = false;
  for (const stone of stones)
    for (const next of neighbours(grid, stone)) {
      if (colorAt(grid, next) === color) stones.add(next);
      hasLiberty ||= !colorAt(grid, next);
    }
  return { stones: [...stones], hasLiberty };
}

/** @param {string[]} grid @param {import("../base/protocol.js").Move} move */
function afterCaptures(grid, { who, point }) {
  let after = withStones(grid, [point], who[0]);
  for (const next of neighbours(grid, point)) {
    const string = colorAt(after, next) === opponentOf(who) && stringAt(after, next);
    if (string && !string.hasLiberty) after = withStones(after, string.stones, ".");
  }
  return after;
}

/** The player's own stones that a move would take off, the new one among them.
 * @param {string[]} grid @param {import("../base/protocol.js").Move} move */
export function suicideOf(grid, move) {
  const { stones, hasLiberty } = stringAt(afterCaptures(grid, move), move.point);
  return hasLiberty ? [] : stones;
}

/** @param {string[]} grid @param {import("../base/protocol.js").Move} move */
export const afterMove = (grid, move) =>
  move.point === "pass" ? grid : withStones(afterCaptures(grid, move), suicideOf(grid, move), ".");

/** @param {import("../base/protocol.js").Terms} terms */
function fixedStones({ width, height, handicap }) {
  /** @param {number} side @param {number} which */
  const line = (side, which) => [side < 13 ? 2 : 3, (side - 1) / 2, side - (side < 13 ? 3 : 4)][which];
  return [...(HANDICAP_STARS[handicap] ?? "")]
    .map((key) => Number(key) - 1)
    .map((star) => pointName(line(width, star % 3), line(height, Math.floor(star / 3)), height));
}

/** A game after so many of its moves. @param {import("../game/game.js").Game} game @param {number} moveCount */
export function positionAfter({ summary: { terms }, placed, moves }, moveCount) {
  const handicap = terms.free_placement ? placed : fixedStones(terms);
  const played = moves.slice(0, moveCount);
  const empty = upTo(terms.height).map(() => ".".repeat(terms.width));
  const stones = played.reduce(afterMove, withStones(empty, handicap, "b"));
  /** @param {import("../base/protocol.js").Color} color */
  const lost = (color) =>
    played.filter(({ who, point }) => who === color && point !== "pass").length -
    [...stones.join("")].filter((letter) => letter === color[0]).length;
  const prisoners = { black: lost("white"), white: lost("black") + handicap.length };
  return { stones, last: played.at(-1)?.point, prisoners };
}
