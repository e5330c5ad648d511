// Swapping the configuration while people play.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { member } from "../support/members.js";
import { askAdded, FAST, guests, hangUp, logged, rewrite } from "../support/policies.js";
import { startServer, testAlone } from "../support/server.js";
import { igsClient, Telnet } from "../support/telnet.js";
import { webGame } from "../support/websocket.js";

const version = (number) => `command "version" { help = "Which.", run = function() return "${number}" end }`;
const versionFor = async (player) => (await askAdded(player, "version")).lines[0];

test("a reload changes rooms and commands, and a running game keeps its terms", async (t) => {
  const server = await startServer(t, { config: `room "club" { undo = true } room "old" {} ${version(1)}` });
  const { black, white } = await webGame(t, server);
  const [boss, ann] = [await member(t, server, "boss", "--role", "admin"), await igsClient(t, server, "ann")];
  await ann.do("join old");
  assert.equal(await black.refusal("reload"), "not_permitted");

  rewrite(server, `\uFEFFroom "club" {\r\n  title = "囲碁クラブ", komi = 7.5,\r\n}\r\n${version(2)}`);
  assert.equal((await boss.do("reload", {}, "notice")).text, "The configuration is reloaded.");
  await logged(server, /by boss: The configuration is reloaded/);
  await ann.expect(/Your room has closed/);
  assert.equal(await versionFor(boss), "2");
  const { rooms } = await boss.do("rooms", {}, "rooms");
  assert.deepEqual(
    rooms.map(({ title }) => title),
    ["囲碁クラブ"],
  );
  assert.equal((await boss.do("challenge", { name: "ann" }, "challenge")).terms.komi, 7.5);
  await black.do("play", { point: "E5" });
  await black.do("undo");
  assert.equal((await white.board()).game.terms.komi, 6.5);
});

test("browsers are sent the rooms after a reload only if they have changed", async (t) => {
  const server = await startServer(t, { config: `room "club" {} ${version(1)}` });
  const boss = await member(t, server, "boss", "--role", "admin");
  rewrite(server, `room "club" {} ${version(2)}`);
  assert.equal(await boss.do("reload", {}, "rooms"), undefined);
  rewrite(server, `room "club" { komi = 0.5 }`);
  assert.equal((await boss.do("reload", {}, "rooms")).rooms[0].terms.komi, 0.5);
});

test("a faulty file leaves the old one in force, and says why", async (t) => {
  const server = await startServer(t, { config: `${FAST} ${version(1)}` });
  const boss = await member(t, server, "boss", "--role", "admin");
  for (const [fault, complaint] of [
    ["room 'a' { titel = 'x' }", /config.lua:2: room "a" has no key "titel". Did you mean "title"\?/],
    ["while true do end", /config.lua:2: this runs for too long/],
    ["local t = {} while true do t[#t + 1] = ('x'):rep(60000) end", /needs more than 16 MiB/],
    ["state.set('a', 1)", /config.lua:2: server and state are not there while the file loads/],
  ]) {
    rewrite(server, `${version(2)}\n${fault}`);
    assert.match(await hangUp(server), complaint);
    const from = server.log.length;
    const { code, text } = await boss.ask("reload");
    assert.equal(code, "bad_configuration");
    assert.match(text, complaint);
    await logged(server, /stays.*\n/, from);
    assert.equal(await versionFor(boss), "1");
  }
  const file = server.options.at(-1);
  fs.rmSync(file);
  assert.match((await boss.ask("reload")).text, /cannot open .*config.lua/);
  execFileSync("mkfifo", [file]);
  assert.match((await boss.ask("reload")).text, /config.lua is no plain file/);
});

testAlone("a complaint that is cut inside a character still reaches a browser", async (t) => {
  const server = await startServer(t, { config: FAST });
  const first = server.options.at(-1);
  // The complaint is cut at 639 bytes, and whatever the scratch folder is called, that is in a letter.
  const head = path.dirname(first) + "/x".padEnd(8 - (Buffer.byteLength(path.dirname(first)) % 3), "x");
  const file = path.join(head, ...Array(3).fill("碁".repeat(80)), "config.lua");
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.renameSync(first, file);
  await server.stop();
  server.options = ["--config", file];
  await server.start();
  const boss = await member(t, server, "boss", "--role", "admin");
  fs.rmSync(file);
  execFileSync("mkfifo", [file]);
  assert.match((await boss.ask("reload")).text, /^The old configuration stays: .*碁\?+$/);
});

