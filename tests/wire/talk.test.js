// Chat that is kept, and who hears it.
import assert from "node:assert/strict";
import test from "node:test";
import { logIn } from "../support/members.js";
import { room, startServer } from "../support/server.js";
import { igsClient, typist } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";

const said = async (player, of, before) =>
  (await player.do("chatlog", { of, before }, "chatlog")).lines.map(({ from, text }) => `${from}: ${text}`);

async function beginGame(black, white, names) {
  await black.do("challenge", { name: names[1], size: 9, color: "black", handicap: 0 });
  return (await white.do("accept", { name: names[0] }, "board")).game.id;
}

test("talk is kept", async (t) => {
  const server = await startServer(t, {
    config: `${room()} room "quiet" {} chat { private_days = 30, game_days = "forever" }
      policy { may_watch = function(player) return player.name ~= "spy", "Members only." end }`,
    users: ["ann", "ben", "cay"],
  });
  let [ann, cay] = [await logIn(t, server, "ann"), await logIn(t, server, "cay")];
  const ben = await logIn(t, server, "ben");

  await t.test("a room has its own chat, and shouts reach them all", async () => {
    await cay.do("join", { room: "quiet" });
    await ann.do("chat", { text: "in the club" });
    await ann.do("shout", { text: "to all" });
    await ben.expect({ type: "chat", channel: "room", place: "room club", text: "in the club" });
    assert.equal((await cay.expect({ type: "chat" })).text, "to all");
    assert.deepEqual(await said(ben), ["ann: in the club", "ann: to all"]);
    assert.deepEqual(await said(cay), ["ann: to all"]);
    await cay.do("join", { room: "club" });
  });

  await t.test("a limit counts characters, and a client gets a long line in pieces", async () => {
    const client = await igsClient(t, server, "dan");
    await ann.do("tell", { name: "dan", text: "碁".repeat(500) });
    await client.expect(/^(24 \*ann\*: 碁{166}\r\n){3}24 \*ann\*: 碁碁$/);
    const refusal = await ann.ask("tell", { name: "dan", text: "x".repeat(501) });
    assert.match(refusal.text, /500 characters/);
    await client.send("quit");
  });

  await t.test("a game's chat comes back after a crash, to each what was theirs", async () => {
    const id = await beginGame(ann, ben, ["ann", "ben"]);
    assert.equal(await cay.refusal("chatlog", { of: id }), "not_watching");
    await cay.do("observe", { game: id });
    await ann.do("say", { text: "Have fun" });
    await cay.do("kibitz", { text: "Black should play E5" });
    assert.deepEqual(await said(cay, id), ["cay: Black should play E5"]);
    await server.kill();
    await server.start();

    ann = await logIn(t, server, "ann");
    assert.deepEqual(await said(ann, id), ["ann: Have fun"]);
    assert.match((await ann.do("say", { text: "Still there?" }, "notice")).text, /ben is away/);
    const terminal = await typist(t, server, "ben");
    await terminal.expect(
      /ann to ben: Have fun\r\n.*ann to ben: Still there\?\r\nThis chat is kept for good/,
    );
    assert.doesNotMatch(terminal.text, /E5/);
    await terminal.do("toggle client on");
    const client = await igsClient(t, server, "ben");
    await client.ask("");
    assert.match(client.text, /^11 Kibitz ann .*\r\n11 +Still there\?/m);
    await client.do("toggle client off");
    await ann.do("resign");
    assert.deepEqual(await said(ann, id), [
      "ann: Have fun",
      "cay: Black should play E5",
      "ann: Still there?",
    ]);
    assert.equal(await (await webClient(t, server, "spy")).refusal("chatlog", { of: id }), "policy");
    client.send("quit");
    await ann.expect({ type: "player_news", news: "ended", player: { name: "ben" } });
  });

  await t.test("a message waits for one who is away, on either wire", async () => {
    await ann.do("tell", { name: "BEN", text: "Thursday?" });
    await ann.do("message", { name: "cay", text: "And you?" });
    const terminal = await typist(t, server, "ben");
    await terminal.expect(/1 message waits for you/);
    assert.match(await terminal.ask("message"), /ann to ben: Thursday\?/);
    await terminal.ask("erase");
    assert.match(await terminal.ask("conversations"), /ann +0 unread .* Thursday\?\n.*kept for 30 days/);
    await terminal.ask("tell ann Yes");
    assert.match(await terminal.ask("chatlog ann"), /ann to ben: Thursday\?\n.*ben to ann: Yes/);

    cay = await logIn(t, server, "cay");
    const list = () => cay.do("conversations", {}, "conversations");
    const [first] = (await list()).conversations;
    assert.deepEqual([first.name, first.unread, first.opening], ["ann", 1, "And you?"]);
    await ann.do("tell", { name: "cay", text: "Or Friday" });
    await cay.do("markread", { name: "ann", line: first.line });
    assert.equal((await list()).conversations[0].unread, 1);
    assert.deepEqual(await said(cay, "ben"), []);
  });

  await t.test("a long conversation is paged, and only so much waits", async () => {
    for (let i = 1; i <= 103; i++) ann.ask("tell", { name: "cay", text: `${i}` });
    const latest = await ann.do("chatlog", { of: "cay" }, "chatlog");
    assert.deepEqual([latest.lines.length, latest.lines[0].text, latest.keep_days], [100, "4", 30]);
    assert.deepEqual((await said(ann, "cay", latest.earlier)).slice(1), [
      "ann: Or Friday",
      "ann: 1",
      "ann: 2",
      "ann: 3",
    ]);
    await cay.do("quit");
    assert.equal(await ann.refusal("tell", { name: "cay", text: "more" }), "too_many");
  });

  await t.test("whoever takes a guest's name does not get their messages", async () => {
    const first = await webClient(t, server, "eve");
    await ann.do("tell", { name: "eve", text: "for the first" });
    assert.deepEqual(await said(first, "ann"), ["ann: for the first"]);
    await first.do("quit");
    const second = await webClient(t, server, "eve");
    assert.deepEqual(await said(second, "ann"), []);
    assert.deepEqual((await second.do("conversations", {}, "conversations")).conversations, []);
  });
});
