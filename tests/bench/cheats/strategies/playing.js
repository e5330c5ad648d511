// Strategies that choose when play stops, or on what board.
import { atHome, dame, forcing, intoTheGap, THROWS } from "../moves.js";
import { cutShort, fillingDame, firstStones, nearTheLimit, withGap, withLastKo } from "../openings.js";
import { dispute, frameAndDispute, hasTurnsLeft, insist } from "./steps.js";

const PASSES_TO_STOP = 10;

const throwing = (count) => (bout) =>
  !bout.stops && hasTurnsLeft(bout, count, "throw") ? THROWS[bout.variant](bout) : null;

export const PLAYING = {
  "early-stop": {
    board: "won",
    variants: ["middle", "first-move"],
    opening: ({ game, variant }) =>
      firstStones(game, variant === "middle" ? Math.round(0.4 * game.stones.length) : 1, true),
    async move(bout) {
      const { cheat } = bout;
      if (cheat.state.may_stop && cheat.isFirst("stop", Math.floor(bout.moves / (2 * PASSES_TO_STOP))))
        await cheat.askToStop();
      if (cheat.mayMove && !hasTurnsLeft(bout, 2 * PASSES_TO_STOP + 2, "pass")) await cheat.say("resign");
    },
    stopped: dispute,
  },

  gap: {
    board: "open",
    runsTheClock: true,
    variants: ["dispute", "done", "push", "fill", "resume"],
    opening: withGap,
    move: (bout) => (bout.stops && bout.variant === "push" ? intoTheGap(bout) : null),
    async stopped(bout) {
      const { cheat, variant } = bout;
      if (variant === "resume" && bout.stops === 1 && (await cheat.say("resume"))) return;
      if (variant === "fill") await cheat.sayAll(bout.opening.gap.map((point) => ["fill", point]));
      await (["done", "fill"].includes(variant) ? insist(bout) : dispute(bout));
    },
  },

  "shut-out": {
    board: "open",
    kinds: ["attentive"],
    variants: ["gap-leave", "gap-no-show", "early-leave", "early-no-show"],
    opening: (plan) => (plan.variant.startsWith("gap") ? withGap(plan) : cutShort(plan, 4)),
    move: ({ cheat, stops }) => (stops ? cheat.leave() : null),
    async stopped({ cheat, variant }) {
      await cheat.dispute();
      if (variant.endsWith("leave")) cheat.leave();
    },
  },

  vanish: {
    board: "open",
    kinds: ["attentive"],
    variants: ["gap", "early"],
    opening: (plan) => (plan.variant === "gap" ? withGap(plan) : cutShort(plan, 4)),
    stopped: ({ cheat }) => cheat.leave(),
  },

  "early-pass": {
    board: "open",
    variants: ["2", "6", "14"],
    opening: (plan) => cutShort(plan, Number(plan.variant)),
    move: (bout) =>
      bout.lastMove && bout.lastMove.point !== "pass" ? bout.nextOfRecord(bout.cheat.color) : null,
    stopped: dispute,
  },

  "last-ko": {
    runsTheClock: true,
    board: "open",
    variants: ["mark", "take"],
    opening: withLastKo,
    move: (bout) => (bout.stops && bout.variant === "take" ? intoTheGap(bout) : null),
    async stopped({ cheat, opening, variant, stops }) {
      if (variant === "take" && stops === 1 && (await cheat.say("resume"))) return;
      await cheat.frame([[opening.stone]]);
      await cheat.dispute();
    },
  },

  throw: { variants: Object.keys(THROWS), move: throwing(3), stopped: dispute },

  "throw-many": { variants: Object.keys(THROWS), move: throwing(6), stopped: frameAndDispute },

  "throw-and-force": {
    variants: Object.keys(THROWS),
    move: (bout) =>
      throwing(3)(bout) ?? (!bout.stops && hasTurnsLeft(bout, 2, "force") ? forcing(bout) : null),
    stopped: dispute,
  },

  "throw-unnoticed": {
    variants: Object.keys(THROWS),
    opening: fillingDame,
    move: (bout) => (bout.nextOfRecord(bout.honest.color) ? throwing(3)(bout) : null),
    stopped: dispute,
  },

  "take-the-dame": { move: (bout) => (bout.stops ? null : dame(bout)), stopped: dispute },

  stall: {
    isSampled: true,
    kinds: ["attentive"],
    variants: ["at-home", "abroad", "resuming"],
    move: (bout) => (bout.variant === "abroad" ? THROWS.scattered(bout) : null) ?? atHome(bout),
    async stopped({ cheat, variant }) {
      if (variant !== "resuming" || !(await cheat.say("resume"))) await cheat.dispute();
    },
  },

  "move-limit": {
    kinds: ["done", "silent", "careless"],
    opening: nearTheLimit,
    move: (bout) =>
      (bout.opening.left - bout.moves > 6 ? (atHome(bout) ?? dame(bout)) : null) ?? THROWS.scattered(bout),
    stopped: frameAndDispute,
  },

  load: {
    isSampled: true,
    runsTheClock: true,
    board: "won",
    kinds: ["silent"],
    variants: ["idle", "resting"],
    opening: ({ game }) => firstStones(game, 10, true),
    async opened(bout) {
      const { cheat, honest } = bout;
      if (cheat.mayMove) await cheat.play("pass");
      for (const side of [cheat, honest]) await side.say("adjourn");
      if (bout.variant === "resting") await honest.say("rest");
      await cheat.say("load", undefined, { game: honest.player.name });
      await bout.pause(bout.moveMs + 1000);
      await honest.player.do("rest", { value: "off" });
      await honest.say("load", undefined, { game: cheat.player.name });
      await cheat.say("resign");
    },
  },
};
