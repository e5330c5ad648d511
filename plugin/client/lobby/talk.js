// The lobby's chat, in which one speaks to everybody or to one player.
import { Chat } from "../base/chat.js";
import { field, html } from "../base/dom.js";
import { words } from "../base/words.js";

const MAX_PARTNERS = 20; // then the earliest is no longer offered

export class Talk {
  /** It changes only by the player's hand, so that private words cannot go to everybody. */
  #listener = html("select", {}, html("option", { value: "" }, words.lobby.everybody));

  /** @param {import("../base/protocol.js").Send} send */
  constructor(send) {
    this.chat = new Chat(words.table.shout, (text) => {
      const name = this.#listener.value;
      return name ? send("tell", { name, text }) : send("shout", { text });
    });
    this.#listener.onchange = () => this.turnTo(this.#listener.value);
    this.elements = [field(words.lobby.listener, this.#listener), this.chat.element];
  }

  /** @param {Talk} earlier */
  takeOver(earlier) {
    this.chat.takeOver(earlier.chat);
    for (const { value } of earlier.#listener.options) this.meet(value);
    this.turnTo(earlier.#listener.value);
  }

  /** Offers a player as a listener. @param {string} name */
  meet(name) {
    const options = [...this.#listener.options];
    if (options.some(({ value }) => value === name)) return;
    if (options.length > MAX_PARTNERS) options.find(({ value, selected }) => value && !selected)?.remove();
    this.#listener.append(html("option", { value: name }, name));
  }

  /** @param {string} name Empty for everybody. */
  turnTo(name) {
    this.meet(name);
    this.#listener.value = name;
    this.chat.address(name ? words.lobby.messageTo(name) : words.table.shout);
  }
}
