// Alone: it is about reading the file, which a bridge does in the same way.
// The keys from which terms are made, the faults of policies, and whether the manual and annotations are whole.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pair } from "../support/members.js";
import { askAdded, check, FAST, guests, logged } from "../support/policies.js";
import { ROOT, startServer } from "../support/server.js";
import { igsClient } from "../support/telnet.js";
import { webGame } from "../support/websocket.js";

const read = (name) => fs.readFileSync(path.join(ROOT, name), "utf8");
const summary = ({ width, handicap, komi, time }) => [
  width,
  handicap,
  komi,
  time.system,
  time.main_ms,
  time.period_ms,
  time.count,
];

async function inRoom(t, server, room, ...ranks) {
  const players = await guests(t, server, ...ranks.map((_, index) => `${room}${index}`));
  for (const [index, player] of players.entries()) {
    await player.do("join", { room });
    await player.do("rank", { rank: ranks[index] });
  }
  return players;
}

test("a room's table, conditions and presets make its games", async (t) => {
  const config = `${FAST}
    room "seeks" { presets = { "fischer:300/10", "canadian:60/420/20" } }
    room "table" {
      handicap = { worth = { 7, 14, 21, 28, 35, 42, 49, 56, 63 }, class_points = { [19] = 2 }, half_point = true },
    }
    room "even" { komi = 5.5, handicap = { even_komi = 7 } }
    room "small" {
      size = 13, time = "fischer:60/5", periods = 3,
      conditions = { board = "9 absolute", time = "main", main = { "0 3 60", "9x9 7" }, byoyomi = 20 },
    }`;
  const server = await startServer(t, { config });
  const games = {
    table: [
      [30, 41],
      [19, 3, -0.5, "nhk", 0, 30000, 10],
    ],
    even: [
      [30, 30],
      [19, 0, 7, "nhk", 0, 30000, 10],
    ],
    small: [
      [30, 30],
      [9, 0, 6.5, "byoyomi", 420000, 20000, 3],
    ],
  };
  for (const [room, [ranks, terms]] of Object.entries(games)) {
    const players = await inRoom(t, server, room, ...ranks);
    assert.deepEqual(
      summary((await players[0].do("challenge", { name: `${room}1` }, "challenge")).terms),
      terms,
      room,
    );
    assert.deepEqual(summary((await pair(...players)).terms), terms, room);
  }
  const presets = await (await igsClient(t, server, "ann")).do("seek config_list");
  assert.match(presets, /CONFIG_LIST_START 2\n[^]*CONFIG_LIST 1 60 420 20/);
});

test("size, time and komi are followed by the queue as well as by a challenge", async (t) => {
  const config = `${FAST} room "long" { size = 13, time = "byoyomi:5400/90/5", komi = 7.5 }
    room "quick" { time = "nhk:5/30/3" } room "odd" { size = 7, time = "fischer:60/5", komi = 9 }`;
  const server = await startServer(t, { config });
  for (const [room, terms, queued = terms] of [
    ["long", [13, 0, 7.5, "byoyomi", 5400000, 90000, 5]],
    ["quick", [19, 0, 6.5, "nhk", 0, 5000, 3]],
    ["odd", [7, 0, 9, "fischer", 60000, 0, 0], [19, 0, 9, "nhk", 0, 30000, 10]],
  ]) {
    const players = await inRoom(t, server, room, 50, 50);
    assert.deepEqual(
      summary((await players[0].do("challenge", { name: `${room}1` }, "challenge")).terms),
      terms,
      room,
    );
    assert.deepEqual(summary((await pair(...players)).terms), queued, room);
  }
});

test("the table in the shipped configuration gives the published terms in every room", async (t) => {
  const server = await startServer(t);
  const [ann] = await guests(t, server, "ann");
  await ann.do("rank", { rank: 108 });
  for (const room of ["free", "official", "social"]) {
    await ann.do("join", { room });
    await ann.do("prefer", { setting: "classes", value: "107" });
    for (const [difference, stones, komi] of [
      [10, 3, 0],
      [18, 5, 0],
      [36, 9, 0],
      [107, 9, -213],
    ]) {
      const { terms } = await ann.do("terms", { rank: 108 - difference }, "terms");
      assert.deepEqual([terms.handicap, terms.komi], [stones, komi]);
    }
  }
});

