import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, openTab, PHONE } from "../support/browser.js";
import { logIn, member, pair } from "../support/members.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { webClient } from "../support/websocket.js";

test("a member's graph, blocks, password, mute and ban, in Japanese", async (t) => {
  const server = await startServer(t, { config: room("rated = true") });
  const root = await member(t, server, "root", "--class", "54", "--role", "admin");
  addUser(server.data, "ann", "--class", "54");
  const script = await logIn(t, server, "ann");
  for (const loser of [root, root, script]) {
    const { id } = await pair(root, script);
    await loser.do("resign");
    await root.expect({ type: "rated", game: id });
  }
  const tab = await openTab(t, await openBrowser(t, { ...PHONE, locale: "ja" }), `${server.url}#player=root`);
  const { account, settings, bar, close } = tab.words;
  await tab.signIn("ann", passwordOf("ann"));

  await t.test("the graph begins before the first game, falls twice and rises", async () => {
    const trace = await tab.page.locator(".graph .trace").getAttribute("points");
    const depths = trace.split(" ").map((point) => Number(point.split(",")[1]));
    assert.deepEqual(
      depths.slice(1).map((depth, index) => Math.sign(depth - depths[index])),
      [1, 1, -1],
    );
    await tab.inspect("graph");
  });

  await t.test("a block is made on a player's page, and lifted in the settings", async () => {
    await tab.press(account.block);
    await tab.button(account.unblock).waitFor();
    assert.equal((await root.ask("challenge", { name: "ann" })).type, "error");
    await tab.press(bar.lobby);
    await tab.press(settings.title);
    await tab.press(account.blocks);
    await tab.button(`${account.unblock} root`).waitFor();
    await tab.inspect("blocks");
    await tab.press(`${account.unblock} root`);
    await tab.sees(account.noBlocks);
    await tab.press(close);
    await root.do("tell", { name: "ann", text: "こんにちは" });
    await tab.sees("こんにちは");
  });

  await t.test("a mute is told with its end and its reason", async () => {
    await root.do("mute", { name: "ann", reason: "暴言" });
    await tab.sees(/発言を禁止されています（20.*まで）。理由：暴言/);
  });

  await t.test("the password is changed, once it is typed alike twice", async () => {
    await tab.press(settings.title);
    await tab.press(account.changePassword);
    await tab.page.getByLabel(account.oldPassword).fill(passwordOf("ann"));
    await tab.page.getByLabel(account.newPassword).fill("pine tree");
    await tab.say(account.again, "pine three");
    await tab.sees(account.differ);
    await tab.inspect("password");
    await tab.say(account.again, "pine tree");
    await tab.sees(account.changed);
  });

  await t.test("a ban is told, and not tried again and again", async () => {
    await root.do("ban", { name: "ann", reason: "不正" });
    await tab.sees("管理者により入場を禁止されています。理由：不正");
    await root.do("unban", { name: "ann" });
    await webClient(t, server, { name: "ann", password: "pine tree" });
  });
});
