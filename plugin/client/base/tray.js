// The tray, in which whatever wants an answer comes to the player: over any screen or dialog, wherever it is scrolled.
import { digits } from "./clock.js";
import { button, fill, html, setText } from "./dom.js";
import { words } from "./words.js";

/**
 * @typedef {object} Card
 * @property {import("./dom.js").Child} title
 * @property {string} [detail]
 * @property {import("./dom.js").Child[]} [actions] Buttons, the likeliest first.
 * @property {import("./dom.js").Child[]} [footnotes]
 *
 * @typedef {object} Options
 * @property {number} [leftMs] It shows a countdown, and goes when that ends.
 * @property {() => void} [onLapse] Called then.
 * @property {boolean} [isCall] The tab's title repeats it, for a player who is in another tab.
 * @property {boolean} [isPassing] News that is also kept elsewhere. It can be closed, and goes by itself.
 * @property {boolean} [isWhole] Though passing, it is not cut to fit one row.
 */

const PASSING_MS = 12000;
const MAX_PASSING = 2; // then the earliest goes
/** A card that has just come ignores presses, which were meant for what it covers. */
const ARRIVAL_MS = 400;

export const tray = html("ul", { class: "tray", "aria-live": "polite" });

/** @type {Map<string, Options & {describe: () => Card, element: HTMLElement, countdown: HTMLElement,
 *   endsAtMs: number}>} */
const cards = new Map();

// The page leaves this much room at its foot, so that the tray hides nothing for good.
new ResizeObserver(() =>
  document.documentElement.style.setProperty("--tray-height", `${tray.offsetHeight}px`),
).observe(tray);

/** @param {string} key */
function draw(key) {
  const card = cards.get(key);
  if (!card) return;
  const { title, detail, actions = [], footnotes = [] } = card.describe();
  const close = button("×", () => dismissCard(key), {
    class: "quiet",
    "aria-label": words.close,
    "data-escape": true,
  });
  fill(
    card.element,
    html("div", {}, html("b", {}, title), html("bdi", { class: "muted" }, detail)),
    html("span", { class: "actions" }, card.countdown, ...actions, card.isPassing && close),
    ...footnotes,
  );
}

/** Shows a card, in place of any that has the same key. @param {string} key Such as "challenge bob".
 * @param {() => Card} describe Called again when the language changes. @param {Options} options */
export function showCard(key, describe, options = {}) {
  const element = html("li", { class: options.isPassing && !options.isWhole && "passing", inert: true });
  const countdown = html("span", { class: "muted", role: "timer", "aria-live": "off" });
  const endsAtMs = performance.now() + (options.leftMs ?? (options.isPassing ? PASSING_MS : Infinity));
  const earlier = cards.get(key)?.element;
  cards.set(key, { ...options, describe, element, countdown, endsAtMs });
  draw(key);
  if (earlier) earlier.replaceWith(element);
  else tray.prepend(element); // on top, so that the others stay where they are
  setTimeout(() => (element.inert = false), ARRIVAL_MS);
  const passing = [...cards.keys()].filter((each) => cards.get(each)?.isPassing);
  if (passing.length > MAX_PASSING) dismissCard(passing[0]);
  tickTray();
}

/** @param {string} key */
export const hasCard = (key) => cards.has(key);

/** @param {string} key */
export function dismissCard(key) {
  cards.get(key)?.element.remove();
  cards.delete(key);
}

/** @param {string} prefix Of their keys. */
export function dismissCards(prefix = "") {
  for (const key of cards.keys()) if (key.startsWith(prefix)) dismissCard(key);
}

/** What the tab's title should say, if anything. */
export const trayCall = () =>
  [...cards.values()].findLast(({ isCall }) => isCall)?.element.querySelector("b")?.textContent;

export function tickTray() {
  for (const [key, card] of cards) {
    const nowMs = performance.now();
    // One for which a small screen has no room yet has not been read.
    if (card.isPassing && !card.element.offsetHeight) card.endsAtMs = nowMs + PASSING_MS;
    const { leftMs, endsAtMs, countdown, element, onLapse } = card;
    const isInUse = leftMs === undefined && (document.hidden || element.matches(":hover, :focus-within"));
    if (leftMs !== undefined) setText(countdown, digits(Math.max(0, endsAtMs - nowMs)));
    if (nowMs < endsAtMs || isInUse) continue;
    dismissCard(key);
    onLapse?.();
  }
}

addEventListener("translate", () => [...cards.keys()].forEach(draw));
