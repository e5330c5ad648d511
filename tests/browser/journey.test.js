// Two people, one at a desk in English and one on a phone in Japanese, through a whole rated game.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { mainLine } from "../support/corpus.js";
import { Relay } from "../support/relay.js";
import { addUser, passwordOf, startServer } from "../support/server.js";

const CONFIG = `
room "free" { title = "Free play" }
room "official" {
  title = "Rated games, paired blind",
  rated = true, blind = true, show_waiting = false, challenges = false, guests = false,
  disconnect = { grace = seconds(1) },
  ending = { adviser_rules = false, adviser_nodes = 1000 },
  panel = { votes = 2 },
}`;

/** After stones at C3 and G7, White walls off the right side, and the game turns on whether G7 lives there. */
const MOVES = [..."123456789"].flatMap((row) => [`E${row}`, `D${row}`]);

async function arrive(t, window, url, name, rank) {
  const tab = await openTab(t, window, url);
  const { bar, conditions, lobby, signIn, queue, close } = tab.words;
  await tab.inspect("sign-in");
  await tab.signIn(name);
  await tab.press(bar.register);
  await tab.page.getByLabel(signIn.password).fill(passwordOf(name));
  await tab.page.getByLabel(tab.words.own.again).fill(passwordOf(name));
  await tab.press(bar.registerAction);
  await tab.button(bar.register).waitFor({ state: "detached" });
  await tab.choose(lobby.room, "official");
  await tab.sees(queue.aboutRoom({ terms: { rated: true }, blind: true }, false));
  await tab.press(conditions.open);
  await tab.choose(conditions.ownRank, rank);
  await tab.choose(conditions.choices.board.label, "9");
  await tab.page.locator(".preview", { hasText: /(?<!1)9(×9|路)/ }).waitFor();
  await tab.inspect("conditions");
  await tab.press(close);
  await tab.inspect("lobby");
  return tab;
}

test("from registration through a blind pairing, a handicap game, a drop and a dispute to the ruling", async (t) => {
  const server = await startServer(t, { config: CONFIG });
  const relay = await Relay.start(t, server.webPort);
  const desk = await openBrowser(t);
  const phone = await anotherWindow(desk, { ...PHONE, locale: "ja" });
  const ann = await arrive(t, desk, server.url, "ann", "10k");
  const ben = await arrive(t, phone, `http://127.0.0.1:${relay.port}/`, "ben", "1k");
  const both = async (step) => {
    for (const tab of [ann, ben]) await step(tab, tab.words);
  };

  await both((tab, { queue }) => tab.press(queue.find));
  await both(async (tab, { queue, voice }) => {
    await tab.sees(queue.blind);
    await tab.hears(voice.called);
    assert.doesNotMatch(await tab.page.getByRole("dialog").textContent(), /ann|ben|9×9|9路/);
    await tab.inspect("blind-call");
  });
  await both((tab, { queue }) => tab.press(queue.confirm));
  await ann.sees("9×9 · 2 stones · komi 0");

  for (const [index, point] of [...MOVES, "pass", "pass"].entries()) {
    if (index === 4) {
      relay.cutWebsockets();
      await ann.sees(/ben is away, and has \d:\d\d to come back/);
      await ben.sees(ben.words.bar.offline);
      await both((tab) => tab.inspect("drop"));
      relay.mend();
      await ann.sees("ben is back.");
      await ben.page.locator(".banner:empty").waitFor({ state: "attached" });
    }
    await [ben, ann][index % 2].play(point);
  }

  await ann.sees("Click the dead stones of ben (White).");
  await ann.sees("the adviser is silent");
  await ben.click("G7");
  await ann.page.locator('.dead[data-point="G7"]').waitFor();
  await both(async (tab, { ending }) => {
    await tab.page.getByText(ending.disagree).click();
    await tab.inspect("tidying");
  });
  await ann.press("Dispute");
  await ann.press("Go ahead");
  await both((tab, { ending }) => tab.sees(ending.propose));
  assert.equal(await ann.page.locator('.dead[data-point="G7"]').count(), 0, "she never accepted that mark");
  assert.equal(await ben.page.locator('.dead[data-point="G7"]').count(), 1);
  await both((tab) => tab.inspect("proposal"));
  await both((tab, { ending }) => tab.press(ending.submit));
  await ann.sees("The result is held for the panel.");
  await ben.sees("勝敗預かり");

  for (const [window, name] of [
    [phone, "pia"],
    [desk, "quin"],
  ]) {
    addUser(server.data, name, "--role", "panel");
    const judge = await openTab(t, window, server.url);
    const { panel } = judge.words;
    await judge.signIn(name, passwordOf(name));
    await judge.press(panel.title);
    await judge.sees(panel.open);
    await judge.inspect("cases");
    await judge.page.getByRole("link", { name: "ann – ben" }).click();
    await judge.sees(panel.proposal("ben", "white"));
    const deadOn = (color, who) =>
      judge.page
        .getByRole("img", { name: panel.proposal(who, color) })
        .locator('.dead[data-point="G7"]')
        .count();
    assert.deepEqual(
      [
        await judge.page.locator(".goban").count(),
        await deadOn("black", "ann"),
        await deadOn("white", "ben"),
      ],
      [3, 0, 1],
    );
    await judge.inspect("case");
    const [file] = await Promise.all([
      judge.page.waitForEvent("download"),
      judge.button(judge.words.table.download).last().click(),
    ]);
    assert.equal(mainLine(fs.readFileSync(await file.path(), "utf8"))[0].PW[0], "ben");
    await judge.choose(panel.ruling, "black");
    await judge.page.getByLabel(panel.reason).fill("<b>G7</b>生き");
    // The ballot keeps what was typed through a look at the game.
    await judge.page.getByRole("link", { name: panel.replay }).click();
    await judge.page.locator(".stage").waitFor();
    await judge.page.goBack();
    await judge.press(panel.vote);
    await judge.sees(`${name}: ${panel.rulings.black}`);
    await judge.page.close();
  }

  await ann.page.locator(".status").getByText("ann (Black) wins by a ruling.").waitFor();
  await ben.sees("審査会による裁定：<b>G7</b>生き");
  assert.deepEqual(await ann.page.locator(".plate .figure").allTextContents(), ["", ""]);
  await ann.sees(/Your rating is now \d+/);
  await both(async (tab) => {
    await tab.inspect("ruling");
    await tab.page.locator("header .self").click();
    await tab.page.locator(".graph").waitFor();
    await tab.inspect("profile");
  });
  await ann.sees("1 won, 0 lost");

  await ann.page.getByRole("link", { name: "ann – ben" }).click();
  await ann.page.getByRole("slider").fill("2");
  await ann.press("Copy link");
  await ann.page.waitForURL(/move=2$/);
  const stranger = await openTab(t, phone, ann.page.url());
  await stranger.press(stranger.words.signIn.justLook);
  const empty = ".........";
  await stranger.expectBoard([
    empty,
    empty,
    "......b..",
    empty,
    empty,
    empty,
    "..b......",
    empty,
    "...bw....",
  ]);
  await stranger.sees("審査会による裁定");
  await stranger.inspect("replay");
});
