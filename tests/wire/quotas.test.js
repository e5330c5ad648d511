// What one player or one admin can pile up. The figures are those of "Fixed limits" in docs/operating.md.
// Alone: a bridge counts them in the same way.
import assert from "node:assert/strict";
import test from "node:test";
import { standInEngine } from "../support/analysis.js";
import { member } from "../support/members.js";
import { guests } from "../support/policies.js";
import { room, startServer } from "../support/server.js";
import { igsClient, Telnet } from "../support/telnet.js";
import { webClient, webGame } from "../support/websocket.js";

const numbered = (stem, count) => Array.from({ length: count }, (_, index) => `${stem}${index}`);

async function assertTooMany(answer, complaint) {
  const { code, text } = await answer;
  assert.equal(code, "too_many");
  assert.match(text, complaint);
}

test("a player has 10 challenges out, 10 to answer, and 20 games to watch", async (t) => {
  const server = await startServer(t, { config: room() });
  const names = numbered("p", 42);
  const [ann, ...others] = await guests(t, server, "ann", ...names);

  for (const name of names.slice(0, 10)) await ann.do("challenge", { name });
  await assertTooMany(ann.ask("challenge", { name: names[10] }), /You have 10 challenges open/);
  await others[0].do("decline", { name: "ann" });
  await ann.do("challenge", { name: names[10] });

  for (const other of others.slice(20, 30)) await other.do("challenge", { name: "ann" });
  await assertTooMany(others[30].ask("challenge", { name: "ann" }), /ann has 10 challenges to answer/);
  await ann.do("decline", { name: names[20] });
  await others[30].do("challenge", { name: "ann" });

  for (let black = 0; black < names.length; black += 2) {
    await others[black].do("challenge", { name: names[black + 1], size: 9 });
    await others[black + 1].do("accept", { name: names[black] });
  }
  for (let game = 1; game <= 20; game++) await ann.do("observe", { game });
  await assertTooMany(ann.ask("observe", { game: 21 }), /You can observe 20 games/);
  await ann.do("unobserve", { game: 1 });
  await ann.do("observe", { game: 21 });
});

test("a player has 10 adjourned games, and the newest 20 results are listed", async (t) => {
  const { black, white } = await webGame(t, await startServer(t, { config: room() }));
  const playAgain = async () => {
    await black.do("challenge", { name: "white", size: 9 });
    await white.do("accept", { name: "black" });
  };
  for (let count = 0; count < 10; count++) {
    for (const player of [black, white]) await player.do("adjourn");
    await playAgain();
  }
  await assertTooMany(black.ask("adjourn"), /You have 10 adjourned games/);

  for (let count = 0; count < 21; count++) {
    await black.do("resign");
    await playAgain();
  }
  const { games } = await black.do("results", {}, "results");
  assert.deepEqual(
    games.map(({ id }) => id),
    Array.from({ length: 20 }, (_, index) => 31 - index),
  );
});

test("a player has 100 blocks, and the server 2000 mutes and bans", async (t) => {
  const server = await startServer(t, { config: room() });
  const root = await member(t, server, "root", "--role", "admin");
  for (const name of numbered("pest", 100)) await root.do("block", { name });
  await assertTooMany(root.ask("block", { name: "another" }), /You can block 100 names/);
  await root.do("unblock", { name: "pest0" });
  await root.do("block", { name: "another" });

  await root.do("mute", { name: "loud" });
  const telnet = await igsClient(t, server, "root");
  const bans = numbered("ban troll", 1999).map((line) => `${line}\r\n`);
  while (bans.length) assert.doesNotMatch(await telnet.exchange(bans.splice(0, 500).join("")), /^5 /m);
  assert.match(await telnet.ask("ban another"), /^5 There are 2000 mutes and bans/m);
  await telnet.do("ban troll0 5 which replaces the one before");
  await telnet.do("unmute loud");
  await telnet.do("ban another");
});

