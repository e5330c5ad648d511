// Alone: the sandbox is the same behind a bridge, and these tests are all work and no waiting.
// Scripts that would hang or swamp the server, each tried while a game goes on.
import assert from "node:assert/strict";
import test from "node:test";
import { askAdded, check, FAST, guests, hangUp, logged, loopCpuMs } from "../support/policies.js";
import { startServer } from "../support/server.js";
import { webGame } from "../support/websocket.js";

const LIMIT_MS = 100;
const TOO_LONG = /runs for too long/;
const TOO_BIG = /more than 16 MiB|runs for too long/; // whichever comes first on this machine
const unknown = (name) => new RegExp(`"${name}" is unknown`);

const NULS = "local s = ('\\0'):rep(65536)";
// Its length is 2^40, with 41 items.
const SPARSE = `local t = { ${Array.from({ length: 41 }, (_, power) => `[${2 ** (40 - power)}] = 1`).join(", ")} }`;

const ESCAPES = [
  ["while true do end", TOO_LONG],
  ["local function f() return f() end f()", TOO_LONG],
  ["local function f() return 1 + f() end f()", /stack overflow|more than 16 MiB|runs for too long/],
  ["while true do pcall(function() while true do end end) end", unknown("pcall")],
  ["xpcall(error, function() while true do end end)", unknown("xpcall")],
  ["setmetatable({}, { __gc = function() while true do end end })", unknown("setmetatable")],
  ["table.insert(setmetatable({}, { __len = function() return 1e15 end }), 1, 1)", unknown("setmetatable")],
  ["getmetatable('').__index = {}", unknown("getmetatable")],
  ["coroutine.wrap(function() while true do end end)()", unknown("coroutine")],
  ["while true do collectgarbage() end", unknown("collectgarbage")],
  ...["load", "loadfile", "dofile", "require", "io", "os", "debug", "package", "rawset", "_G"].map((name) => [
    `return ${name}`,
    unknown(name),
  ]),
  ...["match", "gmatch", "gsub", "dump", "pack"].map((name) => [
    `return ('a'):rep(40):${name}(('a?'):rep(40) .. ('a'):rep(40))`,
    unknown(`string.${name}`),
  ]),
  ["return ('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40))", /find has no patterns/],
  ["local s = ('a'):rep(65536) local w = s:sub(32768) .. 'b' while true do s:find(w, 1, true) end", TOO_LONG],
  ["return (''):rep(1e15)", /rep makes at most/],
  ["return string.rep('', 65536, 'ab')", /rep makes at most/],
  ["local s = 'x' while true do s = s .. s end", /string of more than 64 KiB/],
  ["table.move({}, 1, 1e15, 2)", unknown("table.move")],
  [`${SPARSE} table.insert(t, 1, 1)`, /at most 10000 items/],
  [`${SPARSE} table.remove(t, 1)`, /at most 10000 items/],
  [`${SPARSE} table.sort(t, type)`, /at most 10000 items/],
  ["table.unpack({}, math.mininteger, math.maxinteger)", /at most 10000 items/],
  ["table.concat({}, '', 1, 1e15)", /at most 10000 items/],
  [
    "local t = {} for i = 1, 10000 do t[i] = i / 7 end while true do table.concat(t, '', 1, 3000) end",
    TOO_LONG,
  ],
  [`${NULS} local t = {} for i = 1, 10000 do t[i] = s end table.concat(t)`, /16 MiB|64 KiB/],
  [`${NULS} local t = {} for i = 1, 10000 do t[i] = s end table.sort(t)`, TOO_LONG],
  [`${NULS} local t = {} for i = 1, 10000 do t[i] = s end math.max(table.unpack(t))`, /number expected/],
  [`${NULS} utf8.char(s:byte(1, -1))`, /at most 10000 numbers/],
  [`${NULS} while true do local _ = s < s end`, TOO_LONG],
  [`${NULS} local h = s:sub(32769) while true do local _ = h .. h end`, TOO_LONG],
  [`${NULS} return ('%q%q'):format(s, s)`, /format takes at most/],
  ["local s = ('\\1'):rep(16000) while true do ('%q'):format(s) end", TOO_LONG],
  ["local s = ('\\u{301}\\u{323}'):rep(512) while true do s:fold() end", TOO_LONG],
  ["return ('\\u{301}\\u{323}'):rep(16000):fold()", /fold takes at most/],
  ["local s = ('a '):rep(32000) while true do s:replace_words(string.len) end", TOO_LONG],
  ["local t = {} while true do t[#t + 1] = {} end", TOO_BIG],
  [`${NULS} local t = {} while true do t[#t + 1] = s:sub(2) end`, TOO_BIG],
  ["while true do server.announce('spam') end", /at most 2000 actions|runs for too long/],
  ["for i = 1, 1e9 do state.set('k' .. i, i) end", /at most 1000 times|runs for too long/],
  ["while true do print('spam') end", TOO_LONG],
  ["room 'late' {}", /only while the file loads/],
];

