// Every word that the page itself shows, in the player's language.
import { english } from "../lang/english.js";
import { japanese } from "../lang/japanese.js";
import { changeSettings, settings } from "./stored.js";

const wanted = [settings.language, ...navigator.languages].map((tag) => tag.split("-")[0]);

export let language = wanted.find((code) => code === "en" || code === "ja") ?? "en";

/** @type {(() => void)[]} */
const phrasebooks = [];

/** @param {any} live @param {object} source */
function overwrite(live, source) {
  for (const [key, value] of Object.entries(source))
    if (typeof value === "object") overwrite((live[key] ??= Array.isArray(value) ? [] : {}), value);
    else live[key] = value;
}

/** Words that change with the language in place, so that a module may keep hold of a part of them.
 * @template {object} Words @param {Words} en @param {Words} ja */
export function translated(en, ja) {
  const live = /** @type {Words} */ ({});
  const follow = () => overwrite(live, language === "ja" ? ja : en);
  phrasebooks.push(follow);
  follow();
  return live;
}

export const words = translated(english, japanese);

/** What is drawn already must be drawn again, for which the window gets a "translate" event.
 * @param {"en" | "ja"} code */
export function changeLanguage(code) {
  language = code;
  changeSettings({ language });
  for (const follow of phrasebooks) follow();
  dispatchEvent(new Event("translate"));
}
