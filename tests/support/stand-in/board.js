// The stand-in's rules of Go: no position may recur, and every surrounded point is territory.
const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
export const [BLACK, WHITE] = [0, 1];
const [EMPTY, NEUTRAL, WHITE_TERRITORY, BLACK_TERRITORY] = [2, 3, 4, 5];

/** A position is never changed. Its points go by columns, each from the top, as in a final board. */
export class Position {
  constructor(size, points = Array(size * size).fill(EMPTY), prisoners = [0, 0]) {
    Object.assign(this, { size, points, prisoners });
  }

  /** -1 for a name that is not on the board. */
  find(name) {
    const [column, row] = [COLUMNS.indexOf(name[0]), this.size - Number(name.slice(1))];
    return [column, row].every((each) => each >= 0 && each < this.size) ? column * this.size + row : -1;
  }

  #copy() {
    return new Position(this.size, [...this.points], [...this.prisoners]);
  }

  #neighbours(at) {
    const { size, points } = this;
    const beside = [at - size, at + size, at % size ? at - 1 : -1, (at + 1) % size ? at + 1 : -1];
    return beside.filter((each) => each in points);
  }

  /** The points that are like this one and joined to it, and what borders them. */
  #region(at) {
    const [region, border] = [new Set([at]), new Set()];
    for (const point of region)
      for (const next of this.#neighbours(point))
        if (this.points[next] === this.points[at]) region.add(next);
        else border.add(this.points[next]);
    return { region, border };
  }

  #take(at) {
    const { region } = this.#region(at);
    this.prisoners[1 - this.points[at]] += region.size;
    for (const point of region) this.points[point] = EMPTY;
  }

  /** Null if the point is taken or the move is suicide. */
  with(color, at) {
    if (this.points[at] !== EMPTY) return null;
    const next = this.#copy();
    next.points[at] = color;
    for (const point of next.#neighbours(at))
      if (next.points[point] === 1 - color && !next.#region(point).border.has(EMPTY)) next.#take(point);
    return next.#region(at).border.has(EMPTY) ? next : null;
  }

  /** Null if there is no stone. */
  without(at) {
    if (!(this.points[at] < EMPTY)) return null;
    const next = this.#copy();
    next.#take(at);
    return next;
  }

  withHandicap(count) {
    const { size } = this;
    const near = size < 13 ? 2 : 3;
    const [far, middle] = [size - 1 - near, size >> 1];
    // prettier-ignore
    const stars = [[far, near], [near, far], [near, near], [far, far],
      [near, middle], [far, middle], [middle, near], [middle, far]];
    const chosen = count > 4 && count % 2 ? [...stars.slice(0, count - 1), [middle, middle]] : stars;
    const next = this.#copy();
    for (const [column, row] of chosen.slice(0, count)) next.points[column * size + row] = BLACK;
    return next;
  }

  count(komi) {
    const digits = this.points.map((point, at) => {
      if (point !== EMPTY) return point;
      const { border } = this.#region(at);
      if (border.size !== 1) return NEUTRAL;
      return border.has(BLACK) ? BLACK_TERRITORY : WHITE_TERRITORY;
    });
    const territory = (digit) => digits.filter((each) => each === digit).length;
    return {
      columns: digits.join("").match(new RegExp(`.{${this.size}}`, "g")),
      black: territory(BLACK_TERRITORY) + this.prisoners[BLACK] + Math.max(0, -komi),
      white: territory(WHITE_TERRITORY) + this.prisoners[WHITE] + Math.max(0, komi),
    };
  }
}
