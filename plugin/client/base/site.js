// How the club presents itself, and reading the HTTP API, which needs no login.
import { html } from "./dom.js";

const FAVICON = "icon.svg";

/** As the API's `site` has it. Each line of the welcome and of the rules is a paragraph.
 * @type {{name: string, welcome: string, rules: string, logo: string | null, closed: boolean}} */
export const site = { name: "Tachiai", welcome: "", rules: "", logo: null, closed: false };

/** Gives null for a refusal, and nothing if the server is busy or cannot be reached.
 * @param {string} path @returns {Promise<any>} */
export async function readApi(path) {
  try {
    const response = await fetch(`api/v1/${path}`);
    if (response.ok) return await response.json();
    return response.status < 429 ? null : undefined;
  } catch {
    return undefined;
  }
}

/** What shows the site must be drawn again, for which the window gets a "site" event. */
export async function loadSite() {
  Object.assign(site, await readApi("site"));
  document.querySelector("link[rel=icon]")?.setAttribute("href", site.logo ?? FAVICON);
  dispatchEvent(new Event("site"));
}

/** @param {number} heightPx */
export const siteLogo = (heightPx) =>
  html("img", { class: "logo", src: site.logo ?? FAVICON, alt: "", height: heightPx });

/** Draws now, and again and again while `element` is in the page and can be seen. @param {Element} element
 * @param {number} pauseMs @param {() => Promise<unknown>} draw */
export async function keepDrawing(element, pauseMs, draw) {
  await draw();
  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    else if (!document.hidden) draw();
  }, pauseMs);
}
