// The command line: serve, user and terms.
// Alone: the command line is the same for a bridge.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { databaseIn, sql } from "../support/data.js";
import { addUser, BINARY, passwordOf, run, scratch, startServer } from "../support/server.js";
import { igsClient, Telnet } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";

const FREE_PORTS = ["--igs-port", "0", "--web-port", "0"];

function assertFails({ status, stderr, stdout }, pattern) {
  assert.match(stderr, pattern);
  assert.ok(status > 0);
  assert.equal(stdout, "");
}

test("by default both ports are on loopback alone", async (t) => {
  const server = await startServer(t);
  assert.equal(server.host, "127.0.0.1");
  const listening = execFileSync("ss", ["-ltnH"], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.split(/ +/)[3]);
  for (const port of [server.igsPort, server.webPort])
    assert.deepEqual(
      listening.filter((address) => address?.endsWith(`:${port}`)),
      [`127.0.0.1:${port}`],
    );
});

test("a port in use is named, with the option that changes it", async (t) => {
  const server = await startServer(t);
  for (const [option, port] of [
    ["--igs-port", server.igsPort],
    ["--web-port", server.webPort],
  ])
    assertFails(
      run(["serve", "--data", scratch(t), ...FREE_PORTS, option, `${port}`]),
      new RegExp(`port ${port} .* already in use.*${option}`),
    );
});

test("a data folder that another server has is refused, and that server goes on", async (t) => {
  const server = await startServer(t);
  assertFails(run(["serve", "--data", server.data, ...FREE_PORTS]), /in use by another server/);
  addUser(server.data, "alice");
  await igsClient(t, server, "alice");
});

test("a data folder that cannot be written is refused", (t) => {
  const folder = scratch(t);
  fs.writeFileSync(path.join(folder, "file"), "");
  assertFails(
    run(["serve", "--data", path.join(folder, "file/data"), ...FREE_PORTS]),
    /cannot write to the data folder .*file\/data: Not a directory/,
  );

  // Root may write anywhere, so it runs a copy of the program as nobody.
  const [program, locked] = [path.join(folder, "tachiai"), path.join(folder, "locked")];
  fs.copyFileSync(BINARY, program);
  fs.chmodSync(folder, 0o755);
  fs.mkdirSync(locked, 0o555);
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  assertFails(
    run(["serve", "--data", locked, ...FREE_PORTS], "", { program, ...user }),
    /cannot write to the data folder .*Permission denied/,
  );
  assert.deepEqual(fs.readdirSync(locked), []);
});

test("a database that is of a later version, foreign or damaged is refused untouched", (t) => {
  const spoilers = [
    [(data) => sql(data, "PRAGMA user_version = 99"), /format 99, from a later Tachiai/],
    [(data) => sql(data, "PRAGMA application_id = 7"), /belongs to another program/],
    [(data) => fs.writeFileSync(databaseIn(data), "not a database ".repeat(100)), /not a database/],
  ];
  for (const [spoil, complaint] of spoilers) {
    const data = scratch(t);
    addUser(data, "alice");
    assert.equal(sql(data, "PRAGMA user_version"), "7\n");
    spoil(data);
    const before = fs.readFileSync(databaseIn(data));
    assertFails(run(["serve", "--data", data, ...FREE_PORTS]), complaint);
    assert.deepEqual(fs.readFileSync(databaseIn(data)), before);
  }
});

test("user add works with and without a running server, and keeps no password", async (t) => {
  const server = await startServer(t, { users: ["alice"] });
  addUser(server.data, "Bob", "--class", "34", "--role", "admin");
  assertFails(run(["user", "add", "ALICE", "--data", server.data], "x\n"), /ALICE is taken/);
  const bob = await webClient(t, server, { name: "bob", password: passwordOf("Bob") });
  await bob.expect({ type: "welcome", player: { name: "Bob", rank: "1d", role: "admin" } });
  await bob.do("adduser", { name: "carol", password: "two words" });
  const carol = await webClient(t, server, { name: "carol", password: "two words" });
  assert.equal(await carol.refusal("adduser", { name: "dave", password: "x" }), "not_permitted");
  for (const wrong of [109, -1, "panel"])
    assert.equal(await bob.refusal("adduser", { name: "dave", password: "x", class: wrong }), "bad_argument");
  for (const [name, given, rank] of [
    ["dave", "5k", "5k"],
    ["erin", 0, "NR"],
  ]) {
    await bob.do("adduser", { name, password: "x", class: given });
    assert.equal((await bob.do("stats", { name }, "stats")).player.rank, rank);
  }

  for (const file of fs.readdirSync(server.data).map((name) => path.join(server.data, name))) {
    assert.equal(fs.statSync(file).mode & 0o077, 0, `${file} is the owner's alone`);
    const bytes = fs.statSync(file).isFile() ? fs.readFileSync(file, "latin1") : "";
    for (const secret of ["-secret", "two words", bob.token])
      assert.ok(!(bytes + server.log).includes(secret));
  }
  await server.stop();
  assertFails(run(["user", "add", "bob", "--data", server.data], "x\n"), /bob is taken/);
});

