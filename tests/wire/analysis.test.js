// The estimate, and analysis by an engine.
// Alone: neither has anything to do with the old server.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { realEngine, standInEngine, withoutKataGo } from "../support/analysis.js";
import { room, run, scratch, startServer } from "../support/server.js";
import { importRecord } from "../support/study.js";
import { playOut, typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

const WALLS = "AB[da:di]AW[ga:gi]";
const refusal = async (socket, command, args) => (await socket.ask(command, args)).code;
const news = (socket, type) => socket.messages.filter((message) => message.type === type);

async function study(socket, moves) {
  const opened = await socket.do("study new", { size: 9 }, "study");
  await socket.do("study play", { moves });
  return opened;
}

async function analysed(socket) {
  const count = news(socket, "analysis").length;
  await socket.do("study analyse");
  await until("the analysis", () =>
    news(socket, "analysis")
      .slice(count + 1)
      .some(({ waiting }) => !waiting),
  );
  return (await socket.do("study analysis", {}, "analysis")).nodes;
}

test("tachiai estimate prints Black's lead with komi, at any move", (t) => {
  const file = path.join(scratch(t), "walls.sgf");
  fs.writeFileSync(file, `(;SZ[9]KM[6.5]${WALLS};B[ea];W[fa])`);
  const estimate = (...options) => JSON.parse(run(["estimate", file, "--json", ...options]).stdout);
  assert.deepEqual([estimate().lead, estimate().moves, estimate("--move", "1").moves], [2.5, 2, 1]);
  assert.equal(estimate("--komi", "20").lead, -11);
  assert.deepEqual([estimate().ownership[0], estimate().ownership[80]], [100, -100]);
  assert.match(run(["estimate", file]).stdout, /Black leads by about 2\.5/);
  assert.match(run(["estimate", file, "--move", "3"]).stderr, /has no move 3: its last is move 2/);
});

test("watchers get an estimate, and players only against a bot or where an unrated room allows it", async (t) => {
  const config = `${room()}\nroom "kind" { estimates = true }\nbot { name = "novice", beginner = 1 }`;
  const server = await startServer(t, { config });
  const { black, white, id } = await webGame(t, server);
  await playOut(black, white, "C3 G7");
  assert.equal(await refusal(black, "estimate"), "not_allowed");
  const watcher = await webClient(t, server, "watcher");
  const estimate = await watcher.do("estimate", { game: id, moves: "C7 G3" }, "estimate");
  assert.deepEqual([estimate.move_number, estimate.ownership[20], estimate.ownership[60]], [4, 100, -100]);
  assert.equal(await refusal(watcher, "study estimate"), "no_study");

  await white.do("resign");
  for (const player of [black, white]) await player.do("join", { room: "kind" });
  await black.do("challenge", { name: "white", size: "9" });
  await white.do("accept", { name: "black" });
  assert.equal((await white.do("estimate", {}, "estimate")).move_number, 0);

  await watcher.do("challenge", { name: "novice", size: "9", color: "black" });
  await until("the bot's game", () => news(watcher, "board").some((board) => board.players_may_estimate));
  await watcher.do("estimate", {}, "estimate");
});

test("a line is analysed once, for all in the study, and kept without the engine", async (t) => {
  const engine = standInEngine(t);
  const server = await startServer(t, { config: room() + engine.config });
  const teacher = await webClient(t, server, "teacher");
  const { study: card } = await study(teacher, "C7 G6 C2");
  await teacher.do("study access", { access: "public" });
  const pupil = await typist(t, server, "pupil");
  await pupil.do(`study open ${card.id}`);
  assert.deepEqual(
    (await analysed(teacher)).map(({ lead }) => lead),
    [0, 7, 1, -4],
  );
  assert.match(
    await pupil.do("study analysis"),
    /Move 3 \(node 4\), Black C2, lost 5\.0 points\. Better: A9[^]*4 of 4 positions/,
  );

  await teacher.do("study evaluate", { node: 2, moves: "D1" });
  const [own] = await until(
    "the evaluation",
    () => news(teacher, "evaluation").length && news(teacher, "evaluation"),
  );
  assert.deepEqual([own.lead, own.moves, own.suggestions[1]], [6, "D1", { lead: 7, moves: ["B9", "pass"] }]);
  await teacher.do("study analyse");
  assert.equal(engine.queries().length, 5);

  fs.writeFileSync(server.options[1], room());
  await server.kill();
  await server.start();
  const visitor = await webClient(t, server, "visitor");
  await study(visitor, "C7 D1");
  assert.deepEqual(await visitor.do("study evaluate", {}, "evaluation"), {
    ...own,
    study: card.id + 1,
    node: 3,
    moves: "",
  });
  assert.equal(await refusal(visitor, "study analyse"), "no_engine");
});

test("orders take turns, and the rules and the handicap's points reach the engine", async (t) => {
  const engine = standInEngine(t);
  const server = await startServer(t, { config: room() + engine.config });
  const [first, second] = await Promise.all(["first", "second"].map((name) => webClient(t, server, name)));
  const moves = Array.from(
    { length: 150 },
    (_, i) => `;B[${"abcdefghijklmnopqrs"[i % 19]}${"abcdefgh"[Math.floor(i / 19)]}]`,
  );
  await importRecord(first, `(;SZ[19]${moves.join("")})`);
  await importRecord(second, "(;SZ[9]RU[AGA]HA[3]KM[0.5]AB[cc][gg][cg];W[ee])");
  await Promise.all([analysed(first), analysed(second)]);
  const queries = engine.queries();
  assert.ok(queries.findLastIndex(({ boardXSize }) => boardXSize === 9) < 100);
  const { rules, komi, initialPlayer } = queries.find(({ boardXSize }) => boardXSize === 9);
  assert.deepEqual([rules.ko, rules.scoring, komi, initialPlayer], ["SITUATIONAL", "AREA", 2.5, "W"]);
});

test("a rated game is not analysed while it runs, however it is entered", async (t) => {
  const engine = standInEngine(t);
  const server = await startServer(t, { config: room("rated = true") + engine.config });
  const { black, white } = await webGame(t, server);
  const moves = [..."ABCDEFGHJ"]
    .flatMap((column) => [`${column}3`, `${column}7`])
    .concat("A2", "A8", "B2", "B8");
  const friend = await webClient(t, server, "friend");
  await playOut(black, white, moves.slice(0, 6).join(" "));
  await study(friend, [...moves.slice(2, 6), ...moves.slice(0, 2)].join(" "));
  assert.equal(await refusal(friend, "study evaluate"), "game_running");
  await playOut(black, white, moves.slice(6).join(" "));
  const reordered = [...moves.slice(2), ...moves.slice(0, 2), "E5"];
  for (const line of [moves, moves.slice(0, 14), [...moves, "D1 D9 E1 E9 F1 F9"], reordered]) {
    await study(friend, line.join(" "));
    for (const command of ["study analyse", "study analysis", "study evaluate"])
      assert.equal(await refusal(friend, command), "game_running");
  }
  assert.equal(engine.queries().length, 0);
  await white.do("resign");
  assert.equal((await analysed(friend)).length, reordered.length + 1);
});

test("an engine that hangs, dies or talks junk costs only the analysis", async (t) => {
  const engine = standInEngine(t, "patience = seconds(2)");
  const server = await startServer(t, { config: room() + engine.config });
  const teacher = await webClient(t, server, "teacher");
  await study(teacher, "C7 G6");
  const failures = () =>
    news(teacher, "announcement").filter(({ code }) => code === "analysis_failed").length;
  const faults = {
    hang: /in time/,
    die: /exited with status 1/,
    junk: /answers no query/,
    flood: /too much/,
    lie: /no sense/,
    refuse: /Illegal move/,
  };
  for (const [mood, logged] of Object.entries(faults)) {
    const before = failures();
    engine.setMood(mood);
    const logLength = server.log.length;
    server.child.kill("SIGHUP"); // a reload ends the rest after a failure
    await until("the reload", () => /reload/.test(server.log.slice(logLength)));
    await teacher.do("study analyse");
    await teacher.do("study estimate", {}, "estimate");
    await until(`the news of ${mood}`, () => failures() > before);
    await until(`the log of ${mood}`, () => logged.test(server.log));
  }
  engine.setMood("");
  assert.equal((await analysed(teacher)).length, 3);
});

test("bots share the engine's one process", async (t) => {
  const engine = standInEngine(t);
  const server = await startServer(t, {
    config: `${room()}${engine.config}bot { name = "kata", visits = 50 }`,
  });
  for (const name of ["ann", "bob"]) {
    const player = await webClient(t, server, name);
    await player.do("challenge", { name: "kata", size: "9", color: "white", handicap: 2, rules: "nz" });
    await until("the game", () => news(player, "board").length);
    await player.do("play", { point: "A9" });
    await until("the bot's move", () => news(player, "event").some(({ point }) => point === "B9"));
  }
  assert.deepEqual(
    engine
      .queries()
      .map(({ id, maxVisits, rules, initialStones }) => [id, maxVisits, rules.suicide, initialStones.length]),
    [
      ["1", 50, true, 2],
      ["2", 50, true, 2],
    ],
  );
});

test(
  "the real KataGo finds a blunder, counts prisoners and handicaps, and plays a game",
  { skip: withoutKataGo },
  async (t) => {
    const server = await startServer(t, {
      config: `${room()}${realEngine()}bot { name = "kata", visits = 2 }`,
    });
    const teacher = await webClient(t, server, "teacher");
    await study(teacher, "E5 A1 C3 J9");
    const leads = (await analysed(teacher)).map(({ lead }) => lead);
    assert.ok(leads[2] > leads[1] + 5 && leads[4] > leads[2] + 5, `${leads}`);

    const closed = "AB[ea:ei]AW[fa:fi]";
    for (const [root, lead] of [
      ["KM[6.5]", 2.5],
      ["KM[0.5]RU[Chinese]HA[4]", 4.5],
    ]) {
      await importRecord(teacher, `(;SZ[9]${root}${closed}AB[bb][bh][ce]AW[hb][hh][he])`);
      const [found] = await analysed(teacher);
      assert.ok(Math.abs(found.lead - lead) < 2.5, `${root}: ${found.lead}`);
    }
    const { ownership } = await teacher.do("study evaluate", {}, "evaluation");
    assert.ok(ownership[0] > 50 && ownership[80] < -50);

    await teacher.do("challenge", { name: "kata", size: "7", color: "black", rules: "chinese" });
    await until("the game", () => news(teacher, "board").length);
    const latest = () => (news(teacher, "event").at(-1) ?? news(teacher, "board")[0]).state;
    for (await teacher.do("play", { point: "A1" }); ; await teacher.do("pass")) {
      await until("the bot's move", () => latest().turn === "black" || latest().phase !== "playing");
      if (latest().phase !== "playing") break;
    }
    await until("the bot's acceptance", () => latest().count?.white.accepted);
  },
);
