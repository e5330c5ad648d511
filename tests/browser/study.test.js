// Studies in the page: a teacher at a desk, and a pupil on a phone.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { room, startServer } from "../support/server.js";
import { recordOfSize } from "../support/study.js";
import { playOut } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webGame } from "../support/websocket.js";

/** Such as "bC3 wG7", on 9x9. */
function board(stones) {
  const rows = Array.from({ length: 9 }, () => Array(9).fill("."));
  for (const [color, column, row] of stones.split(" ").filter(Boolean))
    rows[9 - row]["ABCDEFGHJ".indexOf(column)] = color;
  return rows.map((row) => row.join(""));
}

const tap = (tab, point) =>
  tab.gesture("touch", [
    ["down", point, 0],
    ["up", point, 40],
  ]);
const keys = async (tab, ...names) => {
  for (const name of names) await tab.page.keyboard.press(name);
};
const link = (tab, name) => tab.page.getByRole("link", { name, exact: true }).click();

test("studies", async (t) => {
  const server = await startServer(t, { config: room() });
  const desk = await openBrowser(t);
  const sensei = await openTab(t, desk, server.url, "sensei");
  const pupil = await openTab(t, await anotherWindow(desk, PHONE), server.url, "pupil");
  const bothSee = async (stones) => {
    for (const tab of [sensei, pupil]) await tab.expectBoard(board(stones));
  };

  await t.test(
    "a watcher tries moves alone, and goes along to the players' review with the chat",
    async () => {
      const { black, white, id } = await webGame(t, server);
      await playOut(black, white, "C3 G7");
      await pupil.page.goto(`${server.url}#game=${id}`);
      await pupil.say(pupil.words.table.kibitz, "Why not E5?");
      await link(pupil, "Try moves");
      await pupil.sees("Try any moves.");
      await tap(pupil, "A1");
      await pupil.expectBoard(board("bC3 wG7 bA1"));
      await black.do("play", { point: "J9" });
      await pupil.inspect("study-trial");
      await pupil.press("To the game's position");
      await pupil.expectBoard(board("bC3 wG7 bJ9"));
      assert.ok(!pupil.frames.fromClient.some((frame) => JSON.stringify(frame).includes("A1")));
      await link(pupil, "Back to the game");
      await white.do("resign");
      await pupil.page.getByRole("link", { name: "Review" }).waitFor();
      await black.do("study game");
      await pupil.sees("You are following black, white.");
      await pupil.sees("Why not");
      await black.do("study back");
      await pupil.expectBoard(board("bC3 wG7"));

      await sensei.page.goto(`${server.url}#game=${id}`);
      await link(sensei, "Review");
      await sensei.sees("Everybody sees your moves.");
      assert.match(sensei.page.url(), /#study=2&key=\w{16}$/);
      await sensei.press(sensei.words.bar.lobby);
    },
  );

  await t.test("a teacher opens a record, and a pupil follows, wanders off and posts a line", async () => {
    await link(sensei, "Reviews, lessons and teaching games");
    await sensei.page.getByRole("link", { name: "black – white" }).waitFor();
    await sensei.inspect("studies");
    await sensei.press("Open a game record");
    await sensei.page
      .getByLabel("Or paste the record here")
      .fill("(;SZ[9]PB[本因坊]PW[Inoue]XY[kept];B[cg];W[gc](;B[gg])(;B[cc]C[Also good: see G3.]))");
    await sensei.press("Open");
    await sensei.sees("本因坊 – Inoue");
    await pupil.page.goto(sensei.page.url());
    await pupil.sees("You are following sensei.");
    await sensei.page.locator(".goban").focus();
    await keys(sensei, "End", "ArrowDown");
    await bothSee("bC3 wG7 bC7");
    await pupil.press("G3");
    await pupil.page.locator('.pointed-at[data-point="G3"]').waitFor({ state: "attached" });

    await keys(
      sensei,
      "Shift+ArrowUp",
      "Enter",
      "4",
      "Enter",
      "8",
      "Shift+ArrowLeft",
      "Enter",
      "Shift+ArrowLeft",
      "Enter",
      "1",
    );
    await bothSee("bC3 wG7 bC7 wE5");
    await pupil.page.locator('.mark.triangle[data-point="E5"]').waitFor({ state: "attached" });
    await until(
      "the letters",
      async () => `${await pupil.page.locator(".mark.label").allTextContents()}` === "A,B",
    );
    const comment = `<b>Tengen</b>\n ${"長い ".repeat(400)}end`;
    await sensei.page.getByLabel("Comment on this move").fill(comment);
    await sensei.press("Make main line");
    await until("the comment", async () => (await pupil.page.locator(".written").textContent()) === comment);

    await tap(pupil, "E4");
    await tap(pupil, "F4");
    await pupil.sees("Only you see this.");
    await sensei.click("J1");
    await sensei.expectBoard(board("bC3 wG7 bC7 wE5 bJ1"));
    await pupil.expectBoard(board("bC3 wG7 bC7 wE5 bE4 wF4"));
    await pupil.press("Post to chat");
    await pupil.inspect("study-alone");
    await pupil.press("Back to the others");
    await bothSee("bC3 wG7 bC7 wE5 bJ1");
    await sensei.press("Variation E4 F4");
    await sensei.press("Show everybody");
    await bothSee("bC3 wG7 bC7 wE5 bE4 wF4");
    await sensei.page.locator('[data-node="6"]').click();
    await bothSee("bC3 wG7 bC7 wE5");
    await sensei.inspect("study");
    await sensei.press("Delete move");
    await bothSee("bC3 wG7 bC7");
    await keys(sensei, "Control+z");
    await bothSee("bC3 wG7 bC7 wE5");
  });

  await t.test("a pupil on the smallest phone sees the comment and the chat without scrolling", async () => {
    const { page } = pupil;
    for (const [width, height] of [
      [553, 320],
      [320, 553],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      assert.ok((await page.locator(".written").boundingBox()).y < height - 70, `at ${width} px`);
    }
    await sensei.say("Say something to the study", "Why [1: b D4]?");
    await page.locator(".tray li", { hasText: "Why Variation D4?" }).waitFor();
    await pupil.screenshot("study-comment");
    await pupil.press("Reply");
    await page.locator(".chat input:focus").waitFor();
    await page.setViewportSize(PHONE.viewport);
    await page.evaluate(() => scrollTo(0, 0));
  });

  await t.test(
    "control is handed over, both come back after a restart, and the file has everything",
    async () => {
      await sensei.press("People: 2");
      await sensei.press("Give control");
      await sensei.sees("has control");
      await sensei.inspect("study-people");
      await sensei.press(sensei.words.close);
      await pupil.press("Set up white stones");
      await tap(pupil, "A9");
      await bothSee("bC3 wG7 bC7 wE5 wA9");
      await pupil.inspect("study-phone");

      const pagesLoaded = () => sensei.frames.fromServer.filter(({ type }) => type === "study_nodes").length;
      const earlier = pagesLoaded();
      await server.kill();
      await server.start();
      await until("the teacher to be back", () => pagesLoaded() > earlier);
      await sensei.page.locator('[data-node="3"]').click();
      await bothSee("bC3 wG7");
      await sensei.press("More");
      const [download] = await Promise.all([
        sensei.page.waitForEvent("download"),
        sensei.press(sensei.words.table.download),
      ]);
      assert.match(
        fs.readFileSync(await download.path(), "utf8"),
        /XY\[kept\][^]*\(;B\[cc\][^]*;W\[ee\]TR\[ee\]LB\[de:A\]\[ce:B\]C\[<b>/,
      );
    },
  );

  await t.test("of 20,000 nodes only the nearest are drawn", async () => {
    await sensei.page.goto(`${server.url}#studies`);
    await sensei.press("Open a game record");
    await sensei.page
      .locator("[type=file]")
      .setInputFiles({ name: "large.sgf", mimeType: "text/plain", buffer: Buffer.from(recordOfSize(20000)) });
    await sensei.press("Open");
    await sensei.page.locator(".diagram").waitFor();
    await keys(sensei, "End");
    await sensei.click("T1");
    await sensei.page.locator('[data-node="20001"]').waitFor();
    assert.equal(await sensei.page.locator(".diagram .node").count(), 600);
    await sensei.screenshot("study-large");
  });
});
