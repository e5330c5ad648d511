// Following the lobby: each subscriber gets the changes to the rows that it shows, and no other news.
// Alone: on a bridge, the lists have upstream's players too.
import assert from "node:assert/strict";
import test from "node:test";
import { sql } from "../support/data.js";
import { addUser, room, startServer } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

const config = `${room()} limits { per_address = 2000 }`;
const KEYS = { players: ({ name }) => name, games: ({ id }) => id, postings: ({ host }) => host.name };

/** A list as its subscriber knows it, by its keys. */
function shown(socket, list) {
  const rows = new Map();
  for (const { whole, [list]: changes } of socket.messages.filter(({ type }) => type === "lobby")) {
    if (whole) rows.clear();
    for (const key of changes.gone) rows.delete(key);
    for (const row of changes.rows) rows.set(KEYS[list](row), row);
  }
  return rows;
}

const sorted = (keys) => `${[...keys].sort()}`;
const sees = (socket, list, keys) =>
  until(
    () => `${sorted(keys)}, and not ${sorted(shown(socket, list).keys())}`,
    () => sorted(shown(socket, list).keys()) === sorted(keys),
  );
const countOf = (socket, type) => socket.messages.filter((message) => message.type === type).length;

async function subscriber(t, server, name, args) {
  const socket = await webClient(t, server, name);
  await socket.do("lobby", args);
  return socket;
}

async function guests(t, server, count) {
  const all = [];
  for (let index = 0; index < count; index++) {
    all.push(await webClient(t, server, `g${index}`));
    await all.at(-1).do("lobby", { pages: 0 });
  }
  return all;
}

test("a subscriber's lists come and go with players, games and open challenges", async (t) => {
  const server = await startServer(t, { config });
  const [ann, away] = [await subscriber(t, server, "ann"), await subscriber(t, server, "away", { pages: 0 })];
  const { black, white, id } = await webGame(t, server);
  await sees(ann, "games", [id]);
  await until("Black to be busy", () => shown(ann, "players").get("black")?.game === id);
  await black.do("resign");
  await white.do("post", { size: 9 });
  black.drop();
  await sees(ann, "players", ["ann", "away", "white"]);
  await sees(ann, "postings", ["white"]);
  await sees(ann, "games", []);
  assert.equal(shown(ann, "players").get("white").game, null);
  await white.do("postlink");
  await sees(ann, "postings", []);

  await away.do("ayt");
  assert.equal(countOf(away, "lobby"), 0);
  for (const type of ["game_news", "posting"])
    assert.deepEqual([countOf(ann, type), countOf(away, type)], [0, 0]);
  assert.deepEqual([countOf(ann, "player_news"), countOf(away, "player_news")], [0, 0]);
  assert.equal(await ann.refusal("lobby", { pages: 11 }), "bad_argument");
  assert.equal(await ann.refusal("lobby", { name: "no name" }), "bad_name");
});

test("a private game, and the challenge of one who has blocked the subscriber, stay out of the lists", async (t) => {
  const server = await startServer(t, { config });
  const [ann, bob] = [await subscriber(t, server, "ann"), await subscriber(t, server, "bob")];
  const fan = await subscriber(t, server, "fan", { pages: 0, name: "black" });
  const { black } = await webGame(t, server, { private: true });
  const host = await webClient(t, server, "host");
  await host.do("block", { name: "ann" });
  await host.do("post");
  await sees(bob, "postings", ["host"]);
  await sees(ann, "players", ["ann", "bob", "fan", "black", "white", "host"]);
  await ann.do("lobby");
  await black.do("resign");
  await fan.do("ayt");
  const told = ann.messages.filter(({ type }) => type === "lobby");
  assert.deepEqual(
    told.flatMap(({ games, postings }) => [...games.rows, ...postings.rows]),
    [],
  );
  assert.equal(countOf(fan, "game_news"), 0);

  await host.do("unblock", { name: "ann" });
  await bob.do("block", { name: "host" });
  await Promise.all([sees(ann, "postings", ["host"]), sees(bob, "postings", [])]);
});

test("one who follows a name hears of that player's games", async (t) => {
  const server = await startServer(t, { config });
  const fan = await subscriber(t, server, "fan", { pages: 0, name: "WHITE" });
  const { black, id } = await webGame(t, server);
  await black.do("resign");
  await fan.expect({ type: "game_news", news: "ended", game: { id } });
});

test("where not all fit, free players come first, and a gap is filled from below", async (t) => {
  const server = await startServer(t, { config });
  const all = await guests(t, server, 60);
  const names = (from, to) => Array.from({ length: to - from }, (_, index) => `g${from + index}`);
  const [one, two] = [await subscriber(t, server, "one"), await subscriber(t, server, "two", { pages: 2 })];
  await sees(one, "players", names(0, 50));
  await all[0].do("challenge", { name: "g1" });
  await all[1].do("accept", { name: "g0" });
  all[2].drop();
  await sees(one, "players", names(3, 53));
  await sees(two, "players", ["g0", "g1", ...names(3, 60), "one", "two"]);
  assert.equal((await one.do("lobby", {}, "lobby")).players.total, 61);

  const toldBefore = countOf(one, "lobby");
  await webClient(t, server, "late");
  await until("the longer list to have it", () => shown(two, "players").has("late"));
  await one.do("ayt");
  assert.equal(countOf(one, "lobby"), toldBefore, "an arrival out of sight is no news");
});

test("the lobby stays live in a crowd, in which other news and a hidden chat stop", async (t) => {
  const server = await startServer(t, { config });
  const [away, old] = [await subscriber(t, server, "away", { pages: 0 }), await webClient(t, server, "old")];
  const ann = await subscriber(t, server, "ann");
  await old.do("toggle", { setting: "quiet", value: true });
  await guests(t, server, 1000);
  assert.ok(countOf(ann, "lobby") < 500, "changes are gathered");
  await old.do("toggle", { setting: "quiet", value: false });
  const { black, id } = await webGame(t, server);
  await sees(ann, "games", [id]);
  await black.do("shout", { text: "Good evening" });
  await Promise.all([ann, old].map((socket) => socket.expect({ type: "chat", text: "Good evening" })));
  await away.do("ayt");
  assert.deepEqual([countOf(away, "chat"), countOf(old, "game_news")], [0, 0]);

  addUser(server.data, "champion");
  const leaderCount = async (limit) => (await ann.do("best", { limit }, "best")).players.length;
  assert.equal(await leaderCount(5), 0);
  sql(
    server.data,
    `.timeout 5000\nINSERT INTO ratings (identity, at, points, deviation, surprise) SELECT identity, 1, 2100, 50, 0 FROM accounts;`,
  );
  assert.deepEqual(
    [await leaderCount(5), await leaderCount(6)],
    [0, 1],
    "the leaders are read only now and then",
  );
});

test("a terminal can follow it too", async (t) => {
  const server = await startServer(t, { config });
  const terminal = await typist(t, server, "terminal");
  assert.match(await terminal.ask("lobby"), /\+ player terminal \[/);
  const { black, id } = await webGame(t, server);
  await terminal.expect(`+ game #${id}, white against black`);
  await black.do("resign");
  await terminal.expect(`- game #${id}`);
});