testAlone("limits take effect, and what needs a restart is named", async (t) => {
  const server = await startServer(t, { config: "limits { connections = 100 }" });
  const [ann] = await guests(t, server, "ann", "ben");
  rewrite(server, "limits { connections = 100, per_address = 1 } listen { address = '127.0.0.1' }");
  assert.equal(await hangUp(server), "the configuration is reloaded");
  await new Telnet(t, server).expect(/too many connections from your address/);
  rewrite(server, "limits { connections = 101 } listen { igs = 1 } upstream {}");
  assert.match(await hangUp(server), /wait for a restart: listen, upstream, more connections\.$/);
  await igsClient(t, server, "cy");
  await ann.do("tell", { name: "ben", text: "Still here." });
});

testAlone("a reload seats and unseats bots", async (t) => {
  const server = await startServer(t, { config: FAST });
  const [ann] = await guests(t, server, "ann");
  rewrite(server, `bot { name = "robot", command = "cat" }`);
  await hangUp(server);
  await ann.expect({ type: "player_news", player: { name: "robot" } });
  rewrite(server, FAST);
  await hangUp(server);
  await ann.expect({ type: "player_news", news: "ended", player: { name: "robot" } });
});

test("a server that is stopped in the middle of a reload ends cleanly", async (t) => {
  const server = await startServer(t, { config: FAST });
  const boss = await member(t, server, "boss", "--role", "admin");
  rewrite(server, `local s = ("\\0"):rep(65536) print("loading") for _ = 1, 200 do local _ = s < s end`);
  boss.socket.send(JSON.stringify({ command: "reload" }));
  await logged(server, /loading/);
  server.child.kill("SIGHUP");
  await server.stop();
});

test("reloads under load drop nobody, and lose no move", async (t) => {
  const [GAMES, MOVES] = [15, 36];
  const configuration = (
    number,
  ) => `${FAST} room "club" { komi = ${number}.5 } room "r${number}" {} ${version(number)}
    use "word_filter" { words = { "bad" } } use "cool_down" {}
    policy { on_chat = function() state.set("lines", (state.get("lines") or 0) + 1) end }
    command "lines" { help = "How many.", run = function() return state.get("lines") end }`;
  const server = await startServer(t, { config: configuration(0) });
  const boss = await member(t, server, "boss", "--role", "admin");
  const tables = [];
  for (let index = 0; index < GAMES; index++) {
    const [black] = await guests(t, server, `b${index}`);
    const white = await igsClient(t, server, `w${index}`);
    await black.do("challenge", { name: `w${index}`, size: 19, color: "black", time: "byoyomi:3600/30/1" });
    await white.do(`accept b${index}`);
    tables.push({ black, white });
  }

  let reloads = 0;
  const playAll = async ({ black, white }) => {
    for (let move = 0; move < MOVES / 2; move++) {
      const column = "ABCDEFGHJKLMNOPQRST"[move];
      await black.do("play", { point: `${column}3` });
      await white.do(`${column}17`);
      assert.equal((await black.do("say", { text: "bad luck" }, "chat")).text, "*** luck");
    }
  };
  let isPlaying = true;
  const playing = Promise.all(tables.map(playAll)).finally(() => (isPlaying = false));
  playing.catch(() => {}); // it is awaited below
  while (isPlaying) {
    rewrite(server, configuration(++reloads % 100));
    server.child.kill("SIGHUP");
    await boss.do("reload");
    assert.equal(await versionFor(boss), `${reloads % 100}`);
  }
  await playing;
  t.diagnostic(
    `${2 * GAMES} players made ${GAMES * MOVES} moves through ${server.log.match(/info: the configuration is reloaded/g).length} reloads`,
  );
  assert.ok(reloads >= 3);
  for (const { black, white } of tables) {
    assert.ok(!black.isClosed && !white.isClosed);
    assert.ok(!black.messages.some(({ event }) => event === "drop"));
    assert.equal(black.messages.filter(({ event }) => event === "move").length, MOVES);
    assert.equal((await black.board()).game.terms.komi, 0.5);
  }
  assert.deepEqual((await askAdded(boss, "lines")).lines, [`${(GAMES * MOVES) / 2}`]);
});
