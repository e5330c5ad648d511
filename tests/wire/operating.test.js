// The log, the health check and the metrics.
// Alone: they are the same for a bridge, and bridge/login looks for upstream's passwords in the log.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { member } from "../support/members.js";
import { get, METRICS_TOKEN, metricsOf, WITH_METRICS } from "../support/monitor.js";
import { check, hangUp, rewrite } from "../support/policies.js";
import { BINARY, passwordOf, room, ROOT, run, scratch, startServer } from "../support/server.js";
import { playOut, Telnet } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { connect, webClient, webGame } from "../support/websocket.js";

const levelsIn = (log) => [...new Set([...log.matchAll(/^\S+Z (\w+): /gm)].map(([, level]) => level))].sort();

test("the most talkative log has no password, token or chat, wherever they were typed", async (t) => {
  const server = await startServer(t, { config: `${room()} ${WITH_METRICS} logging { level = "debug" }` });
  const ann = await member(t, server, "ann", "--role", "admin");
  const tokens = [ann.token];
  await ann.do("password", { old: passwordOf("ann"), new: "second-secret" });
  await ann.do("adduser", { name: "ben", password: "third-secret" });
  await ann.do("setpassword", { name: "ben", password: "fourth-secret" });
  await ann.refusal("adduser", { name: "swapped-secret", password: "cat" });
  await ann.do("shout", { text: "a spoken-secret" });
  const guest = await webClient(t, server, "guest");
  await guest.do("register", { password: "fifth-secret" });
  tokens.push(ann.token, guest.token);
  await webClient(t, server, { token: guest.token });
  const stranger = await connect(t, server);
  await stranger.refusal("login", { token: "mistaken-secret" });
  stranger.socket.send('{"command":"login","password":"unfinished-secret');
  await stranger.expect({ type: "error" });

  const telnet = new Telnet(t, server);
  for (const line of ["early-secret", "ben", "wrong-secret", "ben", "fourth-secret", "fourth-secret"])
    telnet.send(line);
  await telnet.expect(/Unknown command/);
  await metricsOf(server);
  await get(server, "metrics?token=asked-secret", { Authorization: "Bearer guessed-secret" });
  await server.stop();

  assert.match(server.log, /debug: session \d+ \(ann\): setpassword$/m);
  assert.match(server.log, /debug: session \d+ is refused: bad_token$/m);
  assert.match(server.log, /warning: wrong password for ben from 127\.0\.0\.1$/m);
  assert.doesNotMatch(server.log, new RegExp(["secret", "argon2", METRICS_TOKEN, ...tokens].join("|")));
});

test("the level follows a reload, unless the command line has one", async (t) => {
  const server = await startServer(t, { config: `${room()} logging { level = "error" }` });
  await webGame(t, server);
  rewrite(server, "room(");
  await hangUp(server);
  assert.deepEqual(levelsIn(server.log), ["error"]);
  rewrite(server, room());
  await hangUp(server);
  await webClient(t, server, "cat");
  await server.stop();
  assert.deepEqual(levelsIn(server.log), ["error", "info"]);

  server.options.push("--log-level", "debug");
  await server.start();
  await hangUp(server);
  server.log = "";
  await webClient(t, server, "cat");
  await server.stop();
  assert.deepEqual(levelsIn(server.log), ["debug", "info"]);
  assert.match(run(["serve", "--log-level", "loud"]).stderr, /must be error, warning, info or debug/);
});

test("the journal of systemd gets priorities, and no text can forge a line", (t) => {
  const folder = scratch(t);
  const [file, log] = ["a\nerror: \x1b[2J\u009b.lua", "log"].map((name) => path.join(folder, name));
  fs.writeFileSync(file, 'print("hello")');
  const descriptor = fs.openSync(log, "w");
  const { dev, ino } = fs.fstatSync(descriptor, { bigint: true });
  const env = { ...process.env, JOURNAL_STREAM: `${dev}:${ino}` };
  spawnSync(BINARY, ["check", path.basename(file)], {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", descriptor],
  });
  fs.closeSync(descriptor);
  assert.match(fs.readFileSync(log, "utf8"), /^<6>info: [ -~]+hello\n$/);
  assert.match(run(["check", file], "", { env }).stderr, /^\d{4}-\S+Z info: /);
});

test("metrics are for whoever has the token, or for all if they are opened, and by default for nobody", async (t) => {
  const server = await startServer(t, { config: room() });
  const statusWith = async (header) =>
    (await get(server, "metrics", header ? { Authorization: header } : {}))[0];
  assert.deepEqual(await get(server, "health"), [200, "ok\n"]);
  assert.deepEqual([await statusWith(), await statusWith("Bearer ")], [404, 404]);

  rewrite(server, WITH_METRICS);
  await hangUp(server);
  const near = [METRICS_TOKEN.slice(0, -1), `${METRICS_TOKEN}x`, "", "x".repeat(999)];
  for (const header of [undefined, METRICS_TOKEN, ...near.map((token) => `Bearer ${token}`)])
    assert.equal(await statusWith(header), 401, header);
  assert.equal(await statusWith(`bearer ${METRICS_TOKEN}`), 200);

  rewrite(server, "metrics { open = true }");
  await hangUp(server);
  assert.equal(await statusWith(), 200);
  assert.match(
    check(t, 'metrics { token = "short" }').stderr,
    /club.lua:1: token of metrics must be at least 16/,
  );
});

test("the metrics count what happens, and the manual has them all", async (t) => {
  const server = await startServer(t, { config: `${room()} ${WITH_METRICS}` });
  const { black, white } = await webGame(t, server);
  await playOut(black, white, "E5 C3");
  const during = await metricsOf(server);
  await black.do("resign");
  white.drop();
  const after = await until("White to be missed", async () => {
    const metrics = await metricsOf(server);
    return metrics.tachiai_players === 1 && metrics;
  });
  const names = ["players", "games", "games_begun_total", "games_ended_total", "journal_lines_total"];
  const figures = (metrics) => names.map((name) => metrics[`tachiai_${name}`]);
  assert.deepEqual(
    [figures(during), figures(after)],
    [
      [2, 1, 1, 0, 3],
      [1, 0, 1, 1, 4],
    ],
  );
  assert.equal(during.tachiai_connections, 3);
  assert.ok(after.tachiai_store_batch_seconds_count > during.tachiai_store_batch_seconds_count);
  assert.equal(
    after['tachiai_store_batch_seconds_bucket{le="+Inf"}'],
    after.tachiai_store_batch_seconds_count,
  );

  const manual = fs.readFileSync(path.join(ROOT, "docs/operating.md"), "utf8");
  for (const name of Object.keys(after))
    assert.ok(manual.includes(`\`${name.replace(/^tachiai_|(_bucket|_sum|_count)?(\{.*)?$/g, "")}\``), name);
});
