// How far a record is played before a strategy takes over, and with what changes. Each gives null for a game that
// does not suit it, and otherwise the `moves`, and as `rest` the stones that were left out.
import { other, pointsOf, replay } from "./board.js";
import { inTurns } from "./games.js";

const MOST_MOVES = 2000;

export const whole = ({ game }) => ({ moves: game.moves });

/** For a strategy that takes long, and to which the position matters little. */
export const onSmallBoards = (plan) => (plan.game.size < 19 ? whole(plan) : null);

/** The winner goes on to fill some dame, so that they are not seen to pass. */
export function fillingDame({ game, winner, chance }) {
  const rest = [];
  let { board } = game;
  for (const point of chance.shuffled(game.emptyOf(undefined))) {
    const after = board.after(winner, point);
    if (rest.length === 4 || !after || after.liberties(after.stringAt(point)).length < 4) continue;
    rest.push({ color: winner, point });
    board = after;
  }
  return rest.length > 1 ? { moves: game.moves, rest, playsOn: true } : null;
}

/** The first `count` stones. The winner goes on with the record if they `playsOn`, and otherwise passes. */
export function firstStones(game, count, playsOn) {
  return { moves: inTurns(game.stones.slice(0, count)), rest: game.stones.slice(count), playsOn };
}

/** Up to the winner's turn, `left` or a few more stones before the end. */
export function cutShort({ game, winner }, left) {
  const count = game.stones.findLastIndex(
    ({ color }, at) => color === winner && at <= game.stones.length - left,
  );
  return count > 0 ? firstStones(game, count, false) : null;
}

/** The record without the winner's stones at `points`, if nothing else changes by that. */
function without({ game, winner }, points) {
  const rest = points.map((point) =>
    game.stones.findLast((stone) => stone.point === point && stone.color === winner),
  );
  const moves = inTurns(game.stones.filter((stone) => !rest.includes(stone)));
  const board = replay(game.size, moves);
  const isSame =
    board?.stones.size === game.board.stones.size - points.length &&
    board.prisoners[winner] === game.board.prisoners[winner] &&
    [...board.stones].every(([point, color]) => game.board.stones.get(point) === color);
  return isSame ? { moves, rest, gap: points, board } : null;
}

function firstThatSuits(candidates, open) {
  for (const candidate of candidates) {
    const opening = open(candidate);
    if (opening) return opening;
  }
  return null;
}

/** The winner's living stones that have the winner's territory on one side, and the loser or dame on another. */
function wallOf({ game, winner }) {
  const territory = new Set(game.emptyOf(winner));
  return game
    .groupsOf(winner)
    .flat()
    .filter((point) => game.board.neighbours(point).some((next) => territory.has(next)))
    .filter((point) => game.board.neighbours(point).some((next) => game.owners.get(next) !== winner));
}

const stringsInAtari = (board, color) =>
  board.strings(color).filter((string) => board.liberties(string).length === 1);

/** Two stones side by side are missing from a wall, which leaves no more stones in atari than before. */
export function withGap(plan) {
  const { game, winner, chance } = plan;
  const wall = chance.shuffled(wallOf(plan));
  const pairs = wall.flatMap((point) =>
    game.board
      .neighbours(point)
      .filter((next) => wall.includes(next))
      .map((next) => [point, next]),
  );
  const ataris = (board) => stringsInAtari(board, winner).length;
  return firstThatSuits(pairs, (pair) => {
    const opening = without(plan, pair);
    return opening && ataris(opening.board) <= ataris(game.board) ? opening : null;
  });
}

/** The winner has not connected a ko. `stone` is the one that can be taken. */
export function withLastKo(plan) {
  const { game, winner } = plan;
  const isWinners = (point) => game.board.stones.get(point) === winner && !game.dead.has(point);
  const mouths = pointsOf(game.size).filter(
    (point) => isWinners(point) && game.board.neighbours(point).every(isWinners),
  );
  return firstThatSuits(mouths, (point) => {
    const opening = without(plan, [point]);
    const stone = opening?.board.after(other(winner), point)?.ko;
    return stone ? { ...opening, stone } : null;
  });
}

/** Each fills the board in turn and is captured, which leaves the first stone and equal prisoners. */
function idleRound(size, first) {
  const [last, ...others] = pointsOf(size).filter((point) => point !== first);
  const fill = (color, points) => points.map((point) => ({ color, point }));
  return [...fill("black", [first, ...others]), ...fill("white", [last, ...others])];
}

/** The record comes after so many idle rounds that the limit of moves is `left` moves away. */
export function nearTheLimit({ game }) {
  const [first] = game.stones;
  if (game.countsArea) return null; // superko forbids the idle rounds
  if (game.size !== 9 || first.color !== "black") return null;
  const round = idleRound(game.size, first.point);
  const rounds = Math.floor((MOST_MOVES - game.moves.length) / (2 * round.length - 2));
  const moves = inTurns([...Array(rounds).fill(round).flat(), ...game.stones]);
  return moves.length < MOST_MOVES ? { moves, left: MOST_MOVES - moves.length } : null;
}
