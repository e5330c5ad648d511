// Rematches, open challenges, links and private games.
// Alone: it restarts the server and reads the API as an outsider. One test here has a bridge of its own.
import assert from "node:assert/strict";
import test from "node:test";
import { refereedGame, listedGame, startBridge } from "../support/bridge.js";
import { logged } from "../support/policies.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { igsClient, typist } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";

const CONFIG = `${room()} room "rated" { rated = true } room "table" { even_games = false }
  policy {
    on_game_end = function(game) print("policy heard of game " .. game.id) end,
    terms = function(proposal) return proposal.size == 11 and { komi = 1 } or nil end,
  }`;

const started = async (player) => (await player.expect({ type: "board", showing: "start" })).game;
const hosts = async (player) =>
  (await player.do("posted", {}, "postings")).postings.map(({ host }) => host.name);

test("finding an opponent", async (t) => {
  const server = await startServer(t, { config: CONFIG });
  const enter = (t, ...names) => Promise.all(names.map((name) => webClient(t, server, name)));

  await t.test("a rematch changes colours after an even game, and keeps a handicap", async (t) => {
    const [ann, bob, cat] = await enter(t, "ann", "bob", "cat");
    assert.equal(await ann.refusal("rematch"), "no_game");
    for (const [handicap, black] of [
      [0, "bob"],
      [3, "ann"],
    ]) {
      await ann.do("challenge", { name: "bob", size: 9, color: "black", rules: "aga", handicap });
      await bob.do("accept", { name: "ann" });
      const first = await started(ann);
      assert.equal(await ann.refusal("rematch"), "no_game");
      await bob.do("resign");
      assert.equal(await cat.refusal("rematch", { record: first.id }), "no_game");
      await ann.do("rematch");
      await bob.do("rematch");
      const second = await started(ann);
      assert.deepEqual([second.black.name, second.terms], [black, first.terms]);
      await bob.do("resign");
    }
    bob.drop();
    await cat.expect({ type: "player_news", news: "ended", player: { name: "bob" } });
    assert.equal(await ann.refusal("rematch"), "no_player");
  });

  await t.test("an open challenge goes to the first who takes it, on either wire", async (t) => {
    const [dan, eve, foe] = await enter(t, "dan", "eve", "foe");
    const old = await typist(t, server, "old");
    await dan.do("block", { name: "foe" });
    await dan.do("post", { size: 13 });
    const { posting } = await eve.expect({ type: "posting", news: "began" });
    await dan.do("post", { size: 9, color: "white" });
    assert.equal(await eve.refusal("take", { which: "dan", number: posting.number }), "changed");
    assert.equal(await dan.refusal("take", { which: "dan" }), "bad_argument");
    assert.deepEqual([await hosts(eve), await hosts(foe)], [["dan"], []]);
    assert.equal(await foe.refusal("take", { which: "dan" }), "no_challenge");
    assert.match(await old.ask("posted"), /dan \[NR\] offers a game in room club: 9x9.*you are Black/);
    await old.ask("take dan");
    assert.equal((await started(dan)).black.name, "old");
    await eve.expect({ type: "posting", news: "ended" });
    assert.equal(await eve.refusal("take", { which: "dan" }), "no_challenge");
    assert.equal(await dan.refusal("post"), "playing");
    await dan.do("resign");

    await dan.do("post", { size: 11 });
    await eve.do("take", { which: "dan" });
    await dan.expect({ type: "challenge", from: "eve", terms: { komi: 1 } });
    assert.equal(await dan.refusal("post", { size: 99 }), "bad_size");
    await dan.do("join", { room: "table" });
    assert.deepEqual(await hosts(eve), []);
    assert.equal(await dan.refusal("post"), "not_allowed");
  });

  await t.test("a link is in no list, can be renewed, and seats one guest", async (t) => {
    const [gus, hal] = await enter(t, "gus", "hal");
    const { key } = (await gus.do("postlink", { size: 9 }, "posting")).posting;
    assert.deepEqual(await hosts(hal), []);
    assert.equal(await hal.refusal("take", { which: "gus" }), "no_challenge");
    assert.equal(await hal.refusal("postlink", { key }), "bad_argument");
    assert.equal(await gus.refusal("postlink", { key: "guessable" }), "bad_argument");
    assert.ok(!hal.messages.some(({ type }) => type === "posting"));
    await gus.do("unpost");
    assert.equal(await hal.refusal("take", { which: key }), "no_challenge");
    await gus.do("postlink", { size: 9, key, private: true });
    await hal.do("take", { which: key });
    assert.equal((await started(gus)).terms.private, true);
    await gus.do("resign");
    assert.equal(await hal.refusal("take", { which: key }), "no_challenge");
  });
});

