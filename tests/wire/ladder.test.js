// The example "ladder", as a club would use it.
// Alone: it renames and deletes accounts, which on a bridge are upstream's.
import assert from "node:assert/strict";
import test from "node:test";
import { everythingIn } from "../support/data.js";
import { logIn, member } from "../support/members.js";
import { askAdded, FAST, guests } from "../support/policies.js";
import { passwordOf, startServer } from "../support/server.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

const config = `${FAST} use "ladder" { reach = 2, terms = { size = 9 } } use "cool_down" {}
  command "crowd" { help = "Add players.", arguments = { "from:number" }, run = function(_, from)
    for rung = from, from + 99 do state.set("ladder rung p" .. rung, rung) end
  end }
  command "haunt" { help = "Leave traces.", arguments = { "name" }, run = function(_, name)
    state.set("lapsing " .. name, true, seconds(1))
    state.set("pause left " .. name, server.now() + 600, minutes(10))
  end }
  command "lapsing" { help = "Count.", run = function() return #state.keys("lapsing") end }`;

test("a ladder", async (t) => {
  const server = await startServer(t, { config });
  const root = await member(t, server, "root", "--role", "admin");
  const enrol = async (name) => {
    await root.do("adduser", { name, password: passwordOf(name) });
    return logIn(t, server, name);
  };
  const [ben, cy] = [await enrol("ben"), await enrol("zebulon")];
  let ann = await enrol("ann");
  const ladder = (player, verb, name) => askAdded(player, "ladder", { verb, name });
  const order = async () => (await ladder(root)).lines.map((line) => line.trim()).join(" ");
  const playOut = async (black, white, loser) => {
    const boards = await Promise.all(
      [black, white].map((each) => each.expect({ type: "board", showing: "start" })),
    );
    assert.deepEqual([boards[0].seat, boards[0].game.terms.width], ["black", 9]);
    await black.do("play", { point: "E5" });
    await white.do("play", { point: "C3" });
    await loser.do("resign");
  };

  await t.test("members join at the bottom, once", async () => {
    for (const player of [root, ann, ben, cy]) await ladder(player, "join");
    assert.match((await ladder(ann, "join")).text, /on the ladder already/);
    const [guest] = await guests(t, server, "guest");
    assert.match((await ladder(guest, "join")).text, /for members/);
    assert.equal(await order(), "1. root 2. ann 3. ben 4. zebulon");
  });

  await t.test("a challenge goes upwards within reach, and waits for somebody who is away", async () => {
    await ann.do("quit");
    assert.match((await ladder(cy, "challenge", "root")).text, /at most 2 rungs above/);
    assert.match((await ladder(ben, "challenge", "zebulon")).text, /at most 2 rungs above/);
    assert.match((await ladder(cy, "challenge")).text, /Type ladder alone/);
    assert.deepEqual((await ladder(cy, "challenge", "ANN")).lines, ["You have challenged ann."]);
    assert.match((await ladder(cy, "challenge", "ben")).text, /to ann still stands/);
    ann = await logIn(t, server, "ann");
    await ann.do("message");
    assert.match(JSON.stringify(ann.messages), /type \/ladder accept zebulon/);
  });

  await t.test("a challenger who wins takes the place, and those between go down", async () => {
    assert.match((await ladder(ben, "accept", "zebulon")).text, /has not challenged you/);
    await ladder(ann, "accept", "zebulon");
    await playOut(cy, ann, ann);
    await ben.expect({
      type: "announcement",
      text: "zebulon has beaten ann, and is number 2 on the ladder.",
    });
    assert.equal(await order(), "1. root 2. zebulon 3. ann 4. ben");
  });

  await t.test("neither a lost challenge nor a friendly game moves anybody", async () => {
    await ladder(ben, "challenge", "ann");
    await ladder(ann, "accept", "ben");
    await playOut(ben, ann, ben);
    await root.do("startgame", { black: "ben", white: "ann", size: "9" });
    await playOut(ben, ann, ann);
    assert.equal(await order(), "1. root 2. zebulon 3. ann 4. ben");
  });

  await t.test(
    "a new name keeps its rung and its pause, and a deleted one leaves nothing behind",
    async () => {
      await askAdded(root, "haunt", { name: "ben" });
      await askAdded(root, "haunt", { name: "zebulon" });
      await ladder(ann, "challenge", "zebulon");
      await ben.do("rename", { new: "benny", password: passwordOf("ben") });
      await until("the values to lapse", async () => (await askAdded(root, "lapsing")).lines[0] === "0");
      await root.do("deleteuser", { name: "zebulon" });
      assert.equal(await order(), "1. root 2. ann 3. benny");
      await webClient(t, server, { name: "benny", password: passwordOf("ben") });
      assert.match((await ann.ask("challenge", { name: "benny" })).text, /benny cannot play just now/);
      await until("the name to be gone", () => !everythingIn(server.data).includes("zebulon"));
    },
  );

  await t.test("600 members are listed page by page", async () => {
    for (let from = 100; from < 700; from += 100) await askAdded(root, "crowd", { from });
    const lines = (await ladder(ann)).lines.slice(0, 100);
    while (lines.length < 603) {
      const page = await askAdded(ann, "more");
      assert.equal(page.type, "ok");
      lines.push(...page.lines.slice(0, 100));
    }
    assert.deepEqual([lines[3], lines.at(-1)], ["  4. p100", "603. p699"]);
  });
});
