// Nothing happens out of sight, and no screen goes stale.
import assert from "node:assert/strict";
import test from "node:test";
import { anotherWindow, openTab, PHONE } from "../support/browser.js";
import { until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";
import { seat } from "./seat.js";

const hashIs = (tab, hash) => until(`the address "${hash}"`, () => new URL(tab.page.url()).hash === hash);
const goTo = (tab, hash) => tab.page.evaluate((wanted) => (location.hash = wanted), hash);
const focused = (tab) => tab.page.evaluate(() => document.activeElement.getAttribute("class"));

test("over a slow connection", async (t) => {
  const { server, relay, alice, bob } = await seat(t, { browser: PHONE, roundTripMs: 300 });
  const { page } = alice;
  const context = page.context();
  const card = (text) => page.locator(".tray li", { hasText: text });

  await t.test(
    "the arrows work from anywhere, Escape cancels a question, and the focus is kept",
    async () => {
      await alice.button("Resign").focus();
      await page.keyboard.press("Enter");
      await alice.sees("Really resign?");
      assert.equal(await focused(alice), "question");
      await page.keyboard.press("Escape");
      await until("the board to have the focus", async () => (await focused(alice)) === "goban");
      await alice.button("Settings").focus();
      for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
      await bob.expect({ event: "move", point: "E6" });
    },
  );

  await t.test("an offer, one's turn and the stop come to any screen, and over a dialog", async () => {
    await alice.press("Lobby");
    await bob.do("play", { point: "C3" });
    await card("Your move.").waitFor();
    await alice.press("Settings");
    await bob.do("undo");
    await alice.hears("bob asks to take back the last move.");
    await alice.inspect("offer-over-dialog");
    await alice.press("Refuse");
    await card("take back").waitFor({ state: "detached" });
    await alice.press("Go to the board");
    await alice.pass();
    await bob.expect({ event: "move", point: "pass" });
    await page.locator("header .self").click();
    await bob.do("pass");
    await card("Your game has stopped for the count.").getByRole("button").click();
    await alice.sees("Agree on the count.");
    await bob.do("resume");
    await alice.sees("Your move.");
    assert.equal(await page.locator(".tray li").count(), 0);
  });

  await t.test("the address goes back to what is shown", async () => {
    await goTo(alice, "#game=999");
    await alice.sees("Finish your own game first.");
    await hashIs(alice, "#game=1");
  });

  await t.test("a watched game is followed through an adjournment, and its board has Continue", async (t) => {
    const watcher = await openTab(t, context, server.url, "wanda");
    await watcher.press("Watch");
    await bob.do("adjourn");
    await alice.press("Agree");
    await watcher.sees("The game is adjourned.");
    await watcher.press("Lobby");
    await watcher.page.locator(".wall").getByText("The game is adjourned.").waitFor();
    await watcher.page.goBack();
    await alice.inspect("adjourned");
    await alice.press("Continue");
    await bob.expect({ type: "load_request", news: "began" });
    await bob.do("load", { game: 1 });
    await alice.play("G7");
    await watcher.page.locator('.stage .stone[data-point="G7"]').waitFor();
    await bob.do("resign");
    await watcher.sees("alice (Black) wins by resignation.");
  });

  await t.test(
    "a game that does not exist is said in a player's words, and Back is not overtaken",
    async (t) => {
      await goTo(alice, "#game=999");
      await until(
        "the refusal",
        async () => (await page.locator(".toast").textContent()) === "There is no record of such a game.",
      );
      await hashIs(alice, "#game=1");
      await alice.press("Lobby");
      await goTo(alice, "#nothing");
      await hashIs(alice, "");
      const { black, id } = await webGame(t, server);
      await goTo(alice, `#game=${id}`);
      await page.goBack();
      await page.locator(".wall .goban").waitFor();
      await hashIs(alice, "");
      await black.do("resign");
    },
  );

  await t.test(
    "offline, nothing pretends to work, and a guest's wins come back with the connection",
    async () => {
      relay.cutWebsockets();
      await alice.sees("No connection to the server");
      assert.ok(await page.getByLabel("Rest: refuse all challenges").isDisabled());
      await page.locator("header .self").click();
      await alice.sees("This page will show as soon as the connection is back.");
      await alice.inspect("offline");
      await bob.expect({ type: "player_news", news: "ended", player: { name: "alice" } });
      relay.mend();
      await alice.sees("1 won, 0 lost");
      await alice.press("Lobby");
    },
  );

  await t.test(
    "a guest in a game keeps rank and wins through a restart, and the game in a new tab",
    async (t) => {
      const window = await anotherWindow(context);
      const first = await openTab(t, window, server.url, "gus");
      await first.press("Conditions");
      await first.choose("Your rank", "5k");
      await until(
        "the preview to follow",
        async () => (await first.page.getByLabel("Preview against").inputValue()) === "54",
      );
      await first.press("Close");
      for (const isLast of [false, true]) {
        await bob.do("challenge", { name: "gus", size: 9, color: "white" });
        await first.press("Accept");
        await first.sees("Your move.");
        if (!isLast) await bob.do("resign");
      }
      await first.page.waitForFunction(() =>
        localStorage.getItem("tachiai.seats")?.match(/playedAtMs":[1-9]/),
      );
      await first.page.close();
      await page.close();
      await server.kill();
      await server.start();
      const second = await openTab(t, window, server.url);
      await second.play("E5");
      const { player } = await (await webClient(t, server, "cy")).do("stats", { name: "gus" }, "stats");
      assert.deepEqual([player.rank, player.wins], ["5k", 1]);

      const third = await openTab(t, window, server.url);
      await third.signIn("gus");
      await third.sees("The name gus is in use.");
    },
  );
});
