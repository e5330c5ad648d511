// Rule sets, as clients, bots, the old server and the command line meet them.
// Alone: one test here has a bridge of its own.
import assert from "node:assert/strict";
import test from "node:test";
import { compensationOf, ruleSetOf } from "../../plugin/client/base/rule-sets.js";
import { listedGame, naming, refereedGame, startBridge } from "../support/bridge.js";
import { puppetEngines } from "../support/engines.js";
import { addUser, passwordOf, room, run, startServer } from "../support/server.js";
import { igsClient, playOut } from "../support/telnet.js";
import { schema, webClient } from "../support/websocket.js";

/** Black's wall is on E and White's on F, so Black has 45 points of the board and White 36. White's last four
 * stones fill its own territory. With komi 7.5, that makes B+1.5 by area, and B+5.5 by territory. */
const WALLS = `${[1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => `E${row} F${row}`).join(" ")} pass H1 pass H2 pass H3 pass H4`;

async function start(black, white, terms) {
  await black.do("challenge", { name: "white", size: 9, color: "black", ...terms });
  return (await white.do("accept", { name: "black" }, "board")).game;
}

/** The adviser may warn, and then it takes a second `done`. */
async function acceptCount(black, white) {
  const sayDone = (player) => player.ask("done");
  for (let round = 0; round < 2; round++) await Promise.all([black, white].map(sayDone));
  return (await black.expect({ event: "end" })).result.text;
}

test("games by other rules", async (t) => {
  const engines = await puppetEngines(t);
  const config = `${room()} room "aga" { rules = "aga" } bot { name = "robo", command = [[${engines.command}]] }`;
  const server = await startServer(t, { config });
  const [black, white] = [await webClient(t, server, "black"), await webClient(t, server, "white")];

  await t.test("a room has its rules and their komi", async () => {
    const { rooms } = await black.do("rooms", {}, "rooms");
    assert.deepEqual(
      rooms.map(({ terms }) => `${terms.rules} ${terms.komi}`),
      ["japanese 6.5", "aga 7.5"],
    );
  });

  await t.test("a challenge names its rules, and the page knows them as the server does", async () => {
    assert.equal(await black.refusal("challenge", { name: "white", rules: "tibetan" }), "bad_argument");
    for (const rules of schema.definitions.rules.enum) {
      const known = ruleSetOf({ rules });
      const offer = async (handicap) =>
        (await black.do("challenge", { name: "white", color: "black", rules, handicap }, "challenge")).terms;
      assert.equal((await offer(0)).komi, known.evenKomi, rules);
      assert.equal((await offer(3)).komi, known.handicapKomi, rules);
      const { stdout } = run(["score", "-", "--json", "--rules", rules], "(;SZ[3]HA[3]KM[0]AB[ab][bb][cb])");
      assert.equal(JSON.parse(stdout).compensation, compensationOf({ rules, handicap: 3 }), rules);
    }
  });

  await t.test("superko is refused", async () => {
    await start(black, white, { rules: "chinese" });
    await playOut(black, white, "A2 B1 B2 C2 B3 D1 A3 A1 C1");
    assert.equal(await white.refusal("play", { point: "B1" }), "superko");
    await white.do("resign");
  });

  await t.test("a suicide names the stones that it loses", async () => {
    await start(black, white, { rules: "nz" });
    await playOut(black, white, "A2 A1 B2 E5 C1");
    const { captured } = await white.do("play", { point: "B1" }, "event");
    assert.deepEqual(captured.sort(), ["A1", "B1"]);
    await white.do("resign");
  });

  await t.test("an IGS client gets the true result, explained, and so does tachiai score", async (t) => {
    const [ann, old] = [await webClient(t, server, "ann"), await igsClient(t, server, "old")];
    await ann.do("challenge", { name: "old", size: 9, color: "black", rules: "chinese" });
    await old.do("accept ann");
    await old.expect(/The rules are chinese: stones on the board score/);
    await playOut(ann, old, `${WALLS} pass pass`);
    assert.equal(await acceptCount(ann, old), "B+1.5");
    await old.expect(
      /^9 By area: Black 45 \(territory 36, stones 9\), White 43\.5 \(territory 23, stones 13, komi 7\.5\)/,
    );
    assert.match(old.text, /^20 .*\b43\.5\b.*\b45(\.0)?\b/m);

    const { sgf } = await ann.do("sgf", {}, "sgf");
    assert.match(sgf, /RU\[Chinese\]/);
    const score = (...options) => run(["score", "-", "--dead", "none", ...options], sgf).stdout;
    assert.match(score(), /^Rules: chinese$.*^Result: B\+1\.5/ms);
    assert.match(score("--rules", "japanese"), /^Rules: japanese$.*^Result: B\+5\.5/ms);
  });

  await t.test("a bot whose engine does not know the rules declines those with suicide", async () => {
    engines.plan("kgs-rules", "? unknown command", "? unknown command");
    await black.do("challenge", { name: "robo", size: 9, rules: "nz" });
    await black.expect({ type: "chat", text: "My engine does not play by the rules nz." });
    await black.expect({ type: "challenge", news: "declined" });
    await black.do("challenge", { name: "robo", size: 9, rules: "aga" });
    await black.expect({ type: "board", showing: "start", game: { terms: { rules: "aga" } } });
    assert.ok(engines.all.at(-1).heard.includes("kgs-rules aga"));
  });
});

