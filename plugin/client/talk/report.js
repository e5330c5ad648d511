// The dialog in which a player reports somebody, or one line.
import { openDialog } from "../base/dialog.js";
import { field, html, note, ticked } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { words } from "../base/words.js";
import { text as talkText } from "./words.js";

const text = talkText.report;

/** @param {import("../base/protocol.js").Server} server @param {string} name
 * @param {import("./protocol.js").Line} [line] */
export function showReportDialog({ ask }, name, line) {
  // The server has no copy of a public line from the old server, so the reporter's own words must carry it.
  const what = html("input", {
    maxlength: 500,
    autocomplete: "off",
    value: line && !line.line && `“${line.text}”`,
  });
  const block = html("input", { type: "checkbox" });
  const send = async () => {
    const problem =
      (await (line?.line
        ? ask("reportline", { line: line.line, text: what.value })
        : ask("report", { name, text: what.value }))) || (block.checked ? await ask("block", { name }) : "");
    if (!problem) showToast(text.sent);
    return problem;
  };
  openDialog(
    words.talk.reportName(name),
    text.send,
    send,
    line && html("blockquote", { class: "notice" }, html("bdi", {}, line.text)),
    field(text.what, what),
    ticked(text.block(name), block),
    note(text.hint(name)),
  );
}
