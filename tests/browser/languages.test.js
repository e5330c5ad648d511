import assert from "node:assert/strict";
import test from "node:test";
import { anotherWindow, openBrowser, openTab, PHONE } from "../support/browser.js";
import { TRANSLATIONS, translatorIn } from "../support/languages.js";
import { startServer } from "../support/server.js";
import { webClient } from "../support/websocket.js";

const cataloguesFetched = (tab) =>
  tab.page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/[^/]+\.mo$/) ?? []),
  );

test("the page speaks each language, on a phone", async (t) => {
  const server = await startServer(t);
  const browser = await openBrowser(t);
  const bob = await webClient(t, server, "bob");
  for (const code of ["en", ...TRANSLATIONS]) {
    await t.test(code, async (t) => {
      const tab = await openTab(t, await anotherWindow(browser, { ...PHONE, locale: code }), server.url);
      const { words } = tab;
      assert.equal(words.code, code);
      assert.deepEqual(await cataloguesFetched(tab), code === "en" ? [] : [`${code}.mo`]);

      await tab.signIn("bob");
      await tab.sees(translatorIn(code)._("The name %s is in use. Choose another.", "bob"));
      const name = `ann${code.replace("-", "")}`;
      await tab.signIn(name);
      await tab.page.locator("header .self").waitFor(); // the first screen lists games too
      await tab.sees(words.lobby.games);
      await bob.do("challenge", { name, size: 9, color: "white", time: "byoyomi:600/30/3" });
      await tab.sees(words.lobby.challengeFrom("bob"));
      await tab.inspect("language-lobby");

      await tab.press(words.lobby.accept);
      await tab.play("E5");
      await bob.do("pass");
      await tab.pass();
      await tab.sees(words.ending.tidy);
      await tab.inspect("language-count");
      await bob.do("resign");
    });
  }
});

test("a catalogue that cannot be had leaves the language as it is", async (t) => {
  const server = await startServer(t);
  const tab = await openTab(t, await openBrowser(t), server.url);
  await tab.page.route("**/*.mo", (route) => route.fulfill({ body: "" }));
  await tab.choose(tab.words.settings.language, "ja");
  await tab.sees(tab.words.bar.unreachable);
  assert.equal(await tab.page.getByLabel(tab.words.settings.language).inputValue(), "en");
});
