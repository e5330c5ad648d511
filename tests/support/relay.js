// Stands between a client and its server, to see what passes and to cut, stall or corrupt the line.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { Transform } from "node:stream";
import { atEnd } from "./wait.js";

/** Passes each piece on after `lagMs()`, without holding up the next. */
function delay(lagMs) {
  const later = (action) => (lagMs() ? setTimeout(action, lagMs()) : action());
  return new Transform({
    transform(bytes, encoding, done) {
      later(() => this.push(bytes));
      done();
    },
    flush: (done) => later(done),
  });
}

export class Relay {
  /** Since the latest connection was made. */
  fromClient = "";
  fromServer = "";
  isCut = false;
  /** When each connection was made or turned away. */
  attemptsMs = [];
  /** What becomes of each piece of the server's text. */
  rewrite = (text) => text;
  /** Added to each websocket that is made from now on. */
  roundTripMs = 0;
  #sockets = new Set();
  #clients = new Set();
  #websockets = new Set();
  #areWebsocketsCut = false;
  #server;

  static async start(t, serverPort, serverHost = "127.0.0.1") {
    const relay = new Relay();
    const listener = net.createServer((client) => relay.#join(client, serverPort, serverHost));
    // qGo keeps its port in a signed 16-bit number, so the system cannot be left to pick one.
    for (let tries = 0; !listener.listening && tries < 100; tries++) {
      relay.port = 20000 + Math.floor(Math.random() * 12000);
      await once(listener.listen(relay.port, "127.0.0.1"), "listening").catch(() => {});
    }
    assert.ok(listener.listening, "the relay found no free port");
    atEnd(t, () => {
      relay.cut();
      listener.close();
    });
    return relay;
  }

  #join(client, serverPort, serverHost) {
    this.attemptsMs.push(performance.now());
    if (this.isCut) return client.destroy();
    const server = net.connect(serverPort, serverHost);
    this.#clients.add(client);
    this.#server = server;
    this.fromClient = this.fromServer = "";
    const transform = (bytes, encoding, done) =>
      done(null, Buffer.from(this.rewrite(bytes.toString("latin1")), "latin1"));
    client.once("data", (bytes) => {
      if (!bytes.toString("latin1").startsWith("GET /ws ")) return;
      this.#websockets.add(client);
      if (this.#areWebsocketsCut) client.destroy();
    });
    const lagMs = () => (this.#websockets.has(client) ? this.roundTripMs / 2 : 0);
    const slowed = (from) => (this.roundTripMs ? from.pipe(delay(lagMs)) : from);
    slowed(client).pipe(server);
    slowed(server).pipe(new Transform({ transform })).pipe(client);
    for (const [from, to, log] of [
      [client, server, "fromClient"],
      [server, client, "fromServer"],
    ]) {
      this.#sockets.add(from.setNoDelay());
      from.on("data", (bytes) => (this[log] += bytes.toString("latin1")));
      from
        .on("error", () => {})
        .on("close", () => (lagMs() ? setTimeout(() => to.destroy(), 2 * lagMs()) : to.destroy()));
    }
  }

  cut() {
    this.isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  /** For a page that may still be loading files, whose failure the browser would log as an error. */
  cutWebsockets() {
    this.#areWebsocketsCut = true;
    for (const socket of this.#websockets) socket.destroy();
  }

  /** The connections that exist stay open, and pass nothing more. */
  silence() {
    for (const socket of this.#sockets) socket.unpipe();
  }

  /** Sends every client something that the server did not say. Each letter of a string is one byte. */
  forge(bytes) {
    for (const client of this.#clients) if (client.writable) client.write(bytes, "latin1");
  }

  /** Sends the server something that the latest client did not say. */
  sendToServer(bytes) {
    this.#server.write(bytes);
  }

  mend() {
    this.isCut = this.#areWebsocketsCut = false;
  }
}
