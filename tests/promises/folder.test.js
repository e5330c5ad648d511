// A data folder of release 0.1. It shows what it showed then, and each of its games can be finished.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { databaseIn, sql } from "../support/data.js";
import { resultFor } from "../support/ending.js";
import { logIn } from "../support/members.js";
import { askAdded } from "../support/policies.js";
import { run, startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { playTranscript } from "./transcript.js";

const fixture = (name) => new URL(`0.1/${name}`, import.meta.url);
const textOf = (name) => fs.readFileSync(fixture(name), "utf8");

test("a data folder of 0.1 opens whole", async (t) => {
  const server = await startServer(t, { config: textOf("club.lua") });
  await server.stop();
  fs.rmSync(databaseIn(server.data));
  sql(server.data, textOf("folder.sql"));
  await server.start();
  const players = await playTranscript(t, server, fixture("folder.txt"));
  const { pia, ann, ben, cat, dan, eva, fay, ida, jon, kim, lea, mia, oda } = players;

  await t.test("the game that was being counted has its result", async () => {
    const gil = await logIn(t, server, "gil");
    const { games } = await until("the count", async () => {
      const results = await gil.do("results", {}, "results");
      return results.games.length && results;
    });
    assert.equal(games[0].result.text, "B+10.5");
    assert.match((await askAdded(ann, "census")).lines[0], /count cases=4, .*count games=12$/);
  });

  await t.test("the game in play still has its ko, and the adjourned one goes on after it", async () => {
    assert.equal(await ann.refusal("play", { point: "B1" }), "ko");
    await ann.do("resign");
    assert.equal((await resultFor(ben)).text, "W+R");
    await ann.do("load", { game: 7 });
    await ben.do("load", { game: 7 });
    await ann.do("play", { point: "F2" });
    assert.deepEqual(
      (await ben.board()).moves.map(({ point }) => point),
      ["B2", "E3", "D2", "F2"],
    );
  });

  await t.test("while tidying up, the marks and one acceptance stand", async () => {
    await dan.do("done");
    assert.equal((await resultFor(cat)).text, "B+4.5");
    await cat.expect({ type: "rated", game: 9 });
  });

  await t.test("the second proposal is made, and the adviser settles the dispute", async () => {
    await fay.do("done");
    assert.equal((await resultFor(eva)).text, "B+10.5");
  });

  await t.test("the resumed game stops again, without its earlier mark", async () => {
    await ida.do("pass");
    await jon.do("pass");
    await ida.do("mark", { point: "B9" });
    await jon.do("mark", { point: "H9" });
    for (const player of [ida, jon]) await player.do("done");
    assert.equal((await resultFor(jon)).text, "B+4.5");
  });

  await t.test("the free handicap stones are placed", async () => {
    await kim.do("play", { point: "C3" });
    await lea.do("play", { point: "G7" });
    assert.deepEqual((await kim.board()).placed, ["E5", "C3"]);
  });

  await t.test("the panel closes the held games and the appeal", async () => {
    await pia.do("rule", { record: 2, ruling: "black", reason: "It lives." });
    await pia.do("rule", { record: 3, ruling: "none", reason: "A triple ko." });
    await ann.do("setrole", { name: "cat", role: "panel" });
    await cat.do("rule", { record: 5, ruling: "black", reason: "So it is." });
    const resultOf = async (record) => (await pia.do("review", { record }, "board")).game.result.text;
    assert.deepEqual([await resultOf(2), await resultOf(3)], ["B+", "Void"]);
    assert.deepEqual((await pia.do("cases", {}, "cases")).cases, []);
  });

  await t.test("the online tournament plays its last game out", async () => {
    await oda.do("resign");
    await mia.expect({ type: "tournament_news", news: "closed" });
    const { standings } = await mia.do("event standings", { event: "cup" }, "tournament");
    assert.deepEqual(
      standings.map(({ name, score }) => `${name} ${score}`),
      ["mia 2", "oda 1", "per 1", "ned 0"],
    );
  });

  await server.stop();
  assert.doesNotMatch(server.log, /error/);
  assert.equal(run(["check", "--data", server.data]).status, 0);
});
