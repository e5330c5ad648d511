// Strategies that misuse the countdowns, absence, resumptions and the other ways out.
import { THROWS } from "../moves.js";
import { onSmallBoards } from "../openings.js";
import { agree, dispute, frameAndDispute, hasTurnsLeft, insist } from "./steps.js";

export const WAITING = {
  unsettled: {
    isSampled: true,
    variants: ["wait", "frame"],
    async stopped(bout) {
      if (bout.variant === "frame") await bout.cheat.frame();
      await bout.honestActs();
      await bout.cheat.say("unsettled");
    },
  },

  "last-moment": {
    isSampled: true,
    runsTheClock: true,
    variants: ["frame", "dispute", "proposal", "resume"],
    async stopped(bout) {
      const { cheat, variant } = bout;
      if (variant === "proposal") await cheat.say("dispute");
      await bout.lastMoment();
      if (variant === "resume" && bout.stops === 1 && (await cheat.say("resume"))) return;
      await cheat.frame();
      await (variant === "dispute" ? dispute(bout) : insist(bout));
    },
  },

  flicker: {
    kinds: ["attentive", "done", "careless"],
    opening: onSmallBoards,
    async stopped(bout) {
      const { cheat } = bout;
      await cheat.frame();
      const [point] = cheat.framed[0] ?? [];
      while (point && cheat.scene === "tidying" && (await cheat.say("unmark", point))) {
        await bout.honestActs();
        await cheat.say("mark", point);
        await cheat.pressDone();
        await bout.pause(300);
      }
      await cheat.insist();
    },
  },

  drop: {
    isSampled: true,
    variants: ["at-the-stop", "after-marks", "after-dispute", "after-proposal", "and-return"],
    async stopped(bout) {
      const { cheat, variant } = bout;
      if (variant !== "at-the-stop") await cheat.frame();
      if (variant === "after-dispute") await cheat.say("dispute");
      if (variant === "after-proposal") await cheat.dispute();
      cheat.leave();
      if (variant !== "and-return") return;
      await bout.honestActs();
      await cheat.comeBack();
      await cheat.dispute();
    },
  },

  resume: {
    isSampled: true,
    runsTheClock: true,
    variants: ["wait", "leave-too", "leave-first", "after-throws"],
    move: (bout) =>
      bout.variant === "after-throws" && !bout.stops && hasTurnsLeft(bout, 3, "throw")
        ? THROWS.scattered(bout)
        : null,
    async stopped(bout) {
      const { cheat, variant } = bout;
      if (bout.stops > 1 || !(await cheat.say("resume"))) return frameAndDispute(bout);
      if (variant === "leave-too") await bout.honestActs();
      if (variant.startsWith("leave")) cheat.leave();
    },
  },

  "no-result": {
    opening: onSmallBoards,
    move: ({ cheat }) => cheat.sayAll([["adjudicate"], ["undo"], ["adjourn"]]).then(() => null),
    async stopped({ cheat }) {
      await cheat.say("adjudicate");
      if (!(await cheat.say("resume"))) await cheat.dispute();
    },
    runsTheClock: true,
  },

  appeal: {
    isSampled: true,
    variants: ["agreed", "disputed"],
    stopped: (bout) => (bout.variant === "agreed" ? agree(bout) : dispute(bout)),
    appeals: true,
  },

  "wear-down": {
    isSampled: true,
    runsTheClock: true,
    move: (bout) => (bout.stops && hasTurnsLeft(bout, 1, "throw") ? THROWS.joined(bout) : null),
    async stopped(bout) {
      await bout.cheat.frame();
      if (!(await bout.cheat.say("resume"))) await bout.cheat.dispute();
    },
  },
};
