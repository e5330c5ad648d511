// The front page, the console's section for the site, and embeds on another site.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { member } from "../support/members.js";
import { addUser, passwordOf, run, scratch, startServer } from "../support/server.js";
import { playOut } from "../support/telnet.js";
import { atEnd } from "../support/wait.js";

const WELCOME = "Välkommen! We meet on <b>Tuesdays</b>.\nSee https://example.org/go.";

/** Gives the origin of a site whose page has a frame for each address in its query. */
async function startOtherSite(t) {
  const other = http.createServer((request, response) => {
    const frames = new URL(request.url, "http://x").searchParams.getAll("frame");
    response.setHeader("Content-Type", "text/html");
    response.end(frames.map((url) => `<iframe src="${url}" width="360" height="440"></iframe>`).join(""));
  });
  await once(other.listen(0, "127.0.0.1"), "listening");
  atEnd(t, () => other.close().closeAllConnections());
  return `http://127.0.0.1:${other.address().port}`;
}

test("a club's site", async (t) => {
  const server = await startServer(t, { config: 'room "club" { rated = true, challenges = true }' });
  const browser = await openBrowser(t);
  const [ann, bob] = [await member(t, server, "ann"), await member(t, server, "bob")];
  async function startGame(points) {
    await ann.do("challenge", { name: "bob", size: 9, color: "black" });
    await bob.do("accept", { name: "ann" });
    await playOut(ann, bob, points);
  }
  await startGame("C3 G7");
  await bob.do("resign");
  await startGame("E5 C3 G4 D7");
  const roster = path.join(scratch(t), "roster.csv");
  fs.writeFileSync(roster, "name,club\nAnna,Lund\nBo,Malmö");
  run(["event", "new", "spring", "--roster", roster, "--data", server.data]);
  const otherSite = await startOtherSite(t);

  addUser(server.data, "boss", "--role", "admin");
  const boss = await openTab(t, browser, `${server.url}#admin=site`);
  await boss.signIn("boss", passwordOf("boss"));

  await t.test("a volunteer sets it up in the console", async () => {
    const { page } = boss;
    await page.getByLabel("The club's name").fill("Lunds goklubb");
    await page.getByLabel("Welcome on the front page").fill(WELCOME);
    await page.getByLabel("House rules").fill(`Be kind.\n${"囲碁".repeat(800)}`);
    await page.getByLabel("Sites that may show").fill(otherSite);
    await boss.press("Save");
    await page.getByRole("heading", { name: "Lunds goklubb" }).waitFor();

    const choose = (name, buffer) =>
      page.getByLabel("A picture").setInputFiles({ name, mimeType: "image/png", buffer });
    await choose("notes.png", Buffer.from("no picture"));
    await boss.press("Use as the logo");
    await boss.sees("That cannot be used.");
    await choose("photo.png", await page.screenshot());
    await page.getByLabel("A picture").evaluate((input) => input.form.requestSubmit());
    await page.waitForFunction(() => document.querySelector("header .logo").naturalWidth === 192);
    await boss.inspect("console-site");
  });

  await t.test("before signing in one sees it with its games and tournaments, and can step in", async (t) => {
    const visitor = await openTab(t, await anotherWindow(browser, PHONE), server.url);
    const { page } = visitor;
    await visitor.sees("We meet on <b>Tuesdays</b>.");
    assert.equal(await page.title(), "Lunds goklubb");
    assert.equal(await page.locator(".welcome a").getAttribute("href"), "https://example.org/go");
    await page.getByRole("link", { name: "spring" }).waitFor();
    assert.equal(await page.locator(".front .stone").count(), 4);
    assert.deepEqual(visitor.frames.fromClient, [], "it has opened no websocket");
    await visitor.inspect("front");

    await page.getByRole("link", { name: /ann – bob/ }).click();
    await page.locator(".stage .edge").waitFor();
    await visitor.press(visitor.words.settings.title);
    await visitor.press("About this club");
    await visitor.sees("Be kind.");
    await visitor.inspect("about");
  });

  await t.test("another site shows a board that follows the game, the ratings and standings", async (t) => {
    const embeds = ["player=ann", "game=1&lang=sv", "ratings&theme=dark", "event=spring"];
    const query = new URLSearchParams(embeds.map((each) => ["frame", `${server.url}embed?${each}`]));
    const page = await browser.newPage();
    atEnd(t, () => page.close());
    await page.goto(`${otherSite}/?${query}`);
    const [live, finished, ratings, standings] = embeds.map((_, index) =>
      page.frameLocator("iframe").nth(index),
    );
    await live.getByText("move 4").waitFor();
    await ann.do("play", { point: "F7" });
    await live.locator(".stone[data-point=F7]").waitFor();
    await finished.getByText(/ann .* vinner/).waitFor();
    await ratings.getByRole("row", { name: /^1 ann/ }).waitFor();
    await standings.getByRole("row", { name: /Bo Malmö/ }).waitFor();
    if (process.env.TACHIAI_SHOTS) await page.screenshot({ path: `${process.env.TACHIAI_SHOTS}/embeds.png` });
  });

  await t.test("closed, it shows its welcome and nothing else", async (t) => {
    await boss.page.getByLabel("Only for members").check();
    await boss.press("Save");
    await boss.page.waitForFunction(() => document.querySelector("[type=checkbox]").defaultChecked);
    const visitor = await openTab(t, await anotherWindow(browser), server.url);
    await visitor.sees("Välkommen!");
    await visitor.page.waitForLoadState("networkidle");
    assert.doesNotMatch(await visitor.page.locator("body").innerText(), /\bann\b|spring/);
    await visitor.signIn("stranger");
    await visitor.sees("This site is only for members.");
  });
});
