// Leagues: agreeing on a time and saying that one is ready, and the director's deadline and next season.
import { openDialog } from "../base/dialog.js";
import { button, field, html, note } from "../base/dom.js";
import { eventLink, fromLocalTime, toLocalTime } from "./parts.js";
import { momentOf, text as all } from "./words.js";

/** @typedef {import("./office.js").Office} Office */
/** @typedef {import("./protocol.js").Heading} Heading */

const text = all.league;
const OPEN_S = 30 * 60; // an agreed time is open for so long, and a player may come as early

/** What is still of use in the reader's appointment, if they have one. @param {Heading} heading */
function arrangementIn({ you }) {
  if (!you?.appointment) return null;
  const { agreed_unix_s, proposed_unix_s, ...rest } = you.appointment;
  const nowS = Date.now() / 1000;
  const agreedS = agreed_unix_s && agreed_unix_s + OPEN_S > nowS ? agreed_unix_s : 0;
  const proposedS = proposed_unix_s && proposed_unix_s > nowS ? proposed_unix_s : 0;
  return {
    ...rest,
    agreedS,
    proposedS,
    opponent: you.line?.opponent_name ?? "",
    isDue: agreedS > 0 && agreedS - OPEN_S < nowS,
    awaitsAnswer: proposedS > 0 && !rest.proposed_by_you,
  };
}

/** Whether the game should be shown over every screen. @param {Heading} heading */
export function isPressing(heading) {
  const game = arrangementIn(heading);
  return Boolean(game && (game.ready || game.opponent_ready || game.isDue || game.awaitsAnswer));
}

/** Whether somebody is waiting for the reader. @param {Heading} heading */
export function isCalled(heading) {
  const game = arrangementIn(heading);
  return Boolean(game && !game.ready && (game.opponent_ready || game.isDue));
}

/** @param {Heading} heading */
export function describeArrangement(heading) {
  const game = arrangementIn(heading);
  if (!game) return "";
  const { agreedS, proposedS, opponent } = game;
  if (game.ready) return text.youAreReady(opponent);
  const sentences = [
    game.opponent_ready && text.isReady(opponent),
    agreedS && text.agreed(momentOf(agreedS)),
    proposedS &&
      (game.awaitsAnswer ? text.proposes(opponent, momentOf(proposedS)) : text.proposed(momentOf(proposedS))),
  ];
  return sentences.filter(Boolean).join(" ") || text.noTime;
}

/** @param {Heading} heading */
export function describeStakes({ you }) {
  const outcome = you?.appointment?.if_unplayed;
  if (outcome === "both-forfeit") return text.stakes.both;
  return outcome && (outcome.startsWith(`${you.line?.color}`) ? text.stakes.win : text.stakes.loss);
}

/** @param {number | undefined} unixS @param {number} [lastS] */
const timeInput = (unixS, lastS) =>
  html("input", {
    type: "datetime-local",
    required: true,
    value: unixS ? toLocalTime(unixS * 1000) : "",
    min: toLocalTime(Date.now()),
    max: lastS && toLocalTime(lastS * 1000),
  });

/** @param {Office} office @param {Heading} heading */
function openProposal(office, heading) {
  const game = arrangementIn(heading);
  const time = timeInput(game?.proposedS || game?.agreedS, heading.deadline_unix_s);
  const send = () => office.ask("propose", { time: fromLocalTime(time.value) });
  openDialog(text.propose, text.send, send, field(text.when, time), note(text.zoneHint));
}

/** @param {Office} office @param {Heading} heading */
export function arrangementButtons(office, heading) {
  const game = arrangementIn(heading);
  if (!game) return [];
  if (game.ready) return [button(text.notReady, () => office.send("ready", { ready: false }))];
  const time = new Date(game.proposedS * 1000).toISOString().replace(".000", "");
  const isNow = isCalled(heading);
  return [
    button(text.ready, () => office.send("ready"), { class: isNow && "primary" }),
    game.awaitsAnswer &&
      button(text.accept, () => office.send("agree", { time }), { class: !isNow && "primary" }),
    button(
      game.agreedS || game.proposedS ? text.proposeAnother : text.propose,
      () => openProposal(office, heading),
      {
        class: !isNow && !game.agreedS && !game.proposedS && "primary",
      },
    ),
  ];
}

/** @param {import("./parts.js").Scene} scene */
export function deadlineButton({ office, heading, plan }) {
  const open = () => {
    const time = timeInput(heading.deadline_unix_s);
    const send = () => office.ask("deadline", { time: fromLocalTime(time.value), stamp: plan.round_stamp });
    openDialog(text.moveDeadline, all.save, send, field(text.when, time), note(text.zoneHint));
  };
  return heading.deadline_unix_s !== undefined && button(text.moveDeadline, open);
}

/** @param {import("./parts.js").Scene} scene */
export function seasonButton({ office, heading, plan }) {
  const open = () => {
    const name = html("input", { required: true, maxlength: 60, autocomplete: "off" });
    const make = async () => {
      const problem = await office.ask("season", { name: name.value.trim() });
      if (!problem) location.hash = eventLink(name.value.trim());
      return problem;
    };
    openDialog(text.nextSeason, all.plan.make, make, field(all.plan.name, name), note(text.seasonHint));
  };
  const isLeague = heading.round_days || Number(plan.settings["division-size"]);
  return (
    heading.stage === "closed" && Boolean(isLeague) && button(text.nextSeason, open, { class: "primary" })
  );
}
