// The player's language, and the page's words in it.
import { readCatalogue, translatorOf } from "../lang/catalogue.js";
import { languages } from "../lang/list.js";
import { pageWords } from "../lang/phrasebook.js";
import { changeSettings, settings } from "./stored.js";

export let language = "en";
let translator = translatorOf();
let latestWish = language;
/** @type {Promise<unknown> | undefined} */
let completing;
let hasAllWords = true;

/** @type {(() => void)[]} */
const phrasebooks = [];

/** @param {any} live @param {object} source */
function overwrite(live, source) {
  for (const [key, value] of Object.entries(source))
    if (typeof value === "object") overwrite((live[key] ??= Array.isArray(value) ? [] : {}), value);
    else live[key] = value;
}

/** Words that change with the language in place, so that a module may keep hold of a part of them.
 * @template {object} Words @param {(translator: import("../lang/catalogue.js").Translator) => Words} phrasebook */
export function translated(phrasebook) {
  const live = /** @type {Words} */ ({});
  const follow = () => overwrite(live, phrasebook(translator));
  phrasebooks.push(follow);
  follow();
  return live;
}

export const words = translated(pageWords);

/** @param {string} code @param {boolean} isWhole */
async function fetchTranslator(code, isWhole) {
  if (code === "en") return translatorOf();
  const response = await fetch(`lang/${isWhole ? "" : "first/"}${code}.mo`);
  if (!response.ok) throw new Error(`no catalogue for ${code}`);
  return translatorOf(readCatalogue(await response.arrayBuffer()), languages[code].pluralForm);
}

/** False if the catalogue cannot be had, which leaves the language as it is. @param {string} code
 * @param {boolean} isWhole Or else it has only the sentences of the modules that load at once. */
async function load(code, isWhole) {
  latestWish = code;
  const fetched = await fetchTranslator(code, isWhole).catch(() => undefined);
  if (fetched && code === latestWish) {
    [language, translator, hasAllWords] = [code, fetched, isWhole || code === "en"];
    for (const follow of phrasebooks) follow();
  } else if (code === latestWish) {
    latestWish = language;
  }
  return Boolean(fetched);
}

/** The one that is named, or was chosen here before, or else the browser's. @param {string | null} [named] */
export function loadFirstLanguage(named) {
  const wanted = [named ?? settings.language, ...navigator.languages].flatMap((tag) => [
    tag,
    tag.split("-")[0],
  ]);
  return load(wanted.find((code) => Object.hasOwn(languages, code)) ?? "en", false);
}

/** Fetches the sentences of the server and of the other screens. Gives nothing if they are here already. */
export function loadAllWords() {
  if (hasAllWords) return undefined;
  return (completing ??= load(latestWish, true).finally(() => (completing = undefined)));
}

/** What is drawn already must be drawn again, for which the window gets a "translate" event.
 * @param {string} code */
export async function changeLanguage(code) {
  if (!(await load(code, true))) return false;
  changeSettings({ language });
  dispatchEvent(new Event("translate"));
  return true;
}
