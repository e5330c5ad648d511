// What becomes of a person's talk when they are exported, renamed and deleted.
// Alone: on a bridge the accounts are upstream's.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { logIn, member } from "../support/members.js";
import { passwordOf, room, startServer } from "../support/server.js";
import { webClient } from "../support/websocket.js";

test("talk follows its person", async (t) => {
  const server = await startServer(t, { config: room(), users: ["ann", "quentin"] });
  const root = await member(t, server, "root", "--role", "admin");
  const ann = await logIn(t, server, "ann");
  const password = passwordOf("quentin");
  const quentin = await webClient(t, server, { name: "quentin", password }, { localAddress: "127.0.0.77" });
  const said = async (of) =>
    (await ann.do("chatlog", { of }, "chatlog")).lines.map(({ from, text }) => `${from}: ${text}`);
  await ann.do("challenge", { name: "quentin", size: 9 });
  const { game } = await quentin.do("accept", { name: "ann" }, "board");
  await ann.do("say", { text: "Hello Quentin" });
  await quentin.do("say", { text: "xyzzy one" });
  await quentin.do("resign");
  await quentin.do("tell", { name: "ann", text: "xyzzy two" });
  await ann.do("tell", { name: "root", text: "between others" });
  await ann.do("report", { name: "quentin", text: "her grievance" });
  await quentin.do("report", { name: "ann" });
  await root.do("warn", { name: "quentin", reason: "xyzzy three" });
  await root.do("child", { name: "quentin" });
  await ann.do("block", { name: "quentin" });

  await t.test("an export has their lines and warnings, and does not give a reporter away", async () => {
    const { text } = await quentin.do("userdata", {}, "userdata");
    const data = JSON.parse(text);
    assert.deepEqual(
      data.chat.map((line) => line.text),
      ["Hello Quentin", "xyzzy one", "xyzzy two"],
    );
    assert.deepEqual(
      data.chat.map(({ address }) => address),
      [null, "127.0.0.77", "127.0.0.77"],
    );
    assert.deepEqual(
      data.moderation.map(({ kind }) => kind),
      ["warn", "child"],
    );
    assert.doesNotMatch(text, /grievance|between others/);
  });

  await t.test("a new name takes the conversations and the reports along", async () => {
    await root.do("setname", { name: "quentin", new: "ulysses" });
    assert.deepEqual(await said("ulysses"), ["ulysses: xyzzy two"]);
    const { reports } = await root.do("reports", {}, "reports");
    assert.deepEqual(
      reports.map(({ reporter, name }) => `${reporter} ${name}`),
      ["ann ulysses", "ulysses ann"],
    );
  });

  await t.test(
    "deleting leaves the opponent her own lines, and nothing of theirs in the folder",
    async () => {
      await ann.do("shout", { text: "Goodbye, Ulysses" });
      await root.do("deleteuser", { name: "ulysses" });
      assert.deepEqual(await said(game.id), ["ann: Hello Quentin"]);
      assert.deepEqual(await said("*"), ["ann: Goodbye, (deleted)"]);
      assert.equal((await root.do("evidence", { report: 2 }, "evidence")).report.reporter, "(deleted)");
      for (const file of fs.readdirSync(server.data).filter((name) => name.startsWith("tachiai.db")))
        assert.doesNotMatch(
          fs.readFileSync(path.join(server.data, file), "latin1"),
          /ulysses|xyzzy|127\.0\.0\.77/i,
        );
    },
  );
});
