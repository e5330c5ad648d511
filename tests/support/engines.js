// GTP engines: GNU Go, and puppets whose answers a test decides.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import readline from "node:readline";
import { ROOT, scratch } from "./server.js";
import { atEnd, Receiver } from "./wait.js";

/** In place of an answer. Any other is written as it is, with the empty line that ends it. */
export const HANG = Symbol("hang");
export const DIE = Symbol("die");

const USUAL = { genmove: "= pass" };

class Engines extends Receiver {
  /** In the order of their starts, each with its `pid`, its `socket` and what it has `heard`. */
  all = [];
  #planned = new Map();

  /** The next answers to a command, whichever engine is asked. Without any it passes, or just agrees. */
  plan(command, ...answers) {
    this.#planned.set(command, answers);
  }

  adopt(socket) {
    const engine = { socket, heard: [] };
    const lines = readline.createInterface({ input: socket });
    lines
      .on("error", () => {})
      .on("line", (line) => {
        if (engine.pid) this.#answer(engine, line);
        else this.all.push(Object.assign(engine, { pid: Number(line) }));
        this.wake();
      });
    socket.on("error", () => {});
  }

  #answer({ socket, heard }, line) {
    const [command] = line.split(" ");
    const answer = this.#planned.get(command)?.shift() ?? USUAL[command] ?? "=";
    heard.push(line);
    if (answer === DIE) socket.destroy();
    else if (answer !== HANG) socket.write(`${answer}\n\n`);
  }

  /** Waits until the newest engine has last been asked this, and gives it. */
  asked(question) {
    return this.waitFor(
      () => `"${question}" after: ${this.all.at(-1)?.heard}`,
      () => this.all.at(-1)?.heard.at(-1) === question && this.all.at(-1),
    );
  }
}

/** `command` of the result is the command line that starts one. */
export async function puppetEngines(t) {
  const engines = new Engines();
  const address = path.join(scratch(t), "engine socket");
  const listener = net.createServer((socket) => engines.adopt(socket)).listen(address);
  await once(listener, "listening");
  atEnd(t, () => {
    listener.close();
    for (const { socket } of engines.all) socket.destroy();
  });
  const words = [process.execPath, path.join(ROOT, "tests/support/gtp-puppet.js"), address];
  return Object.assign(engines, { command: words.map((word) => `"${word}"`).join(" ") });
}

/** Has GNU Go read an SGF text, and gives its answers: to that, which is whose turn it is, and to the commands. */
export function askGnuGo(t, sgf, ...commands) {
  const file = path.join(scratch(t), "game.sgf");
  fs.writeFileSync(file, sgf);
  const input = [`loadsgf ${file}`, ...commands, ""].join("\n");
  const output = execFileSync("/usr/games/gnugo", ["--mode", "gtp"], { input, encoding: "utf8" });
  return output.match(/(?<=^= +)\S.*/gm);
}
