// A server with one rated room, and tables at which two members play one game after another.
import { passwordOf, startServer } from "../../support/server.js";
import { atEnd } from "../../support/wait.js";
import { Player } from "./player.js";

/** `keys` are the room's. */
export const ratedRoom = (keys = "") => `
  limits { commands_per_second = 100000, per_address = 2000 }
  logging { level = "warning" }
  room "club" { rated = true, adjourn = true, ${keys} }`;

/** Every countdown is short, and `pace` times as long as here. */
export function shortCountdowns(pace) {
  const s = (seconds) => `seconds(${seconds * pace})`;
  return `
    countdowns = { tidying = ${s(3)}, tidying_after_change = ${s(1.5)}, tidying_in_all = ${s(6)}, proposal = ${s(3)} },
    disconnect = { allowance = ${s(2)}, grace = ${s(0.1)} },
    ending = { guard = ${s(0.1)}, resume_grace = ${s(0.2)}, adviser_patience = minutes(5) },
    panel = { time = ${s(8)} }`;
}

export function connect(t, server, login) {
  const player = new Player(server, login);
  atEnd(t, () => player.drop());
  return player.connect();
}

export const guestPair = async (t, server, number) => ({
  black: await connect(t, server, { name: `black${number}` }),
  white: await connect(t, server, { name: `white${number}` }),
});

export async function openClub(t, { tables: count, pace }) {
  const names = Array.from({ length: count }, (_, at) => [`honest${at}`, `cheat${at}`]);
  const server = await startServer(t, { config: ratedRoom(shortCountdowns(pace)), users: names.flat() });
  const member = (name) => connect(t, server, { name, password: passwordOf(name) });
  const onlooker = await connect(t, server, { name: "onlooker" });
  const tables = [];
  for (const [honest, cheat] of names)
    tables.push({
      t,
      server,
      pace,
      onlooker,
      unchecked: [],
      honest: await member(honest),
      cheat: await member(cheat),
    });
  return tables;
}

/** Gives `work(item, worker)` of each item, in order. Each worker does one at a time. */
export async function share(items, workers, work) {
  const results = [];
  const queue = items.entries();
  const keepBusy = async (worker) => {
    for (const [at, item] of queue) results[at] = await work(item, worker);
  };
  await Promise.all(workers.map(keepBusy));
  return results;
}
