// The websocket, and coming back by token when it drops.
import { dropKeptToken, takeToken } from "./device.js";
import { PROTOCOL } from "./protocol.js";
import { leaveSeat } from "./seats.js";
import { forgetAll, recall } from "./tab.js";
import { inTurns } from "./turns.js";
import { loadAllWords } from "./words.js";

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {import("./protocol.js").Answer} Answer */
/** @typedef {import("./protocol.js").Arguments} Arguments */

// A page cannot see the server's pings, so it asks for its own sign of life.
const PROBE_MS = 2000;
const PATIENCE_MS = 5000;
/** A probe waits its turn behind a command, and these can keep a large or busy server at work for long. */
const SLOW_COMMANDS = ["importusers", "userdata", "deleteuser", "unregister", "reject"];
const SLOW_PATIENCE_MS = 60000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

/** Refusals of a token that another try would not mend. */
const FINAL_REFUSALS = [
  "bad_protocol",
  "bad_token",
  "banned",
  "name_in_use",
  "policy",
  "replaced",
  "upstream_down",
];
/** After any other goodbye, such as a restart's, the page comes back. */
const FINAL_GOODBYES = ["banned", "deleted", "kicked", "replaced"];
/** These say nothing against the token, so a device that has kept it can try it again. */
const PASSING_REASONS = ["bad_protocol", "policy", "replaced", "upstream_down"];

/** In place of a command's id, for the wait until the socket opens. */
const OPENING = 0;

/** @type {Answer} */
const OFFLINE = { type: "error", code: "offline" };

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} onMessage
 * @property {() => void} onUp Logged in, for the first time or again.
 * @property {() => void} onDown The line has dropped, and is being tried again.
 * @property {(reason?: import("./protocol.js").Coded) => void} onSignedOut
 */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Answer, brought?: Map<string, Message>) => void>} */
  #awaited = new Map();
  /** @type {Map<string, Message>} The latest of each type since the last answer. */
  #brought = new Map();
  #lastId = 0;
  #lastSlowId = -1;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  /** @type {number | null} When we began to wait for any word from the server. */
  #waitingSince = null;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#probe(), PROBE_MS);
  }

  /** Comes back as whoever this tab was. Returns whether it was anybody. */
  resume() {
    const token = recall("token");
    if (token) this.#returnWith(token);
    return token !== null;
  }

  /** @param {Arguments} credentials @returns {Promise<Answer>} */
  async logIn(credentials) {
    return (await this.knock("login", credentials)).answer;
  }

  /** Sends a command before the login. The line stays open only if it has brought one. @param {string} command
   * @param {Arguments} args @returns {ReturnType<Line["exchange"]>} */
  async knock(command, args = {}) {
    this.#brought = new Map();
    const isOpen = await this.#open();
    const outcome = isOpen
      ? await this.exchange(command, { protocol: PROTOCOL, ...args })
      : { answer: OFFLINE };
    if (outcome.answer.type === "ok" && outcome.brought?.has("welcome")) {
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.onUp();
    } else {
      this.#close();
    }
    return outcome;
  }

  /** A member stays signed in on their other devices. @param {boolean} isMember */
  async signOut(isMember) {
    await (isMember ? this.#request("signout", { token: recall("token") ?? "" }) : this.#request("quit"));
    this.#forget();
  }

  /** @param {string} command @param {Arguments} args @returns {Promise<Answer>} */
  async #request(command, args = {}) {
    return (await this.exchange(command, args)).answer;
  }

  /** Gives the answer and what the command produced, which always comes just before its answer. @param {string} command
   * @param {Arguments} args @returns {Promise<{answer: Answer, brought?: Map<string, Message>}>} */
  exchange(command, args = {}) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve({ answer: OFFLINE });
    const id = ++this.#lastId;
    if (SLOW_COMMANDS.includes(command)) this.#lastSlowId = id;
    this.#socket.send(JSON.stringify({ id, command, ...args }));
    return new Promise((resolve) => this.#awaited.set(id, (answer, brought) => resolve({ answer, brought })));
  }

  /** @param {string} token */
  async #returnWith(token) {
    const answer = await this.logIn({ token });
    if (answer.type === "ok") return;
    if (FINAL_REFUSALS.includes(answer.code)) {
      this.#forget(answer);
    } else {
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      this.#drop();
    }
  }

  /** @returns {Promise<boolean>} */
  #open() {
    this.#close();
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    this.#waitingSince = Date.now();
    const inTurn = inTurns(() => socket === this.#socket);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#waitingSince = null;
      const needsWords = message.phrase && message.phrase.id !== "%s"; // as the answer to a probe is
      inTurn(() => this.#receive(message), needsWords ? loadAllWords() : undefined);
    };
    socket.onclose = () => inTurn(() => this.#drop());
    return new Promise((resolve) => {
      socket.onopen = () => {
        this.#awaited.delete(OPENING);
        resolve(true);
      };
      this.#awaited.set(OPENING, () => resolve(false));
    });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "ok" || message.type === "error") {
      // A command that the server could not read, such as one too long, is answered in its turn without an id.
      const [id] = message.id === undefined ? this.#awaited.keys() : [message.id];
      this.#awaited.get(id)?.(message, this.#brought);
      this.#brought = new Map();
      this.#awaited.delete(id);
    } else if (message.type === "token") {
      takeToken(message.token);
    } else if (message.type === "goodbye" && FINAL_GOODBYES.includes(message.code)) {
      this.#forget(message);
    } else {
      this.#brought.set(message.type, message);
      this.#listener.onMessage(message);
    }
  }

  #probe() {
    if (!this.#socket) return;
    const patienceMs = this.#awaited.has(this.#lastSlowId) ? SLOW_PATIENCE_MS : PATIENCE_MS;
    if (this.#waitingSince === null) {
      this.#waitingSince = Date.now();
      this.#request("ayt");
    } else if (Date.now() - this.#waitingSince > patienceMs) {
      this.#drop();
    }
  }

  #close() {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    for (const resolve of this.#awaited.values()) resolve(OFFLINE);
    this.#awaited.clear();
  }

  #drop() {
    this.#close();
    if (!recall("token")) return;
    this.#listener.onDown();
    // At random, so that a restarted server is not met by every browser at once.
    this.#retry = setTimeout(() => this.resume(), this.#retryMs * (0.5 + Math.random() / 2));
  }

  /** @param {import("./protocol.js").Coded} [reason] */
  #forget(reason) {
    leaveSeat(recall("token"));
    if (!PASSING_REASONS.includes(reason?.code ?? "")) dropKeptToken();
    forgetAll();
    this.#close();
    this.#listener.onSignedOut(reason);
  }
}
