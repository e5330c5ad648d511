// A McMahon tournament at the desk, on a phone, from its roster to OpenGotha's file and back.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { openBrowser, openTab, PHONE } from "../support/browser.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { attach, expectRows, follow, save, type } from "./events.js";

const FILE = "Roster (CSV), OpenGotha or TRF file";
const ROSTER = "Name,Rank\nAl Ek,2d\nBo Ek,1d\nCy Ek,1k\nDi Ek,2k\nEd Ek,22k\nFi Ek,25k\n";
const EGD_LINE =
  " 10000002  Ek Al                                 SE  Lund    2d   --   2230    97  T180602E\n";

test("a director runs a McMahon round with their own hand in it", async (t) => {
  const server = await startServer(t, { config: room() });
  addUser(server.data, "root", "--role", "admin");
  const browser = await openBrowser(t, PHONE);
  await browser.addInitScript(() => (window.print = () => {}));
  const desk = await openTab(t, browser, server.url);
  await desk.signIn("root", passwordOf("root"));
  const boards = () =>
    desk.page.$$eval(".boards li", (all) =>
      all.map((row) => [...row.querySelectorAll("bdi")].map((name) => name.textContent[0]).join("")),
    );
  const expectBoards = (wanted) =>
    until(`the boards ${wanted}`, async () => wanted.test((await boards()).join(" ")));

  await follow(desk, "All tournaments");
  await desk.press("New tournament");
  await type(desk, "Name", "open");
  await desk.choose("System", "mcmahon");
  await type(desk, "Rounds", "2");
  await desk.choose("Floor", "25k");
  await attach(desk, FILE, ROSTER);
  await desk.page.getByText("Every setting").click();
  const shown = await desk.page.$$eval("dialog .field", (all) => all.map((field) => field.lastChild.value));
  await desk.inspect("mcmahon-new");
  await save(desk, "Make it");

  // What the form showed as customary is what the server has set.
  await desk.press("Set-up");
  const stored = await desk.page.$$eval("dialog .field", (all) => all.map((field) => field.lastChild.value));
  assert.deepEqual(stored, [shown[1], ...shown.slice(3, -1)]);
  await save(desk, "Cancel");
  await desk.screenshot("mcmahon-bar");
  await desk.press("Set the bar at 1k");
  await desk.sees("bar 1k, floor 25k");

  await desk.press("Look up in the EGD");
  await attach(desk, "The EGD's list", EGD_LINE);
  await desk.press("Find");
  await desk.sees("Bo Ek is not in the list.");
  await desk.sees("Fi Ek is not in the list.");
  await save(desk, "Close");
  await desk.press("Fi Ek");
  await desk.press("Change the details");
  await type(desk, "Always on board", "1");
  await desk.screenshot("mcmahon-player");
  await save(desk);

  await follow(desk, "Pairings");
  for (const [wish, player, opponent] of [
    ["Pair two by hand", "@1", "@4"],
    ["Keep two apart", "@1", "@2"],
  ]) {
    await desk.press(wish);
    await desk.choose("Player", player);
    await desk.choose("Opponent", opponent);
    await save(desk);
  }
  await desk.sees("kept apart");
  await desk.press("Begin: pair round 1");
  await expectBoards(/^EF .*(AD|DA)/);
  await desk.page.locator(".boards").scrollIntoViewIfNeeded();
  await desk.inspect("mcmahon-pairings");

  await desk.press("More about board 1");
  await desk.screenshot("mcmahon-board");
  await desk.press("Why this pairing?");
  await desk.sees("Ed Ek is White, and gives a handicap of 2.");
  await desk.screenshot("mcmahon-why");
  await desk.press("Close");
  await desk.press("Move to another board");
  await type(desk, "Board 1 changes places with board", "3");
  await save(desk);
  await expectBoards(/ EF$/);
  await desk.press("More about board 3");
  await desk.press("Colours and handicap");
  await desk.choose("White", "@6");
  await desk.choose("Handicap", "0");
  await save(desk);
  await expectBoards(/ FE$/);
  await desk.press("More about board 3");
  await desk.press("Swap a player");
  await desk.choose("Changes places with", "@4");
  await save(desk);
  await expectBoards(/AF.* DE$/);
  for (const name of ["Al Ek 2d", "Cy Ek 1k", "Di Ek 2k"]) await desk.press(`${name} wins`);

  await follow(desk, "Standings");
  const scores = ["30", "30", "29", "29", "8", "5"];
  await expectRows(desk, "tbody b", scores);
  await desk.page.locator(".figures").scrollIntoViewIfNeeded();
  await desk.inspect("mcmahon-standings");
  await follow(desk, "Print");
  const [paper] = await Promise.all([desk.page.waitForEvent("popup"), desk.press("Print: Standings")]);
  await paper.getByText("bar 1k, floor 25k").waitFor();
  await paper.getByRole("columnheader", { name: "MMS" }).waitFor();
  await paper.close();
  const [file] = await Promise.all([desk.page.waitForEvent("download"), desk.press("OpenGotha")]);
  assert.equal(file.suggestedFilename(), "open.xml");

  await follow(desk, "All tournaments");
  await desk.press("New tournament");
  await type(desk, "Name", "copy");
  await attach(desk, FILE, fs.readFileSync(await file.path()));
  await save(desk, "Make it");
  await follow(desk, "Standings");
  await expectRows(desk, "tbody b", scores);
});
