// The rules of play, written apart from the server's so that the two share no mistake.
const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

export const COLORS = ["black", "white"];
export const other = (color) => (color === "black" ? "white" : "black");

/** For each size, the neighbours of each point. The points are in reading order. */
const lattices = new Map();

function latticeOf(size) {
  if (!lattices.has(size)) {
    const name = ([x, y]) => `${COLUMNS[x]}${size - y}`;
    const isInside = (place) => place.every((at) => at >= 0 && at < size);
    const places = Array.from({ length: size * size }, (_, at) => [at % size, Math.floor(at / size)]);
    const around = ([x, y]) =>
      [-1, 1].flatMap((step) => [
        [x + step, y],
        [x, y + step],
      ]);
    lattices.set(
      size,
      new Map(places.map((place) => [name(place), around(place).filter(isInside).map(name)])),
    );
  }
  return lattices.get(size);
}

export const pointsOf = (size) => [...latticeOf(size).keys()];

/** A grid of the protocol, as a map from each point that has a letter to its colour. */
export function readGrid(rows) {
  const letters = rows.join("");
  const colors = { b: "black", w: "white" };
  return new Map(
    pointsOf(rows.length).flatMap((point, at) => (letters[at] === "." ? [] : [[point, colors[letters[at]]]])),
  );
}

export class Board {
  stones = new Map();
  prisoners = { black: 0, white: 0 };
  turn = "black";
  ko = null;

  constructor(size) {
    this.size = size;
  }

  copy() {
    return Object.assign(new Board(this.size), this, {
      stones: new Map(this.stones),
      prisoners: { ...this.prisoners },
    });
  }

  neighbours(point) {
    return latticeOf(this.size).get(point);
  }

  /** All that can be reached from `start` through points that pass `belongs`. */
  flood(start, belongs) {
    const found = new Set([start]);
    for (const point of found) for (const next of this.neighbours(point)) if (belongs(next)) found.add(next);
    return [...found];
  }

  /** The connected sets of the points that pass `belongs`. */
  regions(belongs) {
    const left = new Set(pointsOf(this.size).filter(belongs));
    const regions = [];
    for (const start of left) {
      regions.push(this.flood(start, belongs));
      for (const point of regions.at(-1)) left.delete(point);
    }
    return regions;
  }

  border(points) {
    const border = new Set(points.flatMap((point) => this.neighbours(point)));
    for (const point of points) border.delete(point);
    return [...border];
  }

  stringAt(point) {
    return this.flood(point, (next) => this.stones.get(next) === this.stones.get(point));
  }

  strings(color) {
    return this.regions((point) => this.stones.get(point) === color);
  }

  liberties(string) {
    return this.border(string).filter((point) => !this.stones.has(point));
  }

  /** Plays for whoever's turn it is. Gives false, and changes nothing, if the move is illegal. */
  play(point) {
    let ko = null;
    if (point !== "pass") {
      if (this.stones.has(point) || point === this.ko) return false;
      this.stones.set(point, this.turn);
      const captured = this.neighbours(point).flatMap((next) => this.#liftIfCaptured(next));
      const string = this.stringAt(point);
      const liberties = this.liberties(string);
      if (!liberties.length) return !this.stones.delete(point);
      if (captured.length === 1 && string.length === 1 && liberties.length === 1) ko = captured[0];
      this.prisoners[this.turn] += captured.length;
    }
    Object.assign(this, { ko, turn: other(this.turn) });
    return true;
  }

  #liftIfCaptured(point) {
    if (this.stones.get(point) !== other(this.turn)) return [];
    const string = this.stringAt(point);
    if (this.liberties(string).length) return [];
    for (const stone of string) this.stones.delete(stone);
    return string;
  }

  /** The board after a move of `color`, in turn or not; null if it is illegal. */
  after(color, point) {
    const board = this.copy();
    if (board.turn !== color) board.play("pass");
    return board.play(point) ? board : null;
  }
}

/** Null if a move is illegal. */
export function replay(size, moves) {
  const board = new Board(size);
  return moves.every((point) => board.play(point)) ? board : null;
}
