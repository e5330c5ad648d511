// What is said over every screen: a passing word, and a lasting warning.
import { html } from "./dom.js";

const TOAST_MS = 6000;
const READING_MS_A_LETTER = 80;

export const banner = html("p", { class: "banner", role: "alert" });
export const toast = html("p", { class: "toast", role: "alert" });
let toastTimer = 0;

/** @param {string} text */
export function showToast(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    () => (toast.textContent = ""),
    Math.max(TOAST_MS, text.length * READING_MS_A_LETTER),
  );
}
