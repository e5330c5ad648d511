// Reading a configuration: the keys from which terms are made, and what is said of a fault.
// Alone: a bridge reads the file in the same way.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { wordsIn } from "../support/languages.js";
import { pair } from "../support/members.js";
import { check, FAST, guests } from "../support/policies.js";
import { ROOT, run, scratch, startServer } from "../support/server.js";
import { igsClient } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";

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

test("a fault is told with the file, the line and the mend", (t) => {
  const command = (keys) => `command "x" { help = "X.", run = print, ${keys} }`;
  for (const [text, complaint] of [
    ["lisen { igs = 1 }", /"lisen" is unknown. Did you mean "listen"\?/],
    ["room 'a' { disconect = {} }", /room "a" has no key "disconect". Did you mean "disconnect"\?/],
    [
      "room 'a' { disconnect = { grace = 5 } }",
      /grace of disconnect of room "a" must be a duration with its unit/,
    ],
    ["room 'a' { time = '10 min' }", /time of room "a" must be a time system/],
    ["room 'a' { komi = 6.3 }", /Komi must be whole or half points/],
    ["room 'a' { undo = 'yes' }", /must be true or false/],
    ["room 'a' { title = '\\x82\\xa0' }", /must be UTF-8/],
    ["room 'a' {} room 'A' {}", /two rooms named "A"/],
    ["room 'a' {} room 'b' { number = 0 }", /has the number of room "a"/],
    ["room { title = 'x' }", /a room needs a name/],
    ["room '9x9' {}", /a room needs a name .* starts with a letter/],
    ["upstream { name = '1st' }", /name of upstream .* start with a letter/],
    ["event '.spring' {}", /an event needs a name .* begins with no dot/],
    ["room 'a' {} local e = event 'e' for _ = 1, 500 do e { room = 'a' } end", /two events named "e"/],
    ["room 'a' {} for i = 1, 65 do event('e' .. i) { room = 'a' } end", /at most 64 events/],
    ["listen { address = 'localhost' }", /must be an IP address/],
    ["listen { web = 1e9 }", /from 0 to 65535/],
    ["limits { zebra = 1 }", /Its keys are connections, per_address/],
    ["os.execute('true')", /"os" is unknown/],
    ["while true do end", /endless loop/],
    ["room 'a' { undo = true adjourn = true }", /'}' expected/],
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
    [command("role = 'boss'"), /must be "guest", "member", "moderator", "panel" or "admin"/],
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
    const { status, stdout, stderr } = check(t, `-- The club\n${text}\n`);
    assert.deepEqual([status, stdout], [1, ""], text);
    assert.match(stderr, complaint);
    assert.match(stderr, /^tachiai: \S*club\.lua:2: (?!.*\.lua:)/);
  }
});

test("names that later became part of the API can still be a configuration's own", (t) => {
  const text = `policy, state, string = 9, {}, "x" function use(name) room(name) { size = policy } end use "mine"`;
  assert.match(check(t, `${text} room "bare"`).stdout, /Its rooms: mine bare\n/);
});

test("a configuration saved by Notepad replaces the shipped one, and players arrive in its first room", async (t) => {
  const config =
    '\uFEFFroom "honin" {\r\n  title = "本因坊の間",\r\n  size = 13, guests = false,\r\n}\r\nroom "second" {}\r\n';
  const server = await startServer(t, { config });
  const [alice] = [await webClient(t, server, "alice"), await webClient(t, server, "bob")];
  await alice.expect({ type: "welcome", player: { room: "honin" } });
  const { rooms } = await alice.do("rooms", {}, "rooms");
  assert.deepEqual(
    rooms.map(({ number, title, terms }) => [number, title, terms.width]),
    [
      [0, "本因坊の間", 13],
      [1, "second", 19],
    ],
  );
  assert.equal(await alice.refusal("challenge", { name: "bob" }), "not_allowed");
});

test("a file in UTF-16 is refused, and so is one that takes too much memory", (t) => {
  const wide = check(t, Buffer.from("\uFEFFroom 'a' {}", "utf16le"));
  assert.match(wide.stderr, /club.lua is in UTF-16. Save it as UTF-8/);

  const folder = scratch(t);
  const file = path.join(folder, "club.lua");
  fs.writeFileSync(file, "local s = 'x' for _ = 1, 40 do s = s .. s end");
  const greedy = run(["serve", "--config", file, "--data", folder]);
  assert.match(greedy.stderr, /club.lua needs more than 16 MiB/);
  for (const { status, stdout } of [wide, greedy]) assert.deepEqual([status, stdout], [1, ""]);
});

test("the shipped rooms have translated titles, and a club's own are shown as written", async (t) => {
  const titlesWith = async (config) => {
    const ann = await webClient(t, await startServer(t, { config }), { name: "ann" });
    const { rooms } = await ann.do("rooms", {}, "rooms");
    return rooms.map(wordsIn("sv").roomTitle);
  };
  const shipped = fs.readFileSync(path.join(ROOT, "lua/tachiai.lua"), "utf8");
  assert.deepEqual(await titlesWith(shipped.replace(/^bot .*/gm, "")), [
    "Fritt spel",
    "Rankade partier, blint parade",
    "Vänskapspartier, med ångring och ajournering",
  ]);
  const own = `room "free" { title = "100%s" } room "kids" { title = "Free play" } room "constructor" { title = "Go" }`;
  assert.deepEqual(await titlesWith(own), ["100%s", "Free play", "Go"]);
});
