// A round's boards. For the director they are also where results are entered.
import { openDialog } from "../base/dialog.js";
import { button, field, form, html, note, select } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { upTo } from "../base/protocol.js";
import { download, gameLink } from "../game/record.js";
import { words } from "../base/words.js";
import { boardActions, newBoardButton, wishesPart } from "./by-hand.js";
import { deadlineButton } from "./league.js";
import { actions, askingFirst, byDivision, eventLink, navLink, pager } from "./parts.js";
import { identify, nameOf } from "./people.js";
import { isAwaited, joined, momentOf, text as all } from "./words.js";

/** @typedef {import("./parts.js").Scene} Scene */
/** @typedef {import("./protocol.js").Pairing} Pairing */
/** @typedef {import("./protocol.js").Outcome} Outcome */

const text = all.pairings;

/** The director's shorthand. @type {Record<string, Outcome | undefined>} */
const TYPED = { w: "white", b: "black", d: "draw" };

/** As on every sheet, in the log, and in a result such as 1-0. */
const SIDES = /** @type {const} */ (["white", "black"]);

/** The stamp of a board whose result the director has just changed. If somebody else has changed it too, that
 * is the old one, which the server refuses. @param {Scene} scene @param {number} round @param {Pairing} before */
async function restamp({ office }, round, before) {
  const now = (await office.view("pairings", { round, from: before.board })).reply?.boards[0];
  const isSame = SIDES.every((color) => now?.[`${color}_player`].key === before[`${color}_player`].key);
  return isSame ? now?.stamp : before.stamp;
}

/** @param {Scene} scene @param {number} round @param {Pairing} pairing @param {Outcome} chosen */
async function openBoard(scene, round, pairing, chosen = pairing.result) {
  const { office, heading } = scene;
  const { board } = pairing;
  const hasSheet = ["sound", "faulty"].includes(pairing.scoresheet);
  const kept = hasSheet ? await office.scoresheet(round, board) : undefined;
  const result = select(Object.entries(text.outcomes), chosen);
  if (heading.room && pairing.result !== "pending") result.options[0].text = text.playAgain;
  if (hasSheet) result.add(html("option", { value: "clear-all" }, text.clearAll));
  const file = html("input", { type: "file" });
  /** @type {{result: string, stamp?: string}} */
  let entered = pairing;
  const save = async () => {
    if (result.value !== entered.result) {
      const problem = await office.ask("result", {
        board,
        round,
        result: result.value,
        stamp: entered.stamp,
      });
      if (problem) return problem;
      entered = { result: result.value, stamp: file.files?.[0] && (await restamp(scene, round, pairing)) };
    }
    const args = { board, round, stamp: entered.stamp };
    return file.files?.[0] ? office.askWith(file.files[0], "scoresheet", args) : "";
  };
  const fileName = `${office.name}-${round}-${board}.${heading.game === "go" ? "sgf" : "pgn"}`;
  openDialog(
    text.game(round, board),
    all.save,
    save,
    ...SIDES.map((color) => html("p", {}, disc(color), identify(scene, pairing[`${color}_player`]))),
    field(text.result, result),
    pairing.result !== "pending" && note(text.correctionHint),
    kept?.finding && html("p", { class: "inset", lang: "en" }, kept.finding),
    kept && actions(button(text.download, () => download(fileName, kept.text))),
    !heading.room && field(kept ? text.otherScoresheet : text.scoresheet, file),
    boardActions(scene, round, pairing),
  );
}

/** "1–0" @param {Outcome} result */
function scoreOf(result) {
  if (result === "pending") return "–";
  if (result === "both-win") return "1–1";
  if (["draw", "none", "held"].includes(result)) return "½–½";
  return SIDES.map((color) => Number(result.startsWith(color))).join("–");
}

/** @param {import("../base/protocol.js").Color} color */
const disc = (color) =>
  html("span", { class: `disc ${color}`, role: "img", "aria-label": words.colors[color] });

/** Changing a result takes a second look, so that a stray click cannot. @param {Scene} scene @param {number} round
 * @param {Pairing} pairing @param {Outcome} result */
