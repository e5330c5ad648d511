// Naming and choosing players, so that one is never taken for another. Commands name them by their keys.
import { html, select } from "../base/dom.js";
import { language, words } from "../base/words.js";
import { joined } from "./words.js";

/** @typedef {import("./parts.js").Scene} Scene */
/** @typedef {import("./protocol.js").Person} Person */

/** With the start number, if another has the name. @param {Scene} scene
 * @param {{number: number, name: string}} person */
export const nameOf = ({ plan }, { number, name }) =>
  plan.namesakes.includes(number) ? `${name} (${number})` : name;

/** @param {Scene} scene @param {Person & {year?: number | null}} person */
export const identify = (scene, person) =>
  joined(nameOf(scene, person), person.club, person.year, person.rank && words.rank(person.rank));

/** At the top of a dialog that acts on them. @param {Scene} scene @param {Person} person */
export const personLine = (scene, person) => html("p", { class: "inset" }, identify(scene, person));

/** By name, and with nobody chosen. Its value is a key. @param {Scene} scene @param {Person[]} people
 * @param {[string, string][]} others Choices that come first. */
export function personChoice(scene, people, ...others) {
  const { compare } = new Intl.Collator(language);
  const options = [...people]
    .sort((a, b) => compare(a.name, b.name))
    .map((person) => /** @type {[string, string]} */ ([person.key, identify(scene, person)]));
  return select([["", ""], ...others, ...options], "", { required: true });
}
