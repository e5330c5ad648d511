// After a restart, players get back their room, their place in the queue, their challenges and their boards.
// Alone: upstream keeps a bridge's accounts, and storage.test.js restarts one.
import assert from "node:assert/strict";
import test from "node:test";
import { sql } from "../support/data.js";
import { room, startServer } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

const config = `${room()} room "side" {}`;
const stored = ({ data }) =>
  sql(data, "SELECT name || ' ' || kind FROM pursuits ORDER BY 1").match(/.+/g) ?? [];
const hasStored = (server, rows) =>
  until(
    () => `${rows}, and not ${stored(server)}`,
    () => `${stored(server)}` === `${rows}`,
  );
const again = (t, server, { token }) => webClient(t, server, { token });
const clients = (t, server, ...names) => Promise.all(names.map((name) => webClient(t, server, name)));

for (const ending of ["stop", "kill"])
  test(`all comes back after a ${ending}`, async (t) => {
    const server = await startServer(t, { config });
    const { id } = await webGame(t, server);
    const [ann, bob, cy, di] = await clients(t, server, "ann", "bob", "cy", "di");
    await ann.do("observe", { game: id });
    await ann.do("challenge", { name: "bob", size: 13, color: "white", komi: 3.5 });
    await bob.do("post", { size: 9 });
    await cy.do("join", { room: "side" });
    await cy.do("queue");
    const { key } = (await di.do("postlink", {}, "posting")).posting;
    if (ending === "kill")
      await hasStored(server, [
        "ann challenge",
        "ann watch",
        "bob posting",
        "cy queue",
        "cy room",
        "di posting",
      ]);
    await server[ending]();
    await server.start();

    const annAgain = await again(t, server, ann);
    await annAgain.expect({ type: "board", showing: "watch", game: { id } });
    assert.ok(await annAgain.do("observe", { game: id }, "board"), "a client may ask for it by itself");
    assert.ok(await annAgain.do("observe", { game: id }, "unwatched"));
    const bobAgain = await again(t, server, bob);
    await bobAgain.expect({ type: "posting", news: "began", posting: { own: true, terms: { width: 9 } } });
    const challenge = { type: "challenge", from: "ann", color: "white", terms: { width: 13, komi: 3.5 } };
    await Promise.all([annAgain.expect(challenge), bobAgain.expect(challenge)]);
    const cyAgain = await again(t, server, cy);
    await cyAgain.expect({ type: "notice", text: "You are in room side." });
    await cyAgain.expect({ type: "queue", news: "waiting", room: "side" });
    await again(t, server, di);
    assert.ok(await bobAgain.do("take", { which: key }, "board"));
  });

test("what has ended, and what somebody left behind by leaving, does not come back", async (t) => {
  const server = await startServer(t, { config });
  const [ann, bob] = await clients(t, server, "ann", "bob");
  await ann.do("challenge", { name: "bob" });
  await bob.do("post");
  await hasStored(server, ["ann challenge", "bob posting"]);
  bob.drop();
  await hasStored(server, []);
});

test("a guest at a terminal is known by name and address", async (t) => {
  const server = await startServer(t, { config });
  for (const name of ["ann", "bob"]) await (await typist(t, server, name)).ask("seek entry 0 9 2 1");
  await server.stop();
  assert.deepEqual(stored(server), [], "those two have begun a game");
  await server.start();
  for (const name of ["cy", "di"]) await (await typist(t, server, name)).ask("post 13");
  await (await typist(t, server, "ed")).ask("seek entry 0 9 2 1");
  await server.stop();
  sql(server.data, "UPDATE pursuits SET guest_address = '192.0.2.1' WHERE name = 'di'");
  await server.start();
  for (const name of ["cy", "di", "ed"]) await typist(t, server, name);
  const flo = await webClient(t, server, "flo");
  const { postings } = await flo.do("posted", {}, "postings");
  assert.deepEqual(
    postings.map(({ host }) => host.name),
    ["cy"],
  );
  await flo.do("seek", { action: "entry", preset: 0, size: 9 });
  await flo.expect({ type: "board", game: { terms: { width: 9 } } });
});

test("nobody is queued in another room than the one they chose", async (t) => {
  const server = await startServer(t, { config });
  const ann = await webClient(t, server, "ann");
  await ann.do("join", { room: "side" });
  await ann.do("queue");
  await server.stop();
  sql(server.data, "UPDATE pursuits SET object = 'closed' WHERE kind = 'room'");
  await server.start();
  assert.equal(await (await again(t, server, ann)).refusal("cancel"), "not_waiting");
});

test("a browser's name alone brings back nothing, and no challenge", async (t) => {
  const server = await startServer(t, { config });
  const [ann, , cy] = await clients(t, server, "ann", "bob", "cy");
  await ann.do("challenge", { name: "bob", private: true });
  await cy.do("postlink");
  await server.stop();
  await server.start();
  const namesakes = await clients(t, server, "bob", "cy");
  await again(t, server, ann);
  for (const socket of namesakes) {
    await socket.do("ayt");
    assert.deepEqual(
      socket.messages.filter(({ type }) => ["challenge", "posting"].includes(type)),
      [],
    );
  }
});

test("a guest is not offered to others without the blocks, rank or conditions that a restart forgets", async (t) => {
  const server = await startServer(t, { config });
  const [ann, bob, cy] = await clients(t, server, "ann", "bob", "cy");
  await ann.do("post");
  await bob.do("queue");
  await hasStored(server, ["ann posting", "bob queue"]);
  await ann.do("block", { name: "bob" });
  await bob.do("prefer", { setting: "board", value: "9" });
  await cy.do("join", { room: "side" });
  await cy.do("rank", { rank: "5d" });
  await cy.do("queue");
  await hasStored(server, ["cy room"]);
});
