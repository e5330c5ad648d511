// The real clients, unchanged, each on an X display of its own. What they show is read off the screen.
// With TACHIAI_SHOTS set to a folder, the last screen of each test is saved there.
import assert from "node:assert/strict";
import test from "node:test";
import { PROGRAMS, QGo } from "../support/programs.js";
import { room, startServer } from "../support/server.js";
import { playOut } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

async function seat(t, Program, terms) {
  const server = await startServer(t, { config: room(), users: ["alice"] });
  const bob = await webClient(t, server, "bob");
  const alice = await Program.start(t, server, "alice");
  await alice.openUp();
  await bob.do("challenge", {
    name: "alice",
    size: 9,
    color: "white",
    time: "canadian:600/600/25",
    ...terms,
  });
  await alice.accept();
  await bob.expect({ type: "board" });
  const expectServersBoard = async () => alice.expectBoard((await bob.board()).stones);
  await expectServersBoard();
  return { alice, bob, expectServersBoard };
}

/** Black has E5 and G7, White has C3 and A9, and both have passed. */
async function playToTheStop({ alice, bob, expectServersBoard }) {
  for (const [own, answer] of [
    ["E5", "C3"],
    ["G7", "A9"],
  ]) {
    await alice.clickPoint(own);
    await bob.expect({ event: "move", point: own });
    await bob.do("play", { point: answer });
    await expectServersBoard();
  }
  await alice.press("pass");
  await bob.expect({ event: "move", point: "pass" });
  await bob.do("pass");
}

/** Both clients draw a dead stone as something else than a stone, so a board is right if the living are. */
async function expectLiving({ alice, bob }) {
  const { stones, state } = await bob.board();
  await alice.expectBoard(
    stones.map((row, y) => row.replace(/./g, (stone, x) => (state.count.marks[y][x] === "." ? stone : "."))),
  );
}

