// The manual, as a player on a phone finds it.
import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, openTab, PHONE } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { follow } from "./events.js";

test("Help opens the players' guide in a tab of its own, before and after signing in", async (t) => {
  const server = await startServer(t);
  const browser = await openBrowser(t, PHONE);
  const ann = await openTab(t, browser, server.url);
  const openHelp = async () => {
    const [help] = await Promise.all([browser.waitForEvent("page"), follow(ann, "Help")]);
    await help.getByRole("heading", { name: "Your first game" }).waitFor();
    return help.url();
  };
  const address = await openHelp();
  await ann.signIn("ann");
  await ann.press("Settings");
  assert.equal(await openHelp(), address);

  await ann.page.goto(address);
  await follow(ann, "Playing in a browser");
  await ann.sees("Signing in and coming back");
  await ann.inspect("help-reference");
});