test("a private game is seen by its players alone, also after a restart and after its end", async (t) => {
  const server = await startServer(t, { config: CONFIG, users: ["ann", "bob"] });
  addUser(server.data, "boss", "--role", "admin");
  const logIn = (name) => webClient(t, server, { name, password: passwordOf(name) });
  let [ann, bob] = [await logIn("ann"), await logIn("bob")];
  const get = (address) => fetch(new URL(`/api/v1/${address}`, server.url));

  async function assertHidden(spy, id) {
    for (const game of [id, "ann", "bob-ann"])
      for (const command of ["observe", "games", "moves", "refresh", "all", "advice"])
        assert.equal(await spy.refusal(command, { game }), "no_game", `${command} ${game}`);
    for (const record of [id, "ann"])
      for (const command of ["review", "sgf", "study game", "rematch"])
        assert.equal(await spy.refusal(command, { record }), "no_game", `${command} ${record}`);
    assert.equal(await spy.refusal("chatlog", { of: `${id}` }), "no_game");
    assert.equal((await spy.do("games", {}, "games")).total, 0);
    await spy.do("live");
    await spy.do("live", { which: id });
    await spy.do("who");
    for (const name of ["ann", "*"]) await spy.do("results", { name });
    assert.doesNotMatch(JSON.stringify(spy.messages), /"black":|"game":\d/);
    for (const address of [`games/${id}`, `games/${id}.sgf`]) assert.equal((await get(address)).status, 404);
    for (const address of ["games", "games?player=ann", "live", "players/ann"]) {
      const answer = await get(address);
      assert.equal(answer.status, 200, address);
      assert.doesNotMatch(await answer.text(), /"black":|"game":\d/, address);
    }
  }

  const [spy, old] = [await webClient(t, server, "spy"), await igsClient(t, server, "old")];
  await spy.do("trail", { name: "ann" });
  await old.do("toggle quiet off");
  for (const player of [ann, bob]) await player.do("join", { room: "rated" });
  await ann.do("challenge", { name: "bob", size: 9, color: "black", private: true });
  await bob.do("accept", { name: "ann" });
  const { id, terms } = await started(ann);
  assert.deepEqual([terms.private, terms.rated], [true, false]);
  await ann.do("play", { point: "E5" });
  assert.equal((await ann.do("games", {}, "games")).games.length, 1);
  await assertHidden(spy, id);
  await old.do("games");
  assert.match(await old.ask(`observe ${id}`), /^5 /m);
  assert.doesNotMatch(old.text, /ann.*bob|bob.*ann/);

  await server.stop();
  await server.start();
  [ann, bob] = [await logIn("ann"), await logIn("bob")];
  const boss = await logIn("boss");
  await assertHidden(boss, id);
  await bob.do("resign");
  await assertHidden(boss, id);
  assert.equal((await bob.do("results", {}, "results")).games[0].id, id);
  assert.match((await bob.do("sgf", { record: id }, "sgf")).sgf, /B\[ee\]/);

  assert.equal((await ann.do("rematch", {}, "challenge")).terms.private, true);
  assert.equal((await ann.do("private", { name: "bob" }, "challenge")).terms.private, true);
  await ann.do("challenge", { name: "bob" });
  await bob.do("accept", { name: "ann" });
  await bob.do("resign");
  await logged(server, new RegExp(`policy heard of game ${id + 1}`));
  assert.doesNotMatch(server.log, new RegExp(`policy heard of game ${id}`));
  await ann.do("study game", { record: id });
  assert.match(JSON.stringify(ann.messages), /"access":"private"/);
});

test("a private game is not shown on the old server", async (t) => {
  const bridge = await startBridge(t);
  const [ann, ben, cat, dan] = await Promise.all(
    ["ann", "ben", "cat", "dan"].map((name) => bridge.web(name)),
  );
  const direct = await bridge.direct("dir");
  await refereedGame(ann, ben, { private: true });
  await refereedGame(cat, dan);
  await listedGame(direct, cat);
  assert.ok(!(await direct.do("games")).includes(ann.name));
});
