// The page in Debian's Chromium, worked as a person would. Console errors and traffic outside the schema
// fail the test. With TACHIAI_SHOTS set to a folder, screenshots are saved there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { chromium } from "playwright-core";
import { atEnd, PATIENCE_MS, until } from "./wait.js";
import { assertValid } from "./websocket.js";

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/** One browser window, whose tabs share all that tabs do. */
export async function openBrowser(t, options = {}) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  atEnd(t, () => browser.close());
  const context = await browser.newContext({ viewport: { width: 1200, height: 800 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

class Tab {
  constructor(t, page) {
    this.page = page;
    this.frames = { fromClient: [], fromServer: [] };
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (message) => {
      const isAboutCut = /WebSocket (connection to .* failed|is closed)/.test(message.text());
      if (message.type() === "error" && !isAboutCut) problems.push(message.text());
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
    await this.page.getByLabel("Name").fill(name);
    await this.page.getByLabel("Password").fill(password);
    await this.press(password ? "Sign in" : "Enter as a guest");
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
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
    return this.page.getByText(text).first().waitFor();
  }

  /** Where a point is on the screen, going by the drawn edge of the grid. */
  placeOf(point) {
    return this.page.locator(".goban .edge").evaluate(
      (edge, [column, line]) => {
        const { x, y } = new DOMPoint(column, edge.height.baseVal.value + 1 - line).matrixTransform(
          edge.getScreenCTM(),
        );
        return [x, y];
      },
      [COLUMNS.indexOf(point[0]), Number(point.slice(1))],
    );
  }

  async click(point) {
    await this.page.mouse.click(...(await this.placeOf(point)));
  }

  async pass() {
    await this.press("Pass");
    await this.press("Yes, pass");
  }

  async play(point) {
    await this.sees("Your move.");
    if (point === "pass") return this.pass();
    await this.click(point);
    await this.page.locator(`.stone[data-point="${point}"]`).waitFor();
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

  async screenshot(name) {
    if (process.env.TACHIAI_SHOTS)
      await this.page.screenshot({ path: path.join(process.env.TACHIAI_SHOTS, `${name}.png`) });
  }
}

/** Opens the page, and with a name enters as that guest. */
export async function openTab(t, browser, url, name) {
  const tab = new Tab(t, await browser.newPage());
  await tab.page.goto(url);
  if (name) {
    await tab.signIn(name);
    await tab.sees("Games in progress");
  }
  return tab;
}
