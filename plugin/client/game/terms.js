// The terms of a game, for somebody who is about to play or watch it.
import { html } from "../base/dom.js";
import { ruleSetOf } from "../base/rule-sets.js";
import { words } from "../base/words.js";

/** Reverse komi decides games and is easily misread, so it gets a line of its own.
 * @param {import("../base/protocol.js").Terms} terms */
const reverseKomiLine = ({ komi }) => komi < 0 && html("p", { class: "reverse" }, words.reverseKomi(-komi));

/** Nothing, for the rules that count territory.
 * @param {{rules?: import("../base/rule-sets.js").Rules, handicap: number}} terms */
export function rulesLines(terms) {
  const { countsArea, keepsDeadStones } = ruleSetOf(terms);
  return [
    countsArea && html("p", { class: "muted" }, words.rules.differences(terms)),
    keepsDeadStones && html("p", { class: "reverse" }, words.rules.keepsDeadStones),
  ];
}

/** What the terms in one line do not make plain. @param {import("../base/protocol.js").Terms} terms */
export const cautionLines = (terms) => [reverseKomiLine(terms), ...rulesLines(terms)];

/** @param {import("../base/protocol.js").Terms} terms */
export const termsLines = (terms) => [
  html("p", { class: "terms" }, words.terms(terms)),
  ...cautionLines(terms),
];
