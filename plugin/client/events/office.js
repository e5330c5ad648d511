// The server, as the screens of one tournament speak to it.
import { showToast } from "../base/notices.js";
import { upload } from "../base/upload.js";
import { words } from "../base/words.js";
import { text } from "./words.js";

/** @typedef {import("../base/protocol.js").Arguments} Arguments */
/** @typedef {import("./protocol.js").Views} Views */

const MAX_FILE_BYTES = 4 << 20;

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

  /** A print-out or a scoresheet. A refusal is shown. @param {"print" | "record"} command @param {Arguments} args */
  async sheet(command, args) {
    const { reply, problem } = await this.#query("sheet", command, args);
    if (!reply) showToast(problem);
    return reply?.text;
  }

  /** Makes a change, and gives what was wrong. @type {import("../base/protocol.js").Ask} */
  async ask(command, args = {}) {
    const { problem } = await this.#query("tournament", command, args);
    await this.#onChange();
    return problem;
  }

  /** The same, but a refusal is shown. @type {import("../base/protocol.js").Send} */
  async send(command, args) {
    const problem = await this.ask(command, args);
    if (problem) showToast(problem);
    return !problem;
  }

  /** For a command that takes a file. Its bytes go as they are, since the server works out their encoding.
   * @param {File} file @param {string} command @param {Arguments} args */
  async askWith(file, command, args) {
    if (file.size > MAX_FILE_BYTES) return text.tooLarge;
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    if (!bytes.length) return text.unreadable;
    return (await upload(this.#server, bytes)) || this.ask(command, args);
  }

  /** @template {"tournament" | "sheet"} T @param {T} type @param {string} command @param {Arguments} args */
  async #query(type, command, args) {
    const { reply, refusal } = await this.#server.query(type, `event ${command}`, {
      event: this.name,
      ...args,
    });
    return { reply, problem: refusal ? words.said(refusal) || words.bar.unreachable : "" };
  }
}
