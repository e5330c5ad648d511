// Requests to take up an adjourned game, which needs both players' word. They are cards in the tray.
import { closeDialogs } from "../base/dialog.js";
import { button } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { COLORS, opponentOf } from "../base/protocol.js";
import { summon } from "../base/sound.js";
import { dismissCard, showCard } from "../base/tray.js";
import { words } from "../base/words.js";

/**
 * @typedef {object} Request
 * @property {import("../base/protocol.js").Summary} game
 * @property {string} opponent
 * @property {boolean} isOwn
 */

const text = words.lobby;

export class LoadRequests {
  /** @type {Map<number, Request>} By game. */
  #open = new Map();
  #send;

  /** @param {import("../base/protocol.js").Send} send */
  constructor(send) {
    this.#send = send;
  }

  clear() {
    this.#close(() => true);
  }

  /** The server does not announce every end of a request, so other news is read for it too.
   * @param {import("../base/protocol.js").Message} message @param {string} ownName */
  receive(message, ownName) {
    if (message.type === "load_request") {
      this.#onRequest(message, message.game[message.by].name === ownName);
    } else if (message.type === "board" && message.seat && ["start", "return"].includes(message.showing)) {
      const request = this.#open.get(message.game.id);
      // The asker may have waited for minutes, and their clock is about to run.
      if (request?.isOwn) summon(words.voice.called);
      if (request) closeDialogs();
      this.clear();
    } else if (message.type === "player_news" && message.news === "ended") {
      this.#close(({ opponent }) => opponent === message.player.name, text.loadLapsed);
    } else if (message.type === "game_news" && message.news === "began") {
      const busy = COLORS.map((color) => message.game[color].name);
      if (!busy.includes(ownName))
        this.#close(({ opponent, isOwn }) => !isOwn && busy.includes(opponent), text.loadLapsed);
    }
  }

  /** @param {import("../base/protocol.js").LoadRequest} request @param {boolean} isOwn */
  #onRequest({ game, by, news, left_ms }, isOwn) {
    const opponent = game[isOwn ? opponentOf(by) : by].name;
    if (news !== "began") {
      const farewell = isOwn
        ? news === "declined" && text.loadDeclined(opponent)
        : news !== "declined" && text.loadLapsed;
      return this.#close((request) => request.game.id === game.id, farewell || "");
    }
    if (!isOwn && !this.#open.has(game.id)) summon(words.voice.loadRequested);
    const request = { game, opponent, isOwn };
    this.#open.set(game.id, request);
    showCard(`continue ${game.id}`, () => this.#describe(request), {
      leftMs: left_ms,
      isCall: !isOwn,
      onLapse: () => this.#close((each) => each === request, text.loadLapsed),
    });
  }

  /** @param {(request: Request) => boolean} isOver @param {string} farewell Said if any is. */
  #close(isOver, farewell = "") {
    const over = [...this.#open.values()].filter(isOver);
    if (!over.length) return;
    for (const { game } of over) {
      this.#open.delete(game.id);
      dismissCard(`continue ${game.id}`);
    }
    if (farewell) showToast(farewell);
  }

  /** @param {Request} request */
  #describe({ game, opponent, isOwn }) {
    return {
      title: isOwn ? text.loadTo(opponent) : text.loadFrom(opponent),
      detail: `${words.date(game.started_unix_s)} · ${words.terms(game.terms)}`,
      actions: [
        !isOwn &&
          button(words.table.agree, () => this.#send("load", { game: game.id }), { class: "primary" }),
        button(isOwn ? text.withdraw : text.decline, () => this.#send("decline", { name: opponent })),
      ],
    };
  }
}
