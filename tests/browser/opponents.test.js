// A link, a rematch and an open challenge, in the page.
import assert from "node:assert/strict";
import test from "node:test";
import { anotherWindow, openBrowser, openTab } from "../support/browser.js";
import { room, startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

test("a link outlasts a reload and seats a stranger; a rematch and an open challenge follow", async (t) => {
  const server = await startServer(t, { config: `${room()} room "side" {}` });
  const browser = await openBrowser(t);
  const ann = await openTab(t, browser, server.url, "ann");
  const { words } = ann;
  const resign = async (tab) => {
    await tab.press(words.table.resign);
    await tab.press(words.table.confirmed.resign);
  };

  await ann.choose("Room", "side");
  await ann.press("Invite by link");
  await ann.page.getByLabel(words.challenge.private).check();
  await ann.choose("Your colour", "white");
  await ann.screenshot("link-form");
  await ann.press("Make the link");
  const link = await ann.page.getByLabel("Link to your game").inputValue();
  await ann.page.reload();
  assert.equal(await ann.page.getByLabel("Link to your game").inputValue(), link);
  await ann.page.getByLabel("Link to your game").scrollIntoViewIfNeeded();
  await ann.inspect("link");

  const friend = await openTab(t, await anotherWindow(browser), link);
  await friend.sees("You are invited to a game");
  await friend.sees("private, not rated");
  await friend.inspect("invited");
  await friend.press("Play without a name");
  await friend.sees(words.table.yourMove);
  await ann.sees("private, not rated");
  await resign(friend);
  await friend.press("Rematch");
  await ann.sees("challenges you");
  await ann.screenshot("rematch");
  await ann.press("Rematch");
  await ann.sees(words.table.yourMove);
  await resign(ann);

  await friend.sees("Rematch");
  await friend.page.goto(link);
  await friend.sees("That challenge is not open now.");

  const bob = await webClient(t, server, "bob");
  await bob.do("post", { size: 9, color: "white", rules: "chinese" });
  await ann.page.goto(`${server.url}#`);
  await ann.sees("Chinese rules");
  await ann.screenshot("posting");
  await ann.press("Play bob");
  await until("the game", () => bob.messages.some(({ showing }) => showing === "start"));
  await ann.sees(words.table.yourMove);
});
