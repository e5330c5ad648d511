// Upstream dies, stalls or talks nonsense, or the bridge itself stops. A refereed game goes on.
import assert from "node:assert/strict";
import test from "node:test";
import {
  directGame,
  expectMoves,
  listedGame,
  naming,
  refereedGame,
  startBridge,
  withoutAccounts,
} from "../support/bridge.js";
import { logged } from "../support/policies.js";
import { passwordOf } from "../support/server.js";
import { playOut, Telnet } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { connect } from "../support/websocket.js";

const needsBob = { skip: await withoutAccounts("bob") };

/** A mirrored game that has had two moves. */
async function underWay(t, options, whiteIs = "white") {
  const bridge = await startBridge(t, options);
  const [black, white, direct] = [
    await bridge.web("black"),
    await bridge.telnet(whiteIs),
    await bridge.direct("dir"),
  ];
  await refereedGame(black, white);
  await playOut(black, white, "E5 C3");
  const { number } = await listedGame(direct, black);
  await expectMoves(direct, number, "E5,C3");
  return { bridge, black, white, direct, number };
}

async function playToTheEnd({ black, white }) {
  await playOut(black, white, "G7 pass pass");
  await black.do("mark", { point: "C3" });
  await Promise.all([black.do("done"), white.do("done")]);
  await black.expect({ event: "end", result: { text: "B+73.5" } });
}

const codesTold = (socket) =>
  socket.messages.flatMap(({ type, code }) => (type === "announcement" ? code : []));
const timesLogged = ({ server }, text) => server.log.split(text).length - 1;

test("with upstream killed, a game goes on and its players can come back to it", needsBob, async (t) => {
  const { bridge, black, white } = await underWay(t, {}, "bob");
  bridge.relay.cut();
  await white.expect(/The line to the old server is lost\. .* log in again with your password/);
  await until("both announcements", () => codesTold(black).length === 2);
  assert.deepEqual(codesTold(black).sort(), ["mirror_lost", "upstream_down"]);
  assert.match(await white.ask("date"), /^5 That needs the old server/m);

  const visitor = await connect(t, bridge.server);
  assert.equal(await visitor.refusal("login", { name: bridge.nameFor("new") }), "upstream_down");
  assert.equal(await visitor.refusal("login", { name: "bob", password: "wrong" }), "wrong_password");
  const telnet = new Telnet(t, bridge.server);
  telnet.send("alice");
  await telnet.expect(/The old server \(old\), which has the accounts, cannot be reached/);

  white.drop();
  await black.expect({ event: "drop" });
  black.drop();
  await playToTheEnd({ white: await bridge.telnet("bob"), black: await bridge.comeBack(black) });
  assert.deepEqual([timesLogged(bridge, "no longer shown"), timesLogged(bridge, "cannot log in at")], [1, 1]);
});

test("a guest's line is tried again, ever more slowly, and a member's is not", needsBob, async (t) => {
  const bridge = await startBridge(t);
  const [guest, bob, direct] = [
    await bridge.web("guest"),
    await bridge.web("bob"),
    await bridge.direct("dir"),
  ];
  const { attemptsMs } = bridge.relay;
  bridge.relay.cut();
  await until("three more attempts", () => attemptsMs.length === 5);
  bridge.relay.mend();
  assert.ok(attemptsMs[3] - attemptsMs[2] > 800 && attemptsMs[4] - attemptsMs[3] > 1800, `${attemptsMs}`);
  await guest.expect({ code: "upstream_up" });
  await guest.do("tell", { name: direct.name, text: "back" });
  await direct.expect(naming`^24 \*${guest}\*: back`);
  assert.equal(attemptsMs.length, 6);
  assert.equal(await bob.refusal("upstream", { line: "date" }), "upstream_down");
  await (await bridge.web("bob")).do("upstream", { line: "date" });
  assert.equal(timesLogged(bridge, "can be reached again"), 1);
});

test("a member who logs in again during a game is back on upstream too", needsBob, async (t) => {
  const { bridge, black, white } = await underWay(t, {}, "bob");
  bridge.relay.cut();
  await white.expect(/The line to the old server is lost/);
  bridge.relay.mend();
  const again = await bridge.telnet("bob");
  await until("the line", () => again.text.includes("You are on the old server again"));
  await playToTheEnd({ black, white: again });
});

test("an upstream that stops reading holds up no move, and is given up", async (t) => {
  const game = await underWay(t, { patience: "seconds(2)" });
  const { bridge, black, white } = game;
  bridge.relay.silence();
  for (let count = 0; count < 40; count++) await white.ask("date");
  assert.match(white.text, /^5 The old server has yet to answer your earlier commands/m);
  assert.match(await white.do("who"), naming` ${black} `);
  await playOut(black, white, "pass pass");
  await black.expect({ code: "mirror_lost" });
  await black.do("mark", { point: "C3" });
  await Promise.all([black.do("done"), white.do("done")]);
  await black.expect({ event: "end", result: { text: "B+74.5" } });
  await black.do("who"); // answered from what is known
  await black.expect({ code: "upstream_down" });
  assert.equal(timesLogged(bridge, "no longer shown on the old server: it is too slow"), 1);
});

test("a mirror that is lost after its game has ended is only logged", async (t) => {
  const { bridge, black } = await underWay(t, { patience: "seconds(2)" });
  bridge.relay.silence();
  await black.do("resign");
  await until("the log", () => timesLogged(bridge, "no longer shown"));
  await black.do("ayt");
  assert.deepEqual(codesTold(black), []);
});

