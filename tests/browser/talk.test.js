// Private messages, a game's chat, reports and the moderators' desk.
import assert from "node:assert/strict";
import test from "node:test";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { logIn } from "../support/members.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { until } from "../support/wait.js";

test("talk in the page", async (t) => {
  const server = await startServer(t, { config: `${room()} room "quiet" {}`, users: ["ann", "bob"] });
  addUser(server.data, "root", "--role", "admin");
  const bob = await logIn(t, server, "bob");
  await bob.do("tell", { name: "ann", text: "Are you coming on Thursday?" });
  await bob.do("chat", { text: "Anybody for 9x9?" });
  const phone = await openBrowser(t, PHONE);
  const ann = await openTab(t, phone, server.url);
  await ann.signIn("ann", passwordOf("ann"));
  const { page } = ann;
  const [tray, dialog] = [page.locator(".tray"), page.getByRole("dialog")];
  const logged = (within = page.locator("main")) => within.locator(".log bdi").allTextContents();
  const isMarked = () => ann.frames.fromClient.some(({ command }) => command === "markread");

  await t.test("a message that has waited is counted, and has its own place", async () => {
    await ann.sees("Anybody for 9x9?");
    await ann.sees("Kept for 14 days.");
    await ann.button("1 unread message").waitFor();
    await ann.inspect("talk-lobby");
    await ann.press("Read");
    await ann.sees("Are you coming");
    await ann.inspect("talk-conversations");
    await dialog.getByRole("button", { name: /^bob/ }).click();
    await until("it to be marked as read", isMarked);
    await ann.say("Message to bob", "はい".repeat(100));
    await page.keyboard.press("Enter");
    await dialog.getByText("はいはい").waitFor();
    await ann.inspect("talk-conversation");
    await dialog.getByRole("button", { name: "Close" }).click();
    await ann.button("Messages").waitFor();
    assert.deepEqual(await logged(), ["Anybody for 9x9?"]);
    const { lines } = await bob.do("chatlog", { of: "ann" }, "chatlog");
    assert.deepEqual(
      lines.map(({ from }) => from),
      ["bob", "ann"],
    );
  });

  await t.test("a line that is refused is not shown, and stays in the box", async () => {
    await bob.do("privacy", { where: "private", who: "nobody" });
    await ann.press("Message to bob");
    await ann.say("Message to bob", "Hello?");
    await ann.sees("bob does not take messages from you.");
    assert.equal(await dialog.getByRole("textbox").inputValue(), "Hello?");
    assert.ok(!(await logged(dialog)).includes("Hello?"));
    await page.keyboard.press("Escape");
    await bob.do("privacy", { where: "private", who: "everybody" });
  });

  await t.test(
    "the opponent's line comes to a player who looks elsewhere, and back after a reload",
    async () => {
      await bob.do("challenge", { name: "ann", size: 9, color: "black", time: "untimed" });
      await ann.press("Accept");
      await ann.say("To your opponent", "Have fun");
      await bob.expect({ type: "chat", text: "Have fun" });
      await ann.press("Lobby");
      await bob.do("say", { text: "You play like a fool" });
      await tray.getByText("You play like a fool").waitFor();
      await ann.press("Reply");
      await until("the cursor", () =>
        page.evaluate(() => document.activeElement.ariaLabel === "To your opponent"),
      );
      await page.reload();
      await ann.sees("like a fool");
      assert.deepEqual(await logged(), ["Have fun", "You play like a fool"]);
      await ann.inspect("talk-game");
      await bob.do("resign");
      await bob.do("tell", { name: "ann", text: "Thanks anyway" });
      await ann.sees("Thanks anyway");
    },
  );

  await t.test("a line is reported, also by keyboard", async () => {
    await page.getByRole("log").focus();
    for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await dialog.getByText("You play like a fool").waitFor();
    await dialog.getByLabel("What has happened?").fill("He was rude");
    await ann.inspect("talk-report");
    await ann.press("Send the report");
    await ann.sees("Your report has gone to the moderators.");
  });

  await t.test("the last opponent's message is still there after leaving the board", async () => {
    await ann.press("Lobby");
    await ann.press("Message to bob");
    await dialog.getByText("Thanks anyway").waitFor();
    await page.keyboard.press("Escape");
  });

  const root = await openTab(t, await anotherWindow(phone), server.url);
  await root.signIn("root", passwordOf("root"));
  const confirm = (label) => root.page.getByRole("dialog").getByRole("button", { name: label }).click();

  await t.test("a moderator reads the evidence, mutes, undoes that, and closes the report", async () => {
    await root.page.locator(".tray").getByRole("button", { name: "Open" }).click();
    await root.sees("He was rude");
    await root.inspect("desk-reports");
    await root.page.getByRole("link", { name: "Report number 1" }).click();
    assert.match(
      await root.page.locator(".evidence [aria-current]").textContent(),
      /privately to ann.*a fool/,
    );
    await root.press("Mute");
    await root.page.getByRole("dialog").getByLabel("Reason").fill("Be kind");
    await root.inspect("desk-mute");
    await confirm("Mute");
    await bob.expect({ code: "muted", sanction: { reason: "Be kind" } });
    await root.button("Undo").waitFor();
    await root.inspect("desk-report");
    await root.press("Undo");
    await root.sees("Undone by root.");
    await bob.do("shout", { text: "Sorry" });
    await root.press("Close the report");
    await root.sees("There are none.");
  });

  await t.test("a warning stays until it is confirmed, and a child's choices are a moderator's", async () => {
    await root.page.getByRole("link", { name: "Sanctions" }).click();
    await root.say("Name", "anne");
    await root.sees("No account here has this name.");
    await root.say("Name", "ann");
    await root.page.getByRole("heading", { name: "ann", exact: true }).waitFor();
    await root.press("Warn");
    await root.page.getByRole("dialog").getByLabel("Reason").fill("No stalling");
    await confirm("Warn");
    await tray.getByText("A moderator warns you: No stalling").waitFor();
    await ann.press("I understand");
    await root.press("Mark as a child's account");
    await root.choose("An opponent's chat from", "members");
    await root.sees("Changed who may write");
    await root.inspect("desk-sanctions");

    await root.page.getByRole("link", { name: "Chat" }).click();
    await root.page.getByLabel("Private messages").fill("30");
    await root.press("Save");
    await root.sees("The change is saved.");

    await ann.press("Settings");
    await ann.press("Who may write to me");
    await ann.sees("Kept for 30 days.");
    const choice = dialog.getByRole("combobox", { name: "An opponent's chat from" });
    assert.deepEqual([await choice.inputValue(), await choice.isDisabled()], ["members", true]);
    await ann.say("Name", "bob");
    await ann.button("Remove bob").waitFor();
    await ann.inspect("talk-privacy");
  });
});
