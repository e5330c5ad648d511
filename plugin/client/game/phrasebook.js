// The words of a game and its result.
import { digits } from "../base/clock.js";
import { opponentOf } from "../base/protocol.js";
import { compensationOf, ruleSetOf } from "../base/rule-sets.js";
import { endingWords } from "./ending-phrasebook.js";
import { notationIn } from "../lang/notation.js";

/** @typedef {import("../base/protocol.js").Color} Color */
/** @typedef {import("../base/protocol.js").Summary} Summary */
/** @typedef {import("../base/protocol.js").Time} Time */

/** @param {import("../lang/catalogue.js").Translator} translator */
export function gameWords(translator) {
  const { _, _in, plural } = translator;
  const { colors, listed, length, points } = notationIn(translator);
  const { ending } = endingWords(translator);
  return {
    table: {
      board: _("Go board. The arrow keys choose a point, and Enter plays it."),
      pass: _("Pass"),
      resign: _("Resign"),
      undo: _("Ask to undo"),
      adjourn: _("Ask to adjourn"),
      adjudicate: _("Adjudicate"),
      adjudicateLine: _(
        "This position repeats. Adjudicate asks for no result; refused and asked again, the panel rules.",
      ),
      forceStop: _("Stop play and count"),
      forcedStop: {
        asked: _("The adviser is looking at whether the game is over. Your clock is stopped."),
        refused: _("The adviser finds that the game is not over yet. Please play on."),
      },
      boardToWatch: _("Go board. The arrow keys go through the moves."),
      playHere: _("Play here"),
      /** @type {Record<string, string>} By the key that goes the same way. */
      nudges: {
        ArrowLeft: _("One point left"),
        ArrowRight: _("One point right"),
        ArrowUp: _("One point up"),
        ArrowDown: _("One point down"),
      },
      hasStopped: _("Your game has stopped for the count."),
      toBoard: _("Go to the board"),
      nextGame: _("Next game"),
      conditional: _("Conditional moves"),
      /** @param {string} point */
      tooShort: (point) => _("%s? Hold a little longer to play at once.", point),
      /** @type {(point: string, color: Color | null) => string} */
      pointHolds: (point, color) => (color ? listed([point, colors[color]]) : point),
      /** @type {(color: Color, point: string, captures: number) => string} */
      played(color, point, captures) {
        if (point === "pass") return _("%s passes.", colors[color]);
        return captures
          ? plural(
              captures,
              "%s %s, taking %d stone.",
              "%s %s, taking %d stones.",
              colors[color],
              point,
              captures,
            )
          : _in("a colour and its move", "%s %s.", colors[color], point);
      },
      /** @param {number} leftMs */
      toPropose: (leftMs) => _("%s left, and then the adviser proposes.", digits(leftMs)),
      agree: _("Agree"),
      refuse: _("Refuse"),
      download: _("Download SGF"),
      say: _("To your opponent"),
      kibitz: _("To the other watchers"),
      shout: _("To everybody"),
      confirm: {
        pass: _("Really pass?"),
        resign: _("Really resign?"),
        adjudicate: _("Really ask for no result?"),
      },
      confirmed: { pass: _("Yes, pass"), resign: _("Yes, resign"), adjudicate: _("Yes, ask") },
      accepted: _("accepts"),
      finished: _("has finished"),
      winner: _("Won"),
      yourMove: _("Your move."),
      adjourned: _("The game is adjourned."),
      unwatched: _("This board is no longer kept up to date."),
      /** @param {string} name */
      toPlay: (name) => _("%s to play.", name),
      /** @param {string} name */
      passed: (name) => _("%s passed.", name),
      /** @param {number} count */
      place: (count) => plural(count, "Place %d handicap stone.", "Place %d handicap stones.", count),
      /** @param {string} name @param {number} count */
      placing: (name, count) =>
        plural(
          count,
          "%s has %d handicap stone to place.",
          "%s has %d handicap stones to place.",
          name,
          count,
        ),
      /** @param {number} leftMs */
      toPlace: (leftMs) => _("%s left, and then the rest go on star points.", digits(leftMs)),
      /** @param {number} number */
      move: (number) => _("move %s", number),
      estimate: _("Estimate"),
      /** @param {number} count */
      prisoners: (count) => plural(count, "%d prisoner", "%d prisoners", count),
      /** @param {import("../base/protocol.js").Tally} tally @param {Color} color
       * @param {import("../base/protocol.js").Terms} terms */
      sum({ territory, prisoners, stones = 0 }, color, terms) {
        const [komi, compensation] = color === "white" ? [terms.komi, compensationOf(terms)] : [0, 0];
        return [
          ruleSetOf(terms).countsArea
            ? plural(stones, "%d territory + %d stone", "%d territory + %d stones", territory, stones)
            : plural(
                prisoners,
                "%d territory + %d prisoner",
                "%d territory + %d prisoners",
                territory,
                prisoners,
              ),
          komi ? ` ${komi < 0 ? "−" : "+"} ` + _("%s komi", Math.abs(komi)) : "",
          compensation ? " + " + _("%d for the handicap", compensation) : "",
        ].join("");
      },
      /** @type {(color: Color, point: string, count: number) => string} */
      suicide: (color, point, count) =>
        plural(
          count,
          "%s %s, giving up %d stone by suicide.",
          "%s %s, giving up %d stones by suicide.",
          colors[color],
          point,
          count,
        ),
      /** @param {Time} time @param {import("../base/protocol.js").Clock} clock */
      overtime({ system, extra_ms }, { main_ms, stones, reserves }) {
        const periods = reserves + 1;
        return {
          untimed: _("untimed"),
          correspondence: "",
          absolute: "",
          fischer: _("+%s a move", length(extra_ms)),
          canadian: main_ms
            ? plural(stones, "then %d stone", "then %d stones", stones)
            : plural(stones, "%d stone", "%d stones", stones),
          byoyomi: main_ms
            ? plural(periods, "then %d period", "then %d periods", periods)
            : plural(periods, "%d period", "%d periods", periods),
          nhk: plural(reserves, "%d reserve", "%d reserves", reserves),
        }[system];
      },
      /** @param {string} name @param {number} leftMs */
      away: (name, leftMs) => _("%s is away, and has %s to come back.", name, digits(leftMs)),
      stopped: _("The clocks are stopped."),
      /** @param {number} leftMs */
      grace: (leftMs) => _("The clocks start again in %s.", digits(leftMs)),
      /** @param {number} leftMs */
      firstMove: (leftMs) => _("%s for the first move.", digits(leftMs)),
      /** @param {number} leftMs */
      toAgree: (leftMs) => _("%s left to agree.", digits(leftMs)),
      adviserBusy: _("The adviser is busy. The wait changes no result."),
      /** @param {number} leftMs */
      standsStill: (leftMs) => _("The adviser is busy, so the countdown stands still at %s.", digits(leftMs)),
      /** @param {string} name @param {import("../base/protocol.js").Offer} offer */
      offer: (name, { kind, komi }) =>
        ({
          undo: _("%s asks to take back the last move.", name),
          adjourn: _("%s asks to adjourn the game.", name),
          komi: _("%s asks to change the komi to %s.", name, komi),
          no_result: _("%s asks to end the game with no result.", name),
        })[kind],
    },

    replay: {
      move: _("Move"),
      back: _("A move back"),
      forward: _("A move forward"),
      latest: _("The latest move"),
      lookingBack: _("This is an earlier move."),
      review: _in("a button that opens a study of the game", "Review"),
      tryMoves: _("Try moves"),
      copyLink: _("Copy link"),
      copied: _("The link is copied."),
      inAddressBar: _("The link is in the address bar."),
    },

    voice: {
      called: _("Your game is ready."),
      challenged: _("You are challenged."),
      loadRequested: _("You are asked to continue a game."),
      overtime: _("Byo-yomi."),
      /** @type {(system: string, reserves: number) => string} */
      reserves(system, count) {
        if (!count) return system === "nhk" ? _("Last reserve.") : _("Last period.");
        return system === "nhk"
          ? plural(count, "%d reserve after this.", "%d reserves after this.", count)
          : plural(count, "%d period after this.", "%d periods after this.", count);
      },
      /** @type {(leftS: number, isPerMove: boolean) => string} */
      count(leftS, isPerMove) {
        if (leftS >= 10) return plural(leftS, "%d second", "%d seconds", leftS);
        const countsUp = _in("whether a timekeeper counts the last ten seconds up or down", "down") === "up";
        return `${countsUp && isPerMove ? 10 - leftS : leftS}`;
      },
    },

    /** @param {Summary} game */
    ruling({ ruling }) {
      if (!ruling) return "";
      if (ruling.ruler === "time_limit") return _("Ruled by the time limit: The panel did not rule in time.");
      const by = ruling.ruler === "panel" ? _in("as in: ruled by", "the panel") : ruling.by;
      return ruling.reason ? _("Ruled by %s: %s", by, ruling.reason) : _("Ruled by %s.", by);
    },

    /** @param {Summary} game */
    result(game) {
      if (!game.result) return "";
      const { winner, reason, text } = game.result;
      /** @type {Record<string, string>} */
      const undecided = {
        count: _("Jigo: the game is a draw."),
        absence: _("No result: both lost the connection, and neither came back."),
        no_first_move: _("No result: a first move was not made in time."),
        no_agreement: _("No result: the count was not agreed in time."),
        unsettled: _("Both lose: a deciding move was left, and neither would resume."),
        repetition: _("No result: the position repeats."),
        held_dispute: _("The result is held for the panel."),
        held_repetition: _("The position repeats, and the result is held for the panel."),
        ruled_jigo: _("Jigo, by a ruling."),
        ruled_both_lose: _("Both lose, by a ruling."),
        expiry: _("No result: the game was not taken up again."),
      };
      if (!winner) return undecided[reason] ?? _("No result.");
      const victor = _in("a player and their colour", "%s (%s)", game[winner].name, colors[winner]);
      const loser = game[opponentOf(winner)].name;
      /** @type {Record<string, string>} */
      const ways = {
        count: _("%s wins by %s.", victor, points(Number(text.slice("B+".length)))),
        resignation: _("%s wins by resignation.", victor),
        time: _("%s wins on time.", victor),
        ruling: _("%s wins by a ruling.", victor),
        absence: _("%s wins: %s was away for too long.", victor, loser),
        no_first_move: _("%s wins: %s made no first move.", victor, loser),
      };
      return ways[reason] ?? _("%s wins.", victor);
    },

    /** A line for the game's chat, or nothing. @param {Summary} game
     * @param {import("../base/protocol.js").GameEvent} event */
    event(game, event) {
      const name = event.who ? game[event.who].name : "";
      const { handicap, komi } = game.terms;
      /** @type {Record<string, () => string>} */
      const lines = {
        undo: () => _("The last move was taken back."),
        handicap: () =>
          plural(
            handicap,
            "%s set a handicap of %d stone.",
            "%s set a handicap of %d stones.",
            name,
            handicap,
          ),
        place: () => (name ? "" : _("Time was up, so a handicap stone went on %s.", event.point)),
        komi: () => _("Komi is now %s.", komi),
        refusal: () => (name ? _("%s refused.", name) : _("The request lapsed.")),
        time_added: () => _("%s was given %s.", name, length(event.added_ms ?? 0)),
        time_taken: () => _("%s lost %s by a penalty.", name, length(event.taken_ms ?? 0)),
        drop: () => _("%s lost the connection.", name),
        return: () => _("%s is back.", name),
        stop: () => (event.no_show ? ending.noShow(game[event.no_show].name) : ""),
        resume: () => ending.resumed(name),
        dispute: () => _("%s disputes the count.", name),
        silence: () =>
          event.who && event.state.count?.[event.who].accepted ? "" : _("%s did not answer in time.", name),
        unsettled: () => _("%s declares the game unsettled.", name),
        suspend: () => _("The server is restarting."),
      };
      return lines[event.event]?.();
    },
  };
}
