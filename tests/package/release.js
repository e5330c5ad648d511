// The .deb of release 0.1, made from the repository's history by that release's own rules.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { ROOT, scratch } from "../support/server.js";
import { succeed } from "./tools.js";

const COMMIT = "b291824";
const KEPT = path.join(ROOT, `build/release-${COMMIT}.deb`);

/** Its path, or null in a copy of the source that has no history. It is built once, and without optimising, which
 * is much quicker and changes nothing that an upgrade meets. */
export function oldPackage(t) {
  if (fs.existsSync(KEPT)) return KEPT;
  if (spawnSync("git", ["cat-file", "-e", COMMIT], { cwd: ROOT }).status !== 0) return null;
  const cwd = scratch(t);
  succeed(["git", "archive", `--output=${cwd}/source.tar`, COMMIT], { cwd: ROOT });
  succeed(["tar", "--extract", "--file=source.tar"], { cwd });
  succeed(["cmake", "-B", "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_C_FLAGS_DEBUG=-O0"], {
    cwd,
  });
  fs.mkdirSync(path.dirname(KEPT), { recursive: true });
  fs.copyFileSync(succeed(["./run", "package"], { cwd }), `${KEPT}.new`);
  fs.renameSync(`${KEPT}.new`, KEPT);
  return KEPT;
}
