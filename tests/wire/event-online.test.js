// Tournaments that the server plays out by itself.
// Alone: a bridge mirrors these games as it does any others.
import assert from "node:assert/strict";
import test from "node:test";
import { quarrel } from "../support/ending.js";
import { logIn, member } from "../support/members.js";
import { rewrite } from "../support/policies.js";
import { CORNER, playToStop } from "../support/positions.js";
import { passwordOf, room, run, startServer } from "../support/server.js";
import { typist } from "../support/telnet.js";
import { until } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

const ROOM = room("ending = { guard = seconds(0), adviser_rules = false }");
const event = "cup";

const look = (client, verb, args = {}) => client.do(`event ${verb}`, { event, ...args }, "tournament");
const boardsOf = async (client, round) => (await look(client, "pairings", { round })).boards;

/** Registering is quicker than a process for each account. */
async function registered(t, server, name) {
  const client = await webClient(t, server, name);
  await client.do("register", { password: passwordOf(name) });
  return client;
}

async function twoEntered(t, settings) {
  const server = await startServer(t, { config: ROOM });
  const admin = await member(t, server, "boss", "--role", "admin");
  await admin.do("event new", { event, settings: `room=club size=9 keep-order=yes pause=0 ${settings}` });
  const [black, white] = [await registered(t, server, "ann"), await registered(t, server, "ben")];
  for (const player of [black, white]) await player.do("event enter", { event });
  return { server, admin, black, white };
}

test("nine players and five rounds reach their table through a no-show, a withdrawal, a held game and a crash", async (t) => {
  const declared = (more) =>
    `${ROOM} event "cup" { room = "club", rounds = 5, size = 9, komi = 0.5, time = "absolute:600",
       pause = seconds(0), no_shows = 0, repeats = true, ${more} }`;
  const server = await startServer(t, { config: declared("") });
  const panel = await member(t, server, "pia", "--role", "panel");
  const names = [..."abcdefghi"].map((letter) => `player${letter}`);
  const players = new Map();
  for (const name of names) {
    players.set(name, await registered(t, server, name));
    await players.get(name).do("event enter", { event });
  }
  /** The earlier name wins. */
  async function decide({ white_name, black_name, game }) {
    await players.get([white_name, black_name].sort()[1]).do("resign", { game });
  }
  const seated = (client, round) =>
    until(`the games of round ${round}`, async () => {
      const { tournament } = await look(client, "show");
      const boards = tournament.round === round && (await boardsOf(client, round));
      return boards && boards.every(({ game, result }) => game || result !== "pending") && boards;
    });

  // Nobody directs: the configuration gives it a start that is past.
  rewrite(server, declared(`starts = "2020-01-01T10:00+09:00", wait = seconds(3)`));
  server.child.kill("SIGHUP");
  const [quarrelsome, ...others] = await seated(panel, 1);
  const held = { black: players.get(quarrelsome.black_name), white: players.get(quarrelsome.white_name) };
  await playToStop(held.black, held.white, CORNER);
  await quarrel(held);
  await held.black.expect({ event: "end", result: { reason: "held_dispute" } });

  // Whoever had the bye has a game in round 2, and does not come.
  const [{ name: truant }] = (await look(panel, "pairings")).sitting_out;
  players.get(truant).drop();
  await panel.expect({ type: "player_news", news: "ended", player: { name: truant } });
  for (const board of others) await decide(board);
  const second = await seated(panel, 2);
  const card = await look(panel, "card", { player: quarrelsome.black_name });
  assert.deepEqual([card.lines[0].result, card.lines[0].points], ["held", 0.5]);
  const forfeited = second.find(({ game }) => !game);
  assert.equal(forfeited.result, forfeited.white_name === truant ? "black-by-forfeit" : "white-by-forfeit");

  players.set(truant, await logIn(t, server, truant));
  const leaver = names.findLast((name) => name !== truant);
  await players.get(leaver).do("event withdraw", { event });
  for (const board of second) if (board.game) await decide(board);

  const third = await seated(panel, 3);
  await decide(third[0]);
  await panel.do("rule", { record: quarrelsome.game, ruling: "black", reason: "It lives." });
  await server.kill();
  await server.start();
  for (const name of names) players.set(name, await logIn(t, server, name));
  const reader = players.get(leaver);
  assert.deepEqual(
    (await boardsOf(reader, 3)).map(({ game, result }) => [game, result === "pending"]),
    third.map(({ game }, index) => [game, index > 0]),
  );
  for (const board of third.slice(1)) await decide(board);
  for (const round of [4, 5]) for (const board of await seated(reader, round)) await decide(board);
  await reader.expect({ news: "closed", tournament: { stage: "closed", round: 5 } });

  // The table is worked out here from what the players did.
  const scores = Object.fromEntries(names.map((name) => [name, 0]));
  for (const round of [1, 2, 3, 4, 5]) {
    const { boards, sitting_out } = await look(reader, "pairings", { round });
    for (const { white_name, black_name, game } of boards) {
      const pair = [white_name, black_name].sort();
      assert.ok(round < 3 || !pair.includes(leaver));
      if (game === quarrelsome.game) scores[black_name]++;
      else scores[game ? pair[0] : pair.find((name) => name !== truant)]++;
    }
    for (const { name, sitting } of sitting_out) scores[name] += Number(sitting === "bye");
  }
  const { standings, provisional } = await look(reader, "standings");
  assert.deepEqual(Object.fromEntries(standings.map(({ name, score }) => [name, score])), scores);
  assert.equal(provisional, false);
});

