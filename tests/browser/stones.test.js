// Each rule of placing a stone, by real input events.
import assert from "node:assert/strict";
import test from "node:test";
import { FIRM_MS, PHONE } from "../support/browser.js";
import { until } from "../support/wait.js";
import { seat } from "./seat.js";

const PAUSES = { event: "hand", state: { timing: { paused_ms: 3000 } } };
const RUNS = { event: "hand", state: { timing: { paused_ms: 0 } } };
const OFF_BOARD = [2, 2];

const ghost = (tab, strength, point) => tab.page.locator(`.ghost.${strength}[data-point="${point}"]`);

/** The page has asked to play these points and no others. */
function expectPlays(tab, points) {
  const plays = () =>
    tab.frames.fromClient.filter(({ command }) => command === "play").map(({ point }) => point);
  return until(
    () => `the plays ${points}, and not ${plays()}`,
    () => `${plays()}` === `${points}`,
  );
}

async function setLag(tab, lagMs) {
  await tab.press("Settings");
  await tab.page.getByLabel("Hold a stone this long").fill(`${lagMs}`);
  await tab.press("Close");
}

test("mouse, pen and finger play only what was meant", async (t) => {
  const { alice, bob } = await seat(t, { browser: PHONE });
  const played = [];
  for (const [device, row] of [
    ["mouse", 2],
    ["pen", 5],
    ["touch", 8],
  ]) {
    const [a, b, c, d, e, f, g, h, j] = [..."ABCDEFGHJ"].map((column) => `${column}${row}`);
    const answer = async (own, theirs) => {
      played.push(own);
      await bob.expect({ event: "move", who: "black", point: own });
      await bob.do("play", { point: theirs });
      await alice.page.locator(`.stone[data-point="${theirs}"]`).waitFor();
    };
    const playsNothing = async (steps) => {
      await alice.gesture(device, steps);
      await bob.expect(PAUSES);
      await bob.expect(RUNS);
    };

    await t.test(
      `${device}: a 30 ms knock plays nothing, and leaves a faint stone and a button`,
      async () => {
        await playsNothing([
          ["down", a],
          ["up", a, 30],
        ]);
        await ghost(alice, "faint", a).waitFor();
        await alice.sees("Hold a little longer");
        await expectPlays(alice, played);
        if (device === "touch") await alice.inspect("short-tap");
        await alice.press("Play here");
        await answer(a, j);
      },
    );
    await t.test(`${device}: dragging off the board cancels, even if the stone is brought back`, async () => {
      await playsNothing([
        ["down", e],
        ["move", OFF_BOARD, FIRM_MS],
        ["move", e, 10],
        ["up", e, FIRM_MS],
      ]);
      assert.equal(await alice.button("Play here").count(), 0);
    });
    await t.test(`${device}: the lag starts again on each point, and a jump is no slip`, async () => {
      await playsNothing([
        ["down", c],
        ["move", d, 100],
        ["up", d, 100],
      ]);
      await playsNothing([
        ["down", c],
        ["move", f, FIRM_MS],
        ["up", f, 30],
      ]);
    });
    await t.test(`${device}: a slip on release plays the intended point, also onto a stone`, async () => {
      await alice.gesture(device, [
        ["down", d],
        ["move", e, FIRM_MS],
        ["up", e, 40],
      ]);
      await answer(d, h);
      await alice.gesture(device, [
        ["down", b],
        ["move", a, FIRM_MS],
        ["up", a, 40],
      ]);
      await answer(b, g);
    });
    await t.test(`${device}: dragging moves the stone`, async () => {
      await alice.gesture(device, [
        ["down", f],
        ["move", e, FIRM_MS],
        ["up", e, FIRM_MS],
      ]);
      await answer(e, f);
      await expectPlays(alice, played);
    });
  }

  await t.test("a held stone shows clear of the finger", async () => {
    await alice.gesture("touch", [["down", "E4"]]);
    await ghost(alice, "firm", "E4").waitFor();
    const { y, height } = await alice.page.locator(".lifted .rim").boundingBox();
    assert.ok((await alice.placeOf("E4"))[1] - (y + height) >= 40);
    await alice.screenshot("finger");
  });
});

