// The rating list: its head in the lobby, and the whole on a screen of its own.
import { html, refill, section } from "../base/dom.js";
import { pagedList } from "../base/pages.js";
import { playerLink, shownName } from "../base/protocol.js";
import { words } from "../base/words.js";

const text = words.ratings;

const LEADER_COUNT = 5;
const PAGE_ROWS = 50;

/** @param {import("../base/protocol.js").Ranked} ranked */
const rankedRow = ({ place, rating, player }) =>
  html(
    "li",
    { class: "ranked" },
    html("span", { class: "muted place" }, `${place}`),
    html("div", {}, html("b", {}, html("a", { href: playerLink(player.name) }, shownName(player)))),
    html("span", { class: "muted" }, words.rank(player.rank, player.uncertain)),
    html("span", {}, `${Math.round(rating)}`),
  );

/** @param {HTMLElement} list @param {import("../base/protocol.js").Query} query */
export async function drawLeaders(list, query) {
  const { reply } = await query("best", "best", { limit: LEADER_COUNT });
  if (!reply) return;
  const whole = reply.next_from !== null && html("li", {}, html("a", { href: "#ratings" }, text.whole));
  refill(list, ...reply.players.map(rankedRow), whole);
}

/** @param {import("../base/protocol.js").Query} query */
export async function ratingsScreen(query) {
  const list = await pagedList(async (from) => {
    const { reply, problem } = await query("best", "best", { from, limit: PAGE_ROWS });
    return { rows: reply?.players.map(rankedRow) ?? [], next: reply?.next_from, problem };
  }, text.none);
  return html(
    "main",
    { class: "page narrow" },
    html("div", { class: "column" }, section(text.title, ...list)),
  );
}
