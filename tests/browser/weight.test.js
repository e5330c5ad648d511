// What the page costs to load, counted on the wire between the browser and the server.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import test from "node:test";
import { anotherWindow, openBrowser, openTab } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { atEnd } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

/** Passes connections on to the web port, and counts the bytes that come back. */
async function startMeter(t, server) {
  const meter = { bytes: 0 };
  const sockets = [];
  const listener = net.createServer((near) => {
    const far = net.connect(server.webPort, server.host).on("data", ({ length }) => (meter.bytes += length));
    sockets.push(near, far);
    for (const socket of [near, far]) socket.on("error", () => {});
    near.pipe(far).pipe(near);
  });
  await once(listener.listen(0, server.host), "listening");
  atEnd(t, () => {
    listener.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(meter, { url: `http://${server.host}:${listener.address().port}/` });
}

test("at most 120 KB come before the board shows, and under 5 KB for a second visit", async (t) => {
  const server = await startServer(t);
  const browser = await openBrowser(t);
  // Japanese has the largest catalogue.
  for (const [name, locale] of Object.entries({ ann: "en-GB", aki: "ja" })) {
    const meter = await startMeter(t, server);
    const window = await anotherWindow(browser, { locale });
    const tab = await openTab(t, window, meter.url, name);
    const opponent = await webClient(t, server, `${name}2`);
    await opponent.do("challenge", { name, size: 19 });
    await tab.press(tab.words.lobby.accept);
    await tab.page.locator(".stage .edge").waitFor();
    await tab.page.close();
    const firstBytes = meter.bytes;

    await (await openTab(t, window, meter.url)).page.waitForLoadState("networkidle");
    const secondBytes = meter.bytes - firstBytes;
    t.diagnostic(`${locale}: ${firstBytes} bytes to the board, and ${secondBytes} for a second visit`);
    assert.ok(firstBytes <= 120000, `${firstBytes} bytes in ${locale}`);
    assert.ok(secondBytes < 5000, `${secondBytes} bytes in ${locale}`);
  }
});
