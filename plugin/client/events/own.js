// A player's own part in a tournament: entering it, the next game, sitting out, leaving and protesting.
import { button, html, note, section } from "../base/dom.js";
import { whyButton } from "./by-hand.js";
import { openOwnProtest, penaltyRow, protestRow } from "./desk.js";
import { arrangementButtons, describeArrangement, describeStakes } from "./league.js";
import { actions, askingFirst, listOf } from "./parts.js";
import { describePairing, halves, text as all } from "./words.js";

const text = all.own;

/** @param {import("./parts.js").Scene} scene @param {boolean} isGuest */
export async function ownPart(scene, isGuest) {
  const { office, heading } = scene;
  const enterHint = heading.round_days ? all.league.enterHint(heading.round_days) : text.enterHint;
  const { you, room, stage, round, rounds, players } = heading;
  const isOpen = stage !== "closed";
  if (!you)
    return (
      isOpen &&
      room !== null &&
      section(
        text.title,
        note(isGuest ? text.membersOnly : enterHint),
        actions(button(text.enter, () => office.send("enter"), { class: "primary", disabled: isGuest })),
      )
    );
  const { reply: card } = await office.view("card", { player: "me" });
  if (!card) return false;
  const isIn = isOpen && you.presence === "present";
  const { place, division, score } = card.standing;
  const sitsOut = card.player.absences.includes(round + 1);
  const rulings = [
    ...(card.protests ?? []).map((each) => protestRow(each)),
    ...(card.penalties ?? []).map((each) => penaltyRow(each)),
  ];
  return section(
    text.title,
    html(
      "p",
      { class: "status", role: "status" },
      isOpen && (isIn && you.line ? describePairing(you.line) : text[you.presence]),
    ),
    you.appointment &&
      html(
        "div",
        { class: "stack inset" },
        html("p", { role: "status" }, describeArrangement(heading)),
        actions(...arrangementButtons(office, heading)),
        note(describeStakes(heading)),
      ),
    (round > 1 || (round === 1 && you.line?.result !== "pending")) &&
      html(
        "p",
        {},
        division
          ? all.league.stands(place, division, halves(score))
          : text.stands(place, players, halves(score)),
      ),
    isIn && room && !round && note(enterHint),
    actions(
      isIn &&
        round < rounds &&
        button((sitsOut ? text.playAfterAll : text.sitOut)(round + 1), () =>
          office.send(sitsOut ? "present" : "absent"),
        ),
      isIn && askingFirst(text.withdraw, text.withdrawHint, () => office.ask("withdraw")),
      isOpen &&
        you.presence === "withdrawn" &&
        button(text.comeBack, () => office.send("return"), { class: "primary" }),
      Boolean(you.line?.board) && whyButton(scene, "me"),
      round > 0 && button(all.desk.protest, () => openOwnProtest(scene)),
    ),
    rulings.length > 0 && listOf(rulings),
  );
}
