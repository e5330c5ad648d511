// McMahon at the desk and online, and the files of the Go federations.
// Alone: events over the board have nothing to do with a bridge, and it mirrors these games as it does any others.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { deskAt } from "../support/desk.js";
import { member } from "../support/members.js";
import { room, ROOT, scratch, startServer } from "../support/server.js";
import { until } from "../support/wait.js";

const SAMPLE = path.join(ROOT, "tests/fuzz/seeds/gotha/three");
const ROSTER = `Surname,First name,Rank,Club,Country
van der Meer,Olle,2p,Lund,Sweden
Ek,Tove,3d,Malm,SE
Holm,Mira,2d,Lund,SE
Lind,Oskar,1d,Stoc,SE
Sand,Ulf,6k,Stoc,SE
Berg,Anna,10k,Malm,SE
Dahl,Ivar,25k,Lund,SE
`;
const namesAt = (board) => [board.white_name, board.black_name].sort().join("-");

test("a director sets the bar, pairs by hand, is told why, and reports to the EGF", async (t) => {
  const desk = deskAt(t, (await startServer(t)).data);
  const roster = desk.file("a.csv", ROSTER);
  const made = desk(
    "new",
    "open",
    "--max-stones",
    5,
    "--system",
    "mcmahon",
    "--rounds",
    3,
    "--roster",
    roster,
  );
  assert.match(
    made,
    /bar at 4d the size of the top group is 1\. For 3 rounds a bar at 1d is suggested, which makes it 4/,
  );
  desk.refuses(/floor cannot be above the bar/, "set", "open", "--floor", "5d");
  desk("set", "open", "--bar", "1d", "--time", "byoyomi:3600/30/3", "--country", "Sverige");
  desk("apart", "open", "Olle", "Oskar");
  desk("apart", "open", "Olle", "Tove");
  desk("match", "open", "Ulf", "Ivar");
  desk("apart", "open", "Ulf", "Anna");
  assert.match(desk("release", "open", "Anna"), /1 wish about Anna Berg is taken back/);
  assert.equal(desk("show", "open", "--json").wishes.length, 3);

  const round = desk("pair", "open", "--json");
  assert.deepEqual(
    round.boards.map((board) => `${namesAt(board)} ${board.handicap}`),
    ["Mira Holm-Olle van der Meer 0", "Oskar Lind-Tove Ek 0", "Ivar Dahl-Ulf Sand 5"],
  );
  assert.match(
    desk("why", "open", "Olle"),
    /Both had a score of 30\. In that group of 4, Olle van der Meer was number 1/,
  );
  assert.match(desk("why", "open", "Ulf"), /made this pair by hand/);
  assert.match(desk("why", "open", "Anna"), /Anna Berg has the bye/);
  assert.match(
    desk("swap", "open", "Anna", "Ivar"),
    /Ulf Sand \(White\) against Anna Berg \(Black\), with a handicap of 3/,
  );
  desk.refuses(/Swap first/, "board", "open", "Olle", "Tove");
  desk("board", "open", "Ulf", "Anna", 2);
  desk("move", "open", 3, 1);
  for (const board of [1, 2, 3]) desk("result", "open", board, "white");
  desk.refuses(/cannot be changed/, "swap", "open", "Olle", "Tove");

  const table = desk("print", "open", "egf");
  assert.match(table, /CL\[A\][^]*PC\[SE,\]/);
  assert.match(table, /van_der_Meer Olle +2p SE Lund/);
  assert.match(table, /Sand Ulf +6k SE Stoc +25 +22 +23 +6\+\/w2/);
  assert.match(table, /Dahl Ivar +25k SE Lund +11 /);

  const line =
    " 10000002  van_der_Meer Olle                     SE  Lund    2p   --   2730    97  T180602E\n";
  assert.match(desk("lookup", "open", desk.file("egd.txt", line)), /Tove Ek is not in the list[^]*1 of 7/);
  assert.match(desk("print", "open", "egf"), /van_der_Meer .*\|10000002/);
});

