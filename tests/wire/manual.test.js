// The manual's links, and the manual and the editors' annotations against what the program takes as a configuration.
// Alone: a bridge reads the file in the same way.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { deskAt } from "../support/desk.js";
import { blocksOf, pagesIn, read } from "../support/manual.js";
import { askAdded, check, FAST, logged } from "../support/policies.js";
import { ROOT, scratch, startServer } from "../support/server.js";
import { webGame } from "../support/websocket.js";

const proseOf = (page) => read(page).replace(/```.*?```/gs, "");

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link leads to a file and a heading, and the README leads to every page and picture", () => {
  const reached = new Set(["README.md"]);
  const broken = [];
  for (const page of reached) {
    if (!page.endsWith(".md")) continue;
    const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
    for (const [, link] of prose.matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"]+)/g)) {
      const [name, anchor] = link.split("#");
      const target = name ? path.join(path.dirname(page), name) : page;
      if (fs.existsSync(path.join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor)))
        reached.add(target);
      else broken.push(`${page}: ${link}`);
    }
  }
  assert.deepEqual(broken, []);
  const pictures = fs.readdirSync(path.join(ROOT, "docs/pictures")).map((name) => `docs/pictures/${name}`);
  assert.deepEqual(
    [...pagesIn("docs"), ...pagesIn("proto"), ...pictures].filter((file) => !reached.has(file)),
    [],
  );
});

test("Help has the manual, with working links, also on a site that is closed", async (t) => {
  const server = await startServer(t, { config: "site { closed = true }" });
  const guide = `${server.url}help/first-game.html`;
  const links = new Set([guide]);
  const bodies = new Map();
  for (const link of links) {
    const [address, anchor] = link.split("#");
    if (!bodies.has(address)) {
      const answer = await fetch(address);
      assert.equal(answer.status, 200, address);
      bodies.set(address, await answer.text());
    }
    const body = bodies.get(address);
    if (anchor) assert.ok(body.includes(` id="${anchor}"`), link);
    if (address.endsWith(".html"))
      for (const [, target] of body.matchAll(/ (?:href|src)="(?!https?:)([^"]*)"/g))
        links.add(new URL(target, address).href);
  }
  assert.match(bodies.get(guide), /<title>Your first game .*<table.*<td><a href="browser.html">/s);
  assert.ok(bodies.has(`${server.url}help/pictures/lobby.png`));
});

test("the shipped configuration, and every example in the manual, passes the check", (t) => {
  assert.match(check(t, read("lua/tachiai.lua")).stdout, /Its rooms: free official social/);
  for (const [page, leastCount] of Object.entries({
    "docs/configuration.md": 1,
    "docs/site.md": 1,
    "docs/administration.md": 2,
    "docs/policies.md": 5,
    "docs/operating.md": 1,
    "docs/rule-sets.md": 1,
    "docs/mail-and-webhooks.md": 3,
  })) {
    const examples = blocksOf(page, "lua");
    assert.ok(examples.length >= leastCount, page);
    for (const text of examples) assert.equal(check(t, text).stderr, "", text);
  }
});

/** The program itself says which names it has, when it is given one that it has not. */
const namesIn = (complaint) =>
  complaint
    .match(/Its \w+s are ([\w, ]+)/)[1]
    .trim()
    .split(", ");

const meta = read("lua/meta/tachiai.lua");
const manual = read("docs/configuration.md") + read("docs/administration.md") + read("docs/policies.md");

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
    Analysis: "analysis { ? }",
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

  // An event has too many for a message, which only counts them.
  const desk = deskAt(t, scratch(t));
  desk("new", "a", "--system", "mcmahon");
  const keys = Object.keys(desk("show", "a", "--json").settings).map((key) => key.replaceAll("-", "_"));
  assert.match(check(t, 'event "a" { zebra = 1 }').stderr, new RegExp(`lists its ${keys.length} keys`));
  assertCovered("Event", keys);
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
