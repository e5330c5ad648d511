import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

/** Without the caller's repository or staging folder, which would redirect git and cmake. */
const plainEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GIT_|DESTDIR$|LD_LIBRARY_PATH$)/.test(name)),
);

/** Runs a command that must succeed, and gives its output. */
export function succeed([program, ...args], { env, ...options } = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    env: { ...plainEnvironment, ...env },
    ...options,
  });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout.trim();
}
