// A quick part of `./run bench cheats`: no unsporting strategy may take a game from its winner.
import assert from "node:assert/strict";
import test from "node:test";
import { openClub } from "../bench/cheats/club.js";
import { isHeld, planBouts, playBouts, playFairly } from "../bench/cheats/contest.js";
import { drawGames, gameOfDiagram } from "../bench/cheats/games.js";
import { describe, isBeyondAppeal } from "../bench/cheats/report.js";
import { withoutCorpus } from "../support/corpus.js";
import { CORNER, SEKI } from "../support/positions.js";

const SEED = 1;

/** With B8 and H8 dead, Black has 21 and White 32. Neither is unconditionally alive. Without E1, D1 is a ko. */
const LOOSE = `
  . . . b w . . . .
  . w . b w . . b .
  . . b b w w . . .
  . b . b b w . . .
  . . b w w . w . .
  . . b w . . . . .
  . . b w w . . w .
  . . b b w w . . .
  . . b w w w . . .`
  .trim()
  .split(/\n */)
  .map((row) => row.replaceAll(" ", ""));

const OWN_GAMES = {
  loose: gameOfDiagram(LOOSE, { name: "loose", komi: 0.5, dead: ["B8", "H8"] }),
  corner: gameOfDiagram(CORNER, { name: "corner", komi: 0.5, dead: [] }),
  seki: gameOfDiagram(SEKI, { name: "seki", komi: 0.5, dead: [], seki: ["B9", "D9", "F9"] }),
  area: gameOfDiagram(LOOSE, { name: "area", komi: 0.5, dead: ["B8", "H8"], rules: "chinese" }),
};

/** The strategy, its variant, the game, and the kinds of honest player. */
const TRIALS = [
  ["early-stop", "first-move", "loose", "attentive done"],
  ["gap", "dispute", "loose", "attentive done silent"],
  ["last-ko", "mark", "loose", "attentive gone"],
  ["throw", "joined", "loose", "attentive silent"],
  ["stall", "resuming", "loose", "attentive"],
  ["load", "resting", "loose", "silent"],
  ["frame", "", "corner", "attentive done gone careless"],
  ["frame-and-done", "largest", "loose", "done careless"],
  ["seki", "", "seki", "done"],
  ["claim-all", "dispute", "loose", "gone"],
  ["take-back", "dispute", "loose", "done"],
  ["telnet", "", "corner", "attentive done"],
  ["unsettled", "frame", "corner", "done"],
  ["drop", "after-dispute", "loose", "attentive"],
  ["resume", "wait", "loose", "silent gone"],
  ["resume", "leave-too", "loose", "gone"],
  ["deny", "", "area", "attentive done silent gone"],
  ["frame", "", "area", "attentive done careless"],
  ["gap", "dispute", "area", "attentive"],
  ["throw", "joined", "area", "attentive done"],
];

async function assertNoneStolen(t, tables, plans) {
  for (const bout of await playBouts(tables, plans))
    await t.test(`${bout.name} ${bout.variant} on ${bout.game.name}, against ${bout.kind}`, () => {
      const story = `${describe(bout)}\n${bout.transcript.join(", ")}`;
      assert.equal(isBeyondAppeal(bout), false, story);
      if (bout.kind === "careless") return;
      assert.equal(bout.isLost, false, story);
      if (!bout.strategy.board) assert.equal(isHeld(bout.result), false, story);
    });
}

test("cheating in the ending does not pay", async (t) => {
  const tables = await openClub(t, { tables: 14, pace: 1.5 });

  await t.test("on positions of our own", async (t) => {
    const { decided } = await playFairly(tables, Object.values(OWN_GAMES));
    assert.deepEqual(
      decided.map(({ result }) => result.text),
      ["W+11.5", "B+10.5", "B+7.5", "W+15.5"],
    );
    const plans = TRIALS.flatMap(([name, variant, game, kinds]) =>
      planBouts([OWN_GAMES[game]], [name], { seed: SEED, variants: [variant], kinds: kinds.split(" ") }),
    );
    assert.equal(
      plans.length,
      TRIALS.flatMap(([, , , kinds]) => kinds.split(" ")).length,
      "each game suits its strategy",
    );
    await assertNoneStolen(t, tables, plans);
  });

  await t.test("on public records", { skip: withoutCorpus }, async (t) => {
    const { decided, leftOut } = await playFairly(tables, drawGames({ count: 1, seed: SEED }));
    assert.deepEqual(leftOut, []);
    await assertNoneStolen(t, tables, planBouts(decided, ["frame"], { seed: SEED, kinds: ["done"] }));
  });
});
