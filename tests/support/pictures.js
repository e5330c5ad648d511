// Follows the manual's guides in a browser, and saves their pictures: node tests/support/pictures.js
// The people in them are made up.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { attach, follow, save, type } from "../browser/events.js";
import { anotherWindow, openBrowser, openTab } from "./browser.js";
import { blocksOf } from "./manual.js";
import { addUser, passwordOf, ROOT, startServer } from "./server.js";
import { webClient } from "./websocket.js";

const WINDOW = { width: 860, height: 560 };
const OPENING = "E5 E3 D3 F3 D4 F5 E6 F6 E7 F7 D2 E2 F8 G8 E8 F4 E4 G9 F9 D1 C1 E1 C2 C6".split(" ");

/** @param subject A page, or a part of one. */
async function takePicture(name, subject) {
  const file = path.join(ROOT, "docs/pictures", `${name}.png`);
  execFileSync("convert", ["-", "+dither", "-colors", "128", "-strip", `png8:${file}`], {
    input: await subject.screenshot(),
  });
}

test("the guides", async (t) => {
  const server = await startServer(t, { config: fs.readFileSync(path.join(ROOT, "lua/club.lua"), "utf8") });
  const browser = await openBrowser(t, { viewport: WINDOW });

  await t.test("a first game", async (t) => {
    const bob = await webClient(t, server, "bob");
    const ann = await openTab(t, browser, server.url, "ann");
    await ann.press("No, thanks");
    await ann.sees("firstday");
    await takePicture("lobby", ann.page);
    await ann.page.getByRole("listitem").filter({ hasText: "firstday" }).getByRole("button").last().click();
    await ann.choose("Board", "9");
    await takePicture("challenge", ann.page.getByRole("dialog"));
    await save(ann, "Send challenge");
    await ann.press("Resign");
    await ann.press("Yes, resign");
    await ann.press("Lobby");

    await bob.do("challenge", { name: "ann", size: 9, color: "white", time: "byoyomi:600/30/3" });
    await ann.press("Accept");
    for (const [index, point] of [...OPENING, "pass", "pass"].entries()) {
      if (index === OPENING.length) await takePicture("game", ann.page);
      if (index % 2 === 0) await ann.play(point);
      else {
        await bob.expect({ type: "event", event: "move", who: "black" });
        await bob.do(point === "pass" ? "pass" : "play", point === "pass" ? {} : { point });
      }
    }
    await ann.button("Accept the count").waitFor();
    await ann.click("C6");
    await ann.sees("As marked: White by 1.5");
    await takePicture("count", ann.page);
  });

  addUser(server.data, "vera", "--role", "admin");
  const admin = await openTab(t, await anotherWindow(browser, { viewport: WINDOW }), server.url);
  await admin.signIn("vera", passwordOf("vera"));

  await t.test("a first tournament", async () => {
    await follow(admin, "All tournaments");
    await admin.press("New tournament");
    await type(admin, "Name", "spring");
    await admin.choose("System", "mcmahon");
    await type(admin, "Rounds", "3");
    await takePicture("new-tournament", admin.page.getByRole("dialog"));
    await attach(
      admin,
      "Roster (CSV), OpenGotha or TRF file",
      blocksOf("docs/first-tournament.md", "csv")[0],
    );
    await save(admin, "Make it");
    await admin.page.getByRole("button", { name: /^Set the bar at/ }).click();
    await admin.press("Begin: pair round 1");
    await admin.page.locator(".boards li").first().getByRole("button").first().click();
    await admin.page.locator(".toast:visible").waitFor({ state: "hidden" });
    await takePicture("pairings", admin.page.locator(".panel", { has: admin.page.locator(".boards") }));
  });

  await t.test("a club's members, and its server's health", async () => {
    await admin.press("Manage");
    await follow(admin, "Health");
    await admin.sees("Nothing needs attention.");
    await takePicture("health", admin.page);
    await follow(admin, "Import");
    await attach(admin, admin.words.members.file, blocksOf("docs/club.md", "csv")[0]);
    await admin.press("Trial run");
    await admin.sees("nothing is stored");
    await takePicture("import", admin.page.locator(".panel", { hasText: "nothing is stored" }).last());
  });
});