test("time penalties reach the clock and outlive a crash, and lose-game ends the game", async (t) => {
  const { server, admin, black, white: ben } = await twoEntered(t, "rounds=1 time=absolute:600");
  const penalize = (client, player, penalty) =>
    client.ask("event penalize", { event, player, penalty, reason: "Talking." });
  assert.equal((await penalize(admin, "ann", "take-time=60")).code, "not_playing");
  await admin.do("event pair", { event });
  await black.expect({ type: "board", seat: "black" });

  await penalize(admin, "ben", "take-time=120");
  await black.expect({ event: "time_taken", who: "white", taken_ms: 120000 });
  await ben.expect({ news: "penalized", penalty: { kind: "take-time", amount: 120, name: "ben" } });
  await penalize(admin, "ben", "give-time=30");
  assert.equal((await penalize(admin, "ben", "take-time=510")).code, "bad_time");
  assert.doesNotMatch(JSON.stringify(black.messages), /Talking/);
  assert.equal(await admin.refusal("event result", { event, board: 1, result: "white" }), "playing");

  await server.kill();
  assert.match(run(["event", "result", event, "1", "white", "--data", server.data]).stderr, /Start it first/);
  await server.start();
  const [boss, white] = [await logIn(t, server, "boss"), await logIn(t, server, "ben")];
  assert.equal((await white.board()).state.timing.white.main_ms, 510000);
  await penalize(boss, "ann", "lose-game");
  await white.expect({ event: "end", result: { winner: "white" } });
  await white.expect({ news: "closed" });
  assert.equal((await boardsOf(white, 1))[0].result, "white");
  assert.equal((await look(boss, "desk")).penalties.length, 3);
});

test("no result is half a point each, both losing is none, and a correction follows the game", async (t) => {
  const { admin, black, white } = await twoEntered(t, "system=double-berger komi=0.5");
  await admin.do("event pair", { event });
  const { game } = await black.expect({ type: "board" });
  await black.do("resign");
  await black.expect({ type: "board", seat: "black" }); // in Berger, number 1 begins as White
  await playToStop(black, white, CORNER);
  for (const player of [black, white]) await player.do("unsettled");
  await black.expect({ news: "closed" });
  const scores = async () =>
    (await look(black, "standings")).standings.map(({ name, score }) => [name, score]);
  assert.deepEqual(await scores(), [
    ["ben", 1],
    ["ann", 0],
  ]);
  await admin.do("annul", { record: game.id });
  assert.deepEqual((await scores()).sort(), [
    ["ann", 0.5],
    ["ben", 0.5],
  ]);
});

