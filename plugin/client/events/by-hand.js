// The director's own hand in a pairing: wishes for rounds to come, and changes to the last one.
import { closeDialogs, openDialog } from "../base/dialog.js";
import { button, field, html, note, row, select } from "../base/dom.js";
import { upTo } from "../base/protocol.js";
import { words } from "../base/words.js";
import { actions, listOf } from "./parts.js";
import { identify, nameOf, personChoice } from "./people.js";
import { isWeighted, text as all } from "./words.js";

/** @typedef {import("./parts.js").Scene} Scene */
/** @typedef {import("./protocol.js").Pairing} Pairing */

const text = all.byHand;
const MOST_STONES = 9;

/** @param {Scene} scene */
const presentIn = async ({ office }) =>
  (await office.allPlayers()).filter(({ presence }) => presence === "present");

/** @param {Scene} scene */
const canChangeRound = ({ heading, plan }) =>
  heading.stage === "play" && !plan.settings.system.endsWith("berger");

/** @param {Scene} scene @param {string} player A key, or "me". @param {number} [round] */
export const whyButton = ({ office, plan }, player, round) =>
  isWeighted(plan) && button(text.why, () => office.inquire(text.why, "why", { player, round }));

/** @param {Scene} scene */
export function barAdvice({ office, plan: { suggested_bar: bar, settings, stamp } }) {
  if (!bar || bar.rank === settings.bar) return false;
  const rank = words.rank(bar.rank);
  return actions(
    note(text.barSuggested(rank, bar.players)),
    button(text.setBar(rank), () => office.send("set", { settings: `bar=${bar.rank}`, stamp })),
  );
}

/** @param {Scene} scene @param {"match" | "apart"} kind */
async function openWish(scene, kind) {
  const people = await presentIn(scene);
  const player = personChoice(scene, people);
  const opponent =
    kind === "match"
      ? personChoice(scene, people, ["bye", all.pairings.sittings.bye])
      : personChoice(scene, people);
  const stamp = kind === "match" && scene.plan.round_stamp;
  openDialog(
    text[kind],
    all.save,
    () => scene.office.ask(kind, { player: player.value, opponent: opponent.value, stamp }),
    field(all.desk.player, player),
    field(text.opponent, opponent),
    note(kind === "match" ? text.matchHint(scene.heading.round + 1) : text.apartHint),
  );
}

/** @param {Scene} scene */
export function wishesPart(scene) {
  const { office, heading, plan } = scene;
  if (!isWeighted(plan) || heading.stage === "closed" || heading.round >= heading.rounds) return [];
  const rows = (plan.wishes ?? []).map(({ round, player, opponent }) =>
    row(
      `${nameOf(scene, player)} – ${opponent ? nameOf(scene, opponent) : all.pairings.sittings.bye}`,
      round ? all.round(round) : text.keptApart,
      button(text.release, () =>
        office.send("release", { player: player.key, opponent: opponent?.key ?? "bye" }),
      ),
    ),
  );
  return [
    html("h3", {}, text.wishes),
    rows.length > 0 && listOf(rows),
    actions(
      button(text.match, () => openWish(scene, "match")),
      button(text.apart, () => openWish(scene, "apart")),
    ),
  ];
}

/** @param {Scene} scene @param {Pairing} pairing */
const sidesChoice = (scene, { white_player, black_player }) =>
  select(
    [white_player, black_player].map((person) => [person.key, identify(scene, person)]),
    white_player.key,
  );

/** @param {number} stones */
const stonesChoice = (stones) =>
  select(
    upTo(MOST_STONES + 1).map((count) => [count, count ? all.pairings.stones(count) : text.even]),
    stones,
  );

/** @param {Scene} scene @param {Pairing} pairing */
async function openSwap(scene, pairing) {
  const [player, other] = [sidesChoice(scene, pairing), personChoice(scene, await presentIn(scene))];
  const stamp = scene.plan.round_stamp;
  const swap = () => scene.office.ask("swap", { player: player.value, opponent: other.value, stamp });
  openDialog(text.swap, all.save, swap, field(all.desk.player, player), field(text.swapWith, other));
}

/** @param {Scene} scene @param {Pairing} pairing */
function openColors(scene, pairing) {
  const [white, stones] = [sidesChoice(scene, pairing), stonesChoice(pairing.handicap)];
  const save = () =>
    scene.office.ask("board", {
      white: white.value,
      black: white.options[1 - white.selectedIndex].value,
      handicap: Number(stones.value),
      stamp: pairing.stamp,
    });
  const isGo = scene.heading.game === "go";
  openDialog(
    text.colors,
    all.save,
    save,
    field(words.colors.white, white),
    isGo && field(text.handicap, stones),
  );
}

/** @param {Scene} scene @param {Pairing} pairing */
function openMove({ office, plan }, { board }) {
  const to = html("input", { type: "number", required: true, min: 1 });
  const move = () => office.ask("move", { board, to: to.valueAsNumber, stamp: plan.round_stamp });
  openDialog(text.move, all.save, move, field(text.moveTo(board), to));
}

/** For the director's dialog of a board. @param {Scene} scene @param {number} round @param {Pairing} pairing */
export function boardActions(scene, round, pairing) {
  const isOpen =
    canChangeRound(scene) && round === scene.heading.round && pairing.result === "pending" && !pairing.game;
  /** @param {string} label @param {(scene: Scene, pairing: Pairing) => unknown} open */
  const change = (label, open) =>
    isOpen &&
    button(label, () => {
      closeDialogs();
      return open(scene, pairing);
    });
  const buttons = [
    whyButton(scene, pairing.white_player.key, round),
    change(text.swap, openSwap),
    change(text.colors, openColors),
    !scene.heading.room && change(text.move, openMove),
  ];
  return buttons.some(Boolean) && actions(...buttons);
}

/** For two who have no game, such as a latecomer and the bye. @param {Scene} scene @param {number} boardCount */
export function newBoardButton(scene, boardCount) {
  const open = async () => {
    const people = await presentIn(scene);
    const [white, black, stones] = [
      personChoice(scene, people),
      personChoice(scene, people),
      stonesChoice(0),
    ];
    const save = () =>
      scene.office.ask("board", {
        white: white.value,
        black: black.value,
        handicap: Number(stones.value),
        stamp: scene.plan.round_stamp,
      });
    openDialog(
      text.newBoard,
      all.save,
      save,
      field(words.colors.white, white),
      field(words.colors.black, black),
      scene.heading.game === "go" && field(text.handicap, stones),
    );
  };
  return canChangeRound(scene) && scene.heading.players >= 2 * boardCount + 2 && button(text.newBoard, open);
}
