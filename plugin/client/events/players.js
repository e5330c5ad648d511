// The players, the standings, and each player's card with what the director can do about them.
import { closeDialogs, openDialog, showModal } from "../base/dialog.js";
import { button, field, form, html, note, row, ticked } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { upTo } from "../base/protocol.js";
import { words } from "../base/words.js";
import { whyButton } from "./by-hand.js";
import { openPenalty, openProtestOf } from "./desk.js";
import { asSettings } from "./office.js";
import { actions, byDivision, changesIn, eventLink, figures, listOf, pager, valuesOf } from "./parts.js";
import { nameOf, personLine } from "./people.js";
import { encodingChoice } from "./plan.js";
import { showRemarks } from "./remarks.js";
import { halves, isWeighted, joined, text as all } from "./words.js";

/** @typedef {import("./parts.js").Scene} Scene */
/** @typedef {import("./protocol.js").Entrant} Entrant */

const text = all.players;
const ROWS_AT_A_GLANCE = 20; // more get a search

/** @param {Scene} scene @param {Entrant} [player] Or a new one. */
function openDetails({ office, heading, plan }, player) {
  const known = /** @type {Record<string, unknown>} */ (player ?? {});
  const inputs = Object.fromEntries(
    Object.keys(text.labels).map((key) => [
      key,
      html("input", {
        value: `${known[key.replace("-", "_")] || ""}`,
        required: key === "name",
        placeholder: key === "rank" && "12k",
        autocomplete: "off",
      }),
    ]),
  );
  const before = valuesOf(inputs);
  const save = async () => {
    const details = asSettings(changesIn(inputs, before));
    return (
      details && office.ask(player ? "edit" : "add", { player: player?.key, details, stamp: player?.stamp })
    );
  };
  /** @param {(keyof typeof text.labels | false)[]} keys */
  const line = (...keys) =>
    html("div", { class: "row" }, ...keys.map((key) => key && field(text.labels[key], inputs[key])));
  openDialog(
    player ? text.edit : text.add,
    all.save,
    save,
    line("name"),
    line("club", "team"),
    line("year", "rating", heading.game === "go" && "rank"),
    line("country", "id"),
    line("account", Number(plan.settings["division-size"]) > 0 && "division"),
    isWeighted(plan) && line(plan.settings.system === "mcmahon" && "correction", "table"),
    heading.game === "go" &&
      html(
        "details",
        {},
        html("summary", {}, text.forFederations),
        line("surname", isWeighted(plan) && "pairing-rank"),
        line("ffg", "aga"),
      ),
    !player && heading.round > 0 && note(text.lateHint),
  );
}

/** @param {Scene} scene */
function openImport({ office }) {
  const file = html("input", { type: "file", required: true });
  const encoding = encodingChoice();
  const send = async () =>
    file.files?.[0] ? office.askWith(file.files[0], "import", { encoding: encoding.value }) : "";
  openDialog(
    text.import,
    all.save,
    send,
    field(text.roster, file),
    note(all.plan.fileHint),
    field(all.plan.encoding, encoding),
  );
}

/** @param {Scene} scene */
function openLookup({ office }) {
  const file = html("input", { type: "file", required: true });
  /** @param {import("./remarks.js").Notice[]} notices */
  const show = (notices) => {
    if (notices.length) showRemarks(text.lookUp, notices);
  };
  const send = async () => (file.files?.[0] ? office.askWith(file.files[0], "lookup", {}, show) : "");
  openDialog(text.lookUp, text.find, send, field(text.egdList, file), note(text.lookUpHint));
}

/** @param {Entrant} player */
const describe = ({ club, team, year, rank, rating, presence, absences, division, table }) =>
  joined(
    division && all.league.division(division),
    club,
    team,
    year,
    rank && words.rank(rank),
    rating,
    table && text.fixedAt(table),
    presence !== "present" && text.presences[presence],
    presence === "present" && absences.length && text.absentIn(absences),
  );

