import { button, form, html } from "./dom.js";
import { words } from "./words.js";

/** Shows a form until `submit` succeeds or the player cancels. @param {string} title @param {string} action
 * @param {() => Promise<string>} submit Gives what was wrong, or nothing. @param {HTMLElement[]} fields */
export function openDialog(title, action, submit, ...fields) {
  const problem = html("p", { class: "problem", role: "alert" });
  const buttons = [html("button", { class: "primary" }, action), button(words.cancel, () => dialog.close())];
  const onSubmit = async () => {
    problem.textContent = await submit();
    if (!problem.textContent) dialog.close();
  };
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    form(
      {},
      onSubmit,
      html("h2", {}, title),
      ...fields,
      problem,
      html("div", { class: "actions" }, ...buttons),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
