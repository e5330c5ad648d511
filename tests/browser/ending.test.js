// The guide through the ending, against a scripted opponent.
import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, openTab } from "../support/browser.js";
import { CORNER, movesTo, REINFORCEMENT, SETTLED, TRIPLE_KO, TRIPLE_KO_CYCLE } from "../support/positions.js";
import { room, startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { webGame } from "../support/websocket.js";

test("the ending", async (t) => {
  const browser = await openBrowser(t);

  /** Scripts play the moves, and then the page takes over Black's seat. */
  async function after(t, moves, guardS = 0) {
    const server = await startServer(t, {
      config: room(`ending = { guard = seconds(${guardS}), adviser_patience = minutes(1) }`),
    });
    const { black, white } = await webGame(t, server, { komi: 0.5, time: "absolute:600" });
    for (const [index, point] of moves.split(" ").entries())
      await [black, white][index % 2].do(...(point === "pass" ? ["pass"] : ["play", { point }]));
    const tab = await openTab(t, browser, server.url);
    await tab.page.evaluate((token) => sessionStorage.setItem("tachiai.token", token), black.token);
    await tab.page.reload();
    return { tab, white };
  }
  const stopped = (position) => `${movesTo(position)} pass pass`;
  const drawn = (tab, classes, point) => tab.page.locator(`.stage ${classes}[data-point="${point}"]`);

  await t.test("the adviser shows the dead, and a changed board cannot be accepted unseen", async (t) => {
    const { tab, white } = await after(t, stopped(SETTLED), 3);
    await drawn(tab, ".advised", "B9").waitFor();
    await tab.inspect("advice");
    await tab.press("Mark as advised");
    await white.expect({ event: "mark", who: "black", point: "B9" });
    // The page keeps watch itself, since a slow machine could miss the 3 s.
    await tab.button("Accept the count").evaluate((button) => {
      const look = () =>
        (window.wasGuarded ||= button.disabled && button.textContent.startsWith("The board changed"));
      new MutationObserver(look).observe(button, { childList: true });
    });
    await white.do("mark", { point: "H9" });
    await until("the guard", () => tab.page.evaluate(() => window.wasGuarded));
    await tab.sees("As marked: Black by 4.5");
    await tab.press("Accept the count");
    await white.expect({ event: "accept", who: "black" });
    await white.do("done");
    await tab.sees("black (Black) wins by 4.5.");
  });

  await t.test("dame and reinforcements are shown and filled, and play is resumed", async (t) => {
    const { tab, white } = await after(t, stopped(REINFORCEMENT));
    await drawn(tab, ".dame", "F9").waitFor();
    await drawn(tab, ".reinforce", "D9").waitFor();
    await tab.inspect("reinforcement");
    await tab.click("D9");
    await drawn(tab, ".stone.black", "D9").waitFor();
    await tab.click("D9");
    await white.expect({ event: "unfill", point: "D9" });
    await tab.page.getByText("If you do not agree").click();
    await tab.press("Resume play");
    await tab.press("Go ahead");
    await tab.sees("white to play.");
    await tab.sees("The clocks start again in");
    await white.do("pass");
    await tab.play("pass");
    await white.do("unsettled");
    await tab.sees("Your opponent declares that a deciding move is left");
    await tab.press("Declare unsettled");
    await tab.press("Go ahead");
    await tab.sees("Both lose");
  });

  await t.test("a won game is not given away at one press, and can be resigned in the count", async (t) => {
    const { tab, white } = await after(t, stopped(CORNER));
    await tab.sees("The adviser finds no dead stones.");
    await white.do("mark", { point: "A8" });
    await drawn(tab, ".dead", "A8").waitFor();
    await tab.press("Accept the count");
    await tab.sees("the adviser is sure you have won");
    await tab.button("Accept anyway").waitFor();
    await tab.press("Resign");
    await tab.press("Yes, resign");
    await tab.sees("white (White) wins by resignation.");
  });

  await t.test("a loser whom the adviser overruled appeals", async (t) => {
    const swapped = CORNER.map((row) => row.replace(/[bw]/g, (stone) => (stone === "b" ? "w" : "b")));
    const { tab, white } = await after(t, stopped(swapped));
    await white.do("dispute");
    await tab.sees("Make your proposal.");
    await tab.click("A8");
    await drawn(tab, ".dead", "A8").waitFor();
    await tab.press("Hand in the proposal");
    await white.do("done");
    await tab.sees("white (White) wins by 11.5.");
    await tab.press("Appeal to the panel");
    await white.expect({ type: "announcement", code: "appeal" });
  });

  await t.test("whoever has passed ten turns running stops play", async (t) => {
    const moves = "A1 B1 C1 D1 E1 F1 G1 H1 J1 A2".split(" ").map((point) => `pass ${point}`);
    const { tab, white } = await after(t, moves.join(" "));
    await tab.press("Stop play and count");
    await white.expect({ event: "stop", who: "black" });
    await tab.sees("Click the dead stones");
  });

  await t.test("no result is agreed to, and looking back shows the prisoners of the time", async (t) => {
    const { tab, white } = await after(t, `${movesTo(TRIPLE_KO)} ${TRIPLE_KO_CYCLE}`);
    await tab.play(TRIPLE_KO_CYCLE.split(" ")[0]);
    await white.do("adjudicate");
    await tab.sees("white asks to end the game with no result.");
    await tab.press("Agree");
    await tab.sees("No result: the position repeats.");
    const prisoners = () => tab.page.locator(".plate .detail").allTextContents();
    assert.deepEqual(await prisoners(), ["4 prisoners", "3 prisoners"]);
    for (let step = 0; step < 4; step++) await tab.press("A move back");
    assert.deepEqual(await prisoners(), ["2 prisoners", "1 prisoner"]);
  });

  await t.test("a repetition that is refused twice goes to the panel", async (t) => {
    const { tab, white } = await after(t, `${movesTo(TRIPLE_KO)} ${TRIPLE_KO_CYCLE}`);
    const adjudicate = async () => {
      await tab.press("Adjudicate");
      await tab.sees("Really ask for no result?");
      await tab.press("Yes, ask");
    };
    await tab.sees("This position repeats.");
    await adjudicate();
    await white.expect({ event: "offer", offer: "no_result" });
    await white.do("decline", { name: "no_result" });
    for (const [index, point] of TRIPLE_KO_CYCLE.split(" ").entries())
      await (index % 2
        ? white.do("play", { point }).then(() => drawn(tab, ".stone", point).waitFor())
        : tab.play(point));
    await adjudicate();
    await tab.page.getByRole("link", { name: "See the case" }).click();
    await tab.sees("It comes round every 6 moves.");
    await tab.inspect("repetition");
  });
});
