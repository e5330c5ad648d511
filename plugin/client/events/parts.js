// What the screens of tournaments are made of.
import { openDialog } from "../base/dialog.js";
import { button, html, note } from "../base/dom.js";
import { words } from "../base/words.js";
import { PAGE_ROWS } from "./protocol.js";
import { text } from "./words.js";

/** @typedef {import("../base/dom.js").Child} Child */

/**
 * @typedef {object} Scene What a tab is drawn from.
 * @property {import("./office.js").Office} office
 * @property {import("./protocol.js").Heading} heading
 * @property {import("./protocol.js").Views["show"]} plan
 * @property {boolean} isDirector
 * @property {number} [round] That the address names.
 * @property {number} [from] The first row, if the address names one.
 */

/** @param {string} event @param {Record<string, string | number | undefined>} rest */
export const eventLink = (event, rest = {}) =>
  `#${new URLSearchParams(Object.entries({ event, ...rest }).flatMap(([key, value]) => (value ? [[key, `${value}`]] : [])))}`;

/** @param {Child[]} children */
export const actions = (...children) => html("div", { class: "actions" }, ...children);

/** @param {Child[]} rows */
export const listOf = (rows) => (rows.length ? html("ul", { class: "rows" }, ...rows) : note(text.nothing));

/** @param {string} href @param {Child} content @param {boolean} isCurrent */
export const navLink = (href, content, isCurrent) =>
  html("a", { href, "aria-current": isCurrent && "page" }, content);

/** A button for what is hard to take back. @param {string} label @param {string} consequence
 * @param {() => Promise<string>} action @param {() => Child[]} fields */
export const askingFirst = (label, consequence, action, fields = () => []) =>
  button(label, () =>
    openDialog(label, words.ending.goAhead, action, html("p", {}, consequence), ...fields()),
  );

/** @param {number} first @param {number} total @param {(from: number) => string} linkTo */
export function pager(first, total, linkTo) {
  const last = Math.min(first + PAGE_ROWS - 1, total);
  /** @param {string} label @param {number} from */
  const link = (label, from) => html("a", { class: "button", href: linkTo(from) }, label);
  return (
    total > PAGE_ROWS &&
    actions(
      first > 1 && link(text.earlier, Math.max(1, first - PAGE_ROWS)),
      last < total && link(text.later, last + 1),
      note(text.rows(first, last, total)),
    )
  );
}

/** The column `wordy` holds names, and the others figures. @param {string} label @param {string[]} heads
 * @param {number} wordy @param {{cells: Child[], isOwn?: boolean}[]} rows */
export function figures(label, heads, wordy, rows) {
  const kind = (/** @type {number} */ column) => column === wordy && "wordy";
  const body = rows.map(({ cells, isOwn }) =>
    html("tr", { class: isOwn && "own" }, ...cells.map((cell, i) => html("td", { class: kind(i) }, cell))),
  );
  return html(
    "div",
    { class: "figures", role: "region", "aria-label": label, tabindex: 0 },
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, ...heads.map((head, i) => html("th", { class: kind(i) }, head)))),
      html("tbody", {}, ...body),
    ),
  );
}

/** As a datetime-local input takes it. @param {number} unixMs */
export const toLocalTime = (unixMs) =>
  new Date(unixMs - new Date(unixMs).getTimezoneOffset() * 60000).toISOString().slice(0, 16);

/** Such an input's value, as the server takes it. @param {string} value */
export const fromLocalTime = (value) => value && `${new Date(value).toISOString().slice(0, 16)}Z`;

/** Runs of neighbours that are in one division. @template T @param {T[]} items
 * @param {(item: T) => number | undefined} divisionOf */
export function byDivision(items, divisionOf) {
  /** @type {{division: number | undefined, items: T[]}[]} */
  const runs = [];
  for (const item of items) {
    const [last, division] = [runs.at(-1), divisionOf(item)];
    if (last && last.division === division) last.items.push(item);
    else runs.push({ division, items: [item] });
  }
  return runs;
}

/** The controls whose values are no longer those that they were made with.
 * @param {Record<string, {value: string}>} controls @param {Record<string, string>} before */
export const changesIn = (controls, before) =>
  Object.fromEntries(
    Object.entries(controls).flatMap(([key, { value }]) => (value === before[key] ? [] : [[key, value]])),
  );

/** @param {Record<string, {value: string}>} controls */
export const valuesOf = (controls) => changesIn(controls, {});
