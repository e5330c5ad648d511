// tachiai convert, and the other formats and dialects in tachiai score.
// Alone: no server takes part.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import test from "node:test";
import sgf from "@sabaki/sgf";
import { mainLine, rowsOf, withoutCorpus } from "../support/corpus.js";
import { run } from "../support/server.js";

function succeed(args, input) {
  const outcome = run(args, input);
  assert.equal(outcome.status, 0, outcome.stderr);
  return outcome;
}

const convert = (input, ...options) => succeed(["convert", "-", ...options], input);
const score = (input) => JSON.parse(succeed(["score", "-", "--json", "--dead", "none"], input).stdout);
const encoded = (input, encoding) => execFileSync("iconv", ["-f", "UTF-8", "-t", encoding], { input });

test("a collection is converted game by game, past a broken one, and notes stay out of the SGF", () => {
  const games = "(;KM[750]C[é](;B[aa])(;B[bb]TR[aa]))\n(;SZ[99])\n(;B[aa];W[aa])";
  const { status, stdout, stderr } = run(["convert", "-"], games);
  const head = "(;GM[1]FF[4]CA[UTF-8]SZ[19]";
  assert.equal(stdout, `${head}KM[7.5]C[é]\n(;B[aa])\n(;B[bb]TR[aa]))\n${head}B[aa]\n;W[aa])\n`);
  assert.match(
    stderr,
    /:1: Note: The komi 750 .*\n.*:2:5: SZ must be .*\n.*:3:10: .*move 2, White at A19.*\n.*2 converted, 1 not\n$/,
  );
  assert.equal(status, 1);
  assert.equal(convert(games, "--game", "3").stdout, `${head}B[aa]\n;W[aa])\n`);
  assert.match(run(["convert", "-", "--game", "4"], games).stderr, /has no game 4/);
  assert.match(run(["convert", "-"], "hello").stderr, /no game here in SGF, GIB, NGF or UGF/);
});

test("a UGF names its encoding, and a guess or a damaged letter is told", () => {
  const ugf = "[Header]\r\nLang=SJIS\r\nSize=9\r\nCoordinateType=JPN\r\nPlayerB=申眞ソ,九段,,\r\n[Data]\r\n";
  const declared = convert(encoded(ugf, "CP932"));
  assert.match(declared.stdout, /PB\[申眞ソ\]BR\[九段\]/);
  assert.equal(declared.stderr, "");
  assert.match(
    convert(encoded("(;PB[Мира Орлова])", "CP1251")).stderr,
    /^Read as WINDOWS-1251, which is a guess/,
  );
  assert.match(convert(encoded("(;PB[René])", "CP1252"), "--encoding", "UTF-8").stderr, /are not UTF-8/);
});

test("score says what it assumed, as text and in JSON", () => {
  const walls = [..."abcdefghi"].map((row) => `;W[f${row}];B[e${row}]`).join("");
  for (const [root, result, note] of [
    ["KM[750]AP[SGFC:2.0]", "B+1.5", /hundredths/],
    ["KM[0]HA[0]AP[foxwq]", "B+2.5", /Fox/],
    ["KM[0.5]HA[2]", "B+6.5", /star points/],
    ["US[Tove[2k]]KM[6.5]", "B+2.5", /unescaped \]/],
    ["", "B+9", /no komi/],
    ["KM[7.5]RU[Tibetan]", "B+1.5", /rules are not known/],
  ]) {
    const game = `(;SZ[9]${root}${walls})`;
    const found = JSON.parse(succeed(["score", "-", "--json"], game).stdout);
    assert.equal(found.result, result, root);
    assert.equal(found.notes.length, 1, root);
    assert.match(found.notes[0], note);
    assert.match(succeed(["score", "-"], game).stdout, note);
  }
  for (const rules of ["Japanese", "Chinese"])
    assert.deepEqual(score(`(;SZ[9]KM[6.5]RU[${rules}]${walls})`).notes, []);
});

