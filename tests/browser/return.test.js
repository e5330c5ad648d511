// What the page keeps, and asks for, when its line drops or the server's disk fails.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import test from "node:test";
import { openBrowser, openTab } from "../support/browser.js";
import { Relay } from "../support/relay.js";
import { startServer, stopChild } from "../support/server.js";
import { atEnd, until } from "../support/wait.js";
import { webClient, webGame } from "../support/websocket.js";

const CONFIG = `
room "club" {}
local is_open = true
policy {
  may_watch = function(player, game) return game.black.name ~= "bob", "That game is private." end,
  may_enter = function() return is_open, "The club has closed." end,
  on_chat = function(player, text) is_open = text ~= "Closing time" end,
}`;

test("coming back", async (t) => {
  const server = await startServer(t, { config: CONFIG });
  const relay = await Relay.start(t, server.webPort);
  const { black, white } = await webGame(t, server, { time: "absolute:600" });
  await black.do("play", { point: "E5" });
  await white.do("play", { point: "C3" });
  const bob = await webClient(t, server, "bob");
  const browser = await openBrowser(t);
  const url = `http://127.0.0.1:${relay.port}/`;
  const alice = await openTab(t, browser, url, "alice");
  const { page } = alice;
  const cutAndMend = async () => {
    relay.cutWebsockets();
    await alice.sees("No connection to the server");
    relay.mend();
    await page.locator(".banner:empty").waitFor({ state: "attached" });
  };

  await t.test("a guest waits again with the same rank, conditions, rest and blocks", async () => {
    await alice.press("Conditions");
    await alice.choose("Your rank", "5k");
    await alice.choose("Board", "9");
    await alice.press("Close");
    await page.getByLabel("Rest: refuse all challenges").check();
    await page.getByRole("link", { name: "white", exact: true }).click();
    await alice.press("Block");
    await alice.press("Lobby");
    await alice.press("Find a game");
    const waiting = {
      type: "player_news",
      player: { name: "alice", rank: "5k", open: false, waiting: true },
    };
    await bob.expect(waiting);
    await cutAndMend();
    await bob.expect({ type: "player_news", news: "began", player: { name: "alice" } });
    await bob.expect(waiting);
    await white.do("tell", { name: "alice", text: "blocked" });
    await bob.do("tell", { name: "alice", text: "heard" });
    await alice.sees("heard");
    assert.deepEqual(await page.locator(".tray bdi").allTextContents(), ["heard"]);
    await alice.button("1 unread message").waitFor();
    await alice.sees("You prefer 9×9");
    await alice.press("Stop waiting");
    await page.getByLabel("Rest: refuse all challenges").uncheck();
  });

  await t.test("news of others leaves the focus on a row of the lobby", async (t) => {
    await alice.button("Message to bob").focus();
    await webClient(t, server, "newcomer");
    await alice.sees("newcomer");
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Message to bob");
  });

  await t.test(
    "a watcher keeps the move looked at and the line being typed, and the chat follows",
    async () => {
      await alice.press("Watch");
      await alice.press("A move back");
      for (let line = 1; line <= 30; line++) await black.do("kibitz", { text: `line ${line}` });
      await alice.sees("line 30");
      await page.getByLabel("To the other watchers").fill("nice");
      await cutAndMend();
      await black.do("play", { point: "G7" });
      await alice.sees("1/3");
      await page.keyboard.type(" move");
      await page.keyboard.press("Enter");
      const last = page.locator(".log bdi", { hasText: "nice move" });
      const [line, log] = [await last.boundingBox(), await page.getByRole("log").boundingBox()];
      assert.ok(line.y < log.y + log.height, "the last line is in sight");
      await alice.screenshot("chat");
      await alice.press("The latest move");
    },
  );

  await t.test("a watched clock runs again once the server can write", async (t) => {
    const locker = spawn("sqlite3", [path.join(server.data, "tachiai.db")]);
    atEnd(t, () => stopChild(locker, "SIGKILL"));
    locker.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
    await once(locker.stdout, "data");
    const played = white.do("play", { point: "A1" });
    await alice.sees("cannot write to its disk");
    locker.stdin.end();
    await played;
    await alice.sees("black to play.");
    const before = await alice.clock("black");
    const seconds = (digits) => digits.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
    await until("the clock to run", async () => seconds(await alice.clock("black")) < seconds(before));
  });

  await t.test("a command too long to be read is answered too", async () => {
    await alice.press("Lobby");
    await alice.press("Keep this name");
    await page.getByLabel("Password").fill("x".repeat(5000));
    await page.getByLabel("Type it again").fill("x".repeat(5000));
    await alice.press("Register");
    await alice.sees("That message is too long");
    await alice.press("Cancel");
  });

  await t.test(
    "a page that returns to its board asks for the lobby's lists only when it shows them",
    async () => {
      await bob.do("challenge", { name: "alice", size: 9, color: "black" });
      await alice.press("Accept");
      await bob.expect({ type: "board" });
      const sent = [];
      page.on("websocket", (socket) =>
        socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload))),
      );
      await page.reload();
      await until(
        "the first probe after the login",
        () => sent.some(({ command }) => command === "results") && sent.at(-1).command === "ayt",
      );
      const lists = sent.filter(({ command }) => ["lobby", "who", "games"].includes(command));
      assert.deepEqual(
        lists.map(({ pages }) => pages),
        [0],
      );
      relay.rewrite = (text) => text.replace('"games":{"total":2', '"games":{"total":9'); // as if games were left out
      await alice.press("Lobby");
      await alice.sees("bob – alice");
      await alice.press(alice.words.more); // of which there is one, since the list of players is whole
      await until("more rows to be asked for", () => sent.some(({ pages }) => pages === 2));
    },
  );

  await t.test(
    "where storage is forbidden, a double click looks in, and learns why it cannot watch",
    async (t) => {
      await browser.addInitScript(() => {
        const get = () => {
          throw new DOMException("Access is denied.", "SecurityError");
        };
        for (const name of ["sessionStorage", "localStorage"]) Object.defineProperty(window, name, { get });
      });
      const stranger = await openTab(t, browser, `${url}#game=2`);
      await stranger
        .button("Just look, without a name")
        .evaluate((button) => [button.click(), button.click()]);
      await stranger.sees("That game is private.");
      await stranger.switchTo("ja");

      await t.test("a return that a policy refuses is told, and not tried for ever", async () => {
        await bob.do("shout", { text: "Closing time" });
        relay.cutWebsockets();
        relay.mend();
        await stranger.sees("The club has closed.");
      });
    },
  );
});
