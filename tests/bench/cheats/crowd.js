// Many games reach the count together, as at the end of a round, and then all are disputed together.
import { fork } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { startServer, stopChild } from "../../support/server.js";
import { atEnd } from "../../support/wait.js";
import { COLORS, other } from "./board.js";
import { guestPair, ratedRoom, share } from "./club.js";
import { playOut, startGame } from "./player.js";
import { table } from "./report.js";

const LONGEST_WAIT_MS = 20;
const DIFFERENT_GAMES = 25;
const QUIET_MS = 3000;
/** The last passes come at once, and so do the disputes. People take up to this long to mark stones after either. */
const MARKING_MS = 5000;

/** Gives the function that fetches the waits since it was last called. */
async function startProbe(t, { host, webPort }) {
  const probe = fork(new URL("probe.js", import.meta.url), [host, webPort]);
  atEnd(t, () => stopChild(probe, "SIGKILL"));
  await once(probe, "message");
  return async () => {
    probe.send("waits");
    return (await once(probe, "message"))[0];
  };
}

/** How long the server's loop has run, and has waited for a core. */
function loopSeconds({ child: { pid } }) {
  const nanoseconds = fs.readFileSync(`/proc/${pid}/task/${pid}/schedstat`, "utf8").split(" ");
  return nanoseconds.slice(0, 2).map((each) => each / 1e9);
}

const markAll = (player, strings) => Promise.all(strings.map(([point]) => player.ask("mark", { point })));

async function playToLastPass({ game, players }) {
  await startGame(players, game);
  await playOut(players, [...game.moves, "pass"]);
}

async function reachCount({ game, players, delayMs }) {
  await players[other(game.board.turn)].do("pass");
  await pause(delayMs);
  await Promise.all(COLORS.map((color) => markAll(players[color], game.deadOn(game.board, other(color)))));
  for (const player of Object.values(players)) {
    await player.ask("ayt");
    await player.until(() => player.game.state.count?.counted || player.game.result);
  }
}

/** Presses Done, and again after a warning, until the game is over. */
async function handIn(player, color) {
  while (!player.game.result && player.isConnected) {
    await player.ask("done");
    await player.until(() => player.game.result, 1000);
    await player.until(() => player.game.result || !player.game.state.count[color].accepted);
  }
}

/** The loser says that the winner's largest group is dead. Gives the outcome, as a text to compare. */
async function quarrel({ game, players, delayMs }) {
  const winner = game.recordedWinner;
  const [largest] = game.groupsOf(winner);
  const cheat = players[other(winner)];
  await cheat.do("dispute");
  await pause(delayMs);
  await markAll(
    cheat,
    game.board.strings(winner).filter(([point]) => largest.includes(point)),
  );
  await Promise.all(COLORS.map((color) => handIn(players[color], color)));
  return JSON.stringify([cheat.game.result, cheat.game.state.decision]);
}

export async function crowd(t, games, { crowd: size }) {
  const server = await startServer(t, { config: ratedRoom() });
  const different = games.filter((game) => game.size === 19).slice(0, DIFFERENT_GAMES);
  const seats = [];
  for (let at = 0; at < size; at++)
    seats.push({
      game: different[at % different.length],
      delayMs: (MARKING_MS * at) / size,
      players: await guestPair(t, server, at),
    });

  const alone = new Map();
  for (const seat of seats.slice(0, different.length)) {
    await playToLastPass(seat);
    await reachCount(seat);
    alone.set(seat.game, await quarrel(seat));
  }
  await share(seats, Array(50).fill(), playToLastPass);

  const takeWaits = await startProbe(t, server);
  const rows = [];
  const measure = async (name, work) => {
    await takeWaits();
    const [startedAt, loopBefore] = [performance.now(), loopSeconds(server)];
    const results = await work();
    const waitsMs = (await takeWaits()).sort((a, b) => b - a);
    const loop = loopSeconds(server).map((seconds, at) => seconds - loopBefore[at]);
    rows.push({ name, seconds: [(performance.now() - startedAt) / 1000, ...loop], waitsMs });
    return results;
  };
  await measure("Nothing", () => pause(QUIET_MS));
  await measure(`${size} games reach the count`, () => Promise.all(seats.map(reachCount)));
  const outcomes = await measure(`${size} games are disputed`, () => Promise.all(seats.map(quarrel)));

  const changed = seats.filter(({ game }, at) => outcomes[at] !== alone.get(game)).length;
  const cells = ({ name, seconds, waitsMs }) => [
    name,
    ...seconds.map((each) => `${each.toFixed(2)} s`),
    waitsMs.length,
    ...[waitsMs.length / 2, waitsMs.length / 100, 0].map(
      (rank) => `${waitsMs[Math.floor(rank)]?.toFixed(1)} ms`,
    ),
  ];
  return {
    text: [
      table(
        [
          "Meanwhile",
          "It takes",
          "The loop runs",
          "It waits for a core",
          "Moves of the other game",
          "Median wait",
          "99th percentile",
          "Longest",
        ],
        rows.map(cells),
      ),
      `${size - changed} of ${size} outcomes are those of the game played alone.`,
    ].join("\n\n"),
    misses: [
      ...rows
        .slice(1)
        .flatMap(({ name, waitsMs: [longest] }) =>
          longest < LONGEST_WAIT_MS ? [] : `crowd: a move waited ${longest?.toFixed(0)} ms while ${name}`,
        ),
      ...(changed ? [`crowd: ${changed} outcomes differ from those of the games played alone`] : []),
    ],
  };
}