const pointOf = (index) => `${"ABCDEFGHJKLMNOPQRST"[index % 19]}${1 + 2 * Math.floor(index / 19)}`;

test("each escape, tried as a policy, is stopped within 100 ms while a game goes on", async (t) => {
  const policies = ESCAPES.map(
    ([code], index) => `policy { on_chat = function(_, text) if text == "${index}" then ${code} end end }`,
  );
  const server = await startServer(t, { config: [...policies, FAST].join("\n") });
  const { black, white } = await webGame(t, server, { size: 19, time: "absolute:3600" });
  const [talker] = await guests(t, server, "talker");
  let slowest = { ms: 0 };
  for (const [index, [code, complaint]] of ESCAPES.entries()) {
    const [from, beforeMs] = [server.log.length, loopCpuMs(server)];
    const move = (index % 2 ? white : black).do("play", { point: pointOf(index) });
    assert.equal(
      (await talker.do("shout", { text: `${index}` }, "chat")).text,
      `${index}`,
      "it is passed over",
    );
    await move;
    const spentMs = loopCpuMs(server) - beforeMs;
    const [line, ms] = await logged(server, /error: .* failed after ([\d.]+) ms/, from);
    assert.match(line, complaint, code);
    assert.match(line, new RegExp(`config\\.lua:${index + 1}\\b`));
    assert.ok(Math.max(spentMs, ms) < LIMIT_MS, `${code} took ${ms} ms, and its turn ${spentMs} ms`);
    if (Number(ms) > slowest.ms) slowest = { ms: Number(ms), code };
  }
  t.diagnostic(`the slowest of ${ESCAPES.length} took ${slowest.ms} ms: ${slowest.code}`);
  assert.equal(black.messages.filter(({ event }) => event === "move").length, ESCAPES.length);
  assert.ok(!black.messages.some(({ text }) => text === "spam"), "the actions of a failed call are dropped");
  assert.ok(server.log.match(/spam/g).length <= 100);
});

test("an escape in the body of the file is a fault of that file", (t) => {
  const inBody = [/^while true do end/, /pcall/, /1e15\)$/, /table\.sort\(t\)$/];
  for (const [code, complaint] of ESCAPES.filter(([text]) => inBody.some((kind) => kind.test(text)))) {
    const { status, stderr } = check(t, `\n${code}`);
    assert.equal(status, 1, code);
    assert.match(stderr, complaint);
    assert.match(stderr, /club\.lua:2: /);
  }
  const long = "local s = 'x' for _ = 1, 20 do s = s .. s end";
  assert.equal(check(t, long).status, 0, "as it always was");
  assert.match(check(t, `${long} policy {}`).stderr, /club.lua makes a string of more than 64 KiB/);
});

