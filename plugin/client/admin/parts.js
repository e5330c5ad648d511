// What the sections of the console are made of. An action gives what was wrong, or nothing, as `server.ask` does.
import { openDialog } from "../base/dialog.js";
import { button, form, html, note } from "../base/dom.js";
import { text } from "./console-words.js";

/** @typedef {import("../base/dom.js").Child} Child */
/** @typedef {() => Promise<string>} Action */

/** @param {Child[]} children */
export const actions = (...children) => html("div", { class: "actions" }, ...children);

/** For a player's name. @param {import("../base/dom.js").Attributes} attributes */
export const nameInput = (attributes = {}) =>
  html("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    ...attributes,
  });

/** On a narrow screen each row becomes a card, with the heads as labels. The first cell names its row, and a
 * column of buttons has an empty head. @param {string} label @param {string[]} heads
 * @param {(Child | Child[])[][]} rows @param {string} whenEmpty */
export function table(label, heads, rows, whenEmpty = text.nothing) {
  /** @param {Child | Child[]} content @param {number} column */
  const cell = (content, column) =>
    column
      ? html("td", { "data-label": heads[column] }, html("div", {}, ...[content].flat()))
      : html("th", { scope: "row" }, ...[content].flat());
  if (!rows.length) return note(whenEmpty);
  return html(
    "table",
    { class: "records", "aria-label": label },
    html("thead", {}, html("tr", {}, ...heads.map((head) => html(head ? "th" : "td", {}, head)))),
    html("tbody", {}, ...rows.map((cells) => html("tr", {}, ...cells.map(cell)))),
  );
}

/** A form with one button, which acts once however often it is pressed, and says what was wrong.
 * @param {string} label @param {Action} action @param {Child[]} fields */
export function actionForm(label, action, ...fields) {
  const problem = html("p", { class: "problem", role: "alert" });
  let isBusy = false;
  const submit = async () => {
    if (isBusy) return;
    isBusy = true;
    problem.textContent = ""; // or a redraw by the action would replace the form, with what has been typed
    problem.textContent = await action();
    isBusy = false;
  };
  const press = html("button", { class: "primary" }, label);
  return form({ class: "action-form" }, submit, ...fields, actions(press), problem);
}

/** A button for what is hard to take back, which first asks in a dialog.
 * @param {string} label @param {string} consequence @param {Action} action
 * @param {Child[]} fields Further things to ask, such as a reason. */
export const confirmButton = (label, consequence, action, ...fields) =>
  button(label, () => {
    if (!document.querySelector("dialog[open]"))
      openDialog(label, label, action, html("p", {}, consequence), ...fields);
  });

/** Follows an action that has succeeded with `next`, such as a redraw. @param {Promise<string>} outcome
 * @param {() => unknown} next */
export async function andThen(outcome, next) {
  const problem = await outcome;
  if (!problem) await next();
  return problem;
}
