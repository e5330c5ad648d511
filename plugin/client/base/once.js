// A double click, a double tap or a second Enter does a thing once. The second of the two may come while the first
// is being answered, or may land on whatever has taken its button's place.

/** A control that is meant to be pressed in quick succession, such as "next move", has this attribute. */
const REPEATS = "[data-repeats]";
const DOUBLE_PRESS_MS = 500;
const SAME_PLACE_PX = { touch: 16, other: 3 };

/** @type {WeakSet<Element>} */
const resting = new WeakSet();

/** @param {Element} control */
export const isResting = (control) => resting.has(control);

/** A button's handler, which is deaf until its action has settled and a double press is over.
 * @param {() => unknown} action @returns {(event: Event) => Promise<unknown>} */
export const once =
  (action) =>
  async ({ currentTarget }) => {
    const control = /** @type {Element} */ (currentTarget);
    if (control.matches(REPEATS)) return action();
    if (resting.has(control)) return;
    resting.add(control);
    control.ariaDisabled = "true";
    const doublePress = new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS_MS));
    try {
      await action();
    } finally {
      await doublePress;
      resting.delete(control);
      control.ariaDisabled = null;
    }
  };

/** Runs a form's action, unless that is under way and nothing has been typed since.
 * @param {HTMLFormElement} form @param {() => unknown} action */
export function submitOnce(form, action) {
  /** @type {Event | null} */
  let underWay = null;
  form.addEventListener("input", () => (underWay = null));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (underWay) return;
    underWay = event;
    try {
      await action();
    } finally {
      if (underWay === event) underWay = null;
    }
  });
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event @param {string} selector */
const isWithin = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

function dropSecondClicks() {
  /** @type {MouseEvent | null} The latest click, if it was on a control. */
  let first = null;
  let isSecond = false;
  /** Not every phone counts taps, so time and place decide too. @param {PointerEvent} event */
  const onDown = (event) => {
    const reachPx = SAME_PLACE_PX[event.pointerType === "touch" ? "touch" : "other"];
    isSecond =
      first !== null &&
      isWithin(first, "button, a") &&
      event.timeStamp - first.timeStamp < DOUBLE_PRESS_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= reachPx;
    if (isSecond) event.stopImmediatePropagation();
  };
  /** A click by a key has no count. @param {MouseEvent} event */
  const isRepeat = ({ detail }) => detail > 0 && first !== null && (isSecond || detail > 1);
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (isRepeat(event)) return swallow(event);
    const isControl = isWithin(event, "button, a, summary, [type=checkbox]") && !isWithin(event, REPEATS);
    first = isControl ? event : null;
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("mousedown", (event) => isRepeat(event) && swallow(event), true); // it would move the focus
  addEventListener("click", onClick, true);
}

function dropSecondEnters() {
  let enteredAtMs = -Infinity;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isEnter = event.key === "Enter" && !event.isComposing && !isWithin(event, `textarea, ${REPEATS}`);
    if (isEnter && (event.repeat || event.timeStamp - enteredAtMs < DOUBLE_PRESS_MS)) return swallow(event);
    enteredAtMs = isEnter ? event.timeStamp : -Infinity;
  };
  addEventListener("keydown", onKey, true);
  for (const type of ["input", "pointerdown"]) addEventListener(type, () => (enteredAtMs = -Infinity), true);
}

/** Call it once, as the page starts. */
export function dropSecondPresses() {
  dropSecondClicks();
  dropSecondEnters();
}
