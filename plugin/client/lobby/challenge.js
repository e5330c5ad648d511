// The form in which the terms of a challenge are named.
import { openDialog } from "../base/dialog.js";
import { button, field, fill, html, note, select, ticked } from "../base/dom.js";
import { ruleSetOf } from "../base/rule-sets.js";
import { rulesLines } from "../game/terms.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").TimeSystem} TimeSystem */
/** @typedef {"mainMinutes" | "moveSeconds" | "blockSeconds" | "blocks" | "periodSeconds" | "periodMinutes"
 *   | "periods" | "stones" | "incrementSeconds"} Label */
/** @typedef {{label: Label, member: "main_ms" | "period_ms" | "extra_ms" | "count", unitMs: number,
 *   usual: number}} Part */

const text = words.challenge;

/** @param {Label} label @param {Part["member"]} member @param {number} unitMs @param {number} usual */
const part = (label, member, unitMs, usual) => ({ label, member, unitMs, usual });
const main = part("mainMinutes", "main_ms", 60000, 10);

/** The parts of each system, in the order of its text form. @type {Record<TimeSystem, Part[]>} */
export const SYSTEMS = {
  nhk: [
    part("moveSeconds", "period_ms", 1000, 30),
    part("blockSeconds", "extra_ms", 1000, 60),
    part("blocks", "count", 1, 10),
  ],
  byoyomi: [main, part("periodSeconds", "period_ms", 1000, 30), part("periods", "count", 1, 3)],
  canadian: [main, part("periodMinutes", "period_ms", 60000, 10), part("stones", "count", 1, 25)],
  fischer: [main, part("incrementSeconds", "extra_ms", 1000, 10)],
  absolute: [main],
  untimed: [],
};

/** All that the old server's `match` can say. @type {TimeSystem[]} */
const REMOTE_SYSTEMS = ["canadian", "absolute", "untimed"];
/** @type {import("../base/protocol.js").Time} */
const REMOTE_TIME = { system: "canadian", main_ms: 600000, period_ms: 600000, extra_ms: 0, count: 25 };

/** A time as commands take it. @param {TimeSystem} system @param {HTMLInputElement[]} inputs One for each part. */
export function timeText(system, inputs) {
  const numbers = SYSTEMS[system].map(({ member, unitMs }, i) =>
    Math.round((inputs[i].valueAsNumber * unitMs) / (member === "count" ? 1 : 1000)),
  );
  return numbers.length ? `${system}:${numbers.join("/")}` : system;
}

/** @param {import("../base/protocol.js").Time} usual @param {boolean} isRemote */
export function timeFields(usual, isRemote) {
  const names = isRemote ? REMOTE_SYSTEMS : /** @type {TimeSystem[]} */ (Object.keys(SYSTEMS));
  const system = select(
    names.map((name) => [name, text.systems[name]]),
    usual.system,
  );
  const parts = html("div", { class: "row" });
  const chosen = () => SYSTEMS[/** @type {TimeSystem} */ (system.value)];
  system.onchange = () => {
    const input = (/** @type {Part} */ { member, unitMs, usual: value }) =>
      html("input", {
        type: "number",
        min: 0,
        step: isRemote ? 1 : "any",
        readonly: isRemote && member === "count",
        required: true,
        value: system.value === usual.system ? usual[member] / unitMs : value,
      });
    fill(parts, ...chosen().map((each) => field(text[each.label], input(each))));
  };
  system.dispatchEvent(new Event("change"));
  const read = () => timeText(/** @type {TimeSystem} */ (system.value), [...parts.querySelectorAll("input")]);
  return { elements: [field(text.system, system), parts], read };
}

/** @param {string} rules @param {number} handicap @param {import("../base/protocol.js").Terms} [usual] The room's. */
export function usualKomi(rules, handicap, usual) {
  const { evenKomi, handicapKomi } = ruleSetOf({
    rules: /** @type {import("../base/rule-sets.js").Rules} */ (rules),
  });
  return handicap ? handicapKomi : rules === usual?.rules ? usual.komi : evenKomi;
}

/** @param {string | undefined} name @param {import("../base/protocol.js").Terms} usual The room's.
 * @param {boolean} isRemote Whether the old server will referee.
 * @param {(args: import("../base/protocol.js").Arguments) => Promise<string>} submit
 * @param {{title: string, action: string, mayBePrivate: boolean}} [open] For a challenge without a name. */
export function openChallenge(name, usual, isRemote, submit, open) {
  const secret = html("input", { type: "checkbox" });
  const sizes = [...new Set([19, 13, 9, usual.width])];
  const size = select(
    sizes.map((side) => [side, `${side}×${side}`]),
    usual.width,
  );
  const color = select([["nigiri", text.drawn], ...Object.entries(words.colors)], "nigiri");
  const handicap = select(
    [0, 2, 3, 4, 5, 6, 7, 8, 9].map((stones) => [stones, `${stones || text.none}`]),
    0,
  );
  const komi = html("input", {
    type: "number",
    step: 0.5,
    min: -999,
    max: 999,
    required: true,
    value: usual.komi,
  });
  const time = timeFields(isRemote ? REMOTE_TIME : usual.time, isRemote);
  const rules = select(Object.entries(words.rules.names), usual.rules ?? "japanese");
  const aboutRules = html(
    "div",
    { role: "status" },
    ...(isRemote ? [] : rulesLines({ ...usual, handicap: 0 })),
  );
  handicap.onchange = rules.onchange = () => {
    const chosen = {
      rules: /** @type {import("../base/rule-sets.js").Rules} */ (isRemote ? "japanese" : rules.value),
      handicap: Number(handicap.value),
    };
    komi.valueAsNumber = usualKomi(chosen.rules, chosen.handicap, usual);
    if (chosen.handicap && color.value === "nigiri") color.value = "black";
    fill(aboutRules, ...rulesLines(chosen));
  };
  const shortcut = button(
    text.byConditions,
    () => dialog.attempt(() => submit({ name, private: secret.checked || undefined })),
    { class: "primary" },
  );
  const byConditions = html(
    "div",
    { class: "shortcut" },
    shortcut,
    note(text.byConditionsHint),
    html("h3", {}, text.byHand),
  );
  const dialog = openDialog(
    open?.title ?? text.title(name ?? ""),
    open?.action ?? text.send,
    () =>
      submit({
        name,
        size: size.value,
        time: time.read(),
        color: color.value,
        handicap: handicap.value,
        komi: komi.value,
        private: secret.checked || undefined,
        rules: isRemote ? undefined : rules.value,
      }),
    (open?.mayBePrivate ?? !isRemote) && ticked(text.private, secret),
    !isRemote && !open && byConditions,
    html("div", { class: "row" }, field(text.size, size), field(text.color, color)),
    html("div", { class: "row" }, field(text.handicap, handicap), field(text.komi, komi)),
    !isRemote && field(words.rules.label, rules),
    aboutRules,
    ...time.elements,
    html("p", { class: "muted" }, isRemote && words.upstream.limits),
  );
  // It would ignore the terms that the player has just named.
  dialog.element.addEventListener("input", ({ target }) => {
    if (target === secret) return;
    shortcut.disabled = true;
    shortcut.classList.remove("primary");
  });
}
