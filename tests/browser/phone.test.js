// A game on a phone, by real touches and over a slow connection.
import assert from "node:assert/strict";
import test from "node:test";
import { FIRM_MS, openBrowser, PHONE } from "../support/browser.js";
import { REINFORCEMENT } from "../support/positions.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";
import { seat } from "./seat.js";
import { drawn, stopped, takeOver } from "./takeover.js";

const SMALLEST = { width: 320, height: 553 };
const SIZES = [
  SMALLEST,
  { width: 390, height: 664 },
  { width: 360, height: 740 },
  { width: 768, height: 1024 },
]
  .flatMap(({ width, height }) => [
    { width, height },
    { width: height, height: width },
  ])
  .concat({ width: 1200, height: 800 });
const SLOW = { browser: { ...PHONE, viewport: SMALLEST }, roundTripMs: 300 };
const ESSENTIALS =
  ".stage, .plate, .plate .name, .plate .figure, .status, .controls button, .question, header button";

/** At every size, the essentials are whole, in the window without scrolling, and under nothing else. */
async function assertFits({ page }) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const faults = await page.evaluate((selector) => {
      scrollTo(0, 0);
      const shown = [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth > 0);
      const isAmiss = (each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        const above = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const isCovered = !each.contains(above) && !above?.contains(each);
        const isOutside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
        return isOutside || isCovered || each.scrollWidth > each.clientWidth + 1;
      };
      const boardShare = document.querySelector(".stage").offsetWidth / Math.min(innerWidth, innerHeight);
      return [
        ...shown.filter(isAmiss).map((each) => each.outerHTML.slice(0, 90)),
        ...(boardShare < 0.8 ? [boardShare] : []),
      ];
    }, ESSENTIALS);
    assert.deepEqual({ size, faults }, { size, faults: [] });
  }
  await page.setViewportSize(SMALLEST);
}

/** A finger rests on a point, travels in five steps, and rests again before it lifts. */
async function stroke(tab, from, [rightPx, downPx], restsMs) {
  const [x, y] = await tab.placeOf(from);
  const path = [1, 2, 3, 4, 5].map((step) => [x + (rightPx * step) / 5, y + (downPx * step) / 5]);
  await tab.gesture("touch", [
    ["down", [x, y]],
    ...path.map((place, index) => ["move", place, index ? 16 : restsMs[0]]),
    ["up", path.at(-1), restsMs[1]],
  ]);
}

const touch = (tab, point, heldMs) =>
  tab.gesture("touch", [
    ["down", point],
    ["up", point, heldMs],
  ]);

async function swipeAbout(tab, from) {
  for (const travel of [
    [0, -70],
    [70, 0],
    [0, 25],
    [-25, 0],
  ])
    await stroke(tab, from, travel, [16, 500]);
  await stroke(tab, from, [0, -90], [500, 500]);
}

