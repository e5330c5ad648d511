// Public records, read in place from the folder that TACHIAI_CORPUS names.
import fs from "node:fs";
import path from "node:path";
import sgf from "@sabaki/sgf";

const corpus = process.env.TACHIAI_CORPUS;

/** For a test's `skip` option. */
export const withoutCorpus = !corpus && "TACHIAI_CORPUS is not set";

/** The main line of an SGF text, by a reader that is not ours. */
export function mainLine(text) {
  const nodes = [];
  for (let node = sgf.parse(text)[0]; node; node = node.children[0]) nodes.push(node.data);
  return nodes;
}

export function pointOf(coordinates, height) {
  if (!coordinates) return "pass";
  const [column, row] = sgf.parseVertex(coordinates);
  return `${"ABCDEFGHJKLMNOPQRSTUVWXYZ"[column]}${height - row}`;
}

export const movesOf = (nodes, height) =>
  nodes.slice(1).map((node) => pointOf((node.B ?? node.W)[0], height));

/** The rows of a set's expected.tsv, each with the `path` of its record. */
export function rowsOf(set) {
  const folder = path.join(corpus, "go", set);
  const [header, ...rows] = fs
    .readFileSync(path.join(folder, "expected.tsv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => ({
    ...Object.fromEntries(header.map((key, index) => [key, row[index]])),
    path: path.join(folder, row[0]),
  }));
}

/** The first even 19x19 game that has a winner and dead stones, and whose official result a plain count gives. */
export function professionalGame() {
  const facts = rowsOf("games").find(
    (game) =>
      game.size === "19x19" &&
      game.handicap === "0" &&
      game.dead !== "-" &&
      game.result !== "0" &&
      game.result === game.floodfill_result,
  );
  const moves = movesOf(mainLine(fs.readFileSync(facts.path, "utf8")), 19);
  return { ...facts, moves, dead: facts.dead.split(" ").map((point) => pointOf(point, 19)) };
}
