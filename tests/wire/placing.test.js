// Free handicap stones on both wires.
import assert from "node:assert/strict";
import test from "node:test";
import { placingGame } from "../support/placing.js";
import { igsClient } from "../support/telnet.js";

const movesIn = (text) => [...text.matchAll(/^15 +(\d+\([BW]\): .*)$/gm)].map(([, move]) => move).join(", ");

test("the JSON wire announces each stone, and IGS clients see Black moves with passes between", async (t) => {
  const { server, black, white } = await placingGame(t, 3);
  const start = await white.board();
  assert.equal(start.game.terms.free_placement, true);
  assert.equal(start.state.timing.scene, "placing");
  assert.doesNotMatch(start.stones.join(""), /b/);

  const carol = await igsClient(t, server, "carol");
  assert.match(await carol.do("observe 1"), /3 stones placed freely.*Black has \d:\d\d to place/);
  assert.equal(await black.refusal("pass"), "still_placing");
  await black.do("play", { point: "A9" });
  const { stones } = await white.expect({
    event: "place",
    who: "black",
    point: "A9",
    state: { turn: "black" },
  });
  assert.equal(stones[0], "b........");
  await black.do("play", { point: "B2" });
  await carol.expect(/^15 {3}1\(W\): Pass\r\n15 {3}2\(B\): B2$/);

  black.drop();
  await white.expect({ event: "drop" });
  const again = await igsClient(t, server, "black");
  assert.equal(movesIn(await again.do("moves 1")), "0(B): A9, 1(W): Pass, 2(B): B2");
  await again.do("C3");
  await white.expect({ event: "place", state: { turn: "white", timing: { scene: "first_move" } } });
  await white.do("play", { point: "E5" });
  assert.deepEqual((await white.board()).placed, ["A9", "B2", "C3"]);
  assert.equal(
    movesIn(await carol.do("moves 1")),
    "0(B): A9, 1(W): Pass, 2(B): B2, 3(W): Pass, 4(B): C3, 5(W): E5",
  );
  assert.doesNotMatch(carol.text, /Handicap \d/);
  assert.deepEqual((await white.board()).moves, [{ who: "white", point: "E5" }]);
});

test("when the countdown runs out, everybody sees the rest go on star points", async (t) => {
  const { server, white } = await placingGame(t, 2, "placement_ms=0 grace_ms=1000");
  const carol = await igsClient(t, server, "carol");
  await carol.do("observe 1");
  await white.expect({ event: "place", who: null, point: "G7" });
  await white.expect({ event: "place", who: null, point: "C3", state: { turn: "white" } });
  assert.equal(movesIn(await carol.do("moves 1")), "0(B): G7, 1(W): Pass, 2(B): C3");
});
