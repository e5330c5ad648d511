// Where each line of chat goes, and how it comes to a player who is looking elsewhere.
import { speakerOf } from "../base/chat.js";
import { onDemand } from "../base/demand.js";
import { closeDialogs } from "../base/dialog.js";
import { button } from "../base/dom.js";
import { isOther, openReport, reportAs } from "../base/report.js";
import { dismissCard, showCard } from "../base/tray.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/chat.js").Chat} Chat */
/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("./protocol.js").Line} Line */

const text = words.talk;

/** @type {Listener | undefined} Of the visit that is going on. */
let current;

/** @param {string} [name] Whose conversation to show, in place of the list. */
export const openMessages = (name) => current?.open(name);

/** @param {import("../base/protocol.js").Server} server */
export const openPrivacy = async (server) =>
  (await onDemand(import("./privacy.js"))).showPrivacyDialog(server);

/** For a player's page. @param {string} name */
export const talkButtons = (name) =>
  isOther(name)
    ? [button(words.lobby.message, () => openMessages(name)), button(text.report, () => openReport(name))]
    : [];

/** Brings a line that is out of sight to the tray. @param {string} key @param {Line} line @param {() => unknown} reply */
export function callToReply(key, line, reply) {
  const answer = () => {
    dismissCard(key);
    return reply();
  };
  const describe = () => ({
    title: speakerOf(line),
    detail: line.text,
    actions: [button(text.reply, answer)],
  });
  showCard(key, describe, { isPassing: true, isCall: true });
}

export class Listener {
  /** @type {Map<string, number>} By the name in lower case. */
  #unread = new Map();
  /** @type {import("./messages.js").Messages | undefined} */
  #messages;
  #loginCount = 0;
  /** @type {WeakMap<Chat, string>} When each was last filled in from the server. */
  #recalled = new WeakMap();
  #warningCount = 0;
  #visit;
  #onChange;

  /** @param {import("../visit.js").Visit} visit @param {() => void} onChange */
  constructor(visit, onChange) {
    this.#visit = visit;
    this.#onChange = onChange;
    current = this;
    reportAs(visit);
  }

  get unreadCount() {
    return [...this.#unread.values()].reduce((sum, count) => sum + count, 0);
  }

  async onUp() {
    this.#loginCount++;
    const before = this.unreadCount;
    await this.list();
    this.#messages?.refresh();
    if (this.unreadCount <= before || this.#messages?.isOpen) return;
    const describe = () => ({
      title: text.unread(this.unreadCount),
      actions: [button(text.read, () => this.open(), { class: "primary" })],
    });
    showCard("messages", describe, { isPassing: true, isCall: true });
  }

  /** Asks for the conversations, and takes their counts. */
  async list() {
    const answer = await this.#visit.server.query("conversations", "conversations");
    if (answer.reply)
      this.#unread = new Map(
        answer.reply.conversations.map(({ name, unread }) => [name.toLowerCase(), unread]),
      );
    this.#onChange();
    return answer;
  }

  /** @param {string} [name] */
  async open(name) {
    const { Messages } = await onDemand(import("./messages.js"));
    dismissCard("messages");
    await (this.#messages ??= new Messages(this.#visit.server, this)).open(name);
  }

  /** @param {string} name @param {number} [line] The last that has been shown. */
  markRead(name, line) {
    dismissCard(`tell ${name.toLowerCase()}`);
    if (!this.#unread.get(name.toLowerCase())) return;
    this.#unread.delete(name.toLowerCase());
    this.#visit.server.ask("markread", { name, line });
    this.#onChange();
  }

  /** Only what is on the screen is asked for. @param {Table | null} table */
  tick(table) {
    const { lobby, server } = this.#visit;
    if (!this.#loginCount) return;
    if (lobby.element.isConnected) lobby.talk.follow(lobby.self.room, lobby.rooms.length, this.#loginCount);
    // Once it is over, its players get what the watchers have said.
    const state = `${this.#loginCount} ${table?.game.isUnderWay}`;
    if (!table || this.#recalled.get(table.chat) === state) return;
    this.#recalled.set(table.chat, state);
    table.chat
      .recall((before) => server.query("chatlog", "chatlog", { of: table.game.summary.id, before }))
      .then((missed) => this.#callToGame(table, missed.filter(({ channel }) => channel === "say").at(-1)));
  }

  /** @param {import("../base/protocol.js").Chat} line @param {Table | null} shown */
  hear(line, shown) {
    const { boards, lobby } = this.#visit;
    const table = boards.get(line.game);
    if (line.channel === "tell") this.#hearInPrivate(line, shown);
    else if (["shout", "room", "yell"].includes(line.channel)) lobby.talk.chat.hear(line);
    else table?.chat.hear(line);
    if (table && line.channel === "say") this.#callToGame(table, line);
  }

  /** Gives whether it was the listener's to show. @param {import("../base/protocol.js").Coded} announcement */
  announce(announcement) {
    const visit = this.#visit;
    const isAtDesk = new URLSearchParams(location.hash.slice(1)).get("admin") === "reports";
    if (announcement.code === "warned") {
      const key = `warning ${++this.#warningCount}`;
      const actions = () => [button(text.understood, () => dismissCard(key), { class: "primary" })];
      showCard(key, () => ({ title: words.said(announcement), actions: actions() }), { isCall: true });
    } else if (announcement.code === "report" && isAtDesk) {
      visit.route(scrollY);
    } else if (announcement.code === "report") {
      const toDesk = () => {
        dismissCard("report");
        closeDialogs();
        visit.go("#admin=reports");
      };
      const describe = () => ({
        title: words.said(announcement),
        actions: [button(words.lobby.open, toDesk)],
      });
      showCard("report", describe, { isPassing: true, isCall: true });
    }
    return ["warned", "report"].includes(announcement.code);
  }

  /** @param {Line} line @param {Table | null} table */
  #hearInPrivate(line, table) {
    if (line.text.startsWith("CLIENT: ")) return; // cgoban's word to another cgoban
    const isOwn = line.from === this.#visit.lobby.self.name;
    const partner = (isOwn && line.to) || line.from;
    const key = partner.toLowerCase();
    if (!isOwn) this.#unread.set(key, (this.#unread.get(key) ?? 0) + 1);
    const isInConversation = this.#messages?.hear(partner, line);
    // Between its two players, a board's chat is private too. cgoban has no other, and nor has a finished game.
    const { black, white } = table?.game.summary ?? {};
    const board = table?.game.seat && [black?.name, white?.name].includes(partner) ? table.chat : undefined;
    board?.hear(line);
    if (isOwn) return;
    if (isInConversation || board?.isInSight) this.markRead(partner, line.line ?? undefined);
    else callToReply(`tell ${key}`, line, () => this.open(partner));
  }

  /** @param {Table} table @param {Line} [line] */
  #callToGame(table, line) {
    if (!line || !isOther(line.from) || table.chat.isInSight) return;
    callToReply("say", line, async () => {
      closeDialogs();
      (await this.#visit.boards.open(table.game.summary.id))?.chat.focus();
    });
  }
}