test("an event comes from OpenGotha, is paired on without a server, and goes back", (t) => {
  const desk = deskAt(t, path.join(scratch(t), "data"));
  const utf16 = Buffer.from(`\uFEFF${fs.readFileSync(SAMPLE, "utf8").replaceAll("\n", "\r\n")}`, "utf16le");
  assert.match(
    desk("new", "spring", "--opengotha", desk.file("a.xml", utf16)),
    /The file has teams[^]*McMahon\. Players: 4/,
  );
  desk("return", "spring", "Per");
  assert.equal(desk("pair", "spring", "--json").boards.length, 2);
  desk("penalize", "spring", "Per", "deduct=1", "late");
  const xml = desk("print", "spring", "opengotha");
  assert.ok(xml.startsWith("<?xml"), "remarks go to standard error");
  desk("new", "again", "--opengotha", desk.file("b.xml", xml));
  assert.deepEqual(
    desk("pairings", "again", "--json").boards.map(namesAt),
    desk("pairings", "spring", "--json").boards.map(namesAt),
  );
  desk.refuses(
    /line 3: this is not sound XML/,
    "new",
    "cut",
    "--opengotha",
    desk.file("c.xml", xml.slice(0, 75)),
  );
});

test("a large event is paired, printed and downloaded off the loop", async (t) => {
  const server = await startServer(t);
  const desk = deskAt(t, server.data);
  const rows = Array.from({ length: 600 }, (_, index) => `Player ${index},${1 + (index % 20)}k`);
  desk("new", "big", "--system", "swiss", "--roster", desk.file("a.csv", `Name,Rank\n${rows.join("\n")}`));
  assert.equal(desk("pair", "big", "--json").total, 300);
  const answer = await fetch(`http://127.0.0.1:${server.webPort}/events/big/results.egf`);
  assert.equal(await answer.text(), desk("print", "big", "egf", "--public"));
});

test("online, the server pairs McMahon by itself and gives the handicap", async (t) => {
  const config = `${room("")} event "cup" { room = "club", system = "mcmahon", rounds = 2, size = 19, pause = seconds(0) }`;
  const server = await startServer(t, { config });
  const admin = await member(t, server, "boss", "--role", "admin");
  const [strong, weak] = [
    await member(t, server, "ann", "--class", "38"),
    await member(t, server, "ben", "--class", "58"),
  ];
  for (const player of [strong, weak]) await player.do("event enter", { event: "cup" });
  await admin.do("event pair", { event: "cup" });
  const gameOf = (round) =>
    until(`the game of round ${round}`, async () => {
      const { tournament, boards } = await admin.do("event pairings", { event: "cup" }, "tournament");
      return tournament.round === round && boards[0].game && boards[0];
    });
  const first = await gameOf(1);
  assert.deepEqual([first.white_name, first.handicap], ["ann", 4]);
  await weak.do("resign", { game: first.game });
  assert.equal((await gameOf(2)).handicap, 5);
});

test("the desk takes systems, ranks and results as people write them", async (t) => {
  const desk = deskAt(t, (await startServer(t)).data);
  desk("new", "open", "--system", "McMahon", "--bar", "1 Dan");
  const { system, bar } = desk("show", "open", "--json").settings;
  assert.deepEqual([system, bar], ["mcmahon", "1d"]);
  desk("add", "open", "--name", "Tove Ek", "--rank", "2 dan");
  desk("add", "open", "--name", "Ulf Sand", "--rank", "12-kyu");
  desk.refuses(/rank must be/, "add", "open", "--name", "Bo", "--rank", "2 dogs");
  assert.deepEqual(
    desk("players", "open", "--json")
      .map(({ name, rank }) => `${name} ${rank}`)
      .sort(),
    ["Tove Ek 2d", "Ulf Sand 12k"],
  );
  desk("pair", "open");
  for (const [typed, result] of [
    ["W+R", "white"],
    ["b+3.5", "black"],
    ["W+F", "white-by-forfeit"],
  ]) {
    desk("result", "open", 1, typed);
    assert.equal(desk("pairings", "open", "--json").boards[0].result, result);
  }
  desk.refuses(/result must be/, "result", "open", 1, "W+B");

  const list = "10000001 Berg Anna SE Malm 10k -- 1100\0\n10000002 Ek Tove SE Lund 2d -- 2200\n";
  desk("lookup", "open", desk.file("egd.txt", list));
  const tove = desk("players", "open", "--json").find(({ name }) => name === "Tove Ek");
  assert.equal(tove.id, "10000002", "a NUL in the EGD's list hides no line");
});

test("a setting that the system does not use is pointed out", async (t) => {
  const desk = deskAt(t, (await startServer(t)).data);
  const idle = /The setting bar has no effect/;
  assert.match(desk("new", "a", "--bar", "2d"), idle);
  assert.match(desk("new", "b", "--bar", "2d", "--roster", desk.file("a.csv", ROSTER)), idle);
  assert.match(desk("set", "b", "--bar", "3d"), idle);
  assert.doesNotMatch(desk("set", "b", "--bar", "3d", "--system", "mcmahon"), idle);
});
