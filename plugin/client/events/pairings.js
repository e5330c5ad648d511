// A round's boards. For the director they are also where results are entered.
import { openDialog } from "../base/dialog.js";
import { button, field, form, html, note, select } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { upTo } from "../base/protocol.js";
import { download, gameLink } from "../game/record.js";
import { words } from "../base/words.js";
import { actions, askingFirst, eventLink, navLink, pager } from "./parts.js";
import { joined, text as all } from "./words.js";

/** @typedef {import("./parts.js").Scene} Scene */
/** @typedef {import("./protocol.js").Pairing} Pairing */
/** @typedef {import("./protocol.js").Outcome} Outcome */

const text = all.pairings;

/** The director's shorthand. @type {Record<string, Outcome | undefined>} */
const TYPED = { w: "white", b: "black", d: "draw" };

/** @param {Scene} scene @param {number} round @param {Pairing} pairing @param {Outcome} chosen */
function openBoard({ office, heading }, round, pairing, chosen = pairing.result) {
  const { board } = pairing;
  const result = select(Object.entries(text.outcomes), chosen);
  if (heading.room && pairing.result !== "pending") result.options[0].text = text.playAgain;
  const file = html("input", { type: "file" });
  let entered = pairing.result;
  const save = async () => {
    const problem =
      result.value === entered ? "" : await office.ask("result", { board, round, result: result.value });
    if (!problem) entered = /** @type {Outcome} */ (result.value);
    return problem || (file.files?.[0] ? office.askWith(file.files[0], "scoresheet", { board, round }) : "");
  };
  const fetchSheet = async () => {
    const record = await office.sheet("record", { board, round });
    if (record) download(`${office.name}-${round}-${board}.${heading.game === "go" ? "sgf" : "pgn"}`, record);
  };
  openDialog(
    text.game(round, board),
    all.save,
    save,
    ...sidesOf(heading).map((color) => html("p", {}, disc(color), pairing[`${color}_name`])),
    field(text.result, result),
    pairing.result !== "pending" && note(text.correctionHint),
    !heading.room && field(text.scoresheet, file),
    ["sound", "faulty"].includes(pairing.scoresheet) && actions(button(text.download, fetchSheet)),
  );
}

/** Whoever moves first is named first. @param {import("./protocol.js").Heading} heading
 * @returns {import("../base/protocol.js").Color[]} */
const sidesOf = ({ game }) => (game === "go" ? ["black", "white"] : ["white", "black"]);

/** "1–0" @param {Outcome} result @param {import("./protocol.js").Heading} heading */
function scoreOf(result, heading) {
  if (result === "pending") return "–";
  if (["draw", "none", "held"].includes(result)) return "½–½";
  return sidesOf(heading)
    .map((color) => Number(result.startsWith(color)))
    .join("–");
}

/** @param {import("../base/protocol.js").Color} color */
const disc = (color) =>
  html("span", { class: `disc ${color}`, role: "img", "aria-label": words.colors[color] });

/** Changing a result takes a second look, so that a stray click cannot. @param {Scene} scene @param {number} round
 * @param {Pairing} pairing @param {Outcome} result */
async function enter(scene, round, pairing, result) {
  if (pairing.result === "pending")
    return scene.office.send("result", { board: pairing.board, round, result });
  openBoard(scene, round, pairing, result);
  return false;
}

