// What the referee has to say about particular stones and points: each finding has a sign on the board, and a
// sentence beside the same sign.
import { html, note } from "../base/dom.js";
import { signIcon } from "../board/goban.js";
import { stringAt } from "../board/position.js";
import { colorAt } from "../base/protocol.js";
import { words } from "../base/words.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../board/goban.js").Sign} Sign */
/** @typedef {import("../board/goban.js").Picture["signs"]} Signs */

const MAX_NAMED = 5; // places in a sentence; the board shows them all

/** Explains the signs that are on a board. @param {Signs} signs
 * @param {Partial<Record<Sign, string>>} meanings Where they are not the usual ones. */
export const legendOf = (signs = {}, meanings = {}) =>
  /** @type {Sign[]} */ (Object.keys(signs))
    .filter((sign) => signs[sign]?.length)
    .map((sign) => html("li", {}, signIcon(sign), meanings[sign] ?? words.ending.signs[sign]));

/** Names each string by one of its stones, the largest first, and an empty point by itself.
 * @param {string[]} stones @param {string[]} points */
export function namePlaces(stones, points) {
  const unnamed = new Set(points);
  const places = [];
  for (const point of unnamed) {
    const color = colorAt(stones, point);
    const string = color ? stringAt(stones, point).stones : [point];
    for (const each of string) unnamed.delete(each);
    places.push({
      size: string.length,
      name: color ? words.ending.string(color, point, string.length) : point,
    });
  }
  const named = places.sort((a, b) => b.size - a.size).slice(0, MAX_NAMED);
  return words.ending.list(
    named.map(({ name }) => name),
    places.length - named.length,
  );
}

/** A list of those findings that are about anything. @param {string[]} stones
 * @param {[sign: Sign, points: string[], sentence: (places: string) => string, remedy?: string][]} findings */
export const listFindings = (stones, findings) =>
  html(
    "ul",
    { class: "findings" },
    ...findings.map(
      ([sign, points, sentence, remedy]) =>
        points.length > 0 &&
        html(
          "li",
          {},
          signIcon(sign),
          html("span", {}, sentence(namePlaces(stones, points)), " ", remedy && html("b", {}, remedy)),
        ),
    ),
  );

/** Why the player should look again before accepting, and what they can do about it. @param {Game} game */
export function describeWarning({ seat, stones, ruleSet, state: { count, timing } }) {
  if (!seat || !count) return [];
  const { warning: text } = words;
  const { remedies } = text;
  const { alive = [], dead = [], gaps = [], unfinished } = count.warning ?? {};
  const isTidying = timing.scene === "tidying";
  // On the common board, a mark can be taken off only by whoever made it.
  const isTheirs = (/** @type {string} */ point) => isTidying && colorAt(count.marks, point) !== seat;
  const [withResuming, without] =
    isTidying && !ruleSet.countsArea ? [remedies.fill, remedies.fillOnly] : [remedies.resume, remedies.leave];
  return [
    html("p", { class: "problem" }, text.title),
    listFindings(stones, [
      ["living", alive.filter(isTheirs), text.alive, remedies.dispute],
      ["living", alive.filter((point) => !isTheirs(point)), text.alive, remedies.unmark],
      ["advised", dead, text.dead, remedies.mark],
      ["gap", unfinished ? [] : gaps, text.gaps, count[seat].resumptions ? withResuming : without],
    ]),
    unfinished &&
      html("p", {}, text.unfinished, " ", Boolean(count[seat].resumptions) && html("b", {}, remedies.playOn)),
    !unfinished && ![...alive, ...dead, ...gaps].length && html("p", {}, remedies.look),
  ];
}

/** Who decided a finished game, and about which stones. @param {Game} game */
export function describeDecision({ stones, summary, state: { decision } }) {
  if (!decision) return [];
  const { decision: text } = words;
  const { by, dead, alive, undecided, gaps, unfinished, silent } = decision;
  return [
    summary.ruling && note(text.beforeRuling),
    html("p", {}, text.by[by]),
    ...(by === "no_show" ? [] : silent).map((color) => html("p", {}, text.silent(summary[color].name))),
    listFindings(stones, [
      ["advised", dead, text.dead],
      ["living", alive, text.alive],
      ["unsure", undecided, text.undecided],
      ["gap", unfinished ? [] : gaps, text.gaps],
    ]),
    unfinished && html("p", {}, text.unfinished),
    by === "adviser" && (unfinished || undecided.length + gaps.length > 0) && html("p", {}, text.eitherWay),
  ];
}
