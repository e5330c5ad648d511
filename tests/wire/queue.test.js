// Getting a game from the queue, on both wires.
import assert from "node:assert/strict";
import test from "node:test";
import { member, pair } from "../support/members.js";
import { guests } from "../support/policies.js";
import { room, startServer } from "../support/server.js";
import { igsClient, typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

const called = (player) => player.expect({ type: "queue", news: "called" });

test("one who waits can watch, is called by the bell, and may adjust the time once", async (t) => {
  const server = await startServer(t, { config: room() });
  await webGame(t, server);
  const [ann, ben] = [await typist(t, server, "ann"), await webClient(t, server, "ben")];
  await ann.do("queue");
  await ann.do("observe black");
  await ben.expect({ type: "player_news", player: { name: "ann", waiting: true } });
  assert.match(await ann.do("who"), /! +\d+ +-- ann/);
  await ben.do("queue");
  await ann.expect(
    /A game is found against ben \(NR\): 19x19, komi 6\.5, 0:30 a move[^]*?Within 0:30, type confirm/,
  );
  assert.ok(ann.text.includes("\x07A game is found"));
  const { pairing } = await called(ben);
  assert.deepEqual(
    [pairing.opponent.name, pairing.adjust.shortest.period_ms, pairing.adjust.longest.period_ms],
    ["ann", 10000, 60000],
  );

  await ben.do("confirm");
  assert.match(await ann.ask("adjust nhk:61/60/10"), /between nhk:10\/10\/0 and nhk:60\/120\/20/);
  await ann.do("adjust nhk:45/60/5");
  await ben.expect({ type: "queue", news: "adjusted", pairing: { terms: { time: { period_ms: 45000 } } } });
  assert.match(await ann.ask("adjust nhk:50/60/5"), /once already/);
  await ben.do("adjust", { time: "nhk:40/60/5" });
  await ann.expect(/ben \(NR\) has adjusted the time: .*0:40 a move/);
  await ann.do("confirm");
  await ben.expect({
    type: "board",
    seat: pairing.color,
    game: { terms: { time: { period_ms: 40000, count: 5 } } },
  });
  assert.equal(await ben.refusal("cancel"), "not_waiting");
});

for (const [way, leave] of Object.entries({
  cancels: (player) => player.do("cancel"),
  drops: (player) => player.drop(),
  "changes rooms": (player) => player.do("join", { room: "other" }),
  "lets it lapse": (player) => player.expect({ type: "queue", news: "lapsed" }),
})) {
  test(`when one ${way}, the other keeps their place ahead of later arrivals`, async (t) => {
    const config = `${room(`countdowns = { confirmation = seconds(${way.includes("lapse") ? 2 : 30}) }`)} room "other" {}`;
    const server = await startServer(t, { config });
    const [first, leaver, later, last] = await guests(t, server, "first", "leaver", "later", "last");
    await first.do("prefer", { setting: "board", value: "19 absolute" });
    await later.do("prefer", { setting: "board", value: "9 absolute" });
    for (const player of [first, leaver]) await player.do("queue");
    await called(first);
    await first.do("confirm");
    await later.do("queue");
    await leave(leaver);
    await first.expect({ type: "queue", news: "returned" });
    await last.do("queue");
    assert.equal((await called(last)).pairing.opponent.name, "first");
  });
}

test("a change of conditions or the lifting of a block finds a game for those who wait", async (t) => {
  const server = await startServer(t, { config: room() });
  const [ann, ben] = await guests(t, server, "ann", "ben");
  await ann.do("prefer", { setting: "time", value: "main absolute" });
  await ben.do("prefer", { setting: "time", value: "nhk absolute" });
  await ben.do("block", { name: "ann" });
  for (const player of [ann, ben]) await player.do("queue");
  await ben.do("prefer", { setting: "time", value: "nhk" });
  assert.equal(await ben.refusal("confirm"), "not_called");
  await ben.do("unblock", { name: "ann" });
  assert.equal((await called(ann)).pairing.terms.time.system, "byoyomi");
});

test("the official room takes no guests and no challenges, and heeds no blocks", async (t) => {
  const server = await startServer(t);
  const players = [
    await member(t, server, "ann"),
    await member(t, server, "ben"),
    await webClient(t, server, "guest"),
  ];
  const [ann, ben, guest] = players;
  for (const player of players) await player.do("join", { room: "official" });
  assert.equal(await guest.refusal("queue"), "not_allowed");
  assert.equal(await ann.refusal("challenge", { name: "ben" }), "not_allowed");
  await ann.do("block", { name: "ben" });
  assert.equal((await pair(ann, ben)).terms.rated, true);
});

test("a seek counts as a confirmation, closed to challenges or not, and cannot be adjusted against", async (t) => {
  const server = await startServer(t, { config: room() });
  const [seeker, far, near] = [
    await igsClient(t, server, "seeker"),
    ...(await guests(t, server, "far", "near")),
  ];
  await seeker.do("toggle open false");
  await seeker.do("rank 5k");
  await far.do("rank", { rank: "4k" });
  await near.do("rank", { rank: "7k" });
  assert.match(
    await seeker.do("seek config_list"),
    /^63 CONFIG_LIST_START 4\n63 CONFIG_LIST 0 0 30 1 10 60\n[^]*^63 CONFIG_LIST 2 60 600 25 0 0\n[^]*CONFIG_LIST_END/m,
  );
  assert.match(await seeker.ask("seek entry 7 19 2 0 0"), /^63 ERROR .*from 0 to 3/m);
  assert.match(await seeker.do("seek entry 2 19 2 0 0"), /^63 ENTRY 60 600 25 0 0 19 2 0 0$/m);
  for (const player of [far, near]) await player.do("queue");
  const { pairing } = await called(near);
  assert.deepEqual(
    [pairing.terms.time.system, pairing.terms.handicap, pairing.adjust],
    ["canadian", 2, null],
  );
  assert.equal(await near.refusal("adjust", { time: "canadian:60/300/25" }), "not_allowed");
  await near.do("confirm");
  await seeker.expect(/^63 OPPONENT_FOUND near\r\n63 ENTRY_CANCEL\r\n[^]*?^15 Game \d+ I: seeker /);
  assert.equal(await far.refusal("confirm"), "not_called");
});

/** All that the other player and two bystanders get while `canceller`, one of two suspects, queues and cancels. */
async function aroundBlindCancel(t, canceller) {
  const server = await startServer(t, {
    config: room("blind = true, countdowns = { confirmation = seconds(4) }"),
  });
  const suspects = { carol: await webClient(t, server, "carol"), dave: await webClient(t, server, "dave") };
  const [other, web, telnet] = [
    await webClient(t, server, "other"),
    await webClient(t, server, "web"),
    await igsClient(t, server, "telnet"),
  ];
  const areBothIdle = async () =>
    (await telnet.do("who")).match(/(?<=(carol|dave) +)\d+(?=s)/g).filter((seconds) => seconds >= 2)
      .length === 2;
  await until("the suspects to be idle", areBothIdle);
  const start = [other.messages.length, web.messages.length];
  const answers = [];
  const poll = async () => {
    for (const client of [other, web]) {
      for (const list of ["who", "userlist", "games", "rooms", "results"]) await client.do(list);
      for (const name of Object.keys(suspects)) {
        await client.do("stats", { name });
        await client.do("challenge", { name });
        await client.do("decline", { name });
      }
    }
    for (const line of ["who", "userlist", "games", "room", "stats carol", "stats dave", "seek config_list"])
      answers.push(await telnet.exchange(`${line}\r\n`));
    assert.ok(await areBothIdle());
  };

  await poll();
  await suspects[canceller].do("queue");
  await poll();
  await other.do("queue");
  const { left_ms, pairing } = await called(other);
  const calledAt = Date.now();
  assert.equal(pairing, null);
  assert.equal(await other.refusal("adjust", { time: "nhk:30/60/10" }), "not_allowed");
  await suspects[canceller].do("cancel");
  await other.do("confirm");
  await poll();
  await other.expect({ type: "queue", news: "returned" });
  assert.ok(Date.now() - calledAt > left_ms - 1500, "the failure is told at the deadline");
  await poll();
  await web.do("challenge", { name: "telnet", size: 9, color: "black" });
  answers.push((await telnet.do("accept web")).match(/^15 Game \d+/m)[0]);
  for (const client of [other, web]) await client.do("ayt"); // after all that is on its way

  const heard = [other, web].map((client, i) =>
    JSON.stringify(client.messages.slice(start[i]).filter(({ type }) => type !== "upstream")),
  );
  return [...heard, ...answers]
    .join("\n")
    .replace(/"(\w+_ms|started_unix_s)":\d+| *\d+s\b|\d\d:\d\d/g, "(time)")
    .split(/\n|(?<=\}),/);
}

test("nothing that anybody receives around a blind cancel depends on who cancelled", async (t) => {
  const [byCarol, byDave] = [await aroundBlindCancel(t, "carol"), await aroundBlindCancel(t, "dave")];
  assert.ok(byCarol.length > 200);
  assert.deepEqual(byCarol, byDave);
});
