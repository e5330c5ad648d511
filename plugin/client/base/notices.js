// What is said over every screen: a passing word, and a lasting warning.
import { html } from "./dom.js";
import { tray } from "./tray.js";

const TOAST_MS = 6000;
const READING_MS_A_LETTER = 80;

export const banner = html("p", { class: "banner", role: "alert" });
export const toast = html("p", { class: "toast", role: "alert" });
const overlay = html("div", { class: "overlay" }, banner, tray, toast);
let toastTimer = 0;

/** All else is dimmed and deaf behind a dialog, so these go with the topmost one. */
export function raiseNotices() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (overlay.parentNode !== host) host.append(overlay);
}

/** @param {string} text */
export function showToast(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    () => (toast.textContent = ""),
    Math.max(TOAST_MS, text.length * READING_MS_A_LETTER),
  );
}
