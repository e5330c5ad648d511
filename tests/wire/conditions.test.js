// Saved conditions, and the challenges that are made of them. The arithmetic is in the unit tests.
import assert from "node:assert/strict";
import test from "node:test";
import { logIn, member } from "../support/members.js";
import { room, startServer } from "../support/server.js";
import { igsClient, typist } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";

const prefer = (player, setting, value) => player.do("prefer", { setting, value }, "conditions");
const valueOf = ({ settings }, name) => settings.find((setting) => setting.name === name).value;

async function ranked(t, server, name, rank) {
  const player = await webClient(t, server, name);
  await player.do("rank", { rank });
  return player;
}

test("a challenge needs only a name: the table gives the stones, and the wishes meet halfway", async (t) => {
  const server = await startServer(t, { config: room() });
  const [strong, weak] = [await ranked(t, server, "strong", 30), await typist(t, server, "weak")];
  assert.match(await weak.do("rank 40"), /You are 1k, class 40/);
  assert.match(await weak.do("prefer move 10 15 60"), /move +10 15 60/);
  await prefer(strong, "move", "10 20 60");
  assert.match(
    await weak.do("terms 30"),
    /Against 2d \(class 30\): 19x19, 3 stones, komi 0, 0:15 a move.*you are Black/,
  );
  await weak.do("challenge strong");
  const terms = { width: 19, handicap: 3, komi: 0, time: { system: "nhk", period_ms: 18000 } };
  await strong.expect({ type: "challenge", color: "black", terms });
  const board = await strong.do("accept", { name: "weak" }, "board");
  assert.equal(board.seat, "white");
  assert.match(await weak.ask("handicap 9"), /not allow/i);
});

test("between equals the colours are drawn only when the game starts", async (t) => {
  const server = await startServer(t, { config: room() });
  const [ann, ben] = [await webClient(t, server, "ann"), await webClient(t, server, "ben")];
  const { color, terms } = await ann.do("challenge", { name: "ben" }, "challenge");
  assert.deepEqual([color, terms.komi, terms.handicap], [null, 6.5, 0]);
  await prefer(ann, "board", "9");
  assert.equal(
    (await ann.do("challenge", { name: "ben" }, "challenge")).terms.width,
    19,
    "the challenged decides",
  );
  assert.equal((await ben.do("challenge", { name: "ann" }, "challenge")).terms.width, 9);
});

test("a challenge that makes no game names the setting", async (t) => {
  const server = await startServer(t, { config: room() });
  const [ann, ben] = [await ranked(t, server, "ann", "9d"), await ranked(t, server, "ben", "18k")];
  const obstacle = async () => {
    const { code, text, setting } = await ann.ask("challenge", { name: "ben" });
    assert.equal(code, "no_terms");
    assert.ok(text.includes(`"${setting}"`), text);
    return text;
  };
  assert.match(await obstacle(), /classes/);
  for (const player of [ann, ben]) await prefer(player, "classes", "107");
  await prefer(ann, "board", "9 absolute");
  await prefer(ben, "board", "13 absolute");
  assert.match(await obstacle(), /board/);
  await prefer(ben, "reset");
  assert.match(await obstacle(), /classes/);
});

test("a wrong value is refused with what is expected, and changes nothing", async (t) => {
  const server = await startServer(t, { config: room("even_games = false") });
  const ann = await webClient(t, server, "ann");
  const before = await ann.do("prefer", {}, "conditions");
  for (const [setting, value, said] of [
    ["move", "30 20 10", /move/],
    ["move", undefined, /move/],
    ["colour", "black", /board/],
    ["handicap", "even absolute", /even/],
  ])
    assert.match((await ann.ask("prefer", { setting, value })).text, said);
  assert.deepEqual(await ann.do("prefer", {}, "conditions"), before);
  assert.equal(await ann.refusal("rank", { rank: "10d" }), "bad_argument");
});

