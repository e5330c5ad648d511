// tachiai backup, tachiai check --data, and data folders that are not ours to touch.
// Alone: the data folder is the same for a bridge.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { promisify } from "node:util";
import { databaseIn, PAGE_BYTES, pagesOf, spoil, sql, RECORD_TEXT } from "../support/data.js";
import { LAST_GAME, serverWithHistory } from "../support/history.js";
import { logIn } from "../support/members.js";
import { addUser, BINARY, room, ROOT, run, scratch, startServer, stopChild } from "../support/server.js";
import { playOut } from "../support/telnet.js";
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
  fs.writeFileSync(file, fs.readFileSync(file).fill(7, 100, 4096)); // the list of tables
  assertFails(run(["backup", copy, "--data", data]), /malformed\. No backup was made/);
  assert.deepEqual(contentsOf(copy), {});
});

const damageIn = ({ stdout }) => stdout.match(/(?<=^Damaged: ).*(?=\.$)/gm);
const checkData = (data) => run(["check", "--data", data]);

/** Both commands name the same damage, and leave it alone. The server is given the copy. */
function rescue(t, server) {
  const [before, copy] = [fs.readFileSync(databaseIn(server.data)), scratch(t)];
  const [checked, saved] = [checkData(server.data), run(["backup", copy, "--data", server.data])];
  assertFails(checked, /is damaged\. Restore a backup, or save all that can be read with: tachiai backup/);
  assert.match(saved.stderr, /leaves out what cannot be read, and has all the rest/);
  assert.equal(saved.status, 3);
  assert.deepEqual(damageIn(saved), damageIn(checked));
  assert.ok(fs.readFileSync(databaseIn(server.data)).equals(before));
  assert.deepEqual(fs.readdirSync(copy), ["tachiai.db"]);
  server.data = copy;
  return damageIn(saved);
}

/** The rowids on each leaf of a table that has no holes. */
function rowsByPage(data, table) {
  const counts = sql(
    data,
    `SELECT ncell FROM dbstat WHERE name = '${table}' AND pagetype = 'leaf' ORDER BY path`,
  );
  let last = 0;
  return counts.match(/\d+/g).map((count) => Array.from({ length: Number(count) }, () => ++last));
}

test("check passes a sound folder, running or stopped or of an earlier format, with a configuration or without", async (t) => {
  const server = await serverWithHistory(t);
  assert.equal(run(["event", "new", "cup", "--data", server.data]).status, 0);
  await server.start();
  const { black, white } = await webGame(t, server);
  await playOut(black, white, "E5 C3");
  const both = run(["check", ...server.options.slice(1), "--data", server.data]);
  assert.match(
    both.stdout,
    /lua is good\. Its rooms: club\n.*data is good\. Everything in it can be read\.\n$/,
  );
  await server.stop();
  const earlier = [1, 4].map((format) => {
    const data = scratch(t);
    sql(data, fs.readFileSync(path.join(ROOT, `tests/wire/format-${format}.sql`)));
    return data;
  });
  for (const data of [server.data, ...earlier]) {
    const { status, stdout } = checkData(data);
    assert.deepEqual([stdout, status], [`${data} is good. Everything in it can be read.\n`, 0]);
  }
  assertFails(checkData(scratch(t)), /cannot read .*tachiai.db: No such file/);
  assert.equal(run(["check"]).status, 2);
});

