// A minute's lesson in placing a stone and ending a game. It has the real board and hand, and needs no server.
import { button, html, refill, setText } from "../base/dom.js";
import { Goban } from "../board/goban.js";
import { Hand } from "../board/hand.js";
import { lessonWords } from "./phrasebook.js";
import { withStones } from "../board/position.js";
import { clack } from "../base/sound.js";
import { changeSettings } from "../base/stored.js";
import { translated, words } from "../base/words.js";

const text = translated(lessonWords);

// prettier-ignore
const START = [
  "...bw..",
  ".w.bw..",
  "...bw..",
  "....w..",
  "...bw..",
  "...bw..",
  "...bw..",
];
const [GAP, DEAD] = ["D4", "B6"];
const END = withStones(START, [GAP], "b");
const COUNTED = { stones: END, dead: [DEAD], territory: END.map(() => "bbb..ww") };
const FIRST_GAME = { size: 9, time: "untimed", color: "black" };

/** @typedef {keyof typeof text.steps} Step */

/** In their order. @type {Record<Step, import("../board/goban.js").Picture>} */
const PICTURES = {
  place: { stones: START, signs: { dame: [GAP] } },
  pass: { stones: END, last: GAP },
  mark: { stones: END },
  accept: COUNTED,
  end: COUNTED,
};
const STEPS = /** @type {Step[]} */ (Object.keys(PICTURES));

/** It is a game to the hand. */
class Lesson {
  /** @type {Step} */
  #step = "place";
  #goban = new Goban(START.length, START.length, words.table.board);
  #progress = html("p", { class: "muted" });
  #task = html("p", { class: "status" });
  #explanation = html("p");
  #actions = html("div", { class: "actions" });
  #narration = html("p", { class: "unseen", "aria-live": "polite" });
  #hand;
  #visit;

  seat = /** @type {const} */ ("black");
  /** @type {import("../base/protocol.js").Move[]} */
  moves = [];
  isUnderWay = true;
  isBeingPlayed = true;
  thinkingLeftMs = Infinity;

  /** @param {import("../visit.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#hand = new Hand(this.#goban, this, {
      send: async (command) => {
        if (command === "play") this.#goTo("pass");
        return true;
      },
      isPresent: () => true,
      onCountClick: (point) => point === DEAD && this.#goTo("accept"),
      announce: (said) => setText(this.#narration, said),
    });
    const guide = html("div", { class: "about", role: "status" }, this.#task, this.#explanation);
    this.element = html(
      "main",
      { class: "table lesson" },
      html("div", { class: "stage" }, this.#goban.element, this.#narration),
      html(
        "div",
        { class: "side" },
        html(
          "div",
          { class: "panel" },
          html("div", { class: "controls" }, this.#progress, guide, this.#hand.hint, this.#actions),
        ),
      ),
    );
    this.#goTo("place");
  }

  get stones() {
    return PICTURES[this.#step].stones;
  }

  get isOwnTurn() {
    return this.#step === "place";
  }

  get mayMark() {
    return this.#step === "mark";
  }

  /** @param {string} point */
  canPlay(point) {
    return this.isOwnTurn && point === GAP;
  }

  /** @param {Step} step */
  #goTo(step) {
    this.#step = step;
    if (step === "pass") clack();
    if (step === "end") changeSettings({ isNewcomer: false });
    this.#goban.draw(PICTURES[step]);
    setText(this.#progress, text.progress(STEPS.indexOf(step) + 1, STEPS.length));
    setText(this.#task, text.steps[step][0]);
    setText(this.#explanation, text.steps[step][1]);
    const bot = this.#visit.lobby.findBot();
    const primary = { class: "primary" };
    refill(
      this.#actions,
      step === "pass" && button(words.table.pass, () => this.#goTo("mark"), primary),
      step === "accept" && button(words.ending.accept, () => this.#goTo("end"), primary),
      step === "end" &&
        bot &&
        button(
          text.firstGame,
          () => this.#visit.server.send("challenge", { name: bot.name, ...FIRST_GAME }),
          primary,
        ),
    );
  }
}

/** @param {import("../visit.js").Visit} visit */
export function lessonScreen(visit) {
  return new Lesson(visit).element;
}
