// The real clients, in games that the server has worked out for them.
import assert from "node:assert/strict";
import test from "node:test";
import { member } from "../support/members.js";
import { PROGRAMS, QGo } from "../support/programs.js";
import { room, startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

/** The button opens a menu of the room's times, whose first lies just below it. */
function seek(qgo) {
  return until("a seek from qGo", async () => {
    await qgo.desktop.click([36, 213]);
    await qgo.desktop.click([70, 241]);
    return until("its line", () => /^seek entry 0 19 /m.test(qgo.relay.fromClient), 1500).catch(() => false);
  });
}

test("two qGo users get a game through its seek button, and each plays a stone", async (t) => {
  const server = await startServer(t, { config: room(), users: ["alice", "bob"] });
  const carol = await webClient(t, server, "carol");
  const clients = { alice: await QGo.start(t, server, "alice"), bob: await QGo.start(t, server, "bob") };
  for (const client of Object.values(clients)) await seek(client);
  const { game } = await carol.expect({ type: "game_news", news: "began" });
  assert.deepEqual([game.terms.width, game.terms.komi, game.terms.time.system], [19, 6.5, "nhk"]);
  await carol.do("observe", { game: game.id });
  for (const [color, place] of [
    ["black", [293, 437]],
    ["white", [200, 340]],
  ]) {
    const client = clients[game[color].name];
    await client.desktop.raise(client.titles.board);
    await client.clickToSend(place, "[A-T]\\d+ \\d+");
    await carol.expect({ event: "move", who: color });
  }
});

test("qGo accepts byo-yomi with a long main time, with somebody in a channel", async (t) => {
  const server = await startServer(t, { config: room(), users: ["alice"] });
  const bob = await webClient(t, server, "bob");
  await bob.do("channel", { number: 7 });
  const alice = await QGo.start(t, server, "alice");
  await alice.openUp();
  await bob.do("challenge", { name: "alice", size: 9, time: "byoyomi:600/30/3" });
  await alice.desktop.window(alice.titles.offer);
  await alice.desktop.screenshot("qGo's dialog for byo-yomi");
  await alice.accept();
  assert.equal((await bob.expect({ type: "board" })).game.terms.time.system, "byoyomi");
});

test("qGo's dialog says in red that a player is busy", async (t) => {
  const server = await startServer(t, { config: room(), users: ["alice"] });
  await webGame(t, server);
  const alice = await QGo.start(t, server, "alice");
  const { desktop } = alice;
  await until("the dialog", async () => {
    await desktop.rightClick([400, 186]);
    await desktop.click([446, 201]);
    return until("its window", () => desktop.find(alice.titles.offer), 3000).catch(() => false);
  });
  await alice.press("accept", "n?match black ");
  await until("the refusal", async () => {
    const pixels = await desktop.pixels([490, 563, 280, 20], "rgb");
    return pixels.some((red, at) => at % 3 === 0 && red - pixels[at + 1] > 150);
  });
});

for (const [name, Program] of Object.entries(PROGRAMS)) {
  test(`${name} is seated at a tournament game, and plays it`, async (t) => {
    const server = await startServer(t, { config: room(), users: ["alice"] });
    const [boss, bob] = [await member(t, server, "boss", "--role", "admin"), await member(t, server, "bob")];
    const event = "cup";
    await boss.do("event new", { event, settings: "room=club size=9 rounds=1 keep-order=yes pause=0" });
    const alice = await Program.start(t, server, "alice");
    await alice.typeInConsole("event enter cup");
    await until(
      "her entry",
      async () => (await boss.do("event players", { event }, "tournament")).players.length,
    );
    await bob.do("event enter", { event });
    await boss.do("event pair", { event });
    assert.equal((await bob.expect({ type: "board" })).seat, "white");
    await alice.expectBoard((await bob.board()).stones);
    await alice.clickPoint("E5");
    await bob.expect({ event: "move", point: "E5" });
    await bob.do("play", { point: "C3" });
    await alice.expectBoard((await bob.board()).stones);
    await bob.do("resign");
    await until("the result", () => alice.relay.fromServer.includes("White resigns.}"));
    const { boards } = await boss.do("event pairings", { event, round: 1 }, "tournament");
    assert.equal(boards[0].result, "black");
    assert.ok(!(await alice.desktop.find("Error|Invalid")));
  });

  test(`${name} shows freely placed stones to an observer`, async (t) => {
    const server = await startServer(t, { config: room(), users: ["alice"] });
    const [strong, weak] = [await webClient(t, server, "strong"), await webClient(t, server, "weak")];
    await strong.do("rank", { rank: 1 });
    await weak.do("rank", { rank: 70 });
    for (const player of [strong, weak])
      for (const [setting, value] of Object.entries({ board: "9", classes: "107", placement: "free" }))
        await player.do("prefer", { setting, value });
    await weak.do("challenge", { name: "strong" });
    assert.equal((await strong.do("accept", { name: "weak" }, "board")).game.terms.handicap, 3);
    await weak.do("play", { point: "B2" });
    const alice = await Program.start(t, server, "alice");
    await alice.observeFirstGame();
    for (const point of ["E5", "H4"]) await weak.do("play", { point });
    await strong.do("play", { point: "D7" });
    await alice.expectBoard((await strong.board()).stones);
  });
}
