// A program that plays a quiet game beside a crowd. Each message from its parent is answered with
// the waits of its moves since the last one, from sending a move until the opponent has it.
import { setTimeout as pause } from "node:timers/promises";
import { endlessPoint } from "../../support/websocket.js";
import { COLORS, other } from "./board.js";
import { Player, startGame } from "./player.js";

const MOVES_A_GAME = 600;
const PAUSE_MS = 10;

const [host, webPort] = process.argv.slice(2);
const players = {};
for (const color of COLORS)
  players[color] = await new Player({ host, webPort }, { name: `probe${color}` }).connect();

const waitsMs = [];
process.on("message", () => process.send(waitsMs.splice(0))).on("disconnect", () => process.exit());
process.send([]);
for (;;) {
  await startGame(players, { size: 25, komi: 0.5 });
  for (let move = 0; move < MOVES_A_GAME; move++) {
    const [mover, opponent] = [COLORS[move % 2], other(COLORS[move % 2])].map((color) => players[color]);
    const sentAt = performance.now();
    const answered = mover.play(endlessPoint(move));
    await opponent.until(() => opponent.game.moves > move);
    waitsMs.push(performance.now() - sentAt);
    await Promise.all([answered, pause(PAUSE_MS)]);
  }
  await players.black.do("resign");
}
