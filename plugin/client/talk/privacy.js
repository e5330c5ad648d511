// The dialog in which a player chooses who may write to them, and sees for how long chat is kept.
import { showModal } from "../base/dialog.js";
import { button, field, fill, form, html, note, remark, row, select } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { words } from "../base/words.js";
import { text as talkText } from "./words.js";

/** @typedef {import("./protocol.js").Privacy} Privacy */

const text = talkText.privacy;

/** A choice goes back to what it was unless it succeeds. @param {Privacy} privacy
 * @param {((choice: {where: string, who: string}) => Promise<boolean>) | false} choose */
export const circleFields = (privacy, choose) =>
  /** @type {const} */ (["private", "game", "public"]).map((where) => {
    const choice = select(Object.entries(text.circles), privacy[where], { disabled: !choose });
    choice.onchange = async () => {
      const who = choice.value;
      if (choose && (await choose({ where, who }))) privacy[where] = who;
      else choice.value = privacy[where];
    };
    return field(text.spheres[where], choice);
  });

/** @param {import("../base/protocol.js").Server} server */
function friendList({ query }) {
  const list = html("ul", { class: "rows" });
  const name = html("input", { required: true, autocomplete: "off", autocapitalize: "off" });
  const problem = html("p", { class: "problem", role: "alert" });
  /** @param {"add" | "remove"} [action] @param {string} [who] */
  const change = async (action, who) => {
    const answer = await query("friends", "friend", { action, name: who });
    problem.textContent = answer.problem;
    if (!answer.reply) return;
    if (action === "add") name.value = "";
    const rows = answer.reply.friends.map((friend) =>
      row(
        friend.name,
        "",
        button(text.remove, () => change("remove", friend.name), {
          "aria-label": `${text.remove} ${friend.name}`,
        }),
      ),
    );
    fill(list, ...rows, !rows.length && remark(text.noFriends));
  };
  change();
  const adding = form(
    { class: "inline" },
    () => change("add", name.value),
    field(words.signIn.name, name),
    html("button", {}, text.add),
  );
  return [html("h3", {}, text.friends), list, adding, problem];
}

/** @param {import("../base/protocol.js").Server} server */
export async function showPrivacyDialog(server) {
  const { reply, problem } = await server.query("privacy", "privacy");
  if (!reply) return showToast(problem);
  const keeping = /** @type {const} */ (["private", "game", "room", "report"]).flatMap((kind) => [
    html("dt", {}, text.kinds[kind]),
    html("dd", { class: "muted" }, words.talk.keptFor(reply.keep_days[kind])),
  ]);
  const dialog = showModal(
    words.talk.privacy,
    reply.child && note(text.ofChild),
    ...circleFields(reply, !reply.child && ((choice) => server.send("privacy", choice))),
    ...friendList(server),
    html("h3", {}, text.keeping),
    html("dl", { class: "keeping-list" }, ...keeping),
    html(
      "div",
      { class: "actions" },
      button(words.close, () => dialog.close(), { class: "primary" }),
    ),
  );
}
