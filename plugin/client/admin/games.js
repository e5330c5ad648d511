// The console's section for games: those under way, finished ones, and starting one.
import { field, form, html, note, section, select } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { words } from "../base/words.js";
import { gameLink } from "../game/record.js";
import { text as consoleText } from "./console-words.js";
import { actionForm, andThen, confirmButton, nameInput, table } from "./parts.js";

/** @typedef {import("./sections.js").Scene} Scene */
/** @typedef {import("../base/protocol.js").Summary} Summary */

const text = consoleText.games;
const SIZES = [19, 13, 9];

export const title = () => text.title;
export const REDRAW_MS = 10000;

/** @param {Scene} scene @param {Summary} game */
function annulButton({ server, redraw }, game) {
  const reason = html("input", { maxlength: 240, autocomplete: "off" });
  const annul = () => andThen(server.ask("annul", { record: game.id, reason: reason.value }), redraw);
  const isOurs = !game.remote || game.result;
  return (
    isOurs &&
    game.result?.text !== "Void" &&
    confirmButton(text.annul, text.annulHint(words.lobby.pairing(game)), annul, field(text.reason, reason))
  );
}

/** @param {Scene} scene @param {string} label @param {Summary[]} games @param {string} lastHead
 * @param {(game: Summary) => string} lastCell */
const gameTable = (scene, label, games, lastHead, lastCell) =>
  table(
    label,
    [text.players, text.began, text.terms, lastHead, ""],
    games.map((game) => [
      html("a", { href: gameLink(game.id) }, words.lobby.pairing(game)),
      consoleText.moment(game.started_unix_s),
      words.terms(game.terms),
      lastCell(game),
      annulButton(scene, game),
    ]),
  );

/** @param {Scene} scene */
async function underWay(scene) {
  const { reply, problem } = await scene.server.query("games", "games");
  if (!reply) return section(text.underWay, note(problem));
  return section(
    text.underWay,
    gameTable(scene, text.underWay, reply.games, text.room, ({ room }) => room),
    reply.total > reply.games.length && note(words.listCut),
  );
}

/** @param {Scene} scene */
async function finished(scene) {
  const name = scene.place.get("name") ?? "";
  const input = nameInput({ value: name, required: false });
  const search = () => scene.go(scene.linkTo({ name: input.value.trim() }));
  const before = scene.place.get("before") ?? undefined;
  const { reply, problem } = await scene.server.query("results", "results", { name: name || "*", before });
  const older = reply?.next_before && scene.linkTo({ name, before: reply.next_before });
  return section(
    text.finished,
    form({ class: "inline action-form" }, search, field(text.player, input), html("button", {}, text.find)),
    reply ? gameTable(scene, text.finished, reply.games, text.result, words.result) : note(problem),
    !!older && html("a", { href: older }, text.older),
  );
}

/** @param {Scene} scene */
function starter({ server, redraw }) {
  const [black, white] = [nameInput(), nameInput()];
  const size = select([["", text.asInRoom], ...SIZES.map(sizeOption)], "");
  const handicap = html("input", { type: "number", min: 0, max: 9, value: 0 });
  const start = () => {
    const terms = { size: size.value, handicap: handicap.value };
    return andThen(server.ask("startgame", { black: black.value, white: white.value, ...terms }), () => {
      black.value = white.value = "";
      showToast(text.started);
      return redraw();
    });
  };
  /** @param {HTMLElement[]} fields */
  const pair = (...fields) => html("div", { class: "row" }, ...fields);
  return section(
    text.start,
    note(text.startHint),
    actionForm(
      text.start,
      start,
      pair(field(words.colors.black, black), field(words.colors.white, white)),
      pair(field(text.board, size), field(text.handicap, handicap)),
    ),
  );
}

/** @param {number} lines @returns {[number, string]} */
const sizeOption = (lines) => [lines, `${lines}×${lines}`];

/** @param {Scene} scene */
export async function draw(scene) {
  return [await underWay(scene), await finished(scene), starter(scene)];
}
