// What only q5Go is put through. With TACHIAI_TEST_Q5GO, the other programs of this folder drive it too.
import assert from "node:assert/strict";
import test from "node:test";
import { puppetEngines } from "../support/engines.js";
import { Q5Go } from "../support/programs.js";
import { room, startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

const options = { skip: !Q5Go.path && "TACHIAI_TEST_Q5GO names no program" };

test("q5Go offers a game, withdraws it, and offers it again", options, async (t) => {
  const server = await startServer(t, { config: room(), users: ["alice"] });
  const bob = await webClient(t, server, "bob");
  await bob.do("rank", { rank: "1d" }); // so he heads the list
  const alice = await Q5Go.start(t, server, "alice");
  await alice.offerTo(0);
  await bob.expect({ type: "challenge", news: "began" });
  await alice.press("cancel", "nmatch _cancel");
  await bob.expect({ type: "challenge", news: "withdrawn" });
  await alice.offerTo(0);
  await bob.expect({ type: "challenge", news: "began" });
  await bob.do("accept", { name: "alice" });
  await alice.desktop.window(alice.titles.board);
  await until("the dialog to close", async () => !(await alice.desktop.find(alice.titles.offer)));
});

test("q5Go accepts the room's own challenge, with NHK time, as a guest", options, async (t) => {
  const server = await startServer(t, { config: room() });
  const bob = await webClient(t, server, "bob");
  const alice = await Q5Go.start(t, server, "alice");
  await bob.do("challenge", { name: "alice" });
  await alice.accept();
  const { terms } = (await bob.expect({ type: "board" })).game;
  assert.deepEqual([terms.width, terms.time.system], [19, "nhk"]);
});

test("q5Go plays White against a bot that moves at once", options, async (t) => {
  const engines = await puppetEngines(t);
  engines.plan("genmove", "= E5", "= G7");
  const config = `${room()} bot { name = "robo", command = [[${engines.command}]] }`;
  const alice = await Q5Go.start(t, await startServer(t, { config, users: ["alice"] }), "alice");
  const showing = (stones) =>
    alice.expectBoard(
      [..."987654321"].map((row) => [..."ABCDEFGHJ"].map((column) => stones[column + row] ?? ".").join("")),
    );
  await alice.typeInConsole("match robo W 9 10 10");
  await showing({ E5: "b" });
  await alice.clickPoint("C3");
  await showing({ E5: "b", C3: "w", G7: "b" });
});

test("q5Go plays on after a stone of its own was refused", options, async (t) => {
  const server = await startServer(t, { config: room(), users: ["alice"] });
  const bob = await webClient(t, server, "bob");
  const alice = await Q5Go.start(t, server, "alice");
  await bob.do("challenge", { name: "alice", size: 9, color: "white" });
  await alice.accept();
  const expectServersBoard = async () => alice.expectBoard((await bob.board()).stones);
  await expectServersBoard();
  // It sends no illegal move, so it is shown a board that lacks the stone which makes A1 a suicide.
  for (const [own, answer] of [
    ["E5", "A2"],
    ["E6", "B1"],
  ]) {
    await alice.clickPoint(own);
    await bob.expect({ event: "move", point: own });
    alice.relay.rewrite = (text) => text.replace("(W): B1", "(W): J1");
    await bob.do("play", { point: answer });
  }
  const empty = ".........";
  const rows = (third) => [
    empty,
    empty,
    empty,
    "....b....",
    "....b....",
    empty,
    third,
    "w........",
    "........w",
  ];
  await alice.expectBoard(rows(empty));
  await alice.clickPoint("A1");
  await until("the refusal", () => /^28 /m.test(alice.relay.fromServer));
  await alice.expectBoard(rows(empty));
  await alice.clickPoint("C3");
  await bob.expect({ event: "move", point: "C3" });
  await bob.do("play", { point: "D3" });
  await alice.expectBoard(rows("..bw....."));
});

test("q5Go shows the result of a count without territory", options, async (t) => {
  const server = await startServer(t, { config: room(), users: ["alice"] });
  const bob = await webClient(t, server, "bob");
  const alice = await Q5Go.start(t, server, "alice");
  await bob.do("challenge", { name: "alice", size: 9, color: "white" });
  await alice.accept();
  await alice.expectBoard((await bob.board()).stones);
  await alice.clickPoint("E5");
  await bob.expect({ event: "move" });
  await bob.do("play", { point: "C3" });
  await alice.press("pass");
  await bob.expect({ event: "move", point: "pass" });
  await bob.do("pass");
  await until("the end", async () => {
    await bob.ask("done");
    await alice.press("done");
    return until("its line", () => /^20 /m.test(alice.relay.fromServer), 2000).catch(() => false);
  });
  await alice.dismissResult();
});
