// The dialog of this browser's own settings.
import { showModal } from "./base/dialog.js";
import { button, field, html, note, select, ticked } from "./base/dom.js";
import { showToast } from "./base/notices.js";
import { changeSettings, LONGEST_LAG_MS, settings } from "./base/stored.js";
import { changeLanguage, language, words } from "./base/words.js";
import { languages } from "./lang/list.js";

const text = words.settings;

export function applyTheme() {
  const isDark = settings.theme
    ? settings.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  const barColor = getComputedStyle(document.documentElement).getPropertyValue("--panel");
  document.querySelector("[name=theme-color]")?.setAttribute("content", barColor);
}

export function languageField(onChanged = () => {}) {
  const choice = select(
    Object.entries(languages).map(([code, { name }]) => [code, name]),
    language,
  );
  choice.onchange = async () => {
    if (await changeLanguage(choice.value)) return onChanged();
    choice.value = language;
    showToast(words.bar.unreachable);
  };
  return field(text.language, choice);
}

/** @param {string} label @param {"hasSound" | "hasVoice"} name */
function switchFor(label, name) {
  const box = html("input", { type: "checkbox", checked: settings[name] });
  box.onchange = () => changeSettings({ [name]: box.checked });
  return ticked(label, box);
}

/** @param {() => import("./base/dom.js").Child[]} accountActions */
export function openSettings(accountActions) {
  const reopen = () => {
    dialog.close();
    openSettings(accountActions);
  };
  const theme = select([["", text.automatic], ...Object.entries(text.themes)], settings.theme);
  theme.onchange = () => {
    changeSettings({ theme: theme.value });
    applyTheme();
  };
  const lag = html("input", {
    type: "number",
    min: 0,
    max: LONGEST_LAG_MS,
    required: true,
    value: settings.lagMs,
  });
  lag.onchange = () => lag.reportValidity() && changeSettings({ lagMs: lag.valueAsNumber });
  const allowNotices = button(text.notify, async () => {
    allowNotices.hidden = (await Notification.requestPermission()) === "granted";
  });
  const dialog = showModal(
    text.title,
    html("div", { class: "row" }, languageField(reopen), field(text.theme, theme)),
    field(text.lag, lag),
    note(text.lagHint),
    switchFor(text.sound, "hasSound"),
    switchFor(text.voice, "hasVoice"),
    window.Notification?.permission === "default" && allowNotices,
    html("div", { class: "actions account" }, ...accountActions()),
    html(
      "div",
      { class: "actions" },
      button(words.close, () => dialog.close(), { class: "primary" }),
    ),
  );
}
