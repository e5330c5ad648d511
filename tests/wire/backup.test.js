// tachiai backup, and data folders that are not ours to touch.
// Alone: the data folder is the same for a bridge.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { promisify } from "node:util";
import { logIn } from "../support/members.js";
import { addUser, BINARY, room, run, scratch, startServer, stopChild } from "../support/server.js";
import { atEnd } from "../support/wait.js";
import { endlessPoint, webClient, webGame } from "../support/websocket.js";

const contentsOf = (folder) =>
  Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), "hex")]),
  );

function assertFails({ status, stderr }, pattern) {
  assert.match(stderr, pattern);
  assert.equal(status, 1);
}

test("a backup is made while a game goes on, or after a crash, and is served", async (t) => {
  const server = await startServer(t, { config: room(), users: ["ann"] });
  const { black, white } = await webGame(t, server, { size: 25, time: "absolute:600" });
  let played = 0;
  const play = () => [black, white][played % 2].do("play", { point: endlessPoint(played++) });
  while (played < 10) await play();

  const [during, afterwards] = ["during", "nested/after the crash?"].map((name) =>
    path.join(scratch(t), name),
  );
  const backup = promisify(execFile)(BINARY, ["backup", during, "--data", server.data]);
  while (backup.child.exitCode === null && played < 500) await play();
  assert.match((await backup).stdout, /during is a copy of .*data\. Serve it with --data/);
  await play();
  assert.doesNotMatch(server.log, /error/);
  await server.kill();
  assert.equal(run(["backup", afterwards, "--data", server.data]).status, 0);

  for (const [copy, least] of [
    [during, 10],
    [afterwards, played],
  ]) {
    assert.deepEqual(fs.readdirSync(copy), ["tachiai.db"]);
    assert.equal(fs.statSync(path.join(copy, "tachiai.db")).mode & 0o077, 0);
    server.data = copy;
    await server.start();
    await logIn(t, server, "ann");
    const again = await webClient(t, server, { token: black.token });
    const { moves } = await again.expect({ type: "board" });
    assert.ok(moves.length >= least);
    moves.forEach(({ point }, move) => assert.equal(point, endlessPoint(move)));
    await again.do("resign");
    await server.stop();
  }
});

test("a backup replaces nothing, and leaves nothing behind when it fails", (t) => {
  const [data, copy] = [scratch(t), scratch(t)];
  const file = path.join(data, "tachiai.db");
  assertFails(run(["backup", copy, "--data", data]), /cannot read .*tachiai.db: No such file/);
  addUser(data, "ann");
  const before = contentsOf(data);
  assertFails(run(["backup", data, "--data", data]), /holds data already/);
  assertFails(run(["backup", file, "--data", data]), /cannot write to .*: Not a directory/);
  assert.deepEqual(contentsOf(data), before);

  const tooLarge = spawnSync("prlimit", ["--fsize=10000", BINARY, "backup", copy, "--data", data], {
    encoding: "utf8",
  });
  assertFails(tooLarge, /cannot copy .* No backup was made/);
  fs.writeFileSync(file, fs.readFileSync(file).fill(7, 4096, 8192));
  assertFails(run(["backup", copy, "--data", data]), /malformed\. No backup was made/);
  assert.deepEqual(contentsOf(copy), {});
});

test("a later version's folder keeps every byte, also if that version was killed", async (t) => {
  const [stopped, killed] = [scratch(t), scratch(t)];
  for (const data of [stopped, killed]) addUser(data, "ann");
  const upgrade = "CREATE TABLE novelties (text); PRAGMA user_version = 99; SELECT 'done';\n";
  execFileSync("sqlite3", [path.join(stopped, "tachiai.db"), upgrade]);
  const later = spawn("sqlite3", [path.join(killed, "tachiai.db")]);
  atEnd(t, () => stopChild(later, "SIGKILL"));
  later.stdin.write(upgrade);
  await once(later.stdout, "data");
  await stopChild(later, "SIGKILL");
  assert.ok(fs.statSync(path.join(killed, "tachiai.db-wal")).size > 0);

  const commands = [
    ["serve", "--igs-port", "0", "--web-port", "0"],
    ["user", "set", "ann", "--class", "1"],
    ["backup", scratch(t)],
  ];
  for (const data of [stopped, killed]) {
    const before = contentsOf(data);
    for (const command of commands)
      assertFails(run([...command, "--data", data]), /format 99, from a later Tachiai/);
    assert.deepEqual(contentsOf(data), before);
  }
});
