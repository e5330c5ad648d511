// From the stop to the result, over real sockets. The unit tests explore the rules themselves.
import assert from "node:assert/strict";
import test from "node:test";
import { counted, crash, quarrel, resultFor, seatMembers, stoppedGame } from "../support/ending.js";
import {
  CORNER,
  GAP,
  movesTo,
  playToStop,
  REINFORCEMENT,
  SEKI,
  SETTLED,
  TRIPLE_KO,
  TRIPLE_KO_CYCLE,
} from "../support/positions.js";
import { room, startServer } from "../support/server.js";
import { igsClient, match, playOut, typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

const scores = ({ black, white }) => [black.score, white.score];
const marksOf = ({ marks }) => marks.join("").replaceAll(".", "").length;

async function bothAccept({ black, white }) {
  for (const player of [black, white]) await player.do("done");
  return resultFor(black);
}

test("nothing is counted in a seki", async (t) => {
  const game = await stoppedGame(t, SEKI);
  const count = await counted(game.black);
  assert.deepEqual(scores(count), [17, 9.5]);
  for (const point of ["A9", "B9", "C9", "D9", "E9"]) assert.ok(count.seki.includes(point), point);
  assert.equal(await game.white.refusal("fill", { point: "C9" }), "not_fillable");
  assert.equal((await bothAccept(game)).text, "B+7.5");
});

for (const fills of [false, true])
  test(`a reinforcement changes the winner, ${fills ? "put down" : "left to the referee"}`, async (t) => {
    const game = await stoppedGame(t, REINFORCEMENT, "", -0.5);
    const count = await counted(game.black);
    assert.deepEqual([count.dame, count.black.reinforcements], [["F9"], ["D9"]]);
    if (fills) {
      await game.white.do("fill", { point: "F9" });
      await game.black.do("fill", { point: "D9" });
      assert.equal(await game.white.refusal("unfill", { point: "D9" }), "not_your_fill");
      const filled = await counted(game.white);
      assert.deepEqual([filled.dame, filled.black.reinforcements, filled.black.fills], [[], [], ["D9"]]);
    }
    assert.equal((await bothAccept(game)).text, "W+0.5");
  });

test("equal scores are jigo", async (t) => {
  const game = await stoppedGame(t, SETTLED, "", 5);
  await game.black.do("mark", { point: "B9" });
  await game.white.do("mark", { point: "H9" });
  assert.deepEqual(await bothAccept(game), { text: "0", winner: null, reason: "count" });
});

for (const [own, other] of [
  ["black", "white"],
  ["white", "black"],
])
  test(`${own} resumes, three times at most, and ${other} moves first`, async (t) => {
    const game = await stoppedGame(t, SETTLED);
    const clocks = ({ black, white }) => [black.main_ms, white.main_ms];
    for (const point of ["A1", "J1", "B1"]) {
      const { timing } = (await game[own].board()).state;
      await game.black.do("mark", { point: "B9" });
      await game[own].do("resume");
      const { state } = await game[other].expect({ event: "resume", who: own });
      assert.deepEqual(
        [state.phase, state.turn, state.count, state.timing.grace_ms],
        ["playing", other, null, 20000],
      );
      assert.deepEqual(clocks(state.timing), clocks(timing));
      assert.equal(await game[own].refusal("play", { point }), "not_your_turn");
      await playOut(game[other], game[own], `${point} pass pass`);
      assert.equal(marksOf(await counted(game.black)), 0);
    }
    assert.equal(await game[own].refusal("resume"), "no_resumptions");
    await game[other].do("resume");
  });

test("a loser who marks living groups loses all the same, and may appeal", async (t) => {
  const game = await stoppedGame(t, CORNER);
  assert.equal(await game.white.refusal("mark", { point: "A4" }), "cannot_die");
  assert.equal(await game.white.refusal("advice"), "no_advice");
  await quarrel(game);
  const result = await resultFor(game.white);
  assert.deepEqual([result.text, result.may_appeal], ["B+10.5", { black: false, white: true }]);
  await game.black.expect({ type: "rated", game: game.id });
});

test("a proposal is hidden from the opponent and from observers", async (t) => {
  const { server, black, white } = await stoppedGame(t, SETTLED);
  const [carol, dave] = [await webClient(t, server, "carol"), await typist(t, server, "dave")];
  await carol.do("observe", { game: "ann" });
  await dave.do("observe ann");
  await white.do("dispute");
  await black.do("mark", { point: "B9" });
  assert.equal(marksOf(await counted(black)), 1);
  for (const other of [white, carol]) {
    await other.expect({ event: "hidden" });
    assert.equal(marksOf((await other.board()).state.count), 0);
    assert.doesNotMatch((await other.do("sgf", { record: "ann" }, "sgf")).sgf, /MA\[/);
    assert.ok(!other.messages.some(({ event }) => event === "propose_dead"));
  }
  assert.doesNotMatch(await dave.ask("refresh"), / o /);
  assert.doesNotMatch(dave.text, /proposal of/);
  assert.equal(await white.refusal("resume"), "disputed");
});

test("a loser who goes silent loses all the same", async (t) => {
  const { black } = await stoppedGame(
    t,
    SETTLED,
    "countdowns = { tidying = seconds(4), tidying_after_change = seconds(0) }",
  );
  await black.do("mark", { point: "B9" });
  await black.do("mark", { point: "H9" });
  await black.do("done");
  await black.expect({ event: "silence", who: "white" });
  assert.equal((await resultFor(black)).text, "B+4.5");
});

test("a change a moment before the other's done is not accepted unseen", async (t) => {
  const { black, white } = await stoppedGame(t, CORNER, "ending = { guard = minutes(1) }");
  const { version } = await counted(black);
  await white.do("mark", { point: "A8" });
  await white.do("done");
  assert.equal(await black.refusal("done"), "too_soon");
  assert.match(await black.refusal("done", { version }), /too_soon|board_changed/);
  const { state } = await black.board();
  assert.ok(state.phase === "tidying" && !state.count.black.accepted && state.timing.guard_ms > 0);
});

test("a done that names an older board is refused, and a sure winner is warned once", async (t) => {
  const { black, white } = await stoppedGame(t, CORNER);
  const { version } = await counted(black);
  await white.do("mark", { point: "A8" });
  await white.do("done");
  assert.equal(await black.refusal("done", { version }), "board_changed");
  await black.do("done");
  const { state } = await black.expect({ event: "warning", who: "black" });
  assert.ok(state.count.black.warned && !state.count.black.accepted);
  await black.do("done", { version: state.count.version });
  assert.equal((await resultFor(black)).winner, "white");
});

test("both lose only when both declare so", async (t) => {
  const { black, white, id } = await stoppedGame(t, CORNER);
  await black.do("unsettled");
  assert.equal((await white.board()).state.phase, "tidying");
  await white.do("unsettled");
  assert.deepEqual(await resultFor(black), {
    text: "Both lost",
    winner: null,
    reason: "unsettled",
    may_appeal: { black: true, white: true },
  });
  for (const player of [black, white]) {
    const stats = await player.do("stats", {}, "stats");
    assert.deepEqual([stats.player.wins, stats.player.losses], [0, 1], `after game ${id}`);
  }
});

test("a repetition ends without a result if both ask", async (t) => {
  const { black, white } = await seatMembers(t);
  await playOut(black, white, movesTo(TRIPLE_KO));
  assert.equal(await black.refusal("adjudicate"), "no_repetition");
  await playOut(black, white, TRIPLE_KO_CYCLE);
  assert.ok((await black.board()).state.may_adjudicate);
  await black.do("press", { button: "adjudicate" });
  await black.do("adjudicate");
  await white.expect({ event: "offer", offer: "no_result" });
  await white.do("adjudicate");
  assert.deepEqual(await resultFor(black), { text: "Void", winner: null, reason: "repetition" });
});

test("ten passes running stop no game that is not over", async (t) => {
  const { black, white } = await seatMembers(t);
  for (const point of "A1 B1 C1 D1 E1 F1 G1 H1 J1 A2".split(" ")) {
    assert.equal(await black.refusal("stop"), "too_few_passes");
    await playOut(black, white, `pass ${point}`);
  }
  assert.ok((await black.board()).state.may_stop);
  await black.do("stop");
  const { state } = await black.expect({ event: "not_finished" });
  assert.deepEqual([state.phase, state.timing.running, state.may_stop], ["playing", "black", undefined]);
  assert.equal(await black.refusal("stop"), "not_finished");
  assert.equal(await black.refusal("dispute"), "not_stopped");
});

test("but they stop one that is", async (t) => {
  const { black, white } = await seatMembers(t);
  await playOut(black, white, movesTo(SETTLED));
  for (const point of "A1 B1 C1 A4 B4 C4 A7 B7 C7 A6".split(" "))
    await playOut(black, white, `pass ${point}`);
  await black.do("stop");
  await white.expect({ event: "stop", who: "black" });
});

test("the disputer's opponent can still resume, and close the border", async (t) => {
  const { black, white } = await stoppedGame(t, GAP);
  await white.do("dispute");
  await black.do("done");
  const { state } = await black.expect({ event: "warning" });
  assert.deepEqual(state.count.warning, { alive: [], dead: [], gaps: ["E2", "E1"] });
  assert.equal((await white.expect({ event: "warning" })).state.count.warning, undefined);
  await black.do("resume");
  await playOut(white, black, "pass E2 pass E1 pass pass");
  assert.equal((await bothAccept({ black, white })).text, "B+4.5");
});

test("a winner who does not come to a resumed game is counted, and both are told who decided", async (t) => {
  const game = await stoppedGame(
    t,
    SETTLED,
    "ending = { guard = seconds(0) }, disconnect = { allowance = seconds(1) }",
  );
  await game.white.do("resume");
  game.black.drop();
  await game.white.expect({ event: "stop", no_show: "black" });
  await game.white.do("mark", { point: "H9" });
  await game.white.do("done");
  const { result, state } = await game.white.expect({ event: "end" });
  assert.equal(result.text, "B+4.5");
  const decision = { by: "adviser", dead: ["B9"], alive: [], undecided: [], gaps: [], silent: ["black"] };
  assert.deepEqual(state.decision, decision);
  assert.deepEqual((await game.white.do("review", { record: game.id }, "board")).state.decision, decision);
});

test("in an unrated game the adviser speaks at once", async (t) => {
  const { black, white } = await webGame(t, await startServer(t, { config: room() }));
  await playToStop(black, white, SETTLED);
  const { state } = await white.expect({ event: "advice" });
  assert.deepEqual(state.count.advice, { dead: ["B9", "H9"], seki: [], unsure: [] });
  assert.deepEqual((await black.do("advice", {}, "advice")).advice, state.count.advice);
});

test("an adviser that may not think still lets the game end", async (t) => {
  const game = await stoppedGame(
    t,
    CORNER,
    "ending = { guard = seconds(0), adviser_nodes = 1, adviser_patience = seconds(0.001) }",
  );
  await quarrel(game);
  assert.equal((await resultFor(game.black)).reason, "held_dispute");
});

test("kill -9 loses nothing in any step of the ending", async (t) => {
  const game = await stoppedGame(t, CORNER, "disconnect = { grace = seconds(0) }");
  const seen = async () => {
    const boards = [];
    for (const player of [game.black, game.white]) {
      const { state } = await player.board();
      const count = state.count && (await counted(player));
      boards.push([state.phase, state.turn, state.timing.scene, count && { ...count, advice: null }]);
    }
    return boards;
  };
  for (const [who, command, point] of [
    ["white", "mark", "A8"],
    ["black", "fill", "A1"],
    ["white", "unsettled"],
    ["black", "resume"],
    ["white", "pass"],
    ["black", "pass"],
    ["white", "mark", "A8"],
    ["white", "done"],
    ["black", "dispute"],
    ["black", "mark", "A8"],
    ["black", "unmark", "A8"],
    ["black", "done"],
  ]) {
    await game[who].do(command, point && { point });
    const before = await seen();
    await crash(t, game);
    assert.deepEqual(await seen(), before, `after ${who}'s ${command}`);
  }
  await game.white.do("done");
  await crash(t, game); // perhaps while the referee is counting
  const last = await until(
    "the result",
    async () => (await game.black.do("results", {}, "results")).games[0],
  );
  assert.equal(last.result.text, "B+10.5");
  assert.equal((await game.black.do("rating", {}, "ratings")).history.length, 1);
});

test("people at terminals are told each step, and shown the count", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await typist(t, server, "black"), await typist(t, server, "white")];
  await black.do("challenge white 9 untimed black 0 -0.5");
  await white.do("accept black");
  await playToStop(black, white, REINFORCEMENT);
  await black.expect(/type resume to play on, with your opponent first, or dispute/);
  await black.expect(/^ {2}9 b b b ! X \. O w w 9$/);
  await black.expect(/Black 15 .* White 15\.5 .* Black's reinforcements, deducted: D9\./);
  await white.do("fill F9");
  await black.expect(/^ {2}9 b b b ! X O O w w 9$/);
  await white.do("F9");
  await black.expect(/white takes back the stone at F9/);
  await black.do("dispute");
  await white.expect(
    /Mark all that you hold to be dead, and say done\. Until then you can still type resume/,
  );
  await playOut(black, white, "done done");
  await black.expect(/white wins by 0\.5\. The players agreed on the dead stones\. .* type appeal \d+\./);
});

test("people at terminals are told which stones a warning and a decision are about", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await typist(t, server, "black"), await typist(t, server, "white")];
  await black.do("challenge white 9 untimed black 0 0.5");
  await white.do("accept black");
  await playToStop(black, white, CORNER);
  await white.do("mark A8");
  await black.do("done");
  await black.expect(/It takes these marked stones of yours for alive: E9\. To go on all the same, say done/);
  await white.do("dispute");
  await playOut(black, white, "done done");
  for (const player of [black, white])
    await player.expect(
      /black wins by 10\.5\. The server's adviser decided this\. It ruled these disputed stones alive: E9\./,
    );
  assert.match(await white.ask("cases mine"), /^ +\d+ +black +white +can appeal +B\+10\.5 /m);
});

test("an IGS client's moves alternate through a resumption, and its chat takes commands", async (t) => {
  const server = await startServer(t, { config: room() });
  const [black, white] = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  const number = await match(black, white);
  await playOut(black, white, "E5 C3 pass pass");
  await black.expect(/type \/resume to play on/);
  assert.doesNotMatch(await black.exchange(`tell white /resume\r\nkibitz ${number} /resume\r\n`), /^5 /m);
  await playOut(white, black, "D4 pass pass");
  await white.do(`kibitz ${number} /resume`);
  await black.do("G7");
  const line = [];
  for (const [, index, move] of black.text.matchAll(/^(?:15 +(\d+)(\([BW]\): \w+)|28 )/gm))
    if (!index) line.pop();
    else if (line[index] !== move) assert.equal(line.push(move), Number(index) + 1);
  const expected = ["(B): E5", "(W): C3", "(B): Pass", "(W): D4", "(B): G7"];
  assert.deepEqual(line, expected);
  assert.deepEqual((await white.do(`moves ${number}`)).match(/\([BW]\): \w+/g), expected);
  await black.do("say /shout is only talk");
  await white.expect(/\*black\*: \/shout is only talk/);
});
