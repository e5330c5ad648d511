// A scripted websocket client. Whatever passes in either direction is checked against proto/schema.json.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import Ajv from "ajv";
import WebSocket from "ws";
import { ROOT } from "./server.js";
import { atEnd, Receiver } from "./wait.js";

export const schema = JSON.parse(fs.readFileSync(path.join(ROOT, "proto/schema.json"), "utf8"));
const ajv = new Ajv({ allowUnionTypes: true, inlineRefs: false });
ajv.addSchema({ definitions: schema.definitions }, "wire");

const namesOf = (tag) => tag.enum ?? [tag.const];

/** `direction` is "fromServer" or "fromClient". Only the branches that name the message are compiled. */
export function assertValid(direction, message) {
  const key = direction === "fromServer" ? "type" : "command";
  const fitting = schema.definitions[direction].oneOf.filter(
    ({ properties }, index) =>
      namesOf(properties[key]).includes(message[key]) &&
      ajv.getSchema(`wire#/definitions/${direction}/oneOf/${index}`)(message),
  );
  assert.equal(fitting.length, 1, `not in the schema: ${JSON.stringify(message)}`);
}

const matches = (value, wanted) =>
  typeof wanted === "object" && wanted !== null
    ? Object.entries(wanted).every(([key, part]) => matches(value?.[key], part))
    : value === wanted;

export class Socket extends Receiver {
  /** All that has arrived. */
  messages = [];
  #seen = 0;
  #lastId = 0;

  constructor(t, { host, webPort }, options = {}) {
    super();
    this.socket = new WebSocket(`ws://${host}:${webPort}/ws`, options);
    this.socket.on("message", (data) => {
      this.messages.push(JSON.parse(data));
      this.wake();
    });
    this.socket.on("error", (error) => (this.error = error)).on("close", () => this.close());
    atEnd(t, () => {
      this.drop();
      for (const message of this.messages) assertValid("fromServer", message);
    });
  }

  get token() {
    return this.messages.findLast(({ type }) => type === "token")?.token;
  }

  drop() {
    this.socket.terminate();
  }

  /** Waits for a message with these members, and skips past it. */
  expect(wanted) {
    return this.waitFor(
      () =>
        `${JSON.stringify(wanted)} in:\n${this.messages
          .slice(this.#seen)
          .map((each) => JSON.stringify(each))
          .join("\n")}`,
      () => {
        const index = this.messages.findIndex((message, at) => at >= this.#seen && matches(message, wanted));
        if (index >= 0) this.#seen = index + 1;
        return this.messages[index];
      },
    );
  }

  /** Gives the answer, "ok" or "error". */
  async ask(command, args = {}) {
    const request = { id: ++this.#lastId, command, ...args };
    this.socket.send(JSON.stringify(request));
    const answer = await this.waitFor(
      () => `the answer to ${command}`,
      () => this.messages.findLast(({ id }) => id === request.id),
    );
    if (answer.type === "ok") assertValid("fromClient", request);
    return answer;
  }

  /** For a command that must not be refused. Gives the last message of `type` that came with the answer. */
  async do(command, args = {}, type = "ok") {
    const from = this.messages.length;
    const answer = await this.ask(command, args);
    assert.equal(answer.type, "ok", `${command}: ${answer.text}`);
    return this.messages.slice(from).findLast((message) => message.type === type);
  }

  /** Gives the code with which a command is refused. */
  async refusal(command, args) {
    const answer = await this.ask(command, args);
    assert.equal(answer.type, "error", `${command} was not refused`);
    return answer.code;
  }

  board() {
    return this.do("refresh", {}, "board");
  }
}

export async function connect(t, server, options) {
  const socket = new Socket(t, server, options);
  await socket.expect({ type: "hello" });
  return socket;
}

/** `who` is a guest's name, or the arguments of `login`. */
export async function webClient(t, server, who, options) {
  const socket = await connect(t, server, options);
  await socket.do("login", typeof who === "string" ? { name: who } : who);
  return socket;
}

/** Two guests named black and white, in a game on 9x9. */
export async function webGame(t, server, terms = {}) {
  const [black, white] = [await webClient(t, server, "black"), await webClient(t, server, "white")];
  await black.do("challenge", { name: "white", size: 9, color: "black", ...terms });
  const { game } = await white.do("accept", { name: "black" }, "board");
  return { black, white, id: game.id };
}

/** The point of a move on 25x25. Black fills the lower half and White the upper, so 600 of them are legal. */
export const endlessPoint = (move) =>
  `${"ABCDEFGHJKLMNOPQRSTUVWXYZ"[(move >> 1) % 25]}${move % 2 ? 25 - Math.floor(move / 50) : 1 + Math.floor(move / 50)}`;
