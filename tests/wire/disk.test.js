// A disk that is full, fails, hangs, or must be waited for. The full one is a small tmpfs in a mount namespace
// of the server's own; for the others, strace tampers with the system calls of the server that the test started.
// Alone: storage.test.js has a bridge whose store fails.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { databaseIn, sql } from "../support/data.js";
import { serverWithHistory } from "../support/history.js";
import { logIn } from "../support/members.js";
import { get, metricsOf, WITH_METRICS } from "../support/monitor.js";
import { hangUp, logged, rewrite } from "../support/policies.js";
import { room, run, scratch, startServer, stopChild } from "../support/server.js";
import { playOut } from "../support/telnet.js";
import { atEnd, until } from "../support/wait.js";
import { endlessPoint, webClient, webGame } from "../support/websocket.js";

const CONFIG = `${room()} ${WITH_METRICS}`;
const SYNCING = `${CONFIG} storage { sync = true }`;
const UNSHARE = ["unshare", "--user", "--map-root-user", "--mount"];

function whyNot(what, [program, ...args]) {
  const { status, stderr, error } = spawnSync(program, args, { encoding: "utf8" });
  return status !== 0 && `${what} is not possible here: ${error ?? stderr.trim()}`;
}

const mounting = { skip: whyNot("a mount namespace", [...UNSHARE, "mount", "-t", "tmpfs", "tmpfs", "/tmp"]) };
const tracing = {
  skip: whyNot("strace", ["sh", "-c", "timeout --preserve-status 0.3 strace -p $$ 2>&1 | grep attached"]),
};

/** Gives a function that lets go of the server, and gives the calls that were seen. */
async function trace(t, server, ...options) {
  const file = path.join(scratch(t), "calls");
  const strace = spawn("strace", ["-f", "-o", file, ...options, "-p", `${server.child.pid}`]);
  let said = "";
  strace.stderr.on("data", (text) => (said += text));
  atEnd(t, () => stopChild(strace, "SIGINT"));
  await until(
    () => `strace: ${said}`,
    () => /attached/.test(said),
  );
  return async () => {
    await stopChild(strace, "SIGINT");
    return fs.readFileSync(file, "utf8").split("\n");
  };
}

const movesSeen = ({ messages }) =>
  messages.filter(({ event }) => event === "move").map(({ point }) => point);

/** White waits for Black's move, which `spoil` keeps from being stored. */
async function assertWeathers(t, server, spoil, cause) {
  const { black, white } = await webGame(t, server, { time: "absolute:600" });
  const mend = await spoil();
  const played = black.do("play", { point: "E5" });
  const { text } = await white.expect({ type: "announcement", code: "stalled" });
  assert.match(text, /cannot write to its disk. All clocks stand still/);
  await logged(server, cause);
  assert.equal(await white.refusal("resign"), "stalled");
  assert.deepEqual(await get(server, "health"), [503, "the data folder cannot be written\n"]);
  await until("a standstill", async () => (await metricsOf(server)).tachiai_clocks_stopped_seconds_total > 2);
  assert.equal((await metricsOf(server)).tachiai_store_failing, 1);
  assert.deepEqual([movesSeen(black), movesSeen(white)], [[], []]);

  await mend();
  await played;
  await white.expect({ type: "announcement", code: "recovered" });
  const { timing } = (await white.expect({ type: "board" })).state;
  assert.ok(timing.white.main_ms > 598500, `White has ${timing.white.main_ms} ms`);
  assert.deepEqual(await get(server, "health"), [200, "ok\n"]);
  await logged(server, /warning: all clocks stood still for \d+\.\d s/);
  await white.do("play", { point: "C3" });
  return black.token;
}

async function movesAfterRestart(t, server, token) {
  await server.start();
  const { moves } = await (await webClient(t, server, { token })).expect({ type: "board" });
  return moves.map(({ point }) => point);
}

