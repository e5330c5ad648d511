// Finding a player by name: among those who are here as one types, and anybody else on Enter.
import { form, html, row } from "../base/dom.js";
import { playerLink } from "../base/protocol.js";
import { words } from "../base/words.js";

const text = words.lobby;

/** Wide and narrow letters, and both cases, are the same. @param {string} name */
const folded = (name) => name.normalize("NFKC").trim().toLowerCase();

export class Finder {
  #input = html("input", {
    type: "search",
    placeholder: text.find,
    "aria-label": text.find,
    autocomplete: "off",
    autocapitalize: "off",
  });

  /** @param {() => void} onChange @param {() => import("../base/protocol.js").Player[]} listed Those who match. */
  constructor(onChange, listed) {
    this.#input.oninput = onChange;
    const go = () => {
      const [only, another] = listed();
      if (this.#sought) location.hash = playerLink(only && !another ? only.name : this.#sought);
    };
    this.element = form({ role: "search" }, go, this.#input);
  }

  get #sought() {
    return folded(this.#input.value);
  }

  get isInUse() {
    return this.#sought !== "";
  }

  /** @param {import("../base/protocol.js").Player} player */
  matches({ name, display_name = "" }) {
    return [name, display_name].some((each) => folded(each).includes(this.#sought));
  }

  /** The way to a player who is not connected. @param {import("../base/protocol.js").Player[]} listed */
  offerLookUp(listed) {
    const isListed = listed.some(({ name }) => folded(name) === this.#sought);
    const link = html("a", { href: playerLink(this.#sought) }, text.lookUp(this.#sought));
    return this.isInUse && !isListed && row(link, listed.length ? "" : text.nobodyFound);
  }
}