test("an event has its room's rules or its own, and its games are played by them", async (t) => {
  const config = `room "aga" { rules = "aga" }
    event "usual" { room = "aga" } event "kiwi" { room = "aga", rules = "nz" }
    event "flat" { room = "aga", rules = "nz", komi = 7.5 }`;
  const server = await startServer(t, { config, users: ["ann", "bob"] });
  addUser(server.data, "root", "--role", "admin");
  const member = (name) => webClient(t, server, { name, password: passwordOf(name) });
  const [root, ann, bob] = [await member("root"), await member("ann"), await member("bob")];
  const termsOf = async (event) => {
    const { settings } = await root.do("event show", { event }, "tournament");
    return `${settings.rules} ${settings.komi}`;
  };
  assert.equal(await termsOf("usual"), "aga 7.5");
  assert.equal(await termsOf("kiwi"), "nz 7");
  assert.equal(await termsOf("flat"), "nz 7.5");
  for (const [settings, terms] of [
    ["rules=japanese", "japanese 6.5"],
    ["komi=6.5 rules=ing", "ing 6.5"],
    ["rules=chinese size=9", "chinese 6.5"],
  ]) {
    await root.do("event set", { event: "usual", settings });
    assert.equal(await termsOf("usual"), terms);
  }
  assert.equal(
    await root.refusal("event set", { event: "usual", settings: "rules=tibetan" }),
    "bad_argument",
  );

  for (const player of [ann, bob]) await player.do("event enter", { event: "usual" });
  await root.do("event pair", { event: "usual" });
  await ann.expect({ type: "board", showing: "start", game: { terms: { rules: "chinese", komi: 6.5 } } });
});

test("the old server records the winner by area, where its own count would have the other", async (t) => {
  const bridge = await startBridge(t);
  const [black, white, direct] = [
    await bridge.web("black"),
    await bridge.web("white"),
    await bridge.direct("dir"),
  ];
  await refereedGame(black, white, { rules: "chinese", komi: 10.5 });
  await direct.do(`observe ${(await listedGame(direct, black)).number}`);
  await playOut(black, white, `${WALLS} pass pass`);
  assert.equal(await acceptCount(black, white), "W+1.5");
  const [, ending] = await direct.expect(naming`^(?:9|22) \{Game \d+: ${white} vs ${black} : (.*)\}$`);
  assert.equal(ending, "Black resigns.");
});