test("a faulty policy, command, example or table names the line and the mend", (t) => {
  const command = (keys) => `command "x" { help = "X.", run = print, ${keys} }`;
  for (const [text, complaint] of [
    ["policy { may_entre = print }", /policy has no key "may_entre". Did you mean "may_enter"\?/],
    ["policy { on_chat = true }", /on_chat of policy must be a function/],
    ["policy { rooms = 'free' }", /rooms of policy must be a list of names/],
    ["policy { rooms = { 'fre' } }", /there is no room "fre". Did you mean "free"\?/],
    ["polcy {}", /Did you mean "policy"\?/],
    ["print(sever)", /Did you mean "server"\?/],
    ["print(server.anounce)", /Did you mean "server.announce"\?/],
    ["every(60, print)", /every needs seconds\(1\) or more/],
    ["for _ = 1, 257 do policy {} end", /at most 256 policies/],
    ["command 'login' {}", /the server needs its own command "login"/],
    ["command 'a1' {}", /a command needs a name/],
    ["command 'x'", /command "x" needs a table after it/],
    ["command 'x' { run = print }", /needs help = /],
    ["command 'x' { help = 'X.' }", /needs run = function/],
    [`${command("")} ${command("")}`, /two commands named "x"/],
    [command("role = 'boss'"), /must be "guest", "member", "panel" or "admin"/],
    [command("arguments = { 'a:int' }"), /"a:int" must be a name in small letters, then :word/],
    [command("arguments = { 'id' }"), /cannot be named "id"/],
    [command("arguments = { 'a:text', 'b' }"), /"b" of command "x" cannot follow a text/],
    [command("arguments = { 'a?', 'b' }"), /cannot follow one that may be left out/],
    ["use 'cooldown' {}", /no example "cooldown". Did you mean "cool_down"\?/],
    ["use '../tachiai' {}", /Its examples are beginners, /],
    ["use 'cool_down'", /use "cool_down" needs a table after it/],
    ["use 'cool_down' { strike = 2 }", /use "cool_down": it has no key "strike". Did you mean "strikes"\?/],
    ["use 'cool_down' { pause = 5 }", /use "cool_down": pause must be a duration/],
    ["use 'opening_hours' { to = '11pm' }", /"11pm" is no time of day/],
    ["use 'opening_hours' { days = { 'Mon' } }", /"Mon" is no day/],
    ["room 'a' { handicap = { worth = { 6, 18 } } }", /must be nine numbers/],
    ["room 'a' { handicap = { worth = { 9, 8, 7, 6, 5, 4, 3, 2, 1 } } }", /room "a": .*table/],
    ["room 'a' { handicap = { class_points = { 3, 1, 0.5 } } }", /must be like \{ \[19\] = 3/],
    ["room 'a' { conditions = { bord = 9 } }", /has no key "bord". Did you mean "board"\?/],
    ["room 'a' { conditions = { board = 7 } }", /board of conditions of room "a" is wrong. Write it as/],
    ["room 'a' { even_games = false, conditions = { handicap = 'even absolute' } }", /room "a": .*even/],
    ["room 'a' { presets = { '10 min' } }", /presets of room "a" must be a list of 1 to 8 time systems/],
    ["room 'a' { title = “x” }", /Look for a curly quote/],
    ["room 'a' {\u3000}", /a wide or unbreakable blank/],
  ]) {
    const { status, stderr } = check(t, `-- The club\n${text}\n`);
    assert.equal(status, 1, text);
    assert.match(stderr, complaint);
    assert.match(stderr, /^tachiai: \S*club\.lua:2: (?!.*\.lua:)/);
  }
});

test("names that later became part of the API can still be a configuration's own", (t) => {
  const text = `policy, state, string = 9, {}, "x" function use(name) room(name) { size = policy } end use "mine"`;
  assert.match(check(t, `${text} room "bare"`).stdout, /Its rooms: mine bare\n/);
});

test("every example in the admin's manual passes the check", (t) => {
  const examples = [...read("docs/administration.md").matchAll(/```lua\n(.*?)```/gs)];
  assert.ok(examples.length >= 4);
  for (const [, text] of examples) assert.equal(check(t, text).stderr, "");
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
    Limits: "limits { ? }",
    Logging: "logging { ? }",
    Storage: "storage { ? }",
    Metrics: "metrics { ? }",
    Upstream: "upstream { ? }",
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
    command "names" { help = "List.", run = function()
      local names = {}
      for name, value in pairs(_ENV) do
        local inner = {}
        for each in pairs(type(value) == "table" and value or {}) do inner[#inner + 1] = name .. "." .. each end
        names[#names + 1] = #inner > 0 and table.concat(inner, " ") or name
      end
      return table.concat(names, "\\n")
    end }`;
  const server = await startServer(t, { config });
  const { black } = await webGame(t, server);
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
    Game: "a game",
    Proposal: "a proposal",
    LocalTime: "the local time",
    Terms: "what terms returns",
  };
  for (const [className, owner] of Object.entries(owners))
    assertCovered(className, namesIn((await logged(server, new RegExp(`${owner} has no .*\\n`)))[0]));
});
