// The arbiter's desk: penalties, protests, scoresheets that want attention, and the log.
import { openDialog } from "../base/dialog.js";
import { button, field, html, note, row, select } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { actions, askingFirst, eventLink, listOf, pager } from "./parts.js";
import { describeAnswer, describePenalty, joined, text as all } from "./words.js";

/** @typedef {import("./office.js").Office} Office */
/** @typedef {import("./parts.js").Scene} Scene */

const text = all.desk;

/** @param {string | number} value */
const lineOf = (value = "", required = true) => html("input", { value, required, autocomplete: "off" });

/** @param {Office} office @param {number} [number] The player's, if known. */
export function openPenalty(office, number) {
  const [player, reason] = [lineOf(number), lineOf()];
  const kind = select(Object.entries(text.kinds), "warning");
  const seconds = html("input", { type: "number", required: true, min: 1, value: 120 });
  const points = html("input", { type: "number", required: true, min: 0.5, step: 0.5, value: 0.5 });
  /** @type {Record<string, HTMLInputElement | undefined>} */
  const amounts = { "give-time": seconds, "take-time": seconds, deduct: points };
  const fields = new Map([
    [seconds, field(text.seconds, seconds)],
    [points, field(text.points, points)],
  ]);
  kind.onchange = () => {
    for (const [input, element] of fields) input.disabled = element.hidden = input !== amounts[kind.value];
  };
  kind.dispatchEvent(new Event("change"));
  const give = () =>
    office.ask("penalize", {
      player: player.value,
      penalty: [kind.value, amounts[kind.value]?.valueAsNumber].filter(Boolean).join("="),
      reason: reason.value,
    });
  openDialog(
    text.penalize,
    all.save,
    give,
    number === undefined && field(text.player, player),
    html("div", { class: "row" }, field(text.penalty, kind), ...fields.values()),
    field(text.reason, reason),
  );
}

/** @param {Office} office @param {number | "me"} [who] */
export function openProtest(office, who) {
  const [player, complaint] = [lineOf(who), lineOf()];
  const send = async () => {
    const problem = await office.ask("protest", { player: player.value, text: complaint.value });
    if (!problem && who === "me") showToast(text.sent);
    return problem;
  };
  openDialog(
    who === "me" ? text.protest : text.noteProtest,
    who === "me" ? text.send : all.save,
    send,
    who === undefined && field(text.player, player),
    field(text.complaint, complaint),
  );
}

/** @param {Office} office @param {import("./protocol.js").Protest} protest */
function openAnswer(office, { number, name, complaint }) {
  const outcome = select([["", ""], ...Object.entries(text.outcomes)], "", { required: true });
  const answer = lineOf("", false);
  openDialog(
    text.protestOf(name),
    all.save,
    () => office.ask("settle", { protest: number, outcome: outcome.value, answer: answer.value }),
    html("p", { class: "inset" }, complaint),
    field(text.outcome, outcome),
    field(text.answer, answer),
    note(text.settleHint),
  );
}

/** @param {import("./protocol.js").Penalty} penalty @param {Office} [office] The director's. */
export const penaltyRow = (penalty, office) =>
  row(
    describePenalty(penalty),
    joined(penalty.round && all.round(penalty.round), penalty.reason, penalty.lifted && text.lifted),
    office &&
      !penalty.lifted &&
      askingFirst(text.lift, text.liftHint, () => office.ask("lift", { penalty: penalty.number })),
  );

/** @param {import("./protocol.js").Protest} protest @param {Office} [office] The director's. */
export const protestRow = (protest, office) =>
  row(
    `${protest.name}: ${protest.complaint}`,
    joined(protest.round && all.round(protest.round), describeAnswer(protest)),
    office &&
      protest.state === "open" &&
      button(text.settle, () => openAnswer(office, protest), { class: "primary" }),
  );

/** @param {Scene} scene */
export async function deskTab({ office }) {
  const { reply, problem } = await office.view("desk");
  if (!reply) return [note(problem)];
  const sheets = reply.scoresheets.map(({ round, board, scoresheet }) =>
    row(
      html(
        "a",
        { href: eventLink(office.name, { tab: "pairings", round }) },
        all.pairings.game(round, board),
      ),
      all.pairings.scoresheets[scoresheet],
    ),
  );
  return [
    actions(
      button(text.penalize, () => openPenalty(office)),
      button(text.noteProtest, () => openProtest(office)),
    ),
    html("h3", {}, text.protests),
    listOf(reply.protests.map((each) => protestRow(each, office))),
    html("h3", {}, text.penalties),
    listOf(reply.penalties.map((each) => penaltyRow(each, office))),
    sheets.length > 0 && html("h3", {}, text.scoresheets),
    sheets.length > 0 && listOf(sheets),
  ];
}

/** The newest first. @param {Scene} scene */
export async function logTab({ office, from }) {
  const { reply, problem } = await office.view("log", { from });
  if (!reply?.log.length) return [note(problem || all.nothing)];
  const rows = reply.log.map(({ unix_s, by, text: said }) =>
    html(
      "li",
      {},
      html(
        "div",
        {},
        html("span", { lang: "en" }, said),
        note(joined(all.moment(new Date(unix_s * 1000)), by)),
      ),
    ),
  );
  return [
    listOf(rows.reverse()),
    pager(reply.log[0].number, reply.total, (first) => eventLink(office.name, { tab: "log", from: first })),
  ];
}
