// What superko adds to the server's CPU for a move: the same games by Japanese and by Chinese rules, in turns.
// Usage: ./run bench superko [ROUNDS]
import { cpuMs } from "../support/cpu.js";
import { room, startServer } from "../support/server.js";
import { withCleanup } from "../support/wait.js";
import { Board, pointsOf } from "./cheats/board.js";
import { chance } from "./cheats/chance.js";
import { guestPair } from "./cheats/club.js";
import { playOut, startGame } from "./cheats/player.js";

const ROUNDS = Number(process.argv[2] ?? 15);
const TABLES = 10;
const MOVES = 250;
const MOST_RATIO = 1.1;

/** Each point is tried once, so no board comes again. */
function randomMoves(seed) {
  const board = new Board(19);
  return chance(seed)
    .shuffled(pointsOf(19))
    .filter((point) => board.play(point))
    .slice(0, MOVES);
}

async function microsecondsAMove(server, tables, rules) {
  for (const { players } of tables) await startGame(players, { size: 19, komi: 6.5, rules });
  const beforeMs = cpuMs(server.child.pid);
  await Promise.all(tables.map(({ players, moves }) => playOut(players, moves)));
  const spentMs = cpuMs(server.child.pid) - beforeMs;
  for (const { players } of tables) await players.black.do("resign");
  return (1000 * spentMs) / (TABLES * MOVES);
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];

await withCleanup(async (t) => {
  const server = await startServer(t, { config: `${room()} logging { level = "warning" }` });
  const tables = [];
  for (let at = 0; at < TABLES; at++)
    tables.push({ players: await guestPair(t, server, at), moves: randomMoves(at) });
  const costs = { japanese: [], chinese: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const rules of round % 2 ? ["japanese", "chinese"] : ["chinese", "japanese"])
      costs[rules].push(await microsecondsAMove(server, tables, rules));
  const ratios = costs.chinese.map((cost, round) => cost / costs.japanese[round]);
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share));
  console.log(
    `The server's CPU for a move: medians of ${ROUNDS} rounds of ${TABLES} games of ${MOVES} moves`,
  );
  for (const [rules, values] of Object.entries(costs))
    console.log(`${rules.padEnd(10)} ${quantile(values, 0.5).toFixed(1)} µs`);
  console.log(
    `With superko it is ${median.toFixed(3)} times as much; the quartiles are ${low.toFixed(3)} and ${high.toFixed(3)}.`,
  );
  console.log(`The target of under ${MOST_RATIO} is ${median < MOST_RATIO ? "met" : "MISSED"}.`);
});
