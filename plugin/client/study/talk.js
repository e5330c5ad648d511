// A study's chat, in which points and variations can be pressed.
import { Chat } from "../base/chat.js";
import { closeDialogs } from "../base/dialog.js";
import { html } from "../base/dom.js";
import { linkToShown, withLinks } from "./links.js";
import { callToReply } from "../talk/listener.js";
import { isOther } from "../base/report.js";
import { text } from "./words.js";

export class Talk {
  #chat;
  #room;
  #screen;

  /** @param {import("./room.js").Room} room @param {import("./screen.js").Screen} screen @param {string[]} notes */
  constructor(room, screen, notes) {
    this.#room = room;
    this.#screen = screen;
    this.#chat = new Chat(
      text.chat,
      (said) => this.#say(said),
      (said) => withLinks(said, screen),
    );
    this.element = this.#chat.element;
    for (const note of notes) this.#chat.add(null, note);
    this.#recall();
  }

  draw() {}

  /** @param {import("../base/protocol.js").Message} message */
  receive(message) {
    if (message.type === "chat" && message.place === `study ${this.#room.id}`) this.#hear(message);
    if (message.type === "study" && message.showing === "opened") this.#recall();
  }

  /** Shows the others the reader's own line. */
  post() {
    return this.#say(linkToShown(this.#room));
  }

  /** @param {import("../talk/protocol.js").Line} line */
  #hear(line) {
    this.#chat.hear(line);
    if (!isOther(line.from) || !this.element.isConnected || this.#chat.isInSight) return;
    const shown = html("p", {}, ...withLinks(line.text, this.#screen)).textContent ?? "";
    callToReply("study say", { ...line, text: shown }, () => {
      closeDialogs();
      this.#chat.focus();
    });
  }

  /** @param {string} said */
  #say(said) {
    return this.#room.server.send("study say", { text: said });
  }

  #recall() {
    this.#chat.recall((before) => this.#room.server.query("chatlog", "study chat", { before }));
  }
}
