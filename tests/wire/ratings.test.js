// Ratings, their history and their correction. The formula is in the unit tests.
import assert from "node:assert/strict";
import test from "node:test";
import { logIn, member, pair } from "../support/members.js";
import { room, startServer } from "../support/server.js";
import { igsClient } from "../support/telnet.js";

const history = async (player, name) => (await player.do("rating", { name }, "ratings")).history;
const points = async (player, name) =>
  (await history(player, name)).map(({ rating }) => Math.round(rating * 100));

async function beat(winner, loser) {
  const { id } = await pair(winner, loser);
  await loser.do("resign");
  await winner.expect({ type: "rated", game: id });
  return id;
}

async function club(t, ...names) {
  const server = await startServer(t, { config: `${room("rated = true")} room "free" {}` });
  const players = [];
  for (const name of names) players.push(await member(t, server, name, "--class", "54", "--role", "admin"));
  return [server, ...players];
}

test("a rated game moves both ratings and classes, once, and an unrated one moves none", async (t) => {
  const [server, ann, ben] = await club(t, "ann", "ben");
  const id = await beat(ann, ben);
  const { player } = await ben.expect({ type: "rated", game: id });
  assert.ok(player.class > 54 && player.uncertain);
  assert.equal(await ben.refusal("rank", { rank: "9d" }), "not_allowed");
  for (const each of [ann, ben]) await each.do("join", { room: "free" });
  await pair(ann, ben);
  await ben.do("resign");
  await server.kill();
  await server.start();

  const again = await logIn(t, server, "ann");
  const rows = await history(again);
  assert.deepEqual(
    rows.map(({ game }) => game),
    [id],
  );
  await again.expect({ type: "welcome", player: { class: rows[0].class, wins: 2 } });
  assert.ok(rows[0].class < 54);
  assert.equal((await again.do("rating", {}, "ratings")).start.class, 54);
  assert.match(
    await (await igsClient(t, server, "carol")).do("rating ann"),
    new RegExp(`-\\d\\d +${id} +${Math.round(rows[0].rating)} `),
  );
});

test("a rank loses its question mark after enough games", async (t) => {
  const [server, ann, ben] = await club(t, "ann", "ben");
  const carol = await igsClient(t, server, "carol");
  assert.match(await carol.do("who"), /ann .*? 5k\?/);
  for (let i = 0; i < 16; i++) await (i % 2 ? beat(ann, ben) : beat(ben, ann));
  assert.match(await carol.do("who"), /ann .*? [456]k\*/);
});

test("an annulled game leaves a player's rating as if it had not been played", async (t) => {
  const [server, ann, ben, cat, dan, eve] = await club(t, "ann", "ben", "cat", "dan", "eve");
  for (const player of [ann, ben, cat, dan, eve])
    await player.do("prefer", { setting: "handicap", value: "even" });
  const annulled = await beat(ann, ben);
  await beat(cat, ann);
  await beat(eve, dan); // dan has what should be left to ann
  assert.notDeepEqual((await points(ann))[0], (await points(dan))[0]);
  ben.drop();

  await cat.do("annul", { record: annulled, reason: "played by an engine" });
  assert.deepEqual(await points(ann), await points(dan));
  const { player } = await ann.expect({ type: "rated", game: annulled });
  await ann.expect({
    type: "missed_result",
    game: { id: annulled, result: { text: "Void", reason: "ruling" } },
  });
  assert.deepEqual([player.wins, player.losses, player.class], [0, 1, (await history(dan))[0].class]);
  assert.match((await ann.do("sgf", { record: annulled }, "sgf")).sgf, /RE\[Void\]/);
  assert.deepEqual((await dan.do("review", { record: annulled }, "board")).game.ruling, {
    by: "cat",
    reason: "played by an engine",
  });
  assert.match(server.log, /by cat: Game \d+ is annulled; it was [BW]\+R\. played by an engine/);

  const back = await logIn(t, server, "ben");
  await back.expect({ type: "welcome", player: { class: 54, losses: 0 } });
  await back.expect({ type: "missed_result", game: { id: annulled } });
  assert.deepEqual(await history(back), []);
  await cat.do("annul", { record: annulled });
  assert.deepEqual(await points(ann), await points(dan));
  assert.equal((await ann.do("who", {}, "players")).players.find(({ name }) => name === "ann").wins, 0);
});

test("a class that an admin sets starts the rating afresh, and no correction reaches past it", async (t) => {
  const [, ann, ben] = await club(t, "ann", "ben");
  const id = await beat(ann, ben);
  await ben.do("setclass", { name: "ann", class: "1d" });
  await ann.expect({ type: "player_news", player: { name: "ann", rank: "1d" } });
  await ben.do("annul", { record: id });
  assert.deepEqual(
    (await history(ann)).map((row) => [row.game, row.class]),
    [[null, 34]],
  );
});
