// Rule sets in the page.
import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, openTab } from "../support/browser.js";
import { room, startServer } from "../support/server.js";
import { webClient } from "../support/websocket.js";

const EMPTY = ".........";

test("rules are chosen, explained, played and counted", async (t) => {
  const server = await startServer(t, { config: room() });
  const bob = await webClient(t, server, "bob");
  const ann = await openTab(t, await openBrowser(t), server.url, "ann");
  const { words } = ann;

  await ann.press(words.conditions.open);
  await ann.page.getByText(words.conditions.everything).click();
  await ann.choose("Rules", "aga");
  await ann.sees("AGA rules · komi 7.5");
  await ann.press(words.close);

  await ann.press("Challenge bob");
  await ann.choose("Rules", "tromp-taylor");
  await ann.sees("every stone counts as alive");
  await ann.choose("Rules", "nz");
  assert.equal(await ann.page.getByLabel("Komi").inputValue(), "7");
  await ann.choose("Board", "9");
  await ann.choose("Your colour", "white");
  await ann.choose("Time", "untimed");
  await ann.screenshot("rules-form");
  await ann.press(words.challenge.send);
  await bob.expect({ type: "challenge", terms: { rules: "nz", komi: 7 } });
  await bob.do("accept", { name: "ann" });
  await ann.sees("Suicide is allowed.");

  for (const [theirs, own] of [
    ["A2", "A1"],
    ["B2", "E5"],
  ]) {
    await bob.do("play", { point: theirs });
    await ann.play(own);
  }
  await bob.do("play", { point: "C1" });
  await ann.sees(words.table.yourMove);
  await ann.click("B1");
  await ann.sees("White B1, giving up 2 stones by suicide.");
  await bob.do("pass");
  await ann.play("pass");
  await ann.sees("0 territory + 1 stone + 7 komi");
  await ann.click("J9");
  await ann.page.getByText(words.ending.disagree).click();
  await ann.sees("under these rules that costs nothing");
  await ann.screenshot("rules-count");
  await ann.press("Dispute");
  await ann.press(words.ending.goAhead);
  await bob.expect({ event: "resume" });
  assert.deepEqual(ann.sent("fill"), []);

  await ann.sees("ann resumed play");
  await ann.press("A move back");
  await ann.expectBoard([...Array(4).fill(EMPTY), "....w....", EMPTY, EMPTY, "bb.......", "..b......"]);

  await bob.do("resign");
  await bob.do("challenge", { name: "ann", size: 9, color: "black", time: "untimed", rules: "tromp-taylor" });
  await ann.page.locator(".tray").getByText("every stone counts as alive").waitFor();
  await ann.screenshot("rules-card");
  await ann.press(words.lobby.accept);
  await bob.expect({ type: "board", showing: "start" });
  await bob.do("play", { point: "E5" });
  await ann.play("pass");
  await bob.expect({ event: "move", point: "pass" });
  await bob.do("pass");
  await ann.sees("80 territory + 1 stone");
  await ann.sees(words.table.winner);
});