test("a board that is cleared is played again, and an event that goes online takes its room's time", async (t) => {
  const { admin, black } = await twoEntered(t, "rounds=2 pause=600");
  await admin.do("event pair", { event });
  const { game } = await black.expect({ type: "board" });
  await black.do("resign");
  await admin.do("event result", { event, board: 1, result: "clear" });
  assert.notEqual((await black.expect({ type: "board" })).game.id, game.id);

  await admin.do("event new", { event: "later" });
  await admin.do("event set", { event: "later", settings: "room=club" });
  assert.equal((await look(admin, "show", { event: "later" })).settings.time, "nhk:30/60/10");
});

test("a player on telnet enters, is told the pairing, protests and hears the answer", async (t) => {
  const { server, admin, white } = await twoEntered(t, "rounds=3 wait=1 no-shows=1 repeats=yes");
  const guest = await webClient(t, server, "gus");
  assert.equal(await guest.refusal("event enter", { event }), "not_permitted");
  assert.equal(await white.refusal("event withdraw", { event, player: "ann" }), "not_permitted");
  await white.do("event withdraw", { event });

  (await registered(t, server, "tom")).drop();
  const tom = await typist(t, server, "tom");
  assert.match(await tom.ask("event show cup"), /To play, type: event enter cup/);
  assert.match(await tom.ask("event enter cup"), /tom enters as number 2/);
  assert.match(await tom.ask("event protest cup me The hall is cold"), /Protest 1/);
  await admin.expect({ news: "protested" });
  await admin.do("event settle", { event, protest: 1, outcome: "rejected", answer: "It is online." });
  await tom.expect(/is rejected: It is online/);

  await admin.do("kick", { name: "ann" });
  await admin.do("event pair", { event });
  await tom.expect(/Round 1 of cup: you are White against ann, on board 1/);
  await tom.expect(/you win by forfeit, since ann did not come/);
  await tom.expect(/The event cup is over. A round needs two players.* You won, with a score of 1!/);
  assert.equal((await look(admin, "players")).players[0].presence, "withdrawn");
  assert.match(await tom.ask("event standings cup"), /1 +.*tom/);
  assert.match(await tom.ask("event parings cup"), /Try event pairings/);
  assert.match(await tom.ask("help event"), /event withdraw +Leave an event/);
});

test("an event waits for an open protest, and a league keeps its agreed time through a crash", async (t) => {
  const { server, admin, black, white } = await twoEntered(t, "rounds=1 round-days=3");
  await admin.do("event pair", { event });
  const time = `${new Date(Date.now() + 3600 * 1000).toISOString().slice(0, 16)}Z`;
  await black.do("event propose", { event, time });
  await white.do("event agree", { event, time });
  await white.do("event ready", { event });
  await black.do("event protest", { event, player: "me", text: "Too early" });
  const { tournament: before } = await look(white, "show");

  await server.kill();
  await server.start();
  const [boss, ann, ben] = await Promise.all(["boss", "ann", "ben"].map((name) => logIn(t, server, name)));
  const { tournament: after } = await look(ben, "show");
  assert.equal(after.deadline_unix_s, before.deadline_unix_s);
  assert.equal(after.you.appointment.agreed_unix_s * 1000, Date.parse(time));
  assert.deepEqual([before.you.appointment.ready, after.you.appointment.ready], [true, false]);
  for (const player of [ann, ben]) await player.do("event ready", { event });
  await ann.expect({ type: "board" });
  await ann.do("resign");
  await ben.expect({ news: "delayed", tournament: { stage: "play" } });
  await boss.do("event settle", { event, protest: 1, outcome: "rejected" });
  assert.match((await ann.expect({ news: "closed" })).text, /ben won\. You are number 2 of 2/);
});

test("a start that passes with one player leaves the event open", async (t) => {
  const config = `${ROOM} event "cup" { room = "club", starts = "2020-01-01T10:00" }`;
  const server = await startServer(t, { config });
  const ann = await registered(t, server, "ann");
  await ann.do("event enter", { event });
  await (await registered(t, server, "ben")).do("event enter", { event });
  await server.kill();
  await server.start();
  const { tournament } = await look(await logIn(t, server, "ann"), "show");
  assert.deepEqual([tournament.stage, tournament.players, tournament.starts_unix_s], ["entry", 2, null]);
});
