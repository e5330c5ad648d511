import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, openTab } from "../support/browser.js";
import { placingGame } from "../support/placing.js";

test("Black clicks the free handicap stones onto the board, and then White moves", async (t) => {
  const { server, black, white } = await placingGame(t, 2);
  black.drop();
  await white.expect({ event: "drop" });
  const tab = await openTab(t, await openBrowser(t), server.url);
  await tab.signIn("black");
  await tab.sees("2 stones, placed freely");
  await tab.sees("Place 2 handicap stones.");
  assert.ok(await tab.page.getByRole("button", { name: "Pass", exact: true }).isDisabled());
  await tab.click("A9");
  await tab.sees("Place 1 handicap stone.");
  await tab.sees("and then the rest go on star points");
  await tab.screenshot("placing");
  await tab.click("C8");
  await tab.sees("white to play.");
  await white.do("play", { point: "B7" });
  await tab.expectBoard(["b........", "..b......", ".w.......", ...Array(6).fill(".........")]);

  await tab.press("A move back");
  await tab.expectBoard(["b........", "..b......", ...Array(7).fill(".........")]);
});
