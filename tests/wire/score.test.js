// tachiai score.
// Alone: no server takes part.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pointOf, rowsOf, withoutCorpus } from "../support/corpus.js";
import { run, scratch } from "../support/server.js";

// + + ! X . O - -
// + + X O O O - -
// + o X O - - - -
// + + X O - - - -
// + + X O - - - -
const STONES = "SZ[8:5]AB[da][cb:ce]AW[fa][db:fb][dc:de][bc]";
const game = (properties = "") => `(;${STONES}KM[0.5]${properties})`;

function save(t, name, contents) {
  const file = path.join(scratch(t), name);
  fs.writeFileSync(file, contents);
  return file;
}

function score(...args) {
  const { status, stdout, stderr } = run(["score", ...args]);
  assert.equal(status, 0, stderr);
  return stdout;
}

const scoreJson = (...args) => JSON.parse(score(...args, "--json"));

function assertRefused(args, pattern) {
  const { status, stdout, stderr } = run(["score", ...args]);
  assert.match(stderr, pattern);
  assert.deepEqual([status, stdout], [1, ""]);
}

test("the board is drawn and the sum explained", (t) => {
  const text = score(save(t, "a.sgf", game("PB[Ann]RE[W+R]")));
  assert.match(text, /^Black: Ann$/m);
  assert.match(text, /^ 5 \+ \+ ! X \. O - - 5\n.*\n 3 \+ o X O - - - - 3$/m);
  assert.match(text, /^Dead, and lifted +B3\nBlack must reinforce +C5\nDame +E5$/m);
  assert.match(text, /^Points enclosed +11 +16\nReinforcements +-1 +0\n.*\nDead stones lifted +1 +0$/m);
  assert.match(text, /^Result: W\+5\.5 +The record says: W\+R$/m);
});

test("JSON has the result and the groups, and the record's own verdict plays no part", (t) => {
  const found = scoreJson(save(t, "a.sgf", game("RE[B+9]TB[hh]TW[aa:be]")));
  assert.deepEqual([found.result, found.dead, found.dame], ["W+5.5", ["B3"], ["E5"]]);
  assert.deepEqual(
    [found.black.territory, found.black.prisoners, found.black.reinforcements],
    [10, 1, ["C5"]],
  );
  assert.equal(found.groups.find((group) => group.stones.includes("B3")).status, "dead");
});

test("the dead stones and the komi can be given", (t) => {
  const file = save(t, "a.sgf", game());
  assert.equal(scoreJson(file, "--dead", "b3", "--komi", "-5").result, "0");
  assert.deepEqual(scoreJson(file, "--dead", "none").dead, []);
  assertRefused([file, "--dead", "B3,Z9"], /"Z9" in --dead is not a point of this 8x5 board/);
  assertRefused([file, "--dead", "A1"], /A1, where there is no stone/);
  assertRefused([file, "--komi", "6.3"], /--komi must be whole or half points/);
  assertRefused([save(t, "b.sgf", "(;SZ[5]KM[six])")], /Give it with --komi/);
});

test("names stay text in the terminal, in JSON and in the picture", (t) => {
  const file = save(t, "<b>\x1b.sgf", game("PB[<script>&'\x1b[2J\uffff]"));
  assert.ok(!score(file).includes("\x1b"));
  assert.equal(scoreJson(file).black.name, "<script>&' [2J\uffff");
  const picture = score(file, "--svg");
  assert.match(picture, /^<svg .*\(&#60;script&#62;&#38;&#39; \[2J\).*<\/svg>\n$/s);
  assert.ok(!picture.includes("<b>"));
  const saved = path.join(scratch(t), "board.svg");
  assert.equal(scoreJson(file, "--svg", saved).result, "W+5.5");
  assert.equal(fs.readFileSync(saved, "utf8"), picture);
});

test("a saved picture is as readable as any other file of its owner", (t) => {
  const before = process.umask(0o022);
  t.after(() => process.umask(before));
  const saved = path.join(scratch(t), "board.svg");
  score(save(t, "game.sgf", game()), "--svg", saved);
  assert.equal(fs.statSync(saved).mode & 0o777, 0o644);
});

test("many files show progress, and a broken one is named without stopping the rest", (t) => {
  const files = [
    save(t, "two.sgf", game() + game("PB[second]")),
    save(t, "bad.sgf", "(;C[é]\r\n;C[é]B[zz])"),
  ];
  const { status, stdout, stderr } = run(["score", ...files, "-", "--json"], game());
  assert.deepEqual(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).game),
    [1, 2, 1],
  );
  assert.match(
    stderr,
    /\[2\/3\] .*bad\.sgf\n.*bad\.sgf:2:7: move 1 must be .*\n\[3\/3\] .*\n.*3 counted, 1 not\n$/,
  );
  assert.equal(status, 1);
  assert.equal(scoreJson(files[0], "--game", "2").black.name, "second");
  assertRefused([files[0], "--game", "3"], /has no game 3/);
  assertRefused([files[0], "--svg"], /Choose it with --game/);
});

