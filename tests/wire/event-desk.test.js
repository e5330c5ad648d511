// A director at the command line, with and without a server running.
// Alone: events over the board have nothing to do with a bridge.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { sql } from "../support/data.js";
import { deskAt } from "../support/desk.js";
import { member } from "../support/members.js";
import { run, scratch, startServer } from "../support/server.js";
import { webClient } from "../support/websocket.js";

const rosterOf = (count) =>
  `Name,Club,Year\n${Array.from({ length: count }, (_, index) => `Player ${index + 1},Club,2014\n`).join("")}`;

test("seven players and four rounds come out as by hand, across starts and stops of the server", async (t) => {
  const server = await startServer(t);
  const desk = deskAt(t, server.data);
  desk("new", "club", "--keep-order", "--roster", desk.file("a.csv", rosterOf(7)), "--rounds", 4);
  const rounds = [
    ["2-1 4-3 6-5", 7, "white white white"],
    ["4-2 7-6 3-1", 5, "draw white black"],
    ["2-7 6-4 1-5", 3, "white black white"],
    ["5-2 1-4 3-7", 6, "black white white"],
  ];
  for (const [index, [pairs, bye, results]] of rounds.entries()) {
    if (index === 1) await server.kill();
    if (index === 2) await server.start();
    const round = desk("pair", "club", "--json");
    assert.deepEqual(
      [round.boards.map(({ white, black }) => `${white}-${black}`).join(" "), round.bye],
      [pairs, bye],
    );
    if (index === 0) assert.deepEqual(desk("pair", "club", "--json"), round);
    for (const [board, result] of results.split(" ").entries()) {
      if (index === 0 && board === 1) desk.refuses(/no result on boards 2, 3/, "pair", "club");
      desk("result", "club", board + 1, result);
    }
  }
  desk.refuses(/All 4 rounds have been played/, "pair", "club");
  assert.deepEqual(
    desk("standings", "club", "--json").map((row) =>
      [row.number, row.score, row.quality, row.blacks, row.wins].join(" "),
    ),
    [
      "2 3.5 7.5 2 3",
      "1 3 8 2 3",
      "4 2.5 8.5 2 2",
      "7 2 7.5 2 2",
      "3 2 7.5 1 2",
      "6 2 5.5 1 2",
      "5 1 8.5 2 1",
    ],
  );
  assert.match(desk("result", "club", 1, "black", "--round", 1), /Black wins\. It was: White wins/);
  assert.match(desk("log", "club", "--json").at(-1).text, /It was: White wins/);

  // Birth years are the director's.
  const guest = await webClient(t, server, "gus");
  for (const command of ["event players", "event card"])
    await guest.do(command, { event: "club", ...(command === "event card" && { player: 1 }) });
  for (const sheet of ["players", "cards", "trf"]) await guest.do("event print", { event: "club", sheet });
  assert.doesNotMatch(JSON.stringify(guest.messages.filter(({ type }) => type !== "token")), /2014/);
  assert.match(desk("print", "club", "cards"), /2014/);
  assert.doesNotMatch(desk("print", "club", "cards", "--public"), /2014/);

  desk("new", "copy", "--trf", desk.file("club.trf", desk("print", "club", "trf")));
  const scores = (name) => desk("standings", name, "--json").map(({ number, score }) => [number, score]);
  assert.deepEqual(scores("copy"), scores("club"));
});

