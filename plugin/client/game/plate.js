// A player's name, clock and score beside the board.
import { digits } from "../base/clock.js";
import { html, setText } from "../base/dom.js";
import { shownName } from "../base/protocol.js";
import { reportButton } from "../base/report.js";
import { words } from "../base/words.js";

const HURRY_MS = 10000;

export class Plate {
  #detail = html("span", { class: "detail" });
  #figure = html("span", { class: "figure", role: "timer" });
  #note = html("span", { class: "note" });
  #winner = html("span", { class: "winner" });
  #color;

  /** @param {import("../base/protocol.js").Color} color @param {import("../base/protocol.js").Side} side */
  constructor(color, side) {
    const { rank } = side;
    this.#color = color;
    this.element = html(
      "div",
      { class: "plate", "data-color": color },
      html("span", { class: `disc ${color}`, role: "img", "aria-label": words.colors[color] }),
      html(
        "span",
        { class: "name" },
        html("span", { title: shownName(side) }, shownName(side)),
        rank !== "NR" && html("small", {}, ` ${words.rank(rank)}`),
        " ",
        this.#winner,
        reportButton(side.name),
      ),
      this.#figure,
      this.#detail,
      this.#note,
    );
  }

  /** @param {import("./game.js").Game} game @param {import("../base/protocol.js").Timing} timing
   * @param {Record<import("../base/protocol.js").Color, number>} [pastPrisoners] At the move being looked back at. */
  show({ state, summary: { terms, result, ruling }, isUnderWay, isCountCurrent }, timing, pastPrisoners) {
    const color = this.#color;
    const clock = timing[color];
    const leftMs = clock.main_ms || clock.period_ms;
    const tally = state.count?.[color];
    // A held game has no count to show, and its clocks say nothing of the result, also after the ruling.
    const isHeld = result?.reason === "held_dispute" || (ruling && !tally);
    // A count that a ruling has overturned, or that is held, must not look like the result.
    if (isHeld || (tally ? pastPrisoners || !isCountCurrent : pastPrisoners && !isUnderWay)) {
      setText(this.#figure, "");
      setText(this.#detail, words.table.prisoners((pastPrisoners ?? state.prisoners)[color]));
      setText(this.#note, "");
    } else if (tally) {
      setText(this.#figure, `${tally.score}`);
      setText(this.#detail, words.table.sum(tally, color, terms));
      // After a dispute, what a player has accepted is not the board that is shown.
      const word = state.timing.scene === "tidying" ? words.table.accepted : words.table.finished;
      setText(this.#note, tally.accepted && state.phase === "tidying" ? word : "");
    } else {
      setText(this.#figure, terms.time.system === "untimed" ? "" : digits(leftMs));
      setText(this.#detail, words.table.prisoners((pastPrisoners ?? state.prisoners)[color]));
      setText(this.#note, words.table.overtime(terms.time, clock));
    }
    setText(this.#winner, result?.winner === color ? words.table.winner : "");
    const { classList } = this.element;
    classList.toggle("counted", Boolean(tally));
    classList.toggle("to-play", state.phase === "playing" && state.turn === color);
    classList.toggle(
      "hurry",
      timing.running === color && leftMs <= HURRY_MS && !(clock.main_ms && clock.period_ms),
    );
    classList.toggle("paused", timing.running === color && timing.paused_ms > 0);
    classList.toggle("away", state.timing[color].away);
  }
}
