// The way in to events/, which is loaded only where there are tournaments, or somebody who can make one.
import { onDemand } from "./base/demand.js";
import { html } from "./base/dom.js";

export class Tournaments {
  notices = html("ul", { class: "challenges" });
  /** @type {import("./events/news.js").News | undefined} */
  loaded;
  /** @type {Promise<import("./events/news.js").News> | undefined} */
  #loading;
  #visit;

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  /** @param {import("./events/protocol.js").Message} message */
  receive(message) {
    const isEmpty = message.type === "tournaments" && !message.tournaments.length;
    if (this.loaded) this.loaded.receive(message);
    else if (!isEmpty || this.#visit.lobby.self.role === "admin") this.#use((news) => news.receive(message));
  }

  /** @param {URLSearchParams} place */
  screenFor(place) {
    return this.#use((news) => news.screenFor(place));
  }

  tick() {
    this.loaded?.tick();
  }

  /** @template T @param {(news: import("./events/news.js").News) => T} action */
  async #use(action) {
    this.#loading ??= import("./events/news.js").then(({ News }) => (this.loaded = new News(this.#visit)));
    return action(await onDemand(this.#loading));
  }
}