test("late entries, absences, protests and scoresheets at the desk", async (t) => {
  const { data } = await startServer(t);
  const desk = deskAt(t, data);
  const roster = desk.file("a.csv", rosterOf(4));
  desk.refuses(
    /bad\.csv: .*line 3/i,
    "new",
    "x",
    "--roster",
    desk.file("bad.csv", "Name,Year\nA,2014\nB,soon\n"),
  );
  desk.refuses(/rounds must be a number from 1 to 100/, "new", "x", "--roster", roster, "--rounds", 0);
  desk.refuses(/first-day must be a date/, "new", "x", "--roster", roster, "--first-day", "tomorrow");
  const options = "--keep-order --game chess --time fischer:5400/30 --paid-absences 1".split(" ");
  assert.match(desk("new", "x", "--roster", roster, ...options), /may run out of new opponents/);
  for (const words of [["pear"], ["pair", "x", "y"], ["pair", "x", "--zebra"]])
    assert.equal(run(["event", ...words, "--data", data]).status, 2);
  desk.refuses(/event named "X" already/, "new", "X", "--roster", roster);

  desk("pair", "x");
  assert.match(desk("add", "x", 'Late "L" Comer', "--year", 2015), /Late "L" Comer enters as number 5/);
  desk("unpair", "x");
  desk.refuses(/may be Player 1, number 1, or Player 2/, "absent", "x", "player");
  assert.match(desk("absent", "x", "player 3"), /round 1, for half a point/);
  assert.doesNotMatch(desk("absent", "x", 3, 2), /half/);
  assert.deepEqual(desk("pair", "x", "--json").sitting_out, [
    { number: 3, key: "@3", name: "Player 3", rank: null, club: "Club", team: "", sitting: "absent-half" },
  ]);

  const mate = desk.file("mate.pgn", "1. f3 e5 2. g4 Dh4#");
  desk.refuses(/marked faulty.*entered is: White wins/, "result", "x", 1, "1-0", "--scoresheet", mate);
  assert.match(desk("result", "x", 2, "draw"), /scoresheet is missing/);
  const flagged = () => desk("desk", "x", "--json").scoresheets.map(({ scoresheet }) => scoresheet);
  assert.deepEqual(flagged(), ["faulty", "missing"]);
  desk("protest", "x", 1, "I", "gave", "mate");
  desk.refuses(/Protest 1, by Player 1, is still open/, "close", "x", "--force", "no");
  desk("settle", "x", 1, "upheld");
  desk("result", "x", 1, "black");
  desk.refuses(/Ke3/, "scoresheet", "x", 2, desk.file("bad.pgn", "1. e4 e5 2. Ke3 1/2-1/2"));
  assert.deepEqual(flagged(), ["faulty"]);
  assert.equal(desk("record", "x", 1), "1. f3 e5 2. g4 Dh4#");

  desk.refuses(/under way/, "delete", "x");
  desk("close", "x");
  desk("delete", "x");
  assert.deepEqual(desk("list", "--json"), []);

  desk("new", "go", "--roster", desk.file("go.csv", "Name\nÅsa Sen\nLiam Essen\nSenta Ek\n山田太郎"));
  for (const [typed, name] of [
    ["åSA", "Åsa Sen"],
    ["sen", "Åsa Sen"],
    ["ess", "Liam Essen"],
    ["太郎", "山田太郎"],
  ])
    assert.equal(desk("card", "go", typed, "--json").player.name, name);
  desk.refuses(/No player/, "card", "go", "iam");
  desk("pair", "go");
  const sgf = (moves) => desk.file("a.sgf", `(;SZ[5]KM[0.5]RE[B+4.5]PB[b]PW[w]${moves})`);
  assert.match(
    desk("result", "go", 1, "black", "--scoresheet", sgf(";B[cc];W[aa]")),
    /is sound.*names w as White/,
  );
  const level = "(;SZ[4]KM[0]RE[0];B[ba];W[ca];B[bb];W[cb];B[bc];W[cc];B[bd];W[cd])";
  assert.match(desk("scoresheet", "go", 2, desk.file("jigo.sgf", level)), /counts as jigo/);
  const byArea = level
    .replace("RE[0]", "RE[B+1]RU[Chinese]")
    .replace("SZ[4]", "SZ[5:4]")
    .replace(")", ";B[];W[ea])");
  assert.match(desk("scoresheet", "go", 2, desk.file("area.sgf", byArea)), /counts as W\+4\./);
  desk.refuses(/marked faulty/, "scoresheet", "go", 2, sgf(";B[cc];W[cc]"));

  const gib = "\\HS\n\\[GAMEINFOMAIN=GRLT:3,DUM:5,LINE:9\\]\n\\HE\n\\GS\nSTO 0 2 1 2 2\n\\GE\n\0";
  assert.match(
    desk("scoresheet", "go", 1, desk.file("a.gib", gib)),
    /is sound.*result is B\+R.*reverse komi/,
  );
  assert.match(desk("record", "go", 1), /^\(;GM\[1\].*RE\[B\+R\]\n;B\[cc\]\)/);
  const lost = desk.file("lost.sgf", "(;RE[Void]GC[Both players lost.];B[cc])");
  assert.match(desk("result", "go", 2, "both-lose", "--scoresheet", lost), /is sound/);
});

