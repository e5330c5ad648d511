import assert from "node:assert/strict";
import test from "node:test";
import { wordsIn } from "../support/languages.js";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { room, startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

test("conditions are saved and previewed, and an open pairing is adjusted and confirmed", async (t) => {
  const server = await startServer(t);
  const browser = await openBrowser(t);
  const alice = await openTab(t, browser, server.url, "alice");
  const bob = await openTab(t, await anotherWindow(browser, { ...PHONE, locale: "ja" }), server.url, "bob");
  for (const [tab, rank] of [
    [alice, "5k"],
    [bob, "1k"],
  ]) {
    const text = tab.words.conditions;
    await tab.press(text.open);
    await tab.choose(text.ownRank, rank);
    await tab.page.getByText(text.everything).click();
    const mostStones = tab.page.getByLabel(`${text.numbers.stones}: ${text.columns[2]}`);
    await mostStones.fill("0");
    await mostStones.press("Tab");
    await tab.choose(text.against, "40");
  }
  await alice.sees("You play Black.");
  await alice.sees("Reverse komi: White gives Black 36 points.");
  await alice.choose("Preview against", "1");
  await alice.sees('The setting "classes" stands in the way');
  await bob.choose(bob.words.conditions.against, "108");
  await bob.sees("「クラス差」が合わない");
  for (const tab of [alice, bob]) {
    await tab.inspect("every-setting");
    await tab.press(tab.words.close);
    await tab.press(tab.words.queue.find);
  }

  await alice.sees("bob 1k");
  await alice.hears("Your game is ready.");
  assert.match(await alice.page.title(), /^A game is ready/);
  await bob.sees("逆コミ：白が黒に42目出します。");
  for (const tab of [alice, bob]) {
    await tab.page.getByText(tab.words.queue.adjust).click();
    await tab.inspect("open-call");
  }
  await alice.page.getByLabel(/A move \(s\) 10–.60/).fill("45");
  await alice.press("Confirm with this time");
  await bob.sees(bob.words.queue.adjusted);
  await bob.press(bob.words.queue.confirm);
  await alice.sees("Your move.");
  await alice.sees("19×19 · reverse komi 42 · 45 s a move");
  await bob.sees(bob.words.table.toPlay("alice"));
  for (const tab of [alice, bob]) await tab.inspect("reverse-komi");

  // In another language the game goes on over the same line.
  await alice.say("To your opponent", "onegaishimasu");
  await alice.switchTo("ja");
  await alice.play("Q16");
  await alice.sees("onegaishimasu");
  await bob.sees(bob.words.table.yourMove);
  assert.ok(!bob.frames.fromServer.some(({ event }) => event === "drop"));
});

test("a waiting player watches several boards, is called, rests, and challenges the bot", async (t) => {
  const server = await startServer(t);
  const players = {};
  for (const name of ["ann", "ben", "cy", "dot", "eve"]) players[name] = await webClient(t, server, name);
  const alice = await openTab(t, await openBrowser(t), server.url, "alice");
  await alice.press("Find a game");
  for (const [black, white, size] of [
    ["ann", "ben", 19],
    ["cy", "dot", 9],
  ]) {
    await players[black].do("challenge", { name: white, size, color: "black" });
    await players[white].do("accept", { name: black });
    await alice.page
      .getByRole("listitem")
      .filter({ hasText: `${black} – ${white}` })
      .getByText("Watch")
      .click();
    await alice.sees(`${black} to play.`);
    await alice.page.goBack();
  }
  await players.ann.do("play", { point: "Q16" });
  await players.cy.do("play", { point: "E5" });
  const onWall = () =>
    alice.page.$$eval(".wall .stone", (stones) => stones.map((stone) => stone.dataset.point).join());
  await until("both boards to follow", async () => (await onWall()) === "Q16,E5");
  await alice.sees("Waiting for a game");
  await alice.inspect("watching");
  await alice.switchTo("ja");
  await alice.sees(wordsIn("ja").queue.stop);
  await players.ben.do("play", { point: "D4" });
  await until("the boards to follow still", async () => (await onWall()) === "Q16,D4,E5");
  await alice.inspect("watching");
  await alice.switchTo("en");

  // A headless tab is never hidden, and has no desktop to notify.
  await alice.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.Notification = class {
      static permission = "granted";
      constructor(title, { body }) {
        window.heard.said.push(`${title}: ${body}`);
      }
    };
  });
  await players.eve.do("queue");
  await alice.hears("Tachiai: Your game is ready.");
  await alice.press("Cancel");
  await alice.button("Find a game").waitFor();
  await alice.page.reload();
  await until("both boards to come back", async () => (await onWall()) === "Q16,D4,E5");
  await alice.press("Stop watching ann – ben");
  assert.equal(await onWall(), "E5");

  await alice.page.getByLabel("Rest: refuse all challenges").check();
  await players.ann.expect({ type: "player_news", player: { name: "alice", open: false } });
  await alice.press("Challenge gnugo");
  await alice.page.getByRole("dialog").locator("select").first().selectOption("9");
  assert.ok(await alice.button("Challenge on your conditions").isDisabled());
  await alice.press("Cancel");
  await alice.press("Challenge gnugo");
  await alice.press("Challenge on your conditions");
  await alice.page.locator(".plate", { hasText: "gnugo" }).waitFor();
});

