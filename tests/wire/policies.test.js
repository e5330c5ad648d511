// Hooks, added commands, actions, timers and stored state.
import assert from "node:assert/strict";
import test from "node:test";
import { member } from "../support/members.js";
import { askAdded, FAST, guests, hangUp, logged } from "../support/policies.js";
import { startServer } from "../support/server.js";
import { igsClient, typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { connect, webClient, webGame } from "../support/websocket.js";

const start = (t, text) => startServer(t, { config: `${FAST} ${text}` });

async function assertRefused(answer, pattern) {
  const { code, text } = await answer;
  assert.equal(code, "policy");
  assert.match(text, pattern);
}

test("a policy says who may enter, play and watch, in the rooms that it names", async (t) => {
  const server = await start(
    t,
    `policy { rooms = { "Inner" }, may_enter = function(player) return player.name == "ann", "Only ann." end }
     room "inner" {} room "outer" {}
     policy {
       may_enter = function(player) return player.name ~= "troll", "Not you." end,
       may_play = function(player, room) return player.name ~= "idle" and #server.games(room) < 1, "No table." end,
       may_watch = function(player, game) return player.name ~= "idle", "Not " .. game.black.name .. "'s." end,
     }`,
  );
  const [ann, ben, idle] = await guests(t, server, "ann", "ben", "idle");
  await ann.expect({ type: "welcome", player: { room: "inner" } });
  await ben.expect({ type: "welcome", player: { room: "outer" } });
  await assertRefused(ben.ask("join", { room: "inner" }), /^Only ann\.$/);
  await assertRefused((await connect(t, server)).ask("login", { name: "troll" }), /^Only ann\.$/);
  await assertRefused(idle.ask("queue"), /^No table\.$/);
  await assertRefused(ben.ask("challenge", { name: "idle" }), /^idle cannot play just now/);

  await webGame(t, server);
  await assertRefused(ben.ask("queue"), /^No table\.$/);
  await ann.do("queue");
  await assertRefused(idle.ask("observe", { game: "black" }), /^Not black's\.$/);
  await ben.do("observe", { game: "black" });
});

test("a policy keeps two apart, and gives other terms than the table's", async (t) => {
  const server = await start(
    t,
    `policy {
       may_pair = function(game) return game.black.name:sub(1, 3) ~= game.white.name:sub(1, 3), "Family." end,
       terms = function(game) return { size = 13, komi = game.is_for_queue and 4 or 5 } end,
     }
     policy { terms = function() return { komi = 0.3, size = 9 } end }
     policy { terms = function(game) return { time = "fischer:" .. game.size .. "/5" } end }`,
  );
  const [kimA, kimB, lee] = await guests(t, server, "kimA", "kimB", "lee");
  await assertRefused(kimA.ask("challenge", { name: "kimB" }), /^Family\.$/);
  await kimB.do("challenge", { name: "lee" });
  await lee.expect({ type: "challenge", terms: { width: 13, height: 13, komi: 5 } });
  await logged(server, /config.lua:5: Komi must be whole or half/);

  for (const player of [kimA, kimB, lee]) await player.do("queue");
  const { terms } = (await kimA.expect({ type: "queue", news: "called" })).pairing;
  assert.deepEqual(
    [terms.width, terms.komi, terms.time.system, terms.time.main_ms],
    [13, 4, "fischer", 13000],
  );
  assert.ok(!kimB.messages.some(({ news }) => news === "called"));
});

test("a permission that fails or answers unclearly refuses, and the log says where and why", async (t) => {
  const server = await start(
    t,
    `room "a" {} room "b" {} room "c" {} room "d" {} room "e" {}
     policy { rooms = { "b" }, may_enter = function(player) return player.clas > 3 end }
     policy { rooms = { "c" }, may_enter = function() end }
     policy { rooms = { "d" }, may_enter = function() return "Closed." end }
     policy { rooms = { "e" }, may_enter = function() assert(false, "two\\nlines") end }`,
  );
  const [ann] = await guests(t, server, "ann");
  for (const room of "bcdebbb") await assertRefused(ann.ask("join", { room }), /has failed/);
  await logged(server, /config.lua:5: two lines \(may_enter at/);
  assert.equal(
    server.log.match(/config.lua:2: a player has no field "clas". Did you mean "class"\?/g).length,
    1,
  );
  assert.match(server.log, /config.lua:3: this must return true, or false and a reason/);
  assert.match(server.log, /config.lua:4: this must return true/);
});

test("a chat hook passes, rewrites or refuses a line, which stays clean UTF-8", async (t) => {
  const server = await start(
    t,
    `policy { on_chat = function(player, text, channel, listener)
       if text == "no" then return false, "Not\\r\\nthat\\xff." end
       if text == "long" then return ("碁"):rep(600) end
       if text ~= "plain" then return table.concat({ player.name, text, channel, listener }, "\\27\\0\\xc0") end
     end }`,
  );
  const { black, white } = await webGame(t, server);
  const heard = async (command, args) => {
    await black.do(command, args);
    return (await white.expect({ type: "chat" })).text;
  };
  assert.equal(await heard("say", { text: "plain" }), "plain");
  assert.equal(await heard("say", { text: "hi" }), "black  ?hi  ?say");
  assert.equal(await heard("tell", { name: "white", text: "hi" }), "black  ?hi  ?tell  ?white");
  assert.equal(await heard("say", { text: "long" }), "碁".repeat(500));
  await assertRefused(black.ask("shout", { text: "no" }), /^Not {2}that\?\.$/);
});

test("a policy hears of arrivals, games, drops, cancels and departures, and acts afterwards", async (t) => {
  const server = await start(
    t,
    `local function report(...) server.notify("eye", table.concat({ ... }, " ")) end
     policy {
       on_arrive = function(player) report("arrive", player.name, player.role, player.rank, player.class) end,
       on_cancel = function(player) report("cancel", player.name) end,
       on_game_begin = function(game) report("begin", game.black.name, game.size, game.komi, game.time, tostring(game.result)) end,
       on_leave_game = function(player, game) report("leave", player.name, player.games, game.moves) end,
       on_depart = function(player) report("depart", player.name) end,
       on_game_end = function(game)
         report("end", game.result, game.reason, game.winner.name, game.loser.name)
         server.kick(game.loser, "You gave up.")
       end,
     }`,
  );
  const [eye, ann, ben] = await guests(t, server, "eye", "ann", "ben");
  const reported = (text) => eye.expect({ type: "announcement", text });
  await reported("arrive ann guest NR 72");
  for (const player of [ann, ben]) await player.do("queue");
  await ann.expect({ type: "queue", news: "called" });
  await ann.do("cancel");
  await reported("cancel ann");
  const { black, white } = await webGame(t, server);
  await reported("begin black 9 6.5 nhk:30/60/10 nil");
  await black.do("play", { point: "E5" });
  white.drop();
  await reported("leave white 1 1");
  await reported("depart white");
  await black.do("resign");
  await reported("end W+R resignation white black");
  await black.expect({ type: "goodbye", code: "kicked" });
  await logged(server, /by a policy: black is sent out: You gave up\./);
});

test("in a blind room a policy hears of a cancel only if it asks to, and can tell nobody else", async (t) => {
  const server = await start(
    t,
    `room "blind" { blind = true }
     policy { on_cancel = function() print("overheard") end }
     policy { terms = function(game) server.notify(game.black, "told") end }
     policy { hears_blind_cancels = true, on_cancel = function(player) server.announce(player.name) end }
     policy { hears_blind_cancels = true, on_cancel = function(player) server.notify(player, "noted") end }`,
  );
  const [ann, ben] = await guests(t, server, "ann", "ben");
  for (const player of [ann, ben]) await player.do("queue");
  await ann.expect({ type: "queue", news: "called" });
  await ann.do("cancel");
  await ann.expect({ type: "announcement", text: "noted" });
  await logged(server, /config.lua:4: server.announce could show who queues or cancels in a blind room/);
  assert.match(server.log, /config.lua:3: server.notify could show/);
  assert.doesNotMatch(server.log, /overheard/);
  await ben.do("ayt");
  assert.deepEqual(
    ben.messages.filter(({ type }) => type === "announcement"),
    [],
  );
});

test("an added command works on both wires, with its arguments, its role and its help", async (t) => {
  const server = await start(
    t,
    `command "praise" {
       help = "Thank somebody.\\nIt costs nothing.",
       arguments = { "name:player", "times:number?", "loud:switch?", "words:text?" },
       run = function(player, other, times, loud, words)
         if other.name == player.name then return false, "Not yourself." end
         return ("%s thanks %s\\n%s %s %s"):format(player.name, other.name, times, loud, words)
       end,
     }
     command "peek" { help = "Look.", arguments = { "game:game" }, role = "member", run = function(_, game) return game.white.name end }
     command "results" { help = "Ours.", run = function() return "On the board by the door." end }
     command "broken" { help = "Fails.", run = function() error("oops") end }`,
  );
  const { black } = await webGame(t, server);
  const [ann, ben] = [await typist(t, server, "ann"), await igsClient(t, server, "ben")];
  assert.match(await ann.do("PRAISE ben 2 on 上手 ですね"), /ann thanks ben\n2 true 上手 ですね\n/);
  assert.match(await ben.do("praise ann"), /^9 ben thanks ann\n9 nil nil nil\n/m);
  assert.match(await ben.ask("praise ben"), /^5 Not yourself\./m);
  assert.match(await ben.ask("praise ann x"), /Usage: praise NAME \[TIMES\] \[LOUD\] \[WORDS\]/);
  assert.deepEqual((await askAdded(black, "praise", { name: "ann", loud: false })).lines, [
    "black thanks ann",
    "nil false nil",
  ]);

  assert.match(await ann.do("help praise"), /Thank somebody\.\nIt costs nothing\./);
  const { commands } = await black.do("help", {}, "help");
  const helpOf = (wanted) => commands.filter(({ name }) => name === wanted).map(({ help }) => help);
  assert.deepEqual([helpOf("results"), helpOf("peek")], [["Ours."], []]);
  assert.match(await ann.do("results"), /by the door/);
  assert.equal((await askAdded(black, "peek", { game: "black" })).code, "not_permitted");
  assert.deepEqual((await askAdded(await member(t, server, "cy"), "peek", { game: "black" })).lines, [
    "white",
  ]);
  await assertRefused(askAdded(black, "broken"), /has failed/);
  await logged(server, /config.lua:11: oops \(command "broken" at/);
});

test("every action is carried out as the admin's command, and a refused one is logged", async (t) => {
  const server = await start(
    t,
    `command "judge" { help = "Judge.", arguments = { "game:game" }, run = function(player, game)
       server.setclass(player, "3k") server.setrole(player.name, "panel")
       server.mute(game.black, seconds(90), "Hush.") server.unmute("black")
       server.annul(game, "A test.") server.ban("white") server.unban("white")
       server.notify("nobody", "Hello")
       server.announce(#server.players() .. " here, " .. server.player("JUDGE").name .. " at " .. server.game(game.id).size)
     end }`,
  );
  const { white } = await webGame(t, server);
  const judge = await member(t, server, "judge");
  await askAdded(judge, "judge", { game: "black" });
  await judge.expect({ type: "announcement", text: "3 here, judge at 9" });
  await white.expect({ type: "goodbye", code: "banned" });
  await logged(
    server,
    /judge is now panel, with rank 3k[^]*black is muted until .*Hush[^]*mute of black is lifted[^]*annulled while under way[^]*white is banned for good[^]*ban of white is lifted[^]*config.lua:5: not done: nobody is not logged in/,
  );
});

test("a timer runs at its interval, and state outlives a reload and a kill", async (t) => {
  const server = await start(
    t,
    `every(seconds(1), function() state.set("ticks", (state.get("ticks") or 0) + 1) end)
     command "keep" { help = "Keep.", run = function()
       state.set("k int", math.maxinteger) state.set("k real", 2.0) state.set("k no", false) state.set("k 碁", "a\\"碁")
       state.set("k gone", 1) state.set("k gone", nil) state.set("k long", 1, days(1)) state.set("brief", 1, seconds(1))
     end }
     command "get" { help = "Get.", arguments = { "key" }, run = function(_, key) return tostring(state.get(key)) end }
     command "show" { help = "Show.", run = function()
       local lines = state.keys("k ")
       table.sort(lines)
       for i, key in ipairs(lines) do lines[i] = key .. "=" .. tostring(state.get(key)) end
       return table.concat(lines, "\\n")
     end }`,
  );
  const kept = ["k int=9223372036854775807", "k long=1", "k no=false", "k real=2.0", 'k 碁=a"碁'];
  let ann = await webClient(t, server, "ann");
  const get = async (key) => (await askAdded(ann, "get", { key })).lines[0];
  await askAdded(ann, "keep");
  await server.kill();
  await server.start();
  ann = await webClient(t, server, "ben");
  assert.deepEqual((await askAdded(ann, "show")).lines, kept);
  assert.match(await hangUp(server), /is reloaded/);
  assert.deepEqual((await askAdded(ann, "show")).lines, kept);

  const [before, since] = [Number(await get("ticks")) || 0, Date.now()];
  const ticks = await until("two ticks", async () => {
    const count = (await get("ticks")) - before;
    return count >= 2 && count;
  });
  assert.ok(ticks <= (Date.now() - since) / 1000 + 2);
  await until("a key to lapse", async () => (await get("brief")) === "nil");
});

test("state keeps to its limits, and lapsed keys make room", async (t) => {
  const faults = [
    [`state.set("t", {})`, /state keeps true, false, finite numbers/],
    [`state.set("t", 0 / 0)`, /state keeps true/],
    [`state.set("t", "\\xff")`, /state keeps true/],
    [`state.set("t", ("x"):rep(1001))`, /at most 1000 bytes/],
    [`state.set(("x"):rep(101), 1)`, /at most 100 bytes/],
    [`state.set("t", 1, 60)`, /a duration such as hours\(1\) expected/],
    [`state.set("one more", 1)`, /state is full, with 10000 keys/],
  ];
  const server = await start(
    t,
    `command "stuff" { help = "Fill.", arguments = { "from:number" }, run = function(_, from)
       for i = from, from + 24 do state.set("k" .. i, i) end
     end }
     command "age" { help = "Age.", run = function() state.set("k0", 0, seconds(0)) end }
     ${faults.map(([code], index) => `command "${"abcdefg"[index]}" { help = "Try.", run = function() ${code} end }`).join("\n")}`,
  );
  const [ann] = await guests(t, server, "ann");
  const assertFails = async (index) => {
    const from = server.log.length;
    await assertRefused(askAdded(ann, "abcdefg"[index]), /has failed/);
    await logged(server, faults[index][1], from);
  };
  for (let index = 0; index < faults.length - 1; index++) await assertFails(index);
  for (let from = 0; from < 10000; from += 25)
    await until("room to fill", async () => (await askAdded(ann, "stuff", { from })).type === "ok");
  await assertFails(faults.length - 1);
  await askAdded(ann, "age");
  assert.equal((await askAdded(ann, "g")).type, "ok");
});
