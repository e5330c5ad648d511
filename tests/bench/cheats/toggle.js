// What one pair of guests can make the server spend, by asking the same thing twice a second.
import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { startServer } from "../../support/server.js";
import { other, replay } from "./board.js";
import { guestPair, ratedRoom } from "./club.js";
import { playOut, startGame } from "./player.js";
import { table } from "./report.js";

const OPEN_AT_MOVE = 100;
const BEAT_MS = 500;
const BEATS = 24;
const TICKS_A_SECOND = 100;

function cpuSeconds({ child }) {
  const fields = fs.readFileSync(`/proc/${child.pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

/** Stops play on an open board and disputes it. Gives for each colour the opponent's strings, largest first. */
async function disputeOpenBoard(players, game) {
  const moves = game.moves.slice(0, OPEN_AT_MOVE);
  await playOut(players, [...moves, "pass", "pass"]);
  await players.black.do("dispute");
  const board = replay(game.size, moves);
  return (color) => board.strings(other(color)).sort((a, b) => b.length - a.length);
}

/** Each prepares a game, and gives what is done on each beat. */
const NUISANCES = {
  async "Both toggle a mark on a disputed open board"(players, game) {
    const targets = await disputeOpenBoard(players, game);
    return (beat) =>
      Promise.all(
        Object.entries(players).map(([color, player]) =>
          player.do(beat % 2 ? "unmark" : "mark", { point: targets(color)[0][0] }),
        ),
      );
  },

  async "Both mark one more string each time"(players, game) {
    const targets = await disputeOpenBoard(players, game);
    return (beat) =>
      Promise.all(
        Object.entries(players).map(([color, player]) =>
          player.ask("mark", { point: targets(color).at(beat % targets(color).length)[0] }),
        ),
      );
  },

  async "One passes and asks for the stop, after each move of the other"(players, game) {
    const blacks = game.moves.slice(OPEN_AT_MOVE).filter((point, at) => at % 2 === 0 && point !== "pass");
    await playOut(players, game.moves.slice(0, OPEN_AT_MOVE));
    const turn = async () => {
      while (
        blacks.length &&
        (await players.black.ask("play", { point: blacks.shift() })).code === "occupied"
      );
      await players.white.ask("pass");
    };
    for (let passes = 0; passes < 10; passes++) await turn();
    return async () => {
      await players.white.ask("stop");
      await players.black.ask("resume");
      await turn();
    };
  },

  async "Both look at the case of a held game"(players, game) {
    const targets = await disputeOpenBoard(players, game);
    const record = players.black.game.id;
    for (const [color, player] of Object.entries(players))
      await Promise.all(targets(color).map(([point]) => player.ask("mark", { point })));
    while (!players.black.game.result) {
      for (const player of Object.values(players)) await player.ask("done");
      await players.black.until(() => players.black.game.result, BEAT_MS);
    }
    await players.black.do("case", { record });
    return () => Promise.all(Object.values(players).map((player) => player.ask("case", { record })));
  },
};

export async function toggle(t, games) {
  const game = games.find(({ size }) => size === 19);
  const rows = [];
  for (const [name, prepare] of Object.entries(NUISANCES)) {
    const server = await startServer(t, { config: ratedRoom() });
    const players = await guestPair(t, server, 0);
    await startGame(players, game);
    const act = await prepare(players, game);
    const [startedAt, spent] = [performance.now(), cpuSeconds(server)];
    for (let beat = 0; beat < BEATS; beat++) await Promise.all([act(beat), pause(BEAT_MS)]);
    const [seconds, cpu] = [(performance.now() - startedAt) / 1000, cpuSeconds(server) - spent];
    rows.push([name, `${cpu.toFixed(2)} s in ${seconds.toFixed(0)} s`, (cpu / seconds).toFixed(2)]);
    await server.kill();
  }
  return { text: table(["Twice a second", "The server's CPU", "Cores"], rows), misses: [] };
}
