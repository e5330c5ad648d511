// The way in to study/, which is loaded when the address names a study, or an invitation comes.
import { onDemand } from "./base/demand.js";

export class Studies {
  /** @type {import("./study/porter.js").Porter | undefined} */
  #porter;
  /** @type {Promise<import("./study/porter.js").Porter> | undefined} */
  #loading;
  #visit;

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  /** @param {import("./base/protocol.js").Message} message */
  async receive(message) {
    if (this.#porter) this.#porter.receive(message);
    else if (message.type === "study_invitation") (await this.#load()).receive(message);
  }

  /** @param {URLSearchParams} place */
  async screenFor(place) {
    return (await this.#load()).screenFor(place);
  }

  tick() {
    this.#porter?.tick();
  }

  #load() {
    this.#loading ??= import("./study/porter.js").then(
      ({ Porter }) => (this.#porter = new Porter(this.#visit)),
    );
    return onDemand(this.#loading);
  }
}