/** A tick for each round to come. @param {Scene} scene @param {Entrant} player */
function absenceTicks({ office, heading }, { key, absences }) {
  const ticks = upTo(heading.rounds - heading.round).map((index) => {
    const round = heading.round + 1 + index;
    const box = html("input", {
      type: "checkbox",
      checked: absences.includes(round),
      "aria-label": all.own.sitOut(round),
    });
    box.onchange = async () => {
      if (!(await office.send(box.checked ? "absent" : "present", { player: key, round })))
        box.checked = !box.checked;
    };
    return ticked(`${round}`, box);
  });
  return ticks.length > 0 && html("fieldset", {}, html("legend", {}, text.absence), actions(...ticks));
}

/** @param {Scene} scene @param {Entrant} player */
function openStrike(scene, player) {
  const { office, heading, plan } = scene;
  openDialog(
    text.remove,
    words.ending.goAhead,
    () => office.ask("remove", { player: player.key, stamp: player.stamp }),
    personLine(scene, player),
    !plan.awaits_draw && player.number < heading.players && html("p", {}, text.renumberHint),
  );
}

/** @param {Scene} scene @param {Entrant} player */
function directing(scene, player) {
  const { office, heading } = scene;
  const { key, presence } = player;
  const isOpen = heading.stage !== "closed";
  /** @param {string} label @param {() => unknown} action */
  const leaving = (label, action) =>
    button(label, () => {
      closeDialogs();
      action();
    });
  /** @param {string} label @param {string} command */
  const sending = (label, command) => leaving(label, () => office.send(command, { player: key }));
  return [
    isOpen && presence === "present" && absenceTicks(scene, player),
    actions(
      leaving(text.edit, () => openDetails(scene, player)),
      isOpen && presence === "present" && heading.round > 0 && sending(text.withdraw, "withdraw"),
      isOpen && presence === "withdrawn" && sending(text.comeBack, "return"),
      isOpen && !heading.round && leaving(text.remove, () => openStrike(scene, player)),
      leaving(all.desk.penalize, () => openPenalty(scene, player)),
      leaving(all.desk.noteProtest, () => openProtestOf(scene, player)),
    ),
  ];
}

/** @param {Scene} scene @param {string} who A key, a start number, or a part of a name. */
async function openCard(scene, who) {
  const { reply, problem } = await scene.office.view("card", { player: who });
  if (!reply) return showToast(problem);
  const { player, standing, lines, tournament: heading } = reply;
  const rows = lines.map(
    ({ round, sitting, board, color, opponent, opponent_name, result, points, score }) => ({
      cells: [
        `${round}`,
        sitting === "board"
          ? nameOf(scene, { number: opponent ?? 0, name: opponent_name ?? "" })
          : all.pairings.sittings[sitting],
        `${board ?? ""}`,
        color && words.colors[color],
        result !== "pending" && halves(points),
        result !== "pending" && halves(score),
      ],
    }),
  );
  const dialog = showModal(
    `${player.number}. ${player.name}`,
    note(describe(player)),
    rows.length > 0 && figures(player.name, text.cardHeads, 1, rows),
    scene.plan.settings.system === "mcmahon" && note(text.startScore(standing.start)),
    standing.deducted > 0 && note(all.standings.deducted(halves(standing.deducted))),
    ...(scene.isDirector ? directing({ ...scene, heading }, player) : []),
    actions(
      button(words.close, () => dialog.close(), { class: "primary", autofocus: true }),
      Boolean(lines.at(-1)?.board) && whyButton(scene, player.key),
    ),
  );
}

/** @param {Scene} scene @param {import("./protocol.js").Person} person */
const nameButton = (scene, person) =>
  button(nameOf(scene, person), () => openCard(scene, person.key), { class: "name" });

