// A study's chat, in which points and variations can be pressed.
import { Chat } from "../base/chat.js";
import { linkToShown, withLinks } from "./links.js";
import { text } from "./words.js";

export class Talk {
  #chat;
  #room;

  /** @param {import("./room.js").Room} room @param {import("./screen.js").Screen} screen @param {string[]} notes */
  constructor(room, screen, notes) {
    this.#room = room;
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
    if (message.type === "chat" && message.place === `study ${this.#room.id}`) this.#chat.hear(message);
    if (message.type === "study" && message.showing === "opened") this.#recall();
  }

  /** Shows the others the reader's own line. */
  post() {
    return this.#say(linkToShown(this.#room));
  }

  /** @param {string} said */
  #say(said) {
    return this.#room.server.send("study say", { text: said });
  }

  #recall() {
    this.#chat.recall((before) => this.#room.server.query("chatlog", "study chat", { before }));
  }
}
