// Watching games that upstream referees.
import assert from "node:assert/strict";
import test from "node:test";
import { directGame, naming, startBridge } from "../support/bridge.js";
import { playOut } from "../support/telnet.js";
import { until } from "../support/wait.js";

async function gameUpstream(t, dialect) {
  const bridge = await startBridge(t, { dialect });
  const [black, white] = [await bridge.direct("black"), await bridge.direct("white")];
  const number = await directGame(black, white);
  await bridge.web("scout"); // the first uplink hears all the news, and would hide what the others miss
  return { bridge, black, white, number };
}

const watch = (socket, { name }) => socket.do("observe", { game: name }, "board");
const pointsOf = ({ moves }) => moves.map(({ point }) => point).join(" ");
const eventsOf = (socket) =>
  socket.messages.flatMap(({ type, event }) => (type === "event" ? event : [])).join(" ");

test("a player of upstream's is trailed from game to game, and can be a friend", async (t) => {
  const { bridge, black, white } = await gameUpstream(t, "nngs");
  const web = await bridge.web("web");
  await web.do("games");
  await web.do("trail", { name: black.name });
  const first = await web.expect({ type: "board", showing: "watch" });
  await black.do("resign");
  await web.expect({ event: "end" });
  await directGame(black, white);
  assert.notEqual((await web.expect({ type: "board", showing: "watch" })).game.id, first.game.id);
  await black.do("E5");
  await web.expect({ event: "move", point: "E5" });
  const { friends } = await web.do("friend", { action: "add", name: white.name }, "friends");
  assert.equal(friends[0].player.remote, true);
  assert.equal((await web.do("suggest", { name: white.name }, "odds")).games.length, 3);
});

for (const dialect of ["nngs", "igs"]) {
  test(`${dialect}: both wires watch a handicap game from its middle to the count`, async (t) => {
    const { bridge, black, white } = await gameUpstream(t, dialect);
    await black.do("handicap 2");
    await playOut(white, black, "A1 A2");
    const [web, telnet] = [await bridge.web("web"), await bridge.telnet("tel")];
    assert.equal(await web.refusal("refresh", { game: black.name }), "not_watching");
    const board = await watch(web, black);
    const { handicap, komi, width } = board.game.terms;
    assert.deepEqual([pointsOf(board), handicap, komi, width, board.game.remote], ["A1 A2", 2, 0.5, 9, true]);
    assert.match(await telnet.do(`observe ${black.name}`), /^9 Adding game to observation list\.$[^]*^1 8$/m);
    assert.match(await telnet.do("moves"), /^15 +0\(B\): Handicap 2\n15 +1\(W\): A1\n15 +2\(B\): A2$/m);

    await playOut(white, black, "E5 B1");
    await web.expect({ event: "move", point: "B1", captured: ["A1"] });
    await telnet.expect(/^15 +4\(B\): B1 A1$/);
    await playOut(white, black, "pass pass");
    await black.do("E5");
    for (const player of [black, white]) await player.do("done");
    const { result, state } = await web.expect({ event: "end" });
    assert.deepEqual([result.text, state.count.marks[4][4] !== "."], ["B+78.5", true]);
    await telnet.expect(naming`^21 \{Game \d+: ${white} vs ${black} : W 0\.5 B 79\.0\}$`);
    assert.equal(eventsOf(web), "move move move move stop mark end");
  });

  test(`${dialect}: the moves go on, once each, as watchers come and go`, async (t) => {
    const { bridge, black, white } = await gameUpstream(t, dialect);
    const watchers = [await bridge.web("one"), await bridge.web("two"), await bridge.web("three")];
    for (const watcher of watchers) await watch(watcher, black);
    await black.do("E5");
    await watchers[0].do("unobserve");
    await white.do("C3");
    await watchers[1].do("quit");
    await playOut(black, white, "G7 D4");
    await watchers[2].expect({ event: "move", point: "D4" });
    assert.equal(eventsOf(watchers[2]), "move move move move");

    await watchers[2].do("unobserve");
    await until("upstream to list no watcher", async () =>
      naming`${black} \[.*\( +0\)`.test(await black.do("games")),
    );
    await black.do("F6");
    assert.equal(pointsOf(await watch(watchers[0], black)), "E5 C3 G7 D4 F6");
    await white.do("resign");
    await watchers[0].expect({ event: "end", result: { text: "B+R" } });
  });

  test(`${dialect}: kibitzes reach the watchers on both sides, once`, async (t) => {
    const { bridge, black, number } = await gameUpstream(t, dialect);
    const [web, telnet, direct] = [
      await bridge.web("web"),
      await bridge.telnet("tel"),
      await bridge.direct("dir"),
    ];
    await Promise.all([
      watch(web, black),
      telnet.do(`observe ${black.name}`),
      direct.do(`observe ${number}`),
    ]);
    await web.do("kibitz", { text: "from-here" });
    await direct.expect(naming`^11 Kibitz ${web} .*\r\n11 +from-here`);
    await direct.do(`kibitz ${number} from-there`);
    await telnet.expect(naming`^11 Kibitz ${direct} .*\r\n11 +from-there`);
    await web.expect({ type: "chat", channel: "kibitz", from: direct.name });
    assert.equal(telnet.text.match(/from-here/g).length, 1);
  });
}

test("a watcher follows undo, komi, a handicap that is taken back, and an adjournment", async (t) => {
  const { bridge, black, white } = await gameUpstream(t);
  const web = await bridge.web("web");
  await watch(web, black);
  await black.do("handicap 3");
  await web.expect({ event: "handicap", terms: { handicap: 3 } });
  await white.do("undo");
  await web.expect({ type: "board", game: { terms: { handicap: 0 } } });
  for (const player of [black, white]) await player.do("komi -3");
  await web.expect({ event: "komi", terms: { komi: -3 } });
  await playOut(black, white, "E5 pass pass");
  await black.do("undo");
  await black.do("undo");
  await white.do("C3");
  await web.expect({ event: "move", point: "C3" });
  assert.equal(pointsOf(await web.board()), "E5 C3");
  white.drop();
  await web.expect({ event: "adjourn" });
  assert.equal(await web.refusal("refresh"), "no_game");
});

test("observing in upstream's own words stalls nobody's board", async (t) => {
  const { bridge, black, white, number } = await gameUpstream(t);
  const [first, second] = [await bridge.web("one"), await bridge.web("two")];
  await first.do("upstream", { line: `obs ${number}` }); // so that the bridge's own "observe" switches it off
  for (const watcher of [first, second]) await watch(watcher, black);
  await black.do("E5");
  await second.expect({ event: "move", point: "E5" });
  await first.do("upstream", { line: `obs ${number}` });
  await first.expect({ type: "unwatched" });
  await white.do("C3");
  await second.expect({ event: "move", point: "C3" });
});

test("a game that upstream will not let one observe is refused, and not shown standing still", async (t) => {
  const { bridge, black } = await gameUpstream(t);
  const [greedy, modest] = [await bridge.web("greedy"), await bridge.web("modest")];
  for (let index = 0; index < 10; index++) {
    const players = [await bridge.direct(`b${index}`), await bridge.direct(`w${index}`)];
    await directGame(...players);
    await greedy.do("games");
    await watch(greedy, players[0]);
  }
  assert.match((await greedy.ask("observe", { game: black.name })).text, /maximum number of games/);
  await watch(modest, black);
  await black.do("E5");
  await modest.expect({ event: "move", point: "E5" });
});
