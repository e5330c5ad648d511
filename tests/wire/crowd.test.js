// More games than IGS has numbers, and more players than a list has rows.
// Alone: the crowd's games are put straight into the data folder.
import assert from "node:assert/strict";
import test from "node:test";
import { sql } from "../support/data.js";
import { room, startServer } from "../support/server.js";
import { igsClient, match, playOut, Telnet, typist } from "../support/telnet.js";
import { webClient, webGame } from "../support/websocket.js";

const GAMES = 1200;
const PLAYERS = 1001;
const LISTED = 500;

/** Game N is between bN and wN, who are away. */
async function serverWithGames(t) {
  const server = await startServer(t, { config: `${room()} limits { per_address = 2000 }` });
  await server.stop();
  sql(
    server.data,
    `INSERT INTO games (id, realm, room, started, black, black_identity, black_class, black_guest_address,
                        white, white_identity, white_class, white_guest_address)
       SELECT value, 'local', 'club', 0, 'b' || value, value, 0, '::1', 'w' || value, -value, 0, '::1'
       FROM generate_series(1, ${GAMES});
     INSERT INTO journal SELECT id, 0, id, 'size=19/19 handicap=0 time=nhk:30/60/10 komi=6.5' FROM games`,
  );
  await server.start();
  return server;
}

/** A few at a time, so that few hear of each other's arrival. */
async function crowdOf(t, server, count, command) {
  const crowd = [];
  while (crowd.length < count) {
    const arrivals = Array.from({ length: Math.min(20, count - crowd.length) }, () => new Telnet(t, server));
    for (const telnet of arrivals)
      telnet.send(`p${crowd.push(telnet)}\r\ntoggle client on\r\ntoggle quiet on\r\n${command}\r\nayt`);
    await Promise.all(arrivals.map((telnet) => telnet.expect(/^9 yes$/)));
  }
  return crowd;
}

const isUsable = (number) => number >= 1 && number <= 999 && ![9, 13, 19].includes(number);

test("IGS clients list, watch and play in a crowd, and all of it is told a move", async (t) => {
  const server = await serverWithGames(t);
  const reader = await igsClient(t, server, "reader");
  const rows = [...(await reader.do("games")).matchAll(/^7 \[ ?(\d+)\] +(\w+) /gm)];
  const numbers = rows.map(([, number]) => Number(number));
  assert.deepEqual([rows.length, new Set(numbers.filter(isUsable)).size], [LISTED, LISTED]);
  const [, number, white] = rows.at(-1);
  assert.match(await reader.do(`observe ${number}`), new RegExp(`^15 Game ${number} I: ${white} `, "m"));

  // Asking for each takes up every number, so that the next game's must be borrowed.
  const questions = Array.from({ length: GAMES }, (_, index) => `games b${index + 1}\r\n`);
  while (questions.length) await reader.exchange(questions.splice(0, 300).join(""));
  await reader.do("toggle quiet on");
  const players = [await igsClient(t, server, "black"), await igsClient(t, server, "white")];
  for (const player of players) await player.do("toggle quiet on");
  assert.ok(isUsable(await match(...players)));
  assert.doesNotMatch(await reader.do("games black"), /black \[.*\(/);

  const crowd = await crowdOf(t, server, PLAYERS, "observe black");
  await playOut(...players, "E5 C3");
  for (const observer of crowd) {
    const [, shown] = await observer.expect(/^15 Game (\d+) I: white .*\r\n15 +1\(W\): C3$/);
    assert.ok(isUsable(Number(shown)));
  }

  const who = await crowd.at(-1).do("who");
  assert.equal(who.match(/ (p\d+|reader|black|white) /g).length, LISTED);
  assert.match(who, new RegExp(` p${PLAYERS} [^]* ${PLAYERS + 3} Players ${GAMES + 1} Total Games`));
  assert.equal((await crowd[0].do("userlist")).match(/^42 /gm).length, LISTED + 1);
  assert.ok((await players[0].do("all")).match(/\bp\d+\b/g).length <= LISTED);

  const browser = await webClient(t, server, "browser");
  const { games, total } = await browser.do("games", {}, "games");
  assert.deepEqual([games.length, total], [LISTED, GAMES + 1]);
  await webClient(t, server, "latecomer");
  await browser.do("ayt");
  assert.ok(!browser.messages.some(({ type }) => type === "player_news"));
  await server.stop();
});

test("observers who share an event's lines get what each would have got alone", async (t) => {
  const kinds = ["toggle client on", "toggle client on\r\nid qGov2.1.0", "toggle verbose off", "ayt"];
  const server = await startServer(t, { config: room() });
  const { black, white } = await webGame(t, server, { time: "untimed" });
  const observers = [];
  for (const [index, setup] of [...kinds, ...kinds].entries()) {
    const observer = await typist(t, server, `o${index}`);
    await observer.exchange(`toggle quiet on\r\n${setup}\r\nobserve black\r\n`);
    await observer.exchange("");
    observers.push(observer);
  }
  const starts = observers.map(({ text }) => text.length);
  for (const player of [black, white]) await player.do("komi", { points: 0.5 });
  await playOut(black, white, "E5 pass pass");
  await white.do("mark", { point: "E5" });
  await black.do("resume");
  await white.do("resign");
  for (const observer of observers) await observer.expect(/resign/);
  for (const observer of observers) await observer.ask("ayt");
  const seen = observers.map(({ text }, index) =>
    text.slice(starts[index]).replace(/^(1 \d|#> |(9 )?yes)\r\n/gm, ""),
  );
  assert.deepEqual(seen.slice(kinds.length), seen.slice(0, kinds.length));
  assert.equal(new Set(seen).size, kinds.length);
});

test("the ends of games sweep a long journal of finished games' lines, and of no others", async (t) => {
  const server = await serverWithGames(t);
  const { black, white } = await webGame(t, server);
  const leftOfFirst = () =>
    Number(sql(server.data, `SELECT count(*) FROM journal WHERE game = ${GAMES + 1}`));
  await playOut(black, white, "E5 C3");
  await black.do("resign");
  assert.equal(leftOfFirst(), 4);
  await server.kill();
  await server.start();

  const again = await webGame(t, server);
  for (let ends = 0; leftOfFirst() > 0; ends++) {
    assert.ok(ends < 10);
    await again.black.do("resign");
    await again.black.do("challenge", { name: "white", size: 9 });
    await again.white.do("accept", { name: "black" });
  }
  assert.equal((await again.black.do("games", {}, "games")).total, GAMES + 1);
  assert.equal(sql(server.data, "SELECT count(*) FROM journal WHERE line LIKE 'size=19/%'"), `${GAMES}\n`);
  assert.match((await again.black.do("sgf", { record: GAMES + 1 }, "sgf")).sgf, /B\[ee\][^]*W\[cg\]/);
});
