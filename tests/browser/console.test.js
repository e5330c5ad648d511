// The admin's console, and commands that are typed in a chat box.
import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, openTab } from "../support/browser.js";
import { FAST, guests, rewrite } from "../support/policies.js";
import { startWebhook } from "../support/receivers.js";
import { addUser, passwordOf, startServer } from "../support/server.js";

test("an admin without a terminal", async (t) => {
  const receiver = await startWebhook(t, (response) => response.writeHead(404).end());
  const config = `${FAST} webhook "results" { url = "${receiver.url}" }
    command "count" { help = "Count.", run = function()
      local lines = {}
      for i = 1, 150 do lines[i] = "<b>line " .. i .. "." end
      return table.concat(lines, "\\n")
    end }`;
  const server = await startServer(t, { config });
  addUser(server.data, "root", "--role", "admin");
  const [ann, ben] = await guests(t, server, "ann", "ben");
  const tab = await openTab(t, await openBrowser(t), server.url);
  const { page } = tab;
  const open = (name) => page.getByRole("navigation").getByRole("link", { name, exact: true }).click();
  const fill = (label, text) => page.getByLabel(label, { exact: true }).fill(text);
  await tab.signIn("root", passwordOf("root"));

  await t.test("runs commands from the chat box, and none of them is said aloud", async () => {
    const say = (text) => tab.say(tab.words.table.shout, text);
    await say("/count");
    await tab.sees("<b>line 100.");
    await tab.inspect("typed");
    await tab.press("Show more");
    await tab.sees("<b>line 150.");
    await tab.button("Show more").waitFor({ state: "detached" });
    await say("/help count");
    await tab.sees("Count.");
    await say("/reprot ben is rude");
    await tab.sees("reprot: Unknown command.");
    await say("//count is a command");
    assert.equal((await ann.expect({ type: "chat" })).text, "/count is a command");
  });

  await t.test("sees the server's health, and why a post failed", async () => {
    await page.getByText("Manage", { exact: true }).click();
    await open("Health");
    await tab.sees("Free on the disk");
    await tab.press("Send a test");
    await receiver.next();
    await tab.sees("The last post to results failed: it answered with status 404");
    await tab.inspect("console-health");
  });

  await t.test("reloads, and reads what is wrong with the file", async () => {
    await open("Configuration");
    rewrite(server, `${FAST}\nroom "club" { sise = 9 }`);
    await tab.press("Reload");
    await tab.sees(/config.lua:2: .*Did you mean "size"/);
    await tab.inspect("console-reload");
    rewrite(server, `${FAST} listen { web = 1 }`);
    await open("Health");
    await tab.sees("The configuration has a fault");
    await open("Configuration");
    await tab.press("Reload");
    await tab.sees("These changes need a restart");
    assert.equal(await page.getByText("Did you mean").count(), 0);
  });

  await t.test("announces to everybody, or to one player", async () => {
    await open("Announcements");
    await fill("Announcement", "We close at ten.");
    await tab.press("Announce");
    await ben.expect({ type: "announcement", text: "We close at ten." });
    await fill("Announcement", "Your bus is here.");
    await fill("Only to this player (optional)", "ann");
    await page.keyboard.press("Enter");
    await ann.expect({ type: "announcement", text: "Your bus is here." });
    await ben.do("ayt");
    assert.ok(!ben.messages.some(({ text }) => text === "Your bus is here."));
  });

  await t.test("starts a game, and annuls it", async () => {
    await open("Games");
    await fill("Black", "ann");
    await fill("White", "zed");
    await tab.press("Start a game");
    await tab.sees("zed is not logged in.");
    await fill("White", "ben");
    await tab.choose("Board", "9");
    await page.getByLabel("White", { exact: true }).press("Enter");
    assert.equal((await ben.expect({ type: "board" })).game.terms.width, 9);
    await tab.sees("ann – ben");
    await tab.inspect("console-games");
    await tab.press("Annul");
    await fill("Reason", "a test");
    await page.getByRole("dialog").getByRole("button", { name: "Annul" }).click();
    await ben.expect({ event: "end", result: { text: "Void" } });
    await page.getByRole("table", { name: "Finished games" }).getByText("ann – ben").waitFor();
  });
});
