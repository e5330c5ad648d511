// The real program, on loopback, with a data folder of its own.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { StandIn } from "./stand-in/server.js";
import { atEnd, PATIENCE_MS, until } from "./wait.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = process.env.TACHIAI_BINARY ?? path.join(ROOT, "build/test/tachiai");

/** Set for the second run of tests/wire, in which each server is a bridge to a stand-in for NNGS. */
export const IS_BRIDGED = Boolean(process.env.TACHIAI_TEST_BRIDGED);

/** In place of `test`, for one that is about a server that stands alone. The second run leaves it out. */
export const testAlone = IS_BRIDGED ? () => {} : test;

/** The stand-in behind each data folder. */
const standIns = new Map();

export const passwordOf = (name) => `${name}-secret`;

export function scratch(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tachiai-test-"));
  atEnd(t, () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the program to its end. */
export function run(args, input = "", { program = BINARY, ...options } = {}) {
  const outcome = spawnSync(program, args, { input, encoding: "utf8", timeout: PATIENCE_MS, ...options });
  assert.doesNotMatch(outcome.stderr, /Sanitizer|runtime error/);
  return outcome;
}

export function addUser(data, name, ...options) {
  standIns.get(data)?.addAccount(name, passwordOf(name));
  const { status, stderr } = run(["user", "add", name, "--data", data, ...options], `${passwordOf(name)}\n`);
  assert.equal(status, 0, stderr);
}

/** Stops a child that this test started, and waits for it. */
export async function stopChild(child, signal) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "close");
}

class Server {
  host = "127.0.0.1";
  igsPort = 0;
  webPort = 0;
  log = "";

  constructor(data, options, wrapper) {
    Object.assign(this, { data, options, wrapper });
  }

  get url() {
    return `http://${this.host}:${this.webPort}/`;
  }

  /** Again on the same ports, after the first time. Another test may have been given one meanwhile. */
  async start() {
    await until("its ports to be free again", () => this.#tryToStart());
  }

  async #tryToStart() {
    const ports = ["--igs-port", `${this.igsPort}`, "--web-port", `${this.webPort}`];
    const [program, ...args] = [...this.wrapper, BINARY, "serve", "--data", this.data, ...ports];
    const earlierLog = this.log;
    let hasEnded = false;
    this.child = spawn(program, [...args, ...this.options], { stdio: ["ignore", "pipe", "pipe"] });
    this.isUp = true;
    this.output = "";
    this.child.stdout.on("data", (text) => (this.output += text));
    this.child.stderr.on("data", (text) => (this.log += text));
    this.child.on("close", () => (hasEnded = true));
    const addresses = () => this.output.match(/^igs: (.+):(\d+)\nweb: http:\/\/.+:(\d+)\/\n$/);
    await until(
      () => `the server to listen:\n${this.log}`,
      () => hasEnded || addresses(),
    );
    if (hasEnded) {
      assert.match(this.log.slice(earlierLog.length), /already in use/, this.log);
      this.log = earlierLog;
      return false;
    }
    const [, host, igsPort, webPort] = addresses();
    Object.assign(this, { host, igsPort: Number(igsPort), webPort: Number(webPort) });
    return true;
  }

  async kill() {
    this.isUp = false;
    await stopChild(this.child, "SIGKILL");
  }

  /** The sanitizers make it fail if it has crashed or leaked. */
  async stop(signal = "SIGTERM") {
    if (!this.isUp) return;
    this.isUp = false;
    const timer = setTimeout(() => this.child.kill("SIGKILL"), PATIENCE_MS);
    await stopChild(this.child, signal);
    clearTimeout(timer);
    assert.equal(this.child.exitCode, 0, this.log);
  }
}

export async function startStandIn(t) {
  const standIn = new StandIn();
  await standIn.start();
  atEnd(t, () => standIn.stop());
  return standIn;
}

/** `config` is Lua; without it the shipped configuration is used. `wrapper` is a command to run it under. */
export async function startServer(t, { config, users = [], wrapper = [] } = {}) {
  const folder = scratch(t);
  const file = path.join(folder, "config.lua");
  const standIn = IS_BRIDGED ? await startStandIn(t) : null;
  if (standIn) {
    config ??= fs.readFileSync(path.join(ROOT, "lua/tachiai.lua"), "utf8");
    config += `\nupstream { port = ${standIn.igsPort} }`;
  }
  if (config) fs.writeFileSync(file, config);
  const server = new Server(path.join(folder, "data"), config ? ["--config", file] : [], wrapper);
  standIns.set(server.data, standIn);
  for (const name of users)
    if (standIn) standIn.addAccount(name, passwordOf(name));
    else addUser(server.data, name);
  atEnd(t, () => server.stop());
  await server.start();
  return server;
}

/** A configuration of one room in which everything is allowed, and neither commands nor `done` are held back. */
export const room = (keys = "") =>
  `limits { commands_per_second = 100000 } room "club" { undo = true, adjourn = true, ending = { guard = seconds(0) }, ${keys} }`;
