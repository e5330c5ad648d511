// What admins can do, that nobody else can, and that it is logged.
import assert from "node:assert/strict";
import test from "node:test";
import { logIn, member } from "../support/members.js";
import { logged } from "../support/policies.js";
import { passwordOf, room, startServer, testAlone } from "../support/server.js";
import { igsClient, Telnet } from "../support/telnet.js";
import { connect, webClient, webGame } from "../support/websocket.js";

async function withAdmin(t) {
  const server = await startServer(t, { config: room() });
  return { server, root: await member(t, server, "root", "--role", "admin") };
}

test("a role opens the admin's commands at once, and its loss closes them", async (t) => {
  const { server, root } = await withAdmin(t);
  const ann = await member(t, server, "ann");
  const offered = async (player) => (await player.do("help", {}, "help")).commands.map(({ name }) => name);
  const ordinary = await offered(ann);
  const reserved = (await offered(root)).filter((name) => !ordinary.includes(name));
  assert.ok(
    ["announce", "kick", "mute", "ban", "setclass", "setrole", "setpassword", "annul", "reload"].every(
      (name) => reserved.includes(name),
    ),
  );
  for (const command of reserved) assert.equal(await ann.refusal(command), "not_permitted");
  await root.do("setrole", { name: "ann", role: "admin" });
  await ann.do("sanctions");
  await root.do("setrole", { name: "ann", role: "member" });
  assert.equal(await ann.refusal("sanctions"), "not_permitted");
  assert.equal(await root.refusal("setrole", { name: "nobody", role: "admin" }), "no_player");
  await logged(server, /by root: ann is now admin[^]*by root: ann is now member/);
});

test("an admin cannot lock themselves out", async (t) => {
  const { server, root } = await withAdmin(t);
  assert.equal(await root.refusal("ban", { name: "ROOT" }), "not_allowed");
  assert.equal(await root.refusal("setrole", { name: "ROOT", role: "moderator" }), "not_allowed");
  const again = await logIn(t, server, "root");
  assert.deepEqual((await again.do("modlog", {}, "modlog")).entries, []);
  await again.do("announce", { text: "Still here" });
});

test("an announcement reaches both wires, and cannot pass for news of a board", async (t) => {
  const { server, root } = await withAdmin(t);
  const carol = await igsClient(t, server, "carol");
  await root.do("announce", { text: "We close at ten." });
  await root.expect({ type: "announcement", code: "admin", text: "We close at ten." });
  await carol.expect(/^9 We close at ten\.$/);
  await root.do("notify", { name: "carol", text: "You can check your score later" });
  await carol.expect(/^8 File\r\nYou can check/);
  await logged(server, /by root: announced "We close at ten\."[^]*by root: notified carol/);
});

test("a kicked browser cannot come back by its token, but can log in", async (t) => {
  const { server, root } = await withAdmin(t);
  const ann = await member(t, server, "ann");
  await root.do("kick", { name: "ann", reason: "calm down" });
  await ann.expect({ type: "goodbye", code: "kicked", text: "You are sent out: calm down" });
  assert.equal(await (await connect(t, server)).refusal("login", { token: ann.token }), "bad_token");
  await logIn(t, server, "ann");
  await logged(server, /by root: ann is sent out: calm down/);
});

test("a mute stops all chat but not play, also under another guest's name", async (t) => {
  const { server, root } = await withAdmin(t);
  const { black, white } = await webGame(t, server);
  const elsewhere = await webClient(t, server, "elsewhere", { localAddress: "127.0.0.2" });
  await root.do("mute", { name: "black", minutes: 5, reason: "insults" });
  await black.expect({ type: "announcement", code: "muted", sanction: { reason: "insults" } });
  for (const command of ["say", "shout", "kibitz"])
    assert.equal(await black.refusal(command, { text: "x" }), "muted");
  assert.match((await black.ask("tell", { name: "white", text: "x" })).text, /muted until 20.* UTC: insults/);
  await black.do("play", { point: "E5" });
  assert.equal(await white.refusal("say", { text: "x" }), "muted");
  for (const player of [elsewhere, root]) await player.do("shout", { text: "x" });
  await root.do("unmute", { name: "BLACK" });
  await black.do("say", { text: "sorry" });
  await logged(server, /by root: black is muted until[^]*by root: The mute of BLACK is lifted/);
});

test("a ban holds on both wires and through a crash, until it is lifted", async (t) => {
  const { server, root } = await withAdmin(t);
  const ann = await member(t, server, "ann");
  await root.do("ban", { name: "ann", minutes: 0, reason: "cheating" });
  await ann.expect({ type: "goodbye", code: "banned" });
  await server.kill();
  await server.start();
  const login = { name: "ann", password: passwordOf("ann") };
  assert.equal(await (await connect(t, server)).refusal("login", login), "banned");
  const telnet = new Telnet(t, server);
  telnet.send(`ann\r\n${login.password}`);
  await telnet.expect(/You are banned for good: cheating/);
  const again = await logIn(t, server, "root");
  assert.equal((await again.do("sanctions", {}, "notice")).text, "ann is banned for good: cheating");
  await again.do("unban", { name: "ann" });
  await logIn(t, server, "ann");
});

testAlone("a reset password throws out whoever is logged in, and is not logged", async (t) => {
  const { server, root } = await withAdmin(t);
  const thief = await member(t, server, "ann");
  await root.do("setpassword", { name: "ann", password: "fresh-start" });
  await thief.closed();
  const socket = await connect(t, server);
  assert.equal(await socket.refusal("login", { token: thief.token }), "bad_token");
  assert.equal(await socket.refusal("login", { name: "ann", password: passwordOf("ann") }), "wrong_password");
  await socket.do("login", { name: "ann", password: "fresh-start" });
  await logged(server, /by root: The password of ann is reset/);
  assert.doesNotMatch(server.log, /fresh-start/);
});

test("a game under way can be annulled", async (t) => {
  const { server, root } = await withAdmin(t);
  const { white, id } = await webGame(t, server);
  const carol = await igsClient(t, server, "carol");
  await carol.do("observe black");
  await root.do("annul", { record: "black" });
  await white.expect({ event: "end", result: { text: "Void", reason: "ruling" } });
  await carol.expect(/No result, by a ruling/);
  assert.equal(await root.refusal("annul", { record: id + 1 }), "no_game");
  await logged(server, /by root: Game 1 is annulled while under way/);
});

test("a ban or a mute of a name that nobody has says so", async (t) => {
  const { server, root } = await withAdmin(t);
  const mod = await member(t, server, "mod", "--role", "moderator", ...server.options);
  const ann = await member(t, server, "ann");
  await ann.do("quit");
  for (const staff of [root, mod]) {
    await staff.do("ban", { name: "anne" });
    await staff.do("mute", { name: "annie" });
    await staff.do("ban", { name: "ann" });
    assert.deepEqual(
      staff.messages.filter(({ code }) => code === "no_player").map(({ phrase }) => phrase.arguments),
      [["anne"], ["annie"]],
    );
  }
});
