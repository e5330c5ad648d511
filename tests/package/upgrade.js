// dpkg installs release 0.1, a club uses it, and dpkg upgrades it. All of that happens in a throwaway layer over
// this machine's files, with its own /run, so that no service manager is reached. The test starts the server itself,
// with the unit's command and user.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { launch, launchServer } from "../support/launch.js";
import { passwordOf, scratch } from "../support/server.js";
import { igsClient, match, playOut } from "../support/telnet.js";
import { oldPackage } from "./release.js";
import { succeed } from "./tools.js";

const [CONFIG, DATA] = ["/etc/tachiai/tachiai.lua", "/var/lib/tachiai"];

/** `health` and `report` became the server's own commands after 0.1. */
const EDITS = `
room "mine" { size = 9 }
policy { on_game_end = function() state.set("ended", (state.get("ended") or 0) + 1) end }
for _, name in ipairs { "health", "report" } do
  command(name) { help = "Ours.", run = function() return ("our %s: %d ended"):format(name, state.get("ended")) end }
end
`;

const LAYER = `mount -t tmpfs tmpfs layer; mkdir layer/changes layer/work
  mount -t overlay overlay -o lowerdir=/,upperdir=layer/changes,workdir=layer/work root
  mount -t tmpfs tmpfs root/run; mount --rbind /dev root/dev; mount --rbind /proc root/proc; mount --bind packages root/mnt`;

/** Gives the words that run a command in it as a user; or null where that is not permitted. */
async function startMachine(t, packages) {
  const cwd = scratch(t);
  for (const name of ["layer", "root", "packages"]) fs.mkdirSync(path.join(cwd, name));
  for (const [name, file] of Object.entries(packages))
    fs.copyFileSync(file, path.join(cwd, "packages", name));
  if (spawnSync("unshare", ["--mount", "sh", "-ec", LAYER], { cwd }).status !== 0) return null;
  const holder = ["unshare", "--mount", "sh", "-ec", `${LAYER}; echo ready; exec sleep infinity`];
  const { child } = await launch(t, holder, /ready/, { cwd });
  return (user) => [
    "nsenter",
    `--target=${child.pid}`,
    "--mount",
    "chroot",
    `--userspec=${user}`,
    `${cwd}/root`,
  ];
}

export async function testUpgrade(t, deb) {
  if (process.getuid() !== 0) return t.skip("dpkg needs root");
  const old = oldPackage(t);
  if (!old) return t.skip("release 0.1 is not in this copy's history");
  const as = await startMachine(t, { "old.deb": old, "new.deb": deb });
  if (!as) return t.skip("an overlay in a mount namespace is not possible here");
  const asRoot = (script, input) => succeed([...as("root"), "sh", "-ec", script], { input });
  const tachiai = (words, input) =>
    succeed([...as("tachiai"), "tachiai", ...words, "--data", DATA], { input });
  const serve = (t) => {
    const [, command] = asRoot("cat /usr/lib/systemd/system/tachiai.service").match(/^ExecStart=(.*)/m);
    return launchServer(t, [...as("tachiai"), ...command.replaceAll('"', "").split(" ")]);
  };
  const players = async (t, server) => [
    await igsClient(t, server, "black"),
    await igsClient(t, server, "white"),
  ];

  asRoot(`dpkg --purge tachiai; rm -rf ${DATA}; dpkg --install /mnt/old.deb; cat >>${CONFIG}`, EDITS);
  const edited = asRoot(`cat ${CONFIG}`);
  assert.equal(asRoot("tachiai --version"), "tachiai 0.1.0");
  for (const name of ["black", "white"]) tachiai(["user", "add", name, "--class", "54"], passwordOf(name));
  tachiai(["event", "new", "spring"]);
  for (const name of ["Ann", "Ben"]) tachiai(["event", "add", "spring", name]);

  await t.test("the old version serves on while dpkg replaces it", async (t) => {
    const [black, white] = await players(t, await serve(t));
    await match(black, white);
    await playOut(black, white, "E5 C3");
    await black.do("resign");
    await match(black, white);
    await playOut(black, white, "G7 C7");
    asRoot("dpkg --force-confold --install /mnt/new.deb");
    await playOut(black, white, "G3 D5");
  });

  await t.test("the edited configuration is kept, with the new one beside it", () => {
    assert.equal(asRoot("dpkg-query --show --showformat='${db:Status-Status}' tachiai"), "installed");
    assert.equal(asRoot(`cat ${CONFIG}`), edited);
    asRoot(`cmp ${CONFIG}.dpkg-dist /usr/share/tachiai/lua/tachiai.lua`);
    asRoot("test -L /etc/systemd/system/multi-user.target.wants/tachiai.service");
  });

  await t.test("accounts, results, the game under way, stored state and tournaments go on", async (t) => {
    const [black, white] = await players(t, await serve(t));
    assert.match(await black.do("moves"), /G7.*C7.*G3.*D5/s);
    await playOut(black, white, "F6");
    await white.do("resign");
    assert.match(await black.do("results"), /B\+R.*W\+R|W\+R.*B\+R/s);
    assert.match(await black.do("stats"), /5k/);
    for (const name of ["health", "report"])
      assert.match(await black.do(name), RegExp(`our ${name}: 2 ended`));
    assert.match(tachiai(["event", "players", "spring"]), /Ann.*Ben|Ben.*Ann/s);
  });

  await t.test("the data is sound, and outlasts a purge", () => {
    assert.match(asRoot("dpkg --remove tachiai; dpkg --install /mnt/new.deb"), /Setting up tachiai/);
    assert.match(tachiai(["check"]), /is good/);
    assert.match(asRoot("dpkg --purge tachiai"), /accounts and games are kept/);
    asRoot(`test ! -e ${CONFIG} -a -s ${DATA}/tachiai.db`);
  });
}
