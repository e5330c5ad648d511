// A data folder with something of everything, which this version made and every later one must open.
// Alone: its accounts are those of a server that stands alone.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { databaseIn, sql } from "../support/data.js";
import { logIn } from "../support/members.js";
import { askAdded } from "../support/policies.js";
import { room, ROOT, run, startServer } from "../support/server.js";
import { connect, webClient } from "../support/websocket.js";

const fixture = (name) => fs.readFileSync(path.join(ROOT, "tests/wire", name), "utf8");
const FIXTURE = fixture("format-4.sql");
const CONFIG = `${room("rated = true")}
  command "recall" { help = "Recall.", run = function()
    return state.get("motto") .. " " .. state.get("visits") .. " " .. tostring(state.get("open"))
  end }`;

const tokenOf = (name) => FIXTURE.match(new RegExp(`^-- Tokens:.* ${name} (\\w+)`, "m"))[1];
const pick = (rows, ...keys) => rows.map((row) => keys.map((key) => row[key]));
const pointsOf = ({ moves }) => moves.map(({ point }) => point).join(" ");

async function opensWhole(t, format) {
  const server = await startServer(t, { config: CONFIG });
  await server.stop();
  fs.rmSync(databaseIn(server.data));
  sql(server.data, FIXTURE);
  if (format === 5) {
    sql(server.data, fixture("format-5.sql"));
    fs.writeFileSync(path.join(server.data, "tachiai.spool"), fixture("format-5.spool"));
  }
  const exported = run(["export", "--data", server.data]);
  assert.equal(exported.stderr, "", "export reads the folder before it is migrated");
  assert.equal(exported.stdout.match(/^\(;/gm).length, FIXTURE.match(/^INSERT INTO "?games\b/gm).length);
  await server.start();
  // First one without a game, whose line may be silent while the first answer has the schema compiled.
  const pia = await logIn(t, server, "pia");
  const [ann, gus] = await Promise.all(
    ["ann", "gus"].map((name) => webClient(t, server, { token: tokenOf(name) })),
  );
  const [ben, cat, dan] = await Promise.all(["ben", "cat", "dan"].map((name) => logIn(t, server, name)));
  const look = (view, event, args) => ann.do(`event ${view}`, { event, ...args }, "tournament");

  await t.test("accounts, ratings and a profile", async () => {
    await ann.expect({ type: "welcome", player: { role: "admin", class: 53, wins: 1, losses: 0 } });
    await gus.expect({ type: "welcome", player: { name: "gus", role: "guest" } });
    await pia.expect({ type: "welcome", player: { role: "panel" } });
    const { history } = await cat.do("rating", {}, "ratings");
    assert.deepEqual(
      history.map(({ game, rating }) => [game, Math.round(rating)]),
      [[6, 1384]],
    );
    assert.match(JSON.stringify(await ann.do("prefer", {}, "conditions")), /"board","value":"13 absolute"/);
    assert.deepEqual((await ann.do("block", {}, "blocks")).names, ["gus"]);
  });

  await t.test("sanctions, and the policies' state", async () => {
    assert.match((await ben.ask("shout", { text: "Hello" })).text, /muted for good: Rude\./);
    assert.match(
      (await (await connect(t, server)).ask("login", { name: "troll" })).text,
      /banned for good: Spam\./,
    );
    assert.deepEqual((await askAdded(ann, "recall")).lines, ["一期一会 42 true"]);
  });

  await t.test("a counted game, and an annulled one that a player has yet to hear of", async () => {
    const { game, state } = await ann.do("review", { record: 1 }, "board");
    assert.deepEqual([game.result.text, state.count.marks[0].replace(/\w/g, "x")], ["B+4.5", ".x.....x."]);
    const ruling = { by: "ann", reason: "Agreed beforehand." };
    await dan.expect({ type: "missed_result", game: { id: 3, result: { text: "Void" }, ruling } });
  });

  await t.test("a held game, whose second vote closes it", async () => {
    const { proposals } = await ben.do("case", { record: 2 }, "case");
    assert.deepEqual([proposals.black.dead, proposals.white.dead.join(" ")], [[], "E9 A8 B8 C8 D8 E8"]);
    await ann.do("setrole", { name: "cat", role: "panel" });
    await cat.do("rule", { record: 2, ruling: "black", reason: "So it does." });
    await ben.expect({ type: "rated", game: 2 });
    const { votes } = await ben.do("case", { record: 2 }, "case");
    assert.deepEqual(
      votes.map(({ reason }) => reason),
      ["Four in a row lives.", "So it does."],
    );
  });

  await t.test("a running game, and an adjourned one", async () => {
    const running = await gus.do("refresh", {}, "board");
    assert.deepEqual([running.game.id, running.game.terms.handicap, pointsOf(running)], [5, 2, "E5 D4 pass"]);
    await ben.do("play", { point: "F6" });
    await gus.do("resign");
    await ann.do("load", { game: 4 });
    const adjourned = await ben.do("load", { game: 4 }, "board");
    const { width, height, time } = adjourned.game.terms;
    assert.deepEqual([width, height, time.system, pointsOf(adjourned)], [7, 5, "canadian", "C3 E3 D2"]);
  });

  await t.test("an online event, which plays its last game out", async () => {
    assert.deepEqual(pick((await look("pairings", "cup", { round: 1 })).boards, "game", "result"), [
      [6, "black"],
    ]);
    assert.equal(pointsOf(await cat.board()), format === 5 ? "G7 C3 E5" : "G7 C3");
    await cat.do("resign");
    await dan.expect({ type: "tournament_news", news: "closed" });
    assert.deepEqual(pick((await look("standings", "cup")).standings, "name", "score"), [
      ["dan", 2],
      ["cat", 0],
    ]);
  });

  await t.test("an event over the board, with its desk, its log and a scoresheet", async () => {
    const event = "vårcupen";
    const { tournament, players } = await look("players", event);
    assert.deepEqual([tournament.title, tournament.game, tournament.round], ["Vårcupen 2026", "chess", 2]);
    assert.deepEqual(pick(players.slice(0, 2), "name", "club"), [
      ["Åsa Öberg", "Lund"],
      ["山田 太郎", ""],
    ]);
    const { boards, bye } = await look("pairings", event);
    assert.deepEqual(
      [pick(boards, "white", "black", "result"), bye],
      [
        [
          [1, 5, "pending"],
          [2, 4, "pending"],
        ],
        3,
      ],
    );
    const { standings } = await look("standings", event);
    assert.deepEqual(Object.fromEntries(pick(standings, "number", "score")), {
      1: 1,
      2: 0,
      3: 0,
      4: 0.5,
      5: 1,
    });
    const { penalties, protests } = await look("desk", event);
    assert.deepEqual(pick(penalties, "name", "amount", "reason"), [["Bo Ek", 0.5, "His phone rang."]]);
    assert.deepEqual(pick(protests, "state", "complaint"), [["open", "It was not mine."]]);
    assert.equal((await look("log", event)).total, 13);
    assert.match((await ann.do("event record", { event, board: 1, round: 1 }, "sheet")).text, /2\. g4 Qh4#/);
  });
  assert.doesNotMatch(server.log, /error/);
}

for (const format of [4, 5])
  test(`the fixture of format ${format} opens whole`, (t) => opensWhole(t, format));