test("a pairing hook that always loops cannot keep the server slow, nor flood the log", async (t) => {
  const config = `${FAST} policy { may_pair = function() while true do end end }`;
  const server = await startServer(t, { config });
  const players = await guests(t, server, ...Array.from({ length: 30 }, (_, index) => `p${index}`));
  const [beforeMs, start] = [loopCpuMs(server), Date.now()];
  for (const player of players) await player.do("queue");
  await players[0].do("ayt");
  // 435 pairs at 25 ms would be 11 s. The rest of the allowance is for the commands themselves.
  const [spentMs, allowedMs] = [loopCpuMs(server) - beforeMs, 500 + 0.02 * (Date.now() - start)];
  assert.ok(spentMs < allowedMs, `${spentMs} ms`);
  assert.ok(!players.some(({ messages }) => messages.some(({ news }) => news === "called")));
  assert.equal(server.log.match(/may_pair at/g).length, 1);
});

test("a script that has filled its memory fails alone, and a reload frees it", async (t) => {
  const config = `${FAST} local kept, piece = {}, ("x"):rep(65536)
    command "hoard" { help = "Keep more.", run = function() kept[#kept + 1] = piece:sub(2) end }`;
  const server = await startServer(t, { config });
  const { black } = await webGame(t, server);
  let calls = 0;
  while (calls < 300 && (await askAdded(black, "hoard")).type === "ok") calls++;
  assert.ok(calls > 250 && calls <= 256, `${calls} calls of 64 KiB each`);
  await logged(server, /command "hoard" at .*config.lua:2 needs more than 16 MiB/);
  await black.do("play", { point: "E5" });
  assert.match(await hangUp(server), /is reloaded/);
  assert.equal((await askAdded(black, "hoard")).type, "ok");
});

test("neither a crowded heap nor a crowd of names makes one call long", async (t) => {
  const config = `for i = 1, 30000 do _ENV[("n"):rep(25) .. i] = true end
    local kept = {} for i = 1, 120000 do kept[i] = {} end
    command "misspell" { help = "Guess.", run = function() return _ENV[("m"):rep(30)] end }
    command "churn" { help = "Collect.", run = function() while kept do local _ = ("x"):rep(60000) end end }`;
  const server = await startServer(t, { config });
  const [ann] = await guests(t, server, "ann");
  for (const name of ["misspell", "churn"]) {
    assert.equal((await askAdded(ann, name)).type, "error");
    const [, ms] = await logged(server, new RegExp(`"${name}" at \\S+ failed after ([\\d.]+) ms`));
    t.diagnostic(`${name} took ${ms} ms`);
    assert.ok(ms < LIMIT_MS, `${name} took ${ms} ms`);
  }
});

test("the library that is left does what Lua's does", (t) => {
  const facts = [
    `("a.b"):find(".", 1, true) == 2 and select(2, ("abc"):find("bc")) == 3 and not ("abc"):find("a", 2)`,
    `("abc"):find("c", -1) == 3 and ("abc"):find("", 4) == 4 and not ("abc"):find("", 5) and ("abc"):find("a", -9) == 1`,
    `("ab"):rep(2, "-") == "ab-ab" and ("x"):rep(-1) == "" and ("%5.1f|%s"):format(2, true) == "  2.0|true"`,
    `("ＩＤＩ\\u{200b}OT ﾊﾞｶ Straße"):fold() == "idiot バカ strasse"`,
    `("Él, dit-il: 囲碁\\xff!"):replace_words(function(w) return w ~= "il" and #w end) == "3, 3-il: 6\\xff!"`,
    `table.concat({ 1, 2, 3 }, ",", 2) == "2,3" and select("#", table.unpack({}, 1, 3)) == 3`,
    `(function(t) table.sort(t) table.insert(t, 1, 0) table.remove(t) return table.concat(t) end)({ 3, 1, 2 }) == "012"`,
    `(function(t) table.sort(t, function(a, b) return a > b end) return table.concat(t) end)({ 1, 3, 2 }) == "321"`,
    `utf8.len("囲碁") == 2 and math.max(1, 2) == 2 and minutes(1.5).seconds == 90 and seconds(0.5).seconds == 0.5`,
  ];
  assert.equal(check(t, facts.map((fact) => `assert(${fact})`).join("\n")).stderr, "");
});
