// The HTTP API, who may read each route, and tachiai export.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { openApi, ROOT_PATH } from "../support/api.js";
import { lockDatabase, sql } from "../support/data.js";
import { member } from "../support/members.js";
import { hangUp, logged, rewrite } from "../support/policies.js";
import { IS_BRIDGED, run, scratch, startServer, testAlone } from "../support/server.js";
import { playOut, typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { schema, webClient } from "../support/websocket.js";

const CLUB = `limits { commands_per_second = 100000 }
metrics { open = true }
room "club" { rated = true, challenges = true, guests = true }`;
const EVENT = "vår 囲碁?";

async function startGame(black, white, name, opponent) {
  await black.do("challenge", { name: opponent, size: 9, color: "black", handicap: 0 });
  const { game } = await white.do("accept", { name }, "board");
  await playOut(black, white, "C3 G7");
  return game.id;
}

/** Ann has beaten Bob in the games 1 to 3, and Cat in 4. Game 5, of Bob and Cat, is being played. */
async function playSome(t, server) {
  const players = {};
  for (const name of ["ann", "bob", "cat"]) players[name] = await member(t, server, name);
  for (const name of ["bob", "bob", "bob", "cat"]) {
    await startGame(players.ann, players[name], "ann", name);
    await players[name].do("resign");
  }
  await startGame(players.bob, players.cat, "bob", "cat");
  return players;
}

function makeEvent(t, server) {
  const roster = path.join(scratch(t), "roster.csv");
  fs.writeFileSync(roster, "name,year\nAnna,1987\nBo,1988\nCecilia,1989\nDan,1990");
  for (const words of [
    ["new", EVENT, "--roster", roster],
    ["new", "second", "--roster", roster],
    ["pair", EVENT],
  ])
    assert.equal(run(["event", ...words, "--data", server.data]).status, 0);
}

const idsOf = (pages) => pages.map((games) => games.map(({ id }) => id));

// Who may read what. A site that is closed, or admits no guest, shows nothing but its own front door.
// prettier-ignore
const ACCESS = {
  // Route                                An example                          Open Closed Members Hidden games
  "/":                                   ["/",                                200, 200,   200,    200],
  "/*":                                  ["/icon.svg",                        200, 200,   200,    200],
  "/health":                             ["/health",                          200, 200,   200,    200],
  "/metrics":                            ["/metrics",                         200, 200,   200,    200],
  "/manifest.webmanifest":               ["/manifest.webmanifest",            200, 200,   200,    200],
  "/logo":                               ["/logo",                            404, 404,   404,    404],
  "/embed":                              ["/embed?game=1",                    200, 200,   200,    200],
  "/events":                             ["/events",                          200, 403,   200,    200],
  "/events/*":                           ["/events/second",                   200, 403,   200,    200],
  "/api/v1/openapi.json":                ["openapi.json",                     200, 200,   200,    200],
  "/api/v1/site":                        ["site",                             200, 200,   200,    200],
  "/api/v1/games":                       ["games",                            200, 403,   403,    200],
  "/api/v1/games/{id}":                  ["games/5",                          200, 403,   403,    403],
  "/api/v1/games/{id}.sgf":              ["games/1.sgf",                      200, 403,   403,    403],
  "/api/v1/live":                        ["live",                             200, 403,   403,    200],
  "/api/v1/live/{which}":                ["live/bob",                         200, 403,   403,    200],
  "/api/v1/challenges/{key}":            ["challenges/ann",                   404, 403,   403,    404],
  "/api/v1/players/{name}":              ["players/ann",                      200, 403,   403,    200],
  "/api/v1/players/{name}/ratings":      ["players/ann/ratings",              200, 403,   403,    200],
  "/api/v1/ratings":                     ["ratings",                          200, 403,   403,    200],
  "/api/v1/events":                      ["events",                           200, 403,   403,    200],
  "/api/v1/events/{event}":              ["events/second",                    200, 403,   403,    200],
  "/api/v1/events/{event}/players":      ["events/second/players",            200, 403,   403,    200],
  "/api/v1/events/{event}/pairings":     [`events/${encodeURIComponent(EVENT)}/pairings`, 200, 403, 403, 200],
};
const HIDING = `policy { may_watch = function(_, game)
  return game.moves ~= 2 or (game.black.name ~= "bob" and game.white.name ~= "bob"), "Bob is shy."
end }`;

test("a club with some games", async (t) => {
  const server = await startServer(t, { config: CLUB });
  const { ann, cat } = await playSome(t, server);
  makeEvent(t, server);
  const { description, get, pages } = await openApi(server);
  async function configure(more) {
    rewrite(server, `${CLUB}\n${more}`);
    assert.match(await hangUp(server), /is reloaded/);
  }

  await t.test("finished games come a page at a time, of all or of one player", async () => {
    assert.deepEqual(idsOf(await pages("games?limit=3", "games")), [[4, 3, 2], [1]]);
    assert.deepEqual(idsOf(await pages("games?player=BOB&limit=1&fbclid=x", "games")), [[3], [2], [1]]);
    assert.deepEqual(idsOf(await pages("games?player=ann&limit=4", "games")), [[4, 3, 2, 1]]);
    assert.deepEqual(idsOf(await pages("games?player=nobody&limit=999999999999", "games")), [[]]);
  });

  await t.test("a terminal and a websocket turn the same pages", async (t) => {
    const reader = await typist(t, server, "reader");
    assert.match(await reader.do("results * 0 3"), /^ +2 .*\nFor older games, type: results \* 2$/m);
    assert.match(await reader.do("live"), /^ +5 +cat +bob +9x9 +2 +0$/m);
    const older = await ann.do("results", { before: 3, limit: 1 }, "results");
    assert.deepEqual([idsOf([older.games]), older.next_before], [[[2]], 2]);
    if (!IS_BRIDGED)
      assert.match(await reader.do("best 2 1"), /^ +2 .*\nThere are 3 in all. For more, type: best 3$/m);
  });

  await t.test("a game is given whole, as JSON and as SGF, finished or not", async () => {
    const { body } = await get("games/1");
    assert.deepEqual([body.id, body.black.name, body.result.winner], [1, "ann", "black"]);
    assert.deepEqual(
      body.moves.map(({ point }) => point),
      ["C3", "G7"],
    );
    assert.equal((await get("games/5")).body.result, null);
    assert.equal((await get("games/1.sgf")).body, (await ann.do("sgf", { record: "1" }, "sgf")).sgf);
    const [live] = (await get("live")).body.games;
    assert.deepEqual([live.id, live.last, live.stones[6]], [5, "G7", "..b......"]);
    assert.deepEqual((await get("live/CAT")).body.games, [live]);
    assert.deepEqual((await get("live/1")).body.games, []);
  });

  if (!IS_BRIDGED)
    await t.test("players, their ratings and the rating list", async () => {
      const { body } = await get("players/Ann");
      assert.deepEqual([body.name, body.wins, body.losses], ["ann", 4, 0]);
      const { history } = (await get("players/ann/ratings")).body;
      assert.deepEqual([history.length, history[0].rating], [4, body.rating]);
      const listed = await pages("ratings?limit=2", "players");
      const places = listed.map((rows) => rows.map(({ place, player }) => `${place} ${player.name}`));
      assert.deepEqual(places, [["1 ann", "2 cat"], ["3 bob"]]);
    });

  await t.test("a link's terms are given for its key, and not for its host's name", async () => {
    const { posting } = await ann.do("postlink", { size: 13 }, "posting");
    const { host, terms } = (await get(`challenges/${posting.key}`)).body.posting;
    assert.deepEqual([host.name, terms.width], ["ann", 13]);
    assert.equal((await get("challenges/ann")).status, 404);
    await ann.do("unpost");
  });

  await t.test("events, without what is private", async () => {
    const home = `events/${encodeURIComponent(EVENT)}`;
    const names = (await pages("events?limit=1", "tournaments")).map(([{ name }]) => name);
    assert.deepEqual(names.sort(), ["second", EVENT]);
    const lengths = async (address, key) => (await pages(address, key)).map(({ length }) => length);
    assert.deepEqual(await lengths(`${home}?limit=3`, "standings"), [3, 1]);
    assert.deepEqual(await lengths(`${home}/pairings?limit=1&round=1`, "boards"), [1, 1]);
    const players = await pages(`${home}/players?limit=2`, "players");
    assert.equal(players.flat().length, 4);
    assert.doesNotMatch(JSON.stringify(players), /198\d/);
    assert.deepEqual(await lengths("events?from=99999999999", "tournaments"), [0]);
  });

  await t.test("what is wrong with a request is said in JSON", async () => {
    const wrong = {
      400: ["games?limit=0", "games?limit=x", "games?before=-1", "games?player=%FF", "ratings?from=9999999"],
      404: [
        "games/99",
        "games/0",
        "games/ann.sgf",
        "players/nobody",
        "players/a%20b",
        "events/none",
        "events/second/pairings",
      ],
    };
    for (const [status, addresses] of Object.entries(wrong))
      for (const address of addresses) assert.equal(`${(await get(address)).status}`, status, address);
    for (const address of [
      "",
      "players/",
      "players/%FF",
      "events/a%07b",
      `events/${"x".repeat(300)}`,
      "users",
    ]) {
      const response = await fetch(new URL(ROOT_PATH + address, server.url));
      assert.deepEqual([response.status, (await response.json()).code], [404, "no_address"], address);
    }
  });

  await t.test("another site's script may ask, also whether a thing has changed", async () => {
    const url = new URL(`${ROOT_PATH}games/1.sgf`, server.url);
    const { headers } = await fetch(url, { method: "OPTIONS" });
    assert.equal(headers.get("access-control-allow-headers"), "*");
    const etag = (await fetch(url)).headers.get("etag");
    assert.equal((await fetch(url, { headers: { "If-None-Match": etag } })).status, 304);
    assert.equal((await fetch(url, { method: "DELETE" })).status, 405);
  });

  await t.test("the table of who may read what has every route, and holds", async () => {
    const listed = (await (await fetch(`${server.url}nothing`)).text()).match(/^\/.*/gm);
    const routes = listed.flatMap((route) =>
      route === `${ROOT_PATH}*` ? Object.keys(description.paths) : route,
    );
    assert.deepEqual(Object.keys(ACCESS).sort(), routes.sort());
    const served = (await (await fetch(new URL(ROOT_PATH, server.url))).json()).text.match(
      /\/api\/v1\/\S*[^\s,.]/g,
    );
    assert.deepEqual(
      served.sort(),
      Object.keys(description.paths)
        .map((each) => each.replace(/\{\w+\}/, "*"))
        .sort(),
    );

    for (const [column, more] of ["", "site { closed = true }", 'use "members_only" {}', HIDING].entries()) {
      await configure(more);
      for (const [route, [example, ...statuses]] of Object.entries(ACCESS)) {
        const { status } = await (example.startsWith("/")
          ? fetch(new URL(example, server.url))
          : get(example));
        assert.equal(status, statuses[column], `${route} with: ${more}`);
      }
      assert.equal((await get("site")).body.closed, column === 1 || column === 2);
    }
  });

  await t.test("a game that may_watch refuses is in no public list, and no command shows it", async (t) => {
    await configure(HIDING);
    assert.deepEqual(idsOf(await pages("games?limit=2", "games")), [[4], []]);
    for (const address of ["live", "live/5"]) assert.deepEqual((await get(address)).body.games, []);
    assert.match((await get("games/1")).body.text, /Bob is shy/);

    const spy = await webClient(t, server, "spy");
    for (const { properties } of schema.definitions.fromClient.oneOf) {
      const keys = ["game", "record", "name", "which"].filter((key) => key in properties);
      const commands = (properties.command.enum ?? [properties.command.const]).filter(
        (name) => name !== "login",
      );
      for (const command of commands)
        for (const key of keys)
          for (const value of ["5", "1", "bob"]) spy.socket.send(JSON.stringify({ command, [key]: value }));
    }
    await spy.do("ayt");
    assert.doesNotMatch(JSON.stringify(spy.messages), /"G7"|W\[gc\]|\.\.w\.\./);
    assert.match((await spy.do("sgf", { record: "4" }, "sgf")).sgf, /W\[gc\]/);
    assert.match((await cat.do("sgf", { record: "5" }, "sgf")).sgf, /W\[gc\]/, "its own players see it");
  });

  await t.test("a limit on watched boards does not keep anybody from a record", async (t) => {
    await configure('use "watch_limit" { guests = 0 }');
    const guest = await webClient(t, server, "curious");
    assert.equal((await guest.ask("observe", { game: "5" })).code, "policy");
    await guest.do("sgf", { record: "1" }, "sgf");
  });

  await t.test("export writes every game, beside the running server, and replaces nothing", async (t) => {
    const folder = path.join(scratch(t), "games");
    const exportTo = (...words) => run(["export", ...words, "--data", server.data]);
    await until("the last move to be committed", () => exportTo().stdout.match(/W\[gc\]/g).length === 5);
    assert.match(exportTo(folder).stdout, /has 5 games/);
    const files = fs.readdirSync(folder).sort();
    assert.match(files[3], /^000004-\d{4}-\d\d-\d\d-ann-cat\.sgf$/);
    const texts = files.map((name) => fs.readFileSync(path.join(folder, name), "utf8"));
    assert.equal(texts[0], (await ann.do("sgf", { record: "1" }, "sgf")).sgf);
    exportTo(`${folder}.sgf`);
    assert.equal(fs.readFileSync(`${folder}.sgf`, "utf8"), texts.join(""));
    for (const target of [folder, `${folder}.sgf`]) assert.match(exportTo(target).stderr, /replaces nothing/);
    assert.match(run(["export", "--data", folder]).stderr, /Name the server's data folder/);
  });
});

testAlone("while the disk fails the API says so, and a damaged game is passed over", async (t) => {
  const server = await startServer(t, { config: CLUB });
  const { bob } = await playSome(t, server);
  const { get } = await openApi(server);
  const unlock = await lockDatabase(t, server.data);
  bob.socket.send(JSON.stringify({ command: "resign" }));
  await bob.expect({ type: "announcement", code: "stalled" });
  assert.deepEqual([(await get("games")).status, (await get("games/5")).body.code], [503, "stalled"]);
  unlock();
  await bob.expect({ type: "announcement", code: "recovered" });

  sql(server.data, ".timeout 10000\nUPDATE games SET record = 'nonsense' || record WHERE id = 2");
  assert.deepEqual(idsOf([(await get("games")).body.games]), [[5, 4, 3, 1]]);
  assert.equal((await get("games/2.sgf")).status, 500);
  const { status, stdout, stderr } = run(["export", "--data", server.data]);
  assert.deepEqual([status, stdout.match(/^\(;/gm).length], [3, 4]);
  assert.match(stderr, /record of game 2 is damaged/);
  assert.doesNotMatch(stdout, /damaged/);
});

testAlone(
  "an address that asks too often is told to wait, and its neighbours and feeds are not",
  async (t) => {
    const config = 'limits { api_per_minute = 3 } listen { proxy = { address = "127.0.0.1" } }';
    const server = await startServer(t, { config });
    const { get } = await openApi(server);
    const from = (address, route) => get(route, { "X-Forwarded-For": address });
    const answers = [];
    for (let count = 0; count < 5; count++) answers.push(await from("192.0.2.1", "ratings"));
    assert.deepEqual(
      answers.map(({ status }) => status),
      [200, 200, 200, 429, 429],
    );
    const waitS = Number(answers[4].headers.get("retry-after"));
    assert.ok(waitS >= 1 && waitS <= 60, `${waitS}`);
    assert.equal((await from("192.0.2.2", "ratings")).status, 200);
    assert.equal((await from("192.0.2.1", "live")).status, 200);
    await logged(server, /refusing 192\.0\.2\.1 the API/);
    assert.equal(server.log.match(/refusing/g).length, 1);
  },
);