test("conditions, rest, blocks and the last opponents are kept for each room, through a crash", async (t) => {
  const server = await startServer(t);
  const [ann, ben] = [await member(t, server, "ann"), await member(t, server, "ben")];
  await prefer(ann, "gap", "1");
  await prefer(ann, "move", "9x9 5 10 20");
  await ann.do("block", { name: "pest" });
  await ann.do("challenge", { name: "ben" });
  await ben.do("accept", { name: "ann" });
  await ben.do("resign");
  await ben.do("rest");
  await server.kill();
  await server.start();

  const [again, rested, cat] = [
    await logIn(t, server, "ann"),
    await logIn(t, server, "ben"),
    await webClient(t, server, "cat"),
  ];
  assert.deepEqual(valueOf(await again.do("prefer", {}, "conditions"), "move"), {
    19: "10 30 60",
    13: "10 30 60",
    9: "5 10 20",
  });
  assert.deepEqual((await again.do("block", {}, "blocks")).names, ["pest"]);
  assert.equal(await cat.refusal("challenge", { name: "ben" }), "not_open");
  await rested.do("rest", { value: "off" });
  assert.match((await rested.ask("challenge", { name: "ann" })).text, /gap/);
  await cat.do("challenge", { name: "ann" });
  await again.do("accept", { name: "cat" });
  await cat.do("resign");
  await rested.do("challenge", { name: "ann" });
  await again.do("join", { room: "social" });
  assert.equal(valueOf(await again.do("prefer", {}, "conditions"), "gap"), "0");
});

test("free placement is for those whose client can show it", async (t) => {
  const server = await startServer(t, { config: room() });
  const [strong, weak] = [await ranked(t, server, "strong", "1d"), await ranked(t, server, "weak", "3k")];
  const client = await igsClient(t, server, "client");
  await client.do("rank 3k");
  await prefer(strong, "placement", "free");
  await client.do("challenge strong");
  await strong.expect({ type: "challenge", from: "client", terms: { handicap: 3, free_placement: false } });
  await weak.do("challenge", { name: "strong" });
  await strong.do("accept", { name: "weak" });
  await weak.expect({ type: "board", state: { timing: { scene: "placing" } } });
  for (const point of ["A1", "K10", "T19"]) await weak.do("play", { point });
  await strong.do("play", { point: "D4" });
  assert.match(await client.do("moves weak"), /0\(B\): A1\n15 +1\(W\): Pass\n[^]*5\(W\): D4/);
});

test("a room without even games applies its table to terms that are named by hand", async (t) => {
  const server = await startServer(t, { config: room("even_games = false") });
  const [strong, weak] = [await igsClient(t, server, "strong"), await ranked(t, server, "weak", 52)];
  await strong.do("rank 34");
  await strong.do("match weak B 19 10 10");
  const { game, seat } = await weak.do("accept", { name: "strong" }, "board");
  assert.deepEqual(
    [seat, game.terms.handicap, game.terms.komi, game.terms.time.system],
    ["black", 5, 0, "canadian"],
  );
  assert.equal(await weak.refusal("komi", { points: -50 }), "not_allowed");
});

test("with its number, a challenge that has been swapped is not accepted", async (t) => {
  const server = await startServer(t, { config: room() });
  const [ann, ben] = [await webClient(t, server, "ann"), await webClient(t, server, "ben")];
  const { number } = await ann.do("challenge", { name: "ben" }, "challenge");
  const swapped = await ann.do("challenge", { name: "ben", color: "white", komi: 99 }, "challenge");
  assert.equal(await ben.refusal("accept", { name: "ann", number }), "changed");
  await ben.do("accept", { name: "ann", number: swapped.number });
});

test("a block shuts out chat and challenges, and looks like rest", async (t) => {
  const server = await startServer(t, { config: room() });
  const [ann, pest, cat] = [
    await typist(t, server, "ann"),
    await webClient(t, server, "pest"),
    await webClient(t, server, "cat"),
  ];
  await pest.do("challenge", { name: "ann" });
  assert.match(await ann.do("block PEST"), /You block PEST\./);
  await pest.expect({ type: "challenge", news: "declined" });
  await pest.do("tell", { name: "ann", text: "boo" });
  await pest.do("shout", { text: "boo" });
  assert.equal(await pest.refusal("challenge", { name: "ann" }), "not_open");
  await cat.do("tell", { name: "ann", text: "hello" });
  await ann.expect(/hello/);
  assert.doesNotMatch(ann.text, /boo/);
  await ann.do("unblock pest");
  await pest.do("challenge", { name: "ann" });
});
