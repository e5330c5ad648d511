// An X display of its own for a real IGS client: its windows, its pixels and its mouse.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { scratch, stopChild } from "./server.js";
import { atEnd, until } from "./wait.js";

const SCREEN = { width: 1280, height: 900 };

export class Desktop {
  /** For how long a click keeps the button down. */
  holdS = 0;

  static async start(t) {
    const desktop = new Desktop();
    const screen = `${SCREEN.width}x${SCREEN.height}x24`;
    const options = ["-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"];
    const display = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
    atEnd(t, () => stopChild(display, "SIGTERM"));
    const [number] = await once(display.stdout, "data");
    // The clients come set up for public servers, so each gets a home in which it knows only ours.
    desktop.home = scratch(t);
    desktop.env = {
      PATH: "/usr/bin:/usr/games",
      HOME: desktop.home,
      DISPLAY: `:${Number(number)}`,
      LANG: "C.UTF-8",
    };
    atEnd(t, async () => {
      if (process.env.TACHIAI_SHOTS) await desktop.screenshot(t.name);
      await desktop.kill();
    });
    return desktop;
  }

  async #tool(program, ...args) {
    const options = { env: this.env, encoding: "buffer", maxBuffer: 1 << 24 };
    return (await promisify(execFile)(program, args.map(String), options)).stdout;
  }

  launch(settingsFile, settings, program, ...args) {
    const file = path.join(this.home, settingsFile);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, settings);
    this.program = spawn(program, args, { env: this.env, stdio: "ignore" });
  }

  async kill() {
    if (this.program) await stopChild(this.program, "SIGKILL");
  }

  assertRunning() {
    assert.deepEqual(
      [this.program.exitCode, this.program.signalCode],
      [null, null],
      "the client has crashed",
    );
  }

  /** The id of a window whose title matches, or nothing. */
  async find(title) {
    this.assertRunning();
    const found = await this.#tool("xdotool", "search", "--onlyvisible", "--name", title).catch(() => "");
    return `${found}`.trim().split("\n").at(-1);
  }

  window(title) {
    return until(`a window titled ${title}`, () => this.find(title));
  }

  /** There is no window manager, so this is how a window comes to the top left and to the front. */
  async raise(title) {
    const id = await this.window(title);
    await this.#tool("xdotool", "windowmove", id, 0, 0, "windowraise", id, "windowfocus", id);
  }

  async resize(title, [width, height]) {
    await this.#tool("xdotool", "windowsize", await this.window(title), width, height);
  }

  click([x, y], times = 1) {
    if (this.holdS && times === 1)
      return this.#tool(
        "xdotool",
        "mousemove",
        x,
        y,
        "sleep",
        0.1,
        "mousedown",
        1,
        "sleep",
        this.holdS,
        "mouseup",
        1,
      );
    return this.#tool(
      "xdotool",
      "mousemove",
      x,
      y,
      "sleep",
      0.1,
      "click",
      "--repeat",
      times,
      "--delay",
      60,
      1,
    );
  }

  rightClick([x, y]) {
    return this.#tool("xdotool", "mousemove", x, y, "sleep", 0.1, "click", 3);
  }

  /** A window that has only just appeared may miss a click, so this clicks until it has its effect. */
  async clickUntil(place, what, hasEffect, times = 1) {
    await until(what, async () => {
      await this.click(place instanceof Function ? await place() : place, times);
      return until(what, hasEffect, 3000).catch(() => false);
    });
  }

  type(text) {
    return this.#tool("xdotool", "type", "--delay", 20, `${text}\r`);
  }

  /** A part of the screen, with a byte for each pixel, or three for "rgb". */
  pixels([x, y, width, height], format = "gray") {
    return this.#tool(
      "import",
      "-window",
      "root",
      "-crop",
      `${width}x${height}+${x}+${y}`,
      "-depth",
      8,
      `${format}:-`,
    );
  }

  /**
   * Reads a board off the screen, as rows of "b", "w" and ".". `placeOf` gives the centre of a point.
   * With `hasCrosses`, territory and dead stones are crossed out.
   */
  async readBoard(size, placeOf, hasCrosses = false) {
    await this.#tool("xdotool", "mousemove", SCREEN.width - 1, SCREEN.height - 1);
    const screen = await this.pixels([0, 0, SCREEN.width, SCREEN.height], "rgb");
    const spacing = placeOf(1, 0)[0] - placeOf(0, 0)[0];
    const offset = Math.round(spacing * (hasCrosses ? 0.33 : 0.26)); // off the lines, the shine and the mark of the last move
    const drop = hasCrosses ? Math.round(spacing * 0.1) : offset;
    // Wood has colour, and so has a dead stone, through which the wood shows.
    const letterAt = ([x, y]) => {
      const patch = [0, 1, 2, 3].map(
        (step) => 3 * ((y + drop + (step >> 1)) * SCREEN.width + x + offset + (step & 1)),
      );
      if (patch.some((at) => screen[at] - screen[at + 2] > 20)) return ".";
      const centre = screen[3 * (y * SCREEN.width + x)];
      if (hasCrosses && Math.abs(centre - screen[patch[0]]) > 130) return ".";
      return screen[patch[0]] < 90 ? "b" : "w";
    };
    const line = [...Array(size).keys()];
    return line.map((row) => line.map((column) => letterAt(placeOf(column, row))).join(""));
  }

  async screenshot(name) {
    if (process.env.TACHIAI_SHOTS)
      await this.#tool("import", "-window", "root", path.join(process.env.TACHIAI_SHOTS, `${name}.png`));
  }
}
