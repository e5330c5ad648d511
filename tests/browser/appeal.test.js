// After the result: who decided, the appeal, and every screen following the ruling.
import assert from "node:assert/strict";
import test from "node:test";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { member } from "../support/members.js";
import { CORNER } from "../support/positions.js";
import { addUser, passwordOf } from "../support/server.js";
import { drawn, GAP, stopped, takeOver, WHITE_CORNER } from "./takeover.js";

const link = (tab, name) => tab.page.getByRole("link", { name, exact: true }).first();
const plates = (tab, part) => tab.page.locator(`.plate ${part}`).allTextContents();

async function openAsPanel(t, window, server, hash) {
  addUser(server.data, "pia", "--role", "panel");
  const judge = await openTab(t, window, server.url + hash);
  await judge.signIn("pia", passwordOf("pia"));
  return judge;
}

/** Black, in the page, claims White's corner, and the adviser settles it against them. */
async function overrule(tab, white) {
  await white.do("dispute");
  await tab.sees("Make your proposal.");
  await tab.click("A8");
  await drawn(tab, ".dead", "A8").waitFor();
  await tab.press("Hand in the proposal");
  await white.do("done");
}

test("appeals", async (t) => {
  const desk = await openBrowser(t);
  const phone = await anotherWindow(desk, { ...PHONE, locale: "ja" });

  await t.test("a loser whom the adviser overruled", async (t) => {
    const { server, tab, white, id } = await takeOver(t, desk, stopped(WHITE_CORNER));
    const watcher = await openTab(t, phone, `${server.url}#game=${id}`);
    await watcher.press(watcher.words.signIn.justLook);
    await watcher.sees(watcher.words.ending.tidying);
    await overrule(tab, white);

    await t.test("is told who decided and about which stones, as is a watcher", async () => {
      await tab.sees("white (White) wins by 11.5.");
      await tab.sees("Alive: White E9 (6 stones).");
      for (const each of [tab, watcher]) {
        await each.sees(each.words.decision.by.adviser);
        await drawn(each, ".living", "A8").waitFor();
        await each.inspect("decision");
      }
      assert.equal(await watcher.button(watcher.words.panel.appeal).count(), 0);
    });

    await t.test("can appeal after a reload: from the replay, their page and the lobby", async () => {
      await tab.page.reload();
      await drawn(tab, ".living", "A8").waitFor();
      await tab.sees("6 days 23 hours left to appeal");
      await tab.page.locator("header .self").click();
      await tab.sees("Latest games");
      await tab.button("Appeal to the panel").waitFor();
      await tab.press("Lobby");
      await tab.sees("Your appeals and cases");
      await tab.inspect("appeal-in-lobby");
      await tab.button("Appeal to the panel").first().click();
      await white.expect({ type: "announcement", code: "appeal" });
      await tab.sees("The panel has 6 days 23 hours left to rule");
      assert.equal(await tab.button("Appeal to the panel").count(), 0);
      await tab.page.reload();
      await link(tab, "See the case").click();
      await tab.sees("black appeals against this result: white (White) wins by 11.5.");
      await tab.sees("The two proposals differ about: White E9 (6 stones).");
    });

    await t.test("and the case, the panel's list and a watched board follow the ruling", async (t) => {
      const judge = await openAsPanel(t, desk, server, "#cases");
      await judge.sees(/Appeal · due/);
      assert.deepEqual(await plates(watcher, ".figure"), ["10", "21.5"]);
      const quin = await member(t, server, "quin", "--role", "panel");
      await quin.do("rule", { record: id, ruling: "black", reason: "A8" });
      await tab.sees("quin: Black wins");
      await judge.sees("Appeal · black (Black) wins by a ruling.");
      await watcher.sees("blackさん（黒）の裁定勝ち。");
      assert.deepEqual(await plates(watcher, ".figure"), ["", ""]);
      assert.deepEqual(await plates(watcher, ".winner"), ["勝ち", ""]);
      await watcher.inspect("overturned");
      await tab.press("Lobby");
      await tab.sees("The case is closed");
    });
  });

  await t.test("an appeal is no longer offered once its time is over", async (t) => {
    const { tab, white } = await takeOver(t, desk, stopped(WHITE_CORNER), {
      rules: "panel = { time = seconds(5) }",
    });
    await overrule(tab, white);
    await tab.button("Appeal to the panel").waitFor();
    await tab.button("Appeal to the panel").waitFor({ state: "detached" });
  });

  await t.test(
    "a game that was not played out is held, and its case is still offered after a reload",
    async (t) => {
      const { tab, white } = await takeOver(t, desk, "C3 G7 pass pass");
      await white.do("dispute");
      await white.do("done");
      await tab.press("Hand in the proposal");
      await tab.sees("The result is held for the panel.");
      await tab.page.reload();
      await tab.sees("The game was not played to its end");
      await link(tab, "See the case").waitFor();
      assert.deepEqual(await plates(tab, ".figure"), ["", ""]);
      await tab.inspect("held");
    },
  );

  for (const [name, position, mistake, question] of [
    [
      "an agreed board",
      CORNER,
      "A8",
      (words) => words.panel.adviserDiffers(words.ending.string("black", "E9", 6)),
    ],
    ["an open border", GAP, null, (words) => words.decision.gaps("F6、F5")],
  ])
    await t.test(`the panel is shown what is in question on ${name}`, async (t) => {
      const { server, tab, white, id } = await takeOver(t, desk, stopped(position));
      if (mistake) {
        await white.do("mark", { point: mistake });
        await drawn(tab, ".dead", mistake).waitFor();
      }
      await white.do("done");
      await tab.press("Accept the count");
      await tab.press("Accept anyway");
      await tab.press("Appeal to the panel");
      await link(tab, "See the case").waitFor();
      const judge = await openAsPanel(t, phone, server, `#case=${id}`);
      await judge.sees(question(judge.words));
      await judge.sees(judge.words.panel.sharedBoard);
      await judge.inspect(mistake ? "agreed-case" : "open-case");
    });
});
