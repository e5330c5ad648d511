// Reports, the moderators' desk, and keeping people apart.
import assert from "node:assert/strict";
import test from "node:test";
import { logIn, member } from "../support/members.js";
import { passwordOf, room, startServer } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";

/** All of 127.0.0.0/8 is this machine, so each of these is a household. */
const from = (household) => ({ localAddress: `127.0.0.${household}` });
const texts = ({ lines }) => lines.map(({ text }) => text);

test("moderation", async (t) => {
  const server = await startServer(t, { config: room(), users: ["ann", "bob", "kid"] });
  const root = await member(t, server, "root", "--role", "admin");
  const mod = await member(t, server, "mod", "--role", "moderator");
  const bobFrom = (household) =>
    webClient(t, server, { name: "bob", password: passwordOf("bob") }, from(household));
  const [ann, kid] = [await logIn(t, server, "ann"), await logIn(t, server, "kid")];
  let bob = await bobFrom(2);
  const log = async (name) => (await mod.do("modlog", { name }, "modlog")).entries;
  const sanctions = async () => (await mod.do("sanctions", {}, "sanctions")).sanctions;

  await t.test("a report carries the reporter's conversation, and nobody else's", async () => {
    await bob.do("tell", { name: "kid", text: "to another" });
    await ann.do("tell", { name: "kid", text: "of her own" });
    await bob.do("tell", { name: "ann", text: "You idiot" });
    await ann.do("tell", { name: "bob", text: "Stop it" });
    await bob.do("shout", { text: "Ann is hopeless" });
    assert.deepEqual(texts(await mod.do("chatlog", { of: "bob" }, "chatlog")), []);
    const { line } = await ann.expect({ type: "chat", text: "You idiot" });
    assert.equal(await mod.refusal("reportline", { line }), "bad_argument");

    await ann.do("report", { name: "BOB", text: "Insults" });
    await ann.do("report", { name: "bob", text: "Insults" });
    await mod.expect({ type: "announcement", code: "report" });
    const { reports, open } = await mod.do("reports", {}, "reports");
    assert.deepEqual(
      [open, reports[0].reporter, reports[0].name, reports[0].text],
      [1, "ann", "bob", "Insults"],
    );
    const evidence = await mod.do("evidence", { report: reports[0].id }, "evidence");
    assert.deepEqual(texts(evidence), ["You idiot", "Stop it", "Ann is hopeless"]);
    assert.equal(await ann.refusal("evidence", { report: 1 }), "not_permitted");
    assert.equal(await ann.refusal("report", { name: "nobody" }), "no_player");
    assert.equal(await ann.refusal("report", { name: "ann" }), "bad_argument");
  });

  await t.test("a report of a line has the lines around it, and closing one can be undone", async () => {
    const { line } = await kid.expect({ type: "chat", text: "Ann is hopeless" });
    await ann.do("shout", { text: "I am not" });
    await kid.do("reportline", { line });
    const evidence = await mod.do("evidence", { report: 2 }, "evidence");
    assert.deepEqual([evidence.report.name, evidence.report.line], ["bob", line]);
    assert.deepEqual(texts(evidence), ["to another", "Ann is hopeless", "I am not"]);
    await mod.do("resolve", { report: 2, note: "As report 1" });
    await kid.expect({ type: "announcement", code: "report_resolved" });
    assert.equal(await mod.refusal("resolve", { report: 2 }), "no_report");
    assert.equal((await mod.do("reports", { which: "closed" }, "reports")).reports[0].closed.by, "mod");
    await mod.do("revoke", { entry: (await log("bob"))[0].id });
    assert.equal((await mod.do("reports", {}, "reports")).open, 2);
  });

  await t.test("a moderator sees no report about themselves, and acts on no staff", async () => {
    await ann.do("report", { name: "mod" });
    assert.equal(await mod.refusal("evidence", { report: 3 }), "no_report");
    assert.equal(await mod.refusal("resolve", { report: 3 }), "no_report");
    await root.do("resolve", { report: 3 });
    assert.deepEqual(await log("mod"), []);
    await root.do("quit");
    for (const command of ["mute", "ban", "unmute", "child"])
      assert.equal(await mod.refusal(command, { name: "root" }), "not_permitted");
  });

  await t.test("a warning waits for its player, once", async () => {
    await bob.do("quit");
    await mod.do("warn", { name: "bob", reason: "Mistaken" });
    await mod.do("revoke", { entry: (await log())[0].id });
    await mod.do("warn", { name: "bob", reason: "No insults" });
    bob = await bobFrom(2);
    assert.match((await bob.expect({ code: "warned" })).text, /No insults/);
    bob = await bobFrom(2);
    await bob.do("conversations");
    assert.ok(!bob.messages.some(({ code }) => code === "warned"));
  });

  await t.test("undoing brings back what was in force", async () => {
    await mod.do("mute", { name: "bob", minutes: 10, reason: "first" });
    await mod.do("mute", { name: "bob", minutes: 0, reason: "second" });
    const [second, first] = await log("bob");
    assert.equal(await mod.refusal("revoke", { entry: first.id }), "not_allowed");
    await mod.do("revoke", { entry: second.id });
    assert.deepEqual(await sanctions(), [
      { kind: "mute", name: "bob", until_unix_s: first.until_unix_s, reason: "first" },
    ]);
    assert.equal(await mod.refusal("revoke", { entry: second.id }), "not_allowed");
    await mod.do("revoke", { entry: first.id });
    assert.deepEqual(await sanctions(), []);
    await bob.do("shout", { text: "Sorry" });
  });

  await t.test("a muted member is not heard as a guest, from wherever they have been", async () => {
    await bob.do("quit");
    await mod.do("mute", { name: "bob", reason: "a private matter" });
    const refusal = await (await webClient(t, server, "bob2", from(2))).ask("shout", { text: "Ha" });
    assert.equal(refusal.code, "muted");
    assert.doesNotMatch(JSON.stringify(refusal), /bob|private matter/);
    const elsewhere = await webClient(t, server, "gus", from(3));
    await elsewhere.do("shout", { text: "Hello" });
    bob = await bobFrom(3);
    assert.equal(await elsewhere.refusal("tell", { name: "ann", text: "Ha" }), "muted");
    await mod.do("unmute", { name: "bob" });
  });

  await t.test("a blocked member is not heard as a guest, but one who was there already is", async () => {
    const classmate = await webClient(t, server, "pal", from(3));
    await ann.do("block", { name: "bob" });
    await bob.do("tell", { name: "ann", text: "unheard" });
    const again = await webClient(t, server, "bob3", from(3));
    assert.equal(await again.refusal("tell", { name: "ann", text: "unheard" }), "not_heard");
    assert.equal((await again.ask("challenge", { name: "ann" })).type, "error");
    await again.do("shout", { text: "unheard" });
    await classmate.do("tell", { name: "ann", text: "A game?" });
    await ann.do("unblock", { name: "bob" });
    await ann.do("chatlog", { of: "bob" });
    assert.doesNotMatch(JSON.stringify(ann.messages), /unheard/);
    await ann.do("block", { name: "bob" });
  });

  await t.test("players choose who may write to them", async () => {
    const guest = await webClient(t, server, "gil", from(4));
    await ann.do("privacy", { where: "private", who: "members" });
    assert.equal(await guest.refusal("tell", { name: "ann", text: "Hi" }), "not_heard");
    await kid.do("tell", { name: "ann", text: "Hi" });
    assert.equal(await ann.refusal("privacy", { where: "private" }), "bad_argument");
    assert.equal(
      await mod.refusal("setprivacy", { name: "ann", where: "game", who: "nobody" }),
      "not_allowed",
    );
  });

  await t.test("a child hears and writes to friends only, until a moderator says otherwise", async () => {
    await mod.do("child", { name: "kid" });
    await kid.do("friend", { action: "add", name: "ann" });
    for (const stranger of [bob, mod])
      assert.equal(await stranger.refusal("tell", { name: "kid", text: "hush" }), "not_heard");
    await bob.do("shout", { text: "hush" });
    const { study } = await bob.do("teach", { size: 9 }, "study");
    await bob.do("study title", { title: "hush" });
    assert.equal(await kid.refusal("study open", { study: study.id }), "not_allowed");
    await kid.do("study");
    await kid.do("study list", { name: "bob" });
    await kid.do("study open", { study: (await ann.do("teach", { size: 9 }, "study")).study.id });
    await bob.do("challenge", { name: "kid", size: 9 });
    await kid.do("accept", { name: "bob" });
    assert.equal(await bob.refusal("say", { text: "hush" }), "not_heard");
    for (const [command, args] of [
      ["say", { text: "I live at" }],
      ["tell", { name: "bob", text: "I live at" }],
      ["shout", { text: "I live at" }],
      ["channel", { number: 1 }],
      ["privacy", { where: "private", who: "everybody" }],
    ])
      assert.equal(await kid.refusal(command, args), "not_allowed", command);
    await kid.do("chatlog");
    assert.doesNotMatch(JSON.stringify(kid.messages), /hush/);
    await kid.do("tell", { name: "ann", text: "Hello" });
    await mod.do("setprivacy", { name: "kid", where: "game", who: "members" });
    await bob.do("say", { text: "Have fun" });
    await kid.do("resign");
  });

  await t.test("all of it outlasts a crash, and can be typed", async () => {
    await server.kill();
    await server.start();
    const guest = await webClient(t, server, "bob4", from(3));
    await (await logIn(t, server, "ann")).do("privacy", { where: "private", who: "everybody" });
    for (const name of ["ann", "kid"])
      assert.equal(await guest.refusal("tell", { name, text: "Hi" }), "not_heard");
    const desk = await typist(t, server, "mod");
    await desk.expect(/2 reports wait for a moderator/);
    assert.match(await desk.ask("reports"), /Report 1, .*: ann reports bob\. Insults/);
    assert.match(await desk.ask("evidence 1"), /bob to ann: You idiot/);
    assert.match(await desk.ask("modlog kid"), /by mod: privacy kid\. game members\n.*by mod: child kid/);
    assert.match(await desk.ask("setprivacy kid"), /who is a child:\n +private +friends\n +game +members/);
  });
});

test("a configuration that has a command named report keeps it", async (t) => {
  const config = `${room()} command "report" { help = "Ours.", run = function() return "our own" end }`;
  const guest = await typist(t, await startServer(t, { config }), "gus");
  assert.match(await guest.ask("report"), /our own/);
});
