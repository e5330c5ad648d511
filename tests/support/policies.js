// For tests of the configuration and its policies.
import fs from "node:fs";
import path from "node:path";
import { run, scratch } from "./server.js";
import { until } from "./wait.js";
import { webClient } from "./websocket.js";

export const FAST = "limits { commands_per_second = 100000, per_address = 1000 }";

/** They log in one after the other. */
export async function guests(t, server, ...names) {
  const players = [];
  for (const name of names) players.push(await webClient(t, server, name));
  return players;
}

/** Runs `tachiai check` on a file named club.lua. */
export function check(t, text) {
  const file = path.join(scratch(t), "club.lua");
  fs.writeFileSync(file, text);
  return run(["check", file]);
}

let lastId = 1000000;

/** Sends a command that the schema cannot know. Gives the answer, with the lines of its notices. */
export async function askAdded(player, command, args = {}) {
  const [from, id] = [player.messages.length, ++lastId];
  player.socket.send(JSON.stringify({ id, command, ...args }));
  const answer = await player.waitFor(
    () => `the answer to ${command}`,
    () => player.messages.findLast((message) => message.id === id),
  );
  const notices = player.messages.slice(from).filter(({ type }) => type === "notice");
  return { ...answer, lines: notices.map(({ text }) => text) };
}

/** Waits for the log to match, after its first `from` characters. */
export const logged = (server, pattern, from = 0) =>
  until(
    () => `${pattern} in:\n${server.log.slice(from)}`,
    () => server.log.slice(from).match(pattern),
  );

/** Replaces the configuration, but keeps a bridge's upstream. */
export function rewrite(server, text) {
  const file = server.options[server.options.indexOf("--config") + 1];
  server.upstreamLine ??= fs.readFileSync(file, "utf8").match(/\nupstream \{.*$/)?.[0] ?? "";
  fs.writeFileSync(`${file}.new`, text + server.upstreamLine);
  fs.renameSync(`${file}.new`, file);
}

/** Gives what the log says of it. */
export async function hangUp(server) {
  const from = server.log.length;
  server.child.kill("SIGHUP");
  return (await logged(server, /the (?:old )?configuration (?:is reloaded|stays).*(?=\n)/, from))[0];
}

/** The CPU time of the thread that serves, which other load on the machine does not lengthen. */
export function loopCpuMs({ child: { pid } }) {
  const fields = fs.readFileSync(`/proc/${pid}/task/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  const [userTicks, systemTicks] = fields.slice(11, 13).map(Number);
  return (userTicks + systemTicks) * 10;
}
