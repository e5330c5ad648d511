// Reads a player's byo-yomi aloud.
import { speak } from "../base/sound.js";
import { words } from "../base/words.js";

const CALLS_S = [60, 30, 20, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

export class Timekeeper {
  /** @type {{leftS: number, stage: string} | null} At the last look in this turn. */
  #seen = null;

  /** Call it several times a second. @param {import("./game.js").Game} game
   * @param {import("../base/protocol.js").Timing} timing */
  listen({ seat, isOwnTurn, summary }, timing) {
    const { time } = summary.terms;
    if (!seat || !isOwnTurn || timing.running !== seat || time.system === "untimed") {
      this.#seen = null;
      return;
    }
    const clock = timing[seat];
    const leftS = Math.ceil((clock.main_ms || clock.period_ms) / 1000);
    const stage = clock.main_ms ? "main" : `${clock.reserves}`;
    const seen = this.#seen;
    this.#seen = { leftS, stage };
    if (!seen || (clock.main_ms && clock.period_ms)) return;
    if (stage !== seen.stage && leftS) {
      speak(seen.stage === "main" ? words.voice.overtime : words.voice.reserves(time.system, clock.reserves));
    } else if (leftS < seen.leftS && CALLS_S.includes(leftS)) {
      speak(words.voice.count(leftS, time.system === "byoyomi" || time.system === "nhk"));
    }
  }
}
