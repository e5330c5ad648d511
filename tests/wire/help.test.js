// The command line's help, completion, and `tachiai init`.
// Alone: no server is asked.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { check } from "../support/policies.js";
import { BINARY, run, scratch, startServer } from "../support/server.js";
import { webGame } from "../support/websocket.js";

function output(...args) {
  const { status, stdout, stderr } = run(args);
  assert.deepEqual({ args, status, stderr }, { args, status: 0, stderr: "" });
  return stdout;
}

const offers = (...words) =>
  output("__complete", ...words)
    .split("\n")
    .filter(Boolean);

/** The usage lines of --help, by the words that name their subcommand. */
const usages = new Map();
for (const [, name, rest] of output("--help").matchAll(/^ {2}tachiai ([a-z]+(?: [a-z]+(?= |$))?)(.*)$/gm))
  usages.set(name, (usages.get(name) ?? "") + rest);

test("each subcommand explains itself and its options, and the shell is offered them", () => {
  assert.ok(usages.has("serve") && usages.has("user add") && usages.has("event pair"));
  const names = offers("");
  for (const [name, usage] of usages) {
    const words = name.split(" ");
    const [help, options] = [output(...words, "--help"), offers(...words, "--")];
    assert.match(help, new RegExp(`^Usage:\\s+tachiai ${name}\\b`));
    assert.ok(names.includes(words[0]), name);
    for (const option of usage.match(/--[a-z-]+/g) ?? []) {
      assert.ok(options.includes(option), `${name} ${option}`);
      if (words[0] !== "event") assert.match(help, new RegExp(`^  ${option} +\\S`, "m"), `${name} ${option}`);
    }
  }
});

test("help can be asked for in the usual ways, after any word", () => {
  const group = output("user", "--help");
  assert.match(group, /tachiai user add .*tachiai user set /s);
  assert.doesNotMatch(group, /tachiai serve/);
  for (const args of ["help user", "user -h", "user help"]) assert.equal(output(...args.split(" ")), group);
  assert.equal(output("user", "add", "alice", "--bogus", "-h"), output("help", "user", "add"));
  assert.equal(output("-h"), output("help"));
  assert.match(output("event", "-h"), /^Usage: tachiai event VERB/);
  assert.match(output("help", "event", "lift"), /^Usage: tachiai event lift/);
});

test("a word that is missing or misspelt gets the commands that could follow", () => {
  for (const [args, complaint] of [
    [["user"], /^ {2}tachiai user add/],
    [
      ["user", "addd", "--help"],
      /"addd" is not one of these commands. Did you mean "add"\?\n\n {2}tachiai user/,
    ],
    [["help", "serv"], /Did you mean "serve"/],
  ]) {
    const { status, stdout, stderr } = run(args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, complaint);
  }
});

test("the shell is offered verbs and values, and otherwise left to offer files", () => {
  assert.deepEqual(offers("user", "a"), ["add"]);
  assert.deepEqual(offers("help", "ser"), ["serve"]);
  assert.deepEqual(offers("user", "set", "ann", "--role", "m"), ["moderator", "member"]);
  assert.deepEqual(offers("user", "add", "--role", "=", "a"), ["admin"]);
  assert.deepEqual(offers("completion", ""), ["bash", "zsh", "fish"]);
  assert.deepEqual(offers("event", "unp"), ["unpair"]);
  assert.deepEqual(offers("event", "result", "--data", "d", "spring", "1", "bl"), ["black"]);
  assert.deepEqual(offers("event", "set", "spring", "--tie"), ["--tiebreaks"]);
  for (const words of [
    ["serve", "--data", ""],
    ["score", ""],
    ["event", "result", ""],
    ["bogus", ""],
  ])
    assert.deepEqual(offers(...words), [], `${words}`);
});

test("bash completes through the script", () => {
  const script = `source <("$0" completion bash); complete -p tachiai
    COMP_WORDS=("$0" serve --log-level "" later) COMP_CWORD=3; _tachiai; echo "\${COMPREPLY[*]}"`;
  assert.equal(
    run(["-c", script, BINARY], "", { program: "bash" }).stdout,
    "complete -o default -F _tachiai tachiai\nerror warning info debug\n",
  );
  assert.match(run(["completion", "csh"]).stderr, /must be bash, zsh or fish/);
});

test("terms takes two ranks, or classes, in place of their difference", () => {
  assert.equal(output("terms", "2D", "5k"), output("terms", "24"));
  assert.equal(output("terms", "25k", "130", "--size", "9"), output("terms", "4", "--size", "9"));
  assert.match(run(["terms", "5k"]).stderr, /or give two ranks/);
  assert.match(run(["terms", "5k", "5x"]).stderr, /"5x" is neither a rank/);
});

test("init writes a configuration that serves a game, and overwrites nothing", async (t) => {
  const cwd = scratch(t);
  const file = path.join(cwd, "club.lua");
  assert.match(run(["init"], "", { cwd }).stdout, /tachiai serve --config club.lua/);
  const config = fs.readFileSync(file, "utf8");
  assert.equal(output("init", "-"), config);
  await webGame(t, await startServer(t, { config }));

  fs.writeFileSync(file, "mine");
  assert.match(run(["init", file]).stderr, /exists already/);
  assert.equal(fs.readFileSync(file, "utf8"), "mine");
  assert.match(run(["init", path.join(cwd, "absent/club.lua")]).stderr, /cannot make .*No such file/);
});

test("the settings that init leaves switched off all work", (t) => {
  const config = output("init", "-").replace(/^( *)--(?=\S)/gm, "$1");
  assert.match(config, /^mail /m);
  assert.match(check(t, config).stderr, /\/etc\/tachiai\/fullchain.pem/);
  assert.equal(check(t, config.replace(/^ *tls = .*/m, "")).stderr, "");
});
