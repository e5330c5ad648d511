// The whole ending in the real clients, with their own buttons and their board's chat.
import assert from "node:assert/strict";
import test from "node:test";
import { CORNER, movesTo, REINFORCEMENT, TRIPLE_KO, TRIPLE_KO_CYCLE } from "../support/positions.js";
import { PROGRAMS } from "../support/programs.js";
import { room, startServer } from "../support/server.js";
import { playOut } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

/** Alice is Black. To save some eighty clicks, her first moves are put on her line behind the client's back. */
async function reach(t, Program, moves, keys = "") {
  const server = await startServer(t, { config: room(keys), users: ["alice"] });
  const bob = await webClient(t, server, "bob");
  const alice = await Program.start(t, server, "alice");
  await alice.openUp();
  await bob.do("challenge", { name: "alice", size: 9, color: "white", time: "canadian:600/600/25" });
  await alice.accept();
  await bob.expect({ type: "board" });
  const line = {
    do: (command, args) => {
      alice.relay.sendToServer(`${args?.point ?? command}\r\n`);
      return bob.expect({ event: "move", who: "black" });
    },
  };
  await playOut(line, bob, moves);
  return { alice, bob };
}

/** Dead stones are drawn as something else than stones. `changes` has a letter for each point that differs. */
function expectShown(alice, position, changes = {}) {
  const letterAt = (stone, x, y) => changes[`${"ABCDEFGHJ"[x]}${9 - y}`] ?? stone;
  return alice.expectBoard(position.map((row, y) => row.replace(/./g, (stone, x) => letterAt(stone, x, y))));
}

const DEAD_CORNER = Object.fromEntries("E9 A8 B8 C8 D8 E8".split(" ").map((point) => [point, "."]));
const hears = (alice, words) => until(`"${words}"`, () => alice.relay.fromServer.includes(words));
const assertNoComplaint = async (alice) => assert.ok(!(await alice.desktop.find("Error|Invalid")));

for (const [name, Program] of Object.entries(PROGRAMS)) {
  test(`${name} shows fills, and plays on after a resumption by either colour`, async (t) => {
    const { alice, bob } = await reach(t, Program, `${movesTo(REINFORCEMENT)} pass pass`);
    await hears(alice, "Black's reinforcements, deducted: D9.");
    await bob.do("fill", { point: "F9" });
    await expectShown(alice, REINFORCEMENT, { F9: "w" });
    await alice.chat("/fill D9");
    await expectShown(alice, REINFORCEMENT, { F9: "w", D9: "b" });
    await bob.do("unfill", { point: "F9" });
    await expectShown(alice, REINFORCEMENT, { D9: "b" });

    await bob.do("resume");
    await expectShown(alice, REINFORCEMENT);
    await alice.clickPoint("D9");
    await bob.expect({ event: "move", point: "D9" });
    await bob.do("pass");
    await alice.press("pass");
    await bob.expect({ event: "stop" });
    await alice.chat("/resume");
    await bob.expect({ event: "resume", who: "black" });
    await bob.do("play", { point: "F9" });
    await expectShown(alice, REINFORCEMENT, { D9: "b", F9: "w" });
    await alice.press("pass");
    await bob.expect({ event: "move", point: "pass" });
    await bob.do("pass");
    await bob.do("unsettled");
    await hears(alice, "If you type /unsettled too");
    await alice.chat("/unsettled");
    await bob.expect({ event: "end", result: { reason: "unsettled" } });
    await assertNoComplaint(alice);
  });

  test(`${name} is warned, disputes, and makes its proposal by clicking`, async (t) => {
    const { alice, bob } = await reach(t, Program, `${movesTo(CORNER)} pass pass`);
    await bob.do("mark", { point: "A8" });
    await bob.do("done");
    await expectShown(alice, CORNER, DEAD_CORNER);
    await alice.press("done");
    await hears(alice, "It takes these marked stones of yours for alive: E9.");
    await expectShown(alice, CORNER, DEAD_CORNER);
    await alice.chat("/dispute");
    await bob.expect({ event: "dispute", who: "black" });
    await expectShown(alice, CORNER); // the mark was not hers, and the warning had undone her acceptance
    await alice.clickPoint("B8");
    await expectShown(alice, CORNER, DEAD_CORNER);
    await alice.clickPoint("B8");
    await expectShown(alice, CORNER);
    await alice.press("done");
    await bob.expect({ event: "accept", who: "black" });
    await bob.do("done");
    await bob.expect({ event: "end", result: { text: "B+4.5" } });
    await hears(alice, "W 16.5 B 21.0}");
    await assertNoComplaint(alice);
  });

  test(`${name} is shown the stones as they were counted after its silence`, async (t) => {
    const keys = "countdowns = { tidying = seconds(4), tidying_after_change = seconds(0) }";
    const { alice, bob } = await reach(t, Program, `${movesTo(CORNER)} pass pass`, keys);
    await bob.do("mark", { point: "A8" });
    await bob.do("done");
    await bob.expect({ event: "end", result: { text: "B+4.5" } });
    await hears(alice, "W 16.5 B 21.0}");
    await alice.dismissResult();
    await expectShown(alice, CORNER);
  });

  test(`${name} comes back to its own proposal`, async (t) => {
    const { alice, bob } = await reach(t, Program, `${movesTo(CORNER)} pass pass`);
    await bob.do("dispute");
    await bob.do("mark", { point: "A8" });
    await alice.restart();
    await expectShown(alice, CORNER);
    await alice.clickPoint("B8");
    await expectShown(alice, CORNER, DEAD_CORNER);
    await alice.press("done");
    await hears(alice, "It takes these marked stones of yours for alive: E9.");
    await alice.press("done");
    await bob.do("done");
    await bob.expect({ event: "end", result: { winner: "white" } });
  });

  test(`${name} observes fills and a resumption`, async (t) => {
    const server = await startServer(t, { config: room(), users: ["carol"] });
    const { black, white } = await webGame(t, server);
    await playOut(black, white, `${movesTo(REINFORCEMENT)} pass pass`);
    await white.do("fill", { point: "F9" });
    const carol = await Program.start(t, server, "carol");
    await carol.observeFirstGame();
    await expectShown(carol, REINFORCEMENT, { F9: "w" });
    await black.do("fill", { point: "D9" });
    await expectShown(carol, REINFORCEMENT, { F9: "w", D9: "b" });
    await white.do("mark", { point: "E9" });
    await black.do("resume");
    await expectShown(carol, REINFORCEMENT);
    await playOut(white, black, "F9 pass D9");
    await expectShown(carol, REINFORCEMENT, { F9: "w", D9: "w", E9: "." });
    await assertNoComplaint(carol);
  });

  test(`${name} is told of a repetition, and agrees to no result`, async (t) => {
    const { alice, bob } = await reach(t, Program, `${movesTo(TRIPLE_KO)} ${TRIPLE_KO_CYCLE}`);
    await hears(alice, "To ask for no result, type /adjudicate.");
    await expectShown(alice, TRIPLE_KO);
    await bob.do("adjudicate");
    await alice.chat("/adjudicate");
    await bob.expect({ event: "end", result: { reason: "repetition" } });
    await assertNoComplaint(alice);
  });
}
