// The arbiter's desk: penalties, protests, scoresheets that want attention, and the log.
import { openDialog } from "../base/dialog.js";
import { button, field, fill, html, note, row, select } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { actions, askingFirst, eventLink, listOf, pager } from "./parts.js";
import { nameOf, personChoice, personLine } from "./people.js";
import { describeAnswer, describePenalty, joined, momentOf, text as all } from "./words.js";

/** @typedef {import("./protocol.js").Person} Person */
/** @typedef {import("./parts.js").Scene} Scene */

const text = all.desk;

const lineOf = (required = true) => html("input", { required, autocomplete: "off" });

/** Names the player, or asks for one. @param {Scene} scene @param {Person} [person] */
async function whom(scene, person) {
  if (person) return { player: { value: person.key }, element: personLine(scene, person) };
  const player = personChoice(scene, await scene.office.allPlayers());
  return { player, element: field(text.player, player) };
}

/** Offers the player's games, and chooses one only if there is no other. @param {Scene} scene
 * @param {HTMLSelectElement} choice @param {{value: string}} player */
async function offerGames(scene, choice, player) {
  const key = player.value;
  fill(choice);
  const { reply } = key ? await scene.office.view("card", { player: key }) : {};
  if (player.value !== key) return;
  const games = (reply?.lines ?? []).flatMap(({ round, opponent, opponent_name: name }) =>
    opponent && name
      ? html("option", { value: round }, text.gameAgainst(round, nameOf(scene, { number: opponent, name })))
      : [],
  );
  fill(choice, games.length !== 1 && html("option", { value: "" }), ...games);
}

/** @param {Scene} scene @param {Person} [person] */
export async function openPenalty(scene, person) {
  const { player, element } = await whom(scene, person);
  const reason = lineOf();
  const kind = select(Object.entries(text.kinds), "warning");
  const seconds = html("input", { type: "number", required: true, min: 1, value: 120 });
  const points = html("input", { type: "number", required: true, min: 0.5, step: 0.5, value: 0.5 });
  const game = html("select", { required: true });
  /** @type {Record<string, HTMLInputElement | HTMLSelectElement | undefined>} */
  const amounts = { "give-time": seconds, "take-time": seconds, deduct: points, "lose-game": game };
  const labels = [text.seconds, text.points, text.whichGame];
  const fields = new Map([seconds, points, game].map((input, index) => [input, field(labels[index], input)]));
  const adapt = () => {
    for (const [input, label] of fields) input.disabled = label.hidden = input !== amounts[kind.value];
    if (!game.disabled) offerGames(scene, game, player);
  };
  kind.onchange = element.onchange = adapt;
  adapt();
  const give = () =>
    scene.office.ask("penalize", {
      player: player.value,
      penalty: [kind.value, Number(amounts[kind.value]?.value)].filter(Boolean).join("="),
      reason: reason.value,
      stamp: !game.disabled && Number(game.value) === scene.heading.round && scene.plan.round_stamp,
    });
  openDialog(
    text.penalize,
    all.save,
    give,
    element,
    field(text.penalty, kind),
    ...fields.values(),
    field(text.reason, reason),
  );
}

/** @param {Scene} scene @param {Person} [person] */
export async function openProtestOf(scene, person) {
  const { player, element } = await whom(scene, person);
  const complaint = lineOf();
  const send = () => scene.office.ask("protest", { player: player.value, text: complaint.value });
  openDialog(text.noteProtest, all.save, send, element, field(text.complaint, complaint));
}

/** @param {Scene} scene */
export function openOwnProtest({ office }) {
  const complaint = lineOf();
  const send = async () => {
    const problem = await office.ask("protest", { player: "me", text: complaint.value });
    if (!problem) showToast(text.sent);
    return problem;
  };
  openDialog(text.protest, text.send, send, field(text.complaint, complaint));
}

/** @param {Scene} scene @param {import("./protocol.js").Protest} protest */
function openAnswer({ office }, { number, name, complaint, stamp }) {
  const outcome = select([["", ""], ...Object.entries(text.outcomes)], "", { required: true });
  const answer = lineOf(false);
  openDialog(
    text.protestOf(name),
    all.save,
    () => office.ask("settle", { protest: number, outcome: outcome.value, answer: answer.value, stamp }),
    html("p", { class: "inset" }, complaint),
    field(text.outcome, outcome),
    field(text.answer, answer),
    note(text.settleHint),
  );
}

/** @template {{player: number, name: string}} T @param {Scene} scene @param {T} docket */
const withNamesake = (scene, docket) => ({
  ...docket,
  name: nameOf(scene, { number: docket.player, name: docket.name }),
});

/** @param {import("./protocol.js").Penalty} penalty @param {Scene} [scene] The director's. */
export const penaltyRow = (penalty, scene) =>
  row(
    describePenalty(penalty),
    joined(penalty.round && all.round(penalty.round), penalty.reason, penalty.lifted && text.lifted),
    scene &&
      !penalty.lifted &&
      askingFirst(
        text.lift,
        text.liftHint,
        () => scene.office.ask("lift", { penalty: penalty.number }),
        () => [html("p", { class: "inset" }, joined(describePenalty(penalty), penalty.reason))],
      ),
  );

/** @param {import("./protocol.js").Protest} protest @param {Scene} [scene] The director's. */
export const protestRow = (protest, scene) =>
  row(
    `${protest.name}: ${protest.complaint}`,
    joined(protest.round && all.round(protest.round), describeAnswer(protest)),
    scene &&
      protest.state === "open" &&
      button(text.settle, () => openAnswer(scene, protest), { class: "primary" }),
  );

/** @param {Scene} scene */
export async function deskTab(scene) {
  const { office } = scene;
  const { reply, problem } = await office.view("desk");
  if (!reply) return [note(problem)];
  const sheets = reply.scoresheets.map(({ round, board, scoresheet, finding }) =>
    row(
      html(
        "a",
        { href: eventLink(office.name, { tab: "pairings", round }) },
        all.pairings.game(round, board),
      ),
      joined(all.pairings.scoresheets[scoresheet], finding),
    ),
  );
  return [
    actions(
      button(text.penalize, () => openPenalty(scene)),
      button(text.noteProtest, () => openProtestOf(scene)),
    ),
    html("h3", {}, text.protests),
    listOf(reply.protests.map((each) => protestRow(withNamesake(scene, each), scene))),
    html("h3", {}, text.penalties),
    listOf(reply.penalties.map((each) => penaltyRow(withNamesake(scene, each), scene))),
    sheets.length > 0 && html("h3", {}, text.scoresheets),
    sheets.length > 0 && listOf(sheets),
  ];
}

/** The newest first. @param {Scene} scene */
export async function logTab({ office, from }) {
  const { reply, problem } = await office.view("log", { from });
  if (!reply?.log.length) return [note(problem || all.nothing)];
  const rows = reply.log.map(({ unix_s, by, text: said }) =>
    html("li", {}, html("div", {}, html("span", { lang: "en" }, said), note(joined(momentOf(unix_s), by)))),
  );
  return [
    listOf(rows.reverse()),
    pager(reply.log[0].number, reply.total, (first) => eventLink(office.name, { tab: "log", from: first })),
  ];
}
