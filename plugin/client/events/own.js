// A player's own part in a tournament: entering it, the next game, sitting out, leaving and protesting.
import { button, html, note, section } from "../base/dom.js";
import { openProtest, penaltyRow, protestRow } from "./desk.js";
import { actions, askingFirst, listOf } from "./parts.js";
import { describePairing, halves, text as all } from "./words.js";

const text = all.own;

/** @param {import("./parts.js").Scene} scene @param {boolean} isGuest */
export async function ownPart({ office, heading }, isGuest) {
  const { you, room, stage, round, rounds, players } = heading;
  const isOpen = stage !== "closed";
  if (!you)
    return (
      isOpen &&
      room !== null &&
      section(
        text.title,
        note(isGuest ? text.membersOnly : text.enterHint),
        actions(button(text.enter, () => office.send("enter"), { class: "primary", disabled: isGuest })),
      )
    );
  const { reply: card } = await office.view("card", { player: "me" });
  if (!card) return false;
  const isIn = isOpen && you.presence === "present";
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
    (round > 1 || (round === 1 && you.line?.result !== "pending")) &&
      html("p", {}, text.stands(card.standing.place, players, halves(card.standing.score))),
    isIn && room && !round && note(text.enterHint),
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
      round > 0 && button(all.desk.protest, () => openProtest(office, "me")),
    ),
    rulings.length > 0 && listOf(rulings),
  );
}
