// Why no game has come yet, and what the waiting player can do about it.
import { button, html, refill, remark, row } from "../base/dom.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Player} Player */

const text = words.waiting;

/** The others' conditions change unannounced. */
const ASKING_MS = 10000;
/** In a busy room, news of those who wait comes faster than it is worth asking. */
const HASTIEST_ASKING_MS = 1000;
/** About 15k. Whoever is weaker, or has named no rank, is offered a bot for beginners. Those have no class. */
const WEAKEST_RANKED_CLASS = 96;

/** The likeliest opponent among the bots. @param {Iterable<Player>} players @param {Player} self */
export function botFor(players, self) {
  const isBeginner = !self.class || self.class > WEAKEST_RANKED_CLASS;
  /** @param {Player} bot */
  const distance = (bot) => (bot.class ? Math.abs(bot.class - (self.class || 999)) : isBeginner ? 0 : 999);
  return [...players].filter(({ bot }) => bot).sort((a, b) => distance(a) - distance(b))[0];
}

export class Waiting {
  element = html("ul", { class: "obstacles", "aria-live": "polite" });
  /** @type {Extract<import("../base/protocol.js").Message, {type: "obstacles"}>["players"] | string | null} Those
   * who wait too; or why they are not shown; or null until that is known. */
  #others = null;
  #askedAtMs = -Infinity;
  #hasNews = false;
  #server;

  /** @param {import("../base/protocol.js").Server} server */
  constructor(server) {
    this.#server = server;
  }

  onNews() {
    this.#hasNews = true;
  }

  /** Call it several times a second while it is on the screen. @param {boolean} isWaiting
   * @param {() => Player | undefined} findBot One that can be challenged here. */
  tick(isWaiting, findBot) {
    if (!isWaiting) {
      this.#others = null;
      this.#askedAtMs = -Infinity;
      refill(this.element);
    } else if (Date.now() - this.#askedAtMs > (this.#hasNews ? HASTIEST_ASKING_MS : ASKING_MS)) {
      this.#askedAtMs = Date.now();
      this.#hasNews = false;
      this.#ask("obstacles", undefined, findBot());
    }
  }

  /** @param {"obstacles" | "widen"} command @param {string | undefined} name @param {Player | undefined} bot */
  async #ask(command, name, bot) {
    const { reply, problem, refusal } = await this.#server.query("obstacles", command, { name });
    this.#others = reply?.players ?? (refusal?.code === "not_allowed" ? problem : this.#others);
    this.#draw(bot);
  }

  /** @param {Player | undefined} bot */
  #draw(bot) {
    const others = this.#others;
    if (others === null) return;
    const rows = (typeof others === "string" ? [] : others).map((other) =>
      row(
        text.waitsToo(words.lobby.side(other)),
        text.obstacle(other.setting, other.may_widen ? null : other.name),
        other.may_widen &&
          button(text.widen, () => this.#ask("widen", other.name, bot), { class: "primary" }),
      ),
    );
    refill(
      this.element,
      ...rows,
      !rows.length && remark(typeof others === "string" ? others : text.alone),
      bot &&
        row(
          text.botIsFree(words.lobby.side(bot)),
          "",
          button(text.playBot(bot.name), () => this.#server.send("challenge", { name: bot.name })),
        ),
    );
  }
}