async function enter(scene, round, pairing, result) {
  if (pairing.result === "pending")
    return scene.office.send("result", { board: pairing.board, round, result, stamp: pairing.stamp });
  await openBoard(scene, round, pairing, result);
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
  const [first, second] = SIDES.map((color) => {
    const person = pairing[`${color}_player`];
    const name = nameOf(scene, person);
    const rank = person.rank ? ` ${words.rank(person.rank)}` : "";
    const label = html("span", {}, html("bdi", {}, name), html("small", {}, rank));
    return choice(color, text.wins(name + rank), disc(color), label);
  });
  const isPlain = result === "pending" || ["white", "black", "draw"].includes(result);
  const remarks = joined(
    handicap && text.stones(handicap),
    isAwaited(pairing) && pairing.agreed_unix_s && momentOf(pairing.agreed_unix_s),
    isAwaited(pairing) && pairing.if_unplayed && all.league.ifUnplayed(text.outcomes[pairing.if_unplayed]),
    !isPlain && text.outcomes[result],
    isDirector && scoresheet !== "none" && text.scoresheets[scoresheet],
  );
  const isOwn = heading.you?.line?.round === round && heading.you.line.board === board;
  return html(
    "li",
    { class: isOwn && "own" },
    html("b", {}, `${board}`),
    first,
    choice("draw", text.drawOn(board), isByHand ? "½" : scoreOf(result)),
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
  const stamp = round === scene.heading.round && scene.plan.round_stamp;
  const submit = async () => {
    const [, board, letter] =
      line.value
        .normalize("NFKC")
        .toLowerCase()
        .match(/^\s*([1-9]\d*)\s*(\w)\s*$/) ?? [];
    const result = TYPED[letter];
    if (!result) return showToast(text.typedWrong);
    line.value = "";
    const { reply, problem } = await scene.office.view("pairings", { round, from: Number(board), stamp });
    const pairing = reply?.boards[0];
    if (!pairing) return showToast(problem || text.noBoard);
    const told =
      result === "white" || result === "black"
        ? text.wins(nameOf(scene, pairing[`${result}_player`]))
        : text.outcomes.draw;
    if (await enter(scene, round, pairing, result)) showToast(`${text.game(round, pairing.board)}: ${told}`);
  };
  return form(
    { class: "inline", "data-round": stamp || round },
    submit,
    field(text.typed, line),
    html("button", {}, text.enter),
  );
}

/** @param {Scene} scene @param {boolean} isLast Whether the last round is shown. @param {number} boardCount */
function roundActions(scene, isLast, boardCount) {
  const { office, heading, plan } = scene;
  const { stage, round, rounds, pending } = heading;
  const stamp = plan.round_stamp;
  if (stage === "closed") return false;
  const pair = async () => {
    if (await office.send("pair", { stamp })) location.hash = eventLink(office.name, { tab: "pairings" });
  };
  return actions(
    round < rounds && button(text.pair(round + 1), pair, { class: "primary", disabled: pending > 0 }),
    isLast &&
      plan.may_unpair &&
      askingFirst(text.unpair, text.unpairHint, () => office.ask("unpair", { stamp })),
    isLast && newBoardButton(scene, boardCount),
    deadlineButton(scene),
    pending > 0 && note(text.missing(pending)),
  );
}

/** @param {Scene} scene */
export async function pairingsTab(scene) {
  const { office, heading, isDirector, from = 1 } = scene;
  const wishes = isDirector ? wishesPart(scene) : [];
  if (!heading.round) return [note(text.notYet), ...wishes];
  const round = Math.min(scene.round ?? heading.round, heading.round);
  const { reply, problem } = await office.view("pairings", { round, from });
  if (!reply) return [note(problem)];
  const { boards, sitting_out, total } = reply;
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
    ...byDivision(boards, (each) => each.white_player.division).flatMap(({ division, items }) => [
      division !== undefined && html("h3", {}, all.league.division(division)),
      html(
        "ul",
        { class: `boards${isDirector ? " directed" : ""}` },
        ...items.map((each) => boardRow(scene, round, each)),
      ),
    ]),
    pager(from, total, (first) => linkTo(round, first)),
    note(joined(...sitting_out.map((each) => `${nameOf(scene, each)}: ${text.sittings[each.sitting]}`))),
    isDirector && roundActions(scene, round === heading.round, total),
    ...wishes,
  ];
}
