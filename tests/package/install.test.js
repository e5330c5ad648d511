// One optimised build, of a clone. It is packed and installed, and then the clone is deleted.
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, scratch } from "../support/server.js";
import { testLibrary } from "./library.js";
import { testDeb, testPrefix } from "./service.js";
import { succeed } from "./tools.js";
import { testUpgrade } from "./upgrade.js";

const MAINTAINER = { DEBFULLNAME: "A Test", DEBEMAIL: "test@example.org" };

/** Commits the files as they are now to a new repository, so the checkout need not be clean, or be one. */
function publish(repository) {
  const git = (...args) =>
    succeed(["git", "-c", "user.name=test", "-c", "user.email=", `--git-dir=${repository}`, ...args], {
      cwd: ROOT,
      env: { GIT_CONFIG_GLOBAL: "/dev/null" },
    });
  git("init", "--bare");
  git("--work-tree=.", "add", "--all");
  git("--work-tree=.", "commit", "--message=The tree under test");
  return pathToFileURL(repository).href;
}

test("what is built from a clone works once the clone is gone", async (t) => {
  const folder = scratch(t);
  const at = (name) => path.join(folder, name);
  succeed(["git", "clone", publish(at("origin.git")), at("clone")]);
  fs.renameSync(succeed([at("clone/run"), "package"], { env: MAINTAINER }), at("tachiai.deb"));

  const install = (prefix) => succeed(["cmake", "--install", at("clone/build"), "--prefix", prefix]);
  install(at("prefix"));
  fs.appendFileSync(at("prefix/etc/tachiai/tachiai.lua"), 'room "mine" {}\n');
  install(at("prefix"));
  install(at("elsewhere"));
  fs.renameSync(at("elsewhere"), at("moved"));
  for (const name of ["clone", "origin.git"]) fs.rmSync(at(name), { recursive: true });

  await testPrefix(t, at("prefix"));
  await testDeb(t, at("tachiai.deb"));
  await t.test("an upgrade from release 0.1", (t) => testUpgrade(t, at("tachiai.deb")));
  await testLibrary(t, at("moved"));
});
