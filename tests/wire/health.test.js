// What `health` tells an admin.
import assert from "node:assert/strict";
import test from "node:test";
import { certify, configureTls } from "../support/certificates.js";
import { launchServer } from "../support/launch.js";
import { member } from "../support/members.js";
import { FAST, hangUp, rewrite } from "../support/policies.js";
import { addUser, BINARY, scratch, startServer, testAlone } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { webGame } from "../support/websocket.js";

test("health", async (t) => {
  const server = await startServer(t, { config: FAST });
  const admin = await member(t, server, "root", "--role", "admin");
  const { black } = await webGame(t, server);
  const health = () => admin.do("health", {}, "health");
  /** The disk is the test machine's, and may be nearly full. */
  const troubles = async () =>
    (await health()).troubles.map(({ code }) => code).filter((code) => code !== "disk");

  await t.test("has the figures of a server that is well, for admins only", async () => {
    const { players, games, games_begun, connections, memory_bytes, log } = await health();
    assert.deepEqual([players, games, games_begun, connections, log], [3, 1, 1, 3, []]);
    assert.ok(memory_bytes > 1e6);
    assert.deepEqual(await troubles(), []);
    assert.equal(await black.refusal("health"), "not_permitted");
  });

  await t.test("keeps the fault of a reload, also of one by a signal, until it is fixed", async () => {
    rewrite(server, `${FAST}\nroom "a" { sise = 9 }`);
    await hangUp(server);
    assert.deepEqual(await troubles(), ["configuration"]);
    assert.match((await health()).configuration.error, /config.lua:2: .*"sise"/);
    rewrite(server, `limits { connections = 3 } listen { web = 1 }`);
    await admin.do("reload");
    assert.deepEqual(await troubles(), ["crowded", "restart"]);
    rewrite(server, FAST);
    await admin.do("reload");
    assert.deepEqual(await troubles(), []);
  });

  await t.test("lists the last 20 errors, the newest first", async () => {
    for (let number = 1; number <= 21; number++) {
      rewrite(server, `error("fault ${number}")`);
      await admin.ask("reload");
    }
    const numbers = (await health()).log.map(({ text }) => Number(text.match(/fault (\d+)/)[1]));
    assert.deepEqual(
      numbers,
      Array.from({ length: 20 }, (_, index) => 21 - index),
    );
  });

  await t.test("can be read in a terminal", async (t) => {
    await admin.do("quit");
    const text = await (await typist(t, server, "root")).do("health");
    assert.match(text, /configuration has a fault.*fault 21.*Games: 1 under way.*Log: .*error: .*fault 2\b/s);
  });
});

testAlone("health warns of a certificate that ends in two days", async (t) => {
  const folder = scratch(t);
  addUser(folder, "root", "--role", "admin");
  const config = configureTls(folder, certify(folder, "short"));
  const server = await launchServer(t, [BINARY, "serve", "--data", folder, "--config", config]);
  const [, day] = (await (await typist(t, server, "root")).do("health")).match(/valid only until ([\d-]+)/);
  const daysLeft = (Date.parse(day) - Date.now()) / 86400000;
  assert.ok(daysLeft > 0.9 && daysLeft <= 2, day);
});
