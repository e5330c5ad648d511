// Private conversations. They have a dialog, so that a game stays on the screen behind them.
import { Chat } from "../base/chat.js";
import { showModal } from "../base/dialog.js";
import { button, field, fill, form, html, note, remark, setText } from "../base/dom.js";
import { SERVER_SPEAKER, isOther, reportButton } from "../base/report.js";
import { words } from "../base/words.js";
import { text } from "./words.js";

export class Messages {
  /** @type {Map<string, Chat>} By the name in lower case. Each keeps what was being typed in it. */
  #chats = new Map();
  #body = html("div", { class: "about" });
  /** Why the last line was not sent, or that it waits. */
  #outcome = html("p", { role: "status" });
  #list = html("ul", { class: "conversations" });
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** Empty while the list is shown. */
  #partner = "";
  #server;
  #listener;

  /** @param {import("../base/protocol.js").Server} server @param {import("./listener.js").Listener} listener */
  constructor(server, listener) {
    this.#server = server;
    this.#listener = listener;
    addEventListener("translate", () => this.#chats.clear());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  get isOpen() {
    return Boolean(this.#dialog?.open);
  }

  /** @param {string} partner */
  open(partner = "") {
    const title = partner || words.talk.messages;
    const dialog = this.#dialog?.open ? this.#dialog : (this.#dialog = showModal(title, this.#body));
    dialog.ariaLabel = title;
    setText(dialog.children[0], title);
    this.#partner = partner;
    const close = button(words.close, () => dialog.close());
    if (partner) this.#drawConversation(partner, close);
    else this.#drawList(close);
    return this.refresh();
  }

  /** Asks again for what is shown. */
  async refresh() {
    if (!this.isOpen) return;
    const partner = this.#partner;
    if (!partner) return this.#fillList();
    await this.#chatWith(partner).recall(async (before) => {
      const answer = await this.#server.query("chatlog", "chatlog", { of: partner, before });
      const last = answer.reply?.lines.at(-1)?.line;
      if (last && !before && !document.hidden) this.#listener.markRead(partner, last);
      return answer;
    });
  }

  /** Gives whether the player has seen it. @param {string} partner @param {import("./protocol.js").Line} line */
  hear(partner, line) {
    this.#chats.get(partner.toLowerCase())?.hear(line);
    if (!this.#partner) this.refresh();
    return this.isOpen && this.#partner.toLowerCase() === partner.toLowerCase() && !document.hidden;
  }

  /** @param {string} name */
  #chatWith(name) {
    const chat =
      this.#chats.get(name.toLowerCase()) ??
      new Chat(words.lobby.messageTo(name), (said) => this.#tell(name, said));
    this.#chats.set(name.toLowerCase(), chat);
    return chat;
  }

  /** Gives whether it was sent. @param {string} name @param {string} said */
  async #tell(name, said) {
    const { reply: absence, problem } = await this.#server.query("notice", "tell", { name, text: said });
    setText(this.#outcome, problem || (absence ? words.said({ code: "", ...absence }) : ""));
    this.#outcome.className = problem ? "problem" : "muted";
    return !problem;
  }

  /** @param {string} name @param {HTMLElement} close */
  #drawConversation(name, close) {
    const chat = this.#chatWith(name);
    setText(this.#outcome, "");
    chat.form.hidden = name === SERVER_SPEAKER;
    fill(
      this.#body,
      isOther(name) && note(text.onlyYou(name)),
      chat.element,
      this.#outcome,
      html(
        "div",
        { class: "actions" },
        button(text.all, () => this.open()),
        close,
        reportButton(name),
      ),
    );
    chat.focus();
  }

  /** @param {HTMLElement} close */
  #drawList(close) {
    const name = html("input", {
      required: true,
      pattern: "[A-Za-z][A-Za-z0-9]{0,9}",
      title: words.signIn.nameHint,
      autocomplete: "off",
      autocapitalize: "off",
    });
    const writeTo = form(
      { class: "inline" },
      () => this.open(name.value),
      field(text.writeTo, name),
      html("button", {}, text.write),
    );
    fill(this.#body, this.#list, writeTo, html("div", { class: "actions" }, close));
    close.focus();
  }

  async #fillList() {
    const { reply, problem } = await this.#listener.list();
    const rows = (reply?.conversations ?? []).map(({ name, unread, unix_s: unixS, own, opening }) => {
      const row = button(html("b", {}, name), () => this.open(name));
      row.append(
        html("span", { class: "muted" }, words.talk.moment(unixS)),
        html("bdi", { class: "muted" }, own ? text.own(opening) : opening),
        unread
          ? html(
              "span",
              { class: "unread", role: "img", "aria-label": words.talk.unread(unread) },
              `${unread}`,
            )
          : "",
      );
      return html("li", {}, row);
    });
    fill(this.#list, ...rows, !rows.length && remark(problem || text.none));
  }
}