test("lines that upstream makes up cannot touch a refereed game", async (t) => {
  const game = await underWay(t);
  const { bridge, black, white, number } = game;
  const pairing = `${white.name} vs ${black.name}`;
  const forged = [
    `15 Game ${number} I: ${white.name} (0 0 -1) vs ${black.name} (0 0 -1)`,
    "15   2(B): A1",
    `28 ${black.name} undid the last move (C3).`,
    "9 You can check your score with the score command, type 'done' when finished.",
    "9 Removing @ E5",
    "9 Komi is now set to 99.5",
    `21 {${black.name} has disconnected}`,
    `9 Use <match ${black.name} W 9 0 0> or <decline ${black.name}> to respond.`,
    `7 [${number}] ${white.name} [ 9p*] vs. ${black.name} [ 9p*] (  0   99 99 99.5 10 FI) (  0)`,
    "7 [77] xx [ 1k*] vs. yy [ 1k*] (-5 0 -9 999999 -1 I) (-1)",
    "15 Game 77 I: xx (-1 -999999 999999) vs yy (0 999999 -5)",
    "24 *SYSTEM*: somebody requests undo.",
    "24 *Tachiai*: you have lost",
    "9 Wins: 3",
    "\x1b[2J9 \x07",
    `21 {Game ${number}: ${pairing} : Black resigns.}`,
    `9 {Game ${number}: ${pairing} : Black resigns.}`,
    "24 *xx*: the last",
  ];
  const seen = white.text.length;
  bridge.relay.forge(`${forged.join("\r\n")}\r\n`);
  await white.expect(/the last$/);
  await black.expect({ text: "the last" });
  assert.doesNotMatch(
    white.text.slice(seen),
    /^(15|28|21 \{Game|9 (You can|Removing|Use|Wins)|24 \*(SYSTEM|Tachiai))/m,
  );
  assert.ok(!white.text.includes("\x1b"));
  await playToTheEnd(game);
});

test("random bytes, lines without end and a flood leave a game running", async (t) => {
  const game = await underWay(t);
  const { bridge, black } = game;
  let seed = 1;
  const junk = (length) =>
    Buffer.from(Array.from({ length }, () => (seed = (seed * 48271) % 2147483647) % 256));
  bridge.relay.forge(junk(20000));
  bridge.relay.forge(`\xff\xf0${"x".repeat(30000)}\r\n8 File\r\n${"never closed\r\n".repeat(100)}`);
  await black.do("refresh");
  await until("the line to be given up", () => {
    bridge.relay.forge("1 5\r\n24 *xx*: flood\r\n".repeat(2000));
    return timesLogged(bridge, "lost the line") >= 2;
  });
  await playToTheEnd(game);
  assert.equal(timesLogged(bridge, "cut off for not reading"), 0);
});

test("a server that never gets to the end of a login is not waited for", async (t) => {
  const bridge = await startBridge(t, { patience: "seconds(1)" });
  bridge.relay.rewrite = () => "HTTP/1.1 400 Bad Request\r\n";
  const logIn = async (_, index) =>
    (await connect(t, bridge.server)).refusal("login", { name: bridge.nameFor(`n${index}`) });
  assert.deepEqual(await Promise.all(Array.from({ length: 30 }, logIn)), Array(30).fill("upstream_down"));
  assert.ok(bridge.relay.attemptsMs.length < 30, "only a few dial at a time, and the rest give up waiting");
  await logged(bridge.server, /cannot log in at 127\.0\.0\.1 port \d+: it does not answer/);
});

test("after a restart of the bridge a game resumes, without its mirror", needsBob, async (t) => {
  const { bridge, black, direct, number } = await underWay(t, {}, "bob");
  await bridge.server.kill();
  await direct.expect(naming`\{Game ${number}: bob vs ${black} : has adjourned\.\}`);
  await bridge.server.start();
  const [blackAgain, white] = [await bridge.comeBack(black), await bridge.telnet("bob")];
  for (const player of [black, white])
    await until(`${player.name} upstream`, async () => (await direct.do("who")).includes(` ${player.name} `));
  await playToTheEnd({ black: blackAgain, white });
  assert.equal((await direct.do("games")).includes(black.name), false);
  assert.equal(direct.text.match(new RegExp(naming`\{Match \d+: bob .* ${black} `, "g")).length, 1);
});

test("the bridge stops cleanly, whatever its uplinks are doing", needsBob, async (t) => {
  for (const trouble of ["mend", "silence", "cut"]) {
    const { bridge, black, direct } = await underWay(t);
    const [one, two, three] = [
      await bridge.direct("one"),
      await bridge.direct("two"),
      await bridge.direct("three"),
    ];
    await directGame(one, two);
    const [watcher, player, gone] = [
      await bridge.web("watch"),
      await bridge.web("play"),
      await bridge.web("gone"),
    ];
    await watcher.do("games");
    for (const game of [one, black]) await watcher.do("observe", { game: game.name });
    await three.do(`match ${watcher.name} B 9 10 10`);
    await direct.do(`match ${player.name} B 9 10 10`);
    await player.expect({ type: "challenge" });
    await player.do("accept", { name: direct.name });
    await player.expect({ type: "board" });
    gone.drop();

    bridge.relay[trouble]();
    bridge.relay.rewrite = () => ""; // so that what follows is never answered
    await black.do("resign");
    const sent = bridge.relay.attemptsMs.length;
    for (const login of [{ name: bridge.nameFor("late") }, { name: "bob", password: passwordOf("bob") }])
      (await connect(t, bridge.server)).socket.send(JSON.stringify({ command: "login", ...login }));
    watcher.socket.send('{"command":"who"}');
    player.socket.send('{"command":"resign"}');
    await until("the logins to set out", () => bridge.relay.attemptsMs.length >= sent + 2);
    await bridge.server.stop();
  }
});
