// Games against players who are directly on the server upstream, which referees them.
import assert from "node:assert/strict";
import test from "node:test";
import { expectMoves, listedGame, naming, startBridge } from "../support/bridge.js";
import { until } from "../support/wait.js";

const OFFER = { size: 9, color: "black", time: "canadian:600/300/25", handicap: 0, komi: 6.5 };

/** The direct player is there first, so the bridged one finds them listed. */
async function pair(t, wire, options) {
  const bridge = await startBridge(t, options);
  const direct = await bridge.direct("dir");
  return { bridge, direct, player: await bridge[wire]("here") };
}

/** A websocket has Black against a direct player. */
async function remoteGame(t, options, terms = "9 10 5") {
  const { bridge, direct, player } = await pair(t, "web", options);
  await direct.do(`match ${player.name} W ${terms}`);
  await player.expect({ type: "challenge", news: "began", from: direct.name, color: "white" });
  await player.do("accept", { name: direct.name });
  await player.expect({ type: "board", seat: "black", game: { remote: true } });
  return { bridge, direct, player };
}

/** Points in turn, the first of them the websocket's. */
async function alternate(player, direct, points) {
  for (const [index, point] of points.split(" ").entries()) {
    if (index % 2) await direct.do(point);
    else await (point === "pass" ? player.do("pass") : player.do("play", { point }));
    await player.expect({ event: "move", point });
  }
}

