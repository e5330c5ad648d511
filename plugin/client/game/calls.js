// What the player's own game wants of them, as cards in the tray: an offer to answer, or their return to the board.
import { closeDialogs } from "../base/dialog.js";
import { button } from "../base/dom.js";
import { opponentOf } from "../base/protocol.js";
import { summon } from "../base/sound.js";
import { dismissCard, hasCard, showCard } from "../base/tray.js";
import { words } from "../base/words.js";

/**
 * @typedef {object} Call
 * @property {string} subject It is a new call when this changes.
 * @property {() => import("../base/tray.js").Card} describe
 * @property {number} [leftMs]
 * @property {boolean} [isQuiet]
 */

const text = words.table;

/** @param {import("./game.js").Game} game @param {import("../base/protocol.js").Send} send
 * @returns {Call | undefined} */
function offerToAnswer({ state: { offer }, seat, summary, timing }, send) {
  if (!offer || seat !== opponentOf(offer.by)) return;
  const command = offer.kind === "no_result" ? "adjudicate" : offer.kind;
  const isTimed = !summary.remote && !timing[offer.by].away && !timing.grace_ms;
  return {
    subject: `${offer.kind} ${offer.komi}`,
    leftMs: isTimed ? timing.offer_ms : undefined,
    describe: () => ({
      title: text.offer(summary[offer.by].name, offer),
      actions: [
        button(text.agree, () => send(command, { game: summary.id, points: offer.komi }), {
          class: "primary",
        }),
        button(text.refuse, () => send("decline", { name: offer.kind })),
      ],
    }),
  };
}

/** @param {import("./table.js").Table} table @param {() => void} show @returns {Call | undefined} */
function callToBoard({ game, element, isAsking }, show) {
  const { phase, timing } = game.state;
  const isBehindDialog = document.querySelector("dialog[open]") !== null && !isAsking;
  const isToCount = game.mayMark && !(game.seat && game.state.count?.[game.seat].accepted);
  if (element.isConnected ? !(isToCount && isBehindDialog) : !(isToCount || game.isOwnTurn)) return;
  const go = () => {
    closeDialogs();
    show();
  };
  const stopNews = () => (timing.scene === "proposals" ? words.ending.propose : text.hasStopped);
  return {
    subject: `${phase} ${timing.scene}`,
    isQuiet: !isToCount,
    describe: () => ({
      title: isToCount ? stopNews() : text.yourMove,
      actions: [button(text.toBoard, go, { class: "primary" })],
    }),
  };
}

export class Calls {
  /** @type {Map<string, Call | undefined>} By the key of the card. */
  #made = new Map();
  #send;
  #show;

  /** @param {import("../base/protocol.js").Send} send @param {(id: number) => void} show */
  constructor(send, show) {
    this.#send = send;
    this.#show = show;
  }

  /** Call it several times a second. @param {import("./table.js").Table} [own] */
  follow(own) {
    const table = own?.game.isFrozen ? undefined : own;
    this.#keep("game offer", table && offerToAnswer(table.game, this.#send));
    this.#keep("game board", table && callToBoard(table, () => this.#show(table.game.summary.id)));
  }

  /** @param {string} key @param {Call} [call] */
  #keep(key, call) {
    const earlier = this.#made.get(key);
    this.#made.set(key, call);
    if (!call || call.leftMs === 0) return dismissCard(key);
    const isNew = call.subject !== earlier?.subject;
    const isTimedAlike = (call.leftMs === undefined) === (earlier?.leftMs === undefined);
    if (isNew && !call.isQuiet) summon(`${call.describe().title}`);
    if (isNew || !isTimedAlike || !hasCard(key))
      showCard(key, call.describe, { leftMs: call.leftMs, isCall: true });
  }
}
