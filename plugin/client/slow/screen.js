// My games: a member's correspondence games and challenges, their holiday and mail, and a teacher's boards.
import { digits } from "../base/clock.js";
import { openDialog } from "../base/dialog.js";
import { button, field, form, html, note, remark, row, section, select, ticked } from "../base/dom.js";
import { opponentOf, shownName, upTo } from "../base/protocol.js";
import { language, words } from "../base/words.js";
import { gameLink } from "../game/record.js";
import { usualKomi } from "../lobby/challenge.js";
import { text } from "./words.js";

/** @typedef {import("../visit.js").Visit} Visit */
/** @typedef {import("./protocol.js").MyGames} MyGames */
/** @typedef {(command: string, args: import("../base/protocol.js").Arguments) => Promise<void>} Change */

const MOVE_DAYS = [1, 2, 3, 5, 7, 14];
const USUAL_MOVE_DAYS = 3;
const USUAL_HOLIDAY_DAYS = 7;
const MAX_BOARDS = 12;

/** @param {number[]} numbers @param {number} chosen @param {import("../base/dom.js").Attributes} [attributes] */
const numberSelect = (numbers, chosen, attributes) =>
  select(
    numbers.map((number) => [number, `${number}`]),
    chosen,
    attributes,
  );

/** @param {import("./protocol.js").Row} game */
function gameRow({ id, opponent, size, move_count, awaited, paused, left_ms }) {
  const facts = [
    awaited && text.yours,
    `${size}×${size}`,
    words.table.move(move_count),
    text.left(digits(left_ms)),
    paused && text.paused,
  ];
  const open = html(
    "a",
    { class: awaited ? "button primary" : "button", href: gameLink(id) },
    words.lobby.open,
  );
  return row(shownName(opponent), facts.filter(Boolean).join(" · "), open);
}

/** @param {import("./protocol.js").Offer} offer @param {Visit} visit */
function challengeRow({ from, to, color, terms, number }, { lobby, server }) {
  const { challengeTo, challengeFrom, yourColor, accept, withdraw, decline } = words.lobby;
  const isOwn = from === lobby.self.name;
  const name = isOwn ? to : from;
  return row(
    isOwn ? challengeTo(name) : challengeFrom(name),
    `${words.terms(terms)} · ${yourColor(color && !isOwn ? opponentOf(color) : color)}`,
    !isOwn && button(accept, () => server.send("accept", { name, number }), { class: "primary" }),
    button(isOwn ? withdraw : decline, () => server.send("decline", { name })),
  );
}

/** @param {Visit} visit */
function openOffer({ lobby, server: { ask } }) {
  const labels = words.challenge;
  const name = html("input", { required: true, maxlength: 10, autocapitalize: "off", spellcheck: "false" });
  const days = numberSelect(MOVE_DAYS, USUAL_MOVE_DAYS);
  const size = select(
    [19, 13, 9].map((side) => [side, `${side}×${side}`]),
    19,
  );
  const color = select([["nigiri", labels.drawn], ...Object.entries(words.colors)], "nigiri");
  const handicap = select(
    [0, 2, 3, 4, 5, 6, 7, 8, 9].map((stones) => [stones, `${stones || labels.none}`]),
    0,
  );
  const room = lobby.rooms.find((each) => each.name === lobby.self.room);
  const rules = select(Object.entries(words.rules.names), room?.terms.rules ?? "japanese");
  const secret = html("input", { type: "checkbox" });
  const komi = html("input", {
    type: "number",
    step: 0.5,
    min: -999,
    max: 999,
    required: true,
    value: room?.terms.komi ?? 6.5,
  });
  handicap.onchange = rules.onchange = () => {
    komi.valueAsNumber = usualKomi(rules.value, Number(handicap.value), room?.terms);
    if (handicap.value !== "0" && color.value === "nigiri") color.value = "black";
  };
  const submit = () =>
    ask("correspond", {
      name: name.value.trim(),
      time: days.value,
      size: size.value,
      color: color.value,
      handicap: handicap.value,
      komi: komi.value,
      rules: rules.value,
      private: secret.checked || undefined,
    });
  openDialog(
    text.offer,
    labels.send,
    submit,
    field(text.opponent, name),
    html("div", { class: "row" }, field(text.days, days), field(labels.size, size)),
    html("div", { class: "row" }, field(labels.color, color), field(labels.handicap, handicap)),
    html("div", { class: "row" }, field(words.rules.label, rules), field(labels.komi, komi)),
    ticked(labels.private, secret),
  );
}

/** @param {MyGames} mine @param {Visit} visit */
function gamesSection({ games, challenges, rating, remind }, visit) {
  const { server, boards } = visit;
  const openNext = () => (boards.own ? boards.open(boards.own.game.summary.id) : server.send("nextgame"));
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    server.send("remind", { when: target.value, language });
  return section(
    text.games,
    html(
      "ul",
      {},
      ...challenges.map((offer) => challengeRow(offer, visit)),
      ...games.map(gameRow),
      !games.length && !challenges.length && remark(text.none),
    ),
    html(
      "div",
      { class: "actions" },
      (boards.own || games[0]?.awaited) && button(words.table.nextGame, openNext, { class: "primary" }),
      button(text.offer, () => openOffer(visit)),
    ),
    rating !== null && note(text.rating(Math.round(rating))),
    remind !== null && field(text.mail, select(Object.entries(text.reminders), remind, { onchange })),
  );
}

/** @param {MyGames} mine @param {Change} change */
function holidaySection({ holiday_ms, holiday_days_left: most }, change) {
  const days = html("input", {
    type: "number",
    min: 1,
    max: most,
    required: true,
    value: Math.min(USUAL_HOLIDAY_DAYS, most),
  });
  const begin = form(
    { class: "inline" },
    () => change("holiday", { days: days.value }),
    field(text.holidayDays, days),
    html("button", {}, text.takeHoliday),
  );
  return section(
    text.holiday,
    holiday_ms > 0 && html("p", {}, text.onHoliday(digits(holiday_ms))),
    holiday_ms > 0
      ? html(
          "div",
          { class: "actions" },
          button(text.endHoliday, () => change("holiday", { days: 0 })),
        )
      : most > 0 && begin,
    note(text.daysLeft(most)),
  );
}

/** @param {MyGames} mine @param {import("../base/protocol.js").Send} send */
function teachingSection({ boards }, send) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    send("simul", { boards: target.value });
  const counts = upTo(MAX_BOARDS).map((index) => index + 1);
  return section(
    text.teaching,
    field(text.boards, numberSelect(counts, boards, { onchange })),
    note(text.teachingHint),
  );
}

/** @param {Visit} visit */
export async function myGamesScreen(visit) {
  const { query, send } = visit.server;
  const { reply, problem } = await query("mygames", "mygames");
  /** @type {Change} */
  const change = async (command, args) => {
    if (await send(command, args)) await visit.route(scrollY);
  };
  const sections = reply
    ? [gamesSection(reply, visit), holidaySection(reply, change), teachingSection(reply, send)]
    : [section(words.lobby.myGames, note(problem))];
  return html("main", { class: "page narrow" }, html("div", { class: "column" }, ...sections));
}