describe("nothing is shown and no clock runs until the disk is mended", { concurrency: true }, () => {
  test("it is full", mounting, async (t) => {
    const mount = 'mkdir "$4" && mount -t tmpfs -o size=2m tmpfs "$4" && exec "$@"'; // tachiai serve --data DIR
    const server = await startServer(t, { config: CONFIG, wrapper: [...UNSHARE, "sh", "-c", mount, "sh"] });
    const ballast = `/proc/${server.child.pid}/root${server.data}/ballast`;
    const fill = async () => {
      assert.throws(() => fs.writeFileSync(ballast, Buffer.alloc(2 << 20)), { code: "ENOSPC" });
      assert.equal((await metricsOf(server)).tachiai_store_free_bytes, 0);
      return () => fs.rmSync(ballast);
    };
    await assertWeathers(t, server, fill, /error: cannot write to the data folder: database or disk is full/);
  });

  for (const [name, injection, cause] of [
    ["a write fails", "pwrite64:error=EIO", /cannot write to the data folder: disk I\/O error/],
    ["a sync fails", "fdatasync,fsync:error=EIO", /cannot write to the data folder: disk I\/O error/],
    [
      "a write hangs",
      "pwrite64:delay_enter=60s",
      /cannot write to the data folder: the disk does not answer/,
    ],
  ])
    test(name, tracing, async (t) => {
      const server = await startServer(t, { config: SYNCING });
      const token = await assertWeathers(
        t,
        server,
        () => trace(t, server, "-e", `inject=${injection}`),
        cause,
      );
      await server.kill();
      assert.deepEqual(await movesAfterRestart(t, server, token), ["E5", "C3"]);
    });
});

test("a read that hangs stops no clock and delays no move", tracing, async (t) => {
  const server = await serverWithHistory(t, "storage { sync = true }"); // so that each move needs a commit
  await server.start();
  const reader = await webClient(t, server, "reader");
  const { black, white } = await webGame(t, server, { time: "absolute:600" });
  await playOut(black, white, "E5 C3");
  const letGo = await trace(t, server, "-P", databaseIn(server.data), "-e", "inject=pread64:delay_enter=60s");
  let isRead = false;
  const read = reader.do("sgf", { record: 1 }).then(() => (isRead = true));
  await until("Black's clock to run", async () => (await white.board()).state.timing.black.main_ms < 598500);
  await playOut(black, white, "G7 G3");
  assert.equal(isRead, false);
  await letGo();
  await read;
  assert.equal((await metricsOf(server)).tachiai_store_failing, 0);
});

test("a disk that fails to read is not taken for damage: the write is kept", tracing, async (t) => {
  const server = await serverWithHistory(t);
  await server.start();
  const ann = await logIn(t, server, "ann");
  const mend = await trace(t, server, "-P", databaseIn(server.data), "-e", "inject=pread64:error=EIO");
  assert.equal(await ann.refusal("sgf", { record: 1 }), "bad_record");
  await logged(server, /cannot read game 1: disk I\/O error/);
  const blocked = ann.do("block", { name: "ben" });
  await ann.expect({ type: "announcement", code: "stalled" });
  await mend();
  await blocked;
  await ann.do("sgf", { record: 1 });
  await server.stop();
  assert.equal(sql(server.data, "SELECT blocked FROM profiles WHERE blocked != ''"), "ben\n\n");
});

// unit/checkpointer shows what this prevents. The locks are bytes of the log's index: sqlite.org/walformat.html.
test("a checkpoint begins only under an open read, which rules out the WAL-reset bug", tracing, async (t) => {
  const [CHECKPOINT_LOCK, FIRST_READ_LOCK, LAST_READ_LOCK] = [121, 123, 127];
  const server = await startServer(t, { config: CONFIG, users: ["ann"] });
  const ann = await logIn(t, server, "ann");
  const file = databaseIn(server.data);
  sql(server.data, "PRAGMA wal_autocheckpoint = 0; CREATE TABLE ballast AS SELECT zeroblob(9000000)");
  const letGo = await trace(t, server, "-P", `${file}-shm`, "-e", "trace=fcntl");
  await ann.do("block", { name: "ben" });
  await until("the checkpoint", () => fs.statSync(file).size > 9000000);

  const locks = [...(await letGo()).join().matchAll(/l_type=F_(\w+), l_whence=\w+, l_start=(\d+)/g)];
  const begun = locks.findIndex(([, type, byte]) => type === "WRLCK" && Number(byte) === CHECKPOINT_LOCK);
  assert.notEqual(begun, -1);
  const held = new Map(locks.slice(0, begun).map(([, type, byte]) => [Number(byte), type]));
  assert.ok(
    [...held].some(([byte, type]) => byte >= FIRST_READ_LOCK && byte <= LAST_READ_LOCK && type === "RDLCK"),
  );
});

