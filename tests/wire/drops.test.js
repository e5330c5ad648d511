// Lines that close, and players who come back. The arithmetic is in tests/unit/line_test.c.
import assert from "node:assert/strict";
import test from "node:test";
import { passwordOf, room, startServer } from "../support/server.js";
import { igsClient, match, playOut, Telnet } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { connect, webClient, webGame } from "../support/websocket.js";

const ELSEWHERE = { localAddress: "127.0.0.2" };

test("a drop stops the clocks for all to see, and a token brings the board back with a grace", async (t) => {
  const server = await startServer(t, { config: room("disconnect = { grace = seconds(0.3) }") });
  const { black, white } = await webGame(t, server, { time: "absolute:60" });
  const carol = await igsClient(t, server, "carol");
  await carol.do("observe black");
  await playOut(black, white, "E5 C3");
  black.drop();
  const { timing: atDrop } = (await white.expect({ event: "drop", who: "black" })).state;
  assert.deepEqual([atDrop.running, atDrop.black.away], [null, true]);
  await carol.expect(/black is away, and has 5:00 to come back\. The clocks are stopped\./);
  await until(
    "the allowance to run",
    async () => (await white.board()).state.timing.black.allowance_ms < 299800,
  );

  const back = await webClient(t, server, { token: black.token }, ELSEWHERE);
  const board = await back.expect({ type: "board", showing: "return", seat: "black" });
  assert.deepEqual(
    board.moves.map(({ point }) => point),
    ["E5", "C3"],
  );
  const { timing } = (await back.expect({ event: "return", number: board.number + 1 })).state;
  assert.deepEqual(
    [timing.black.main_ms, timing.grace_ms, timing.black.away],
    [atDrop.black.main_ms, 300, false],
  );
  await white.expect({
    event: "grace_over",
    state: { timing: { running: "black", black: { allowance_ms: timing.black.allowance_ms } } },
  });
  await carol.expect(
    /black is back, with .* left\. The clocks start again[^]*?^15 Game 1 I: [^]*?The clocks are running/,
  );
});

test("a second login takes the seat over with no drop and no grace, by either wire", async (t) => {
  const server = await startServer(t, { config: room(), users: ["black"] });
  const [first, white] = [await igsClient(t, server, "black"), await webClient(t, server, "white")];
  await first.do("match white B 9 10 10");
  await white.do("accept", { name: "black" });
  const second = await webClient(t, server, { name: "black", password: passwordOf("black") });
  await first.closed();
  await playOut(second, white, "E5 C3");
  const third = await igsClient(t, server, "black");
  await second.closed();
  assert.match(third.text, /^1 5\r\n7 .*\r\n9 white has restarted your game\.\r\n15 Game 1 I: /m);
  await third.do("G7");
  await white.expect({
    event: "move",
    point: "G7",
    number: 3,
    state: { timing: { grace_ms: 0, black: { allowance_ms: 300000 } } },
  });
});

test("a guest's seat is had by name only from the same address, and only while it is empty", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server);
  const assertRefused = async (options) => {
    const telnet = new Telnet(t, server, options);
    telnet.send("black");
    await telnet.expect(/The name black is in use/);
  };
  await assertRefused();
  black.drop();
  await white.expect({ event: "drop" });
  await assertRefused(ELSEWHERE);
  const telnet = await igsClient(t, server, "black");
  assert.match(telnet.text, /You are Black[^]*?^1 5\r\n7 .*\r\n9 white has restarted your game\./m);
  await telnet.do("E5");
  await white.expect({ event: "move", point: "E5" });
});

test("an allowance that runs out loses, and the loser is told at the next login", async (t) => {
  const server = await startServer(t, {
    config: room("disconnect = { allowance = seconds(0.3) }"),
    users: ["black"],
  });
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  await match(black, white);
  black.drop();
  await white.expect(
    /white wins: black was away for longer than allowed\.[^]*?^21 \{Game 1: white vs black : Black forfeits on time\.\}$/,
  );
  assert.match(await white.do("sgf"), /RE\[W\+F\]/);
  const again = await igsClient(t, server, "black");
  assert.match(again.text, /^9 Your game against white, record 1, ended while you were away\. white wins/m);
  assert.doesNotMatch((await igsClient(t, server, "black")).text, /while you were away/);
});

test("a move sent just before the line closes is played", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  await match(black, white);
  black.socket.end("results\r\nE5\r\n");
  await white.expect(/0\(B\): E5[^]*?black is away/);
  await black.expect(/0\(B\): E5/);
});

test("a websocket that stops answering is in doubt, and its recovery is a drop and a return", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server, { time: "absolute:5" });
  const lastReadMs = (await black.board()).state.timing.black.main_ms;
  black.socket.pause();
  await until(
    "Black's clock to reach zero",
    async () => (await white.board()).state.timing.black.main_ms === 0,
  );
  black.socket.resume();
  const { timing } = (await white.expect({ type: "event" })).state;
  assert.ok(
    timing.black.away && timing.black.main_ms > lastReadMs - 500,
    "the clock is as it stood at the last sign of life",
  );
  const { allowance_ms } = (await white.expect({ event: "return" })).state.timing.black;
  assert.ok(allowance_ms <= 300000 - timing.black.main_ms);
});

test("a guest whose line is in doubt can take the seat by name, which is a drop and a return", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server);
  black.socket.pause();
  const again = await connect(t, server);
  await until("the name to be free", async () => (await again.ask("login", { name: "black" })).type === "ok");
  const { allowance_ms } = (await white.expect({ event: "drop" })).state.timing.black;
  assert.ok(allowance_ms < 297000 && allowance_ms > 293000, "it was in doubt, and not yet taken for dead");
  await white.expect({ event: "return", state: { timing: { grace_ms: 5000 } } });
});

test("a login that arrives late on an abandoned connection does not take the seat", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black } = await webGame(t, server);
  const abandoned = await connect(t, server);
  const current = await webClient(t, server, { token: black.token });
  assert.equal(await abandoned.refusal("login", { token: black.token }), "replaced");
  await current.do("play", { point: "E5" });
});

test("a takeover lets go of the stone that the old connection held", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black } = await webGame(t, server);
  await black.do("hold", { point: "A1" });
  await (await webClient(t, server, { token: black.token })).do("press", { button: "pass" });
});
