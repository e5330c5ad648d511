// Games that the bridge referees, as a user of the server upstream sees them.
import assert from "node:assert/strict";
import test from "node:test";
import { expectMoves, listedGame, naming, refereedGame, startBridge } from "../support/bridge.js";
import { professionalGame, withoutCorpus } from "../support/corpus.js";
import { CORNER, playToStop, REINFORCEMENT } from "../support/positions.js";
import { playOut } from "../support/telnet.js";
import { until } from "../support/wait.js";

/** Black is on the websocket and White on telnet, and a direct user watches. */
async function mirrored(t, terms, keys) {
  const bridge = await startBridge(t, { keys });
  const [black, white, direct] = [
    await bridge.web("black"),
    await bridge.telnet("white"),
    await bridge.direct("dir"),
  ];
  await refereedGame(black, white, terms);
  const { number } = await listedGame(direct, black);
  await direct.do(`observe ${number}`);
  const ending = async () =>
    (await direct.expect(naming`^(?:9|22) \{Game ${number}: ${white} vs ${black} : (.*)\}$`))[1];
  return { bridge, black, white, direct, number, ending };
}

async function count({ black, white }, ...dead) {
  for (const point of dead) await black.do("mark", { point });
  await Promise.all([black.do("done"), white.do("done")]);
  return (await black.expect({ event: "end" })).result.text;
}

const lossesTold = (socket) => socket.messages.filter(({ code }) => code === "mirror_lost").length;

test("a handicap game is shown with its komi, its undo and its count", async (t) => {
  const game = await mirrored(t, { handicap: 3, komi: -4.5 });
  const { black, white, direct, number } = game;
  await playOut(white, black, "A1 A2 E5");
  await expectMoves(direct, number, "Handicap 3,A1,A2,E5");
  assert.match((await listedGame(direct, black)).text, /\( +4 +9 +3 +-4\.5 +\d+ FI\)/);
  await white.do("undo");
  await black.do("undo");
  await playOut(white, black, "E4 B1 pass pass");
  await expectMoves(direct, number, "Handicap 3,A1,A2,E4,B1,Pass");
  await black.do("mark", { point: "C7" });
  await black.do("unmark", { point: "C7" });

  assert.equal(await count(game, "E4"), "B+82.5");
  await direct.expect(/^11 From Tachiai: The result is B\+82\.5 \(count\)\./);
  const [, whites, blacks] = (await game.ending()).match(/^White resigns\. W (\S+) B (\S+)$/);
  assert.equal(blacks - whites, 82.5);
  assert.equal(lossesTold(black), 0);
  assert.doesNotMatch(
    white.text,
    /Offering|Requesting match in 0|Set the komi/,
    "its players hear nothing of it",
  );
});

test("play that is resumed goes on there, and a reinforcement's win is the same player's", async (t) => {
  const game = await mirrored(t, { komi: -0.5 });
  const { black, white, direct, number } = game;
  await playToStop(black, white, REINFORCEMENT);
  await black.do("resume");
  await playOut(white, black, "F9 pass pass");
  await until("the stone upstream", async () => /\(W\): F9$/m.test(await direct.do(`moves ${number}`)));
  assert.equal(await count(game), "W+0.5");
  assert.match(await game.ending(), /^Black resigns\.$/);
  assert.equal(lossesTold(black), 0);
});

test("a held game is nobody's win there", async (t) => {
  const game = await mirrored(t, {}, "ending = { guard = seconds(0), adviser_rules = false }");
  await playToStop(game.black, game.white, CORNER);
  await game.black.do("dispute");
  await game.white.do("mark A8");
  assert.equal(await count(game), "?");
  await game.direct.expect(/^11 From Tachiai: The result is \? \(held_dispute\)\./);
  assert.match(await game.ending(), /adjourned/);
});