test("a large event passes through a running server, and browsers get it in pages", async (t) => {
  const server = await startServer(t);
  const desk = deskAt(t, server.data);
  desk("new", "big", "--roster", desk.file("big.csv", rosterOf(4001)));
  assert.equal(desk("pair", "big", "--json").boards.length, 2000);
  const admin = await member(t, server, "boss", "--role", "admin");
  const { standings, total } = await admin.do("event standings", { event: "big", from: 3600 }, "tournament");
  assert.deepEqual([standings.length, standings[0].place, total], [402, 3600, 4001]);
  assert.equal((await admin.do("event players", { event: "big" }, "tournament")).players.length, 500);
  assert.equal(await admin.refusal("event print", { event: "big", sheet: "cards" }), "too_long");
  const guest = await webClient(t, server, "gus");
  const asking = Array.from({ length: 40 }, () => guest.ask("event print", { event: "big", sheet: "zebra" }));
  assert.ok((await Promise.all(asking)).some(({ code }) => code === "busy"));
  assert.equal(await admin.refusal("event import", { event: "big" }), "no_file");
  assert.equal(await admin.refusal("upload", { piece: 0, data: "not base64" }), "bad_argument");
  assert.equal(await admin.refusal("upload", { piece: 3, data: "AAAA" }), "bad_argument");
});

test("an event whose record is damaged is left as it is, and the others go on", (t) => {
  const data = path.join(scratch(t), "data");
  const desk = deskAt(t, data);
  for (const name of ["a", "b"]) desk("new", name, "--roster", desk.file("a.csv", rosterOf(2)));
  sql(data, "UPDATE event_log SET changes = changes || 'novelty' WHERE event = 'a'");
  const before = sql(data, "SELECT * FROM event_log WHERE event = 'a'");
  desk.refuses(/damaged/, "pair", "a");
  desk.refuses(/already/, "new", "a");
  desk("pair", "b");
  assert.equal(sql(data, "SELECT * FROM event_log WHERE event = 'a'"), before);
  desk("delete", "a");
  desk("new", "a");
});

test("a roster's encoding is named if it was guessed", (t) => {
  const desk = deskAt(t, path.join(scratch(t), "data"));
  const roster = (text) => desk.file("a.csv", Buffer.from(text, "latin1"));
  assert.match(desk("new", "a", "--roster", roster("Name\nPär Ek\n")), /read as CP1252, which is a guess/);
  assert.match(desk("import", "a", roster("Name\nÅsa Berg\n")), /read as CP1252, which is a guess/);
  assert.doesNotMatch(desk("import", "a", roster("Namn;Födelseår\nBo Ås;2014\n")), /guess/);
  assert.match(desk("players", "a"), /Åsa Berg/);
});

test("nothing at the desk is lost or changed unannounced", (t) => {
  const desk = deskAt(t, path.join(scratch(t), "data"));
  desk("new", "x");
  const first = desk.file("a.csv", "Name,Club\nAnna,Norra\nBo,Norra\nCy,\n");
  desk("import", "x", first);
  assert.match(desk("import", "x", first), /3 players of the file have entered already/);
  const second = desk.file("b.csv", "Name,Club\nbo,\nAnna,Södra\n");
  assert.match(desk("import", "x", second), /Anna enters as number 4.*same name, such as Anna/s);
  assert.match(desk("players", "x"), /Anna \(4\) +Södra +@4/);

  assert.doesNotMatch(desk("print", "x", "cards"), /Start number: \d/);
  assert.match(desk("draw", "x"), /start numbers are drawn/);
  const numbers = () => desk("players", "x", "--json").map(({ key }) => key);
  const printed = numbers();
  assert.match(desk("print", "x", "cards"), /Start number: 4/);
  desk("pair", "x");
  assert.deepEqual(numbers(), printed);
  assert.equal(desk("card", "x", "@4", "--json").player.club, "Södra");

  const sgf = "(;SZ[9];B[cc];W[cc])";
  desk.refuses(/marked faulty/, "result", "x", 1, "white", "--scoresheet", desk.file("a.sgf", sgf));
  assert.match(desk("result", "x", 1, "clear"), /scoresheet is kept/);
  assert.equal(desk("record", "x", 1), sgf);
  assert.match(desk("desk", "x"), /round 1, board 1 is faulty\. move 2/);
  desk.refuses(/Board 1 has a scoresheet/, "unpair", "x");
  assert.match(desk("result", "x", 1, "clear-all"), /scoresheet is removed/);

  const { round_stamp, stamp } = desk("show", "x", "--json");
  desk("unpair", `x/${round_stamp}/${stamp}`);
  desk.refuses(/pairings have changed/, "pair", `x/${round_stamp}`);
  desk("set", "x", "--rounds", 3);
  desk.refuses(/settings have changed/, "set", `x/${stamp}`, "--rounds", 2);
  desk.refuses(/has passed/, "new", "y", "--room", "free", "--starts", "2020-01-01T10:00");
});
