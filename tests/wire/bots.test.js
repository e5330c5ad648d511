// Bots: GNU Go as it is shipped, and engines that do as a test tells them.
// Alone: a bot has nothing to do with the old server, which one test here shows.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { DIE, HANG, puppetEngines } from "../support/engines.js";
import { check, logged, rewrite } from "../support/policies.js";
import { launchServer } from "../support/launch.js";
import { CORNER, movesTo, TRIPLE_KO, TRIPLE_KO_CYCLE } from "../support/positions.js";
import { addUser, BINARY, passwordOf, room, scratch, startServer, startStandIn } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

const QUICK = "disconnect = { grace = seconds(0) }";

/** A server with the bot robo, and the guest ann. `keys` are the bot's, and `more` is further configuration. */
async function withBot(t, { keys = "", more = "", wrapper = "", rules = "" } = {}) {
  const engines = await puppetEngines(t);
  const bot = `bot { name = "robo", command = [[${wrapper} ${engines.command}]], ${keys} }`;
  const server = await startServer(t, { config: `${room(`${QUICK}, ${rules}`)} ${more} ${bot}` });
  return { engines, server, ann: await webClient(t, server, "ann") };
}

async function start(player, terms = {}) {
  await player.do("challenge", { name: "robo", size: 9, color: "black", ...terms });
  return (await player.expect({ type: "board", showing: "start" })).game;
}

async function declined(player, terms = {}) {
  await player.do("challenge", { name: "robo", size: 9, ...terms });
  const { text } = await player.expect({ type: "chat" });
  await player.expect({ type: "challenge", news: "declined" });
  return text;
}

/** Plays Black's points in turn, and waits for White's answer to each. */
async function play(player, points) {
  for (const point of points.split(" ")) {
    await (point === "pass" ? player.do("pass") : player.do("play", { point }));
    await player.expect({ event: "move", who: "white" });
  }
}

/** It is refused just after a change of the marks. */
const accept = (player) => until("done to be taken", async () => (await player.ask("done")).type === "ok");

const sinceClearing = ({ heard }) =>
  heard.slice(heard.lastIndexOf("clear_board") + 1).filter((line) => !line.startsWith("time_"));
const statusOf = (pid) => fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
const isGone = (pid) => !fs.existsSync(`/proc/${pid}`);
const names = async (player) => (await player.do("who", {}, "players")).players.map(({ name }) => name);

test("on the shipped configuration a newcomer is told of GNU Go, and plays it to a counted result", async (t) => {
  const server = await startServer(t);
  const ann = await typist(t, server, "ann");
  assert.match(await ann.ask("queue"), /To play a bot at once, type challenge gnugo\./);
  await ann.ask("prefer board 9");
  await ann.ask("challenge gnugo");
  const watcher = await webClient(t, server, "watcher");
  await until("the game", async () => (await watcher.ask("observe", { game: "ann" })).type === "ok");

  // One stone in a corner, and then passes for as long as GNU Go plays.
  await ann.ask("A1");
  for (let answer; answer?.state.phase !== "tidying";) {
    answer = await watcher.expect({ type: "event" });
    if (answer.event === "move" && answer.who === "white") await ann.ask("pass");
  }
  const { state } = await watcher.expect({ event: "accept", who: "white" });
  assert.equal(state.count.white.prisoners, 1, "that stone was taken, or marked dead");
  await until(
    "the end",
    async () => (await ann.ask("done")) && watcher.messages.some(({ event }) => event === "end"),
  );
  assert.match((await watcher.expect({ event: "end" })).result.text, /^W\+\d/);
  assert.doesNotMatch(server.log, /error/);
});

test("a beginners' bot takes handicap stones, closes its borders, and ends at a count", async (t) => {
  const server = await startServer(t, { config: `${room(QUICK)} bot { name = "robo", beginner = 3 }` });
  const ann = await webClient(t, server, "ann");
  await start(ann, { color: "white", handicap: 2 });
  for (let state; state?.phase !== "tidying";) {
    await ann.ask("pass");
    ({ state } = await ann.expect({ type: "event" }));
  }
  await ann.expect({ event: "accept", who: "black" });
  await accept(ann);
  assert.match((await ann.expect({ event: "end" })).result.text, /^B\+\d/);
  assert.doesNotMatch(server.log, /error/);
});

