// Pressing a button twice, as a double click, a double tap or two Enters do.
import assert from "node:assert/strict";
import { schema } from "../support/websocket.js";
import { until } from "../support/wait.js";

const BETWEEN_MS = 350; // long enough for the answer to the first to have come
const DOUBLE_PRESS_MS = 500;

/** These would take away the player or the screen that is being walked. */
const ENDS_WALK = /^(Sign out|Delete)/;
/** These players have the same buttons as bob. */
const REPEATED = / (black|white|dora)$/;

const READS = schema.definitions.fromClient.oneOf
  .filter(({ $comment }) => $comment?.includes("reads only"))
  .flatMap(({ properties }) => properties.command.enum);

/** Every command has its answer. */
function settled({ frames: { fromClient, fromServer } }) {
  const last = () => fromClient.findLast(({ command }) => command !== "ayt");
  return until("the answers", () => fromServer.some(({ id }) => id === last().id));
}

/** The events carry their own times, so a busy machine cannot pull the two apart. */
async function sendTwice(tab, button, way) {
  const { x, y, width, height } = await button.boundingBox();
  const place = { x: x + width / 2, y: y + height / 2 };
  const mouse = (type, clickCount) => ["Mouse", { type, ...place, button: "left", clickCount }];
  const touch = (type, ...touchPoints) => ["Touch", { type, touchPoints }];
  const key = (type, text) => ["Key", { type, text, key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 }];
  const input = await tab.inputSession();
  const startMs = Date.now();
  if (way === "keys") await button.focus();
  for (const count of [1, 2]) {
    const events = {
      mouse: [mouse("mousePressed", count), mouse("mouseReleased", count)],
      touch: [touch("touchStart", place), touch("touchEnd")],
      keys: [key("keyDown", "\r"), key("keyUp")],
    }[way];
    const atMs = startMs + (count - 1) * BETWEEN_MS;
    await until("the second press", () => Date.now() >= atMs);
    for (const [device, event] of events)
      await input.send(`Input.dispatch${device}Event`, { ...event, timestamp: atMs / 1000 });
  }
  await until("the double press to be over", () => Date.now() > startMs + BETWEEN_MS + DOUBLE_PRESS_MS);
}

/** One click may arrive, nothing may be sent twice, and with `mayFail` false nothing may be refused.
 * `way` is "mouse", "touch" or "keys". */
export async function pressTwice(tab, button, way, mayFail = false) {
  const isReady = (each) => !each.closest(":disabled, [inert], [aria-disabled=true]");
  await until("the button to be ready", () => button.evaluate(isReady));
  await button.evaluate((each) => each.scrollIntoView({ block: "center" }));
  const name = await button.textContent();
  await tab.page.evaluate(() => {
    window.clicks = 0;
    // Below the window, where the page drops a second click. A download makes a click of its own.
    window.countClick ??= (event) => (window.clicks += event.isTrusted);
    document.addEventListener("click", window.countClick, true);
  });
  const [sentBefore, heardBefore] = [tab.frames.fromClient.length, tab.frames.fromServer.length];
  await sendTwice(tab, button, way);
  await settled(tab);
  const changes = tab.frames.fromClient.slice(sentBefore).filter(({ command }) => !READS.includes(command));
  const texts = changes.map((command) => JSON.stringify({ ...command, id: undefined }));
  const refusals = tab.frames.fromServer
    .slice(heardBefore)
    .filter(({ type, id }) => type === "error" && !mayFail && changes.some((change) => change.id === id));
  assert.deepEqual(
    { name, clicks: await tab.page.evaluate(() => window.clicks), texts, refusals },
    { name, clicks: 1, texts: [...new Set(texts)], refusals: [] },
  );
}

/** Closes every dialog, and shows the screen at `link`. The way leads through the lobby, so that its coming is seen. */
async function returnTo(tab, link) {
  const { page } = tab;
  const goTo = (hash) => page.evaluate((wanted) => (location.hash = wanted), hash);
  const shown = await page.evaluate(() => {
    for (const each of document.querySelectorAll("dialog")) each.close();
    return location.hash;
  });
  if (shown !== link) {
    await goTo("");
    await page.locator(".lobby").waitFor();
    await goTo(link);
    if (link) await page.locator(".lobby").waitFor({ state: "detached" });
  }
  await settled(tab);
}

/** Presses each button of a screen, and those of the dialogs that they open, and has axe look at each. `pressed`
 * gathers them as "where: label", and those that are in it already are left out. The last goes first, since Cancel follows the action. */
export async function pressEveryButtonTwice(tab, link, pressed) {
  const { page } = tab;
  const dialog = page.locator("dialog[open]").last();
  const describe = (buttons, screen) =>
    buttons.map((each) => {
      const where = each.closest(".tray, header, dialog");
      const label = (each.ariaLabel ?? each.textContent).trim();
      return { label, key: `${where ? (where.ariaLabel ?? where.localName) : screen}: ${label}` };
    });
  /** `way` is the buttons that open a dialog, in order. */
  async function walk(way) {
    for (;;) {
      await returnTo(tab, link);
      for (const [depth, name] of way.entries()) {
        const opener = (depth ? dialog : page).getByRole("button", { name, exact: true }).first();
        if (!(await opener.count())) return; // the dialog's action has done away with it
        await opener.click();
        await settled(tab);
        await dialog.waitFor();
      }
      const scope = way.length ? dialog : page;
      const buttons = await scope
        .locator("button:visible:enabled:not([data-repeats])")
        .evaluateAll(describe, link);
      const { label, key } =
        buttons.findLast(
          (each) => !pressed.has(each.key) && !ENDS_WALK.test(each.label) && !REPEATED.test(each.label),
        ) ?? {};
      if (!key) return;
      pressed.add(key);
      await pressTwice(tab, scope.getByRole("button", { name: label, exact: true }).first(), "mouse", true);
      const title = (await dialog.count()) && (await dialog.getAttribute("aria-label"));
      if (!title || pressed.has(title)) continue;
      pressed.add(title);
      await tab.inspect(`dialog-${title.replace(/\W+/g, "-")}`);
      await walk([...way, label]);
    }
  }
  await returnTo(tab, link);
  await tab.inspect(`screen${link.replace(/\W+/g, "-")}`);
  await walk([]);
}

/** The addresses of a screen's tabs. */
export async function tabsOf(tab, link) {
  await returnTo(tab, link);
  const links = await tab.page.$$eval("main nav a", (all) => all.map(({ hash }) => hash));
  await returnTo(tab, "");
  return links;
}
