// A data folder, from outside the program.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { stopChild } from "./server.js";
import { atEnd } from "./wait.js";

export const databaseIn = (data) => path.join(data, "tachiai.db");

export const sql = (data, statements) =>
  execFileSync("sqlite3", ["-bail", databaseIn(data)], { input: statements, encoding: "utf8" });

/** Keeps the server from writing. Gives the function that lets it again. */
export async function lockDatabase(t, data) {
  const locker = spawn("sqlite3", ["-bail", databaseIn(data)]);
  atEnd(t, () => stopChild(locker, "SIGKILL"));
  locker.stdin.write(".timeout 10000\nBEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(locker.stdout, "data");
  return () => locker.stdin.end();
}

/** The bytes of all its files. */
export function everythingIn(data) {
  const files = fs.readdirSync(data, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Buffer.concat(files.map(({ name }) => fs.readFileSync(path.join(data, name))));
}
