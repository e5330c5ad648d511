// Loading a part of the page when it is first needed.
import { html } from "./dom.js";
import { showToast } from "./notices.js";
import { loadAllWords, words } from "./words.js";

/** Also waits for its words. Tells the player if it fails, since a browser does not ask again for a module that it could not get.
 * @template T @param {Promise<T>} loading Such as that of an `import()`. */
export async function onDemand(loading) {
  try {
    const [loaded] = await Promise.all([loading, loadAllWords()]);
    return loaded;
  } catch (error) {
    showToast(words.bar.reload);
    throw error;
  }
}

/** A module awaits this at its top, so that its screen never shows unstyled. @param {string} href */
export const loadStylesheet = (href) =>
  new Promise((onload, onerror) =>
    document.head.append(html("link", { rel: "stylesheet", href, onload, onerror })),
  );