for (const [name, Program] of Object.entries(PROGRAMS)) {
  test(`${name} logs in as a guest, and lists players as they come and go`, async (t) => {
    const server = await startServer(t, { config: room() });
    const bob = await webClient(t, server, "bob");
    const client = await Program.start(t, server, "alice");
    await client.showPlayers();
    const ink = async () =>
      (await client.desktop.pixels(client.playerRows)).filter((grey) => grey < 100).length;
    const steadyInk = () =>
      until("the list to be drawn", async () => {
        const [first, second] = [await ink(), await ink()];
        return first === second && first;
      });
    const forTwo = await steadyInk();
    await bob.do("quit");
    await until("bob's row to go", async () => (await steadyInk()) < forTwo);
  });

  test(`${name} plays a game to the count, with a change of marks after its done`, async (t) => {
    const game = await seat(t, Program);
    const { alice, bob } = game;
    await playToTheStop(game);
    await bob.do("mark", { point: "G7" });
    await expectLiving(game);
    await alice.clickPoint("G7"); // refused: only bob can take his mark back
    await alice.clickPoint("C3");
    await bob.expect({ event: "mark", point: "C3" });
    await alice.press("done");
    await bob.expect({ event: "accept", who: "black" });
    await bob.do("unmark", { point: "G7" });
    await expectLiving(game);
    await bob.do("mark", { point: "A9" });
    await expectLiving(game);
    await bob.do("done");
    await alice.press("done");

    const { result, state } = await bob.expect({ event: "end" });
    assert.deepEqual([result.text, state.count.black.score, state.count.white.score], ["B+74.5", 81, 6.5]);
    await until("the result", () =>
      alice.relay.fromServer.includes("21 {Game 1: bob vs alice : W 6.5 B 81.0}"),
    );
    if (Program === QGo) await alice.desktop.window("^Game 1$");
    assert.ok(!(await alice.desktop.find("Error|New Game|Invalid")));
  });

  test(`${name} gets its board and its clock back after being killed`, async (t) => {
    const { alice, bob, expectServersBoard } = await seat(t, Program, {
      handicap: 3,
      komi: -5.5,
      time: "nhk:30/60/10/240",
    });
    const clock = () => alice.desktop.pixels(alice.whiteClock);
    await bob.do("play", { point: "A1" });
    await expectServersBoard();
    const atFirst = await clock();
    await alice.clickPoint("A2");
    await bob.expect({ event: "move", point: "A2" });
    const leftMs = async () => (await bob.board()).state.timing.white.main_ms;
    const firstMs = await leftMs();
    await until("White's clock to run", async () => (await leftMs()) < firstMs - 3000);
    await bob.do("play", { point: "E5" });
    await expectServersBoard();
    await alice.clickPoint("B1"); // takes A1
    await bob.expect({ event: "move", captured: ["A1"] });
    await bob.do("play", { point: "F4" });
    await expectServersBoard();
    const before = await until("another steady reading", async () => {
      const [first, second] = [await clock(), await clock()];
      return first.equals(second) && !first.equals(atFirst) && first;
    });

    await alice.restart();
    await bob.expect({ event: "drop", who: "black" });
    await bob.expect({ event: "return", who: "black" });
    await expectServersBoard();
    await until("White's clock to show what it did", async () => before.equals(await clock()));
    await alice.clickPoint("D7");
    await bob.expect({ event: "move", who: "black", point: "D7" });
    await expectServersBoard();
  });

  test(`${name} comes back to a count that is under way`, async (t) => {
    const game = await seat(t, Program);
    await playToTheStop(game);
    await game.bob.do("mark", { point: "C3" });
    await game.alice.restart();
    await expectLiving(game);
    await game.alice.clickPoint("A9");
    await game.bob.expect({ event: "mark", point: "A9" });
    await game.bob.do("done");
    await game.alice.press("done");
    await game.bob.expect({ event: "end", result: { text: "B+74.5" } });
  });

  test(`${name} follows an undo, an adjournment and a load`, async (t) => {
    const { alice, bob, expectServersBoard } = await seat(t, Program);
    await alice.clickPoint("E5");
    await bob.expect({ event: "move" });
    await bob.do("play", { point: "C3" });
    await expectServersBoard();
    await alice.askToUndo();
    await bob.expect({ event: "offer", offer: "undo" });
    await bob.do("undo");
    await expectServersBoard();
    await bob.do("play", { point: "D4" });
    await expectServersBoard();

    await alice.askToAdjourn();
    await bob.expect({ event: "offer", offer: "adjourn" });
    await bob.do("adjourn");
    await alice.dismissAdjournment();
    await bob.do("load", { game: "alice" });
    await alice.typeInConsole("load bob");
    await expectServersBoard();
    await alice.clickPoint("F6");
    await bob.expect({ event: "move", point: "F6" });
  });

  test(`${name} observes a handicap game to its end`, async (t) => {
    const server = await startServer(t, { config: room(), users: ["carol"] });
    const { black, white } = await webGame(t, server, { handicap: 2 });
    await playOut(white, black, "A1 A2 E5 B1");
    const carol = await Program.start(t, server, "carol");
    const expectServersBoard = async () => carol.expectBoard((await black.board()).stones);
    await carol.observeFirstGame();
    await expectServersBoard();
    await playOut(white, black, "F4 H2");
    await expectServersBoard();
    await black.do("undo");
    await white.do("undo");
    await expectServersBoard();

    const heckler = await webClient(t, server, "Defaults");
    await heckler.do("observe", { game: "black" });
    for (const text of [
      "Kibitz [7] {Game 1: a vs b : White resigns.}",
      "*SYSTEM* requests undo",
      "x has disconnected}",
    ]) {
      await heckler.do("kibitz", { text });
      await heckler.do("shout", { text });
    }
    await black.do("play", { point: "J9" });
    await expectServersBoard();

    await playOut(white, black, "pass pass");
    for (const command of ["mark", "unmark", "mark"]) await black.do(command, { point: "E5" });
    for (const player of [black, white]) await player.do("done");
    await until("the result", () => /^21 \{Game 1: white vs black : W /m.test(carol.relay.fromServer));
    if (Program === QGo) await carol.desktop.window("^Game 1$");
    assert.ok(!(await carol.desktop.find("Error|Invalid")));
  });
}
