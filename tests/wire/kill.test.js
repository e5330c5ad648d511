// kill -9 at any moment, while many games are played flat out, and others talk, report and review. TACHIAI_TEST_KILLS says how often.
// Alone: storage.test.js kills a bridge.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import test from "node:test";
import WebSocket from "ws";
import { RECORD_TEXT } from "../support/data.js";
import { rewrite } from "../support/policies.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { endlessPoint, webClient } from "../support/websocket.js";

const KILLS = Number(process.env.TACHIAI_TEST_KILLS ?? 4);
const TABLES = KILLS > 4 ? 50 : 10;
const MOST_MOVES_A_LIFE = 60 * TABLES;

/** Everything that any client has been shown of each game, by its id. */
const shown = new Map();

function gameShown(id) {
  if (!shown.has(id)) shown.set(id, { moves: [], result: null });
  return shown.get(id);
}

/** Lighter than the usual client, so that the server is the one that is kept busy. */
class Player {
  constructor(name, opponent, isBlack) {
    Object.assign(this, { name, opponent, isBlack });
  }

  async enter({ host, webPort }, onMove) {
    this.socket = new WebSocket(`ws://${host}:${webPort}/ws`).on("error", () => {});
    this.gone = new Promise((resolve) => this.socket.on("close", resolve));
    this.socket.on("message", (data) => this.hear(JSON.parse(data)));
    Object.assign(this, { onMove, game: null, isPlaying: false });
    await once(this.socket, "open");
    await this.ask("login", this.token ? { token: this.token } : { name: this.name });
    await this.ask("toggle", { setting: "quiet", value: true });
  }

  send(command, args) {
    this.socket.send(JSON.stringify({ command, ...args }));
  }

  ask(command, args) {
    this.send(command, { id: 1, ...args });
    return new Promise((resolve) => (this.answer = resolve));
  }

  hear(message) {
    const { type, event } = message;
    assert.notEqual(type, "error", `${this.name}: ${message.text}`);
    if (message.id === 1) this.answer();
    if (type === "token") this.token = message.token;
    if (type === "challenge" && message.news === "began" && !this.isBlack)
      this.send("accept", { name: this.opponent });
    if (type === "board") {
      const points = message.moves.map(({ point }) => point);
      this.game = { id: message.game.id, moveCount: points.length };
      const { moves, result } = gameShown(this.game.id);
      if (!this.isPlaying) {
        assert.deepEqual(points.slice(0, moves.length), moves, `game ${this.game.id} has lost a move`);
        assert.equal(result, null, `game ${this.game.id} has lost its end`);
        moves.push(...points.slice(moves.length));
      }
    } else if (event === "move") {
      gameShown(this.game.id).moves[this.game.moveCount++] = message.point;
      this.onMove();
    } else if (event === "end") {
      gameShown(this.game.id).result = message.result.text;
      this.game = null;
    } else {
      return;
    }
    if (this.isPlaying) this.act();
  }

  /** Games are of 10 to 99 moves, so that kills also meet their beginnings and ends. */
  act() {
    this.isPlaying = true;
    if (!this.game) {
      if (this.isBlack)
        this.send("challenge", { name: this.opponent, size: 25, color: "black", time: "absolute:3600" });
    } else if (this.isBlack === (this.game.moveCount % 2 === 0)) {
      if (this.game.moveCount >= 10 + ((this.game.id * 37) % 90)) this.send("resign");
      else this.send("play", { point: endlessPoint(this.game.moveCount) });
    }
  }
}

/** Numbered acts, each of which is answered before the next. `stored` is SQL for the last number that was kept. */
const SIDELINES = [
  {
    name: "teacher",
    stored: "SELECT max(0 + substr(sgf, instr(sgf, '#') + 1)) AS last FROM study_nodes",
    begin: (socket, life) => (life === 1 ? socket.do("study new") : socket.do("study open", { study: 1 })),
    act: (socket, text) => socket.do("study comment", { text }),
  },
  {
    name: "talker",
    stored: "SELECT max(0 + substr(text, 2)) AS last FROM chat WHERE channel = 'tell'",
    act: (socket, text) => socket.do("tell", { name: "teacher", text }),
  },
  {
    name: "reporter",
    stored: "SELECT max(0 + substr(text, 2)) AS last FROM reports",
    act: (socket, text) => socket.do("report", { name: "black0", text }),
    async tidy(socket) {
      for (const { id } of (await socket.do("reports", {}, "reports")).reports)
        await socket.do("resolve", { report: id });
    },
  },
].map((sideline) => ({ ...sideline, sent: 0, lastShown: 0, shownCount: 0 }));

