// Any program that a test must have running, such as an installed copy of the server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { stopChild } from "./server.js";
import { atEnd, until } from "./wait.js";

/** Starts a program, and waits until its output matches `ready`. */
export async function launch(t, [program, ...args], ready, options = {}) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const running = { child, output: "", log: "" };
  child.stdout.on("data", (text) => (running.output += text));
  child.stderr.on("data", (text) => (running.log += text));
  atEnd(t, () => stopChild(child, "SIGKILL"));
  running.match = await until(
    () => `${program} to start:\n${running.output}${running.log}`,
    () => running.output.match(ready),
  );
  return running;
}

/** Runs a `tachiai serve` command on free ports. It must stop cleanly when the test ends. */
export async function launchServer(t, command, options) {
  const ports = ["--igs-port", "0", "--web-port", "0"];
  const server = await launch(t, [...command, ...ports], /^igs: (.+):(\d+)\nweb: (.+:(\d+)\/)\n/, options);
  atEnd(t, async () => {
    server.child.kill("SIGTERM");
    await until("the server to stop", () => server.child.exitCode !== null || server.child.signalCode);
    assert.equal(server.child.exitCode, 0, server.log);
  });
  const [, host, igsPort, url, webPort] = server.match;
  return Object.assign(server, { host, url, igsPort: Number(igsPort), webPort: Number(webPort) });
}
