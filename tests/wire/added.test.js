// Added commands and actions that reach further: long answers, typed lines, accounts, and games that are started.
import assert from "node:assert/strict";
import test from "node:test";
import { everythingIn } from "../support/data.js";
import { logIn, member } from "../support/members.js";
import { askAdded, FAST, guests, hangUp, logged, rewrite } from "../support/policies.js";
import { startWebhook } from "../support/receivers.js";
import { IS_BRIDGED, passwordOf, startServer } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { until } from "../support/wait.js";

const config = `${FAST} room "free" {} room "small" { size = 9, guests = false }
  command "count" { help = "Count.", arguments = { "last:number" }, run = function(_, last)
    local lines = {}
    for i = 1, last do lines[i] = "line " .. i end
    return table.concat(lines, "\\n")
  end }
  command "wide" { help = "Talk.", run = function() return ("word "):rep(150) .. "end\\n" .. ("碁"):rep(400) end }
  command "card" { help = "Show.", arguments = { "words", "name:account", "other:account?" },
    run = function(player, words, account, other)
      return table.concat({ player.name, words, account.name, account.rank, tostring(account.is_online),
        other and other.name }, " ")
    end }
  command "later" { help = "Show.", arguments = { "name" }, run = function(player, name)
    server.setclass(name, "2k")
    server.account(name, function(account) server.notify(player, account and account.rank or "nobody") end)
  end }
  command "roll" { help = "List.", run = function(player)
    local names = {}
    server.accounts(function(account)
      if account then names[#names + 1] = account.name else server.notify(player, table.concat(names, " ")) end
    end)
  end }
  command "seat" { help = "Start.", arguments = { "black:player", "white" }, run = function(_, black, white)
    server.startgame(black, white, { size = 13, handicap = 3, time = "fischer:60/5" })
  end }
  policy { on_report = function(report)
    server.message("Away", ("%d: %s on %s: %s"):format(report.id, report.reporter, report.name, report.text))
  end }
  command "slip" { help = "Start.", run = function() server.startgame("a", "b", { sise = 9 }) end }`;

const counted = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => `line ${first + index}`);

/** The answer to a typed line, with the lines of its transcripts. */
async function type(player, line) {
  const from = player.messages.length;
  const answer = await player.ask("typed", { line });
  const transcripts = player.messages.slice(from).filter(({ type }) => type === "transcript");
  return { ...answer, lines: transcripts.flatMap(({ lines }) => lines) };
}