/** @param {Scene} scene */
export async function playersTab(scene) {
  const { office, heading, isDirector, from = 1 } = scene;
  const { reply, problem } = await office.view("players", { from });
  if (!reply) return [note(problem)];
  const sought = html("input", { required: true, autocomplete: "off" });
  const rows = reply.players.map((player) => {
    const element = row(nameButton(scene, player), describe(player));
    element.prepend(html("b", { class: "number" }, `${player.number}`));
    return element;
  });
  return [
    isDirector &&
      heading.stage !== "closed" &&
      actions(
        button(text.add, () => openDetails(scene)),
        !heading.room && button(text.import, () => openImport(scene)),
        heading.game === "go" && heading.players > 0 && button(text.lookUp, () => openLookup(scene)),
      ),
    reply.total > ROWS_AT_A_GLANCE &&
      form(
        {
          class: "inline",
          "data-scene": `${scene.plan.stamp} ${scene.plan.round_stamp} ${scene.plan.namesakes}`,
        },
        () => openCard(scene, sought.value),
        field(text.search, sought),
        html("button", {}, text.find),
      ),
    isDirector && rows.length > 0 && note(text.hint),
    listOf(rows),
    pager(from, reply.total, (first) => eventLink(office.name, { tab: "players", from: first })),
  ];
}

/** @param {import("./protocol.js").Standing} standing */
const describeStanding = ({ club, rank, presence, deducted, division = 0, next_division = division }) =>
  joined(
    club,
    rank && words.rank(rank),
    presence !== "present" && text.presences[presence],
    deducted && all.standings.deducted(halves(deducted)),
    next_division < division && `↑\u00a0${all.league.goesUp}`,
    next_division > division && `↓\u00a0${all.league.goesDown}`,
  );

/** @param {Scene} scene */
export async function standingsTab(scene) {
  const { office, heading, from = 1 } = scene;
  const { reply, problem } = await office.view("standings", { from });
  if (!reply?.round) return [note(problem || all.nothing)];
  const { round, tiebreaks, standings, provisional, total } = reply;
  const { place, score, ties, final, after, during } = all.standings;
  const title = provisional ? during(round) : heading.stage === "closed" ? final : after(round);
  // A McMahon score does not show how many games a player has won.
  const isMcMahon = scene.plan.settings.system === "mcmahon";
  /** @type {typeof tiebreaks} */
  const shown = isMcMahon && !tiebreaks.includes("wins") ? [...tiebreaks, "wins"] : tiebreaks;
  const heads = [
    place,
    text.labels.name,
    isMcMahon ? "MMS" : score,
    ...shown.map((tie) => ties[tie] ?? tie.toUpperCase()),
  ];
  /** @param {import("./protocol.js").Standing} each */
  const tieKey = (each) => [each.division, each.score, ...tiebreaks.map((tie) => each[tie])].join();
  /** In earlier rounds that is true of most places. @param {import("./protocol.js").Standing} each */
  const isByLot = (each) =>
    round === heading.rounds &&
    !provisional &&
    standings.some((other) => other !== each && tieKey(other) === tieKey(each));
  /** @param {import("./protocol.js").Standing} each */
  const rowOf = (each) => ({
    isOwn: each.number === heading.you?.number,
    cells: [
      `${each.place}`,
      html(
        "div",
        {},
        nameButton(scene, each),
        note(describeStanding(each)),
        isByLot(each) && note(all.standings.byLot),
      ),
      html("b", {}, halves(each.score)),
      ...shown.map((tie) => halves(each[tie])),
    ],
  });
  const tables = byDivision(standings, (each) => each.division).flatMap(({ division, items }, index) => {
    const label = division ? all.league.division(division) : index > 0 && all.league.waiting;
    return [label && html("h4", {}, label), figures(label || title, heads, 1, items.map(rowOf))];
  });
  return [
    html("h3", {}, title),
    ...tables,
    pager(from, total, (first) => eventLink(office.name, { tab: "standings", from: first })),
  ];
}
