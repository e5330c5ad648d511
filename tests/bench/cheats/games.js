// Finished games with their labelled dead stones, and what follows from the labels alone.
import fs from "node:fs";
import { ruleSetOf } from "../../../plugin/client/base/rule-sets.js";
import { mainLine, pointOf, rowsOf } from "../../support/corpus.js";
import { COLORS, other, pointsOf, readGrid, replay } from "./board.js";
import { chance } from "./chance.js";

/** From stones as `{color, point}` to moves that alternate from Black's, with a pass wherever one is missing. */
export function inTurns(stones) {
  const moves = [];
  for (const { color, point } of stones) {
    if (color !== COLORS[moves.length % 2]) moves.push("pass");
    moves.push(point);
  }
  return moves;
}

/** An order in which to put a position down. Whoever has fewer stones passes at the start, and not at the end. */
function layOut(position) {
  const stones = COLORS.flatMap((color) =>
    position
      .filter((stone) => stone.color === color)
      .map((stone, at, all) => ({ stone, left: all.length - at })),
  );
  return stones.sort((a, b) => b.left - a.left).map(({ stone }) => stone);
}

export class Game {
  /** `stones` are in the order of play. `dead` and `seki` are points. */
  constructor({ name, size, komi, stones, dead, seki = [], ...facts }) {
    Object.assign(this, facts, { name, size, komi, stones, dead: new Set(dead), seki: new Set(seki) });
    this.moves = inTurns(stones);
    this.board = replay(size, this.moves);
    /** The colour of each living stone and of each point of territory. */
    this.owners = this.board && this.#findOwners();
    this.countsArea = Boolean(ruleSetOf(this).countsArea);
    if (this.board && this.countsArea) this.#fillDame();
  }

  /** In turns, as players do by area. One that would leave a living string short of liberties stays open. */
  #fillDame() {
    const isSafe = (point) => {
      const after = this.board.after(this.board.turn, point);
      const isLiving = (stone) => stone === point || (after.stones.has(stone) && !this.dead.has(stone));
      return (
        after?.stones.size > this.board.stones.size &&
        !after.stringAt(point).some((stone) => this.dead.has(stone)) &&
        [point, ...after.neighbours(point)]
          .filter(isLiving)
          .every((stone) => after.liberties(after.stringAt(stone)).length > 2)
      );
    };
    for (let point; (point = this.emptyOf(undefined).find(isSafe));) {
      this.stones.push({ color: this.board.turn, point });
      this.moves.push(point);
      this.board.play(point);
      this.owners = this.#findOwners();
    }
  }

  #findOwners() {
    const living = new Map([...this.board.stones].filter(([point]) => !this.dead.has(point)));
    const owners = new Map(living);
    for (const region of this.board.regions((point) => !living.has(point))) {
      const walls = new Set(this.board.border(region).map((point) => living.get(point)));
      if (walls.size === 1) for (const point of region) owners.set(point, ...walls);
    }
    return owners;
  }

  /** Of this board or a changed one: the strings that lie wholly on labelled dead stones or the opponent's points. */
  deadOn(board, color) {
    const isDead = (point) =>
      this.owners.get(point) === other(color) ||
      (this.dead.has(point) && this.board.stones.get(point) === color);
    return board.strings(color).filter((string) => string.every(isDead));
  }

  /** The empty points of a colour's territory, or the dame for none. */
  emptyOf(color, board = this.board) {
    return pointsOf(this.size).filter(
      (point) => !board.stones.has(point) && this.owners.get(point) === color,
    );
  }

  /** A colour's living stones, in groups that share territory. The largest is first. */
  groupsOf(color) {
    return this.board
      .regions((point) => this.owners.get(point) === color)
      .map((region) => region.filter((point) => this.board.stones.get(point) === color))
      .sort((a, b) => b.length - a.length);
  }
}

/** `rows` are a grid of the protocol. */
export function gameOfDiagram(rows, facts) {
  const position = [...readGrid(rows)].map(([point, color]) => ({ color, point }));
  return new Game({ size: rows.length, stones: layOut(position), ...facts });
}

function gameOfRow(row, rules) {
  const size = parseInt(row.size);
  const nodes = mainLine(fs.readFileSync(row.path, "utf8"));
  const stonesIn = (node, black, white) =>
    [black, white].flatMap((key, at) =>
      (node[key] ?? [])
        .filter((place) => place && place !== "tt")
        .map((place) => ({ color: COLORS[at], point: pointOf(place, size) })),
    );
  const pointsIn = (list = "-") => (list === "-" ? [] : list.split(" ").map((place) => pointOf(place, size)));
  const recordedWinner = { B: "black", W: "white" }[(row.result ?? nodes[0].RE?.[0])?.[0]];
  return new Game({
    name: row.file.replace(/\.sgf$/, ""),
    size,
    rules,
    komi: Number(nodes[0].KM?.[0] ?? 0),
    stones: nodes.flatMap((node) => [...layOut(stonesIn(node, "AB", "AW")), ...stonesIn(node, "B", "W")]),
    dead: pointsIn(row.dead),
    seki: pointsIn(row.seki_stones),
    isProfessional: "result" in row,
    recordedWinner,
    isUnchecked: row.label === "recorded" && !recordedWinner, // its players may just have left the stones unmarked
  });
}

/** `count` professional games and up to as many small amateur ones; or the one that is named. */
export function drawGames({ count, seed, name, rules }) {
  const draw = (rows, most) =>
    name ? rows.filter(({ file }) => file === `${name}.sgf`) : chance(seed).shuffled(rows).slice(0, most);
  const isDecided = ({ result }) => result !== "0";
  const isSmallAndClear = ({ size, either, needs_sealing: gaps }) =>
    ["9x9", "13x13"].includes(size) && either === "-" && gaps === "-";
  return [
    ...draw(rowsOf("games").filter(isDecided), count),
    ...draw(rowsOf("autoscore").filter(isSmallAndClear), count),
  ].map((row) => gameOfRow(row, rules));
}