test("a file that is missing, empty or too large is refused", (t) => {
  assertRefused([path.join(scratch(t), "none.sgf")], /cannot open .*none\.sgf: No such file/);
  assertRefused([scratch(t)], /cannot read .*Is a directory/);
  assertRefused([save(t, "empty.sgf", "")], /empty\.sgf:1:1: there is no game here/);
  assertRefused([save(t, "large.sgf", Buffer.alloc((32 << 20) + 1, " "))], /larger than 32 MiB/);
});

test("encodings are declared, marked, guessed or given", (t) => {
  const nameRead = (name, encoding, { before = "", declared = "", options = [] } = {}) => {
    const input = before + game(`PB[${name}]${declared}`);
    const file = save(t, "a.sgf", execFileSync("iconv", ["-f", "UTF-8", "-t", encoding], { input }));
    assert.equal(scoreJson(file, "--dead", "none", ...options).black.name, name, encoding);
  };
  // In Shift-JIS the last of these ends in the byte of a backslash.
  nameRead("本因坊秀策の表", "CP932");
  nameRead("本因坊秀策の表", "CP932", { declared: "CA[Shift_JIS]" });
  nameRead("本因坊秀策", "UTF-8", { declared: "CA[Shift_JIS]" });
  nameRead("本因坊秀策", "EUC-JP", { declared: "CA[euc-jp]" });
  nameRead("이창호", "EUC-KR");
  nameRead("聂卫平 马晓春", "GBK");
  nameRead("古力", "GBK", { options: ["--encoding", "GBK"] });
  nameRead("Jürgen O’Neil", "CP1252");
  nameRead("René", "CP1252");
  nameRead("井山裕太", "CP932", { declared: "BR[九段]" });
  nameRead("古力", "GBK", { declared: "BR[九段]" });
  nameRead("Мира Орлова", "CP1251");
  nameRead("김가람", "CP949", { declared: "CA[UTF-8]PW[이나래]" });
  nameRead("申眞ソ", "CP932", { declared: "RD[2025-06-12]KO[黒6目半]" });
  // This too ends in the byte of a backslash.
  nameRead("林成功", "BIG5");
  nameRead("呉清源", "UTF-16BE", { before: "\ufeff" });
  nameRead("呉清源", "UTF-16LE");
  assertRefused([save(t, "a.sgf", game()), "--encoding", "klingon"], /--encoding must be/);
});

test("a guessed encoding is named, and one broken letter does not belie a claim of UTF-8", (t) => {
  const russian = execFileSync("iconv", ["-f", "UTF-8", "-t", "CP1251"], { input: game("PB[Мира Орлова]") });
  const file = save(t, "a.sgf", russian);
  assert.match(run(["score", file, "--dead", "none"]).stdout, /^Read as WINDOWS-1251, which is a guess/m);
  assert.equal(scoreJson(file, "--dead", "none").encoding, "WINDOWS-1251");

  // One short name is too little to go by, so the user must learn what to do about a wrong guess.
  const japanese = execFileSync("iconv", ["-f", "UTF-8", "-t", "CP932"], { input: game("PB[井山裕太]") });
  const short = save(t, "c.sgf", japanese);
  assert.match(run(["score", short, "--dead", "none"]).stdout, /which is a guess.*--encoding/);
  assert.equal(scoreJson(short, "--dead", "none", "--encoding", "Shift_JIS").black.name, "井山裕太");

  const cut = Buffer.from(game("CA[UTF-8]PB[本因坊秀策]PW[幻庵?]"));
  cut[cut.indexOf("?")] = 0xe5;
  const { black, white } = scoreJson(save(t, "b.sgf", cut), "--dead", "none");
  assert.deepEqual([black.name, white.name], ["本因坊秀策", "幻庵\ufffd"]);
});

test("the exports of other programs are read", { skip: withoutCorpus }, () => {
  const rows = rowsOf("sgf-dialects");
  assert.equal(rows.length, 20);
  for (const row of rows) {
    const { width, moves, black, white } = scoreJson(row.path, "--dead", "none");
    assert.deepEqual(
      [width, moves, black.stones, white.stones],
      [row.size, row.mainline_moves, row.final_black_stones, row.final_white_stones].map(Number),
      row.file,
    );
    if (row.PB !== "-") assert.deepEqual([black.name, white.name], [row.PB, row.PW]);
  }
});

test("what other servers got wrong comes out right", { skip: withoutCorpus }, () => {
  const rows = rowsOf("reports");
  assert.equal(rows.length, 4);
  for (const row of rows) {
    const found = scoreJson(row.path);
    const dead = row.expected.match(/dead=([a-z ]+?)(,| black_)/)?.[1].split(" ") ?? [];
    const stated = (key) => row.expected.match(new RegExp(`${key}=(\\S+?);?( |$)`))?.[1];
    if (stated("captured_by_black")) {
      const { black, white } = scoreJson(row.path, "--dead", "none");
      assert.deepEqual(
        [black.prisoners, white.prisoners],
        [stated("captured_by_black"), stated("captured_by_white")].map(Number),
      );
      continue;
    }
    assert.deepEqual(found.dead.sort(), dead.map((point) => pointOf(point, 9)).sort(), row.file);
    assert.deepEqual(
      [found.black.territory, found.white.territory],
      [stated("black_territory"), stated("white_territory")].map(Number),
    );
    if (stated("result")) assert.equal(found.result, stated("result"));
  }
});
