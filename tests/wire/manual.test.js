// The manual and the editors' annotations, against what the program takes as a configuration.
// Alone: a bridge reads the file in the same way.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { askAdded, check, FAST, logged } from "../support/policies.js";
import { ROOT, startServer } from "../support/server.js";
import { webGame } from "../support/websocket.js";

const read = (name) => fs.readFileSync(path.join(ROOT, name), "utf8");

test("the shipped configuration, and every example in the manual, passes the check", (t) => {
  assert.match(check(t, read("lua/tachiai.lua")).stdout, /Its rooms: free official social/);
  for (const [page, leastCount] of Object.entries({
    "docs/configuration.md": 1,
    "docs/site.md": 1,
    "docs/rule-sets.md": 1,
    "docs/administration.md": 4,
    "docs/mail-and-webhooks.md": 3,
  })) {
    const examples = [...read(page).matchAll(/```lua\n(.*?)```/gs)];
    assert.ok(examples.length >= leastCount, page);
    for (const [, text] of examples) assert.equal(check(t, text).stderr, "", text);
  }
});

/** The program itself says which names it has, when it is given one that it has not. */
const namesIn = (complaint) =>
  complaint
    .match(/Its \w+s are ([\w, ]+)/)[1]
    .trim()
    .split(", ");

const meta = read("lua/meta/tachiai.lua");
const manual = read("docs/configuration.md") + read("docs/administration.md");

function assertCovered(className, names) {
  const [, parent, body] = meta.match(
    new RegExp(`---@class ${className}(?:: (\\w+))?\\n((?:---@field .*\\n)*)`),
  );
  const inherited = parent ? meta.match(new RegExp(`---@class ${parent}\\n((?:---@field .*\\n)*)`))[1] : "";
  const fields = [...(body + inherited).matchAll(/@field (\w+)/g)].map(([, name]) => name);
  assert.deepEqual(fields.sort(), [...names].sort(), `the annotations of ${className}`);
  for (const name of names)
    assert.match(manual, new RegExp(`\`${name}[\`( ]`), `the manual, on ${className}`);
}

test("the annotations and the manual have every key", (t) => {
  const inRoom = (key) => `room "a" { ${key} = { ? } }`;
  const tables = {
    Listen: "listen { ? }",
    Tls: "listen { tls = { ? } }",
    Proxy: "listen { proxy = { ? } }",
    Accounts: "accounts { ? }",
    Site: "site { ? }",
    Chat: "chat { ? }",
    Limits: "limits { ? }",
    Logging: "logging { ? }",
    Storage: "storage { ? }",
    Metrics: "metrics { ? }",
    Upstream: "upstream { ? }",
    Mail: "mail { ? }",
    Webhook: 'webhook "a" { ? }',
    Bot: "bot { ? }",
    Room: 'room "a" { ? }',
    Disconnect: inRoom("disconnect"),
    Countdowns: inRoom("countdowns"),
    Hold: inRoom("hold"),
    Handicap: inRoom("handicap"),
    Conditions: inRoom("conditions"),
    Event: 'event "a" { ? }',
    Policy: "policy { ? }",
    Command: 'command "x" { ? }',
    Duration: "print(days(1).zebra)",
  };
  const examples = namesIn(check(t, 'use "zebra" {}').stderr);
  assert.deepEqual(
    examples.map((name) => `${name}.lua`),
    fs.readdirSync(path.join(ROOT, "lua/examples")).sort(),
  );
  for (const name of examples) {
    assert.ok(manual.includes(`| \`${name}\` |`), name);
    tables[`Use_${name}`] = `use "${name}" { ? }`;
  }
  for (const [className, text] of Object.entries(tables))
    assertCovered(className, namesIn(check(t, text.replace("?", "zebra = 1")).stderr));
});

test("the annotations and the manual have every function and field", async (t) => {
  const config = `${FAST}
    policy { terms = function(proposal) return proposal.zebra end, on_game_begin = function(game) return game.zebra end }
    policy { terms = function() return { zebra = 1 } end, on_arrive = function(player) return player.zebra end }
    policy { on_arrive = function() return server.local_time().zebra end }
    policy { on_game_begin = function() server.account("ann", function(account) return account.zebra end) end }
    policy { on_report = function(report) return report.zebra end }
    command "names" { help = "List.", run = function()
      local names = {}
      for name, value in pairs(_ENV) do
        local inner = {}
        for each in pairs(type(value) == "table" and value or {}) do inner[#inner + 1] = name .. "." .. each end
        names[#names + 1] = #inner > 0 and table.concat(inner, " ") or name
      end
      return table.concat(names, "\\n")
    end }`;
  const server = await startServer(t, { config, users: ["ann"] });
  const { black } = await webGame(t, server);
  await black.do("report", { name: "white" });
  const names = (await askAdded(black, "names")).lines.flatMap((line) => line.split(" "));
  const libraries = manual.slice(manual.indexOf("| Library |"), manual.indexOf("| For filters |"));
  const isLuas = (name) => {
    const [, library = "Globals", last] = name.match(/^(?:(\w+)\.)?(\w+)$/);
    return new RegExp(`^\\| \`?${library}\`? \\|.*\`${last}\``, "m").test(libraries);
  };
  const ours = names.filter((name) => !isLuas(name) && name !== "print").sort();
  assert.deepEqual([...meta.matchAll(/^function ([\w.]+)/gm)].map(([, name]) => name).sort(), ours);
  for (const name of [...ours, "print"])
    assert.match(manual, new RegExp(`\`${name}[\`( ]|^## ${name}$`, "m"), name);

  const owners = {
    Player: "a player",
    Account: "an account",
    Report: "a report",
    Game: "a game",
    Proposal: "a proposal",
    LocalTime: "the local time",
    Terms: "what terms returns",
  };
  for (const [className, owner] of Object.entries(owners))
    assertCovered(className, namesIn((await logged(server, new RegExp(`${owner} has no .*\\n`)))[0]));
});
