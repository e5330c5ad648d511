// A volunteer follows docs/club.md, with no terminal, for an association of 600.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { everythingIn } from "../support/data.js";
import { association } from "../support/members.js";
import { startMailServer } from "../support/receivers.js";
import { addUser, passwordOf, room, startServer } from "../support/server.js";
import { webClient } from "../support/websocket.js";

const password = "pine tree 8";

const label = (tab, name) => tab.page.getByLabel(name, { exact: true }).last();
const follow = (tab, name) => tab.page.getByRole("link", { name, exact: true }).first().click();
const confirm = (tab, name) => tab.page.getByRole("dialog", { name }).getByRole("button", { name }).click();

async function choosePassword(tab, chosen = password, again = chosen) {
  await label(tab, tab.words.signIn.password).fill(chosen);
  await label(tab, tab.words.own.again).fill(again);
}

async function downloadOf(tab, name) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press(name)]);
  return fs.readFileSync(await download.path(), "utf8");
}

async function linkFrom(tab, name) {
  await tab.press(name);
  const url = await label(tab, tab.words.members.link).inputValue();
  await tab.press(tab.words.close);
  return url;
}

test("a volunteer sets up an association of 600", async (t) => {
  const mails = await startMailServer(t);
  const server = await startServer(t, { config: `${room()} ${mails.config}` });
  addUser(server.data, "vera", "--role", "admin");
  const browser = await openBrowser(t);
  const admin = await openTab(t, browser, server.url);
  const phone = await anotherWindow(browser, { ...PHONE, locale: "ja" });
  const { members, own, bar } = admin.words;
  await admin.signIn("vera", passwordOf("vera"));
  await admin.press(bar.manage);
  let links, kid;

  await t.test("the rules for joining", async () => {
    await follow(admin, members.joinTitle);
    await admin.choose(members.whoMay, "approve");
    await label(admin, members.shortest).fill("8");
    await admin.choose(members.weakest, "30k");
    await admin.press(own.save);
    await admin.sees(own.saved);
    await admin.inspect("joining");
  });

  await t.test("a trial run names the faulty rows, and the corrected list brings 600 links", async () => {
    await follow(admin, members.importTitle);
    const choose = (text) =>
      label(admin, members.file).setInputFiles({
        name: "medlemmar.csv",
        mimeType: "text/csv",
        buffer: Buffer.from(text),
      });
    await choose(association().replace("familj1@example.org", "<b>familj1</b> at home"));
    await label(admin, members.childAge).fill("16");
    await admin.press(members.tryIt);
    await admin.sees("New: 599. Updated: 0. Unchanged: 0. Left out: 1.");
    await admin.sees(/Line 7"<b>familj1<\/b> at home" is not one e-mail address/);
    await admin.inspect("import-trial");
    await choose(association());
    await admin.press(members.tryIt);
    await admin.sees("nothing is stored. New: 600.");
    await admin.press(members.importNow);
    await admin.sees("The list is imported. New: 600.");
    await admin.screenshot("import-done");
    const rows = (await downloadOf(admin, members.saveLinks)).trim().split("\r\n").slice(1);
    links = new Map(rows.map((row) => JSON.parse(`[${row}]`)).map(([login, , , url]) => [login, url]));
    assert.equal(new Set(links.values()).size, 600);
    await admin.page.evaluate(() => (window.print = () => {}));
    await admin.press(members.printSlips);
    await admin.page.emulateMedia({ media: "print" });
    assert.equal((await admin.page.locator("body").innerText()).match(/#link=/g).length, 600);
    await admin.screenshot("slips");
    await admin.page.emulateMedia({ media: null });
  });

  await t.test("a member opens her link on a phone, and stays signed in there", async () => {
    kid = await openTab(t, phone, links.get("AnnaB"));
    const { own: ja, signIn, account } = kid.words;
    await choosePassword(kid, "seven 7");
    await kid.press(signIn.asMember);
    await kid.page.getByRole("alert").getByText(ja.passwordHint(8)).waitFor();
    await choosePassword(kid, password, "pine three");
    await kid.page.keyboard.press("Enter");
    await kid.sees(account.differ);
    await choosePassword(kid);
    await label(kid, ja.details.display_name).fill("あんな");
    await label(kid, signIn.stay).check();
    await kid.inspect("link");
    await kid.page.keyboard.press("Enter");
    await kid.sees("あんな (AnnaB)");
    assert.equal(new URL(kid.page.url()).hash, "");
    await kid.page.close();

    kid = await openTab(t, phone, links.get("AnnaB"));
    await kid.sees("このリンクは使用済みか期限切れです");
    await follow(kid, ja.toSignIn);
    await kid.sees("あんな (AnnaB)");
  });

  await t.test("she changes her details and her name, and takes her data", async () => {
    const { own: ja, signIn, settings } = kid.words;
    await kid.press(settings.title);
    await kid.press(kid.words.bar.account);
    assert.equal(await label(kid, ja.details.real_name).inputValue(), "Anna Berg");
    await kid.screenshot("own-account");
    assert.equal(JSON.parse(await downloadOf(kid, ja.download)).accounts[0].federation_id, "10003");
    await kid.press(ja.rename);
    await label(kid, ja.newName).fill("Panda");
    await label(kid, signIn.password).fill(password);
    await confirm(kid, ja.rename);
    await kid.sees("あんな (Panda)");
  });

  await t.test("a moderator is named, and a newcomer applies and is approved", async () => {
    await follow(admin, members.rolesTitle);
    await label(admin, members.login).fill("AsaB");
    await admin.press(members.giveRole);
    await admin.button(`${members.takeRole}: AsaB`).waitFor();
    await admin.inspect("roles");

    const newcomer = await openTab(t, await anotherWindow(browser), server.url);
    await newcomer.inspect("sign-in");
    await follow(newcomer, newcomer.words.signIn.join);
    await label(newcomer, own.details.real_name).fill("Nora Ny");
    await label(newcomer, newcomer.words.signIn.name).fill("nora");
    await label(newcomer, own.details.email).fill("nora@example.org");
    await choosePassword(newcomer);
    await newcomer.inspect("join");
    await newcomer.press(bar.registerAction);
    await newcomer.sees("until a moderator approves");
    await admin.sees("nora asks to become a member.");
    await follow(admin, members.joinTitle);
    await admin.press(`${members.approve}: nora`);
    assert.equal((await mails.next()).headers.subject, "nora is approved as a member.");

    await follow(newcomer, own.toSignIn);
    await follow(newcomer, newcomer.words.signIn.forgot);
    await newcomer.say(own.who, "nora@example.org");
    await newcomer.page.goto((await mails.next()).text.match(/http\S+/)[0]);
    await choosePassword(newcomer, "another tree");
    await newcomer.press(newcomer.words.signIn.asMember);
    await newcomer.sees(newcomer.words.lobby.games);

    await newcomer.page.goto(await linkFrom(admin, members.invite));
    await label(newcomer, newcomer.words.signIn.name).fill("ivar");
    await choosePassword(newcomer);
    await newcomer.press(bar.registerAction);
    await newcomer.sees(newcomer.words.lobby.games);
    assert.equal(await newcomer.button(bar.register).count(), 0);
  });

  await t.test("one member is added by hand, with a link", async () => {
    await follow(admin, members.importTitle);
    await label(admin, own.details.real_name).fill("Ylva Sen");
    const code = (await linkFrom(admin, members.addOne)).split("=")[1];
    const guest = await webClient(t, server, "guest");
    assert.equal((await guest.do("redeem", { code }, "link")).name, "YlvaS");
  });

  await t.test("a member is found, corrected and deleted", async () => {
    await follow(admin, members.title);
    await admin.sees("1 to 50 of 604");
    await admin.inspect("members");
    await follow(admin, members.later);
    await admin.sees("51 to 100 of 604");
    await label(admin, members.searchFor).fill("あんな");
    await admin.press(members.search);
    await admin.sees("1 to 1 of 1");
    await follow(admin, "あんな (Panda)");
    await label(admin, own.details.email).fill("panda@example.org");
    await admin.press(own.save);
    await admin.sees(own.saved);
    await admin.inspect("member");
    assert.match(await linkFrom(admin, members.makeLink), /#link=\w{16}$/);
    await admin.press(own.delete);
    await confirm(admin, own.delete);
    await admin.sees("1 to 50 of 603");
    await kid.sees("アカウントを削除しました");
    assert.equal(await kid.page.evaluate(() => localStorage.getItem("tachiai.device")), null);
    assert.doesNotMatch(everythingIn(server.data).toString(), /panda|あんな|10003/i);
  });
});
