// Plays the part of an old client, from a transcript of what it sent and what it got.
//
//   ann > {"command":"play","point":"E5"}   Ann sends this, and connects first if she has to.
//   ben < {"type":"event","event":"move"}   Ben gets a message with at least these members, before the next command.
//   ann drops                               Her connection ends.
//
// A command is answered "ok" unless an error follows it. "<number>", "<string>" and "<boolean>" stand for any
// such value, and a command's "<token>" for the player's last one.
import assert from "node:assert/strict";
import fs from "node:fs";
import { connect } from "../support/websocket.js";

const FIRST_ID = 1000000; // beyond those of the commands that a test goes on with

/** Where a value falls short of the transcript. A later server may add members, but not items of a list. */
function misfits(value, wanted, path = "") {
  if (value === wanted || wanted === `<${typeof value}>`) return [];
  const isAlike = [value, wanted].every((each) => each && typeof each === "object");
  if (!isAlike || (Array.isArray(wanted) && value.length !== wanted.length))
    return [`${path} is ${JSON.stringify(value)}, not ${JSON.stringify(wanted)}`];
  return Object.entries(wanted).flatMap(([key, part]) => misfits(value[key], part, `${path}.${key}`));
}

/** Gives the players' connections by name. */
export async function playTranscript(t, server, file) {
  const players = {};
  const tokens = {};
  let unclaimed = {};
  const lines = fs.readFileSync(file, "utf8").split("\n");

  async function send(name, request, number) {
    const isNew = !players[name];
    unclaimed = Object.fromEntries(
      Object.entries(players).map(([each, { messages }]) => [
        each,
        { from: messages.length, taken: new Set() },
      ]),
    );
    if (isNew) {
      players[name] = await connect(t, server);
      unclaimed[name] = { from: 0, taken: new Set() };
    }
    const player = players[name];
    if (request.token === "<token>") request.token = tokens[name];
    player.socket.send(JSON.stringify({ ...request, id: FIRST_ID + number }));
    const answer = await player.waitFor(
      () => `the answer to line ${number}`,
      () => player.messages.findLast(({ id }) => id === FIRST_ID + number),
    );
    tokens[name] = player.token ?? tokens[name];
    const isRefused = lines[number].startsWith(`${name} < {"type":"error"`);
    assert.equal(answer.type, isRefused ? "error" : "ok", `line ${number}: ${JSON.stringify(answer)}`);
  }

  async function receive(name, wanted, number) {
    const { from, taken } = unclaimed[name];
    const candidates = () =>
      players[name].messages.slice(from).filter((each) => each.type === wanted.type && !taken.has(each));
    const found = await players[name].waitFor(
      () => [`line ${number}`, ...candidates().map((each) => misfits(each, wanted).join("; "))].join("\n"),
      () => candidates().find((each) => misfits(each, wanted).length === 0),
    );
    taken.add(found);
  }

  for (const [index, line] of lines.entries()) {
    if (!line || line.startsWith("#")) continue;
    const [, name, verb, json] = line.match(/^(\w+) (>|<|drops) ?(.*)$/);
    if (verb === ">") await send(name, JSON.parse(json), index + 1);
    else if (verb === "<") await receive(name, JSON.parse(json), index + 1);
    else {
      players[name].drop();
      delete players[name];
    }
  }
  return players;
}
