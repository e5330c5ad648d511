// The commands that people bring from IGS, on both wires.
import assert from "node:assert/strict";
import test from "node:test";
import { addUser, IS_BRIDGED, passwordOf, room, startServer, testAlone } from "../support/server.js";
import { igsClient, match, playOut, typist } from "../support/telnet.js";
import { webClient, webGame } from "../support/websocket.js";

const credentials = (name) => ({ name, password: passwordOf(name) });

test("omegaGo's guest logs in with three lines, and keeps client mode", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const [first, second] = [await igsClient(t, server, "guest"), await igsClient(t, server, "guest")];
  assert.match(second.text, /Your account name is guest1\./);
  const answer = await first.exchange(`login\r\nALICE\r\n${passwordOf("alice")}\r\n`);
  assert.match(answer, /^1 0\n1 1\n[^]*^Welcome, alice\.[^]*^39 IGS entry on /m);
  await second.expect(/^21 \{guest has disconnected\}$[^]*^21 \{alice .* has connected\.\}$/);
  assert.match(await first.do("who"), /^27 .* ALICE /m);
});

test("a password after login is never echoed or logged, whatever is refused", async (t) => {
  const server = await startServer(t, {
    config: `${room()} logging { level = "debug" }`,
    users: ["alice", "bob"],
  });
  const [guest, member] = [await igsClient(t, server, "visitor"), await igsClient(t, server, "bob")];
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  await match(black, white);
  for (const [client, name, complaint] of [
    [guest, "alice", /^5 Invalid password/m],
    [guest, "nobody", /^5 There is no account named nobody/m],
    [guest, "a_b", /^5 A name is/m],
    [guest, "", /^5 A name is/m],
    [guest, "x".repeat(3000), /^5 A name is/m],
    [member, "alice", /^5 You are logged in already/m],
    [black, "alice", /^5 Finish your game first/m],
  ]) {
    assert.match(await client.exchange(`login\r\n${name}\r\nhunter2\r\n`), complaint);
    assert.doesNotMatch(client.text + server.log, /hunter2/);
  }
  assert.match(server.log, /\(visitor\): login/);
  assert.match(await guest.do("who"), / visitor /);
});

test("a terminal hides the password of a guest's login", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const guest = await typist(t, server, "visitor");
  guest.socket.setEncoding("latin1");
  guest.send("login alice");
  await guest.expect(/\xff\xfb.\r\nPassword: $/);
  guest.send(passwordOf("alice"));
  await guest.expect(/^Welcome, alice\.[^]*#> /);
});

test("a guest logs in on the websocket, and stays a guest if that fails", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const guest = await webClient(t, server, "visitor");
  assert.equal(await guest.refusal("login", { name: "alice", password: "wrong" }), "wrong_password");
  assert.equal(await guest.refusal("login", { token: guest.token }), "not_permitted");
  assert.equal((await guest.do("login", credentials("alice"), "welcome")).player.name, "alice");
  const { players } = await guest.do("who", {}, "players");
  assert.deepEqual(
    players.filter((player) => !player.bot).map((player) => player.name),
    ["alice"],
  );
});

testAlone("a guest logs in to the account that has been made for their name", async (t) => {
  const server = await startServer(t);
  const guest = await webClient(t, server, "alice");
  addUser(server.data, "alice");
  assert.equal((await guest.do("login", credentials("alice"), "welcome")).player.role, "member");
});

test("a command can be shortened, unless that is ambiguous or it acts on the game", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white, carol] = await Promise.all(
    ["black", "white", "carol"].map((name) => igsClient(t, server, name)),
  );
  await match(black, white);
  assert.match(await carol.do("OB 1"), /^9 Adding game to observation list/m);
  assert.match(await carol.do("result black"), /^25 File/m);
  assert.equal(await carol.do("eve list"), await carol.do("event list"));
  await black.ask("resig");
  await black.do("E5");
  if (IS_BRIDGED) return; // the rest goes upstream
  assert.match(await black.ask("resig"), /^5 resig: Unknown command\. Type one of these in full: resign\.$/m);
  assert.match(await black.ask("res"), /^5 res: .* in full: (?=.*resign)(?=.*results)/m);
  assert.match(await carol.do("chann 3"), /^32 Changing into channel 3\.$/m);
  const web = await webClient(t, server, "web");
  web.socket.send(JSON.stringify({ command: "wh" }));
  await web.expect({ type: "error", code: "unknown_command" });
});

test("who and userlist take ranks, and open", async (t) => {
  const server = await startServer(t, { config: room() });
  const players = {};
  for (const [name, rank] of Object.entries({ dan: "2d", kyu: "3k", weak: "12k", none: null })) {
    players[name] = await webClient(t, server, name);
    if (rank) await players[name].do("rank", { rank });
  }
  await players.kyu.do("rest");
  for (const [filter, names] of Object.entries({
    "3k": "kyu",
    "5k-2D": "dan kyu",
    "1k-30k": "kyu weak",
    "9p-12k open": "dan weak",
    "3d-9d": "",
  })) {
    const list = await players.none.do("who", { filter }, "players");
    assert.equal(list.players.map((player) => player.name).join(" "), names, filter);
    assert.equal(list.total, list.players.length);
  }
  const client = await igsClient(t, server, "client");
  assert.deepEqual((await client.do("userlist 1d-9d")).match(/(?<=^42 +)[a-z]+/gm), ["dan", "client"]);
});

