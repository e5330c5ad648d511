import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { openBrowser, openTab } from "../support/browser.js";
import { mainLine, movesOf } from "../support/corpus.js";
import { startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";
import { seat } from "./seat.js";

test("two tabs go from the first screen through a challenge to the count and the record", async (t) => {
  const server = await startServer(t);
  const browser = await openBrowser(t);
  const alice = await openTab(t, browser, server.url);
  await alice.signIn("alice");
  await alice.sees("gnugo");
  const bob = await openTab(t, browser, server.url, "bob");

  await alice.press("Challenge bob");
  await alice.page.getByRole("combobox", { name: "Board" }).selectOption("9");
  await alice.page.getByLabel("Your colour").selectOption("black");
  await alice.page.getByLabel("Time").selectOption("byoyomi");
  await alice.page.getByLabel("Periods").fill("0");
  await alice.press("Send challenge");
  await alice.sees("out of range");
  await alice.page.getByLabel("Periods").fill("5");
  await alice.inspect("challenge");
  await alice.press("Send challenge");
  await bob.sees("9×9 · komi 6.5 · 10 min, then 5 × 30 s · you play White");
  await bob.inspect("challenged");
  await bob.press("Accept");

  const moves = ["A2", "A1", "B1", "C3", "G7", "pass", "pass"];
  for (const [index, point] of moves.entries()) await [alice, bob][index % 2].play(point);
  await bob.sees("Click the dead stones");
  await bob.press("Accept the count");
  await alice.click("G7");
  for (const tab of [alice, bob]) await tab.page.locator('.dead[data-point="G7"]').waitFor();
  await alice.click("G7");
  await alice.click("C3");

  await bob.sees("78 territory + 2 prisoners");
  await alice.press("Accept the count");
  await bob.screenshot("count");
  await bob.press("Accept the count");
  for (const tab of [alice, bob]) await tab.sees("alice (Black) wins by 73.5.");

  await alice.page.getByLabel("To your opponent").fill("<img src=x onerror=alert(1)> thanks");
  await alice.press("Send");
  await bob.sees("<img src=x onerror=alert(1)> thanks");
  assert.equal(await bob.page.locator(".chat img").count(), 0);
  await bob.press("Lobby");
  await bob.press("Open");
  const [download] = await Promise.all([bob.page.waitForEvent("download"), bob.press("Download SGF")]);
  assert.deepEqual(movesOf(mainLine(fs.readFileSync(await download.path(), "utf8")), 9), moves);
});

test("a guest keeps the name, signs out, and signs in with the password", async (t) => {
  const server = await startServer(t);
  const browser = await openBrowser(t);
  const tab = await openTab(t, browser, server.url, "alice");
  await tab.press("Keep this name");
  await tab.page.getByLabel("Password").fill("pine tree");
  await tab.page.getByLabel("Type it again").fill("pine tree");
  await tab.press("Register");
  await tab.page.getByText("Keep this name").first().waitFor({ state: "detached" });
  await tab.press("Settings");
  await tab.press("Sign out");
  await tab.signIn("alice");
  await tab.sees("That name is registered");
  await tab.signIn("alice", "wrong");
  await tab.sees("Invalid password");
  await tab.signIn("alice", "pine tree");
  await tab.page.getByRole("combobox", { name: "Room", exact: true }).selectOption("social");
  await until("the room to change", () =>
    tab.frames.fromServer.some(({ player }) => player?.room === "social"),
  );

  await tab.page.reload();
  await until(
    "the room to be kept",
    async () =>
      (await tab.page.getByRole("combobox", { name: "Room", exact: true }).inputValue()) === "social",
  );
  await (await openTab(t, browser, server.url)).signIn("alice", "pine tree");
  await tab.sees("You have logged in somewhere else");
});

test("the page comes back by itself after a cut, a reload and the server's death", async (t) => {
  const { server, relay, alice, bob } = await seat(t);
  await alice.play("E5");
  relay.cut();
  await alice.sees("No connection to the server");
  await bob.expect({ event: "drop" });
  await bob.do("play", { point: "C3" });
  relay.mend();
  await alice.sees(/The clocks start again in 0:0\d/);
  await alice.play("G7");

  await alice.page.reload();
  await alice.expectBoard((await bob.board()).stones);

  await server.kill();
  await server.start();
  await alice.sees(/bob is away, and has (10:00|9:\d\d) to come back/);
  await alice.screenshot("away");
  const again = await webClient(t, server, { token: bob.token });
  await again.do("play", { point: "D4" });
  await alice.play("F6");
  await alice.expectBoard((await again.board()).stones);

  relay.cut();
  await again.expect({ event: "drop", who: "black" });
  await again.do("resign");
  relay.mend();
  await alice.page.getByRole("status").getByText("alice (Black) wins by resignation.").waitFor();
});

test("the page notices a line that has gone silent, and makes a new one", async (t) => {
  const { relay, alice, bob } = await seat(t);
  relay.silence();
  await bob.expect({ event: "return", who: "black" });
  await alice.play("E5");
});

test("the clock runs, stands still for a button, and agrees with the server", async (t) => {
  const { alice, bob } = await seat(t);
  await until("the clock to run", async () => (await alice.clock("black")) === "9:58");
  await alice.press("Resign");
  const { timing } = (await bob.expect({ event: "hand" })).state;
  await alice.sees(/Really resign\? 0:08/);
  assert.equal(await alice.clock("black"), `9:${Math.ceil(timing.black.main_ms / 1000) - 540}`);
  assert.equal(await alice.clock("white"), "10:00");
  await alice.press("Cancel");
  await until("the time to be charged", async () => (await alice.clock("black")) <= "9:56");
  assert.equal((await bob.board()).state.phase, "playing");
});

test("offers are answered, and an adjourned game is taken up when both say so", async (t) => {
  const { alice, bob } = await seat(t, { terms: { size: "7x5" } });
  await bob.do("komi", { points: 0 });
  await alice.sees("bob asks to change the komi to 0.");
  await alice.press("Agree");
  await alice.sees("7×5 · komi 0");
  await alice.play("G5");
  await alice.press("Ask to undo");
  await bob.expect({ event: "offer", offer: "undo" });
  await bob.do("undo");
  await alice.expectBoard(Array(5).fill("......."));
  await alice.play("A1");
  await bob.do("adjourn");
  await alice.press("Refuse");
  await bob.expect({ event: "refusal", who: "black" });
  await alice.press("Ask to adjourn");
  await bob.expect({ event: "offer", who: "black" });
  await bob.do("adjourn");
  await alice.sees("The game is adjourned.");
  await alice.press("Lobby");
  await alice.press("Continue");
  await alice.sees("Waiting for bob to agree to continue");
  await alice.press("Withdraw");
  await bob.expect({ type: "load_request", news: "withdrawn" });
  await alice.press("Continue");
  await bob.expect({ type: "load_request", news: "began" });
  await bob.do("decline", { name: "alice" });
  await alice.sees("bob does not want to continue now.");

  await alice.page.locator("header .self").click();
  await bob.do("load", { game: 1 });
  await alice.sees("bob asks to continue your adjourned game");
  await alice.hears("You are asked to continue a game.");
  await alice.press("Decline");
  await bob.expect({ type: "load_request", news: "declined", by: "white" });
  await bob.do("load", { game: 1 });
  await alice.button("Agree").waitFor();
  await alice.switchTo("ja");
  await alice.inspect("load-request");
  await alice.press(alice.words.table.agree);
  await alice.expectBoard((await bob.expect({ type: "board", showing: "return" })).stones);
  assert.equal(await alice.page.locator(".challenges li").count(), 0);
});
