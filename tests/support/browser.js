// The page in Debian's Chromium, worked as a person would. Console errors and traffic outside the schema
// fail the test. With TACHIAI_SHOTS set to a folder, screenshots are saved there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { chromium } from "playwright-core";
import { wordsIn } from "./languages.js";
import { atEnd, PATIENCE_MS, until } from "./wait.js";
import { assertValid } from "./websocket.js";

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const DESKTOP = { width: 1200, height: 800 };
const SMALL = { width: 360, height: 740 };
const SHOT_SIZES = [
  { width: 320, height: 553 },
  { width: 390, height: 780 },
  { width: 640, height: 320 },
  DESKTOP,
];

/** Options for a window. */
export const PHONE = { viewport: SMALL, hasTouch: true, colorScheme: "dark" };

/** Long enough for a press to play. */
export const FIRM_MS = 200;

/** Runs in the page, and keeps what it would say and sound. */
function listenIn() {
  window.heard = { said: [], tones: 0 };
  speechSynthesis.speak = ({ text }) => window.heard.said.push(text);
  OscillatorNode.prototype.start = () => window.heard.tones++;
  OscillatorNode.prototype.stop = () => {};
}

/** One browser window, whose tabs share all that tabs do. */
export async function openBrowser(t, options = {}) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  atEnd(t, () => browser.close());
  return openWindow(browser, options);
}

/** Another person's window, which saves starting another browser. */
export const anotherWindow = (context, options) => openWindow(context.browser(), options);

