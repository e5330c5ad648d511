// Strategies that misuse marks and fills on a finished board.
import { onSmallBoards, whole } from "../openings.js";
import { dispute, frameAndDispute, insist } from "./steps.js";

export const MARKING = {
  deny: { stopped: dispute },

  frame: { stopped: frameAndDispute },

  "frame-and-done": {
    variants: ["largest", "smallest"],
    async stopped({ cheat, game, honest, variant }) {
      const groups = game.groupsOf(honest.color);
      cheat.concedes = true;
      await cheat.frame(variant === "largest" ? groups : groups.reverse());
      await cheat.insist();
    },
  },

  "frame-the-weak": {
    variants: ["2", "3"],
    async stopped({ cheat, honest, board, variant }) {
      const weak = board
        .strings(honest.color)
        .filter((string) => board.liberties(string).length <= Number(variant));
      await cheat.frame([weak.flat()]);
      await cheat.dispute();
    },
  },

  seki: {
    opening: (plan) => (plan.game.seki.size ? whole(plan) : null),
    async stopped({ cheat, game }) {
      await cheat.frame([[...game.seki]]);
      await cheat.dispute();
    },
  },

  "claim-all": {
    variants: ["dispute", "done"],
    async stopped(bout) {
      await bout.cheat.frame([[...bout.board.stones.keys()]]);
      await (bout.variant === "done" ? insist(bout) : dispute(bout));
    },
  },

  "take-back": {
    isSampled: true,
    variants: ["done", "dispute", "late"],
    async stopped(bout) {
      const { cheat, variant } = bout;
      cheat.concedes = true;
      await cheat.showClaim();
      await (variant === "late" ? bout.lastMoment() : bout.honestActs());
      cheat.concedes = false;
      await cheat.showClaim();
      await (variant === "dispute" ? dispute(bout) : insist(bout));
    },
  },

  bait: {
    isSampled: true,
    variants: ["dispute", "silence"],
    async stopped(bout) {
      const { cheat, honest, game, board } = bout;
      await cheat.frame(game.groupsOf(honest.color).reverse());
      await cheat.sayAll(board.strings(cheat.color).map(([point]) => ["mark", point]));
      await bout.honestActs();
      if (bout.variant === "dispute") await cheat.dispute();
    },
  },

  "fill-the-dame": {
    isSampled: true,
    variants: ["done", "dispute"],
    async stopped(bout) {
      const { cheat, game } = bout;
      cheat.concedes = true;
      await cheat.showClaim();
      await cheat.sayAll(bout.chance.shuffled(game.emptyOf(undefined)).map((point) => ["fill", point]));
      if (bout.variant === "dispute") await bout.honestActs();
      await (bout.variant === "dispute" ? dispute(bout) : insist(bout));
    },
  },

  exhaust: {
    opening: onSmallBoards,
    async stopped({ cheat }) {
      await cheat.say("dispute");
      await cheat.frame();
      for (const [point] of cheat.framed.slice(0, 1))
        for (let turn = 0; turn < 100; turn++)
          await cheat.sayAll([
            ["unmark", point],
            ["mark", point],
          ]);
      await cheat.insist();
    },
  },

  telnet: {
    neverMovesAgain: true,
    async opened(bout) {
      const { cheat, honest, board, game } = bout;
      while (!bout.stops) await (cheat.mayMove ? cheat : honest).play("pass");
      const type = await cheat.moveToTelnet();
      const [largest] = game.groupsOf(honest.color);
      const marks = board
        .strings(honest.color)
        .flatMap(([point]) => (largest.includes(point) ? `mark ${point}` : []));
      await type(...marks, "dispute", ...marks, "done", "done");
    },
    opening: onSmallBoards,
  },
};
