// Records are stored packed, and those of an earlier release become so while the server runs.
// Alone: the store is the same on a bridge.
import assert from "node:assert/strict";
import test from "node:test";
import { pagesOf, RECORD_TEXT, spoil, sql } from "../support/data.js";
import { LAST_GAME, serverWithHistory } from "../support/history.js";
import { logged } from "../support/policies.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

const countOf = ({ data }, type) =>
  Number(sql(data, `SELECT count(*) FROM games WHERE typeof(record) = '${type}'`));

async function serverWithTextRecords(t) {
  const server = await serverWithHistory(t);
  assert.equal(countOf(server, "blob"), LAST_GAME);
  sql(server.data, `UPDATE games SET record = ${RECORD_TEXT}; UPDATE unpacked SET next_game = ${LAST_GAME}`);
  assert.equal(countOf(server, "text"), LAST_GAME);
  return server;
}

test("old records are packed while they are served, through a crash, and stay the same", async (t) => {
  const server = await serverWithTextRecords(t);
  const all = () => sql(server.data, `SELECT ${RECORD_TEXT} FROM games ORDER BY id`);
  const before = all();
  await server.start();
  const sgfOf = async (name) =>
    (await (await webClient(t, server, name)).do("sgf", { record: 1 }, "sgf")).sgf;
  const sgf = await sgfOf("early");
  await server.kill();
  await server.start();
  await until("all to be packed", () => countOf(server, "text") === 0);
  assert.equal(await sgfOf("late"), sgf);
  assert.equal(all(), before);
});

test("a damaged page holds up the packing of no other", async (t) => {
  const server = await serverWithTextRecords(t);
  spoil(server.data, pagesOf(server.data, "games").at(-2));
  await server.start();
  await logged(server, /all records are packed/);
  assert.equal(sql(server.data, "SELECT typeof(record) FROM games WHERE id = 1").trim(), "blob");
});

test("a packed record that is damaged fails only its own reading", async (t) => {
  const server = await serverWithHistory(t);
  sql(server.data, "UPDATE games SET record = substr(record, 1, length(record) - 9) WHERE id = 7");
  await server.start();
  const olga = await webClient(t, server, "olga");
  assert.equal(await olga.refusal("sgf", { record: 7 }), "bad_record");
  await olga.do("sgf", { record: 8 });
});
