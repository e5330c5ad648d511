// The commands and programs of the manual's guides, run as they are printed.
// Alone: the guides are about a server that stands alone.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { certify } from "../support/certificates.js";
import { blocksOf, read } from "../support/manual.js";
import { BINARY, ROOT, run, scratch, startServer } from "../support/server.js";
import { typist } from "../support/telnet.js";

/** Gives what a program prints, which must succeed. */
function outputOf(program, args, cwd, input = "") {
  const { status, stdout, stderr } = run(args, input, { program, cwd });
  assert.equal(status, 0, `${args.at(-1)}\n${stderr}`);
  return stdout;
}

const shell = (script, folder, input) =>
  outputOf(
    "bash",
    ["-e", "-o", "pipefail", "-c", `tachiai() { "${BINARY}" "$@"; }\n${script}`],
    folder,
    input,
  );

test("a player types a challenge", async (t) => {
  const server = await startServer(t);
  const [alice, bob] = [await typist(t, server, "alice"), await typist(t, server, "bob")];
  await alice.ask(read("docs/playing.md").match(/^#> (.*)/m)[1]);
  await bob.ask("accept alice");
  assert.match(await alice.ask("E5"), /[([]X[)\]]/);
});

test("an admin's list of members is imported", (t) => {
  const folder = scratch(t);
  fs.writeFileSync(path.join(folder, "members.csv"), blocksOf("docs/club.md", "csv")[0]);
  assert.match(
    shell(blocksOf("docs/members.md", "sh")[0] + "cat links.csv", folder),
    /^AsaB,Åsa Berg,.*#\w+=\w+/m,
  );
});

test("a director runs a round", (t) => {
  const page = "docs/first-tournament.md";
  const folder = scratch(t);
  fs.writeFileSync(path.join(folder, "players.csv"), blocksOf(page, "csv")[0]);
  shell(blocksOf(page, "sh").join(""), folder);
  assert.match(fs.readFileSync(path.join(folder, "round1.html"), "utf8"), /Lars Öberg/);
  assert.match(shell("tachiai event pair spring", folder), /round 2/i);
});

test("an operator configures HTTPS, makes an admin and a backup", (t) => {
  const page = "docs/first-server.md";
  const root = scratch(t);
  const rooted = (text) => text.replace(/\/(etc|var)\//g, `${root}/$1/`);
  for (const folder of ["/etc/tachiai", "/var/lib/tachiai", "/var/backups/tachiai"])
    fs.mkdirSync(rooted(folder), { recursive: true });
  const { certificate, key } = certify(root, "site");
  fs.renameSync(certificate, rooted("/etc/tachiai/fullchain.pem"));
  fs.renameSync(key, rooted("/etc/tachiai/privkey.pem"));

  // Only the program's own commands are run, and without sudo.
  const [init, ...rest] = blocksOf(page, "sh")
    .flatMap((block) =>
      rooted(block)
        .replace(/sudo (-u tachiai )?/g, "")
        .split("\n"),
    )
    .filter((line) => line.startsWith("tachiai "));
  const config = shell(init, root).replace(/^listen \{.*?^\}\n/ms, rooted(blocksOf(page, "lua")[0]));
  assert.match(config, /^ {2}web = 8443,$/m);
  fs.writeFileSync(rooted("/etc/tachiai/tachiai.lua"), config);
  shell(rest.join("\n"), root, "pine tree 8\n");
  assert.match(shell(rooted("tachiai user list --data /var/backups/tachiai/first"), root), /vera.*admin/);
});

test("a programmer adds a command, plays a game and fetches it", async (t) => {
  const page = "docs/first-program.md";
  const server = await startServer(t, { config: read("lua/club.lua") + blocksOf(page, "lua")[0] });
  const aimed = (language) =>
    blocksOf(page, language)[0].replaceAll("127.0.0.1:8080", `127.0.0.1:${server.webPort}`);
  assert.match(
    outputOf(process.execPath, ["--input-type=module"], ROOT, aimed("js")),
    /^black E5\nwhite \w+\nGames finished: 1\.\n$/,
  );
  assert.match(
    shell(`export no_proxy=127.0.0.1\n${aimed("sh")}`, scratch(t)),
    /"name":"robot".*\(;.*RE\[W\+R.*;B\[ee\]/s,
  );
});