test("19×19 with wide names on the smallest phone", async (t) => {
  const terms = { size: 19, time: "canadian:3600/600/25" };
  const { server, alice, bob } = await seat(t, { ...SLOW, terms, names: ["WWWWWWWWWW", "MMMMMMMMMM"] });
  const { page } = alice;

  await t.test("the game fits every window, also with a question open and in long words", async () => {
    await assertFits(alice);
    await alice.switchTo("de");
    await alice.press(alice.words.table.resign);
    await alice.sees(alice.words.table.confirm.resign);
    await assertFits(alice);
    await page.keyboard.press("Escape");
    await page.locator(".question:visible").waitFor({ state: "detached" });
    await alice.switchTo("en");
  });

  await t.test("a swipe plays nothing wherever it rests, and scrolls the page", async () => {
    await stroke(alice, "K10", [0, -70], [16, 500]);
    await until("the page to scroll", () => page.evaluate(() => scrollY > 0));
    await swipeAbout(alice, "K10");
    await alice.button("Play here").waitFor(); // of the last, which held a stone before it set off
    assert.deepEqual(alice.sent("play"), []);
  });

  await t.test("a thumb taps near a point, nudges the stone onto it, and plays", async () => {
    await touch(alice, "R17", FIRM_MS);
    await alice.sees("R17?");
    await assertFits(alice);
    await alice.inspect("aiming");
    for (const way of ["left", "down", "down", "up"]) await alice.button(`One point ${way}`).tap();
    await alice.button("Play here").tap();
    await bob.expect({ event: "move", point: "Q16" });
    await bob.do("play", { point: "B19" });
    await drawn(alice, ".stone", "B19").waitFor();
  });

  await t.test("the opponent's offer comes into sight, and covers nothing that is needed", async () => {
    await bob.do("undo");
    await alice.sees("asks to take back the last move.");
    await alice.inspect("offer");
    await assertFits(alice);
    await alice.press("Refuse");
    await bob.expect({ event: "refusal" });
  });

  await t.test("or holds it under a lens that stays in the window, and lets go", async () => {
    await page.setViewportSize({ width: 553, height: 320 });
    await alice.gesture("touch", [["down", "A19"]]);
    const { x, y } = await page.locator(".lifted .rim").boundingBox();
    assert.ok(x > (await alice.placeOf("A19"))[0] + 30, "beside the finger");
    assert.ok(y >= -2, "in the window");
    assert.equal(await page.locator(".lifted .white").count(), 1);
    await alice.gesture("touch", [["up", "A19", 2 * FIRM_MS]]);
    await bob.expect({ event: "move", point: "A19" });
  });

  await t.test("messages cover no button, and wait while a question is open", async () => {
    await page.setViewportSize(SMALLEST);
    await alice.press("Resign");
    await alice.sees(alice.words.table.confirm.resign);
    for (const name of ["Christophe", "dan"])
      await (await webClient(t, server, name)).do("tell", { name: "WWWWWWWWWW", text: "Hello" });
    await page.locator(".tray .passing").nth(1).waitFor({ state: "attached" });
    await assertFits(alice);
    await alice.press("Cancel");
    await until("one card", async () => (await page.locator(".tray .passing:visible").count()) === 1);
  });

  await t.test("a name in a list is not broken up by its buttons", async () => {
    await bob.do("resign");
    await page.getByRole("link", { name: "Review" }).waitFor();
    await alice.screenshot("phone-result");
    await alice.press("Lobby");
    await alice.button("Challenge Christophe").waitFor();
    const name = page.getByRole("link", { name: "Christophe" });
    assert.equal(await name.evaluate((link) => link.getClientRects().length), 1);
    await alice.screenshot("phone-players");
  });
});

test("the count on the smallest phone", async (t) => {
  const browser = await openBrowser(t, SLOW.browser);
  const { tab, white } = await takeOver(t, browser, stopped(REINFORCEMENT), { roundTripMs: 300 });
  await drawn(tab, ".reinforce", "D9").waitFor();
  const own = await tab.page.locator(".territory.black").last().getAttribute("data-point");

  await t.test("fits every window", () => assertFits(tab));

  await t.test("a swipe fills and marks nothing", async () => {
    for (const from of ["D9", "F9", "E5"]) await swipeAbout(tab, from);
    assert.deepEqual([...tab.sent("fill"), ...tab.sent("mark")], []);
    assert.equal(await tab.button("Fill it").count(), 0);
  });

  await t.test("a fill that costs a point says so first, and a reinforcement does not", async () => {
    await touch(tab, own, 50);
    await tab.sees(`${own} is your territory. Filling it costs you a point.`);
    await assertFits(tab);
    await tab.inspect("costly-fill");
    await tab.page.keyboard.press("Escape");
    await tab.button("Fill it").waitFor({ state: "hidden" });
    await touch(tab, "D9", 50);
    await white.expect({ event: "fill", point: "D9" });
    await touch(tab, own, 50);
    await tab.button("Fill it").tap();
    await white.expect({ event: "fill", point: own });
    assert.deepEqual(
      tab.sent("fill").map(({ point }) => point),
      ["D9", own],
    );
  });

  await t.test(
    "the dialog about a dispute goes with a resumption, after which nobody has passed",
    async () => {
      await tab.page.getByText("If you do not agree").tap();
      await tab.press("Dispute");
      await white.do("resume");
      await tab.page.getByRole("dialog").waitFor({ state: "detached" });
      assert.equal(
        await tab.page.locator(".status").textContent(),
        "white resumed play, so the other moves first. Your move.",
      );
      await assertFits(tab);
    },
  );

  await t.test(
    "the second count shows its own countdown, and the dialog about resuming goes too",
    async () => {
      await tab.pass();
      await white.expect({ event: "move", point: "pass" });
      await white.do("pass");
      await tab.sees("Agree on the count.");
      assert.match(await tab.page.locator(".countdown").textContent(), /^\d:\d\d left to agree\.$/);
      await tab.press("Resume play");
      await white.do("resign");
      await tab.page.getByRole("dialog").waitFor({ state: "detached" });
      await assertFits(tab);
    },
  );
});