test("a server that is stopped while it cannot write says so, and has shown nothing that is lost", async (t) => {
  const server = await startServer(t, { config: CONFIG });
  const { black, white } = await webGame(t, server);
  await playOut(black, white, "E5 C3");
  await white.do("results"); // which waits for all that came before it
  // The database cannot grow, but the spool has room for one more move.
  const { size } = fs.statSync(path.join(server.data, "tachiai.spool"));
  assert.equal(spawnSync("prlimit", [`--fsize=${size * 1.5}`, `--pid=${server.child.pid}`]).status, 0);
  await black.do("play", { point: "G7" });
  const played = assert.rejects(white.do("play", { point: "G3" }), /closed while|stalled/);
  await black.expect({ type: "announcement", code: "stalled" });
  await stopChild(server.child, "SIGTERM");
  await played;
  assert.equal(server.child.exitCode, 1);
  assert.match(server.log, /could not be committed\. .* but for moves in tachiai\.spool\. Keep that file/);
  const shown = ["E5", "C3", "G7"];
  assert.deepEqual([movesSeen(black), movesSeen(white)], [shown, shown]);
  assert.deepEqual(await movesAfterRestart(t, server, black.token), shown);
});

test("a move waits for no other commit, and neither a kill nor a backup loses it", tracing, async (t) => {
  const server = await startServer(t, { config: CONFIG, users: ["ann"] });
  const [ann, white] = [await logIn(t, server, "ann"), await webClient(t, server, "white")];
  await ann.do("challenge", { name: "white", size: 9, color: "black" });
  await white.do("accept", { name: "ann" });
  await trace(t, server, "-P", path.join(server.data, "tachiai.db-wal"), "-e", "inject=pwrite64:error=EIO");
  ann.socket._socket.cork(); // so that the move has been made before the toggle's commit fails
  ann.socket.send(JSON.stringify({ command: "toggle", setting: "quiet" }));
  ann.socket.send(JSON.stringify({ command: "play", point: "E5" }));
  ann.socket._socket.uncork();
  await white.expect({ event: "move", point: "E5" });
  await server.kill();
  const copy = scratch(t);
  assert.equal(run(["backup", copy, "--data", server.data]).status, 0);
  assert.deepEqual(fs.readdirSync(copy), ["tachiai.db"]);
  for (server.data of [server.data, copy]) {
    assert.deepEqual(await movesAfterRestart(t, server, white.token), ["E5"]);
    await server.stop();
    assert.deepEqual(fs.readdirSync(server.data), ["tachiai.db"]);
  }
});

test("with sync, each move is on the disk before anybody is sent it; without, not", tracing, async (t) => {
  const server = await startServer(t, { config: CONFIG });
  const { black, white } = await webGame(t, server, { size: 25 });
  let played = 0;

  /** The `signs` in the order of the calls that show them. Runs count as one. */
  async function threeMoves(signs) {
    const letGo = await trace(
      t,
      server,
      "-y",
      "-s",
      "200",
      "-e",
      "trace=pwrite64,fdatasync,fsync,sendto,sendmsg,write,writev",
    );
    for (const end = played + 3; played < end; played++) {
      const point = endlessPoint(played);
      await [black, white][played % 2].do("play", { point });
      await [white, black][played % 2].expect({ event: "move", point });
    }
    const calls = (await letGo()).map((call) => Object.keys(signs).find((sign) => signs[sign].test(call)));
    return calls.join("").replace(/(.)\1+/g, "$1");
  }

  const M = /socket:.*\\"event\\":\\"move\\"/;
  const S = /sync(\(.*-wal>| resumed>)\) += 0/;
  assert.equal(await threeMoves({ W: /pwrite64\(.*spool>/, S, M }), "WMWMWM");
  await white.do("results");
  rewrite(server, SYNCING);
  await hangUp(server);
  assert.equal(await threeMoves({ W: /pwrite64\(.*-wal>/, S, M }), "WSMWSMWSM");
});
