// Why two who wait have no game, and giving way.
import assert from "node:assert/strict";
import test from "node:test";
import { room, startServer } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { webClient } from "../support/websocket.js";

const rowsOf = ({ players }) => players.map(({ name, setting, may_widen }) => [name, setting, may_widen]);
const obstacles = async (player) => rowsOf(await player.do("obstacles", {}, "obstacles"));
const called = (player) => player.expect({ type: "queue", news: "called" });

test("waiting explains itself", async (t) => {
  const server = await startServer(t, { config: `${room()} room "hidden" { show_waiting = false }` });
  let count = 0;
  /** Guests who wait, each after the commands in their list. */
  const waiting = async (t, ...preparations) => {
    const players = [];
    for (const commands of preparations) {
      const name = `p${++count}`;
      const player = Object.assign(await webClient(t, server, name), { name });
      for (const command of [...commands, ["queue"]]) await player.do(...command);
      players.push(player);
    }
    return players;
  };
  const prefer = (setting, value) => ["prefer", { setting, value }];

  await t.test(
    "a 3d and an 8k both widen, by websocket and by telnet, and keep what they saved",
    async (t) => {
      const [dan] = await waiting(t, [["rank", { rank: "3d" }]]);
      assert.deepEqual(await obstacles(dan), []);
      const kyu = await typist(t, server, "kyu");
      await kyu.do("rank 8k");
      await kyu.do("queue");
      assert.match(
        await kyu.do("obstacles"),
        /p1 \(3d\) is waiting\. The setting "classes"[^]*type widen p1/,
      );
      assert.deepEqual(await obstacles(dan), [["kyu", "classes", true]]);
      assert.match(await kyu.do("widen p1"), /It is for p1 to give way/);
      await dan.do("widen", { name: "kyu" });
      assert.equal((await called(dan)).pairing.terms.handicap, 9);
      await dan.do("cancel");
      await dan.do("queue");
      assert.deepEqual(await obstacles(dan), [["kyu", "classes", true]]);
      await kyu.do("cancel");
      await dan.do("cancel");
    },
  );

  await t.test("one press moves all that is in the way, by as little as will do", async (t) => {
    const [ann, ben] = await waiting(
      t,
      [prefer("board", "9 absolute"), prefer("move", "5 10 10")],
      [prefer("board", "13 absolute"), prefer("move", "40 50 60")],
    );
    assert.deepEqual(await obstacles(ann), [[ben.name, "board", true]]);
    await ann.do("widen", { name: ben.name });
    const { terms } = (await called(ann)).pairing;
    assert.deepEqual([terms.width, terms.time.period_ms], [13, 40000]);
    for (const player of [ann, ben]) await player.do("cancel");
  });

  await t.test("nothing is told of a block, or in a room that hides who waits", async (t) => {
    const [ann, ben] = await waiting(t, [prefer("board", "9 absolute")], [prefer("board", "13 absolute")]);
    await ben.do("block", { name: ann.name });
    assert.deepEqual(await obstacles(ann), []);
    for (const name of [ben.name, ann.name, "nobody"])
      assert.equal(await ann.refusal("widen", { name }), "no_player");
    await ann.do("join", { room: "hidden" });
    assert.equal(await ann.refusal("obstacles"), "not_waiting");
    await ann.do("queue");
    assert.equal(await ann.refusal("obstacles"), "not_allowed");
    assert.equal(await ann.refusal("widen", { name: ben.name }), "not_allowed");
  });
});
