// The position at a node. As on the server, an illegal stone replaces what was there, and a suicide is taken off.
import { afterMove, suicideOf, withStones } from "../board/position.js";
import { colorAt, COLORS, opponentOf, pointName, pointPlace, upTo } from "../base/protocol.js";

/** @typedef {import("../base/protocol.js").Color} Color */
/** @typedef {import("../base/protocol.js").Move} Move */
/** @typedef {import("./tree.js").Node} Node */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {{stones: string[], turn: Color, moveNumber: number, prisoners: Record<Color, number>}} Position */

const FIRST_LETTER = "a".charCodeAt(0);
const MOVE_PROPERTIES = { black: "B", white: "W" };

/** The points on the board of SGF's "dd", or of a block such as "aa:cc". @param {string} value @param {Size} size */
export function pointsOf(value, { width, height }) {
  if (value.length !== "dd".length && value.length !== "aa:cc".length) return [];
  const [left, top, right, bottom] = [0, 1, value.length - 2, value.length - 1].map(
    (index) => value.charCodeAt(index) - FIRST_LETTER,
  );
  const columns = upTo(width).filter((column) => column >= left && column <= right);
  return upTo(height)
    .filter((row) => row >= top && row <= bottom)
    .flatMap((row) => columns.map((column) => pointName(column, row, height)));
}

/** @param {Node | undefined} node @param {Size} size @returns {Move | undefined} */
export function moveOf(node, size) {
  for (const who of COLORS) {
    const value = node?.sgf[MOVE_PROPERTIES[who]]?.[0].trim();
    if (value === undefined) continue;
    const [point] = pointsOf(value.length === 2 ? value : "", size);
    if (point || ["", "tt", "pass"].includes(value.toLowerCase())) return { who, point: point ?? "pass" };
  }
}

/** @param {Move} move @param {Size} size @returns {import("./protocol.js").Properties} */
export function propertiesOf({ who, point }, { height }) {
  const { column, row } = pointPlace(point, height);
  const value = point === "pass" ? "" : String.fromCharCode(FIRST_LETTER + column, FIRST_LETTER + row);
  return { [MOVE_PROPERTIES[who]]: [value] };
}

/** @param {string[]} stones @param {Color} color */
const countOf = (stones, color) => stones.join("").split(color[0]).length - 1;

/** @param {Position} before @param {Move} move @returns {Position} */
function play({ stones, moveNumber, prisoners }, move) {
  const next = {
    stones,
    turn: opponentOf(move.who),
    moveNumber: moveNumber + 1,
    prisoners: { ...prisoners },
  };
  if (move.point === "pass") return next;
  const placed = withStones(stones, [move.point], move.who[0]);
  next.stones = afterMove(placed, move);
  for (const color of COLORS)
    next.prisoners[opponentOf(color)] += countOf(placed, color) - countOf(next.stones, color);
  return next;
}

/** @param {Position} before @param {Node} node @param {Size} size @returns {Position} */
function apply(before, node, size) {
  let { stones } = before;
  for (const [name, letter] of Object.entries({ AB: "b", AW: "w", AE: "." }))
    for (const value of node.sgf[name] ?? []) stones = withStones(stones, pointsOf(value, size), letter);
  const move = moveOf(node, size);
  const after = move ? play({ ...before, stones }, move) : { ...before, stones };
  if (node.sgf.PL) after.turn = /^[W2]/.test(node.sgf.PL[0]) ? "white" : "black";
  else if (!move && Number(node.sgf.HA?.[0]) > 1) after.turn = "white";
  return after;
}

/** @param {Node} node @param {Size} size @returns {Position} */
export function positionAt(node, size) {
  const unknown = [];
  let known = /** @type {Node | null} */ (node);
  for (; known && !known.position; known = known.parent) unknown.push(known);
  /** @type {Position} */
  let position = known?.position ?? {
    stones: upTo(size.height).map(() => ".".repeat(size.width)),
    turn: "black",
    moveNumber: 0,
    prisoners: { black: 0, white: 0 },
  };
  for (const each of unknown.reverse()) position = each.position = apply(position, each, size);
  const next = !node.sgf.PL && !moveOf(node, size) && moveOf(node.children[0], size);
  return next ? { ...position, turn: next.who } : position;
}

/** @param {Node} node @param {Move} move @param {Size} size */
export function isLegal(node, move, size) {
  const { stones } = positionAt(node, size);
  if (move.point === "pass") return true;
  if (colorAt(stones, move.point) || suicideOf(stones, move).length) return false;
  const isKo =
    node.parent &&
    moveOf(node, size) &&
    `${afterMove(stones, move)}` === `${positionAt(node.parent, size).stones}`;
  return !isKo;
}
