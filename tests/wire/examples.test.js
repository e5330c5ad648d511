// The example policies, as a club would use them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { logIn, member } from "../support/members.js";
import { FAST, guests, hangUp, rewrite } from "../support/policies.js";
import { startWebhook } from "../support/receivers.js";
import { ROOT, startServer } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { connect, webClient, webGame } from "../support/websocket.js";

const start = (t, text, options) => startServer(t, { config: `${FAST} ${text}`, ...options });
const reasonOf = async (answer) => (await answer).text;

async function play(black, white, name, other) {
  await black.do("challenge", { name: other });
  await white.do("accept", { name });
}

test("members_only keeps guests out of a room and its games", async (t) => {
  const server = await start(t, `room "lobby" {} room "club" {} use "members_only" { rooms = { "club" } }`);
  const [ann, ben, guest] = [
    await member(t, server, "ann"),
    await member(t, server, "ben"),
    await webClient(t, server, "cy"),
  ];
  for (const player of [ann, ben]) await player.do("join", { room: "club" });
  await play(ann, ben, "ann", "ben");
  assert.match(await reasonOf(guest.ask("join", { room: "club" })), /This is for members/);
  assert.match(await reasonOf(guest.ask("observe", { game: "ann" })), /This is for members/);
  await webGame(t, server);
  await guest.do("observe", { game: "black" });
});

test("an example works as well when it is pasted", async (t) => {
  const server = await start(t, fs.readFileSync(path.join(ROOT, "lua/examples/members_only.lua"), "utf8"));
  await member(t, server, "ann");
  assert.match(
    await reasonOf((await connect(t, server)).ask("login", { name: "cy" })),
    /This is for members/,
  );
});

test("beginners lets the weak, the unranked and teachers play, and others watch", async (t) => {
  const server = await start(t, `use "beginners" { teachers = { "Sensei", "coach" } }`);
  const [weak, fresh, strong, sensei, coach] = await guests(
    t,
    server,
    "weak",
    "fresh",
    "strong",
    "sensei",
    "coach",
  );
  for (const [player, rank] of [
    [weak, 73],
    [strong, 72],
    [sensei, "5d"],
    [coach, "1d"],
  ])
    await player.do("rank", { rank });
  assert.match(await reasonOf(strong.ask("queue")), /Only beginners play here/);
  assert.match(
    await reasonOf(sensei.ask("challenge", { name: "coach" })),
    /Teachers are here to play beginners/,
  );
  await sensei.do("challenge", { name: "weak", size: 9 });
  await play(weak, fresh, "weak", "fresh");
  await strong.do("observe", { game: "weak" });
});

test("cool_down pauses one who keeps losing by absence, and not one who comes back", async (t) => {
  const server = await start(
    t,
    `room "brief" { disconnect = { allowance = seconds(0.2) } } room "patient" {} use "cool_down" { strikes = 2 }`,
  );
  const [ann, ben] = await guests(t, server, "ann", "ben");
  for (const name of ["leaver", "LEAVER"]) {
    const leaver = await webClient(t, server, name);
    await play(leaver, ann, name, "ann");
    leaver.drop();
    await ann.expect({ event: "end", result: { reason: "absence" } });
  }
  const leaver = await webClient(t, server, "Leaver");
  assert.match(await reasonOf(leaver.ask("queue")), /You have left too many games. Try again in 15 min/);
  assert.equal(await leaver.refusal("challenge", { name: "ann" }), "policy");

  let shaky = await member(t, server, "shaky");
  for (const player of [shaky, ben]) await player.do("join", { room: "patient" });
  await play(shaky, ben, "shaky", "ben");
  for (let drops = 0; drops < 2; drops++) {
    shaky.drop();
    await ben.expect({ event: "drop" });
    shaky = await logIn(t, server, "shaky");
  }
  await shaky.do("resign");
  await shaky.do("queue");
});

test("cool_down closes only the queue to one who keeps cancelling, so a blind room's secret is kept", async (t) => {
  const server = await start(
    t,
    `room "blind" { blind = true } use "cool_down" { strikes = 2, pause = hours(1) }`,
  );
  const [picky, eye, ...others] = await guests(t, server, "picky", "eye", "ann", "ben");
  const from = eye.messages.length;
  for (const other of others) {
    for (const player of [picky, other]) await player.do("queue");
    await picky.expect({ type: "queue", news: "called" });
    await picky.do("cancel");
  }
  assert.match(await reasonOf(picky.ask("queue")), /You have cancelled too many games. Try again in 60 min/);
  await eye.do("ayt");
  assert.deepEqual(
    eye.messages
      .slice(from)
      .filter(({ type }) => type !== "player_news")
      .map(({ type }) => type),
    ["notice", "ok"],
  );
  await eye.do("challenge", { name: "picky" });
});

