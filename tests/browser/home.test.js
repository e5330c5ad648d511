// The lobby as a place to come back to.
import assert from "node:assert/strict";
import test from "node:test";
import { anotherWindow, FIRM_MS, openBrowser, openTab, PHONE } from "../support/browser.js";
import { member } from "../support/members.js";
import { addUser, room, startServer } from "../support/server.js";
import { until } from "../support/wait.js";

function noteWakeLocks() {
  window.locks = 0;
  navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
}

test("the lobby", async (t) => {
  const server = await startServer(t);
  const phone = await openBrowser(t, PHONE);
  await phone.addInitScript(noteWakeLocks);
  const ann = await openTab(t, phone, server.url, "ann");
  const { page } = ann;
  const locksAre = (count) => page.waitForFunction((wanted) => window.locks === wanted, count);

  await t.test("can be installed to the home screen", async () => {
    const input = await ann.inputSession();
    const { errors, data } = await input.send("Page.getAppManifest");
    const { display, icons } = JSON.parse(data);
    assert.deepEqual([errors, display], [[], "standalone"]);
    const sizeOf = ({ src }) =>
      page.evaluate(async (file) => {
        const image = Object.assign(new Image(), { src: file });
        await image.decode();
        return `${image.width}x${image.height}`;
      }, src);
    assert.deepEqual(await Promise.all(icons.map(sizeOf)), ["192x192", "512x512"]);
  });

  await t.test("gives a newcomer the lesson once, and then a game with the screen kept awake", async () => {
    await ann.inspect("newcomer");
    await page.getByRole("link", { name: "Take the lesson" }).tap();
    await ann.sees("Place a stone.");
    await ann.inspect("lesson");
    const touch = (point, heldMs) =>
      ann.gesture("touch", [
        ["down", point],
        ["up", point, heldMs],
      ]);
    await touch("D4", 30);
    await ann.sees("Hold a little longer");
    await touch("D4", FIRM_MS);
    await ann.press("Pass");
    await touch("B6", 30);
    await ann.press("Accept the count");
    await ann.inspect("lesson-end");
    await locksAre(0);
    await ann.press("Play a first game against a bot");
    await page.locator(".plate", { hasText: "firstday" }).waitFor();
    await locksAre(1);
    await ann.press("Resign");
    await ann.press("Yes, resign");
    await locksAre(0);
    await ann.press("Lobby");
    await ann.sees("Your latest games");
    assert.equal(await page.getByRole("link", { name: "Take the lesson" }).count(), 0);
  });

  await t.test("finds a player who is here, and one who is not", async () => {
    addUser(server.data, "Zoe");
    const names = () => page.locator("section:has([role=search]) li b").allTextContents();
    await page.getByLabel("Find a player").fill("WEEK");
    await until("the list to narrow", async () => `${await names()}` === "firstweek,Look up week");
    await page.getByLabel("Find a player").fill("zoe");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Zoe" }).waitFor();
    await ann.press("Lobby");
    await page.getByLabel("Find a player").fill("");
  });

  await t.test("offers a bot to whoever waits alone, and gets a 3d and an 8k their game", async (t) => {
    const ben = await openTab(t, await anotherWindow(phone), server.url, "ben");
    for (const [tab, rank] of [
      [ann, "3d"],
      [ben, "8k"],
    ]) {
      await tab.press("Conditions");
      await tab.choose("Your rank", rank);
      await tab.press("Close");
    }
    await ann.press("Find a game");
    await ann.sees("Nobody else is waiting here");
    await ann.button("Play gnugo").waitFor();
    await ben.press("Find a game");
    await ann.sees("ben 8k is waiting too");
    await ann.sees("The difference between your ranks");
    await ann.inspect("obstacle");
    await ann.press("Allow it this time");
    await ann.sees("Now it is up to ben.");
    await ben.press("Allow it this time");
    for (const tab of [ann, ben]) await tab.press("Confirm");
    await ben.sees("19×19 · 9 stones");
  });
});

test("the lobby has live boards and the rating list, and a player's page has all their games", async (t) => {
  const server = await startServer(t, { config: room("rated = true") });
  const tab = await openTab(t, await openBrowser(t), server.url, "guest");
  const { page } = tab;
  const players = [];
  for (const name of ["ann", "ben", "cy", "dot", "eve", "fay"])
    players.push(Object.assign(await member(t, server, name), { name }));
  async function begin(black, white, size) {
    await black.do("challenge", { name: white.name, size, color: "black" });
    await white.do("accept", { name: black.name });
    await black.do("play", { point: "C3" });
    await white.do("play", { point: "G7" });
  }
  for (const opponent of [...players.slice(1), ...Array(16).fill(players[1])]) {
    await begin(players[0], opponent, 9);
    await opponent.do("resign");
  }

  await begin(players[0], players[1], 19);
  await begin(players[2], players[3], 9);
  const stones = () =>
    page.$$eval(".glimpse .stone", (all) => all.map(({ dataset }) => dataset.point).join());
  await until("the miniatures", async () => (await stones()) === "G7,C3,G7,C3");
  await players[0].do("play", { point: "Q16" });
  await until("one to follow", async () => (await stones()) === "Q16,G7,C3,G7,C3");
  assert.deepEqual((await players[0].do("all", {}, "observers")).players, []);
  await page.locator(".glimpse").first().scrollIntoViewIfNeeded();
  await tab.inspect("miniatures");

  await page.getByRole("link", { name: "The whole list" }).click();
  await page.locator(".narrow .ranked").nth(5).waitFor();
  await tab.inspect("ratings");
  await page.locator(".ranked a").first().click();
  await tab.sees("21 won, 0 lost");
  const games = page.locator('a[href^="#game="]');
  assert.equal(await games.count(), 20);
  await tab.inspect("profile");
  await tab.press("Show more");
  await tab.button("Show more").waitFor({ state: "hidden" });
  assert.equal(await games.last().getAttribute("href"), "#game=1");
  assert.equal(await games.count(), 21);
});
