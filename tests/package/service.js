// The installed server, started as its systemd unit starts it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { launchServer } from "../support/launch.js";
import { passwordOf, ROOT, scratch } from "../support/server.js";
import { igsClient, playOut } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";
import { succeed } from "./tools.js";

const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");
const filesIn = (folder) => succeed(["find", ".", "-type", "f"], { cwd: folder }).split("\n").sort();

/** `root` is put before the unit's paths. */
async function serveGame(t, unit, root = "") {
  const [, program, config] = unit.match(
    /^ExecStart="(.+)" serve --config "(.+)" --data \/var\/lib\/tachiai$/m,
  );
  const cwd = scratch(t);
  succeed([root + program, "user", "add", "black"], { cwd, input: passwordOf("black") });
  const server = await launchServer(t, [root + program, "serve", "--config", root + config], { cwd });
  const fetched = async (name) => (await fetch(server.url + name)).text();
  assert.match(await fetched(""), /<script type="module" src="[^"]*main[^"]*">/);
  assert.equal(await fetched("icon.svg"), read(ROOT, "plugin/client/icon.svg"));

  const [black, white] = [await igsClient(t, server, "black"), await webClient(t, server, "white")];
  await white.do("challenge", { name: "black", size: 9, color: "white" });
  await black.do("accept white");
  await playOut(black, white, "E5 C3 G7 C7");
  await black.do("resign");
  await white.expect({ event: "end" });
  assert.match(await black.do("results"), /W\+R/);
}

export async function testPrefix(t, prefix) {
  const program = path.join(prefix, "bin/tachiai");
  await t.test("cmake --install serves a game", (t) =>
    serveGame(t, read(prefix, "lib/systemd/system/tachiai.service")),
  );

  await t.test("installing again keeps the operator's configuration", () =>
    assert.match(succeed([program, "check", path.join(prefix, "etc/tachiai/tachiai.lua")]), / mine$/),
  );

  await t.test("the manual page has every command and option of --help", () => {
    const page = read(prefix, "share/man/man1/tachiai.1").replaceAll("\\-", "-");
    const names = succeed([program, "--help"]).match(/(?<=^ {2})tachiai( [a-z]+)+|--[a-z-]+/gm);
    assert.ok(names.includes("tachiai user add") && names.includes("--data"));
    assert.deepEqual(
      names.filter((name) => !page.includes(name)),
      [],
      "add these to cmake/tachiai.1.in",
    );
  });

  await t.test("the manual is there, beside the Lua files and the headers that it refers to", () => {
    for (const folder of ["docs", "proto", "lua", "include/tachiai"])
      assert.deepEqual(
        filesIn(path.join(prefix, "share/doc/tachiai", folder)),
        filesIn(path.join(ROOT, folder)),
      );
  });
}

export async function testDeb(t, deb) {
  const root = scratch(t);
  succeed(["dpkg-deb", "--raw-extract", deb, root]);
  const unit = read(root, "usr/lib/systemd/system/tachiai.service");
  await t.test("the .deb serves a game", (t) => serveGame(t, unit, root));

  await t.test("the .deb depends on what is linked, and on what is loaded at run time", () => {
    const depends = succeed(["dpkg-deb", "--field", deb, "Depends"]);
    assert.match(depends, /libwebsockets-evlib-uv \(>= 4\.1\.6-3\+deb12u1\)/);
    const names = depends.split(", ").map((each) => each.split(" ")[0]);
    const linked = succeed(["objdump", "-p", path.join(root, "usr/bin/tachiai")]).match(/(?<=NEEDED +)\S+/g);
    for (const library of linked) {
      const owners = succeed(["dpkg-query", "--search", `*/${library}`]).match(/^[^:]+/gm);
      assert.ok(
        owners.some((owner) => names.includes(owner)),
        `${library} is not in ${depends}`,
      );
    }
    assert.equal(succeed(["dpkg-deb", "--field", deb, "Recommends"]), "gnugo");
  });

  await t.test("the .deb has no lintian errors, and its maintainer is the one of DEBEMAIL", () => {
    assert.equal(succeed(["dpkg-deb", "--field", deb, "Maintainer"]), "A Test <test@example.org>");
    succeed(["lintian", "--fail-on=error", deb]);
  });

  await t.test("the .deb has completion for each shell", () => {
    for (const [shell, file] of Object.entries({
      bash: "bash-completion/completions/tachiai",
      zsh: "zsh/vendor-completions/_tachiai",
      fish: "fish/vendor_completions.d/tachiai.fish",
    }))
      assert.equal(
        read(root, "usr/share", file).trim(),
        succeed([`${root}/usr/bin/tachiai`, "completion", shell]),
      );
  });

  await t.test("the .deb has its configuration under /etc, as a conffile, and no data", () => {
    const outsideUsr = filesIn(root).filter((name) => !/^\.\/(usr|DEBIAN)\//.test(name));
    assert.deepEqual(outsideUsr, ["./etc/tachiai/tachiai.lua"]);
    assert.equal(read(root, "DEBIAN/conffiles"), "/etc/tachiai/tachiai.lua\n");
    assert.match(unit, /^ExecStart="\/usr\/bin\/tachiai" serve --config "\/etc\/tachiai\/tachiai.lua"/m);
    assert.match(
      succeed(["zcat", path.join(root, "usr/share/man/man1/tachiai.1.gz")]),
      /^\.I \/etc\/tachiai/m,
    );
  });
}