testAlone("a channel's talk reaches its members on both wires, and nobody else", async (t) => {
  const server = await startServer(t);
  const [alice, carol] = [await igsClient(t, server, "alice"), await igsClient(t, server, "carol")];
  const bob = await webClient(t, server, "bob");
  assert.equal(await bob.refusal("yell", { text: "hello" }), "no_channel");
  assert.equal(await bob.refusal("channel", { number: 100 }), "bad_argument");
  assert.match(await alice.do("; \\7"), /^32 Changing into channel 7\.$/m);
  await carol.do("channel 99");
  await bob.do("channel", { number: 7 });
  await alice.expect(/^32 7:bob: Person joining channel$/);
  await bob.do("yell", { text: "hello" });
  await alice.expect(/^32 7:bob: hello$/);
  await alice.do("; hi");
  await bob.expect({ type: "chat", channel: "yell", number: 7, from: "alice", text: "hi" });
  assert.match(await carol.do("channels"), /^9 #7 Title: .*\n9 #7 +alice bob\n9 #99 Title/m);
  assert.doesNotMatch(carol.text, /hello/);
  await carol.do("yell \\-1");
  alice.drop();
  await bob.expect({ type: "channel_news", name: "alice", joined: false });
  assert.deepEqual((await bob.do("channels", {}, "channels")).channels, [
    { number: 7, names: ["bob"], total: 1 },
  ]);
});

test("friends are kept with the account, and heard of by the quiet", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const web = await webClient(t, server, credentials("alice"));
  for (const name of ["BOB", "bob", "carol", "dave"]) await web.do("friend", { action: "add", name });
  assert.equal(await web.refusal("friend", { action: "add", name: "a_b" }), "bad_name");
  assert.equal(await web.refusal("friend", { action: "remove", name: "erin" }), "bad_argument");
  const { friends } = await web.do("friend", { action: "remove", name: "carol" }, "friends");
  assert.deepEqual(friends, [{ name: "BOB" }, { name: "dave" }]);
  await web.do("quit");
  await web.closed();

  const alice = await igsClient(t, server, "alice");
  await alice.do("toggle quiet on");
  for (const name of ["carol", "bob"]) await webClient(t, server, name);
  await alice.expect(/^21 \{bob .* has connected\.\}$/);
  assert.doesNotMatch(alice.text, /carol/);
  assert.match(await alice.do("friend start"), /^ +bob +NR +here in room free\n +dave +away$/m);
  const many = Array.from({ length: 99 }, (_, index) => `friend add f${index}\r\n`);
  assert.deepEqual((await alice.exchange(many.join(""))).match(/^5 .*/gm), [
    "5 You can list 100 friends. Remove one first.",
  ]);
});

test("best lists the rated, the highest first", async (t) => {
  const server = await startServer(t, { config: room("rated = true"), users: ["black", "white", "idle"] });
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  const web = await webClient(t, server, "web");
  assert.deepEqual((await web.do("best", {}, "best")).players, []);
  await match(black, white);
  assert.match(await black.ask("free"), /^5 This game is rated, and stays so/m);
  await playOut(black, white, "E5 C3");
  await black.do("resign");
  await black.expect(/Your rating is now/);
  const { players } = await web.do("best", {}, "best");
  assert.deepEqual(
    players.map(({ player }) => player.name),
    ["white", "black"],
  );
  assert.ok(players[0].rating > players[1].rating);
  if (!IS_BRIDGED) assert.match(await black.do("best"), /^ +1 white .* 1 +0\n +2 black .* 0 +1$/m);
});

test("suggest gives the table's terms, and prob the chance by the ratings", async (t) => {
  const server = await startServer(t, { config: room() });
  const [strong, weak] = [await webClient(t, server, "strong"), await igsClient(t, server, "weak")];
  assert.match(
    await weak.do("prob strong"),
    /on 19x19: an even game, komi 6\.5\. Your chance of winning is 50%/,
  );
  await strong.do("rank", { rank: 40 });
  await weak.do("rank 50");
  // Ten classes are 30 points on 19x19, which is three stones, and 5 on 9x9.
  assert.match(
    await weak.do("suggest strong"),
    /19x19: you are Black, 3 stones, komi 0\. .* 50%\.\n.*\n.*9x9: you are Black, komi 1\./,
  );
  const chance = async (args) => (await strong.do("prob", { name: "weak", ...args }, "odds")).games[0].chance;
  // By the EGF's formula, 1950 beats 1700 at odds of (1600 / 1350) ^ 7.
  assert.equal((await chance({})).toFixed(3), "0.767");
  assert.ok((await chance({ handicap: 5 })) < 0.5);
  assert.equal(await strong.refusal("prob", { name: "weak", handicap: 10 }), "bad_handicap");
});

test("trail opens each game of a player, until it is stopped", async (t) => {
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server);
  const [carol, dave] = [await igsClient(t, server, "carol"), await webClient(t, server, "dave")];
  assert.match(await carol.do("trail BLACK"), /^15 Game 1 /m);
  await dave.do("trail", { name: "white" }, "board");
  await carol.do("trail black");
  await black.do("resign");
  await black.do("challenge", { name: "white" });
  await white.do("accept", { name: "black" });
  await dave.expect({ type: "board", showing: "watch", game: { id: 2 } });
  await carol.do("who");
  assert.doesNotMatch(carol.text, /^15 Game 2 /m);
});

test("set, nmatchrange and free are answered", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await typist(t, server, "black"), await igsClient(t, server, "white")];
  assert.match(await black.do("set client true"), /^9 Set client to be True\.$/m);
  await black.do("nmatchrange BWN 0-9 19-19 600-6000 600-6000 25-25 0 0 0-0");
  if (!IS_BRIDGED) {
    assert.match(await black.ask("set rank 5k"), /^5 Name a setting, and on or off/m);
  }
  await match(black, white, "9 1 1");
  assert.match(await black.do("free"), /^9 This game will not count towards ratings\.$/m);
});
