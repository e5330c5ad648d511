// A member's details, name and data.
import assert from "node:assert/strict";
import test from "node:test";
import { everythingIn, sql } from "../support/data.js";
import { logIn, member, pair } from "../support/members.js";
import { logged } from "../support/policies.js";
import { IS_BRIDGED, passwordOf, room, run, startServer, testAlone } from "../support/server.js";
import { playOut, typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { connect, webClient } from "../support/websocket.js";

const POLICY = `policy {
  on_arrive = function(player) state.set("seen " .. player.name, true) end,
  on_depart = function(player) state.set("seen " .. player.name, true) end,
  on_rename = function(old, new) state.set("seen " .. old, nil) print("renamed", old, new) end,
  on_delete = function(name) state.set("seen " .. name, nil) end,
}`;

async function play(black, white, whiteName, blackName) {
  await black.do("challenge", { name: whiteName, size: 9, color: "black" });
  const { game } = await white.do("accept", { name: blackName }, "board");
  await playOut(black, white, "E5 C3");
  return game;
}

const gamesOf = async (client, name) => (await client.do("results", { name }, "results")).games;

test("a display name is for all to see, and the other details are private", async (t) => {
  const server = await startServer(t, { config: room(), users: ["ann", "ben"] });
  const [ann, ben] = [await logIn(t, server, "ann"), await logIn(t, server, "ben")];
  const options = ["--role", "moderator", ...server.options];
  const mod = await member(t, server, "mod", ...options);
  const details = {
    display_name: "山田 <b>あん</b>",
    real_name: "Ann Lindqvist",
    club: "Lund",
    country: "SE",
    federation_id: "1234",
  };
  for (const [detail, value] of Object.entries(details)) await ann.do("setdetail", { detail, value });
  const email = "ann@example.org";
  assert.equal(await ann.refusal("setdetail", { detail: "email", value: email }), "not_allowed");
  assert.equal(await ann.refusal("setemail", { password: "wrong", email }), "wrong_password");
  assert.equal(
    await ann.refusal("setemail", { password: passwordOf("ann"), email: "ann@example" }),
    "bad_argument",
  );
  assert.equal(
    await ann.refusal("setdetail", { detail: "display_name", value: "碁".repeat(25) }),
    "too_long",
  );
  await ann.do("setemail", { password: passwordOf("ann"), email });

  await ben.expect({ type: "player_news", player: { name: "ann", display_name: details.display_name } });
  assert.equal((await play(ann, ben, "ben", "ann")).black.display_name, details.display_name);
  await ann.do("resign");
  assert.equal((await gamesOf(ben, "ben"))[0].black.display_name, details.display_name);
  await ben.do("stats", { name: "ann" });
  for (const command of ["details", "userdata"])
    assert.equal(await ben.refusal(command, { name: "ann" }), "not_permitted");
  assert.equal(await ben.refusal("members"), "not_permitted");
  assert.equal(await mod.refusal("userdata", { name: "ann" }), "not_permitted");
  const published = await (await fetch(`${server.url}api/v1/players/ann`)).text();
  assert.doesNotMatch(JSON.stringify(ben.messages) + published, /Lindqvist|example\.org|Lund/);

  for (const search of ["LINDQ", "山田<b>", "example.org"]) {
    const { members } = await mod.do("members", { search }, "members");
    assert.deepEqual(members, [{ ...members[0], name: "ann", email, ...details }], search);
  }
  assert.match(await (await typist(t, server, "ann")).ask("details"), /real_name +Ann Lindqvist/);
  if (IS_BRIDGED) {
    assert.equal((await ben.do("registration", {}, "registration")).mode, "upstream");
    assert.equal(await ben.refusal("rename", { new: "bo", password: passwordOf("ben") }), "not_allowed");
    assert.equal(await mod.refusal("resetlink", { name: "ben" }), "not_allowed");
    assert.equal(
      await (await connect(t, server)).refusal("signup", { name: "cy", password: "x" }),
      "not_allowed",
    );
  }
  assert.equal(run(["user", "delete", "ann", "--yes", "--data", server.data]).status, 0);
  assert.doesNotMatch(everythingIn(server.data).toString(), /Lindqvist|あん/);
});

testAlone("whoever takes a guest's old name does not inherit their games", async (t) => {
  const server = await startServer(t, { config: room() });
  const [first, ben] = [await webClient(t, server, "sam"), await webClient(t, server, "ben")];
  await play(first, ben, "ben", "sam");
  await first.do("resign");
  await first.do("quit");
  const second = await webClient(t, server, "sam");
  await second.do("register", { password: "pine tree" });
  assert.deepEqual(await gamesOf(second, "sam"), []);
  assert.deepEqual(JSON.parse((await second.do("userdata", {}, "userdata")).text).games, []);
  await second.do("quit");
  assert.deepEqual(await gamesOf(ben, "sam"), []);
  assert.deepEqual((await (await fetch(`${server.url}api/v1/games?player=sam`)).json()).games, []);
  await ben.do("register", { password: "pine tree" });
  assert.equal((await gamesOf(ben, "ben")).length, 1, "a guest who registers keeps their own");
});

testAlone("a member with a past is renamed, exported and deleted", async (t) => {
  const server = await startServer(t, { config: room("rated = true") + POLICY });
  const root = await member(t, server, "root", "--role", "admin");
  const [ben, event] = [await member(t, server, "ben", "--class", "5k"), "cup"];
  let zelda = await member(t, server, "zelda", "--class", "5k");
  const [password, token] = [passwordOf("zelda"), zelda.token];
  await zelda.do("setdetail", { detail: "real_name", value: "Quenby Xylander" });
  await zelda.do("setdetail", { detail: "display_name", value: "ぜるだ" });
  await zelda.do("setemail", { password, email: "quenby@example.org" });
  await ben.do("friend", { action: "add", name: "zelda" });
  await zelda.do("tell", { name: "ben", text: "I am Quenby from Wexford" });
  await ben.do("tell", { name: "zelda", text: "Hello, Zelda" });
  await zelda.do("shout", { text: "Anybody from Wexford?" });
  await ben.do("report", { name: "zelda", text: "zelda shouts" });
  await zelda.do("report", { name: "ben", text: "He is too strong" });
  await root.do("block", { name: "zelda" });
  await root.do("event new", { event });
  await root.do("event add", { event, details: 'name="Quenby Xylander" account=zelda club=Wexford' });
  await root.do("event add", { event, details: "name=Ben account=ben" });
  await root.do("event pair", { event });
  await root.do("event result", { event, board: 1, result: "white" });
  const { id } = await pair(ben, zelda);
  const entrants = async (client) =>
    JSON.stringify(await client.do("event players", { event }, "tournament"));

  await t.test("not during a game", async () => {
    assert.equal(await zelda.refusal("rename", { new: "yorick", password }), "playing");
    assert.equal(await root.refusal("deleteuser", { name: "zelda" }), "playing");
    await zelda.do("say", { text: "Greetings from Wexford" });
    await ben.do("resign");
    await zelda.expect({ type: "rated", game: id });
  });

  await t.test("the games, rating, friends, blocks, mute and entries follow a new name", async () => {
    assert.equal(await zelda.refusal("rename", { new: "BEN", password }), "name_in_use");
    assert.equal(await zelda.refusal("rename", { new: "yorick", password: "wrong" }), "wrong_password");
    await root.do("mute", { name: "zelda", reason: "noise" });
    assert.equal(await zelda.refusal("rename", { new: "BenIsDumb", password }), "muted");
    await root.do("setname", { name: "zelda", new: "yorick" });
    await zelda.expect({ type: "goodbye", code: "renamed" });
    await logged(server, /renamed\s+zelda\s+yorick/);
    zelda = await webClient(t, server, { token });
    assert.equal((await gamesOf(zelda, "yorick")).length, 1);
    assert.equal((await zelda.do("rating", {}, "ratings")).history.length, 1);
    assert.deepEqual((await root.do("block", {}, "blocks")).names, ["yorick"]);
    assert.equal((await ben.do("friend", {}, "friends")).friends[0].name, "yorick");
    assert.equal(await zelda.refusal("shout", { text: "hello" }), "muted");
    assert.equal(await zelda.refusal("setdetail", { detail: "display_name", value: "hello" }), "muted");
    assert.equal(await zelda.refusal("unregister", { password }), "muted");
    await until("the entry to follow", async () => (await entrants(root)).includes("yorick"));
    await root.do("unmute", { name: "yorick" });
  });

  await t.test("the export has it all, and no secret", async () => {
    const { text } = await zelda.do("userdata", {}, "userdata");
    const data = JSON.parse(text);
    assert.deepEqual(
      [data.accounts[0].real_name, data.accounts[0].email],
      ["Quenby Xylander", "quenby@example.org"],
    );
    assert.match(data.games[0].sgf, /P[BW]\[yorick\]/);
    assert.equal(data.ratings.length, 1);
    assert.match(JSON.stringify(data.tournaments), /Wexford/);
    assert.doesNotMatch(text, /argon/);
    assert.deepEqual(
      JSON.parse(run(["user", "export", "yorick", "--data", server.data]).stdout).games,
      data.games,
    );
  });

  await t.test("a long export comes in pieces", async () => {
    const rows =
      "SELECT identity, value, 1500, 50, 0 FROM accounts, generate_series(1, 6000) WHERE name = 'yorick'";
    sql(
      server.data,
      `.timeout 5000\nINSERT INTO ratings (identity, at, points, deviation, surprise) ${rows};`,
    );
    const pieces = [await zelda.do("userdata", {}, "userdata")];
    while (pieces.at(-1).next_from)
      pieces.push(await zelda.do("userdata", { from: pieces.at(-1).next_from }, "userdata"));
    assert.ok(pieces.length > 1);
    assert.equal(JSON.parse(pieces.map(({ text }) => text).join("")).ratings.length, 6001);
  });

  await t.test("deleting leaves the opponent the game and the rating, and no byte in any file", async () => {
    const traces = /zelda|yorick|quenby|xylander|wexford|ぜるだ/gi;
    assert.equal(new Set(everythingIn(server.data).toString().toLowerCase().match(traces)).size, 6);
    assert.match(run(["user", "delete", "yorick", "--data", server.data]).stderr, /add --yes/);
    assert.equal(await root.refusal("unregister", { password: passwordOf("root") }), "not_allowed");
    await zelda.do("unregister", { password });
    assert.equal(everythingIn(server.data).toString().match(traces), null);
    await zelda.expect({ type: "goodbye", code: "deleted" });
    await until("the entry to lose its name", async () => !(await entrants(root)).match(traces));
    await ben.do("prefer", { setting: "reset" }); // which saves the profile that the hall has
    await root.do("block", { name: "ben" });
    await server.stop();
    assert.equal(everythingIn(server.data).toString().match(traces), null);

    await server.start();
    const opponent = await logIn(t, server, "ben");
    const [{ black, white }] = await gamesOf(opponent, "ben");
    assert.deepEqual([black.name, white.name].sort(), ["(deleted)", "ben"]);
    assert.match((await opponent.do("sgf", { record: id }, "sgf")).sgf, /P[BW]\[\(deleted\)\]/);
    assert.equal((await opponent.do("rating", {}, "ratings")).history.length, 1);
    assert.match(await entrants(opponent), /\(deleted\)/);
    assert.equal(await (await connect(t, server)).refusal("login", { token }), "bad_token");
    assert.deepEqual(await gamesOf(await webClient(t, server, "yorick"), "yorick"), []);
  });

  await t.test("a typist can leave too, and the command line needs no server", async () => {
    const telnet = await typist(t, server, "ben");
    telnet.send(`unregister ${passwordOf("ben")}`);
    await telnet.expect(/The account ben is deleted/);
    await telnet.closed();
    await server.stop();
    const user = (...words) => run(["user", ...words, "--data", server.data]);
    assert.equal(user("rename", "root", "--to", "ulrike").stdout, "root is now named ulrike.\n");
    assert.deepEqual(
      JSON.parse(user("list", "--json").stdout).map(({ name, role }) => [name, role]),
      [["ulrike", "admin"]],
    );
    assert.equal(user("delete", "ulrike", "--yes").status, 0);
    assert.doesNotMatch(everythingIn(server.data).toString(), /(?<!seen )ulrike/);
    assert.match(user("export", "ulrike").stderr, /No account is named ulrike/);
  });
});

testAlone("a rank below 18k is taken as 18k with a word, until the club goes on to 30k", async (t) => {
  const server = await startServer(t, { config: room("rated = true") });
  const root = await member(t, server, "root", "--role", "admin", "--class", "22k");
  const kid = await member(t, server, "kid");
  const rankOf = async (name) => (await root.do("stats", { name }, "stats")).player.rank;
  await kid.do("rank", { rank: "25k" });
  assert.match((await kid.expect({ code: "rank_raised" })).text, /go down to 18k/);
  assert.deepEqual([await rankOf("root"), await rankOf("kid")], ["18k", "18k"]);
  await root.do("configure", { setting: "accounts.weakest_rank", value: "30k" });
  await root.do("setclass", { name: "root", class: "25k" });
  await kid.do("rank", { rank: "28k" });
  assert.equal((await kid.do("terms", { rank: "25k" }, "terms")).terms.handicap, 3);
  await pair(root, kid);
  await kid.do("resign");
  const { player } = await kid.expect({ type: "rated" });
  assert.match(player.rank, /^(28|29|30)k$/);
});

test("a display name cannot pose as staff or as another account", async (t) => {
  const server = await startServer(t, { config: room(), users: ["ann", "vera"] });
  const ann = await logIn(t, server, "ann");
  const mod = await member(t, server, "mod", "--role", "moderator", ...server.options);
  await logIn(t, server, "vera");
  const detail = "display_name";
  const poses = ["vera (admin)", "V（vera）", "Véra", "ｖｅｒａ!", "ve\u200dra", "[ADMIN] Ann", "あん管理者"];
  for (const value of poses)
    assert.equal(await ann.refusal("setdetail", { detail, value }), "bad_name", value);
  assert.equal((await ann.do("details", {}, "member")).member.display_name, "");
  for (const value of ["ANN", "Vera Ann Ek", "Badminton Ann", "★", undefined])
    await ann.do("setdetail", { detail, value });
  await mod.do("setdetail", { detail, value: "Moderator Mo" });
  await mod.do("setmember", { name: "ann", detail, value: "Vera" });
});
