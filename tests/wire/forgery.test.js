// Whatever a player or an admin types stays text: on both wires, in the log and in SGF. And no secret is stored.
// Alone: what a bridge sends upstream is tested in tests/bridge.
import assert from "node:assert/strict";
import test from "node:test";
import { everythingIn } from "../support/data.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { igsClient, playOut, typist } from "../support/telnet.js";
import { schema, webClient, webGame } from "../support/websocket.js";

const BREAKS = ["\r\n", "\n", "\r", "\u0085", "\u2028"];
const POISON = `x${BREAKS.map((end) => `${end}FORGED`).join("")}\u001b[2J\u009b2J\u202e\\]ZZ[1];B[aa`;

/** Each command once for each of its arguments, with the poison there and sound values in the others. */
function* poisonedRequests(sound) {
  for (const { properties, required } of schema.definitions.fromClient.oneOf) {
    const command = properties.command.enum[0];
    const keys = Object.keys(properties).filter((key) => !["command", "id", "protocol"].includes(key));
    const others = keys.filter((key) => required.includes(key)).map((key) => [key, sound[key] ?? 1]);
    for (const key of keys) yield { command, ...Object.fromEntries(others), [key]: POISON };
  }
}

test("no argument of any command forges a line, an escape or an SGF property", async (t) => {
  const server = await startServer(t, { config: `${room()} logging { level = "debug" }` });
  addUser(server.data, "admin", "--role", "admin");
  const admin = await webClient(t, server, { name: "admin", password: passwordOf("admin") });
  const { black, white, id } = await webGame(t, server);
  const readers = [await igsClient(t, server, "client"), await typist(t, server, "person")];
  await playOut(black, white, "C3 G7");
  for (const reader of readers) await reader.do("observe black");
  await admin.do("observe", { game: id });
  await webClient(t, server, "target");
  await admin.do("event new", { event: "spring" });
  for (const details of ["name=Ann", "name=Bo"]) await admin.do("event add", { event: "spring", details });

  for (const original of [black, admin]) {
    let sender = original;
    for (const request of poisonedRequests({ name: "target", record: id, event: "spring" })) {
      sender.socket.send(JSON.stringify(request));
      await sender.do("ayt").catch(async () => {
        // Only signing out, and one wrong password too many, may end a connection.
        const { code } = sender.messages.at(-1);
        assert.ok(request.command === "signout" || code === "attempts", `${request.command}: ${code}`);
        sender = await webClient(t, server, { token: original.token });
        await sender.ask("observe", { game: id }); // which only the admin needs
      });
    }
  }
  for (const reader of readers)
    await reader.exchange(`stats black\r\nresults black\r\nreview ${id}\r\nevent players spring\r\n`);
  const { sgf } = await white.do("sgf", { record: id }, "sgf");
  await server.stop();

  const outlets = { log: server.log, client: readers[0].text, person: readers[1].text };
  for (const [name, text] of Object.entries(outlets)) {
    assert.match(text, /x {2}FORGED/, `the poison did not reach the ${name}`);
    assert.doesNotMatch(text, /^FORGED/m, name);
    assert.doesNotMatch(
      text.replace(/\r?\n/g, "").replaceAll("\u0007", "").replaceAll("\0", ""),
      /[\p{Cc}\u202e]/u,
      name,
    );
  }
  for (const line of server.log.trimEnd().split("\n")) assert.match(line, /^\S+Z (warning|info|debug): /);
  const skeleton = sgf.replace(/\[(\\.|[^\\\]])*\]/gs, "[]");
  assert.match(sgf, /RE\[Void\]/, "the admin's reason belongs to this game");
  assert.doesNotMatch(skeleton, /ZZ/);
  assert.equal(skeleton.match(/;[BW]\[/g).length, 2);
});

test("the data folder holds neither a token nor a password", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  const { token } = await webClient(t, server, { name: "alice", password: passwordOf("alice") });
  await server.kill();
  const stored = everythingIn(server.data);
  assert.ok(stored.includes("$argon2id"));
  for (const secret of [token, Buffer.from(token, "hex"), passwordOf("alice")])
    assert.ok(!stored.includes(secret));
  await server.start();
  await webClient(t, server, { token });
});
