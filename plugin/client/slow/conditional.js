// The dialog in which a player prepares answers to the opponent's next moves.
import { showModal } from "../base/dialog.js";
import { button, field, fill, form, html, note } from "../base/dom.js";
import { colorAt, opponentOf } from "../base/protocol.js";
import { words } from "../base/words.js";
import { Goban } from "../board/goban.js";
import { afterMove } from "../board/position.js";
import { text } from "./words.js";

/** The board after as many of the moves as name a free point on it.
 * @param {import("../game/game.js").Game} game @param {string[]} points */
function pictureAfter({ stones, state, moves }, points) {
  let [who, last] = [state.turn, moves.at(-1)?.point];
  const size = stones.length;
  for (const point of points) {
    const [, letter, row] = point.match(/^([A-HJ-Z])([1-9]\d?)$/) ?? [];
    const isOnBoard = letter && "ABCDEFGHJKLMNOPQRSTUVWXYZ".indexOf(letter) < size && Number(row) <= size;
    if (point !== "PASS" && (!isOnBoard || colorAt(stones, point))) break;
    last = point === "PASS" ? "pass" : point;
    stones = afterMove(stones, { who, point: last });
    who = opponentOf(who);
  }
  return { stones, last };
}

/** @param {import("../game/game.js").Game} game @param {import("../base/protocol.js").Query} query */
export async function openConditional(game, query) {
  const { id, terms } = game.summary;
  const goban = new Goban(terms.width, terms.height, words.table.conditional);
  const input = html("input", { required: true, autocapitalize: "characters", spellcheck: "false" });
  const kept = html("ul");
  const problem = html("p", { class: "problem", role: "alert" });
  const typed = () =>
    input.value
      .toUpperCase()
      .split(/[\s,]+/)
      .filter(Boolean);
  const draw = () => goban.draw(pictureAfter(game, typed()));
  /** @param {string[]} points */
  const show = (points) => {
    input.value = points.join(" ");
    draw();
  };
  /** @param {string} [moves] */
  const send = async (moves) => {
    const answer = await query("conditional", "conditional", { game: id, moves });
    problem.textContent = answer.problem;
    if (!answer.reply) return;
    if (moves) show([]);
    const { lines } = answer.reply;
    fill(
      kept,
      ...lines.map((line) =>
        html(
          "li",
          {},
          button(line.join(" "), () => show(line)),
        ),
      ),
      lines.length > 0 &&
        html(
          "li",
          {},
          button(text.removeAll, () => send("none")),
        ),
    );
  };
  const positionKey = () => `${game.state.phase} ${game.moves.length}`;
  let drawnKey = positionKey();
  /** A draft is for the position in which it was made. A snapshot brings a new Game. @param {Event} event */
  const follow = (event) => {
    const { detail } = /** @type {CustomEvent<typeof game>} */ (event);
    if (detail.summary.id === id) game = detail;
    if (positionKey() === drawnKey) return;
    drawnKey = positionKey();
    fill(kept);
    show([]);
    send();
  };
  addEventListener("slowgame", follow);
  input.oninput = draw;
  goban.element.addEventListener("click", (event) => {
    const point = goban.pointAt(/** @type {PointerEvent} */ (event), false);
    if (point && !colorAt(pictureAfter(game, typed()).stones, point)) show([...typed(), point]);
  });
  await send();
  draw();
  const dialog = showModal(
    words.table.conditional,
    note(text.howTo),
    goban.element,
    form(
      {},
      () => send(typed().join(",")),
      field(text.moves, input),
      problem,
      html(
        "div",
        { class: "actions" },
        html("button", { class: "primary" }, text.keep),
        button(text.takeBack, () => show(typed().slice(0, -1))),
        button(words.close, () => dialog.close()),
      ),
    ),
    kept,
  );
  dialog.addEventListener("close", () => removeEventListener("slowgame", follow));
}
