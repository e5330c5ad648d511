// Damaged data, and writes that can never succeed. Each costs only what needs it.
// Alone: the store is the same for a bridge.
import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, test } from "node:test";
import { databaseIn, PAGE_BYTES, pagesOf, spoil, sql, RECORD_TEXT } from "../support/data.js";
import { LAST_GAME, serverWithHistory } from "../support/history.js";
import { logIn } from "../support/members.js";
import { get, metricsOf } from "../support/monitor.js";
import { logged } from "../support/policies.js";
import { addUser, passwordOf, room, run, startServer } from "../support/server.js";
import { playOut } from "../support/telnet.js";
import { connect, endlessPoint, webClient, webGame } from "../support/websocket.js";

const spoilFirstGames = ({ data }) => spoil(data, pagesOf(data, "games")[0]);

/** As a damaged page would, for some rows only. */
const forbid = ({ data }, change, condition = "true") =>
  sql(data, `CREATE TRIGGER bar BEFORE ${change} WHEN ${condition} BEGIN SELECT raise(ABORT, 'barred'); END`);

const openOverdueCases = ({ data }, ...games) =>
  sql(
    data,
    games
      .map((game) => `INSERT INTO cases VALUES (${game}, 'appeal', 1, 0, 0, 1, 1, ${game}, NULL, 1)`)
      .join(";"),
  );