test("a handicap and a komi that change before play change there too", async (t) => {
  const bridge = await startBridge(t);
  const [black, white, direct] = [
    await bridge.telnet("black"),
    await bridge.telnet("white"),
    await bridge.direct("dir"),
  ];
  await black.do(`match ${white.name} B 13 10 10`);
  await white.do(`accept ${black.name}`);
  const { number } = await listedGame(direct, black);
  await black.do("handicap 5");
  await expectMoves(direct, number, "Handicap 5");
  for (const player of [black, white]) await player.do("komi 3");
  await white.do("D7");
  await expectMoves(direct, number, "Handicap 5,D7");
  assert.match((await listedGame(direct, black)).text, /\( +2 +13 +5 +3\.0 /);
});

test("every handicap on the usual boards has its stones on the same points there", async (t) => {
  const bridge = await startBridge(t);
  const [black, white, direct] = [
    await bridge.web("black"),
    await bridge.telnet("white"),
    await bridge.direct("dir"),
  ];
  for (const size of [9, 13, 19])
    for (let handicap = 2; handicap <= 9; handicap++) {
      await refereedGame(black, white, { size, handicap });
      const { stones } = await black.board();
      await playOut(white, black, "pass pass");
      await count({ black, white });
      const [, block] = await direct.expect(naming`^22 ${black} .*\r\n((?:22 +\d+: \d+\r\n)+)22 \{`);
      const columns = block.match(/\d{9,}/g);
      const rows = stones.map((_, y) => columns.map((column) => (column[y] === "0" ? "b" : ".")).join(""));
      assert.deepEqual(rows, stones);
    }
});

test("a professional game is counted there as it is here", { skip: withoutCorpus }, async (t) => {
  const { moves, komi, dead, result } = professionalGame();
  const game = await mirrored(t, { size: 19, komi: Number(komi) });
  await playOut(game.black, game.white, `${moves.join(" ")} pass pass`);
  for (const point of dead) await game.black.ask("mark", { point });
  assert.equal(await count(game), result);
  const [, whites, blacks] = (await game.ending()).match(/W (\S+) B (\S+)$/);
  assert.equal(`${+blacks > +whites ? "B" : "W"}+${Math.abs(blacks - whites)}`, result);
});

test("on a board whose star points upstream may put elsewhere, a handicap is played as moves", async (t) => {
  const { black, white, direct, number } = await mirrored(t, { size: 11, handicap: 2 });
  await white.do("F6");
  await expectMoves(direct, number, "J9,Pass,C3,F6");
  assert.equal(lossesTold(black), 0);
});

test("watchers on both sides kibitz to each other, and the players hear none of it", async (t) => {
  const { bridge, black, white, direct, number } = await mirrored(t);
  const watcher = await bridge.web("watch");
  await watcher.do("observe", { game: black.name });
  await watcher.do("kibitz", { text: "from-here" });
  await direct.expect(naming`^11 Kibitz ${watcher} .*\r\n11 from-here`);
  await direct.do(`kibitz ${number} from-there`);
  await watcher.expect({ type: "chat", channel: "kibitz", from: direct.name });
  await playOut(black, white, "E5 C3");
  await expectMoves(direct, number, "E5,C3");
  await watcher.do("who");
  assert.equal(watcher.messages.filter(({ event }) => event === "move").length, 2);
  assert.doesNotMatch(white.text + JSON.stringify(black.messages), /from-here|from-there/);
});

test("a drop of both players is nothing to upstream", async (t) => {
  const { bridge, black, white, direct, number } = await mirrored(t);
  await playOut(black, white, "E5 C3");
  black.drop();
  await white.expect(/is away/);
  white.drop();
  const back = await bridge.comeBack(black);
  const whiteAgain = await until("White's seat", () => bridge.telnet("white").catch(() => null));
  await playOut(back, whiteAgain, "G7 D4");
  await expectMoves(direct, number, "E5,C3,G7,D4");
  assert.doesNotMatch(direct.text, naming`(${black}|${white}) has disconnected`);
});

test("the loser resigns there after a resignation, a flag or an absence", async (t) => {
  const endings = [
    [{}, ({ white }) => white.do("resign"), "B\\+R", "White resigns."],
    [{ time: "absolute:3" }, () => {}, "W\\+T", "Black resigns."],
    [{}, ({ white }) => white.drop(), "B\\+F", "White resigns."],
  ];
  for (const [terms, end, result, upstreams] of endings) {
    const game = await mirrored(t, terms, "disconnect = { allowance = seconds(0.2) }");
    await playOut(game.black, game.white, "E5 C3");
    await end(game);
    await game.direct.expect(naming`From Tachiai: The result is ${result} `);
    assert.equal(await game.ending(), upstreams);
  }
});

test("if upstream's count differs, the loser resigns there and the komi stays", async (t) => {
  const game = await mirrored(t);
  const { black, white, direct, number, bridge } = game;
  await playOut(black, white, "E5 pass pass");
  await expectMoves(direct, number, "E5,Pass");
  bridge.relay.rewrite = (text) => text.replace("(Japanese) White: 6.5", "(Japanese) White: 7.5");
  assert.equal(await count(game), "B+73.5");
  assert.equal(await game.ending(), "White resigns.");
  assert.doesNotMatch(direct.text, /Komi set to (?!6\.5)/);
});

test("a draw, a void game and an adjourned one are nobody's win there", async (t) => {
  const jigo = await mirrored(t, { komi: 0 });
  await playOut(jigo.black, jigo.white, "E5 C3 pass pass");
  await count(jigo);
  await jigo.direct.expect(/From Tachiai: The result is (0|Draw)/);
  assert.equal(await jigo.ending(), "has adjourned.");

  const unplayed = await mirrored(t, {}, "countdowns = { first_move = seconds(3) }");
  await unplayed.direct.expect(/From Tachiai: The result is Void/);
  assert.equal(await unplayed.ending(), "has adjourned.");

  const { black, white, direct, ending } = await mirrored(t);
  await playOut(black, white, "E5 C3 G7");
  await black.do("adjourn");
  await white.do("adjourn");
  assert.equal(await ending(), "has adjourned.");
  await black.do("load", { game: white.name });
  await white.do(`load ${black.name}`);
  await white.do("D4");
  await expectMoves(direct, (await listedGame(direct, black)).number, "E5,C3,G7,D4");
});

test("a triple ko, which upstream refuses, ends the mirror and not the game", async (t) => {
  const { bridge, black, white, ending } = await mirrored(t, { size: 13 });
  await playOut(black, white, "A2 D2 B1 C1 B3 C3 A6 D6 B5 C5 B7 C7 A10 D10 B9 C9 B11 C11 C2 B6 N1 B10");
  await playOut(black, white, "C6 B2 C10 B6 C2 B10");
  assert.equal(await ending(), "has adjourned.");
  await playOut(black, white, "C6 B2 N13");
  await white.do("resign");
  await black.expect({ event: "end", result: { text: "B+R" } });
  assert.equal(lossesTold(black), 1);
  assert.equal(white.text.match(/no longer shows your game/g).length, 1);
  assert.equal(bridge.server.log.match(/no longer shown on the old server: .*Illegal Move/g).length, 1);
});

test("games that follow one another at once are each shown whole", async (t) => {
  const bridge = await startBridge(t, { keys: "ending = { guard = seconds(0), adviser_nodes = 1 }" });
  const [one, two, direct] = [await bridge.web("one"), await bridge.web("two"), await bridge.direct("dir")];
  const pairings = [
    [one, two],
    [two, one],
    [one, two],
  ];
  for (const [black, white] of pairings) {
    await refereedGame(black, white);
    await white.expect({ type: "board", showing: "start" });
    await playOut(black, white, "E5 C3 G7 D4 F6 pass pass");
    for (const point of ["C3", "D4"]) await black.do("mark", { point });
    for (const player of [black, white]) await player.do("done");
    await white.expect({ event: "end" });
  }
  await Promise.all([one.do("quit"), two.do("quit")]);
  for (const [black, white] of pairings)
    await direct.expect(naming`^21 \{Game \d+: ${white} vs ${black} : White resigns\. W 6\.5 B 80\.0\}`);
  await direct.expect(naming`${one} has disconnected`);
  assert.doesNotMatch(bridge.server.log, /no longer shown/);
});

test("only chat and lists pass while a player's game is mirrored", async (t) => {
  const { black, white, direct, number } = await mirrored(t);
  await black.do("play", { point: "E5" });
  for (const line of [
    "resi",
    "upstream resign",
    "upstream C3",
    "adj",
    "upstream undo",
    "dat",
    "upstream quit",
  ])
    assert.match(await white.ask(line), /^5 Unknown command\. During your game only chat and lists/m, line);
  assert.equal(await black.refusal("upstream", { line: "resign" }), "unknown_command");
  await white.do("date");
  await white.expect(/^9 Greenwich time/);
  await white.do(`tell ${direct.name} hello`);
  await direct.expect(naming`^24 \*${white}\*: hello`);
  await direct.do(`tell ${black.name} good luck`);
  await black.expect({ type: "chat", text: "good luck" });
  await expectMoves(direct, number, "E5");
});

test("players who are closed to challenges are still mirrored, and closed again afterwards", async (t) => {
  const bridge = await startBridge(t);
  const [black, white, direct] = [
    await bridge.web("black"),
    await bridge.web("white"),
    await bridge.direct("dir"),
  ];
  await black.do("toggle", { setting: "open", value: false });
  await refereedGame(black, white);
  await listedGame(direct, black);
  await black.do("resign");
  await until("upstream to list Black as closed", async () =>
    naming`X +-- +-- ${black} `.test(await direct.do("who")),
  );
});

test("a board that upstream cannot have, or an upstream of the igs dialect, gets no mirror", async (t) => {
  for (const [dialect, size] of [
    ["nngs", "9x13"],
    ["nngs", 25],
    ["igs", 9],
  ]) {
    const bridge = await startBridge(t, { dialect });
    const [black, white] = [await bridge.web("black"), await bridge.web("white")];
    await refereedGame(black, white, { size });
    await playOut(black, white, "E5 C3");
    await black.do("resign");
    await black.do("who");
    assert.doesNotMatch(bridge.relay.fromClient, /match/);
    assert.equal(lossesTold(black), 0);
  }
});
