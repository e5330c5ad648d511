// Players with accounts, made while the server runs.
import { addUser, passwordOf } from "./server.js";
import { webClient } from "./websocket.js";

export const logIn = (t, server, name) => webClient(t, server, { name, password: passwordOf(name) });

/** `options` are those of `tachiai user add`. */
export function member(t, server, name, ...options) {
  addUser(server.data, name, ...options);
  return logIn(t, server, name);
}

/** Has the queue pair two websocket players, and gives the game. */
export async function pair(...players) {
  for (const player of players) await player.do("queue");
  for (const player of players) {
    await player.expect({ type: "queue", news: "called" });
    await player.do("confirm");
  }
  const boards = await Promise.all(
    players.map((player) => player.expect({ type: "board", showing: "start" })),
  );
  return boards[0].game;
}
