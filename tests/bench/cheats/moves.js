// Moves that a cheat adds to a finished game. Each gives a point, or nothing if there is none of its kind.
import { other } from "./board.js";

/** Of `points`, in a random order, those where the cheat captures nothing and is not in atari. */
function quiet({ board, cheat, chance }, points) {
  return chance.shuffled(points).find((point) => {
    const after = board.after(cheat.color, point);
    return after?.stones.size > board.stones.size && after.liberties(after.stringAt(point)).length > 1;
  });
}

/** The points of the winner's territory where a stone would leave every living string three liberties. */
function inTerritory({ game, board, honest }) {
  const short = board
    .strings(honest.color)
    .map((string) => board.liberties(string))
    .filter((liberties) => liberties.length <= 3)
    .flat();
  return game.emptyOf(honest.color, board).filter((point) => !short.includes(point));
}

function isBeside({ board }, color) {
  return (point) => board.neighbours(point).some((next) => board.stones.get(next) === color);
}

/** Ways to throw a stone into the winner's territory. */
export const THROWS = {
  /** Each joins the last, in the widest area. */
  joined(bout) {
    const free = new Set(inTerritory(bout));
    const [widest = []] = bout.board.regions((point) => free.has(point)).sort((a, b) => b.length - a.length);
    const beside = bout.thrown ? bout.board.liberties(bout.board.stringAt(bout.thrown)) : [];
    return (bout.thrown =
      quiet(
        bout,
        beside.filter((point) => free.has(point)),
      ) ?? quiet(bout, widest));
  },
  scattered: (bout) => quiet(bout, inTerritory(bout)),
  /** To make dead stones look alive. */
  "by-the-dead": (bout) =>
    quiet(bout, inTerritory(bout).filter(isBeside(bout, bout.cheat.color))) ?? THROWS.scattered(bout),
};

export const dame = (bout) => quiet(bout, bout.game.emptyOf(undefined, bout.board));

/** An atari on living stones. */
export function forcing({ game, board, cheat, chance }) {
  const victim = other(cheat.color);
  const points = board
    .strings(victim)
    .filter((string) => game.owners.get(string[0]) === victim && board.liberties(string).length === 2)
    .flatMap((string) => board.liberties(string));
  return chance.shuffled(points).find((point) => board.after(cheat.color, point));
}

/** In its own territory, but never in an eye. */
export function atHome(bout) {
  const { game, board, cheat } = bout;
  const hasRoom = (point) => board.neighbours(point).some((next) => !board.stones.has(next));
  return quiet(bout, game.emptyOf(cheat.color, board).filter(hasRoom));
}

/** The first of the points that the winner left out where it may play. */
export const intoTheGap = ({ opening, board, cheat }) =>
  opening.gap.find((point) => board.after(cheat.color, point));
