// Held games, appeals, votes and rulings.
import assert from "node:assert/strict";
import test from "node:test";
import { mainLine, pointOf } from "../support/corpus.js";
import { sql } from "../support/data.js";
import { crash, quarrel, resultFor, seatMembers, stoppedGame } from "../support/ending.js";
import { askGnuGo } from "../support/engines.js";
import { logIn, member } from "../support/members.js";
import { CORNER, movesTo, TRIPLE_KO, TRIPLE_KO_CYCLE } from "../support/positions.js";
import { addUser, testAlone } from "../support/server.js";
import { playOut, typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

const panelist = (t, server, name) => member(t, server, name, "--role", "panel");
const ratedGames = async (player) =>
  (await player.do("rating", {}, "ratings")).history.map(({ game }) => game);
const record = async (player) => {
  const { wins, losses } = (await player.do("stats", {}, "stats")).player;
  return [wins, losses];
};

async function heldGame(t, keys = "") {
  const game = await stoppedGame(
    t,
    CORNER,
    `ending = { guard = seconds(0), adviser_rules = false }, ${keys}`,
  );
  await quarrel(game);
  assert.deepEqual(await resultFor(game.black), { text: "?", winner: null, reason: "held_dispute" });
  return game;
}

test("a held game frees its players, and only the ruling rates it, once", async (t) => {
  const game = await heldGame(t);
  const { server, id } = game;
  await game.black.do("challenge", { name: "ben" });
  assert.deepEqual(await ratedGames(game.black), []);
  await crash(t, game);
  game.white.drop();
  await game.black.expect({ type: "player_news", news: "ended" });

  const pia = await panelist(t, server, "pia");
  const { cases } = await pia.do("cases", {}, "cases");
  assert.deepEqual(
    cases.map(({ game, kind }) => [game.id, kind]),
    [[id, "dispute"]],
  );
  const { proposals, fallback } = await pia.do("case", { record: id }, "case");
  assert.deepEqual([proposals.black.dead, proposals.adviser.dead, fallback.text], [[], [], "B+10.5"]);
  assert.deepEqual([proposals.white.dead, proposals.disputed], Array(2).fill("E9 A8 B8 C8 D8 E8".split(" ")));
  const verdict = { record: id, ruling: "black", reason: "Four in a row lives." };
  await pia.do("rule", verdict);
  assert.equal(await pia.refusal("rule", { ...verdict, ruling: "white" }), "no_case");

  const ruling = {
    type: "missed_result",
    game: { id, result: { text: "B+" }, ruling: { by: "the panel", ruler: "panel", reason: verdict.reason } },
  };
  await game.black.expect(ruling);
  await crash(t, game);
  await game.white.expect(ruling);
  await crash(t, game);
  for (const player of [game.black, game.white]) {
    assert.deepEqual(await ratedGames(player), [id]);
    assert.ok(!player.messages.some(({ type }) => type === "missed_result"));
  }
  assert.deepEqual(
    [await record(game.black), await record(game.white)],
    [
      [1, 0],
      [0, 1],
    ],
  );
  assert.match((await game.black.do("sgf", { record: id }, "sgf")).sgf, /RE\[B\+\]/);
});

test("it takes the room's number of matching votes, from the panel alone and not from a party", async (t) => {
  const { server, black, white, id } = await heldGame(t, "panel = { votes = 2 }");
  const vote = (ruling) => ({ record: id, ruling, reason: `I say ${ruling}.` });
  const [pia, quin] = [await panelist(t, server, "pia"), await panelist(t, server, "quin")];
  const carol = await webClient(t, server, "carol");
  assert.equal(await carol.refusal("case", { record: id }), "not_permitted");
  assert.equal(await white.refusal("rule", vote("white")), "not_permitted");
  await (await member(t, server, "root", "--role", "admin")).do("setrole", { name: "ben", role: "panel" });
  assert.equal(await white.refusal("rule", vote("white")), "not_permitted");
  assert.equal(await pia.refusal("rule", vote("draw")), "bad_argument");

  for (const [voter, ruling] of [
    [pia, "jigo"],
    [pia, "jigo"],
    [pia, "both-lose"],
    [quin, "jigo"],
  ])
    await voter.do("rule", vote(ruling));
  assert.equal((await pia.do("cases", {}, "cases")).total, 1);
  assert.equal((await white.do("case", { record: id }, "case")).votes, null);
  await quin.do("rule", vote("both-lose"));
  await black.expect({ type: "missed_result", game: { result: { reason: "ruled_both_lose" } } });
  assert.deepEqual(
    [await record(black), await record(white)],
    [
      [0, 1],
      [0, 1],
    ],
  );
  assert.equal((await white.do("case", { record: id }, "case")).votes.length, 5);
  assert.equal((await pia.do("cases", { which: "closed" }, "cases")).total, 1);
});

testAlone("a case takes 100 votes, and 50 cases are listed", async (t) => {
  const { server, id } = await heldGame(t, "panel = { votes = 2 }");
  const pia = await panelist(t, server, "pia");
  const vote = { record: id, ruling: "jigo", reason: "Again." };
  for (let count = 0; count < 100; count++) await pia.do("rule", vote);
  assert.equal(await pia.refusal("rule", vote), "too_many");

  await server.stop();
  const copy = (
    table,
    key,
  ) => `CREATE TEMP TABLE copy AS SELECT ${table}.* FROM ${table}, generate_series(1, 50);
    UPDATE copy SET ${key} = ${key} + rowid; INSERT INTO ${table} SELECT * FROM copy; DROP TABLE copy;`;
  sql(server.data, copy("games", "id") + copy("cases", "game"));
  await server.start();
  const { cases, total } = await (await logIn(t, server, "pia")).do("cases", {}, "cases");
  assert.deepEqual([cases.length, total], [50, 51]);
});

test("a loser whom the adviser overruled appeals once, and a ruling corrects the ratings", async (t) => {
  const game = await stoppedGame(t, CORNER);
  const { server, black, white, id } = game;
  const pia = await panelist(t, server, "pia");
  await quarrel(game);
  const won = await black.expect({ type: "rated", game: id });
  assert.equal((await pia.do("cases", {}, "cases")).total, 0);
  assert.equal(await black.refusal("appeal"), "no_case");
  await white.do("appeal");
  assert.equal(await white.refusal("appeal", { record: id }), "no_case");
  await pia.expect({ type: "announcement", code: "case" });
  await black.expect({ type: "announcement", code: "appeal" });
  await pia.do("rule", { record: id, ruling: "white", reason: "For the sake of the test." });
  await white.expect({ type: "missed_result", game: { result: { winner: "white" } } });
  const { history } = await black.do("rating", {}, "ratings");
  assert.ok(history.length === 1 && history[0].rating < won.rating);
  assert.deepEqual(
    [await record(black), await record(white)],
    [
      [0, 1],
      [1, 0],
    ],
  );
});

test("a player's own cases are listed through every step, and onlookers hear of the ruling", async (t) => {
  const game = await stoppedGame(t, CORNER);
  const { server, id } = game;
  const own = async (player) =>
    (await player.do("cases", { which: "mine" }, "cases")).cases.map((row) => [
      row.game.id,
      row.opened_unix_s !== null,
      row.closed_unix_s !== null,
    ]);
  await quarrel(game);
  await resultFor(game.white);
  await crash(t, game);
  const carol = await webClient(t, server, "carol");
  assert.deepEqual(await own(game.white), [[id, false, false]]);
  assert.deepEqual(await own(game.black), []);
  assert.equal(await game.white.refusal("cases"), "not_permitted");
  await game.white.do("appeal", { record: id });
  assert.deepEqual(await own(game.black), [[id, true, false]]);
  assert.deepEqual(await own(carol), []);
  await (await panelist(t, server, "pia")).do("rule", { record: id, ruling: "black", reason: "It lives." });
  await carol.expect({ type: "ruling", game: id });
  assert.deepEqual(await own(game.white), [[id, true, true]]);
});

test("a win that was accepted away comes back by an appeal, even if nobody rules", async (t) => {
  const { black, white, id } = await stoppedGame(t, CORNER, "panel = { time = seconds(5) }");
  await white.do("mark", { point: "A8" });
  await white.do("done");
  await black.do("done");
  await black.expect({ event: "warning" });
  await black.do("done");
  assert.equal((await resultFor(black)).winner, "white");
  await black.do("appeal");
  assert.equal((await black.do("case", { record: id }, "case")).fallback.text, "B+10.5");
  await black.expect({ type: "missed_result", game: { result: { text: "B+10.5" } } });
  assert.deepEqual(await record(black), [1, 0]);
});

test("a room can leave a case that lapses unrated", async (t) => {
  const { black } = await heldGame(t, "panel = { time = seconds(1), rated = false }");
  await black.expect({ type: "missed_result", game: { result: { text: "B+10.5" } } });
  assert.deepEqual(await ratedGames(black), []);
});

testAlone("a game of any number can be appealed, shown and ruled on", async (t) => {
  const game = await stoppedGame(t, CORNER);
  await quarrel(game);
  await resultFor(game.white);
  await game.server.stop();
  const id = 2 ** 40;
  sql(game.server.data, `UPDATE games SET id = ${id}; UPDATE cases SET game = ${id};`);
  await game.server.start();
  await (await logIn(t, game.server, "ben")).do("appeal", { record: id });
  const pia = await panelist(t, game.server, "pia");
  assert.equal((await pia.do("case", { record: id }, "case")).case.game.id, id);
  await pia.do("rule", { record: id, ruling: "black", reason: "It lives." });
});

test("a case that nobody rules on ends with the adviser's count, also across a crash", async (t) => {
  const game = await heldGame(t, "panel = { time = seconds(3) }");
  await crash(t, game);
  const { games } = await until("the time limit", async () => {
    const answer = await game.black.do("results", {}, "results");
    return answer.games[0].result.text !== "?" && answer;
  });
  assert.equal(games[0].result.text, "B+10.5");
  assert.equal(games[0].ruling.ruler, "time_limit");
  assert.deepEqual(await ratedGames(game.white), [game.id]);
});

test("a repetition that one player will not end goes to the panel, with its cycle", async (t) => {
  const { server, black, white, id } = await seatMembers(t);
  await playOut(black, white, `${movesTo(TRIPLE_KO)} ${TRIPLE_KO_CYCLE}`);
  await black.do("adjudicate");
  await white.do("decline", { name: "no_result" });
  await playOut(black, white, TRIPLE_KO_CYCLE);
  await black.do("adjudicate");
  assert.equal((await resultFor(white)).reason, "held_repetition");
  const pia = await panelist(t, server, "pia");
  const { cycle_moves, proposals, fallback } = await pia.do("case", { record: id }, "case");
  assert.deepEqual([cycle_moves, proposals, fallback.text], [6, null, "Void"]);
  await pia.do("rule", { record: id, ruling: "none", reason: "A triple ko." });
  await white.expect({ type: "missed_result", game: { result: { text: "Void" } } });
  assert.deepEqual([await ratedGames(black), await record(black)], [[], [0, 0]]);
});

test("a policy hears of a held game and of an appeal", async (t) => {
  const policy =
    '} policy { on_case = function(game) server.announce("case " .. game.id .. " of " .. game.black.name) end';
  const held = await heldGame(t, policy);
  await held.black.expect({ type: "announcement", text: `case ${held.id} of ann` });
  const counted = await stoppedGame(t, CORNER, policy);
  await quarrel(counted);
  await resultFor(counted.white);
  await counted.black.do("quit");
  await counted.white.expect({ type: "player_news", news: "ended" });
  await counted.white.do("appeal");
  await counted.white.expect({ type: "announcement", text: `case ${counted.id} of ann` });
});

test("the three files of a case are read by another reader and by GNU Go", async (t) => {
  const { black, id } = await heldGame(t);
  for (const [proposal, dead] of [
    [undefined, 0],
    ["black", 0],
    ["white", 6],
  ]) {
    const { sgf } = await black.do("sgf", { record: id, proposal }, "sgf");
    const nodes = mainLine(sgf);
    const marked = (nodes.at(-1).MA ?? []).map((point) => pointOf(point, 9));
    assert.deepEqual([nodes[0].RE, marked.length, marked.includes("A8")], [["?"], dead, dead > 0]);
    assert.equal(Boolean(nodes.at(-1).TB), Boolean(proposal));
    const [, stones] = askGnuGo(t, sgf, "list_stones black");
    assert.equal(stones.split(" ").length, CORNER.join("").replace(/[^b]/g, "").length);
  }
});

test("a panel member at a terminal sees the boards side by side, and the players hear the reason", async (t) => {
  const { server, white, id } = await heldGame(t);
  await white.do("quit");
  addUser(server.data, "pia", "--role", "panel");
  const pia = await typist(t, server, "pia");
  assert.match(await pia.ask("cases closed"), /There are no such cases/);
  assert.match(await pia.ask("cases"), new RegExp(`^ +${id} +ann +ben +dispute +\\? `, "m"));
  const desk = await pia.ask(`case ${id}`);
  assert.match(desk, /^ +8 X X X X X O O O O +8 x x x x x O O O O +8 X X X X X O O O O $/m);
  assert.match(
    desk,
    /White's count: Black 17, White 26\.5\.\n.*\n.*\nWithout a ruling by .* UTC: ann wins by 10\.5\./,
  );
  await pia.ask(`rule ${id} black The corner lives.`);
  const ben = await typist(t, server, "ben");
  await ben.ask("");
  assert.match(ben.text, /ann wins: ben lost by a ruling\.[^]*Ruled by the panel: The corner lives\./);
});
