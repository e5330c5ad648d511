import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, openTab } from "../support/browser.js";
import { certify, startTlsServer } from "../support/certificates.js";
import { scratch } from "../support/server.js";
import { igsClient } from "../support/telnet.js";

test("the page and its websocket work over TLS", async (t) => {
  const server = await startTlsServer(t, certify(scratch(t), "server"));
  const bob = await openTab(t, await openBrowser(t, { ignoreHTTPSErrors: true }), server.url, "bob");
  assert.equal(await bob.page.evaluate(() => location.protocol), "https:");
  const alice = await igsClient(t, server, "alice");
  await alice.do("challenge bob 9 nhk:30/60/10 black");
  await bob.press("Accept");
  await alice.expect(/^15 Game /);
  await alice.do("E5");
  await alice.do("resign");
  await bob.sees(/resign.*\./);
});
