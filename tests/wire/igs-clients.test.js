// What particular IGS clients need of the wire, replayed without them.
import assert from "node:assert/strict";
import test from "node:test";
import { passwordOf, room, startServer } from "../support/server.js";
import { igsClient, match, playOut, Telnet, typist } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";

async function clientNamed(t, server, name, program) {
  const client = await igsClient(t, server, name);
  for (const line of [`id ${program}`, "toggle nmatch true"]) await client.do(line);
  return client;
}

const q5go = (t, server, name) => clientNamed(t, server, name, "q5go 2.1.3");
const qgo = (t, server, name) => clientNamed(t, server, name, "qGov2.1.0");

test("q5Go gets the password prompt on a line of its own, and its sign of IGS outside client mode", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const alice = new Telnet(t, server);
  alice.send("alice");
  await alice.expect(/Password: /);
  assert.equal(alice.text.split("\n").at(-1), "Password: ");
  alice.send(passwordOf("alice"));
  await alice.expect(/IGS entry on .*\r\n/);
  const guest = await typist(t, server, "guest");
  assert.match(guest.text, /Your account name is guest\.\r\n[^]*IGS entry on .*\r\n/);
});

test("q5Go is listed unranked players as newcomers, and no chat tells it that the line has closed", async (t) => {
  const server = await startServer(t);
  const [alice, bob] = [await q5go(t, server, "alice"), await igsClient(t, server, "bob")];
  assert.match(await alice.do("userlist"), /^42 +bob {2}.{14} {2}-- +\d+k\? +0\/ +0 /m);
  assert.match(await bob.do("userlist"), /^42 +bob .* NR /m);
  await bob.do("tell alice CONNECTION closed");
  await alice.expect(/^24 \*bob\*: CONNECTION-closed$/);
});

test("q5Go is offered NHK time in whole minutes, and its answer takes the true terms", async (t) => {
  const server = await startServer(t, { config: room() });
  const [alice, bob] = [await q5go(t, server, "alice"), await webClient(t, server, "bob")];
  await bob.do("challenge", { name: "alice", time: "nhk:30/60/10", color: "white", handicap: 2, komi: -3 });
  await alice.expect(/^9 Use <nmatch bob B 2 19 0 780 25 0 0 0> or <decline bob> to respond\.$/);
  await alice.expect(/^24 \*bob\*: CLIENT: .* wants handicap 2, komi -3, free$/);
  const start = await alice.do("nmatch bob B 2 19 0 780 25 0 0 0");
  assert.match(start, /^15 Game 1 [^]*^9 Creating match \[1\] with bob\.$/m, "a header comes first");
  assert.equal((await bob.expect({ type: "board" })).game.terms.time.system, "nhk");
});

test("the same answer from another client is a counter-offer", async (t) => {
  const server = await startServer(t, { config: room() });
  const [alice, bob] = [await clientNamed(t, server, "alice", "other"), await webClient(t, server, "bob")];
  await bob.do("challenge", { name: "alice", time: "nhk:30/60/10" });
  assert.match(await alice.do("nmatch bob N 0 19 0 780 25 0 0 0"), /^9 You offer bob a game/m);
});

test("an offer is taken back by a bare withdraw or by nmatch _cancel", async (t) => {
  const server = await startServer(t);
  const [alice, bob] = [await q5go(t, server, "alice"), await igsClient(t, server, "bob")];
  for (const line of ["withdraw", "nmatch _cancel"]) {
    assert.doesNotMatch(await alice.do("match bob B 9 10 10"), /Requesting match/);
    await alice.do(line);
    await bob.expect(/^9 alice withdraws the match offer\.$/);
    assert.match(await alice.ask(line), /^5 You have no challenge to withdraw\.$/m);
  }
});

test("q5Go's count is ended by an undo of its own, and its observer is kept out of the count", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await q5go(t, server, "black"), await igsClient(t, server, "white")];
  const carol = await q5go(t, server, "carol");
  await match(black, white);
  await carol.do("observe 1");
  await playOut(black, white, "E5 C3 pass pass");
  await black.do("C3");
  const lines = (await black.do("resume")).match(/^(28 .*|15 +\d.*)/gm);
  assert.deepEqual(lines, [
    "28 white undid the last move (Pass).",
    "15   3(W): Handicap 0",
    "28 white undid the last move (Pass).",
    "28 black undid the last move (Pass).",
    "15   2(B): Pass",
  ]);
  await carol.expect(/black resumes play/);
  assert.doesNotMatch(carol.text, /^49 /m);
});

