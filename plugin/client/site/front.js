// What the first screen shows beside the form: the welcome, the games being played and the tournaments.
import { html, note, refill, row, section } from "../base/dom.js";
import { once } from "../base/once.js";
import { keepDrawing, readApi, site } from "../base/site.js";
import { language, words } from "../base/words.js";
import { miniature } from "../board/miniature.js";
import { gameLink } from "../game/record.js";
import { paragraphs } from "./about.js";
import { text } from "./phrasebook.js";

const REDRAW_MS = 5000;
const MOST_BOARDS = 6;
const MOST_TOURNAMENTS = 5;

/** @param {import("../events/protocol.js").Heading} tournament */
function tournamentRow({ name, title, stage, players, round, rounds }) {
  const progress = stage === "closed" ? text.finished : round > 0 && text.roundOf(round, rounds);
  return row(
    html("a", { href: `events/${encodeURIComponent(name)}?lang=${language}` }, title || name),
    [text.players(players), progress].filter(Boolean).join(" · "),
  );
}

/** @param {() => Promise<unknown>} look Enters without a name, and shows what the address names. */
export function frontPage(look) {
  const [boards, tournaments] = [html("ul", { class: "boards" }), html("ul", { class: "rows" })];
  const noGames = note(words.lobby.noGames);
  const gamesPanel = section(words.lobby.games, boards, noGames);
  const tournamentsPanel = section(text.tournaments, tournaments);
  gamesPanel.hidden = tournamentsPanel.hidden = true;
  const element = html(
    "div",
    { class: "front" },
    site.welcome && html("div", { class: "panel welcome" }, ...paragraphs(site.welcome)),
    site.rules &&
      html("details", { class: "panel" }, html("summary", {}, text.rules), ...paragraphs(site.rules)),
    gamesPanel,
    tournamentsPanel,
  );

  const enter = once(look);
  /** @param {import("../board/miniature.js").Glimpse} game */
  function tile(game) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      event.preventDefault();
      history.pushState(null, "", gameLink(game.id));
      enter(event);
    };
    return html("li", {}, html("a", { href: gameLink(game.id), onclick }, miniature(game)));
  }

  async function draw() {
    const [live, events] = await Promise.all(
      [`live?limit=${MOST_BOARDS}`, `events?limit=${MOST_TOURNAMENTS}`].map(readApi),
    );
    if (live === undefined || events === undefined) return;
    refill(boards, ...(live?.games ?? []).map(tile));
    refill(tournaments, ...(events?.tournaments ?? []).map(tournamentRow));
    gamesPanel.hidden = !live;
    noGames.hidden = boards.hasChildNodes();
    tournamentsPanel.hidden = !tournaments.hasChildNodes();
  }

  if (!site.closed) keepDrawing(element, REDRAW_MS, draw);
  return element;
}
