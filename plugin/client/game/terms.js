// The terms of a game, for somebody who is about to play or watch it.
import { html } from "../base/dom.js";
import { words } from "../base/words.js";

/** Reverse komi decides games and is easily misread, so it gets a line of its own.
 * @param {import("../base/protocol.js").Terms} terms */
export const reverseKomiLine = ({ komi }) =>
  komi < 0 && html("p", { class: "reverse" }, words.reverseKomi(-komi));

/** @param {import("../base/protocol.js").Terms} terms */
export const termsLines = (terms) => [
  html("p", { class: "terms" }, words.terms(terms)),
  reverseKomiLine(terms),
];