test("q5Go's refused click is taken off its board, and a typed point is not", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await q5go(t, server, "black"), await igsClient(t, server, "white")];
  await match(black, white);
  await playOut(black, white, "E5 A2 E6 B1");
  assert.match(await black.ask("A1 1"), /^5 [^]*^15 {3}4\(B\): Handicap 0\n28 black undid the last move/m);
  for (const line of ["A1", "E5 1"]) assert.doesNotMatch(await black.ask(line), /^28 /m);
});

test("q5Go is spared a final board without territory", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await q5go(t, server, "black"), await igsClient(t, server, "white")];
  await match(black, white);
  await playOut(black, white, "E5 C3 pass pass");
  for (const player of [black, white, black, white]) await player.ask("done"); // the second answers a warning
  for (const player of [black, white]) await player.expect(/^20 white \(W:O\): 6\.5 to black \(B:#\): 0\.0$/);
  assert.deepEqual([/^22 /m.test(black.text), /^22 /m.test(white.text)], [false, true]);
});

test("TIME and GAMERPROPS follow a header for those who declare nmatch, but not for qGo", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [
    await clientNamed(t, server, "black", "other"),
    await igsClient(t, server, "white"),
  ];
  const [carol, dave] = [await qgo(t, server, "carol"), await clientNamed(t, server, "dave", "other")];
  const erin = await igsClient(t, server, "erin");
  await black.do("challenge white 9 canadian:600/300/20 black");
  await white.do("accept black");
  await black.expect(/^9 Match \[1\] with white in 10 accepted\.$/);
  await black.expect(/^15 TIME:1:white\(W\): 0 600\/600 0\/300 20\/20 0\/0 0\/0 0\/0$/);
  await black.expect(/^15 TIME:1:black\(B\): 0 600\/600 .*\r\n15 GAMERPROPS:1: 9 0 6\.50$/);
  for (const watcher of [dave, erin, carol]) await watcher.do("observe 1");
  await black.do("E5");
  await dave.expect(/^15 TIME.*\r\n15 GAMERPROPS.*\r\n15 {3}0\(B\): E5$/);
  for (const other of [white, carol, erin]) {
    await other.expect(/^15 {3}0\(B\): E5$/);
    assert.doesNotMatch(other.text, /TIME/);
  }
});

test("addtime takes the game before or after the minutes", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  await match(black, white);
  for (const [words, minutes] of Object.entries({ "5 1": 5, "1 7": 7, "1 1": 1, 2: 2 }))
    assert.match(await black.do(`addtime ${words}`), new RegExp(`white is given ${minutes}:00 more`));
  assert.match(await black.ask("addtime 5 7"), /^5 There is no such game/m);
});

test("a person at a terminal is offered a game in words, with no nmatch", async (t) => {
  const server = await startServer(t, { config: room() });
  const [alice, bob] = [await typist(t, server, "alice"), await webClient(t, server, "bob")];
  await bob.do("challenge", { name: "alice", time: "nhk:30/60/10" });
  await alice.expect(/^bob offers you a game: .*\r\nTo play, type accept bob\./);
  assert.doesNotMatch(alice.text, /nmatch/i);
});

test("qGo is refused an offer in words that release its dialog", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  const alice = await qgo(t, server, "alice");
  assert.match(
    await alice.ask("nmatch black N 3 19 60 600 25 0 0 0"),
    /^5 Colours .*\n5 Invalid parameters\.$/m,
  );
  await match(black, white);
  assert.match(
    await alice.ask("match black B 19 10 10"),
    /^5 black is currently involved in a match\.\n1 5$/m,
  );
  assert.doesNotMatch(await alice.ask("challenge black"), /is playing a game|Invalid/);
});

test("qGo is told which rooms are unrated, and is offered a long main time as Canadian", async (t) => {
  const server = await startServer(t);
  const [alice, bob] = [await qgo(t, server, "alice"), await webClient(t, server, "bob")];
  assert.match(
    await alice.do("join social\r\nroom"),
    /^9 ROOM 01: official;.*\n9 ROOM 02: social \(No rated games\);/m,
  );
  await bob.do("join", { room: "social" });
  await bob.do("challenge", { name: "alice", time: "byoyomi:600/30/3" });
  await alice.expect(/^9 Use <nmatch bob N 0 19 600 780 25 0 0 0>/);
  await alice.do("nmatch bob N 0 19 600 780 25 0 0 0");
  assert.equal((await bob.expect({ type: "board" })).game.terms.time.system, "byoyomi");
});

test("GoPanda2's toggles are all answered", async (t) => {
  const alice = await igsClient(t, await startServer(t), "alice");
  const toggles =
    "client quiet pairgo newundo singlegame review multiroom beep newrating seek nmatch open looking";
  for (const name of toggles.split(" "))
    assert.match(await alice.do(`toggle ${name} true`), new RegExp(`^9 Set ${name} to be True\\.$`, "m"));
});