test("a line or a message has 2048 bytes, a password 128, and chat 500 characters", async (t) => {
  const server = await startServer(t, { config: room() });
  const [ann, ben] = [await webClient(t, server, "ann"), await igsClient(t, server, "ben")];
  const lineOf = (bytes) => `${"tell ann".padEnd(bytes - "x\r".length)}x`; // its CR counts
  await ben.do(lineOf(2048));
  assert.match(await ben.ask(lineOf(2049)), /^5 That line is too long/m);
  ann.socket.send('{"command":"ayt","id":2048}'.padEnd(2048));
  await ann.expect({ type: "ok", id: 2048 });
  ann.socket.send('{"command":"ayt"}'.padEnd(2049));
  await ann.expect({ type: "error", code: "too_long" });

  const chat = `${"碁".repeat(498)}x😀`;
  assert.equal((await ann.do("shout", { text: chat }, "chat")).text, chat);
  assert.match((await ann.ask("shout", { text: `${chat}x` })).text, /500 characters/);

  const password = `${"碁".repeat(42)}xx`;
  assert.match((await ann.ask("register", { password: `${password}x` })).text, /at most 128 bytes/);
  await ann.do("register", { password });
  const lastByteWrong = password.replace(/x$/, "y");
  await assert.rejects(webClient(t, server, { name: "ann", password: lastByteWrong }), /Invalid password/);
  await webClient(t, server, { name: "ann", password });
});

test("a member has 200 studies, and adds 250 moves at a time", async (t) => {
  const ann = await member(t, await startServer(t, { config: room() }), "ann");
  for (let count = 0; count < 200; count++) await ann.do("study new", { size: 9 });
  await assertTooMany(ann.ask("study new"), /You can keep 200 studies/);
  assert.equal(await ann.refusal("study play", { moves: "pass ".repeat(251) }), "too_long");
  await ann.do("study play", { moves: "pass ".repeat(250) });
  const { study } = await ann.do("study show", {}, "study");
  await ann.do("study discard", { study: study.id });
  await ann.do("study new");
});

test("a study names 100 people and holds 300", async (t) => {
  const server = await startServer(t, { config: `${room()} limits { per_address = 400 }` });
  const ann = await member(t, server, "ann");
  await ann.do("study new", { size: 9 });
  await ann.do("study access", { access: "public" });
  const { study } = await ann.do("study show", {}, "study");
  const names = numbered("p", 299);
  for (const name of names) {
    const telnet = new Telnet(t, server);
    telnet.send(`${name}\r\ntoggle client on\r\ntoggle quiet on\r\nstudy open ${study.id}\r\nayt`);
    await telnet.expect(/^9 yes$/);
  }
  const [late] = await guests(t, server, "late");
  await assertTooMany(late.ask("study open", { study: study.id }), /full: 300 people are in it/);
  for (const name of names.slice(0, 100)) await ann.do("study invite", { name });
  await assertTooMany(ann.ask("study invite", { name: "late" }), /A study can name 100 people/);
});

test("64 analyses wait for the engine", async (t) => {
  const engine = standInEngine(t);
  engine.setMood("hang");
  const server = await startServer(t, { config: `${room()} ${engine.config} limits { per_address = 100 }` });
  const answers = [];
  for (const guest of await guests(t, server, ...numbered("p", 65))) {
    await guest.do("study new", { size: 9 });
    await guest.do("study play", { moves: "C3 G7" });
    answers.push((await guest.ask("study analyse")).code);
  }
  assert.equal(answers.findIndex(Boolean), 64, answers.join());
  assert.equal(answers[64], "busy");
});

test("boards at once, an invitation's people and a reason have their limits", async (t) => {
  const server = await startServer(t, { config: room() });
  const root = await member(t, server, "root", "--role", "admin", ...server.options);
  await guests(t, server, "ann");
  for (const [command, most, more, code] of [
    ["simul", { boards: 12 }, { boards: 13 }, "bad_argument"],
    ["invite", { people: 10000 }, { people: 10001 }, "bad_argument"],
    [
      "warn",
      { name: "ann", reason: "碁".repeat(240) },
      { name: "ann", reason: "碁".repeat(241) },
      "too_long",
    ],
  ]) {
    assert.equal(await root.refusal(command, more), code);
    await root.do(command, most);
  }
});