test("added commands", async (t) => {
  const server = await startServer(t, { config });
  const admin = await member(t, server, "root", "--role", "admin");
  const [ann, ben] = await guests(t, server, "ann", "ben");
  await (await member(t, server, "Away", "--class", "53")).do("quit");

  await t.test("a long answer is paged, and nothing is left out", async () => {
    assert.deepEqual((await askAdded(ann, "count", { last: 100 })).lines, counted(1, 100));
    assert.equal(await ann.refusal("more"), "no_more");
    const { lines } = await askAdded(ann, "count", { last: 201 });
    assert.deepEqual(lines, [...counted(1, 100), "There are 101 more lines. Type more to go on."]);
    assert.equal(await ben.refusal("more"), "no_more");
    assert.deepEqual((await askAdded(ann, "more")).lines.slice(0, -1), counted(101, 200));
    assert.deepEqual((await askAdded(ann, "more")).lines, ["line 201"]);
    assert.equal(await ann.refusal("more"), "no_more");
  });

  await t.test("a terminal pages too, and may leave with pages unread", async (t) => {
    const cy = await typist(t, server, "cy");
    assert.match(await cy.do("count 250"), /line 100\nThere are 150 more lines/);
    assert.match(await cy.do("more"), /line 101\n/);
    assert.match(await cy.do("typed who"), /Type the command by itself/);
  });

  await t.test("a long line is wrapped between words, or else between characters", async () => {
    const { lines } = await askAdded(ann, "wide");
    assert.equal(lines.slice(0, 2).join(" "), `${"word ".repeat(150)}end`);
    assert.equal(lines.slice(2).join(""), "碁".repeat(400));
    assert.ok(lines.every((line) => Buffer.byteLength(line) <= 500));
  });

  await t.test("a typed line is read as in a terminal, and answered in text too", async () => {
    assert.deepEqual((await type(ann, "COUNT  2")).lines, counted(1, 2));
    assert.match((await type(ann, "help count")).lines.join("\n"), /count LAST/);
    assert.match((await type(ann, "who")).lines.join("\n"), /ben/);
    assert.match((await type(ann, "count 1 2")).text, /too many words/);
    assert.equal((await type(ann, "event show spring")).code, "no_event");
    assert.equal((await type(ann, "announce hello")).code, "not_permitted");
    assert.equal((await type(ann, "typed who")).code, "bad_argument");
    if (!IS_BRIDGED) assert.match((await type(ann, "cuont 2")).text, /Unknown command. Try count/);
    assert.deepEqual((await type(ann, "tell ben two  words")).lines, []);
    await ben.expect({ type: "chat", from: "ann", text: "two  words" });
    const from = ann.messages.length;
    await ann.do("help");
    assert.ok(ann.messages.slice(from).every(({ type }) => type !== "transcript"));
  });

  await t.test("an argument can be the account of somebody who is away", async () => {
    assert.deepEqual((await type(ann, 'card "a b" away')).lines, ["ann a b Away 5k false"]);
    assert.deepEqual((await type(ann, "card x root away")).lines, ["ann x root NR true Away"]);
    for (const name of ["nobody", "ben", "Away-and-more"])
      assert.equal((await type(ann, `card x root ${name}`)).text, `No account is named ${name}.`);
  });

  await t.test("server.account sees the actions before it, and gives nil for no account", async () => {
    await askAdded(ann, "later", { name: "away" });
    await ann.expect({ type: "announcement", text: "2k" });
    await askAdded(ann, "later", { name: "zed" });
    await ann.expect({ type: "announcement", text: "nobody" });
  });

  await t.test("server.accounts gives each once, and then nil", { skip: IS_BRIDGED }, async () => {
    const names = Array.from({ length: 21 }, (_, index) => `m${10 + index}`);
    for (const name of names) await admin.do("adduser", { name, password: passwordOf(name) });
    await askAdded(ann, "roll");
    await ann.expect({ type: "announcement", text: ["Away", ...names, "root"].join(" ") });
  });

  await t.test(
    "a typed report reaches on_report, whose message waits for somebody who is away",
    async (t) => {
      assert.equal((await type(ann, "report ben is rude")).type, "ok");
      await until("the message to be stored", () =>
        everythingIn(server.data).includes("1: ann on ben: is rude"),
      );
      assert.ok(!JSON.stringify(ben.messages).includes("is rude"));
      const away = await logIn(t, server, "Away");
      assert.match((await type(away, "message")).lines.join("\n"), /1: ann on ben: is rude/);
      await away.do("quit");
    },
  );

  await t.test("every command that needs no argument can be typed", async (t) => {
    const [tester] = await guests(t, server, "tester");
    for (const player of [tester, admin])
      for (const { name, usage } of (await player.do("help", {}, "help")).commands)
        if (!["quit", "queue"].includes(name) && !/ [A-Z]/.test(usage))
          assert.notEqual((await type(player, name)).code, "unknown_command", name);
  });

  await t.test("startgame refuses what cannot be played", async () => {
    for (const [args, code] of [
      [{ white: "ann" }, "bad_argument"],
      [{ white: "ben", room: "small" }, "not_allowed"],
      [{ white: "ben", room: "attic" }, "no_room"],
      [{ white: "ben", time: "soon" }, "bad_time"],
      [{ white: "Away" }, "no_player"],
    ])
      assert.equal(await admin.refusal("startgame", { black: "ann", ...args }), code);
    await askAdded(ann, "slip");
    await logged(server, /terms of server.startgame has no key "sise". Did you mean "size"/);
  });

  await t.test("server.startgame seats two players on the terms that it names", async () => {
    await askAdded(admin, "seat", { black: "ann", white: "ben" });
    const { game, seat } = await ben.expect({ type: "board", showing: "start" });
    const { width, handicap, komi, time } = game.terms;
    assert.deepEqual([seat, width, handicap, komi, time.system], ["white", 13, 3, 0.5, "fischer"]);
    assert.match((await type(admin, "games")).lines.join("\n"), new RegExp(`\\[ *${game.id}\\] +ben`));
    await askAdded(admin, "seat", { black: "root", white: "ben" });
    await logged(server, /config.lua:\d+: not done: ben is playing a game/);
  });
});

test("a blind room's secret allows no post or read of accounts, and a reload cancels reads", async (t) => {
  const receiver = await startWebhook(t);
  const counter = `${FAST} command "reads" { help = "Count.", run = function() return state.get("reads") or 0 end }`;
  const server = await startServer(t, {
    config: `${counter} room "blind" { blind = true } webhook "a" { url = "${receiver.url}" }
      local function again() state.set("reads", (state.get("reads") or 0) + 1) server.account("x", again) end
      command "loop" { help = "Read for ever.", run = again }
      policy { hears_blind_cancels = true, on_cancel = function() server.post("a", "x") end }
      policy { hears_blind_cancels = true, on_cancel = function() server.account("x", print) end }
      policy { hears_blind_cancels = true, on_cancel = function() server.accounts(print) end }`,
  });
  const [ann, ben] = await guests(t, server, "ann", "ben");
  for (const player of [ann, ben]) await player.do("queue");
  await ann.expect({ type: "queue", news: "called" });
  await ann.do("cancel");
  for (const name of ["post", "account", "accounts"])
    await logged(server, RegExp(`server.${name} could show who`));

  const reads = async () => Number((await askAdded(ann, "reads")).lines[0]);
  await askAdded(ann, "loop");
  await until("some reads", async () => (await reads()) > 3);
  rewrite(server, counter);
  await hangUp(server);
  const count = await reads();
  await ann.do("results");
  assert.deepEqual([await reads(), receiver.all], [count, []]);
});
