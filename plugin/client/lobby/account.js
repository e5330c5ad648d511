// Whom a player blocks.
import { showModal } from "../base/dialog.js";
import { button, field, fill, form, html, note, remark, row } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Server} Server */

const text = words.account;

/** @param {Server} server */
export function openBlocks({ query }) {
  const list = html("ul", { class: "rows" });
  const name = html("input", { required: true, autocomplete: "off", autocapitalize: "off" });
  const problem = html("p", { class: "problem", role: "alert" });
  /** @param {"block" | "unblock"} command @param {string} [who] */
  const change = async (command, who) => {
    const answer = await query("blocks", command, { name: who });
    problem.textContent = answer.problem;
    if (!answer.reply) return;
    if (who === name.value) name.value = "";
    const rows = answer.reply.names.map((each) =>
      row(
        each,
        "",
        button(text.unblock, () => change("unblock", each), { "aria-label": `${text.unblock} ${each}` }),
      ),
    );
    fill(list, ...rows, !rows.length && remark(text.noBlocks));
  };
  const dialog = showModal(
    text.blocks,
    note(text.blockHint),
    list,
    form(
      { class: "inline" },
      () => change("block", name.value),
      field(words.signIn.name, name),
      html("button", {}, text.block),
    ),
    problem,
    html(
      "div",
      { class: "actions" },
      button(words.close, () => dialog.close(), { class: "primary" }),
    ),
  );
  change("block");
}

/** Blocks one player, or lifts the block. @param {Server} server @param {string} name */
export async function blockSwitch({ query }, name) {
  let isBlocked = false;
  const element = button("", () => update(isBlocked ? "unblock" : "block", name), { title: text.blockHint });
  /** @param {"block" | "unblock"} command @param {string} [who] */
  const update = async (command, who) => {
    const { reply, problem } = await query("blocks", command, { name: who });
    if (reply) isBlocked = reply.names.some((each) => each.toLowerCase() === name.toLowerCase());
    else showToast(problem);
    element.textContent = isBlocked ? text.unblock : text.block;
  };
  await update("block");
  return element;
}
