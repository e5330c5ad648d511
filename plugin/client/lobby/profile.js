// A player's page: their rating and their games.
import { blockSwitch } from "./account.js";
import { loadStylesheet, onDemand } from "../base/demand.js";
import { html, note, row, section } from "../base/dom.js";
import { ratingGraph } from "./graph.js";
import { caseSlot } from "./own-cases.js";
import { pagedList } from "../base/pages.js";
import { shownName } from "../base/protocol.js";
import { gameLink } from "../game/record.js";
import { talkButtons } from "../talk/listener.js";
import { words } from "../base/words.js";

const text = words.profile;

await loadStylesheet("lobby/profile.css");

/** @param {import("../base/protocol.js").Query} query @param {string} name @param {number} [before] A game's id. */
async function fetchGames(query, name, before) {
  const { reply, problem } = await query("results", "results", { name, before });
  const rows = (reply?.games ?? []).map((game) =>
    row(
      html("a", { href: gameLink(game.id) }, words.lobby.pairing(game)),
      `${words.date(game.started_unix_s)} · ${game.terms.width}×${game.terms.height} · ${words.result(game)}`,
      caseSlot(game.id),
    ),
  );
  return { rows, next: reply?.next_before, problem };
}

/** @param {import("../base/protocol.js").Server} server @param {string} name
 * @param {import("../base/protocol.js").Player} self */
export async function profileScreen(server, name, self) {
  const { query } = server;
  const isOwn = name.toLowerCase() === self.name.toLowerCase();
  const [studies, stats, ratings, games, block] = await Promise.all([
    onDemand(import("../study/list.js")).then(({ studiesOf }) => studiesOf(server, isOwn ? undefined : name)),
    query("stats", "stats", { name }),
    query("ratings", "rating", { name }),
    pagedList((before) => fetchGames(query, name, before), text.noGames),
    !isOwn && blockSwitch(server, name),
  ]);
  const player = stats.reply?.player;
  const history = [...(ratings.reply?.history ?? [])].reverse().sort((a, b) => a.unix_s - b.unix_s);
  const start = ratings.reply?.start;
  if (start) history.unshift({ ...history[0], ...start });
  const latest = history.at(-1);
  return html(
    "main",
    { class: "page" },
    html(
      "div",
      { class: "column" },
      section(
        player ? shownName(player) : name,
        player
          ? html("p", { class: "status" }, words.rank(player.rank, player.uncertain))
          : note(stats.problem),
        player && html("p", {}, text.record(player.wins, player.losses)),
        latest &&
          html("p", {}, text.rating(Math.round(latest.rating), Math.round(latest.deviation), latest.class)),
        history.length > 0 ? ratingGraph(history) : player && note(text.noRating),
        player && block && html("div", { class: "actions" }, ...talkButtons(player.name), block),
      ),
    ),
    html("div", { class: "column" }, section(text.games, ...games), studies),
  );
}