/** @param {Scene} scene @param {number} round @param {Pairing} pairing */
function boardRow(scene, round, pairing) {
  const { heading, isDirector } = scene;
  const { board, result, game, handicap, scoresheet } = pairing;
  const isByHand = isDirector && !heading.room;
  /** @param {Outcome} outcome @param {string} label @param {import("../base/dom.js").Child[]} content */
  const choice = (outcome, label, ...content) => {
    const isChosen = result.startsWith(outcome);
    const looks = `${outcome === "draw" ? "half" : "who"}${isChosen ? " chosen" : ""}`;
    if (!isByHand) return html("span", { class: looks }, ...content);
    const onclick = () => enter(scene, round, pairing, outcome);
    return html(
      "button",
      { class: looks, "aria-label": label, "aria-pressed": `${isChosen}`, onclick },
      ...content,
    );
  };
  const [first, second] = sidesOf(heading).map((color) => {
    const name = pairing[`${color}_name`];
    return choice(color, text.wins(name), disc(color), html("bdi", {}, name));
  });
  const isPlain = result === "pending" || ["white", "black", "draw"].includes(result);
  const remarks = joined(
    handicap && text.stones(handicap),
    !isPlain && text.outcomes[result],
    isDirector && scoresheet !== "none" && text.scoresheets[scoresheet],
  );
  const isOwn = heading.you?.line?.round === round && heading.you.line.board === board;
  return html(
    "li",
    { class: isOwn && "own" },
    html("b", {}, `${board}`),
    first,
    choice("draw", text.drawOn(board), isByHand ? "½" : scoreOf(result, heading)),
    second,
    isDirector && button("⋯", () => openBoard(scene, round, pairing), { "aria-label": text.moreOf(board) }),
    html(
      "p",
      { class: "muted" },
      // In a long game a result brings a remark, which must not push the next board from under the pointer.
      (remarks || (isByHand && scene.plan.time_class === "long")) && `${remarks}\u00a0`,
      game !== null &&
        html("a", { href: gameLink(game) }, result === "pending" ? words.lobby.watch : words.panel.replay),
    ),
  );
}

/** For slips that come in any order. @param {Scene} scene @param {number} round */
function typedEntry(scene, round) {
  const line = html("input", {
    required: true,
    placeholder: "3 w",
    autocomplete: "off",
    autocapitalize: "off",
  });
  const submit = async () => {
    const [, board, letter] =
      line.value
        .normalize("NFKC")
        .toLowerCase()
        .match(/^\s*([1-9]\d*)\s*(\w)\s*$/) ?? [];
    const result = TYPED[letter];
    if (!result) return showToast(text.typedWrong);
    line.value = "";
    const { reply, problem } = await scene.office.view("pairings", { round, from: Number(board) });
    const pairing = reply?.boards[0];
    if (!pairing) return showToast(problem || text.noBoard);
    const told =
      result === "white" || result === "black" ? text.wins(pairing[`${result}_name`]) : text.outcomes.draw;
    if (await enter(scene, round, pairing, result)) showToast(`${text.game(round, pairing.board)}: ${told}`);
  };
  return form(
    { class: "inline", "data-round": round },
    submit,
    field(text.typed, line),
    html("button", {}, text.enter),
  );
}

/** @param {Scene} scene @param {boolean} isFresh Whether the last round is shown, and has no results. */
function roundActions({ office, heading: { stage, round, rounds, pending } }, isFresh) {
  if (stage === "closed") return false;
  const pair = async () => {
    if (await office.send("pair")) location.hash = eventLink(office.name, { tab: "pairings" });
  };
  return actions(
    round < rounds && button(text.pair(round + 1), pair, { class: "primary", disabled: pending > 0 }),
    isFresh && askingFirst(text.unpair, text.unpairHint, () => office.ask("unpair")),
    pending > 0 && note(text.missing(pending)),
  );
}

/** @param {Scene} scene */
export async function pairingsTab(scene) {
  const { office, heading, isDirector, from = 1 } = scene;
  if (!heading.round) return [note(text.notYet)];
  const round = Math.min(scene.round ?? heading.round, heading.round);
  const { reply, problem } = await office.view("pairings", { round, from });
  if (!reply) return [note(problem)];
  const { boards, sitting_out, total } = reply;
  const isFresh = round === heading.round && heading.pending === total && boards.every(({ game }) => !game);
  // The last round has no number in its address, so that it follows the tournament.
  const linkTo = (/** @type {number} */ to, /** @type {number} */ first = 0) =>
    eventLink(office.name, { tab: "pairings", round: to < heading.round ? to : 0, from: first });
  return [
    html(
      "nav",
      { class: "rounds", "aria-label": text.which },
      html("span", { class: "muted" }, text.which),
      ...upTo(heading.round).map((index) => navLink(linkTo(index + 1), `${index + 1}`, index + 1 === round)),
    ),
    isDirector && !heading.room && typedEntry(scene, round),
    isDirector && !heading.room && note(text.hint),
    html(
      "ul",
      { class: `boards${isDirector ? " directed" : ""}` },
      ...boards.map((each) => boardRow(scene, round, each)),
    ),
    pager(from, total, (first) => linkTo(round, first)),
    note(joined(...sitting_out.map(({ name, sitting }) => `${name}: ${text.sittings[sitting]}`))),
    isDirector && roundActions(scene, isFresh),
  ];
}
