// The server, as the screens of one tournament speak to it.
import { showToast } from "../base/notices.js";
import { upload } from "../base/upload.js";
import { words } from "../base/words.js";
import { showRemarks, showWarnings, withNotices } from "./remarks.js";
import { text } from "./words.js";

/** @typedef {import("../base/protocol.js").Arguments} Arguments */
/** @typedef {import("./protocol.js").Views} Views */

const MAX_FILE_BYTES = 16 << 20;

/** @param {Arguments} args */
export const asSettings = (args) =>
  Object.entries(args)
    .map(([key, value]) => `${key}="${`${value}`.replaceAll('"', '""')}"`)
    .join(" ");

export class Office {
  #server;
  #onChange;

  /** @param {import("../base/protocol.js").Server} server @param {string} name The tournament's.
   * @param {() => unknown} onChange */
  constructor(server, name, onChange = () => {}) {
    this.#server = server;
    this.name = name;
    this.#onChange = onChange;
  }

  /** @template {keyof Views} V @param {V} view @param {Arguments} args */
  async view(view, args = {}) {
    const { reply, problem } = await this.#query("tournament", view, args);
    return {
      reply: /** @type {(Views[V] & {tournament: import("./protocol.js").Heading}) | undefined} */ (reply),
      problem,
    };
  }

  /** Every page of them. */
  async allPlayers() {
    /** @type {import("./protocol.js").Entrant[]} */
    const players = [];
    for (let total = 1; players.length < total;) {
      const { reply } = await this.view("players", { from: players.length + 1 });
      players.push(...(reply?.players ?? []));
      total = reply?.players.length ? reply.total : 0;
    }
    return players;
  }

  /** A print-out. A refusal is shown. @param {Arguments} args */
  async sheet(args) {
    const { reply, problem, notices } = await withNotices(this.#query("sheet", "print", args));
    showWarnings(notices);
    if (!reply) showToast(problem);
    return reply?.text;
  }

  /** With what its check found. @param {number} round @param {number} board */
  async scoresheet(round, board) {
    return (await this.#query("sheet", "record", { round, board })).reply;
  }

  /** Makes a change, and gives what was wrong. @param {string} command @param {Arguments} args
   * @param {typeof showWarnings} show For what the server says about it. */
  async ask(command, args = {}, show = showWarnings) {
    const { problem, notices } = await withNotices(this.#query("tournament", command, args));
    await this.#onChange();
    show(notices);
    return problem;
  }

  /** Shows all that a command says, or its refusal. @param {string} title @param {string} command
   * @param {Arguments} args */
  async inquire(title, command, args) {
    const { problem, notices } = await withNotices(this.#query("tournament", command, args));
    if (problem) showToast(problem);
    else showRemarks(title, notices);
  }

  /** The same, but a refusal is shown. @type {import("../base/protocol.js").Send} */
  async send(command, args) {
    const problem = await this.ask(command, args);
    if (problem) showToast(problem);
    return !problem;
  }

  /** For a command that takes a file. Its bytes go as they are, since the server works out their encoding.
   * @param {File} file @param {string} command @param {Arguments} args @param {typeof showWarnings} [show] */
  async askWith(file, command, args, show) {
    if (file.size > MAX_FILE_BYTES) return text.tooLarge;
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    if (!bytes.length) return text.unreadable;
    return (await upload(this.#server, bytes)) || this.ask(command, args, show);
  }

  /** With a `stamp`, the server refuses if what it stands for has changed.
   * @template {"tournament" | "sheet"} T @param {T} type @param {string} command @param {Arguments} args */
  async #query(type, command, { stamp, ...args }) {
    const { reply, refusal } = await this.#server.query(type, `event ${command}`, {
      event: stamp ? `${this.name}/${stamp}` : this.name,
      ...args,
    });
    return { reply, problem: refusal ? words.said(refusal) || words.bar.unreachable : "" };
  }
}
