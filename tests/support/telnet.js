// A scripted IGS client.
import assert from "node:assert/strict";
import net from "node:net";
import { passwordOf } from "./server.js";
import { atEnd, Receiver } from "./wait.js";

export class Telnet extends Receiver {
  /** All that has arrived. */
  text = "";
  #seen = 0;

  constructor(t, { host, igsPort }, { transport = net, ...options } = {}, { isOurs = true } = {}) {
    super();
    this.socket = transport.connect({ host, port: igsPort, noDelay: true, ...options }).setEncoding("utf8");
    this.socket.on("data", (text) => {
      this.text += text;
      this.wake();
    });
    this.socket.on("error", () => {}).on("close", () => this.close());
    atEnd(t, () => {
      this.drop();
      if (isOurs) assert.doesNotMatch(this.text, /(?<!\r)\n/, "every line ends in CR LF");
    });
  }

  send(line) {
    this.socket.write(`${line}\r\n`);
  }

  drop() {
    this.socket.destroy();
  }

  /** Waits for a pattern, in which ^ and $ are the ends of a line, and skips past it. */
  expect(pattern) {
    const lines = new RegExp(pattern.source, "gm");
    return this.waitFor(
      () => `${pattern} in:\n${this.text.slice(Math.max(0, this.#seen - 200))}`,
      () => {
        lines.lastIndex = this.#seen;
        const match = lines.exec(this.text);
        if (match) this.#seen = lines.lastIndex;
        return match;
      },
    );
  }

  /** Sends a command, and gives its answer without whatever was already on its way. */
  async ask(line) {
    await this.exchange("");
    return this.exchange(`${line}\r\n`);
  }

  /** Sends lines, and gives all that arrives from now until they have been carried out. */
  async exchange(lines) {
    const from = this.text.length;
    this.socket.write(`${lines}ayt\r\n`);
    const end = /(^|#> \r\n|#> |\n)(9 )?yes\r\n(\r\n)?(1 \d\r\n|#> )/;
    const match = await this.waitFor(
      () => `the answer to "${lines.trim()}" in:\n${this.text.slice(from)}`,
      () => end.exec(this.text.slice(from)),
    );
    return this.text.slice(from, from + match.index + match[1].length).replaceAll("\r\n", "\n");
  }

  /** As `ask`, for a command that must not be refused. Only in client mode does a refusal show as one. */
  async do(line) {
    const answer = await this.ask(line);
    assert.doesNotMatch(answer, /^5 /m);
    return answer;
  }
}

/** Logs in as a person at a terminal would: with the usual password if there is an account. */
export async function typist(t, server, name, options) {
  const telnet = new Telnet(t, server, options);
  await telnet.expect(/Login: $/);
  telnet.send(name);
  const [asked] = await telnet.expect(/Password: |1 1$|guest account/);
  if (asked !== "guest account") telnet.send(passwordOf(name));
  await telnet.expect(/#> |^1 5$/);
  return telnet;
}

/** Logs in, and switches to client mode. */
export async function igsClient(t, server, name, options) {
  const telnet = await typist(t, server, name, options);
  await telnet.do("toggle client on");
  return telnet;
}

/** Starts a game between two IGS clients who are in the hall as `black` and `white`. Gives its number. */
export async function match(black, white, terms = "9 10 10") {
  await black.do(`match white B ${terms}`);
  const answer = await white.do(`match black W ${terms}`);
  return Number(answer.match(/^15 Game (\d+) /m)[1]);
}

/** Plays points, separated by blanks, for two players of either wire in turn. */
export async function playOut(first, second, points) {
  for (const [index, point] of points.split(" ").entries()) {
    const player = index % 2 ? second : first;
    if (player instanceof Telnet || point === "pass") await player.do(point);
    else await player.do("play", { point });
  }
}
