// The lobby's chat, in which one speaks to the room or to everybody. Nothing private is shown or sent here.
import { Chat } from "../base/chat.js";
import { field, select } from "../base/dom.js";
import { words } from "../base/words.js";

export class Talk {
  #command = select(
    [
      ["shout", words.lobby.everybody],
      ["chat", words.talk.thisRoom],
    ],
    "shout",
  );
  /** @type {string | null} */
  #room = null;
  #loginCount = 0;
  #server;

  /** @param {import("../base/protocol.js").Server} server */
  constructor(server) {
    this.#server = server;
    this.chat = new Chat(words.table.shout, (text) => server.send(this.#command.value, { text }));
    this.#command.onchange = () => this.#address();
    this.elements = [field(words.lobby.listener, this.#command), this.chat.element];
  }

  /** @param {Talk} earlier */
  takeOver(earlier) {
    this.chat.takeOver(earlier.chat);
    this.#room = earlier.#room;
    this.#command.value = earlier.#command.value;
    this.#address();
  }

  /** In a crowd, the server keeps this chat from a page that shows something else. */
  onShown() {
    this.#loginCount = 0;
  }

  /** Call it while the lobby is shown. It asks for the room's chat when that may have changed unheard.
   * @param {string | null} room @param {number} roomCount @param {number} loginCount */
  follow(room, roomCount, loginCount) {
    this.chat.element.classList.toggle("of-rooms", roomCount > 1);
    if (room === this.#room && loginCount === this.#loginCount) return;
    if (this.#room && room !== this.#room) this.chat.forget();
    [this.#room, this.#loginCount] = [room, loginCount];
    this.chat.recall((before) => this.#server.query("chatlog", "chatlog", { before }));
  }

  #address() {
    this.chat.address(this.#command.value === "chat" ? words.talk.toRoom : words.table.shout);
  }
}
