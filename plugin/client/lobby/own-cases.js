// The player's games that can still be appealed, or that the panel has or had. Only the server knows which.
import { button, html, refill, row } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { gameLink } from "../game/record.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Case} Case */

const text = words.panel;

/** How often to ask about a time limit that seems to be over. This device's calendar may be wrong. */
const OVERDUE_ASKING_MS = 5000;
const LONGEST_ASKING_MS = 600000;

/** A place on any screen for what can be done about one game's result. `OwnCases` keeps it filled.
 * @param {number} id */
export const caseSlot = (id) => html("div", { class: "case-slot", "data-record": id });

/** Rounded down, so that it promises no more than there is. @param {number} deadlineUnixS */
function timeUntil(deadlineUnixS) {
  const minutes = Math.max(1, Math.floor((deadlineUnixS - Date.now() / 1000) / 60));
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  return text.span(days, hours % 24, days ? 0 : minutes % 60);
}

export class OwnCases {
  /** Of them all, for the lobby. */
  list = html("ul");
  /** @type {Map<number, Case>} */
  #cases = new Map();
  #slots = document.getElementsByClassName("case-slot");
  #askedAtMs = 0;
  #isAppealing = false;
  #server;

  /** @param {import("../base/protocol.js").Server} server */
  constructor(server) {
    this.#server = server;
  }

  /** @param {number} id */
  has(id) {
    return this.#cases.has(id);
  }

  async refresh() {
    this.#askedAtMs = Date.now();
    const { reply } = await this.#server.query("cases", "cases", { which: "mine" });
    if (!reply) return;
    this.#cases = new Map(reply.cases.map((each) => [each.game.id, each]));
    this.drawList();
  }

  drawList() {
    const rows = [...this.#cases.values()].map(({ game }) =>
      row(
        html("a", { href: gameLink(game.id) }, words.lobby.pairing(game)),
        words.result(game),
        caseSlot(game.id),
      ),
    );
    refill(this.list, ...rows);
    this.tick();
  }

  tick() {
    for (const slot of this.#slots) {
      const about = this.#cases.get(Number(slot.getAttribute("data-record")));
      refill(slot, ...(about ? this.#offer(about) : []));
    }
    if ([...this.#cases.values()].some((each) => this.#isWorthAsking(each))) this.refresh();
  }

  /** A time limit ends unannounced. The longer ago it seems to be, the less often we ask. @param {Case} about */
  #isWorthAsking({ deadline_unix_s, closed_unix_s }) {
    const overdueMs = Date.now() - deadline_unix_s * 1000;
    const pauseMs = Math.min(Math.max(overdueMs / 2, OVERDUE_ASKING_MS), LONGEST_ASKING_MS);
    return !closed_unix_s && overdueMs > 0 && Date.now() - this.#askedAtMs > pauseMs;
  }

  /** @param {Case} about */
  #offer({ game: { id }, opened_unix_s, deadline_unix_s, closed_unix_s }) {
    const left = timeUntil(deadline_unix_s);
    const [action, standing] =
      opened_unix_s === null
        ? [button(text.appeal, () => this.#appeal(id)), text.toAppeal(left)]
        : [
            html("a", { class: "button", href: `#case=${id}` }, text.see),
            closed_unix_s ? text.isClosed : text.toRule(left),
          ];
    return [action, html("span", { class: "muted" }, standing)];
  }

  /** @param {number} record */
  async #appeal(record) {
    if (this.#isAppealing) return;
    this.#isAppealing = true;
    if (await this.#server.send("appeal", { record })) showToast(text.appealed);
    await this.refresh();
    this.#isAppealing = false;
  }
}
