// Lessons with the real clients in the class.
import assert from "node:assert/strict";
import test from "node:test";
import { CGoban, PROGRAMS, QGo } from "../support/programs.js";
import { passwordOf, room, startServer } from "../support/server.js";
import {
  boardOfClient,
  boardOfTerminal,
  enter,
  expectStones,
  importRecord,
  nodesOf,
} from "../support/study.js";
import { igsClient, typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

// A handicap, a capture, a pass, a variation, and stones that are set up and taken away in the middle.
const RECORD = `(;SZ[9]HA[2]AB[cg][gc]C[Two stones.];W[ai];B[ah];W[ee];B[bi]C[That takes A1.]TR[bi]
  (;W[];B[de];W[ed];AE[ee]AW[aa][ba];B[gg])(;W[cc];B[ec];W[dd]))`;
const SENSEI = { name: "sensei", password: passwordOf("sensei") };

const stonesOf = async (socket) => (await socket.do("study show", {}, "study")).stones;

test("a teacher and 30 pupils, among them qGo and telnet, see the same through drops and a restart", async (t) => {
  const server = await startServer(t, { config: room(), users: ["sensei", "carol"] });
  let sensei = await webClient(t, server, SENSEI);
  const opened = await importRecord(sensei, RECORD);
  const { id } = opened.study;
  await sensei.do("study access", { access: "public" });

  const comeIn = {
    async browser(name, earlier) {
      const line = await webClient(t, server, earlier ? { token: earlier.token } : name);
      const kept = await enter(line, opened);
      return { line, kept, token: line.token ?? earlier.token, stones: () => kept.position.stones };
    },
    async terminal(name) {
      const line = await typist(t, server, name);
      await line.ask(`study open ${id}`);
      return { line, stones: () => boardOfTerminal(line.text, 9) };
    },
    async client(name) {
      const line = await igsClient(t, server, name);
      const [, number] = (await line.do("games")).match(/^7 \[(\d+)\] +sensei/m);
      await line.do(`observe ${number}`);
      await line.do(`moves ${number}`);
      return { line, stones: () => boardOfClient(line.text, 9).stones };
    },
  };
  const kinds = [...Array(3).fill("terminal"), ...Array(3).fill("client"), ...Array(23).fill("browser")];
  const pupils = [];
  const bringIn = (indexes) =>
    Promise.all(
      indexes.map(
        async (index) => (pupils[index] = await comeIn[kinds[index]](`pupil${index}`, pupils[index])),
      ),
    );
  await bringIn([...kinds.keys()]);
  const carol = await QGo.start(t, server, "carol");
  await carol.observeFirstGame();
  const headCount = async () => (await sensei.do("study who", {}, "study_people")).names.length;

  const teach = async (verb, args) => {
    await sensei.do(`study ${verb}`, args);
    const stones = await stonesOf(sensei);
    for (const [index, pupil] of pupils.entries()) await expectStones(`pupil${index}`, pupil.stones, stones);
    await carol.expectBoard(stones);
  };
  await teach("next", { steps: 4 });
  assert.equal(await headCount(), 31);
  assert.match(carol.relay.fromServer, /^11 {4}That takes A1\./m);
  await teach("back");

  const dropped = [0, 3, 10, 11, 12];
  for (const index of dropped) pupils[index].line.drop();
  await until("the drops to be noticed", async () => (await headCount()) === 26);
  await sensei.do("study play", { moves: "J9 J8" });
  await bringIn(dropped);
  await teach("go", { node: 10 });
  await teach("go", { node: 13 });

  await server.kill();
  await server.start();
  sensei = await webClient(t, server, SENSEI);
  const own = await enter(sensei, opened);
  await bringIn([...kinds.keys()]);
  await carol.restart();
  await carol.typeInConsole(`study open ${id}`);
  await carol.desktop.window(carol.titles.board);
  await teach("play", { moves: "F4" });
  await teach("go", { node: 1 });
  assert.equal(await headCount(), 31);
  assert.equal(nodesOf(own).length, 16);
  for (const { kept } of pupils.slice(6)) assert.deepEqual(nodesOf(kept), nodesOf(own));
  assert.ok(!(await carol.desktop.find("Error|Invalid")));
});

for (const [name, Program] of Object.entries(PROGRAMS)) {
  if (Program !== QGo)
    test(`${name} follows a lesson, and leads one`, async (t) => {
      const server = await startServer(t, { config: room(), users: ["sensei", "carol"] });
      const sensei = await webClient(t, server, SENSEI);
      await importRecord(sensei, RECORD);
      await sensei.do("study access", { access: "public" });
      const carol = await Program.start(t, server, "carol");
      await carol.typeInConsole("observe 501");
      await carol.desktop.window(carol.titles.board);
      for (const node of [5, 4, 10, 13, 1]) {
        await sensei.do("study go", { node });
        await carol.expectBoard(await stonesOf(sensei));
      }

      await carol.restart();
      await carol.typeInConsole("teach 9");
      await carol.desktop.window(carol.titles.board);
      await sensei.do("study open", { study: 2 });
      for (const point of ["C3", "G7", "E5"]) {
        await carol.clickPoint(point);
        await sensei.expect({ type: "study_change", by: "carol" });
        await carol.expectBoard(await stonesOf(sensei));
      }
      await (Program === CGoban ? carol.askToUndo() : carol.typeInConsole("undo"));
      await sensei.expect({ type: "study_change", current: 3 });
      await carol.expectBoard(await stonesOf(sensei));
    });

  test(`${name} is the pupil of a teaching game`, async (t) => {
    const server = await startServer(t, { config: room(), users: ["sensei", "carol"] });
    const sensei = await webClient(t, server, SENSEI);
    const carol = await Program.start(t, server, "carol");
    await sensei.do("teach", { size: 9, pupil: "carol", handicap: 2 });
    await carol.typeInConsole("study open 1");
    await carol.desktop.window(carol.titles.board);
    await sensei.do("study play", { moves: "E5" });
    await carol.expectBoard(await stonesOf(sensei));
    await carol.clickPoint("D5");
    await sensei.expect({ type: "study_change", by: "carol", current: 3 });
    await sensei.do("study back");
    await carol.expectBoard(await stonesOf(sensei));
    await carol.clickPoint("F5");
    await sensei.expect({ type: "study_change", by: "carol", current: 4 });
    await sensei.do("study play", { moves: "E6" });
    await carol.expectBoard(await stonesOf(sensei));
  });
}
