// The challenges that are open. They show on every screen, since one may come while the player is watching.
import { digits } from "../base/clock.js";
import { button, html, row, setText } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { opponentOf } from "../base/protocol.js";
import { summon } from "../base/sound.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Challenge} Challenge */

const text = words.lobby;

export class Challenges {
  element = html("ul", { class: "challenges", "aria-live": "polite" });
  /** @type {Map<string, {challenge: Challenge, isOwn: boolean, element: HTMLElement, countdown: HTMLElement,
   *   endsAtMs: number}>} */
  #open = new Map();
  #send;

  /** @param {import("../base/protocol.js").Send} send */
  constructor(send) {
    this.#send = send;
  }

  get isChallenged() {
    return [...this.#open.values()].some(({ isOwn }) => !isOwn);
  }

  clear() {
    this.#open.clear();
    this.element.replaceChildren();
  }

  translate() {
    for (const { challenge, isOwn, endsAtMs } of [...this.#open.values()])
      this.receive({ ...challenge, left_ms: endsAtMs - performance.now() }, isOwn, false);
  }

  tick() {
    for (const { countdown, endsAtMs } of this.#open.values())
      setText(countdown, digits(Math.max(0, endsAtMs - performance.now())));
  }

  /** @param {Challenge} challenge @param {boolean} isOwn @param {boolean} isPlaying */
  receive(challenge, isOwn, isPlaying) {
    const { news, from, to, color, terms, left_ms, number } = challenge;
    const name = isOwn ? to : from;
    const isNew = !this.#open.has(name);
    this.#open.get(name)?.element.remove();
    this.#open.delete(name);
    if (isOwn && !isPlaying && (news === "declined" || news === "lapsed")) showToast(text.declined(name));
    if (news !== "began") return;

    if (!isOwn && isNew) summon(words.voice.challenged);
    const countdown = html("span", { class: "muted", role: "timer" });
    const element = row(
      isOwn ? text.challengeTo(name) : text.challengeFrom(name),
      `${words.terms(terms)} · ${text.yourColor(color && !isOwn ? opponentOf(color) : color)}`,
      countdown,
      !isOwn && button(text.accept, () => this.#send("accept", { name, number }), { class: "primary" }),
      button(isOwn ? text.withdraw : text.decline, () => this.#send("decline", { name })),
      terms.komi < 0 && html("p", { class: "reverse" }, words.reverseKomi(-terms.komi)),
    );
    this.#open.set(name, { challenge, isOwn, element, countdown, endsAtMs: performance.now() + left_ms });
    this.element.append(element);
  }
}