test("a game with a handicap and an undo is kept, under the id on the screen too, and outlasts a restart", async (t) => {
  const { bridge, direct, player } = await remoteGame(t);
  const { id } = (await player.board()).game;
  await player.do("handicap", { stones: 2 });
  await direct.do("E5");
  await player.expect({ event: "move", point: "E5" });
  await player.do("undo");
  await player.expect({ event: "undo" });
  await direct.do("D4");
  await player.expect({ event: "move", point: "D4" });
  await direct.do("resign");
  await player.expect({ event: "end" });
  const { sgf: text } = await player.do("sgf", { record: `${id}` }, "sgf");
  assert.match(text, /HA\[2\]/);
  assert.match(text, /RE\[B\+R/);
  assert.deepEqual(text.match(/(?<=;)[BW]\[\w*\]/g), ["W[df]"]);

  await bridge.server.stop();
  await bridge.server.start();
  const other = await bridge.web("other");
  assert.equal((await other.do("sgf", { record: direct.name }, "sgf")).sgf, text);
  assert.doesNotMatch(bridge.server.log, /error/);
});

for (const dialect of ["nngs", "igs"]) {
  test(`${dialect}: challenges are made, declined and withdrawn in both directions`, async (t) => {
    const { direct, player } = await pair(t, "web", { dialect });
    const offer = async () => {
      await player.do("challenge", { name: direct.name, ...OFFER });
      await direct.expect(naming`^9 Use <match ${player} W 9 10 5> or`);
    };
    await offer();
    await direct.do(`decline ${player.name}`);
    await player.expect({ type: "challenge", news: "declined" });
    await offer();
    await player.do("decline", { name: direct.name });
    await direct.expect(naming`^9 ${player} withdraws the match offer`);

    const beOffered = async () => {
      await direct.do(`match ${player.name} B 13 7 3`);
      const terms = { width: 13, time: { main_ms: 420000, period_ms: 180000 } };
      await player.expect({ type: "challenge", news: "began", from: direct.name, color: "black", terms });
    };
    await beOffered();
    await player.do("decline", { name: direct.name });
    await direct.expect(naming`^9 ${player} declines your request`);
    await beOffered();
    await direct.do(`withdraw ${player.name}`);
    await player.expect({ type: "challenge", news: "withdrawn" });

    await direct.do("toggle open off");
    await player.do("challenge", { name: direct.name, ...OFFER });
    await player.expect({ type: "challenge", news: "declined" });
    await player.do("toggle", { setting: "open", value: false });
    await player.do("who");
    assert.match(await direct.ask(`match ${player.name} B 9 1 1`), /^5 .* is not open to match requests/m);
  });

  test(`${dialect}: a websocket plays a whole game, and is told whose rules apply`, async (t) => {
    const { direct, player } = await remoteGame(t, { dialect });
    assert.match((await player.expect({ code: "remote_game" })).text, /^The old server referees this game/);
    await alternate(player, direct, "A2 A1 B1 E5");
    assert.equal(await player.refusal("play", { point: "E5" }), "upstream");
    assert.equal(await player.refusal("mark", { point: "E5" }), "not_stopped");
    await player.do("say", { text: "good game" });
    await direct.expect(naming`^19 \*?${player}\S* good game$`);
    await direct.do("say thanks");
    await player.expect({ type: "chat", channel: "say", from: direct.name, text: "thanks" });
    await alternate(player, direct, "pass pass");
    await player.expect({ event: "stop" });
    await player.do("mark", { point: "E5" });
    await player.expect({ event: "mark", point: "E5" });
    assert.equal(await player.refusal("unmark", { point: "E5" }), "not_allowed");
    await direct.do("done");
    await player.expect({ event: "accept", who: "white" });
    await player.do("done");
    await player.expect({ event: "end", result: { text: "B+74.5", reason: "count" } });
    await direct.expect(naming`\{Game \d+: ${direct} vs ${player} : .*W 6\.5 B 81\.0\}`);

    const [kept, ...others] = (await player.do("results", {}, "results")).games;
    assert.deepEqual([kept.result.text, kept.room, others], ["B+74.5", "old", []]);
    const { sgf: text } = await player.do("sgf", { record: `${kept.id}` }, "sgf");
    for (const part of [`PB[${player.name}]`, `PW[${direct.name}]`, "SZ[9]", "KM[6.5]", "RE[B+74.5]"])
      assert.ok(text.includes(part), `${part} in ${text}`);
    assert.deepEqual(text.match(/(?<=;)[BW]\[\w*\]/g), ["B[ah]", "W[ai]", "B[bi]", "W[ee]", "B[]", "W[]"]);
    assert.match(text, /TB(\[\w\w\])*\[ee\]/, "the dead stone stands in Black's territory");
  });

  test(`${dialect}: an IGS client plays a whole game`, async (t) => {
    const { direct, player } = await pair(t, "telnet", { dialect });
    await player.do(`match ${direct.name} W 9 10 5`);
    await direct.expect(naming`^9 Use <match ${player} B 9 10 5> or`);
    await direct.do(`match ${player.name} B 9 10 5`);
    await player.expect(
      naming`^15 Game \d+ I: ${player} \(0 \d+ -1\) vs ${direct} [^]*The old server referees`,
    );
    await direct.do("handicap 2");
    await player.expect(/^15 +0\(B\): Handicap 2$/);
    await player.do("E5");
    await direct.do("pass");
    await player.expect(/^15 +1\(W\): E5$[^]*^15 +2\(B\): Pass$/);
    await player.do("pass");
    await player.expect(/^15 +3\(W\): Pass$[^]*^9 You can check your score[^]*?^1 7$/);
    await direct.do("E5");
    await player.expect(/^9 Removing @ E5$/);
    await player.do("done");
    await direct.do("done");
    await player.expect(
      naming`^20 ${player} \(W:O\): 0\.5 to ${direct} \(B:#\): 80\.0$[^]*^21 \{Game .* W 0\.5 B 80\.0\}$`,
    );
    assert.doesNotMatch(player.text, naming`(${player}|${direct}).* resign`, "as NNGS words a count");
  });

  test(`${dialect}: a seat is held through a drop, and given up after the allowance`, async (t) => {
    const keys = "disconnect = { allowance = seconds(3) }";
    const { bridge, direct, player } = await remoteGame(t, { dialect, keys });
    await player.do("play", { point: "E5" });
    player.drop();
    await direct.expect(/From Tachiai: My line has dropped\. My seat is held for 3 s/);
    await direct.do("C3");
    const back = await bridge.comeBack(player);
    await direct.expect(/From Tachiai: I am back/);
    await until("the move", async () => (await back.board()).moves.length === 2);
    await back.do("play", { point: "G7" });
    await direct.expect(/\(B\): G7/);
    assert.doesNotMatch(direct.text, naming`${player} : has adjourned|${player} has disconnected`);
    back.drop();
    await direct.expect(naming`^21 \{${player} has disconnected\}`);
  });
}

test("a challenge's handicap and komi are set once the game has begun", async (t) => {
  const { direct, player } = await pair(t, "web");
  await player.do("challenge", { name: direct.name, ...OFFER, handicap: 3, komi: -2.5 });
  await direct.expect(/I propose a handicap of 3 and komi -2\.5\./);
  await direct.do(`match ${player.name} W 9 10 5`);
  await direct.expect(/offers a new komi of -2\.5/);
  await direct.do("komi -2.5");
  await player.expect({ event: "komi", terms: { handicap: 3, komi: -2.5 } });
  assert.match((await listedGame(direct, player)).text, /\( +1 +9 +3 +-2\.5 /);
});

test("a counter-offer replaces the challenge", async (t) => {
  const { direct, player } = await pair(t, "telnet");
  await player.do(`match ${direct.name} B 9 10 5`);
  await direct.expect(/Use <match/);
  await direct.do(`match ${player.name} W 13 3 3`);
  await player.expect(naming`^9 Use <match ${direct} B 13 3 3> or`);
  await player.do(`match ${direct.name} B 13 3 3`);
  await player.expect(naming`^15 Game \d+ I: ${direct} \(0 1[78]\d -1\) vs ${player} `);
  await player.do("resign");
  await player.expect(/^21 \{Game .* Black resigns\.\}$/);
});

test("komi is offered and refused, and undo works in play and in the count", async (t) => {
  const { direct, player } = await remoteGame(t);
  const { number } = await listedGame(direct, player);
  await direct.do("komi 9");
  await player.expect({ event: "offer", offer: "komi", state: { offer: { komi: 9 } } });
  await player.do("decline", { name: "komi" });
  await player.expect({ event: "refusal" });
  await direct.do("komi 2");
  await player.expect({ event: "offer" });
  await player.do("komi", { points: 2 });
  await player.expect({ event: "komi", terms: { komi: 2 } });

  await alternate(player, direct, "E5 C3");
  await player.do("undo");
  await player.expect({ event: "undo", point: "C3" });
  await direct.do("undo");
  await player.expect({ event: "undo", point: "E5" });
  await alternate(player, direct, "D4 F6 pass pass");
  await player.do("mark", { point: "F6" });
  await player.do("undo");
  await player.expect({ event: "undo", state: { phase: "playing", turn: "white", count: null } });
  await direct.do("G7");
  await player.expect({ event: "move", point: "G7" });
  await expectMoves(direct, number, "D4,F6,Pass,G7");
  await direct.do("resign");
  await player.expect({ event: "end", result: { text: "B+R" } });
});

test("a held stone and a pressed button do nothing, and added time shows", async (t) => {
  const { direct, player } = await remoteGame(t);
  await player.do("hold", { point: "E5" });
  await player.do("press", { button: "resign" });
  await player.do("release");
  await player.do("addtime", { minutes: 5 });
  await player.do("play", { point: "D4" });
  const { timing } = (await player.expect({ type: "event" })).state;
  assert.deepEqual([timing.running, timing.paused_ms, timing.white.main_ms > 890000], ["white", 0, true]);
  await direct.expect(/0\(B\): D4/);
});

test("a game is adjourned by agreement, or by the opponent's drop, and another can begin", async (t) => {
  const { direct, player } = await remoteGame(t);
  await direct.do("adjourn");
  await player.expect({ event: "offer", offer: "adjourn" });
  await player.do("decline", { name: "adjourn" });
  await direct.expect(/declines the adjourn/);
  await player.do("adjourn");
  await direct.do("adjourn");
  await player.expect({ event: "adjourn" });

  await direct.do(`match ${player.name} B 9 10 5`);
  await player.expect({ type: "challenge", news: "began" });
  await player.do("accept", { name: direct.name });
  await player.expect({ type: "board", seat: "white" });
  direct.drop();
  await player.expect({ event: "adjourn" });
  assert.equal(await player.refusal("resign"), "not_playing");
});

test("upstream's clock ends a game", async (t) => {
  const { bridge, direct, player } = await remoteGame(t, {}, "9 1 0");
  await alternate(player, direct, "E5 C3 G7");
  bridge.upstream.gameNamed?.(direct.name).runOutOfTime(); // a real one takes its minute
  const { result } = await until(
    "the flag",
    () => player.messages.find(({ event }) => event === "end"),
    150000,
  );
  assert.equal(result.text, "B+T");
});

test("a game whose uplink is lost is closed, and its player can play here", async (t) => {
  const { bridge, player } = await remoteGame(t);
  bridge.relay.cut();
  await player.expect({ code: "upstream_down" });
  await player.expect({ event: "adjourn" });
  assert.equal((await player.do("stats", {}, "stats")).player.game, null);
});
