// What 100,000 correspondence games cost an idle server, against the same server with one.
// Usage: ./run bench correspondence [SECONDS to watch each]
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuMs } from "../support/cpu.js";
import { sql } from "../support/data.js";
import { passwordOf, startServer } from "../support/server.js";
import { withCleanup } from "../support/wait.js";
import { webClient } from "../support/websocket.js";

const GAMES = 100000;
const MOVE_MS = 3 * 24 * 3600 * 1000;
const WATCH_S = Number(process.argv[2] ?? 130); // the server looks for games that are due once a minute
const STARTS = 3;
const POINTS = ["D4", "Q16", "D16", "Q4", "C6", "R14", "F17", "O3", "K10", "K4"];

async function beginGame(t, server) {
  const players = [];
  for (const name of ["ann", "bob"])
    players.push(await webClient(t, server, { name, password: passwordOf(name) }));
  await players[0].do("correspond", { name: "bob", color: "black" });
  await players[1].do("accept", { name: "ann" });
  for (const [index, point] of POINTS.entries()) await players[index % 2].do("play", { point, game: 1 });
  for (const player of players) player.drop();
}

/** The copies' time runs out evenly over the three days, so some need a reminder or end while it is watched. */
function copyGame(data) {
  const copy = (table, changed) => {
    const columns = sql(data, `SELECT name FROM pragma_table_info('${table}')`).trim().split("\n");
    const values = columns.map((column) => changed[column] ?? column);
    return `INSERT INTO ${table} SELECT ${values} FROM generate_series(2, ${GAMES}) CROSS JOIN
      (SELECT * FROM ${table} LIMIT 100);`;
  };
  const leftMs = `(value * ${MOVE_MS} / ${GAMES} + 60000)`;
  const isShort = `(${leftMs} <= ${MOVE_MS / 4})`;
  const times = {
    ends: `runs_from + ${leftMs}`,
    due: `runs_from + ${leftMs} - iif(${isShort}, 0, ${MOVE_MS / 4})`,
    is_reminded: isShort,
  };
  sql(
    data,
    `BEGIN; ${copy("games", { id: "value" })} ${copy("slow_lines", { game: "value" })}
     ${copy("slow_games", { game: "value", ...times })} COMMIT;`,
  );
}

async function measure(server) {
  let startMs = Infinity;
  for (let i = 0; i < STARTS; i++) {
    await server.stop();
    const began = performance.now();
    await server.start();
    startMs = Math.min(startMs, performance.now() - began);
  }
  const { pid } = server.child;
  const startCpuMs = cpuMs(pid);
  await sleep(WATCH_S * 1000);
  const share = (cpuMs(pid) - startCpuMs) / (WATCH_S * 1000);
  const peakKb = Number(fs.readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1]);
  await server.stop();
  const games = Number(sql(server.data, "SELECT count(*) FROM slow_games"));
  return { games, startMs, percent: 100 * share, megabytes: peakKb / 1024 };
}

await withCleanup(async (t) => {
  const server = await startServer(t, { users: ["ann", "bob"] });
  await beginGame(t, server);
  const few = await measure(server);
  copyGame(server.data);
  const many = await measure(server);
  console.log("games left  until it listens  CPU while idle  peak memory");
  for (const { games, startMs, percent, megabytes } of [few, many])
    console.log(
      `${`${games}`.padStart(10)} ${startMs.toFixed(0).padStart(14)} ms ${percent.toFixed(3).padStart(14)}%` +
        `${megabytes.toFixed(1).padStart(10)} MB`,
    );
  const isMet = many.startMs - few.startMs < 1000 && many.percent < 1 && many.megabytes < 100;
  console.log(`The targets of 1 s more, 1% of a core and 100 MB are ${isMet ? "met" : "MISSED"}.`);
});
