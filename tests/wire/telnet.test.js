// Logins, lists and talk over telnet.
import assert from "node:assert/strict";
import test from "node:test";
import { addUser, IS_BRIDGED, passwordOf, room, startServer, testAlone } from "../support/server.js";
import { igsClient, match, Telnet, typist } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";

testAlone("a guest registers, and client mode is kept with the account", async (t) => {
  const server = await startServer(t);
  const guest = await igsClient(t, server, "alice");
  assert.match(guest.text, /This is a guest account\..*\r\nYour account name is alice\.\r\n/);
  assert.match(await guest.ask("password a b"), /^5 That needs an account/);
  await guest.do(`register ${passwordOf("alice")}`);
  guest.send("quit");
  await guest.closed();

  const again = new Telnet(t, server);
  again.send(`ALICE\r\n${passwordOf("alice")}`); // without waiting for the prompts
  await again.expect(
    /Login: 1 1\r\n9 File\r\nWelcome, alice\..*\r\n9 File\r\n39 IGS entry on \d\d - \d\d - \d{4}\r\n1 5\r\n/,
  );
  assert.match(await again.do("who"), / ALICE /, "a client looks for its name as it was typed");
  const bob = await igsClient(t, server, "bob");
  await bob.do("match alice W 9 1 1");
  assert.match(await again.do("accept bob"), /^15 Game 1 I: bob .* vs ALICE /m);
  await bob.expect(/^15 Game 1 I: bob .* vs alice /);
  assert.match(await again.do("stats"), /^9 Player: +alice$[^]*?^9 Account: +member$/m);
});

test("a terminal hides the password, and three wrong ones close the line", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const telnet = new Telnet(t, server);
  const bytes = [];
  telnet.socket.setEncoding("latin1").on("data", (text) => bytes.push(text));
  for (const password of ["wrong", "", "x".repeat(100)]) {
    await telnet.expect(/Login: /);
    telnet.send("alice");
    await telnet.expect(/Password: /);
    telnet.send(password);
    await telnet.expect(/^5 Invalid password\.$/);
  }
  await telnet.expect(/Too many wrong passwords/);
  await telnet.closed();
  assert.ok(bytes.join("").includes("\xff\xfb\x01\r\nPassword: "), "IAC WILL ECHO");
});

testAlone("a changed password works on both wires, and ends the browsers' tokens", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const { token } = await webClient(t, server, { name: "alice", password: passwordOf("alice") });
  const alice = await igsClient(t, server, "alice");
  assert.match(await alice.ask("password wrong new"), /^5 Invalid password/);
  await alice.do(`password ${passwordOf("alice")} "新しい 合言葉"`);
  await assert.rejects(webClient(t, server, { token }), /token is unknown/);
  await assert.rejects(
    webClient(t, server, { name: "alice", password: passwordOf("alice") }),
    /Invalid password/,
  );
  await webClient(t, server, { name: "alice", password: "新しい 合言葉" });
  await alice.expect(/logged in somewhere else/);
  await alice.closed();
});

test("a name that is invalid, reserved or in use is refused, and asked for again", async (t) => {
  const server = await startServer(t);
  await igsClient(t, server, "alice");
  const telnet = new Telnet(t, server);
  for (const name of ["elevenchars", "a_b", "9lives", "囲碁", "tachiai", "help", "Alice"]) {
    telnet.send(name);
    await telnet.expect(/No, sorry: .*\r\nLogin: $/);
  }
  assert.doesNotMatch(telnet.text, /guest/, "qGo would take that for a login");
  telnet.socket.write("bob\r\0"); // as telnet ends a line when it sends each key
  await telnet.expect(/Your account name is bob/);
  const leaver = new Telnet(t, server);
  leaver.send("quit");
  await leaver.closed();
});

test("an account made for a guest's name takes it over, unless the guest has a game", async (t) => {
  const server = await startServer(t);
  const [black, white, idle] = [
    await igsClient(t, server, "black"),
    await igsClient(t, server, "white"),
    await webClient(t, server, "idle"),
  ];
  await match(black, white);
  assert.throws(() => addUser(server.data, "black"), /guest with an unfinished game/);
  addUser(server.data, "idle");
  await igsClient(t, server, "idle");
  await idle.expect({ type: "goodbye", code: "replaced" });
  await assert.rejects(webClient(t, server, { token: idle.token }), /token is unknown/);
});