test("a stone has three strengths, the lag is the player's, and keys place stones too", async (t) => {
  const { alice, bob } = await seat(t);
  const { mouse, keyboard } = alice.page;
  await setLag(alice, 1000);
  await alice.page.evaluate(() => {
    const stone = document.querySelector(".ghost");
    window.strengths = new Set();
    const look = () => stone.dataset.point && window.strengths.add(getComputedStyle(stone).opacity);
    new MutationObserver(look).observe(stone, { attributes: true });
  });
  await mouse.move(...(await alice.placeOf("C3")));
  await mouse.down();
  await bob.expect(PAUSES);
  await ghost(alice, "firm", "C3").waitFor();
  assert.deepEqual(await alice.page.evaluate(() => [...window.strengths]), ["0.3", "0.55", "0.88"]);
  await keyboard.press("Escape");
  await mouse.up();
  await bob.expect(RUNS);
  await alice.gesture("mouse", [
    ["down", "C3"],
    ["up", "C3", 900],
  ]);
  await alice.button("Play here").waitFor();
  await setLag(alice, 0);
  await alice.gesture("mouse", [
    ["down", "D4"],
    ["up", "D4", 1],
  ]);
  await bob.expect({ event: "move", number: 1, point: "D4" });

  await alice.sees("bob to play.");
  await alice.click("E5"); // out of turn
  await bob.do("play", { point: "A1" });
  await alice.sees("White A1."); // to a screen reader
  await alice.click("A1"); // occupied
  for (const key of ["ArrowRight", "ArrowUp", "Enter"]) await keyboard.press(key);
  await bob.expect({ event: "move", number: 3, point: "B2" });
  await bob.do("play", { point: "J9" });
  await alice.sees("White J9.");
  await keyboard.press("ArrowUp");
  await keyboard.down("Space");
  await bob.expect(PAUSES);
  await keyboard.press("ArrowUp");
  await keyboard.up("Space");
  await bob.expect({ event: "move", number: 5, point: "B4" });
  await expectPlays(alice, ["D4", "B2", "B4"]);
  assert.ok((await alice.heard()).tones > 0);

  await t.test("a click on an earlier position only comes back to the game", async () => {
    await bob.do("play", { point: "J8" });
    await alice.sees("White J8.");
    for (let step = 0; step < 4; step++) await alice.press("A move back");
    await alice.expectBoard([
      ...Array(5).fill("........."),
      "...b.....",
      ".........",
      ".........",
      "w........",
    ]);
    await alice.inspect("looking-back");
    await alice.click("E5");
    await alice.play("F5");
    await bob.expect({ event: "move", number: 7, point: "F5" });
  });
});

test("byo-yomi is spoken, and a knock plays in its last 2 s", async (t) => {
  const { alice, bob } = await seat(t, { terms: { time: "nhk:30/30/1" } });
  await alice.play("E5");
  await alice.setClocks(0);
  await bob.do("play", { point: "A1" });
  await alice.sees("White A1.");
  for (const [elapsedMs, said] of [
    [20500, "10 seconds"],
    [25500, "5"],
    [30500, "Last reserve."],
    [58500, "2"],
  ]) {
    await alice.setClocks(elapsedMs);
    await alice.hears(said);
  }
  assert.equal(await alice.clock("black"), "0:02");
  await alice.gesture("mouse", [["down", "C3"]]);
  await alice.page.locator(".plate.paused").waitFor();
  await alice.setClocks(58500 + 3000 + 58500); // the hold brought the server's clock, which is still full
  await alice.page.locator(".plate.hurry").waitFor();
  await alice.gesture("mouse", [["up", "C3", 30]]);
  await bob.expect({ event: "move", point: "C3" });
});

test("a stone that is held when time runs out is played", async (t) => {
  const { alice, bob } = await seat(t, {
    terms: { time: "byoyomi:0/5/1" },
    rules: "hold = { per_turn = seconds(1) }",
  });
  await alice.gesture("mouse", [["down", "E5"]]);
  const { state } = await bob.expect({ event: "move", point: "E5" });
  assert.equal(state.phase, "playing");
  await bob.do("play", { point: "A1" });
  await alice.sees("White A1.");
  await alice.gesture("mouse", [
    ["move", "F5", 10],
    ["up", "F5", FIRM_MS],
  ]); // the old press is spent
  await alice.click("G5");
  await bob.expect({ event: "move", point: "G5" });
  await expectPlays(alice, ["G5"]);
});