test("the shipped bot for a first day answers a move", async (t) => {
  const ann = await webClient(t, await startServer(t), "ann");
  await start(ann, { name: "firstday" });
  await ann.do("play", { point: "E5" });
  assert.match((await ann.expect({ event: "move", who: "white" })).point, /^[A-J]\d$/);
});

test("the shipped bots play by the rules that allow suicide", async (t) => {
  const server = await startServer(t);
  for (const [name, rules] of [
    ["ann", "nz"],
    ["ben", "tromp-taylor"],
  ]) {
    const player = await webClient(t, server, name);
    await start(player, { name: "firstday", rules });
    await player.do("play", { point: "E5" });
    await player.expect({ event: "move", who: "white" });
    await player.do("resign");
  }
});

test("a configuration is told what is wrong with a bot, and an optional one may be missing", (t) => {
  const checkBot = (keys) => check(t, `\nbot { ${keys} }`);
  const good = 'name = "a", command = "true"';
  for (const [keys, complaint] of [
    ['name = "a", command = "no-such-engine"', /club.lua:2: bot "a" needs the program "no-such-engine"/],
    ['name = "a", command = "/"', /missing or not executable/],
    ['name = "a b", command = "true"', /a bot needs a name/],
    ['name = "a"', /command of bot "a" must be the engine's command line/],
    [`name = "a", command = 'true "x'`, /quotes in pairs/],
    [`name = "a", command = "true${" x".repeat(64)}"`, /at most 64 words/],
    [`${good}, rank = "8 kyu"`, /rank of bot "a" must be from "9d" to "18k"/],
    [`${good}, rank = "8k", class = 3`, /both a rank and a class/],
    [`${good}, beginner = 1`, /both a command and a beginner's level/],
    ['name = "a", beginner = 4', /beginner of bot must be .*1 to 3/],
    [`${good}, patiance = 3`, /Did you mean "patience"/],
    [`${good} } bot { name = "A", command = "true"`, /two bots named "A"/],
  ])
    assert.match(checkBot(keys).stderr, complaint);
  const { status, stderr } = checkBot('name = "a", command = "no-such-engine", optional = true');
  assert.deepEqual([status, stderr], [0, ""]);
});

test("it plays several people at once, and says why it declines", async (t) => {
  const { engines, server, ann } = await withBot(t, { keys: "games = 2" });
  const [bob, cat] = [await webClient(t, server, "bob"), await webClient(t, server, "cat")];
  assert.match(await declined(ann, { size: "9x13" }), /only on square boards/);
  engines.plan("boardsize", "? unacceptable size", DIE);
  assert.match(await declined(ann, { size: 21 }), /does not play on 21x21/);
  assert.match(await declined(ann), /does not start/);
  await logged(server, /bot robo: .* exited with status 3/);

  await Promise.all([start(ann), start(bob)]);
  assert.match(await declined(cat), /as many games as I can/);
  engines.plan("genmove", HANG, "= resign");
  await ann.do("play", { point: "E5" });
  await until("a question", () => engines.all.some(({ heard }) => heard.includes("genmove white")));
  await bob.do("play", { point: "C3" });
  await bob.expect({ event: "end", result: { text: "B+R" } });
  await start(cat);
});

test("the engine is told of stones, komi and time, also when they change after the start", async (t) => {
  const { engines, ann } = await withBot(t);
  await ann.do("match", { name: "robo", color: "black", size: 9, minutes: 10, overtime_minutes: 5 });
  await ann.expect({ type: "board" });
  await ann.do("komi", { points: -3 });
  await ann.expect({ event: "komi" });
  await until("the new komi", () => engines.all[0].heard.includes("komi -3"));
  engines.plan("genmove", "= e5");
  await ann.do("handicap", { stones: 2 });
  await ann.expect({ event: "move", who: "white", point: "E5" });
  const [engine] = engines.all;
  assert.deepEqual(sinceClearing(engine), ["komi 0.5", "set_free_handicap G7 C3", "genmove white"]);
  assert.ok(engine.heard.includes("time_settings 598 298 25"));
  assert.match(engine.heard.at(-2), /^time_left white 5\d\d 0$/);
});

test("it places free stones as Black, and gets them as White", async (t) => {
  const { engines, ann } = await withBot(t, { keys: "class = 54" });
  const freeGame = async (rank) => {
    await ann.do("rank", { rank });
    await ann.do("challenge", { name: "robo" });
    return (await ann.expect({ type: "board", showing: "start" })).game;
  };
  await ann.do("prefer", { setting: "placement", value: "free" });
  engines.plan("place_free_handicap", "= K10 A1");
  assert.equal((await freeGame("44")).terms.handicap, 3);
  for (const point of ["K10", "A1", /* one too few */ "D16"])
    await ann.expect({ event: "place", who: "black", point });
  await engines.asked("set_free_handicap D16 K10 A1");
  await ann.do("resign");

  engines.plan("set_free_handicap", "? unknown command");
  assert.equal((await freeGame("60")).terms.handicap, 2);
  for (const point of ["B2", "C3"]) await ann.do("play", { point });
  await ann.expect({ event: "move", who: "white" });
  assert.deepEqual(
    engines.all[1].heard.filter((line) => /^play/.test(line)),
    ["play black C3", "play black B2"],
  );
});

test("an undo gives the opponent their own move back, and an adjourned game goes on with a new engine", async (t) => {
  const { engines, ann } = await withBot(t);
  engines.plan("genmove", "= C3", "= C4", HANG, "= C5");
  await start(ann);
  await play(ann, "E5 E6");
  await ann.do("undo");
  await ann.expect({ event: "undo", point: "C4" });
  await ann.expect({ event: "offer", who: "white" });
  await ann.do("undo");
  await ann.expect({ event: "undo", point: "E6" });
  await ann.do("play", { point: "E7" });
  const replayed = ["komi 6.5", "play black E5", "play white C3", "play black E7", "genmove white"];
  await until(`the engine to hear ${replayed}`, () => `${sinceClearing(engines.all[0])}` === `${replayed}`);

  await ann.do("adjourn");
  await ann.expect({ event: "adjourn" });
  await until("the engine to end", () => isGone(engines.all[0].pid));
  await ann.do("load", { game: "robo" });
  await ann.expect({ event: "move", point: "C5" });
  assert.deepEqual(sinceClearing(engines.all[1]), replayed);
});

test("a move that was thought out for a position since undone is not played", async (t) => {
  const { engines, ann } = await withBot(t);
  engines.plan("genmove", HANG, "= G7");
  await start(ann);
  await ann.do("play", { point: "E5" });
  const engine = await engines.asked("genmove white");
  await ann.do("undo");
  await ann.expect({ event: "undo" });
  await ann.do("play", { point: "C3" });
  engine.socket.write("= C3\r\n\r\n");
  assert.equal((await ann.expect({ event: "move", who: "white" })).point, "G7");
  assert.equal(engines.all.length, 1);
});

test("an engine that dies, hangs or talks nonsense is a dropped line in that game only", async (t) => {
  const { engines, server, ann } = await withBot(t, { keys: "patience = seconds(3)" });
  const bob = await webClient(t, server, "bob");
  await start(bob);
  await start(ann);
  const faults = [DIE, HANG, "hello", "= A9", "= Z99", "? cannot", `= ${"x".repeat(100000)}`];
  for (const [index, fault] of faults.entries()) {
    const column = "ABCDEFG"[index];
    engines.plan("genmove", fault, `= ${column}1`);
    await ann.do("play", { point: `${column}9` });
    await ann.expect({ event: "drop", who: "white" });
    await ann.expect({ event: "return", who: "white" });
    await ann.expect({ event: "move", point: `${column}1` });
    assert.equal(
      sinceClearing(engines.all.at(-1)).filter((line) => /^play/.test(line)).length,
      2 * index + 1,
    );
  }
  await until("the old engines to be reaped", () => engines.all.slice(1, -1).every(({ pid }) => isGone(pid)));
  await play(bob, "E5");
  assert.ok(!bob.messages.some(({ event }) => event === "drop"));

  engines.plan("genmove", "= A1", "= A1", "= A1");
  await ann.do("play", { point: "E5" });
  await ann.expect({ event: "end", result: { text: "B+R" } });
});

test("a slow engine drops before its flag falls, and comes back with its move", async (t) => {
  const { engines, ann } = await withBot(t);
  engines.plan("genmove", HANG);
  await start(ann, { time: "byoyomi:0/3/1" });
  await ann.do("play", { point: "E5" });
  await ann.expect({ event: "drop", who: "white" });
  (await engines.asked("genmove white")).socket.write("= C3\n\n");
  await ann.expect({ event: "return" });
  await ann.expect({ event: "move", point: "C3" });
  assert.ok(engines.all[0].heard.includes("time_left white 1 1"));
});

test("it marks dead stones of both colours, and accepts no count that takes its living ones", async (t) => {
  const { engines, ann } = await withBot(t);
  engines.plan("genmove", "= E5", "= J9", "= J8");
  engines.plan("final_status_list", "= A1\nJ9");
  await start(ann);
  await play(ann, "A1 C7 C6 pass");
  await ann.expect({ event: "mark", who: "white", point: "J9" });
  await ann.expect({ event: "mark", who: "white", point: "A1" });
  await ann.expect({ event: "accept", who: "white" });

  await ann.do("mark", { point: "E5" });
  assert.match((await ann.expect({ type: "chat", channel: "say" })).text, /my stones at E5 are alive/);
  await accept(ann);
  assert.equal((await ann.board()).state.phase, "tidying");
  await ann.do("unmark", { point: "E5" });
  await ann.expect({ event: "accept", who: "white" });
  await accept(ann);
  await ann.expect({ event: "end", result: { reason: "count" } });
});

/** Ann and the engine play the moves in turn. */
async function playAgainst({ engines, ann }, moves, color) {
  const [black, white] = [0, 1].map((side) => moves.split(" ").filter((_, index) => index % 2 === side));
  const [own, its] = color === "black" ? [black, white] : [white, black];
  engines.plan("genmove", ...its.map((point) => `= ${point}`));
  await start(ann, { color });
  for (const point of own) {
    await until("ann's turn", async () => (await ann.board()).state.turn === color);
    await (point === "pass" ? ann.do("pass") : ann.do("play", { point }));
  }
}

test("it disputes a mark on its living stones that stays, and wins by its proposal", async (t) => {
  const table = await withBot(t, {
    rules: "countdowns = { tidying = seconds(6), tidying_after_change = seconds(0) }",
  });
  table.engines.plan("final_status_list", "= ");
  await playAgainst(table, `${movesTo(CORNER)} pass pass`, "white");
  await table.ann.do("mark", { point: "A8" });
  await table.ann.expect({ event: "dispute", who: "black" });
  await table.ann.do("done");
  await table.ann.expect({ event: "end", result: { text: "B+4.5" } });
});

/** A wall each. Black's stone at H5 is dead, and so is White's at B5. */
const WALLS = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => `E${row} F${row}`).join(" ");
const TWO_DEAD = `${WALLS} H5 B5 pass pass`;

for (const [what, answer] of [
  ["an empty list", "= "],
  ["a refusal", "? unknown command"],
]) {
  for (const rated of [false, true])
    test(`an engine that gives ${what} disputes no fair count of ${rated ? "a rated" : "an unrated"} game`, async (t) => {
      const table = await withBot(t, { rules: `rated = ${rated}` });
      table.engines.plan("final_status_list", answer);
      await playAgainst(table, TWO_DEAD, "black");
      await table.ann.expect({ event: "stop" });
      for (const point of ["B5", "H5"]) await table.ann.ask("mark", { point });
      await accept(table.ann);
      await table.ann.expect({ event: "end", result: { text: "B+2.5" } });
      assert.ok(!table.ann.messages.some(({ event, type }) => event === "dispute" || type === "chat"));
    });
}

test("what the adviser is sure of overrules the engine", async (t) => {
  const table = await withBot(t);
  table.engines.plan("final_status_list", HANG);
  await playAgainst(table, `${movesTo(CORNER)} pass pass`, "black");
  await table.ann.expect({ event: "advice" });
  (await table.engines.asked("final_status_list dead")).socket.write("= E3\n\n");
  await table.ann.expect({ event: "accept", who: "white" });
  await accept(table.ann);
  await table.ann.expect({ event: "end", result: { text: "B+4.5" } });
  assert.ok(!table.ann.messages.some(({ event }) => event === "dispute"));
});

test("in a rated game an engine without an opinion is still not robbed of a win", async (t) => {
  const table = await withBot(t, { rules: "rated = true" });
  table.engines.plan("final_status_list", "= ");
  await playAgainst(table, TWO_DEAD, "white");
  await table.ann.expect({ event: "stop" });
  await table.ann.do("mark", { point: "E1" });
  assert.match((await table.ann.expect({ type: "chat" })).text, /my stones at E9 are alive/);
});

test("a komi that the engine refuses is told before the game, or as soon as it is agreed", async (t) => {
  const { engines, ann } = await withBot(t);
  engines.plan("komi", "? komi must be from -150 to 150");
  assert.match(await declined(ann, { komi: 200 }), /does not take a komi of 200\. Challenge me with another/);

  engines.plan("komi", "? unknown command", "? unknown command", "? unknown command");
  await ann.do("challenge", { name: "robo", size: 9, color: "black" });
  assert.match((await ann.expect({ type: "chat" })).text, /komi of 6\.5, and plays without knowing it/);
  await ann.expect({ type: "board", showing: "start" });
  await until("the game's komi", () => sinceClearing(engines.all[1]).at(0) === "komi 6.5");
  await ann.do("komi", { points: 3 });
  assert.match((await ann.expect({ type: "chat" })).text, /komi of 3,/);
});

test("an engine runs in a folder that it can write to, and the log has its last words", async (t) => {
  const script = "touch mine; seq 100000 >&2; printf 'no \\377model in %s' $PWD >&2; exit 7";
  const server = await startServer(t, { config: `bot { name = "robo", command = [[sh -c "${script}"]] }` });
  assert.match(await declined(await webClient(t, server, "ann")), /does not start/);
  await logged(server, /exited with status 7/);
  const folder = fs.realpathSync(path.join(server.data, "engines"));
  assert.deepEqual(fs.readdirSync(folder), ["mine"]);
  assert.deepEqual(server.log.match(/(?<=error: bot robo: its engine wrote: ).*/g), [
    ...["99994", "99995", "99996", "99997", "99998", "99999", "100000"],
    `no ?model in ${folder}`,
  ]);
});

test("the last words of an engine that is killed are logged only if it was at fault", async (t) => {
  const { engines, server, ann } = await withBot(t);
  await start(ann);
  await ann.do("resign");
  await until("the engine to end", () => isGone(engines.all[0].pid));
  await start(ann);
  assert.doesNotMatch(server.log, /chatter/);
  engines.plan("genmove", "hello");
  await play(ann, "E5");
  await logged(server, /bot robo: its engine wrote: chatter/);
});

test("an engine that is given a relative path runs where the server does", async (t) => {
  const cwd = scratch(t);
  fs.writeFileSync(path.join(cwd, "notes"), "found\n");
  fs.writeFileSync(
    path.join(cwd, "club.lua"),
    `bot { name = "robo", command = [[sh -c "cat $0 >&2" notes]] }`,
  );
  const server = await launchServer(t, [BINARY, "serve", "--config", "club.lua"], { cwd });
  await declined(await webClient(t, server, "ann"));
  await logged(server, /its engine wrote: found/);
});

test("it asks for no result when a position repeats", async (t) => {
  const table = await withBot(t);
  await playAgainst(table, `${movesTo(TRIPLE_KO)} ${TRIPLE_KO_CYCLE}`, "black");
  await table.ann.expect({ event: "offer", who: "white", offer: "no_result" });
  await table.ann.do("adjudicate");
  await table.ann.expect({ event: "end", result: { reason: "repetition" } });
});

test("an engine that cannot judge takes the opponent's word, in any room that allows bots", async (t) => {
  const { engines, ann } = await withBot(t, { more: 'room "people" { bots = false } room "other" {}' });
  await ann.do("join", { room: "people" });
  assert.equal(await ann.refusal("challenge", { name: "robo" }), "not_allowed");
  await ann.do("join", { room: "other" });
  engines.plan("genmove", "= A1");
  engines.plan("final_status_list", "? unknown command");
  assert.equal((await start(ann)).room, "other");
  await play(ann, "E5 pass");
  await ann.expect({ event: "accept", who: "white" });
  await ann.do("mark", { point: "A1" });
  await ann.expect({ event: "accept", who: "white" });
});

test("engines are niced and hold nothing of the server's, none outlives kill -9, and the game does", async (t) => {
  // Under a script that stays its parent, as many engines are.
  const wrapper = path.join(scratch(t), "wrapper");
  fs.writeFileSync(wrapper, '#!/bin/sh\n"$@"\nexit\n', { mode: 0o700 });
  const { engines, server, ann } = await withBot(t, { wrapper });
  engines.plan("genmove", HANG, "= C3");
  await start(ann);
  await ann.do("play", { point: "E5" });
  const { pid } = await engines.asked("genmove white");
  const script = Number(statusOf(pid)[1]);
  assert.equal(os.getPriority(pid), Math.min(19, os.getPriority(server.child.pid) + 10));
  const keeper = Number(statusOf(script)[1]);
  assert.deepEqual(fs.readdirSync(`/proc/${keeper}/fd`), ["0", "1", "2"]);

  await server.kill();
  await until("the engine and its script to end", () => isGone(pid) && isGone(script));
  await server.start();
  const again = await webClient(t, server, { token: ann.token });
  await until("its move", async () => (await again.board()).moves.at(-1).point === "C3");
});

test("an account takes the name from a bot, which returns when it has left", async (t) => {
  const { server, ann } = await withBot(t);
  addUser(server.data, "robo");
  const owner = await webClient(t, server, { name: "robo", password: passwordOf("robo") });
  assert.ok(!(await ann.do("who", {}, "players")).players.some(({ bot }) => bot));
  await owner.do("quit");
  await ann.expect({ type: "player_news", news: "ended", player: { name: "robo", bot: undefined } });
  await until("the bot", async () => (await names(ann)).includes("robo"));
  await start(ann);
});

test("on a bridge it plays without a line to the old server", async (t) => {
  const standIn = await startStandIn(t);
  const { ann } = await withBot(t, { more: `upstream { port = ${standIn.igsPort} }` });
  assert.match(await declined(ann, { size: "9x13" }), /square/);
  await start(ann);
  await play(ann, "E5");
  await ann.do("pass");
  await ann.expect({ event: "accept", who: "white" });
  await accept(ann);
  await ann.expect({ event: "end" });
});

test("a reload adds, changes and removes bots, and their games go on", async (t) => {
  const { engines, server, ann } = await withBot(t, { keys: 'rank = "5k"' });
  const bob = await webClient(t, server, "bob");
  const reload = (bots) => {
    rewrite(server, `${room(QUICK)} ${bots}`);
    server.child.kill("SIGHUP");
  };
  engines.plan("genmove", "= C3", "= C4");
  await start(ann);

  reload('bot { name = "robo", command = "false", rank = "2d" }');
  await bob.expect({ type: "player_news", player: { name: "robo", rank: "2d" } });
  assert.match(await declined(bob), /does not start/);
  await play(ann, "E5");

  reload('bot { name = "fresh", command = "false" }');
  await bob.expect({ type: "player_news", news: "began", player: { name: "fresh" } });
  assert.match(await declined(bob), /I am leaving/);
  await play(ann, "E6");
  assert.equal(engines.all.length, 1);
  assert.ok(!ann.messages.some(({ event }) => event === "drop"));
  await ann.do("resign");
  await bob.expect({ type: "player_news", news: "ended", player: { name: "robo" } });
});
