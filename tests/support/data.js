// A data folder, from outside the program.
import assert from "node:assert/strict";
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

export const PAGE_BYTES = 4096;

/** The pages of a table or an index, in its own order. `kind` is "leaf", "overflow" or "internal". */
export const pagesOf = (data, name, kind = "leaf") =>
  sql(data, `SELECT pageno FROM dbstat WHERE name = '${name}' AND pagetype = '${kind}' ORDER BY path`)
    .split("\n")
    .filter(Boolean)
    .map(Number);

/** Overwrites a page of a database that has no log, from an offset on. */
export function spoil(data, page, { byte = 7, from = 0 } = {}) {
  assert.ok(page > 0);
  const file = fs.openSync(databaseIn(data), "r+");
  fs.writeSync(file, Buffer.alloc(PAGE_BYTES, byte), from, PAGE_BYTES - from, (page - 1) * PAGE_BYTES + from);
  fs.closeSync(file);
}

/** A finished game's record as text, whether or not it is packed. docs/storage.md has the same. */
export const RECORD_TEXT =
  "iif(typeof(record) = 'blob', CAST(sqlar_uncompress(record, 1e7) AS TEXT), record)";