test("of damaged games, just those are named and left out, and the copy serves with the spool's moves", async (t) => {
  const server = await serverWithHistory(t);
  const [pages, rows] = [pagesOf(server.data, "games"), rowsByPage(server.data, "games")];
  const lost = [0, 1, 3].flatMap((leaf) => rows[leaf]);
  const others = `SELECT * FROM games WHERE id <= ${LAST_GAME} AND id NOT IN (${lost}); SELECT * FROM accounts`;
  const before = sql(server.data, others);
  spoil(server.data, pages[0]);
  spoil(server.data, pages[1], { byte: 0 });
  spoil(server.data, pages[3], { byte: 255 });
  await server.start();
  const { black, white } = await webGame(t, server);
  await playOut(black, white, "E5 C3 G7");
  await server.kill();

  assert.deepEqual(
    rescue(t, server),
    lost.map((id) => `game ${id} cannot be read`),
  );
  assert.equal(sql(server.data, others), before);
  assert.equal(checkData(server.data).status, 0);
  assert.equal(run(["export", path.join(scratch(t), "all.sgf"), "--data", server.data]).status, 0);
  await server.start();
  const again = await webClient(t, server, { token: black.token });
  assert.equal((await again.expect({ type: "board" })).moves.length, 3);
  assert.equal(await again.refusal("sgf", { record: 1 }), "bad_record");
  await (await logIn(t, server, "ann")).do("sgf", { record: LAST_GAME });
});

test("a game that has lost its moves keeps its result, and no lost game's id is given out again", async (t) => {
  const server = await serverWithHistory(t);
  const lost = rowsByPage(server.data, "games").at(-1);
  sql(
    server.data,
    `UPDATE games SET black = 'rare', record = printf('%${3 * PAGE_BYTES}s', '') WHERE id = 5`,
  );
  const pages = [pagesOf(server.data, "games", "overflow")[0], pagesOf(server.data, "games").at(-1)];
  for (const page of pages) spoil(server.data, page);
  assert.deepEqual(rescue(t, server), [
    "the moves of game 5 cannot be read, but its players and result can",
    ...lost.map((id) => `game ${id} cannot be read`),
  ]);
  await server.start();
  const { black, id } = await webGame(t, server);
  assert.equal(id, LAST_GAME + 1);
  assert.match(JSON.stringify(await black.do("results", { name: "rare" }, "results")), /"W\+R"/);
});

test("damaged accounts and events are named", async (t) => {
  const server = await serverWithHistory(t);
  assert.equal(run(["event", "new", "cup", "--data", server.data]).status, 0);
  const pages = ["accounts", "event_log"].map((table) => pagesOf(server.data, table)[0]);
  for (const page of pages) spoil(server.data, page);
  assert.deepEqual(rescue(t, server), [
    "the account ann cannot be read",
    "the account ben cannot be read",
    "part of event cup cannot be read",
    "event cup is left as it is: change 1 is damaged, or from a later version",
  ]);
  addUser(server.data, "ann");
});

test("a damaged index costs nothing", async (t) => {
  const server = await serverWithHistory(t);
  const before = sql(server.data, "SELECT * FROM games WHERE realm = 'local' AND white = 'ben'");
  spoil(server.data, pagesOf(server.data, "games_by_white")[0]);
  assert.match(rescue(t, server).join(), /^an index .* is damaged, but every row can be read$/);
  assert.equal(sql(server.data, "SELECT * FROM games WHERE realm = 'local' AND white = 'ben'"), before);
});

test("a file that was cut short gives up what is left", async (t) => {
  const server = await serverWithHistory(t);
  const { size } = fs.statSync(databaseIn(server.data));
  const leaf = pagesOf(server.data, "games").indexOf(size / PAGE_BYTES);
  const lost = rowsByPage(server.data, "games")[leaf];
  fs.truncateSync(databaseIn(server.data), size - PAGE_BYTES);
  assert.deepEqual(
    rescue(t, server),
    lost.map((id) => `game ${id} cannot be read`),
  );
  await server.start();
  await logIn(t, server, "ann");
});

test("check names a record that SQLite finds no fault in", async (t) => {
  const { data } = await serverWithHistory(t);
  sql(data, `UPDATE games SET record = replace(${RECORD_TEXT}, 'move', 'mxve') WHERE id = 7`);
  const checked = checkData(data);
  assert.deepEqual(damageIn(checked), ["the record of game 7 is damaged, or from a later version"]);
  assert.equal(checked.status, 1);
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
    ["check"],
  ];
  for (const data of [stopped, killed]) {
    const before = contentsOf(data);
    for (const command of commands)
      assertFails(run([...command, "--data", data]), /format 99, from a later Tachiai/);
    assert.deepEqual(contentsOf(data), before);
  }
});
