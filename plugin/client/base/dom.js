// Building elements. Strings always become text nodes, so nobody's words can become markup.
import { isResting, once, submitOnce } from "./once.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Child[]} children */
const nodesOf = (children) =>
  children.flatMap((child) => (child ? (typeof child === "string" ? new Text(child) : child) : []));

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} attributes
 * @param {Child[]} children */
export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} T @param {T} tag @param {Attributes} attributes
 * @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {Child} label @param {() => unknown} action If it gives a promise, presses are ignored until that settles.
 * @param {Attributes} attributes */
export const button = (label, action, attributes = {}) =>
  html("button", { type: "button", onclick: once(action), ...attributes }, label);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => html("label", { class: "field" }, html("span", {}, label), control);

/** @param {[string | number, string][]} options Values and labels. @param {string | number} chosen
 * @param {Attributes} attributes */
export const select = (options, chosen, attributes = {}) =>
  html(
    "select",
    attributes,
    ...options.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );

/** @param {string} label @param {HTMLInputElement} box */
export const ticked = (label, box) => html("label", { class: "ticked" }, box, label);

/** @param {Child[]} children */
export const note = (...children) => html("p", { class: "muted" }, ...children);

/** A line of a list. @param {Child} title @param {string} detail @param {Child[]} actions */
export const row = (title, detail, ...actions) =>
  html("li", {}, html("div", {}, html("b", {}, title), html("span", { class: "muted" }, detail)), ...actions);

/** A line about a list, at its end. @param {string} text */
export const remark = (text) => html("li", { class: "muted" }, text);

/** @param {string} title @param {Child[]} content */
export const section = (title, ...content) =>
  html("section", { class: "panel" }, html("h2", {}, title), ...content);

/** A form that is never submitted to a server. @param {Attributes} attributes @param {() => unknown} action
 * @param {Child[]} children */
export function form(attributes, action, ...children) {
  const element = html("form", attributes, ...children);
  submitOnce(element, action);
  return element;
}

/** Leaves unchanged text alone, so that a screen reader does not repeat it. @param {Element} element
 * @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, Map<string | null, Node>>} Its children, by their markup when they were made. */
const drawn = new WeakMap();

/** Like fill, but keeps each child that would look the same, so that a click under way or the focus is
 * not lost. A child's handlers must depend only on what its markup shows. @param {Element} element
 * @param {Child[]} children */
export function refill(element, ...children) {
  const [earlier, now] = [drawn.get(element), new Map()];
  const wanted = new Set();
  for (const fresh of nodesOf(children)) {
    const markup = fresh instanceof Element ? fresh.outerHTML : fresh.textContent;
    const node = (!now.has(markup) && earlier?.get(markup)) || fresh;
    now.set(markup, node);
    wanted.add(node);
  }
  drawn.set(element, now);
  for (const old of [...element.childNodes]) if (!wanted.has(old)) old.remove();
  let next = element.firstChild;
  for (const node of wanted)
    if (node === next) next = node.nextSibling;
    else element.insertBefore(node, next);
}

/** Like fill, for what changes while it is being worked in: the elements that are there take on the looks and
 * clicks of the new ones, and so keep the focus. A form is kept as it is, with what has been typed, unless its
 * markup differs. @param {Element} element @param {Child[]} children */
export function mend(element, ...children) {
  const wanted = nodesOf(children);
  const present = [...element.childNodes];
  for (const extra of present.slice(wanted.length)) extra.remove();
  for (const [index, fresh] of wanted.entries()) {
    const old = present[index];
    if (!old) {
      element.append(fresh);
    } else if (
      old instanceof HTMLElement &&
      fresh instanceof HTMLElement &&
      old.tagName === fresh.tagName &&
      old.tagName !== "FORM"
    ) {
      if (isResting(old)) fresh.ariaDisabled = "true";
      for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of fresh.attributes)
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      old.onclick = fresh.onclick;
      mend(old, ...fresh.childNodes);
    } else if (!old.isEqualNode(fresh)) {
      old.replaceWith(fresh);
    }
  }
}
