// The guide through the ending, against a scripted opponent.
import assert from "node:assert/strict";
import test from "node:test";
import { anotherWindow, openBrowser, PHONE } from "../support/browser.js";
import { CORNER, movesTo, REINFORCEMENT, SETTLED, TRIPLE_KO, TRIPLE_KO_CYCLE } from "../support/positions.js";
import { until } from "../support/wait.js";
import { assertValid } from "../support/websocket.js";
import { drawn, GAP, stopped, takeOver, WHITE_CORNER } from "./takeover.js";

test("the ending", async (t) => {
  const browser = await openBrowser(t);

  const after = (t, moves, options) => takeOver(t, browser, moves, options);

  await t.test("the adviser shows the dead, and a changed board cannot be accepted unseen", async (t) => {
    const { tab, white } = await after(t, stopped(SETTLED), { guardS: 3 });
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
    await tab.sees("The two players agreed on the dead stones.");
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
    await tab.page.reload();
    await tab.sees("resumed play, so the other moves first. white to play.");
    await white.do("pass");
    await tab.play("pass");
    await white.do("unsettled");
    await tab.sees("Your opponent declares that a deciding move is left");
    await tab.page.getByText("If you do not agree").click();
    await tab.press("Declare unsettled");
    await tab.press("Go ahead");
    await tab.sees("Both lose");
  });

  await t.test(
    "a won game is not given away by a double click, and can be resigned in the count",
    async (t) => {
      const { tab, white } = await after(t, stopped(CORNER));
      await tab.sees("The adviser finds no dead stones.");
      await white.do("mark", { point: "A8" });
      await drawn(tab, ".dead", "A8").waitFor();
      await tab.setClocks(0);
      const accept = await tab.button("Accept the count").elementHandle();
      await accept.evaluate((button) => [button.click(), button.click()]);
      await tab.sees(
        "Marked dead, but it thinks they live: Black E9 (6 stones). If you think so too, press Dispute.",
      );
      await drawn(tab, ".living", "A8").waitFor();
      await tab.button("Read the warning (3)").evaluate((button) => button.click());
      await tab.inspect("warning");
      await tab.setClocks(3000);
      await tab.button("Accept anyway").waitFor();
      assert.equal(tab.frames.fromClient.filter(({ command }) => command === "done").length, 1);
      await tab.press("Resign");
      await tab.press("Yes, resign");
      await tab.sees("white (White) wins by resignation.");
    },
  );

  await t.test(
    "a warning shows the gap, and after the opponent's dispute play is still resumed",
    async (t) => {
      const { tab, white } = await takeOver(
        t,
        await anotherWindow(browser, { ...PHONE, locale: "ja" }),
        stopped(GAP),
      );
      const { ending, warning, table } = tab.words;
      await tab.press(ending.accept);
      await tab.sees(warning.remedies.fill);
      await drawn(tab, ".gap", "F6").waitFor();
      await tab.inspect("gap");
      await white.do("dispute");
      await tab.sees(ending.submitEndsResuming);
      await tab.inspect("last-resumption");
      await tab.press(ending.ways.resume);
      await tab.press(ending.goAhead);
      await tab.sees(table.toPlay("white"));
    },
  );

  await t.test("whoever disputes is told that it costs their resumptions, and is offered none", async (t) => {
    const { tab } = await after(t, stopped(CORNER));
    await tab.page.getByText("If you do not agree").click();
    await tab.press("Dispute");
    await tab.page.getByRole("dialog").getByText("You give up your right to resume.").waitFor();
    await tab.press("Go ahead");
    await tab.sees("white may still resume play.");
    assert.equal(await tab.page.getByText("Resume play", { exact: true }).count(), 0);
  });

  await t.test("a forced stop is refused in an open game", async (t) => {
    const { tab, white } = await after(t, "C3 G7 pass C7 pass G3", { ending: "passes_to_stop = 2" });
    // Read at once, since the answer may be quick.
    const meanwhile = await tab.button("Stop play and count").evaluate((button) => {
      button.click();
      return document.body.innerText;
    });
    assert.match(meanwhile, /The adviser is looking at whether the game is over/);
    await tab.sees("The adviser finds that the game is not over yet.");
    await tab.inspect("not-finished");
    await tab.play("E5");
    await white.expect({ event: "move", point: "E5" });
    assert.equal(await tab.page.getByText("not over yet").count(), 0);
  });

  await t.test("whoever has passed ten turns running stops a finished game", async (t) => {
    const stalling = "G1 H1 G3 H3 G4 H4 G6 H6 G7 H7".split(" ").map((point) => `pass ${point}`);
    const { tab, white } = await after(t, `${movesTo(SETTLED)} ${stalling.join(" ")}`);
    await tab.press("Stop play and count");
    await white.expect({ event: "stop", who: "black" });
    await tab.sees("Click the dead stones");
    assert.equal(await tab.page.getByText("The adviser is looking").count(), 0);
  });

  await t.test(
    "an opponent who stays away after a resumption is explained, and does not lose a won game",
    async (t) => {
      const { tab, white } = await after(t, stopped(WHITE_CORNER), {
        ending: "resume_grace = seconds(0)",
        rules: "disconnect = { allowance = seconds(1) }",
      });
      await tab.page.getByText("If you do not agree").click();
      await tab.press("Resume play");
      await tab.press("Go ahead");
      await white.expect({ event: "resume" });
      white.drop();
      await tab.page.locator(".ending").getByText("white made no move after play was resumed.").waitFor();
      await tab.sees(/\d:\d\d left, and then the adviser proposes/);
      await tab.inspect("no-show");
      await tab.press("Hand in the proposal");
      await tab.sees("white (White) wins by 11.5.");
      await tab.sees("white did not answer in time, so the adviser proposed for them.");
    },
  );

  await t.test("the countdown stands still while the adviser is busy", async (t) => {
    const { tab, white, id } = await after(t, stopped(CORNER));
    await tab.sees("The adviser finds no dead stones.");
    const { state } = await white.board();
    // No load makes the adviser busy for certain, so the page is handed the server's word on it.
    const socket = await tab.page.evaluateHandle(
      () =>
        new Promise((resolve) => {
          const { send } = WebSocket.prototype;
          WebSocket.prototype.send = function (text) {
            resolve(this);
            send.call(this, text);
          };
        }),
    );
    const tell = (timing) => {
      const event = {
        type: "event",
        game: id,
        number: null,
        event: "wait",
        who: null,
        state: { ...state, timing: { ...state.timing, ...timing } },
      };
      assertValid("fromServer", event);
      return socket.evaluate((each, data) => each.onmessage({ data }), JSON.stringify(event));
    };
    await tab.setClocks(0);
    await tell({ scene_ms: 90000, waiting: true, guard_ms: 20000 });
    await tab.setClocks(10500);
    await tab.button("The board changed (10)").waitFor(); // so the page has seen the time pass
    await tab.sees("The adviser is busy, so the countdown stands still at 1:30.");
    await tell({ scene_ms: 90000 });
    await tab.setClocks(21000);
    await tab.sees("1:20 left to agree.");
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