test("word_filter masks whole words however they are typed, and refuses phrases", async (t) => {
  const server = await start(t, `use "word_filter" { words = { "Ass", "idiot" }, phrases = { "バカ" } }`);
  const [ann, ben] = [await typist(t, server, "ann"), await webClient(t, server, "ben")];
  await ann.do("tell ben I pass, you ASS! ＩＤＩＯＴ. id\u200biot");
  assert.equal((await ben.expect({ type: "chat" })).text, "I pass, you ***! ***. ***");
  assert.match(await ann.ask("tell ben このﾊﾞｶやろう"), /Mind your language/);
});

test("opening_hours lets games begin only then, by local time, and lets them be finished", async (t) => {
  // A zone in which it is now between 02:30 and 02:31 gives the test half an hour either way.
  const now = new Date();
  const aheadMin = 150 - (now.getUTCHours() * 60 + now.getUTCMinutes());
  const zone = `CLUB${aheadMin > 0 ? "-" : "+"}${Math.floor(Math.abs(aheadMin) / 60)}:${Math.abs(aheadMin) % 60}`;
  const week = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
  const [today, yesterday] = [week[now.getUTCDay()], week[(now.getUTCDay() + 6) % 7]];
  const server = await start(t, `use "opening_hours" { from = "2:00", to = "03:00" }`, {
    wrapper: ["env", `TZ=${zone}`],
  });
  const { black } = await webGame(t, server);
  const [ann] = await guests(t, server, "ann");
  for (const [from, to, day, isOpen] of [
    ["02:00", "03:00", today, true],
    ["02:00", "03:00", yesterday, false],
    ["22:00", "03:00", yesterday, true],
    ["22:00", "03:00", today, false],
    ["02:00", "01:00", today, true],
    ["00:00", "02:30", today, false],
    ["03:00", "24:00", today, false],
  ]) {
    rewrite(server, `${FAST} use "opening_hours" { from = "${from}", to = "${to}", days = { "${day}" } }`);
    assert.match(await hangUp(server), /is reloaded/);
    assert.equal(
      await reasonOf(ann.ask("queue")),
      isOpen ? undefined : `Games begin from ${from} to ${to} on ${day}.`,
    );
  }
  await black.do("play", { point: "E5" });
});

test("watch_limit counts the boards that one watches, by role", async (t) => {
  const server = await start(t, `use "watch_limit" { boards = 2 }`);
  const names = ["al", "bo", "cy", "di", "ed", "fi"];
  const players = await guests(t, server, ...names);
  for (const at of [0, 2, 4]) await play(players[at], players[at + 1], names[at], names[at + 1]);
  const watchers = [
    await webClient(t, server, "guest"),
    await member(t, server, "ann"),
    await member(t, server, "boss", "--role", "admin"),
  ];
  const allowed = [];
  for (const watcher of watchers) {
    const answers = [];
    for (const game of ["al", "cy", "ed"]) answers.push(await watcher.ask("observe", { game }));
    allowed.push(answers.filter(({ type }) => type === "ok").length);
  }
  assert.deepEqual(allowed, [1, 2, 3]);
  await watchers[0].do("unobserve");
  await watchers[0].do("observe", { game: "ed" });
});

test("post_results posts each decided game, in the form that the service reads", async (t) => {
  const [slack, discord] = [await startWebhook(t), await startWebhook(t)];
  const server = await start(
    t,
    `webhook "results" { url = "${slack.url}" } use "post_results" { link = "https://go.example.org/" }
     webhook "other" { url = "${discord.url}" } use "post_results" { webhook = "other", service = "discord" }
     use "post_results" { rated_only = true }`,
  );
  const { black, white, id } = await webGame(t, server);
  await (await member(t, server, "root", "--role", "admin")).do("annul", { record: id });
  await black.do("challenge", { name: "white", size: 9, color: "black", handicap: 2 });
  await white.do("accept", { name: "black" });
  await white.do("play", { point: "E5" });
  await black.do("play", { point: "E4" });
  await black.do("resign");
  const line = "white beat black on 9x9 with 2 stones: W+R.";
  assert.deepEqual(JSON.parse((await discord.next()).body), {
    content: line,
    allowed_mentions: { parse: [] },
  });
  await server.stop();
  assert.deepEqual(
    slack.all.map(({ body }) => JSON.parse(body)),
    [{ text: `${line} https://go.example.org/#game=${id + 1}` }],
  );
});