async function assertServes(t, server) {
  const { black, white, id } = await webGame(t, server);
  await playOut(black, white, "E5 C3");
  await black.do("resign");
  assert.match((await white.do("sgf", { record: id }, "sgf")).sgf, /RE\[W\+R/);
  assert.deepEqual(await get(server, "health"), [200, "ok\n"]);
}

describe("a damaged page of old games", { concurrency: true }, () => {
  test("fails only the commands that read it, and the log names the game", async (t) => {
    const server = await serverWithHistory(t);
    spoilFirstGames(server);
    await server.start();
    const olga = await webClient(t, server, "olga");
    const { code, text } = await olga.ask("sgf", { record: 1 });
    assert.equal(code, "bad_record");
    assert.match(text, /cannot read game 1, because its data or its disk is damaged/);
    await logged(server, /error: cannot read game 1: database disk image is malformed\. Run tachiai check/);
    assert.equal((await metricsOf(server)).tachiai_store_damage_total, 1);

    await olga.do("sgf", { record: LAST_GAME });
    await olga.do("results");
    await olga.do("register", { password: "a name with a past" });
    await assertServes(t, server);
  });

  test("is named by the lists that have it, and cannot be changed", async (t) => {
    const server = await serverWithHistory(t);
    addUser(server.data, "root", "--role", "admin");
    sql(server.data, "UPDATE games SET black = 'rare' WHERE id = 2");
    openOverdueCases(server, 3);
    spoilFirstGames(server);
    await server.start();
    const root = await logIn(t, server, "root");
    assert.match((await root.ask("results", { name: "rare" })).text, /cannot read game 2,/);
    assert.match((await root.ask("sgf", { record: "rare" })).text, /cannot read game 2,/);
    assert.match((await root.ask("cases")).text, /cannot read game 3,/);
    assert.match((await root.ask("annul", { record: 4, reason: "Why not." })).text, /cannot change game 4,/);
    await assertServes(t, server);
  });

  test("holds up neither the other missed results nor the other cases", async (t) => {
    const server = await serverWithHistory(t);
    addUser(server.data, "olga");
    sql(server.data, "UPDATE accounts SET identity = 1 WHERE name = 'olga'");
    sql(server.data, "INSERT INTO missed_results VALUES ('local', 'olga', 1), ('local', 'olga', 50)");
    openOverdueCases(server, 2, 60, 70);
    forbid(server, "INSERT ON corrections", "NEW.game = 60");
    spoilFirstGames(server);
    await server.start();
    const olga = await logIn(t, server, "olga");
    await olga.expect({ type: "missed_result", game: { id: 50 } });
    await logged(server, /case 70 is closed by the time limit/);
    await server.stop();
    assert.deepEqual(server.log.match(/cannot \w+ game \d+/g).sort(), [
      "cannot read game 1",
      "cannot read game 2",
      "cannot store game 60",
    ]);
    assert.equal(sql(server.data, "SELECT game FROM missed_results WHERE name = 'olga'"), "1\n");
    assert.equal(sql(server.data, "SELECT game FROM cases WHERE closed IS NULL ORDER BY game"), "2\n60\n");
  });

  test("costs only the unfinished games on it at the start", async (t) => {
    const server = await serverWithHistory(t);
    await server.start();
    const { black, white } = await webGame(t, server);
    await playOut(black, white, "E5 C3");
    await server.stop();
    sql(server.data, "UPDATE games SET ended = NULL WHERE id = 2");
    spoilFirstGames(server);
    await server.start();
    await logged(server, /unfinished game 2 cannot be read/);
    const { moves } = await (await webClient(t, server, { token: black.token })).expect({ type: "board" });
    assert.equal(moves.length, 2);
  });

  test("is named too if SQLite finds no fault in it", async (t) => {
    const server = await serverWithHistory(t);
    sql(server.data, `UPDATE games SET record = replace(${RECORD_TEXT}, 'move', 'mxve') WHERE id = 7`);
    await server.start();
    assert.equal(await (await webClient(t, server, "olga")).refusal("sgf", { record: 7 }), "bad_record");
    await logged(server, /error: the record of game 7 is damaged/);
  });
});

test("a damaged page of the journal costs only the games that had lines on it", async (t) => {
  const server = await startServer(t, { config: room() });
  const long = await webGame(t, server, { size: 25, time: "absolute:600" });
  for (let move = 0; move < 200; move++)
    await [long.black, long.white][move % 2].do("play", { point: endlessPoint(move) });
  const [ann, ben] = [await webClient(t, server, "ann"), await webClient(t, server, "ben")];
  await ann.do("challenge", { name: "ben", size: 9, color: "black" });
  await ben.do("accept", { name: "ann" });
  await playOut(ann, ben, "E5 C3");
  await server.stop();
  spoil(server.data, pagesOf(server.data, "journal")[1]);

  await server.start();
  assert.deepEqual(server.log.match(/unfinished game.*/g), [
    "unfinished game 1 has lost some of its record, and cannot go on",
  ]);
  const again = await webClient(t, server, { token: ann.token });
  await again.do("resign");
  assert.match((await again.do("sgf", { record: 2 }, "sgf")).sgf, /RE\[W\+R.*B\[ee\]/s);
  await logged(server, /cannot sweep finished games from the journal/);
  await assertServes(t, server);
});

test("a damaged account lets nobody in under its name, and a damaged profile keeps nobody out", async (t) => {
  const server = await serverWithHistory(t);
  const sound = fs.readFileSync(databaseIn(server.data));
  spoil(server.data, pagesOf(server.data, "accounts")[0]);
  await server.start();
  const stranger = await connect(t, server);
  assert.match((await stranger.ask("login", { name: "ann" })).text, /cannot read the account ann,/);
  await stranger.do("login", { name: "carol" });
  await server.stop();

  fs.writeFileSync(databaseIn(server.data), sound);
  spoil(server.data, pagesOf(server.data, "profiles")[0]);
  await server.start();
  const ann = await logIn(t, server, "ann");
  assert.match((await ann.expect({ type: "notice" })).text, /saved conditions and blocks cannot be read/);
});

test("damaged events, bans and values of policies are logged at the start, and the server serves", async (t) => {
  const server = await serverWithHistory(t);
  const desk = (...args) => run(["event", ...args, "--data", server.data]);
  for (const name of ["old", "new"]) {
    assert.equal(desk("new", name).status, 0);
    sql(
      server.data,
      `UPDATE event_log SET summary = printf('%*s', ${PAGE_BYTES - 500} - length(changes), '') WHERE event = '${name}'`,
    );
  }
  sql(
    server.data,
    "INSERT INTO sanctions VALUES ('local', 'ban', 'eve', '', 0, '', 0); INSERT INTO policy_state VALUES ('tally', '[1]')",
  );
  const pages = ["event_log", "sanctions", "policy_state"].map((table) => pagesOf(server.data, table)[0]);
  for (const page of pages) spoil(server.data, page);
  await server.start();
  await logged(server, /the stored value tally cannot be read/);
  await logged(server, /the ban of eve cannot be read/);
  await logged(server, /event old is left as it is: change 1 is damaged/);
  assert.match(desk("standings", "old").stderr, /damaged/);
  assert.equal(desk("standings", "new").status, 0);
  await assertServes(t, server);
});

test("a server that could store no new game does not start, and says what to do", async (t) => {
  const { data } = await serverWithHistory(t);
  spoil(data, pagesOf(data, "games").at(-1));
  const { status, stderr } = run(["serve", "--data", data, "--igs-port", "0", "--web-port", "0"]);
  assert.match(stderr, /cannot read the games in .*malformed\. Run tachiai check --data/);
  assert.equal(status, 1);
});

describe("a write that can never succeed is given up, and not in silence", { concurrency: true }, () => {
  test("a move", async (t) => {
    const server = await serverWithHistory(t);
    forbid(server, "INSERT ON journal", "NEW.line LIKE '%at=aa%'");
    await server.start();
    const { black, white, id } = await webGame(t, server);
    await playOut(black, white, "A9 C3");
    for (const player of [black, white]) {
      const { text } = await player.expect({ type: "announcement", code: "not_stored" });
      assert.match(text, new RegExp(`could not store game ${id},`));
    }
    await logged(server, new RegExp(`error: game ${id} lacks this line: 1 move who=B at=aa`));
    await black.do("resign");
    const record = sql(server.data, `SELECT ${RECORD_TEXT} FROM games WHERE id = ${id}`);
    assert.deepEqual(record.match(/^\S+/gm), ["size=9/9", "2", "3"]);
  });

  test("the line that ends a game", async (t) => {
    const server = await serverWithHistory(t);
    forbid(server, "INSERT ON journal", "NEW.line LIKE '% end %'");
    await server.start();
    const { black, white, id } = await webGame(t, server);
    await playOut(black, white, "E5 C3");
    await black.do("resign");
    await white.expect({ type: "announcement", code: "not_stored" });
    assert.equal(sql(server.data, `SELECT count(*) FROM journal WHERE game = ${id}`), "3\n");
  });

  test("a result, which the next start takes from the journal", async (t) => {
    const server = await serverWithHistory(t);
    forbid(server, "UPDATE ON accounts");
    await server.start();
    const [ann, ben] = [await logIn(t, server, "ann"), await logIn(t, server, "ben")];
    await ann.do("challenge", { name: "ben", size: 9, color: "black" });
    await ben.do("accept", { name: "ann" });
    await playOut(ann, ben, "E5 C3");
    await ben.do("resign");
    await ann.expect({ type: "announcement", code: "not_stored" });
    await server.stop();
    const result = `SELECT quote(result) FROM games WHERE id = ${LAST_GAME + 1}`;
    assert.equal(sql(server.data, result), "NULL\n"); // no half of the write is left
    sql(server.data, "DROP TRIGGER bar");
    await server.start();
    await server.stop();
    assert.equal(sql(server.data, result), "'B+R'\n");
  });

  test("a password", async (t) => {
    const server = await serverWithHistory(t);
    forbid(server, "UPDATE ON accounts");
    await server.start();
    const ann = await logIn(t, server, "ann");
    await ann.do("password", { old: passwordOf("ann"), new: "another one" });
    await ann.waitFor(
      () => "the bad news",
      () => ann.messages.some(({ text }) => /could not store the new password of ann/.test(text)),
    );
    await logIn(t, server, "ann");
  });

  test("a change to an event, with the server stopped or running", async (t) => {
    const server = await serverWithHistory(t);
    forbid(server, "INSERT ON event_log");
    const stopped = run(["event", "new", "cup", "--data", server.data]);
    assert.match(stopped.stderr, /tachiai: the change could not be stored/);
    assert.equal(stopped.status, 1);
    await server.start();
    const running = run(["event", "new", "cup", "--data", server.data]);
    assert.match(running.stderr, /could not store event cup/);
    assert.equal(running.status, 1);
    await assertServes(t, server);
  });
});
