// The estimate and the analysis in the page.
import assert from "node:assert/strict";
import test from "node:test";
import { standInEngine } from "../support/analysis.js";
import { openBrowser, openTab } from "../support/browser.js";
import { room, startServer } from "../support/server.js";
import { playOut } from "../support/telnet.js";
import { webGame } from "../support/websocket.js";

test("a watcher has the game estimated, and then analysed in its study", async (t) => {
  const server = await startServer(t, { config: room() + standInEngine(t).config });
  const tab = await openTab(t, await openBrowser(t), server.url, "watcher");
  const { page } = tab;
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const { black, white, id } = await webGame(t, server);
  await playOut(black, white, "C7 G6 C2 G8");
  await page.goto(`${server.url}#game=${id}`);
  await press("Estimate");
  await page.locator(".owned.black").first().waitFor();
  await page.getByText(/leads by about|about even/).waitFor();
  await tab.inspect("estimate");
  await playOut(black, white, "D5 F4");
  await page.locator(".owned").first().waitFor({ state: "detached" });

  await black.do("resign");
  await page.getByRole("link", { name: "Review", exact: true }).click();
  await press("Analyse");
  await page.getByText("Black leads by about 1.").waitFor();
  await page.keyboard.press("m");
  await page
    .getByText("White leads by about 4. Points lost by this move: about 5. The engine prefers A9.")
    .waitFor();
  await press("Better moves");
  await page.locator('.suggested:not(.best)[data-point="B9"]').waitFor();
  await tab.inspect("analysis");
  await page.keyboard.press("m");
  await page.getByText("Black leads by about 1. Points lost by this move: about 4.").waitFor();
  assert.equal(await page.locator(".graph circle").count(), 2);
  await page.keyboard.press("Home");
  await page.getByText("The game is about even.").waitFor();
  await page.locator(".suggested.best").waitFor();
});
