import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, openTab, PHONE } from "../support/browser.js";
import { passwordOf, startServer } from "../support/server.js";
import { webClient } from "../support/websocket.js";

test("a member plays by correspondence, and teaches on two boards", async (t) => {
  const server = await startServer(t, { config: 'room "club" {}', users: ["ann", "bob"] });
  const tab = await openTab(t, await openBrowser(t, { viewport: PHONE.viewport }), server.url);
  const { page } = tab;
  await tab.signIn("ann", passwordOf("ann"));
  await page.locator('a[href="#mygames"]').click();
  await tab.press("Offer a correspondence game");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name of a member").fill("bob");
  await dialog.locator("select").nth(1).selectOption("9");
  await dialog.locator("select").nth(2).selectOption("black");
  await dialog.getByLabel("Rules").selectOption("chinese");
  assert.equal(await dialog.getByLabel("Komi").inputValue(), "7.5");
  await dialog.getByLabel("Komi").fill("3.5");
  await dialog.getByLabel("Private").check();
  await tab.inspect("offer");
  await dialog.locator("button.primary").click();
  await tab.sees("3 days a move");
  await tab.sees("Chinese rules");
  await tab.sees("3.5");
  await tab.sees("private, not rated");

  const bob = await webClient(t, server, { name: "bob", password: passwordOf("bob") });
  await bob.do("accept", { name: "ann" });
  await bob.do("mygames");
  await tab.sees("Your turn");
  await tab.inspect("my-games");
  await tab.press("Next game");
  await tab.play("C3");
  await tab.press("Conditional moves");
  await dialog.getByLabel("Moves", { exact: true }).fill("g7 c7");
  await tab.inspect("conditional");
  await tab.press("Keep this line");
  await tab.sees("Remove all lines");
  const draft = dialog.getByLabel("Moves", { exact: true });
  await draft.fill("a1 a2");
  await bob.do("play", { point: "G7", game: 1 });
  await tab.button("Remove all lines").waitFor({ state: "detached" });
  assert.equal(await draft.inputValue(), "");
  await tab.press("Close");
  const empty = ".........";
  await tab.expectBoard([empty, empty, "..b...w..", empty, empty, empty, "..b......", empty, empty]);
  await tab.inspect("correspondence");

  await page.evaluate(() => (globalThis.location.hash = "mygames"));
  await tab.press("Stop my clocks");
  await tab.sees("stopped for a holiday");
  await page.getByLabel("Live boards that I play at once").selectOption("2");
  await bob.expect({ type: "player_news", player: { teaching: true } });
  const cat = await webClient(t, server, "cat");
  for (const [pupil, point] of [
    [bob, "E5"],
    [cat, "A1"],
  ]) {
    await pupil.do("challenge", { name: "ann", size: 9, color: "black", time: "untimed" });
    await tab.press("Accept");
    await pupil.expect({ type: "board", showing: "start", game: { terms: { time: { system: "untimed" } } } });
    await pupil.do("play", { point });
  }
  await tab.expectBoard([...Array(4).fill(empty), "....b....", ...Array(4).fill(empty)]);
  await tab.press("Next game");
  await tab.expectBoard([...Array(8).fill(empty), "b........"]);
  await page.evaluate(() => (globalThis.location.hash = "mygames"));
  await tab.sees("Live boards that I play at once");
  await tab.press("Next game");
  await tab.expectBoard([...Array(4).fill(empty), "....b....", ...Array(4).fill(empty)]);

  await bob.do("correspond", { name: "ann", time: 5 });
  const terms = page.locator(".tray bdi", { hasText: "5 days a move" });
  assert.ok(await terms.evaluate((line) => line.scrollWidth <= line.parentElement.clientWidth));
});
