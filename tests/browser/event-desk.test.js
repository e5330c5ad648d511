// A director whose event is changed by a colleague while a dialog is open, and a league on a phone.
import assert from "node:assert/strict";
import test from "node:test";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { member } from "../support/members.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { attach, expectRows, follow, save, type } from "./events.js";

test("the desk and leagues", async (t) => {
  const server = await startServer(t, { config: room() });
  addUser(server.data, "root", "--role", "admin");
  const colleague = await member(t, server, "boss", "--role", "admin");
  const browser = await openBrowser(t);
  await browser.addInitScript(() => (window.print = () => {}));
  const desk = await openTab(t, browser, server.url);
  await desk.signIn("root", passwordOf("root"));

  let event = "";
  const meanwhile = (verb, args = {}) => colleague.do(`event ${verb}`, { event, ...args });
  const look = (verb, args = {}) => colleague.do(`event ${verb}`, { event, ...args }, "tournament");
  async function open(name, settings, ...players) {
    event = name;
    await meanwhile("new", { settings });
    for (const details of players) await meanwhile("add", { details });
    await desk.page.evaluate((hash) => (location.hash = hash), `event=${name}`);
  }

  await t.test("a dialog acts on its own player and board, or on none", async () => {
    const annas = ["name=Anna club=Norra", "name=Anna club=Södra"];
    await open("school", "keep-order=yes rounds=2", "Al", ...annas, "Bo", "Cy", "Di");
    await desk.press("Anna (3)");
    await desk.press("Give a penalty");
    await desk.sees("Anna (3) · Södra");
    await type(desk, "Reason", "Talking");
    await meanwhile("remove", { player: "Al" });
    await save(desk);
    assert.deepEqual(
      (await look("desk")).penalties.map(({ key, player }) => [key, player]),
      [["@3", 2]],
    );

    await desk.press("Bo");
    await desk.press("Strike from the list");
    await meanwhile("remove", { player: "Bo" });
    await desk.press("Go ahead");
    await desk.sees("That player's entry has changed since you opened it.");
    await save(desk, "Cancel");
    assert.equal((await look("players")).total, 4);

    await desk.press("Begin: pair round 1");
    await desk.press("More about board 2");
    await desk.choose("Result", "white-by-forfeit");
    await meanwhile("unpair");
    await meanwhile("add", { details: "Ed" });
    await meanwhile("absent", { player: "Cy" });
    await meanwhile("pair");
    await desk.press("Save");
    await desk.sees("That board has changed since you opened it.");
    await save(desk, "Cancel");
    await expectRows(desk, ".boards li", ["1 Anna (2) ½ Anna (1)", "2 Ed ½ Di"]);
    assert.equal((await look("show")).tournament.pending, 2);
  });

  await t.test(
    "a scoresheet keeps its fault, a lost game needs its round, and a print-out has one",
    async () => {
      await desk.press("More about board 1");
      await desk.choose("Result", "black");
      await attach(desk, "Scoresheet", "(;GM[1]SZ[19];B[pd];W[pd])");
      await desk.press("Save");
      await desk.sees("kept, but marked faulty");
      await desk.choose("Result", "pending");
      await attach(desk, "Scoresheet", "(;GM[1]SZ[19];B[pd];W[dp];B[dp])");
      await desk.press("Save");
      await desk.sees(/move 3/i);
      await save(desk, "Cancel");
      await desk.press("More about board 1");
      await desk.page
        .getByRole("dialog")
        .locator(".inset")
        .getByText(/move 3/i)
        .waitFor();
      await save(desk, "Cancel");

      for (const board of [1, 2]) await meanwhile("result", { board, result: "white" });
      await meanwhile("pair");
      await follow(desk, "Rulings");
      await desk.sees(/scoresheet faulty · .*move 3/i);
      await desk.press("Give a penalty");
      await desk.choose("Player", { label: "Ed" });
      await desk.choose("Penalty", "lose-game");
      await type(desk, "Reason", "A phone");
      await desk.page.getByRole("option", { name: "Round 1, against Di" }).waitFor({ state: "attached" });
      assert.equal(await desk.page.getByLabel("Which game?").inputValue(), "");
      await desk.choose("Which game?", "1");
      await desk.inspect("event-penalty");
      await save(desk);
      assert.deepEqual(
        (await look("card", { player: "Ed" })).lines.map(({ result }) => result),
        ["black", "pending"],
      );

      await follow(desk, "Print");
      await desk.choose("Language", "sv");
      await desk.choose("Round", "1");
      await desk.inspect("event-print");
      const [paper] = await Promise.all([desk.page.waitForEvent("popup"), desk.press("Print: Pairings")]);
      await paper.getByText("Lottning, rond 1").first().waitFor();
      await paper.close();
    },
  );

  await t.test("a Berger round with a forfeit can be taken back", async () => {
    await open("all", "system=berger", "Al", "Bo", "Cy", "Di", "Ed");
    await follow(desk, "Print");
    await desk.press("Draw the start numbers now");
    await desk.sees("The start numbers are drawn.");
    const { players } = await look("players");
    await meanwhile("absent", { player: 2 });
    await desk.press("Begin: pair round 1");
    await desk.sees(`${players[0].name}: free`);
    await desk.press("Take the round back");
    await save(desk, "Go ahead");
    await desk.sees("No round has been paired yet.");
  });

  await t.test("two players of a league agree on a time and begin, and the winner goes up", async () => {
    addUser(server.data, "ann");
    const phone = await anotherWindow(browser, { ...PHONE, timezoneId: "Asia/Tokyo" });
    const ann = await openTab(t, phone, server.url);
    await ann.signIn("ann", passwordOf("ann"));
    const ben = await member(t, server, "ben");
    await follow(desk, "All tournaments");
    await desk.press("New tournament");
    await type(desk, "Name", (event = "winter"));
    await desk.choose("Played", "club");
    await desk.choose("System", "berger");
    await type(desk, "Players in a division", "3");
    await type(desk, "Days for a round", "7");
    await save(desk, "Make it");
    for (const name of ["cat", "dan"]) await meanwhile("add", { details: `name=${name} division=1` });
    await follow(ann, event);
    await ann.sees("You get 7 days for each game");
    await ann.press("Enter");
    await ann.sees("You have entered.");
    await ben.do("event enter", { event });
    for (const player of ["ann", "ben"]) await meanwhile("edit", { player, details: "division=2" });
    await desk.press("Begin: pair round 1");
    await ann.sees("No time is agreed yet.");

    const day = new Date(Date.now() + 2 * 24 * 3600 * 1000).toISOString().slice(0, 10);
    await ann.press("Propose a time");
    await type(ann, "Day and time", `${day}T19:00`);
    await save(ann, "Send the proposal");
    const { tournament } = await ben.expect({ news: "arranged" });
    assert.equal(tournament.you.appointment.proposed_unix_s * 1000, Date.parse(`${day}T10:00Z`));
    await ann.press(ann.words.bar.lobby);
    await ben.do("event propose", { event, time: `${day}T11:30Z` });
    await ann.sees(/ben proposes .*20:30/);
    await ann.inspect("league-lobby");
    await ann.press("Accept the time");
    await ben.expect({ news: "arranged", tournament: { you: { appointment: { proposed_unix_s: null } } } });
    await desk.sees("if not played: Both forfeit");

    await ben.do("event ready", { event });
    await ann.hears("Your league game is waiting.");
    await follow(ann, event);
    await ann.inspect("league-own");
    await ann.page.getByRole("main").getByRole("button", { name: "I am ready to play" }).click();
    await ann.page.locator(".stage").waitFor();
    await ben.do("resign");
    await meanwhile("result", { board: 1, result: "white" });
    await ann.sees("You won division 2, with a score of 1!");
    await follow(desk, "Standings");
    await desk.sees("goes up");
    await desk.inspect("league-standings");
    await desk.press("Next season");
    await type(desk, "Name", "spring");
    await save(desk, "Make it");
    await ann.sees("You are entered for the next season, spring, in division 1.");
  });
});