async function joinSideline(t, server, sideline, life) {
  const { name, token } = sideline;
  sideline.socket = await webClient(t, server, token ? { token } : { name, password: passwordOf(name) });
  sideline.token ??= sideline.socket.token;
  await sideline.socket.do("lobby");
  await sideline.begin?.(sideline.socket, life);
}

/** Until the server dies. */
async function keepBusy(sideline) {
  try {
    for (;;) {
      await sideline.tidy?.(sideline.socket);
      await sideline.act(sideline.socket, `#${++sideline.sent}`);
      sideline.lastShown = sideline.sent;
      sideline.shownCount++;
    }
  } catch (error) {
    assert.match(error.message, /^closed while waiting/);
  }
}

test(`${KILLS} kills lose no move, result, edit, message or report that a client has seen`, async (t) => {
  // Every other life syncs. Its commits are slow, so the kill finds more that is not yet stored.
  const config = (life) => `${room()} limits { per_address = 1000 } storage { sync = ${life % 2 === 0} }`;
  const server = await startServer(t, { config: config(0) });
  const players = Array.from({ length: TABLES }, (_, table) => [
    new Player(`black${table}`, `white${table}`, true),
    new Player(`white${table}`, `black${table}`, false),
  ]).flat();

  const sql = (statement) =>
    JSON.parse(
      execFileSync("sqlite3", ["-json", path.join(server.data, "tachiai.db"), statement], {
        maxBuffer: 1 << 30,
      }),
    );
  for (const { name } of SIDELINES) addUser(server.data, name, "--role", "moderator");

  for (let kill = 1; kill <= KILLS; kill++) {
    let left = 2 * (1 + ((kill * 7919) % MOST_MOVES_A_LIFE)); // both players see each move
    const onMove = () => --left === 0 && server.child.kill("SIGKILL");
    await Promise.all(players.map((player) => player.enter(server, onMove)));
    await Promise.all(SIDELINES.map((sideline) => joinSideline(t, server, sideline, kill)));
    for (const player of players) player.act();
    await Promise.all([...players.map(({ gone }) => gone), ...SIDELINES.map(keepBusy)]);
    await server.kill();
    assert.deepEqual([server.child.signalCode, left <= 0], ["SIGKILL", true], server.log);
    server.log = "";
    rewrite(server, config(kill));
    await server.start();
    for (const { name, stored, lastShown } of SIDELINES)
      assert.ok(sql(stored)[0].last >= lastShown, `the ${name}'s act ${lastShown} is lost`);
  }
  await Promise.all(players.map((player) => player.enter(server)));
  await server.stop();
  assert.doesNotMatch(server.log, /error/);

  assert.deepEqual(sql("PRAGMA integrity_check"), [{ integrity_check: "ok" }]);
  const rows = sql(
    `SELECT id, result, coalesce(${RECORD_TEXT}, (SELECT group_concat(line, char(10)) FROM journal WHERE game = id)) AS record FROM games`,
  );
  const stored = new Map(rows.map((row) => [row.id, row]));
  const pointOf = ([, column, row]) =>
    "ABCDEFGHJKLMNOPQRSTUVWXYZ"[column.charCodeAt() - 97] + (122 - row.charCodeAt());
  let movesShown = 0;
  for (const [id, { moves, result }] of shown) {
    const points = [...stored.get(id).record.matchAll(/ move who=. at=(.)(.)/g)].map(pointOf);
    assert.deepEqual(points.slice(0, moves.length), moves, `the moves of game ${id}`);
    if (result) assert.equal(stored.get(id).result, result, `the result of game ${id}`);
    movesShown += moves.length;
  }
  assert.ok(shown.size > TABLES);
  for (const { name, shownCount } of SIDELINES) {
    assert.ok(shownCount > 0, `the ${name} did nothing`);
    t.diagnostic(`${shownCount} acts of the ${name} were shown`);
  }
  t.diagnostic(
    `${KILLS} kills, ${TABLES} games at a time: ${movesShown} moves of ${shown.size} games were shown`,
  );
});
