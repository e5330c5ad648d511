// A tournament's director at the command line.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { run, scratch } from "./server.js";

export function deskAt(t, data) {
  const folder = scratch(t);
  const attempt = (...args) => run(["event", ...args.map(String), "--data", data]);
  const desk = (...args) => {
    const { status, stdout, stderr } = attempt(...args);
    assert.equal(status, 0, stderr);
    return args.includes("--json") ? JSON.parse(stdout) : stdout;
  };
  desk.refuses = (complaint, ...args) => {
    const { status, stderr } = attempt(...args);
    assert.match(stderr, complaint);
    assert.equal(status, 1);
  };
  desk.file = (name, text) => (fs.writeFileSync(path.join(folder, name), text), path.join(folder, name));
  return desk;
}