test("the first load is small and from this server alone, and language and colours can be switched", async (t) => {
  const server = await startServer(t);
  const tab = await openTab(t, await openBrowser(t), server.url);
  await tab.inspect("sign-in");
  const loads = await tab.page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) =>
      performance.getEntriesByType(type).map((entry) => entry.toJSON()),
    ),
  );
  const bytes = loads.reduce((sum, { transferSize }) => sum + transferSize, 0);
  t.diagnostic(`the first load is ${bytes} bytes in ${loads.length} files`);
  assert.ok(bytes > 0 && bytes < 300000, `${bytes} bytes`);
  assert.deepEqual(
    loads.filter(({ name }) => !name.startsWith(server.url)),
    [],
  );
  assert.match((await fetch(server.url)).headers.get("content-security-policy"), /^default-src 'self';/);

  await tab.signIn("alice");
  await tab.press("Settings");
  await tab.choose("Colours", "dark");
  await tab.inspect("settings");
  await tab.press("Close");
  await tab.switchTo("ja");
  await tab.page.reload();
  await tab.sees("進行中の対局");
  assert.equal(await tab.page.locator("html").getAttribute("data-theme"), "dark");
  for (const [screen, button] of [
    ["settings", wordsIn("ja").settings.title],
    ["challenge", wordsIn("ja").challenge.title("gnugo")],
  ]) {
    await tab.press(button);
    await tab.inspect(screen);
    await tab.page.keyboard.press("Escape");
  }
});

test("a long list grows on request, is searched beyond what it shows, and comes back after a restart", async (t) => {
  const server = await startServer(t, { config: room() });
  const guests = [];
  for (let index = 0; index < 120; index++) {
    guests.push(await webClient(t, server, `guest${index}`));
    await guests[index].do("toggle", { setting: "quiet", value: true });
  }
  const alice = await openTab(t, await openBrowser(t), server.url, "alice");
  const listsAs = (count) =>
    until(
      `${count} guests to be listed`,
      async () => (await alice.page.getByRole("link", { name: /^guest\d/ }).count()) === count,
    );
  await listsAs(50);
  await alice.inspect("lobby-crowd");
  await alice.press(alice.words.more);
  await listsAs(100);
  await alice.page.getByRole("searchbox").fill("t119");
  await listsAs(1);
  await alice.press(alice.words.challenge.title("guest119"));
  await alice.press("Send challenge");
  await guests[119].expect({ type: "challenge", news: "began" });

  await server.stop();
  await server.start();
  const returned = await webClient(t, server, { token: guests[119].token });
  await returned.expect({ type: "challenge", news: "began", from: "alice" });
  await alice.press("Withdraw");
  await returned.expect({ type: "challenge", news: "withdrawn" });
});
