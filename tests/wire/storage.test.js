// What survives the server's death, and what it does when it cannot write.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { databaseIn, lockDatabase, sql } from "../support/data.js";
import { logged } from "../support/policies.js";
import { passwordOf, room, ROOT, startServer, testAlone } from "../support/server.js";
import { igsClient, playOut, Telnet } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { endlessPoint, webClient, webGame } from "../support/websocket.js";

const movesSeen = (socket) =>
  socket.messages.filter(({ event }) => event === "move").map(({ point }) => point);

test("no move that a client has seen is lost by kill -9", async (t) => {
  const server = await startServer(t, { config: room() });
  let { black, white } = await webGame(t, server, { size: 25, time: "absolute:600" });
  const tokens = [black.token, white.token];
  let stored = [];
  for (let round = 1; round <= 12; round++) {
    const killAfter = stored.length + 3 * round;
    const playing = (async () => {
      for (let move = stored.length; ; move++) {
        const answer = [black, white][move % 2].do("play", { point: endlessPoint(move) });
        if (move === killAfter) setTimeout(() => server.child.kill("SIGKILL"), round % 3);
        await answer;
      }
    })();
    await assert.rejects(playing, /closed while/);
    await Promise.all([black.closed(), white.closed(), server.kill()]);
    const seen = [movesSeen(black), movesSeen(white)].sort((a, b) => b.length - a.length)[0];
    const expected = [...stored, ...seen];

    await server.start();
    [black, white] = [
      await webClient(t, server, { token: tokens[0] }),
      await webClient(t, server, { token: tokens[1] }),
    ];
    stored = (await black.expect({ type: "board" })).moves.map(({ point }) => point);
    assert.ok(expected.length >= killAfter);
    assert.deepEqual(stored.slice(0, expected.length), expected);
  }
});

test("a restart keeps the clocks, the marks and the allowance, and the absence is free", async (t) => {
  const server = await startServer(t, { config: room() });
  const game = await webGame(t, server, { time: "absolute:600" });
  await playOut(game.black, game.white, "E5 C3");
  await until("Black to think", async () => (await game.white.board()).state.timing.black.main_ms < 599700);
  await server.stop();
  const stop = await game.white.expect({ event: "suspend" });
  await game.white.expect({ type: "goodbye", code: "shutdown" });
  await server.start();

  const black = await webClient(t, server, { token: game.black.token });
  const { timing } = (await black.expect({ event: "return" })).state;
  assert.deepEqual(
    [timing.black.main_ms, timing.white.main_ms],
    [stop.state.timing.black.main_ms, stop.state.timing.white.main_ms],
  );
  assert.deepEqual([timing.running, timing.white.away, timing.black.allowance_ms], [null, true, 300000]);
  assert.ok(timing.black.main_ms < 599700 && timing.white.excused_ms > 270000);

  const white = await igsClient(t, server, "white");
  await playOut(black, white, "pass pass");
  await black.do("mark", { point: "C3" });
  await black.do("done");
  await server.kill();
  await server.start();
  const again = await igsClient(t, server, "white");
  assert.match(await again.do("moves"), /^9 You can check .*\n9 Removing @ C3$/m);
  await again.do("done");
  await again.expect(/W 6\.5 B 81\.0/);
});

test("while the database cannot be written, no clock runs, and nothing is shown but what the spool took first", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server, { time: "absolute:600" });
  const unlock = await lockDatabase(t, server.data);

  await black.do("play", { point: "E5" });
  await white.expect({ type: "announcement", code: "stalled" });
  assert.equal(await white.refusal("play", { point: "C3" }), "stalled");
  const newcomer = new Telnet(t, server);
  newcomer.send("carol");
  await newcomer.expect(/Login: .*cannot write to its disk/);
  const stalledAt = Date.now();
  await until(
    "two seconds of refusals",
    async () => (await white.refusal("resign")) === "stalled" && Date.now() - stalledAt > 2000,
  );
  assert.deepEqual([movesSeen(black), movesSeen(white)], [["E5"], ["E5"]]);
  assert.match(server.log, /cannot write to the data folder: database is locked/);

  unlock();
  await white.expect({ type: "announcement", code: "recovered" });
  const { timing } = (await white.expect({ type: "board" })).state;
  assert.ok(timing.white.main_ms > 598500, `${timing.white.main_ms}`);
});

test("a process that was suspended flags nobody and drops nobody", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server, { time: "absolute:3" });
  server.child.kill("SIGSTOP");
  const stoppedAt = Date.now();
  await until("the clock to have run out, had it run", () => Date.now() - stoppedAt > 3500);
  server.child.kill("SIGCONT");
  await black.do("play", { point: "E5" });
  await white.expect({ event: "move", number: 1 });
  await logged(server, /warning: all clocks stood still for \d+\.\d s/);
});

test("a damaged game is left alone, and the others are served", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server);
  await playOut(black, white, "E5 C3");
  await server.stop();
  sql(server.data, "UPDATE journal SET line = replace(line, 'at=cg', 'at=ee')");
  await server.start();
  assert.equal((await webGame(t, server)).id, 2);
  assert.match(server.log, /game 1 is left in the journal as it is/);
  assert.equal(sql(server.data, "SELECT count(*) FROM journal WHERE game = 1"), "4\n");
});

testAlone("a data folder of format 1 opens whole", async (t) => {
  const server = await startServer(t, { config: room() });
  await server.stop();
  fs.rmSync(databaseIn(server.data));
  sql(server.data, fs.readFileSync(path.join(ROOT, "tests/wire/format-1.sql")));
  await server.start();

  const [alice, bob] = await Promise.all(
    ["alice", "bob"].map((name) => webClient(t, server, { name, password: passwordOf(name) })),
  );
  await alice.expect({ type: "welcome", player: { role: "admin", rank: "1d", wins: 1 } });
  const running = await alice.expect({
    type: "board",
    game: { id: 3, terms: { handicap: 2, time: { system: "nhk" } } },
  });
  assert.deepEqual(
    running.moves.map(({ point }) => point),
    ["E5", "D4"],
  );
  const finished = await bob.do("review", { record: 1 }, "board");
  assert.deepEqual(
    [finished.game.result.text, finished.game.terms.komi, finished.moves.length],
    ["B+80.5", 0.5, 6],
  );
  await bob.do("resign");
  await alice.do("load", { game: 2 });
  const adjourned = await bob.do("load", { game: 2 }, "board");
  assert.deepEqual(
    [adjourned.game.terms.width, adjourned.game.terms.height, adjourned.moves.length],
    [7, 5, 1],
  );
});
