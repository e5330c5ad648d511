// The page in front of NNGS, with people who are directly on that.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { directGame, naming, startBridge } from "../support/bridge.js";
import { openBrowser, openTab } from "../support/browser.js";
import { playOut } from "../support/telnet.js";

async function visit(t) {
  const bridge = await startBridge(t);
  const [direct, name] = [await bridge.direct("dir"), bridge.nameFor("page")];
  const tab = await openTab(t, await openBrowser(t), bridge.server.url, name);
  return { bridge, direct, tab: Object.assign(tab, { name }) };
}

test("the page lists, talks to and watches direct users, and says when they are out of reach", async (t) => {
  const { bridge, direct, tab } = await visit(t);
  const rowOf = (text) => tab.page.getByRole("listitem").filter({ hasText: text });
  assert.match(await rowOf(direct.name).textContent(), /on the old serverChallengeMessage$/);
  assert.ok(!(await tab.buttons()).includes("Keep this name"));

  await tab.press(`Message to ${direct.name}`);
  await tab.say(`Message to ${direct.name}`, "a game?");
  await direct.expect(naming`^24 \*${tab}\*: a game\?$`);
  await direct.do(`tell ${tab.name} <i>later</i>`);
  await tab.sees("<i>later</i>");
  await tab.press("Close");
  await tab.say("To everybody", "anybody else?");
  await direct.expect(naming`^21 ${tab} -->> anybody else\?$`);
  await tab.say("A command for the old server", "help ayt");
  await tab.sees("USGE: ayt");
  await tab.say("A command for the old server", "xyzzy");
  await tab.sees("xyzzy: Unknown command.");

  const other = await bridge.direct("other");
  await directGame(direct, other);
  await playOut(direct, other, "A9 B9");
  const watch = rowOf(`${direct.name} – ${other.name}`).getByRole("button", { name: "Watch" });
  await watch.waitFor();
  await tab.screenshot("bridge-lobby");
  await watch.click();
  await direct.do("C9");
  await tab.expectBoard(["bwb......", ...Array(8).fill(".........")]);
  await tab.sees("The old server referees this game");

  bridge.relay.cut();
  await tab.sees("The line to the old server is lost");
  await tab.sees("This board is no longer kept up to date.");
  bridge.relay.mend();
  await tab.sees("You are on the old server again.");
});

test("the page challenges a direct user, and plays a whole game that the old server referees", async (t) => {
  const { direct, tab } = await visit(t);
  await tab.press(`Challenge ${direct.name}`);
  await tab.page.getByLabel("Board").selectOption("9×9");
  await tab.page.getByLabel("Your colour").selectOption("Black");
  await tab.screenshot("bridge-challenge");
  await tab.press("Send challenge");
  await direct.expect(naming`^9 Use <match ${tab} W 9 10 10>`);
  await direct.do(`match ${tab.name} W 9 10 10`);
  await tab.sees("your seat is held but your clock runs");
  const countdowns = async () =>
    (await tab.page.locator(".countdown, :is(.question, .tray) [role=timer]").allTextContents()).join("");
  await direct.do("komi 5.5");
  await tab.sees("asks to change the komi to 5.5");
  assert.equal(await countdowns(), "");
  await tab.press("Agree");
  await tab.sees("Komi is now 5.5.");

  const answer = async (own, theirs) => {
    await tab.play(own);
    await direct.expect(naming`\(B\): ${own === "pass" ? "Pass" : own}`);
    await direct.do(theirs);
  };
  await answer("E5", "C3");
  await tab.press("Resign");
  await tab.sees("Really resign?");
  await tab.screenshot("bridge-game");
  await tab.press("Cancel");
  await tab.page.reload();
  await answer("G7", "A9");
  await answer("pass", "pass");
  await tab.sees("Click the dead stones");
  await tab.click("G7");
  await tab.page.locator('.dead[data-point="G7"]').waitFor();
  await tab.screenshot("bridge-count");
  await tab.press("Undo the marks");
  await tab.sees(`${direct.name} to play.`);
  await direct.do("pass");
  await tab.sees("Click the dead stones");
  assert.equal(await countdowns(), "");
  for (const point of ["C3", "A9"]) {
    await tab.click(point);
    await direct.expect(naming`Removing @ ${point}`);
  }
  await direct.do("done");
  await tab.press("Accept the count");
  await tab.sees(`${tab.name} (Black) wins by 75.5.`);
  await direct.expect(naming`vs ${tab} : White resigns\. W 5\.5 B 81\.0`);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Download SGF")]);
  assert.match(fs.readFileSync(await download.path(), "utf8"), /RE\[B\+75\.5\]/);

  await direct.do(`match ${tab.name} B 13 5 5`);
  await tab.press("Accept");
  await tab.press("Resign");
  await tab.press("Yes, resign");
  await tab.sees(`${direct.name} (Black) wins by resignation.`);
});
