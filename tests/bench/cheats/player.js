// A light websocket client. It keeps the state of its present game and nothing else, and checks no schema.
import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";
import { COLORS } from "./board.js";

export class Player {
  /** Of the present game: the latest `state`, the `number` of the latest event, and the `result`. */
  game = { id: null };
  isConnected = false;
  #lastId = 0;
  #requests = new Map();
  #waiters = new Set();

  /** `login` has the arguments of that command. */
  constructor({ host, webPort }, login) {
    Object.assign(this, { url: `ws://${host}:${webPort}/ws`, name: login.name, login });
  }

  async connect() {
    if (this.isConnected) return this;
    const socket = (this.socket = new WebSocket(this.url, { perMessageDeflate: false }));
    socket.on("message", (data) => socket === this.socket && this.#receive(JSON.parse(data)));
    socket.on("error", () => {}).on("close", () => socket === this.socket && this.drop());
    await once(socket, "open");
    this.isConnected = true;
    // A bridge ends a member's token when their game has ended in their absence.
    const answer = this.token && (await this.ask("login", { token: this.token }));
    if (answer?.type !== "ok") await this.do("login", this.login);
    await this.do("toggle", { setting: "quiet", value: "on" });
    return this;
  }

  drop() {
    this.socket?.terminate();
    Object.assign(this, { socket: null, isConnected: false });
    for (const { resolve } of this.#requests.values()) resolve({ type: "error", code: "offline" });
    this.#requests.clear();
    this.#wake();
  }

  #receive(message) {
    const { type, id, state } = message;
    if (type === "ok" || type === "error") {
      const { resolve, replies } = this.#requests.get(id) ?? {};
      this.#requests.delete(id);
      resolve?.({ ...replies, ...message });
    } else if (type === "event" && message.game === this.game.id) {
      if (message.event === "move") this.game.moves++;
      if (message.event === "not_finished") this.game.refusedStops++;
      if (message.event === "end") this.game.result = message.result;
      Object.assign(this.game, { state, number: message.number ?? this.game.number });
    } else if (type === "board" && ["start", "return"].includes(message.showing)) {
      const { game, number, moves } = message;
      this.game = { id: game.id, state, number, moves: moves.length, refusedStops: 0 };
    } else if (type === "token") {
      this.token = message.token;
    } else {
      const [oldest] = this.#requests.values();
      if (oldest) oldest.replies[type] = message;
    }
    this.#wake();
  }

  #wake() {
    for (const waiter of this.#waiters) waiter();
  }

  /** Waits until `holds` or the connection is lost, and for no longer than `mostMs` if that is given. */
  until(holds, mostMs) {
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.#waiters.delete(check);
        resolve();
      };
      const check = () => (!this.isConnected || holds()) && finish();
      const timer = mostMs && setTimeout(finish, mostMs);
      this.#waiters.add(check);
      check();
    });
  }

  /** Gives the `ok` or `error`, with each message that came before it as a member named by its type. */
  ask(command, args) {
    if (!this.isConnected) return Promise.resolve({ type: "error", code: "offline" });
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ id, command, ...args }));
    return new Promise((resolve) => this.#requests.set(id, { resolve, replies: {} }));
  }

  /** For a command that must not be refused. */
  async do(command, args) {
    const answer = await this.ask(command, args);
    assert.equal(answer.type, "ok", `${this.name}: ${command} ${JSON.stringify(args)}: ${answer.code}`);
    return answer;
  }

  play(point) {
    return point === "pass" ? this.do("pass") : this.do("play", { point });
  }
}

/** `players` are by colour. Gives the game's id. */
export async function startGame({ black, white }, { size, komi, rules }, time = "absolute:3600") {
  const earlier = black.game.id;
  await black.do("challenge", { name: white.name, size, komi, rules, time, color: "black", handicap: 0 });
  await white.do("accept", { name: black.name });
  await black.until(() => black.game.id !== earlier);
  return black.game.id;
}

/** Plays `moves` from Black's turn. Each goes out as soon as its player has seen the one before. */
export async function playOut(players, moves) {
  const first = players.black.game.moves;
  const playSide = async (color, parity) => {
    const player = players[color];
    for (let at = parity; at <= moves.length; at += 2) {
      await player.until(() => player.game.moves >= first + at || player.game.result);
      if (at < moves.length) await player.play(moves[at]);
    }
  };
  await Promise.all(COLORS.map(playSide));
}