test("who, userlist and games keep the columns that clients read", async (t) => {
  const server = await startServer(t, { config: 'room "free" {}' });
  addUser(server.data, "abcdefghij", "--class", "84");
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  const watcher = await igsClient(t, server, "abcdefghij");
  const number = await match(black, white, "13 5 7");
  for (const line of [`observe ${number}`, "toggle  OPEN  false", "toggle quiet"]) await watcher.do(line);

  const [header, first, second, totals] = (await watcher.do("who all")).match(/^27 .*/gm);
  const columns = (row, from) =>
    [
      [4, 6],
      [6, 9],
      [11, 14],
      [15, 25],
      [33, 37],
    ].map(([a, b]) => row.slice(from + a, from + b));
  assert.equal(header, "27  Info       Name       Idle   Rank |  Info       Name       Idle   Rank");
  assert.deepEqual(columns(first, 0), ["  ", " --", "  1", "black     ", " NR "]);
  assert.deepEqual(columns(first, 37), ["  ", " --", "  1", "white     ", " NR "]);
  assert.deepEqual(columns(second, 0), ["QX", "  1", " --", "abcdefghij", "12k?"]);
  assert.deepEqual([first[38], second[38], second.length], ["|", "|", first.length]);
  assert.match(totals, /^27 +\*{8} +3 Players 1 Total Games \*{8}$/);

  const users = (await watcher.do("userlist")).match(/^42 .*/gm);
  assert.equal(users[0][40], "R");
  assert.match(
    users[3],
    /^42 abcdefghij {2}free {12}-- {7}12k\? {3}0\/ {3}0 {3}1 {2}- {3}[ \d]\ds {4}QX default {2}T BWN /,
  );

  const row = "7 [ 1]       white [ NR ] vs.       black [ NR ] (  0   13  0  6.5  7 FI) (  1)";
  for (const command of ["games", "games 1", "game 1"])
    assert.deepEqual((await watcher.do(command)).match(/^7 \[ .*/gm), [row]);
  assert.match(
    await black.do("all 1"),
    /^9 Observing game {2}1 \(white vs\. black\) :\n9 +abcdefghij 12k\?\n9 Found 1 observers\.\n1 6$/m,
  );
  if (IS_BRIDGED) return; // stats are upstream's to give
  assert.match(
    await black.do("stats abcdefghij"),
    /^9 Player: +abcdefghij\n[^]*?^9 Rating: +12k\?.*\n9 Rank: +12k {2}84$[^]*?^9 Defaults/m,
  );
  assert.match(await black.ask("stats nobody"), /^5 No account is named nobody/m);
});

test("news of players and games reaches those who are not quiet", async (t) => {
  const server = await startServer(t);
  const [listener, quiet] = [await igsClient(t, server, "listener"), await igsClient(t, server, "quiet")];
  await quiet.do("toggle quiet on");
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  await black.do("toggle quiet on");
  await match(black, white);
  await black.do("resign");
  await black.expect(/^21 \{Game 1: white vs black : Black resigns\.\}$/); // cgoban ends a game on nothing else
  black.drop();
  for (const news of [
    /black \[ NR \] has connected\./,
    /Match 1: white \[ NR \] vs\. black \[ NR \] /,
    /Game 1: .* resigns\./,
    /black has disconnected/,
  ])
    await listener.expect(new RegExp(`^21 \\{${news.source}\\}$`));
  await quiet.do("who");
  assert.doesNotMatch(quiet.text, /^21 /m);
});

test("rooms are listed and joined, and a challenge stays within one", async (t) => {
  const server = await startServer(t);
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  assert.match(
    await black.do("room"),
    /^9 ROOM 00: free;;Free play;19;1;10\n9 ROOM 01: official;.*\n9 ROOM 02: social;/m,
  );
  assert.match(await black.ask("join 7"), /^5 There is no such room/m);
  await black.do("join 2");
  assert.match(await white.ask("match black B 9 1 1"), /^5 black is in room social/m);
  await white.do("join social");
  await match(black, white);
  await black.do("E5");
  await black.do("undo");
});

test("tell, say, kibitz and shout reach whom they should", async (t) => {
  const server = await startServer(t);
  const [black, white, carol, dave] = await Promise.all(
    ["black", "white", "carol", "dave"].map((name) => igsClient(t, server, name)),
  );
  await match(black, white);
  assert.match(await carol.ask("kibitz 1 hello"), /^5 Observe that game/m);
  for (const watcher of [carol, dave]) await watcher.do("observe 1");
  await white.do("toggle shout off");

  await black.do("say よろしく  お願いします");
  await white.expect(/^51 Say in game 1\r\n19 \*black\*: よろしく {2}お願いします\r\n1 6$/);
  await carol.do("kibitz 1 3 points ahead");
  await carol.do("kibitz 100% sure");
  await dave.expect(/^11 Kibitz carol \[ NR \]: Game white vs black \[1\]\r\n11 {4}3 points ahead\r\n1 8$/);
  await dave.expect(/^11 {4}100% sure$/);
  await dave.do("tell BLACK good luck");
  await black.expect(/^24 \*dave\*: good luck$/);
  await dave.do("shout anyone?");
  await carol.expect(/^21 !dave!: anyone\?$/);
  const absent = IS_BRIDGED ? /^5 No user named "nobody"/m : /^5 nobody is not logged in/m;
  assert.match(await dave.ask("tell nobody hello"), absent);
  assert.match(await dave.ask(`shout ${"x".repeat(501)}`), /^5 A message can have 500 characters/m);

  await Promise.all([black, white, carol, dave].map((telnet) => telnet.do("who")));
  assert.doesNotMatch(black.text + white.text, /points ahead/);
  assert.doesNotMatch(carol.text + dave.text, /よろしく/);
  assert.doesNotMatch(white.text, /anyone|good luck/);
});

test("chat cannot forge a line, an event or a terminal escape", async (t) => {
  const server = await startServer(t);
  const [client, person, mallory] = [
    await igsClient(t, server, "client"),
    await typist(t, server, "person"),
    await webClient(t, server, "mallory"),
  ];
  await mallory.do("shout", {
    text: "a\r\n9 b\u001b[2J\u009bc\u202ed {Game 1: x vs y : White resigns.} *SYSTEM* x has disconnected}",
  });
  await client.expect(
    /^21 !mallory!: a {2}9 b \[2J c d \(Game 1: x vs y : White resigns\.\} \*system\* x has Disconnected\}$/,
  );
  await person.expect(/^!mallory!: a {2}9 b \[2J c d \{Game/);
});

testAlone("bad input gets a clear error, and the line goes on", async (t) => {
  const server = await startServer(t, { config: room() });
  const alice = await igsClient(t, server, "alice");
  const cases = [
    ["frobnicate now", /^5 frobnicate: Unknown command\. Try help\.\n1 5$/m],
    ["\bfrob碁\bx\x7fs", /^5 frobs: Unknown command/m],
    ["obsreve 1", /Try observe\./],
    ["%s%n%s", /^5 %s%n%s: Unknown command/m],
    ["碁".repeat(200), /^5 \(too long\): Unknown command/m],
    ["x".repeat(100000), /^5 That line is too long/m],
    ["tell", /^5 The name is missing\. Usage: tell NAME TEXT$/m],
    ["toggle open maybe", /^5 The value must be on or off/m],
    ["toggle sparkle", /^5 There is no such setting/m],
    ["join 0 1", /^5 That is too many words\. Usage: join ROOM$/m],
    ["E5", /^5 You are not playing a game/m],
    ["observe 999", /^5 There is no such game/m],
    ["observe 99999999999999999999", /^5 There is no such game/m],
    ['observe ""', /^5 There is no such game/m],
    ["moves", /^5 You are neither playing nor observing/m],
    ["match alice", /^5 You cannot challenge yourself/m],
    ["sgf 0", /^5 There is no record/m],
  ];
  for (const [line, complaint] of cases) assert.match(await alice.ask(line), complaint);

  alice.socket.write(Buffer.from("shout \x82\xa0\r\n", "latin1"));
  await alice.expect(/^5 That line is not UTF-8/);
  alice.socket.write(Buffer.from("a\xff\xf1y\xff\xfa\x18\x00x\xff\xf0t\n", "latin1")); // telnet commands inside a word
  await alice.expect(/^9 yes$/);
});

test("help lists what a player may use, and no line of it looks like protocol", async (t) => {
  const server = await startServer(t, { config: room() });
  const alice = await igsClient(t, server, "alice");
  const names = (await alice.do("help")).match(/^[a-z]+(?= )/gm);
  for (const name of ["match", "observe", "hold"]) assert.ok(names.includes(name), name);
  assert.equal(names.includes("register"), !IS_BRIDGED);
  assert.equal(names.includes("upstream"), IS_BRIDGED);
  assert.ok(!names.includes("adduser"));
  for (const name of names) {
    const [, text] = (await alice.do(`help ${name}`)).match(/^8 File\n(.*)\n8 File$/ms);
    assert.match(text, new RegExp(`^Usage: ${name}`));
    assert.doesNotMatch(text, /^(.?\d|...1)/m);
    assert.doesNotMatch(text, new RegExp(`see help ${name}\\b`, "i"));
  }
});

test("a terminal chooses its language, and client mode stays English", async (t) => {
  const server = await startServer(t);
  const alice = await typist(t, server, "alice");
  assert.match(await alice.ask("language"), /one of these codes: en \(English\), .*ja \(日本語\)/);
  assert.match(await alice.ask("language xx"), /There is no such language\. The codes are: en /);
  assert.match(await alice.ask("language JA"), /応答は日本語になりました/);
  assert.match(await alice.ask("challenge alice"), /^自分には申し込めません。$/m);
  assert.match(await alice.ask("event show Black"), /^大会「Black」は見つかりません。 event list /m);

  const bob = await igsClient(t, server, "bob");
  await bob.do("language ja");
  assert.match(await bob.ask("challenge bob"), /^5 You cannot challenge yourself\.$/m);
});
