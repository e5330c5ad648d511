// A configuration and a websocket client that were written for release 0.1.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { addUser, startServer } from "../support/server.js";
import { playTranscript } from "./transcript.js";

const fixture = (name) => new URL(`0.1/${name}`, import.meta.url);

test("a client of 0.1 gets what it got then, under a configuration of 0.1", async (t) => {
  const server = await startServer(t, { config: fs.readFileSync(fixture("club.lua"), "utf8") });
  addUser(server.data, "ann", "--role", "admin", "--class", "50");
  addUser(server.data, "ben", "--class", "58");
  await playTranscript(t, server, fixture("client.txt"));
  assert.doesNotMatch(server.log, /error/);
});
