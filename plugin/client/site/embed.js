// The page for another site's frame: a board, the rating list or a tournament's standings, kept up to date.
import { html, note, refill } from "../base/dom.js";
import { shownName } from "../base/protocol.js";
import { keepDrawing, loadSite, readApi, site } from "../base/site.js";
import { language, loadFirstLanguage, words } from "../base/words.js";
import { miniature } from "../board/miniature.js";
import { text } from "./phrasebook.js";

const BOARD_MS = 2000;
const TABLE_MS = 60000;

const query = new URLSearchParams(location.search);
const limit = encodeURIComponent(query.get("limit") ?? 20);
const main = html("main", { class: "embed" });

/** @param {string} href Of the same thing on the site. @param {import("../base/dom.js").Child[]} content */
const show = (href, ...content) =>
  refill(main, ...content, html("a", { class: "muted", href, target: "_blank" }, site.name));

/** Says why there is nothing. What is there stays while the server cannot be reached.
 * @param {null | undefined} answer */
function showLack(answer, refusal = text.notShown) {
  if (answer === null || !main.hasChildNodes())
    show("./", note(answer === null ? refusal : words.bar.unreachable));
}

/** @param {string} caption @param {string[]} heads @param {(string | number)[][]} rows */
const table = (caption, heads, rows) => [
  html("h1", {}, caption),
  rows.length
    ? html(
        "table",
        {},
        html("thead", {}, html("tr", {}, ...heads.map((head) => html("th", {}, head)))),
        html(
          "tbody",
          {},
          ...rows.map((cells) => html("tr", {}, ...cells.map((cell) => html("td", {}, `${cell}`)))),
        ),
      )
    : note(text.nothing),
];

async function drawRatings() {
  const answer = await readApi(`ratings?limit=${limit}`);
  if (!answer) return showLack(answer);
  /** @type {{place: number, rating: number, player: import("../base/protocol.js").Player}[]} */
  const players = answer.players;
  const rows = players.map(({ place, player, rating }) => [
    place,
    shownName(player),
    words.rank(player.rank, player.uncertain),
    Math.round(rating),
  ]);
  show("./", ...table(text.ratings, [text.place, text.name, text.rank, text.rating], rows));
}

/** @param {string} event */
async function drawStandings(event) {
  const path = `events/${encodeURIComponent(event)}`;
  const answer = await readApi(`${path}?limit=${limit}`);
  if (!answer) return showLack(answer);
  /** @type {{place: number, name: string, club: string, score: number, division?: number}[]} */
  const standings = answer.standings;
  const isLeague = standings.some(({ division }) => division);
  const rows = standings.map(({ place, name, club, score, division }) => [
    ...(isLeague ? [division ?? ""] : []),
    place,
    name,
    club,
    score.toLocaleString(language),
  ]);
  const heads = [...(isLeague ? [text.division] : []), text.place, text.name, text.club, text.score];
  show(`${path}?lang=${language}`, ...table(answer.tournament.title || answer.name, heads, rows));
}

/** A game that is not being played, or a player's latest. @param {string} which */
async function readRestingGame(which) {
  const latest = query.has("game")
    ? { games: [{ id: which }] }
    : await readApi(`games?player=${which}&limit=1`);
  if (!latest) return latest;
  const game = latest.games.length ? await readApi(`games/${latest.games[0].id}`) : null;
  return game && { ...game, last: game.moves.at(-1)?.point, move_count: game.moves.length };
}

let restsUntilMs = 0;

/** Only `live` may be asked for so often. @param {string} which An id or a name, fit for an address. */
async function drawBoard(which) {
  const live = await readApi(`live/${which}`);
  if (!live) return showLack(live);
  if (!live.games.length && Date.now() < restsUntilMs) return;
  const game = live.games[0] ?? (await readRestingGame(which));
  restsUntilMs = live.games.length ? 0 : Date.now() + TABLE_MS;
  if (!game)
    return showLack(game, query.has("game") ? text.notShown : text.noGame(query.get("player") ?? ""));
  show(`./#game=${game.id}`, miniature(game));
}

document.documentElement.dataset.theme = query.get("theme") === "dark" ? "dark" : "light";
await Promise.all([loadFirstLanguage(query.get("lang")), loadSite()]);
document.documentElement.lang = language;
document.title = site.name;
document.body.append(main);
const [which, event] = [query.get("game") ?? query.get("player"), query.get("event")];
if (which) keepDrawing(main, BOARD_MS, () => drawBoard(encodeURIComponent(which)));
else keepDrawing(main, TABLE_MS, event ? () => drawStandings(event) : drawRatings);