test("user set changes a role and a class, with and without a running server", async (t) => {
  const server = await startServer(t, { users: ["ann"] });
  const set = (...args) => run(["user", "set", ...args, "--data", server.data]);
  assert.equal(set("ann", "--role", "panel").status, 0);
  await server.stop();
  assert.equal(set("ann", "--class", "30").status, 0);
  assertFails(set("ann"), /nothing to set/);
  assertFails(set("nobody", "--role", "admin"), /no account/i);
  assertFails(set("ann", "--role", "king"), /member, moderator, panel or admin/);
  await server.start();
  const ann = await webClient(t, server, { name: "ann", password: passwordOf("ann") });
  await ann.expect({ type: "welcome", player: { role: "panel", class: 30 } });
});

test("terms prints the published stones and komi", () => {
  const terms = (...args) => JSON.parse(run(["terms", ...args, "--json"]).stdout);
  assert.deepEqual(
    ["10", "18", "36", "107"].map((difference) => terms(difference)),
    [
      { stones: 3, komi: 0 },
      { stones: 5, komi: 0 },
      { stones: 9, komi: 0 },
      { stones: 9, komi: -213 },
    ],
  );
  assert.equal(run(["terms", "107", "--max-stones", "0", "--json"]).stdout, '{"stones":0,"komi":-315}\n');
  assert.equal(
    run(["terms", "107"]).stdout,
    "The weaker player takes Black and 9 stones, and White gives 213 komi.\n",
  );
  assertFails(run(["terms", "108"]), /from 0 to 107/);
  assertFails(run(["terms", "4", "--size", "11"]), /19, 13 and 9/);
});

test("the control socket is reached however long the folder's path is", async (t) => {
  const server = await startServer(t);
  await server.stop();
  server.data = path.join(server.data, "a-long-name-".repeat(15));
  await server.start();
  addUser(server.data, "alice");
  await webClient(t, server, { name: "alice", password: passwordOf("alice") });
});

test("a wrong command line says what is wrong", (t) => {
  const add = ["user", "add", "--data", scratch(t)];
  const cases = [
    [["serv"], /"serv" is not one of these commands/],
    [["serve", "--port", "1"], /no option --port/],
    [["serve", "--data"], /--data needs a value/],
    [["serve", "--igs-port", "70000"], /--igs-port must be a number from 0 to 65535/],
    [["serve", "--class", "3"], /--class is not an option of serve/],
    [["serve", "extra"], /"extra" was not expected/],
    [["serve", "--config", "absent.lua"], /cannot open absent.lua/],
    [add, /name is missing/],
    [[...add, "a_b"], /1 to 10 letters/],
    [[...add, "alice", "--class", "109"], /a class from 1 to 108/],
    [[...add, "alice", "--role", "king"], /role must be member, moderator, panel or admin/],
    [[...add, "alice"], /password is empty/, " \n"],
    [[...add, "alice"], /no password was given/, ""],
    [[...add, "alice"], /at most 128 bytes/, `${"x".repeat(129)}\n`],
  ];
  for (const [args, complaint, input = "secret\n"] of cases) assertFails(run(args, input), complaint);
});

for (const [signal, number] of Object.entries({ SIGTERM: 15, SIGINT: 2 }))
  test(`a telnet player and the log are told of a stop by ${signal}`, async (t) => {
    const server = await startServer(t);
    const [alice, stranger] = [await igsClient(t, server, "alice"), new Telnet(t, server)];
    await stranger.expect(/Login: /);
    await server.stop(signal);
    for (const telnet of [alice, stranger]) await telnet.expect(/The server is stopping/);
    assert.match(server.log, new RegExp(`stopping on signal ${number}\\b`));
  });
