// Where the reader stands, and the buttons that change it.
import { button, html, mend, note } from "../base/dom.js";
import { moveOf } from "./position.js";
import { isOwn } from "./tree.js";
import { words } from "../base/words.js";
import { text } from "./words.js";

/** @typedef {import("../base/dom.js").Child} Child */

/** @param {import("./reader.js").Reader} reader @param {string} wayBack The label of its button.
 * @param {() => {status: string, actions: Child[]}} describe @returns {import("./screen.js").Part} */
export function standing(reader, wayBack, describe) {
  const [line, detail, buttons] = [html("p", { role: "status" }), note(), html("div", { class: "actions" })];
  return {
    element: html("div", { class: "whereabouts" }, line, detail, buttons),
    draw() {
      const { shown, tree, position, isFollowing } = reader;
      const { status, actions } = describe();
      const move = moveOf(shown, tree);
      const passed = move?.point === "pass" && words.table.passed(words.colors[move.who]);
      mend(line, status);
      mend(
        detail,
        [passed, text.toPlay[position.turn], text.prisoners(position.prisoners)].filter(Boolean).join(" "),
      );
      mend(
        buttons,
        !isFollowing && button(wayBack, () => reader.follow(), { class: "primary", "data-escape": true }),
        ...actions,
        button(words.table.pass, () => reader.play("pass")),
        isOwn(shown) && button(text.deleteMove, () => reader.deleteShown()),
      );
    },
  };
}

/** @param {import("./room.js").Room} room */
function describeFollowing(room) {
  const { members, all_have_control, study } = room.settings;
  const [black, white] = /** @type {const} */ (["black", "white"]).map(
    (color) => members.find(({ powers }) => powers.includes(color))?.name,
  );
  if (room.has(room.position.turn) && black !== white) return words.table.yourMove;
  if (black && white && black !== white) return text.playing(black, white);
  if (room.leads) return all_have_control ? text.allLead : text.leading;
  const leaders = members.filter(({ powers }) => powers.includes("control")).map(({ name }) => name);
  return text.following([...new Set([study.owner, ...leaders])].join(", "));
}

/** @param {import("./room.js").Room} room @param {() => unknown} post */
export const standingInRoom = (room, post) =>
  standing(room, text.rejoin, () => ({
    status: room.isFollowing ? describeFollowing(room) : text.alone,
    actions: room.isFollowing
      ? [
          room.isSeated && button(text.takeBack, () => room.order("back"), { "data-repeats": true }),
          (room.leads || room.isSeated) && button(text.goAlone, () => room.goAlone()),
        ]
      : [button(text.post, post), room.has("control") && button(text.share, () => room.share())],
  }));
