// A director at a desk in English, and a player on a phone in Japanese.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { wordsIn } from "../support/languages.js";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { attach, expectRows, follow, save, type } from "./events.js";
import { member } from "../support/members.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { webClient } from "../support/websocket.js";

/** In Windows-1252, and with enough empty rows to need several pieces. */
const ROSTER = Buffer.from(
  `Namn;Klubb;Födelseår\r\nÅsa;Norra;2014\r\n<b>Bo</b>;Norra;2013\r\n${";;\r\n".repeat(800)}Cia;Södra;2015\r\nDan;Södra;2012\r\nEbba;;2014\r\n`,
  "latin1",
);

test("tournaments", async (t) => {
  const server = await startServer(t, { config: room() });
  addUser(server.data, "root", "--role", "admin");
  const browser = await openBrowser(t);
  await browser.addInitScript(() => (window.print = () => {}));
  const desk = await openTab(t, browser, server.url);
  await desk.signIn("root", passwordOf("root"));

  await t.test("a small event goes through the desk, from its roster to its print-outs", async () => {
    await follow(desk, "All tournaments");
    await desk.press("New tournament");
    await type(desk, "Name", "Vår & höst");
    await type(desk, "Rounds", "2");
    await desk.page.getByText("Every setting").click();
    await desk.page.getByLabel("Number the players as listed").check();
    await attach(desk, "Roster (CSV), OpenGotha or TRF file", "Namn;Födelseår\nÅsa;igår\n");
    await desk.press("Make it");
    await desk.sees(/line 2/i);
    await attach(desk, "Roster (CSV), OpenGotha or TRF file", ROSTER);
    await desk.inspect("event-new");
    await desk.press("Make it");
    await desk.sees("Södra · 2015");

    await desk.press("Begin: pair round 1");
    await desk.sees("Ebba: bye");
    await desk.press("Take the round back");
    await save(desk, "Go ahead");
    await follow(desk, "Players");
    await desk.press("Ebba");
    await desk.page.getByLabel("Sit out round 1").check();
    await save(desk, "Close");
    await desk.press("Begin: pair round 1");
    await desk.sees("Ebba: absent");
    await desk.press("Åsa wins");
    await desk.say("Type a board and w, b or d (draw)", "2 w");
    await desk.sees("Round 1, board 2: Dan wins");
    await desk.inspect("event-pairings");

    // It was Cia who won, as the scoresheet shows.
    await desk.press("More about board 2");
    await attach(desk, "Scoresheet", "(;GM[1]SZ[19]RE[B+R];B[pd];W[dp];B[pp])");
    await desk.press("Save");
    await desk.sees("kept, but marked faulty");
    await desk.press("Cancel");
    await desk.press("Cia wins");
    await save(desk);
    await desk.sees("scoresheet checked");
    await desk.press("More about board 1");
    await attach(desk, "Scoresheet", "(;GM[1]SZ[19]PB[Ulf]PW[Vera];B[pd];W[dp])");
    await save(desk);
    await desk.sees("It names Vera as White and Ulf as Black.");
    await desk.screenshot("event-warning");

    await follow(desk, "Players");
    await desk.press("Add a player");
    await type(desk, "Name", "Fia");
    await type(desk, "Country", "SE");
    await type(desk, "Account on this server", "fia");
    await save(desk);
    await desk.sees("No account named fia is logged in just now, so check the spelling.");
    await desk.press("Fia");
    await desk.press("Change the details");
    assert.equal(await desk.page.getByLabel("Country").inputValue(), "SE");
    await type(desk, "Name", 'Fia "Z" Ek');
    await save(desk);
    await desk.press("Dan");
    await desk.press("Withdraw");
    await desk.sees("Södra · 2012 · withdrawn");
    await follow(desk, "Pairings");
    await desk.press("Pair round 2");
    await expectRows(desk, ".boards li", ["1 Cia ½ Åsa", "2 Ebba ½ <b>Bo</b>"]);
    await desk.press("Draw on board 1");
    await desk.press("<b>Bo</b> wins");

    await follow(desk, "Rulings");
    await desk.press("Give a penalty");
    await desk.choose("Player", { label: "Cia · Södra · 2015" });
    await desk.choose("Penalty", "deduct");
    await type(desk, "Points", "1");
    await type(desk, "Reason", "Her phone rang");
    await save(desk);
    await desk.press("Note a protest");
    await desk.choose("Player", "@3");
    await type(desk, "What is it against, and why?", "It was not mine");
    await save(desk);
    await desk.press("Close the tournament");
    await desk.press("Go ahead");
    await desk.sees("Protest 1, by Cia, is still open.");
    await desk.press("Cancel");
    await desk.press("Answer");
    await desk.choose("Outcome", "rejected");
    await save(desk);
    await desk.press("Close the tournament");
    await save(desk, "Go ahead");

    await follow(desk, "Standings");
    await desk.sees("Final standings");
    await desk.sees("Södra · 1 deducted");
    await expectRows(desk, "tbody .name", ["Åsa", "<b>Bo</b>", 'Fia "Z" Ek', "Cia", "Dan", "Ebba"]);
    await expectRows(desk, "tbody b", ["1½", "1", "1", "½", "0", "0"]);
    const address = await desk.page.getByRole("link", { name: "Public page" }).evaluate(({ href }) => href);
    assert.match(await (await fetch(address)).text(), /Final standings/);
    await follow(desk, "Log");
    await desk.sees("Black wins. It was: White wins.");

    await follow(desk, "Print");
    const [paper] = await Promise.all([desk.page.waitForEvent("popup"), desk.press("Print: Players' cards")]);
    await paper.getByText("2015").waitFor();
    await paper.getByText("<b>Bo</b>").first().waitFor();
    assert.equal(
      await paper
        .locator("table")
        .first()
        .evaluate((table) => getComputedStyle(table).borderCollapse),
      "collapse",
    );
    await paper.close();
    const [file] = await Promise.all([desk.page.waitForEvent("download"), desk.press("CSV: Standings")]);
    assert.match(fs.readFileSync(await file.path(), "utf8"), /^\ufeff"?Place.*\r\n.*Åsa/);
  });

  await t.test("a player enters online, waits for the opponent, plays, protests and withdraws", async () => {
    const { own, desk: rulings, tabs } = wordsIn("ja").events;
    addUser(server.data, "ann");
    const ann = await openTab(t, await anotherWindow(browser, { ...PHONE, locale: "ja" }), server.url);
    await ann.signIn("ann", passwordOf("ann"));
    const ben = await member(t, server, "ben");
    await follow(desk, "All tournaments");
    await desk.press("New tournament");
    await type(desk, "Name", "秋");
    await desk.choose("Played", "club");
    await type(desk, "Board size", "9");
    await desk.choose("Rules", "chinese");
    await save(desk, "Make it");
    await desk.sees("9×9 · Chinese rules · komi 7.5");
    await follow(ann, "秋");
    await ann.press(own.enter);
    await ben.do("event enter", { event: "秋" });
    ben.drop();
    await ann.press(ann.words.bar.lobby);
    await desk.press("Begin: pair round 1");
    await ann.hears(own.paired);
    await ann.sees(/第1回戦：1番席、benさんと.番で対局します。.*あと[45]:\d\d/);

    const again = await webClient(t, server, { token: ben.token });
    await again.expect({ type: "board", game: { terms: { width: 9 } } });
    await ann.page.locator(".stage").waitFor();
    await again.do("resign");
    await ann.sees(/第2回戦の開始まで、あと\d:\d\d/);
    await follow(ann, "秋");
    await follow(ann, tabs.standings);
    await expectRows(ann, "tbody b", ["1", "0"]);
    await ann.press(rulings.protest);
    await type(ann, rulings.complaint, "時計");
    await save(ann, rulings.send);
    await follow(desk, "Rulings");
    await desk.press("Answer");
    await desk.choose("Outcome", "upheld");
    await save(desk);
    await ann.sees("第1回戦 · 認容");
    await desk.press("Give a penalty");
    await desk.choose("Player", "@1");
    await desk.choose("Penalty", "deduct");
    await type(desk, "Reason", "遅刻");
    await save(desk);
    await expectRows(ann, "tbody b", ["½", "0"]);
    await ann.inspect("event-own");
    await ann.press(own.withdraw);
    await save(ann, ann.words.ending.goAhead);
    await ann.sees(own.withdrawn);
  });
});
