// The comment on the shown move: to read, or for whoever leads to write.
import { html, refill } from "../base/dom.js";
import { withLinks } from "./links.js";
import { text } from "./words.js";

const SAVE_AFTER_MS = 4000; // without a key. IGS clients are sent the whole comment at each saving
const PIECE_BYTES = 1800; // which fit a command

/** As `study comment` and `study append` take them. @param {string} comment */
function piecesOf(comment) {
  const pieces = [""];
  let bytes = 0;
  for (const character of comment) {
    const escaped = { "\\": "\\\\", "\n": "\\n" }[character] ?? character;
    const size = new TextEncoder().encode(JSON.stringify(escaped)).length - '""'.length;
    if (bytes + size > PIECE_BYTES) {
      pieces.push("");
      bytes = 0;
    }
    pieces[pieces.length - 1] += escaped;
    bytes += size;
  }
  return pieces.map((piece) => piece.replace(/^[ \t]|[ \t]$/g, "\\s"));
}

export class Comment {
  #field = html("textarea", { rows: 3, placeholder: text.comment, "aria-label": text.comment });
  #reading = html("div", { class: "written", tabindex: 0, dir: "auto" });
  element = html("div", { class: "comment" }, this.#field, this.#reading);
  /** @type {{node: number, comment: string} | null} What has been typed, until the server has it. */
  #draft = null;
  #timer = 0;
  #room;
  #screen;

  /** @param {import("./room.js").Room} room @param {import("./screen.js").Screen} screen */
  constructor(room, screen) {
    this.#room = room;
    this.#screen = screen;
    /** The node whose comment is in the field. It stays while somebody else steps on. */
    this.node = room.shown.id;
    this.#field.oninput = () => {
      this.#draft = { node: this.node, comment: this.#field.value };
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#save(), SAVE_AFTER_MS);
    };
    this.#field.onblur = () => this.#save();
  }

  /** @param {import("../base/protocol.js").Message} message */
  receive(message) {
    if (message.type === "study" && message.showing === "opened") this.#save(); // what a drop has held up
  }

  draw() {
    const { shown, leads } = this.#room;
    const comment = shown.sgf.C?.join("\n") ?? "";
    const isInUse =
      this.#draft !== null || (document.activeElement === this.#field && this.node !== shown.id);
    this.#field.hidden = !leads && !this.#draft;
    this.#reading.hidden = !this.#field.hidden;
    if (!isInUse) this.node = shown.id;
    if (!isInUse && this.#field.value !== comment) this.#field.value = comment;
    refill(this.#reading, ...(this.#reading.hidden ? [] : withLinks(comment, this.#screen)));
  }

  async #save() {
    clearTimeout(this.#timer);
    const draft = this.#draft;
    const room = this.#room;
    const isSavable = draft && room.has("control") && room.tree.get(draft.node);
    const orders = isSavable
      ? piecesOf(draft.comment).map((piece, index) =>
          room.order(index ? "append" : "comment", { node: draft.node, text: piece }),
        )
      : [];
    // One that can never be saved stays to be copied, until the field is left.
    const isOver = isSavable
      ? (await Promise.all(orders)).every(Boolean)
      : document.activeElement !== this.#field;
    if (isOver && this.#draft === draft) this.#draft = null;
    this.draw();
  }
}
