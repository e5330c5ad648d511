// A rated game between two members, played to a finished position.
import { logIn, member } from "./members.js";
import { playToStop } from "./positions.js";
import { room, startServer } from "./server.js";
import { until } from "./wait.js";

/** `keys` are the room's. Ann is Black and Ben is White. */
export async function seatMembers(t, keys = "", komi = 0.5) {
  const server = await startServer(t, { config: room(`rated = true, ${keys}`) });
  const black = await member(t, server, "ann", "--class", "54");
  const white = await member(t, server, "ben", "--class", "54");
  await black.do("challenge", { name: "ben", size: 9, color: "black", komi, time: "absolute:600" });
  const { game } = await white.do("accept", { name: "ann" }, "board");
  return { server, black, white, id: game.id };
}

export async function stoppedGame(t, position, keys, komi) {
  const game = await seatMembers(t, keys, komi);
  await playToStop(game.black, game.white, position);
  return game;
}

/** The player's board, once the referee has counted it. */
export function counted(player) {
  return until("the count", async () => {
    const { count } = (await player.board()).state;
    return count.counted && count;
  });
}

export async function crash(t, game) {
  await game.server.kill();
  await game.server.start();
  game.black = await logIn(t, game.server, "ann");
  game.white = await logIn(t, game.server, "ben");
}

export const resultFor = async (player) => (await player.expect({ event: "end" })).result;

/** In CORNER, White says that Black's corner is dead, which would win, and both make their proposals. */
export async function quarrel({ black, white }) {
  await white.do("mark", { point: "A8" });
  await black.do("dispute");
  for (const player of [black, white]) await player.do("done");
}
