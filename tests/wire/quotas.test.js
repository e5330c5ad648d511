// What one player or one admin can pile up. The figures are those of "Fixed limits" in docs/operating.md.
// Alone: a bridge counts them in the same way.
import assert from "node:assert/strict";
import test from "node:test";
import { member } from "../support/members.js";
import { guests } from "../support/policies.js";
import { room, startServer } from "../support/server.js";
import { igsClient } from "../support/telnet.js";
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