async function openWindow(browser, options) {
  const context = await browser.newContext({ viewport: DESKTOP, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(listenIn);
  return context;
}

class Tab {
  words = wordsIn("en");

  constructor(t, page) {
    this.page = page;
    this.frames = { fromClient: [], fromServer: [] };
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (message) => {
      const isAboutCut =
        /WebSocket (connection to .* failed|is closed)/.test(message.text()) ||
        (/net::ERR_/.test(message.text()) && /\/(api|lang)\//.test(message.location().url));
      // The first screen asks for games and tournaments, which a club may keep to itself.
      const isRefusal = message.text().includes("403") && message.location().url.includes("/api/");
      if (message.type() === "error" && !isAboutCut && !isRefusal) problems.push(message.text());
    });
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => this.frames.fromClient.push(JSON.parse(payload)));
      socket.on("framereceived", ({ payload }) => this.frames.fromServer.push(JSON.parse(payload)));
    });
    atEnd(t, () => {
      assert.deepEqual(problems, []);
      for (const [direction, frames] of Object.entries(this.frames))
        for (const frame of frames) assertValid(direction, frame);
    });
  }

  async signIn(name, password = "") {
    const text = this.words.signIn;
    await this.page.getByLabel(text.name).fill(name);
    await this.page.getByLabel(text.password).fill(password);
    await this.press(password ? text.asMember : text.asGuest);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  choose(name, option) {
    return this.page.getByRole("combobox", { name, exact: true }).selectOption(option);
  }

  async switchTo(language) {
    await this.press(this.words.settings.title);
    await this.choose(this.words.settings.language, language);
    this.words = wordsIn(language);
    await this.press(this.words.close);
  }

  /** Stops the page's clocks `elapsedMs` after where they were first stopped, so a slow machine cannot be late. */
  setClocks(elapsedMs) {
    return this.page.evaluate((ms) => {
      window.stoppedAtMs ??= performance.now();
      performance.now = () => window.stoppedAtMs + ms;
    }, elapsedMs);
  }

  heard() {
    return this.page.evaluate(() => window.heard);
  }

  hears(text) {
    return until(`the page to say "${text}"`, async () => (await this.heard()).said.includes(text));
  }

  async say(label, text) {
    const input = this.page.getByRole("textbox", { name: label, exact: true });
    await input.fill(text);
    await input.press("Enter");
  }

  buttons() {
    return this.page.getByRole("button").allTextContents();
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Where a point is on the screen, going by the drawn edge of the grid. */
  placeOf(point) {
    return this.page.evaluate(
      ([column, line]) => {
        const edge = document.querySelector(".stage .edge");
        edge.scrollIntoView({ block: "nearest" });
        const { x, y } = new DOMPoint(column, edge.height.baseVal.value + 1 - line).matrixTransform(
          edge.getScreenCTM(),
        );
        return [x, y];
      },
      [COLUMNS.indexOf(point[0]), Number(point.slice(1))],
    );
  }

  async click(point) {
    const place = await this.placeOf(point);
    await this.gesture("mouse", [
      ["down", place, 0],
      ["up", place, FIRM_MS],
    ]);
  }

  async inputSession() {
    return (this.input ??= await this.page.context().newCDPSession(this.page));
  }

  /** The commands of that name that the page has sent. */
  sent(name) {
    return this.frames.fromClient.filter(({ command }) => command === name);
  }

  /** Real input from a "mouse", a "pen" or a "touch". Each step is "down", "move" or "up"; a point, or a place on
   * the screen; and the milliseconds since the step before. The events carry those times, whatever the load. */
  async gesture(device, steps) {
    await this.inputSession();
    this.inputAtMs ??= Date.now();
    for (const [action, where, afterMs] of steps) {
      const [x, y] = Array.isArray(where) ? where : await this.placeOf(where);
      this.inputAtMs = action === "down" ? Date.now() : this.inputAtMs + afterMs;
      const timestamp = this.inputAtMs / 1000;
      if (device === "touch") {
        const type = { down: "touchStart", move: "touchMove", up: "touchEnd" }[action];
        await this.input.send("Input.dispatchTouchEvent", {
          type,
          timestamp,
          touchPoints: action === "up" ? [] : [{ x, y }],
        });
      } else {
        const type = { down: "mousePressed", move: "mouseMoved", up: "mouseReleased" }[action];
        const buttons = { button: "left", buttons: action === "up" ? 0 : 1, clickCount: 1 };
        await this.input.send("Input.dispatchMouseEvent", {
          type,
          timestamp,
          x,
          y,
          pointerType: device,
          ...buttons,
        });
      }
    }
  }

  async pass() {
    await this.press(this.words.table.pass);
    await this.press(this.words.table.confirmed.pass);
  }

  async play(point) {
    await this.#shows(".status", this.words.table.yourMove);
    if (point === "pass") return this.pass();
    await this.click(point);
    await this.#shows(`.stone[data-point="${point}"]`);
  }

  /** Much quicker than a locator, which counts in a game of hundreds of moves. */
  #shows(selector, text = "") {
    const isThere = ([css, wanted]) => document.querySelector(css)?.textContent.includes(wanted);
    return until(`${selector} ${text}`, () => this.page.evaluate(isThere, [selector, text]));
  }

  /** Waits until the drawn stones are these rows of "b", "w" and ".". */
  async expectBoard(rows) {
    const wanted = rows.flatMap((row, y) =>
      [...row].flatMap((stone, x) => (stone === "." ? [] : `${stone}${COLUMNS[x]}${rows.length - y}`)),
    );
    const drawn = () =>
      this.page.$$eval(".stone", (stones) =>
        stones.map((stone) => stone.classList[1][0] + stone.dataset.point),
      );
    await until(`the stones ${wanted}`, async () => `${await drawn()}` === `${wanted}`);
  }

  clock(color) {
    return this.page.locator(`.plate[data-color="${color}"] .figure`).textContent();
  }

  /** At each size, by turns light and dark. */
  async screenshot(name) {
    if (!process.env.TACHIAI_SHOTS) return;
    const own = this.page.viewportSize();
    const root = this.page.locator("html");
    const setTheme = (theme) => root.evaluate((html, wanted) => (html.dataset.theme = wanted), theme);
    const ownTheme = await root.getAttribute("data-theme");
    for (const [index, size] of SHOT_SIZES.entries()) {
      const file = `${name}-${this.words.code}-${size.width}.png`;
      await this.page.setViewportSize(size);
      await setTheme((index + name.length) % 2 ? "dark" : "light");
      await this.page.screenshot({ path: path.join(process.env.TACHIAI_SHOTS, file) });
    }
    await setTheme(ownTheme);
    await this.page.setViewportSize(own);
  }

  /** What every screen must pass: axe-core, the window's width, and no word left out or left in English. */
  async inspect(name) {
    if (!(await this.page.evaluate(() => "axe" in window)))
      await this.page.evaluate((await import("axe-core")).default.source);
    const { faults, overflowPx, text } = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
      const boxes = [document.documentElement, ...document.querySelectorAll("dialog")];
      return {
        faults: violations
          .filter(({ impact }) => impact === "serious" || impact === "critical")
          .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        overflowPx: Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)),
        text: document.body.innerText,
      };
    });
    assert.deepEqual({ name, faults, overflowPx }, { name, faults: [], overflowPx: 0 });
    assert.doesNotMatch(text, /undefined|null|NaN|false|\[object/);
    if (this.words.code === "ja") assert.doesNotMatch(text, /[A-Za-z]{2,} [a-z]{2,}/);
    await this.screenshot(name);
  }
}

/** Opens the page, and with a name enters as that guest. */
export async function openTab(t, browser, url, name) {
  const tab = new Tab(t, await browser.newPage());
  atEnd(t, () => tab.page.close()); // or it would go on calling its server, and slow the tests that follow
  await tab.page.goto(url);
  await tab.page.locator(".screen").waitFor({ state: "attached" }); // which waits for the catalogue
  tab.words = wordsIn(await tab.page.locator("html").getAttribute("lang"));
  if (name) {
    await tab.signIn(name);
    await tab.page.locator("header .self").waitFor();
  }
  return tab;
}
