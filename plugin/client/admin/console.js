// The console's frame: a tab for each section that the player may use, and the one that the address names.
import { loadStylesheet } from "../base/demand.js";
import { fill, html, mend, note, section } from "../base/dom.js";
import { words } from "../base/words.js";
import { text } from "./console-words.js";
import { sectionsFor } from "./sections.js";

await loadStylesheet("admin/console.css");

const element = html("main", { class: "page console" });
/** Counts the drawings, of which only the latest is wanted. */
let turn = 0;
let shownId = "";
let redrawTimer = 0;

/** @param {string} admin @param {Record<string, string | number | undefined>} rest */
const linkOf = (admin, rest = {}) =>
  `#${new URLSearchParams(Object.entries({ admin, ...rest }).flatMap(([key, value]) => (value ? [[key, `${value}`]] : [])))}`;

/** @param {import("../visit.js").Visit} visit @param {URLSearchParams} place */
export async function drawConsole(visit, place) {
  const { server, upstream, lobby } = visit;
  const ownTurn = ++turn;
  clearTimeout(redrawTimer);
  const sections = await Promise.all(
    sectionsFor(lobby.self).map(async ({ id, load }) => ({ id, ...(await load()) })),
  );
  const chosen = sections.find(({ id }) => id === place.get("admin")) ?? sections.at(0);
  if (!chosen) return html("main", { class: "page" }, section(words.bar.manage, note(text.notYours)));

  const redraw = async () => {
    if (element.isConnected && shownId === chosen.id)
      await drawConsole(visit, new URLSearchParams(location.hash.slice(1)));
  };
  const content = await chosen.draw({
    server,
    self: lobby.self,
    upstream,
    place,
    linkTo: (rest) => linkOf(chosen.id, rest),
    go: (link) => visit.go(link),
    redraw,
  });
  if (ownTurn !== turn) return element;

  const tabs = sections.map(({ id, title }) =>
    html("a", { href: linkOf(id), "aria-current": id === chosen.id && "page" }, title()),
  );
  const draw = element.isConnected && shownId === chosen.id ? mend : fill;
  const hadFocus = element.querySelector("nav")?.contains(document.activeElement);
  draw(element, html("nav", { "aria-label": words.bar.manage }, ...tabs), ...content);
  if (hadFocus && draw === fill) tabs[sections.indexOf(chosen)].focus();
  shownId = chosen.id;
  if (chosen.REDRAW_MS) redrawTimer = setTimeout(redraw, chosen.REDRAW_MS);
  return element;
}
