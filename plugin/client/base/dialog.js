import { button, form, html } from "./dom.js";
import { raiseNotices } from "./notices.js";
import { words } from "./words.js";

/** Shows something in front of the page until it is closed. @param {string} title
 * @param {import("./dom.js").Child[]} content */
export function showModal(title, ...content) {
  const onclose = () => {
    raiseNotices();
    dialog.remove();
  };
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { "aria-label": title, onclose }, html("h2", {}, title), ...content);
  document.body.append(dialog);
  dialog.showModal();
  raiseNotices();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Shows a form until `submit` succeeds or the player cancels. @param {string} title @param {string} action
 * @param {() => Promise<string>} submit Gives what was wrong, or nothing.
 * @param {import("./dom.js").Child[]} fields */
export function openDialog(title, action, submit, ...fields) {
  const problem = html("p", { class: "problem", role: "alert" });
  const buttons = [html("button", { class: "primary" }, action), button(words.cancel, () => dialog.close())];
  let isUnderWay = false;
  /** @param {() => Promise<string>} way */
  const attempt = async (way) => {
    // A second press must not send a file, or give a penalty, twice.
    if (isUnderWay) return;
    isUnderWay = true;
    buttons[0].ariaDisabled = "true";
    problem.textContent = await way();
    isUnderWay = false;
    buttons[0].ariaDisabled = null;
    if (!problem.textContent) dialog.close();
  };
  const dialog = showModal(
    title,
    form({}, () => attempt(submit), ...fields, problem, html("div", { class: "actions" }, ...buttons)),
  );
  return { attempt, element: dialog };
}
