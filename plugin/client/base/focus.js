// The keyboard's place is never lost, Escape cancels a question, and the arrows reach the board.

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0 && !element.closest("[inert]");

/** Puts the focus on a part of the page, so that Tab goes on from there. A child that has the attribute
 * `data-focus` takes it instead. @param {Element} part */
export function focusOn(part) {
  const target = /** @type {HTMLElement} */ (
    [...part.querySelectorAll("[data-focus]")].find(isShown) ?? part
  );
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Whether a key belongs to a field or a dialog, and so not to the screen. @param {KeyboardEvent} event */
export const isKeyTaken = ({ target, defaultPrevented, altKey, ctrlKey, metaKey }) =>
  defaultPrevented ||
  altKey ||
  ctrlKey ||
  metaKey ||
  (target instanceof Element && target.closest("input, select, textarea, dialog, [role=log]") !== null);

/** When the control that has the focus is removed, hidden or disabled, the nearest thing around it takes over. */
function catchDroppedFocus() {
  /** @type {Element[]} The control, and all that it was in. */
  let path = [];
  addEventListener(
    "focusin",
    (event) => (path = event.composedPath().filter((each) => each instanceof Element)),
  );
  new MutationObserver(() => {
    const [control, ...around] = path;
    if (
      !control ||
      (control.isConnected && !control.closest(":disabled, [hidden], [inert], dialog:not([open])"))
    )
      return;
    const heir = around.find((each) => each.matches("li, form, section, dialog, main") && isShown(each));
    const fallback = document.querySelector("dialog[open]") ?? document.querySelector("main");
    path = [];
    if (heir ?? fallback) focusOn(/** @type {Element} */ (heir ?? fallback));
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "inert"],
  });
}

/** A dialog closes by itself. Any other question gives its cancelling button the attribute `data-escape`.
 * @param {KeyboardEvent} event */
function onEscape(event) {
  if (event.key !== "Escape" || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-escape]")]).findLast(isShown)?.click();
}

/** The keys that move about a board go to it from anywhere on its screen. @param {KeyboardEvent} event */
function onBoardKey(event) {
  const { key, repeat, shiftKey } = event;
  const board = /** @type {SVGElement | null} */ (document.querySelector("[role=application][data-focus]"));
  if (!board || event.target === board || isKeyTaken(event) || !/^(Arrow|Home$|End$)/.test(key)) return;
  board.focus({ preventScroll: true });
  const passedOn = new KeyboardEvent("keydown", { key, repeat, shiftKey, cancelable: true });
  if (!board.dispatchEvent(passedOn)) event.preventDefault();
}

/** Call it once, as the page starts. */
export function mindKeyboard() {
  catchDroppedFocus();
  addEventListener("keydown", onEscape);
  addEventListener("keydown", onBoardKey);
}