test("real files of GIB, NGF and UGF are read, with either line end", { skip: withoutCorpus }, () => {
  const rows = rowsOf("other-formats");
  assert.equal(rows.length, 12);
  for (const row of rows) {
    const bytes = fs.readFileSync(row.path);
    const { stdout } = convert(bytes);
    const [root, ...nodes] = mainLine(stdout);
    const moves = nodes.map((node) => (node.B ? `B[${node.B}]` : `W[${node.W}]`));
    assert.deepEqual(
      [root.SZ[0], root.HA?.[0] ?? "0", root.KM[0], root.RE?.[0] ?? "-", root.AB?.sort() ?? ["-"]],
      [row.size, row.handicap, row.komi, row.result, row.handicap_stones.split(" ").sort()],
      row.file,
    );
    assert.deepEqual(
      [moves.length, moves.filter((move) => move.endsWith("[]")).length, moves[0], moves.at(-1)],
      [Number(row.moves), Number(row.passes), row.first, row.last],
      row.file,
    );
    const fromWindows = Buffer.from(bytes.toString("latin1").replace(/\r?\n/g, "\r\n"), "latin1");
    assert.equal(convert(fromWindows).stdout, stdout, row.file);
    assert.equal(score(bytes).moves, moves.length, row.file);
  }
});

const everyNode = (node) => [node, ...node.children.flatMap(everyNode)];

test("a real review keeps its variations and comments", { skip: withoutCorpus }, () => {
  const bytes = fs.readFileSync(rowsOf("other-formats").find((row) => row.file.endsWith(".ugi")).path);
  const nodes = everyNode(sgf.parse(convert(bytes).stdout)[0]);
  const count = (pattern) => bytes.toString().match(pattern).length;
  assert.equal(nodes.filter(({ data }) => data.B ?? data.W).length, count(/NODE,\d+,[12],/g));
  assert.equal(nodes.filter(({ children }) => children.length > 1).length, count(/VARIATION,/g));
  assert.equal(nodes.filter(({ data }) => data.C).length, count(/\.Comment,/g));
});

test(
  "the exports of other programs lose nothing, by a reader that is not ours",
  { skip: withoutCorpus },
  () => {
    const rewritten = ["GM", "FF", "CA", "SZ", "KM", "KO", "RE", "GC", "AP"];
    const plain = (name, value) =>
      /^[BW]$/.test(name) && value === "tt" ? "" : value.replace(/\r\n?/g, "\n");
    const contents = (text) =>
      everyNode(sgf.parse(text)[0]).map(({ data, children }) => [
        children.length,
        Object.entries(data)
          .filter(([name]) => !rewritten.includes(name))
          .map(([name, values]) => [name, values.map((value) => plain(name, value))]),
      ]);
    for (const row of rowsOf("sgf-dialects")) {
      const bytes = fs.readFileSync(row.path);
      const label =
        { "utf-8-sig": "utf-8", "latin-1": "latin1", euc_kr: "euc-kr" }[row.encoding] ?? row.encoding;
      const original = new TextDecoder(label).decode(bytes).replace(/^\((?=[A-Z])/, "(;");
      const { stdout } = convert(bytes);
      assert.deepEqual(contents(stdout), contents(original), row.file);
      assert.equal(convert(stdout).stdout, stdout, row.file);
    }
  },
);

test("a file of broken records shows 100 faults, and is given up after 1,000 in a row", () => {
  const GIVEN_UP = /1000 games in a row have a fault/;
  const faultsIn = (stderr) => stderr.match(/standard input:\d+:\d+:/g).length;
  for (const command of ["convert", "score", "estimate"])
    for (const broken of ["(;SZ[99])", "\\HS\n\\GS\nSTO 0 2 1 99 99\n\\GE\n"]) {
      const { status, stderr } = run([command, "-"], broken.repeat(1500));
      assert.match(stderr, GIVEN_UP);
      assert.deepEqual([status, faultsIn(stderr)], [1, 100]);
    }
  const chess = run(["chess", "-", "--json"], "1. e5 *\n".repeat(1500));
  assert.match(chess.stderr, GIVEN_UP);
  assert.deepEqual([chess.status, JSON.parse(chess.stdout).length], [1, 1000]);

  const mixed = run(["convert", "-"], `${"(;SZ[99])".repeat(999)}(;B[aa])`.repeat(2));
  assert.match(mixed.stderr, /more faults, which are not shown\n.*2 converted, 1998 not\n$/);
  assert.equal(faultsIn(convert("(;B[aa];W[aa])".repeat(150)).stderr), 100);
  assert.match(convert(`${"(;SZ[99])".repeat(1500)}(;B[aa])`, "--game", "1501").stdout, /B\[aa\]/);
});
