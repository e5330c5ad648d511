// Stands between a real client and the server, to see what passes and to cut the line.
import { once } from "node:events";
import net from "node:net";
import { atEnd } from "./wait.js";

export class Relay {
  /** Since the latest connection was made. */
  fromClient = "";
  fromServer = "";
  isCut = false;
  #sockets = new Set();

  static async start(t, serverPort) {
    const relay = new Relay();
    const listener = net.createServer((client) => relay.#join(client, serverPort));
    // qGo keeps its port in a signed 16-bit number, so the system cannot be left to pick one.
    for (let tries = 0; !listener.listening && tries < 100; tries++) {
      relay.port = 20000 + Math.floor(Math.random() * 12000);
      await once(listener.listen(relay.port, "127.0.0.1"), "listening").catch(() => {});
    }
    atEnd(t, () => {
      relay.cut();
      listener.close();
    });
    return relay;
  }

  #join(client, serverPort) {
    if (this.isCut) return client.destroy();
    const server = net.connect(serverPort, "127.0.0.1");
    this.fromClient = this.fromServer = "";
    for (const [from, to, log] of [
      [client, server, "fromClient"],
      [server, client, "fromServer"],
    ]) {
      this.#sockets.add(from);
      from.setNoDelay().pipe(to);
      from.on("data", (bytes) => (this[log] += bytes.toString("latin1")));
      from.on("error", () => {}).on("close", () => to.destroy());
    }
  }

  cut() {
    this.isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  /** The connections that exist stay open, and pass nothing more. */
  silence() {
    for (const socket of this.#sockets) socket.unpipe();
  }

  mend() {
    this.isCut = false;
  }
}
