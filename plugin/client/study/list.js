// The lists of studies, and making a new one.
import { openDialog } from "../base/dialog.js";
import { button, field, html, note, row, section, select } from "../base/dom.js";
import { studyLink } from "./protocol.js";
import { upload } from "../base/upload.js";
import { words } from "../base/words.js";
import { text, titleOf } from "./words.js";

/** @typedef {import("./porter.js").Porter} Porter */

/** @param {import("./protocol.js").Card[]} cards */
function listOf(cards) {
  const rows = cards.map((card) =>
    row(
      html("a", { href: studyLink(card.id) }, titleOf(card)),
      [
        card.owner,
        words.date(card.changed_unix_s),
        `${card.width}×${card.height}`,
        text.access[card.access],
        card.people && text.people.count(card.people),
      ]
        .filter(Boolean)
        .join(" · "),
    ),
  );
  return rows.length ? html("ul", {}, ...rows) : note(text.list.none);
}

/** For a player's page. @param {import("../base/protocol.js").Server} server @param {string} [name] Or else the reader's own. */
export async function studiesOf(server, name) {
  const cards = (await server.query("studies", "study list", { name })).reply?.studies ?? [];
  return cards.length > 0 && section(text.list.title, listOf(cards));
}

/** @param {Porter} porter @param {boolean} isTeaching */
function openNew(porter, isTeaching) {
  const size = html("input", { type: "number", min: 2, max: 25, value: 19, required: true });
  const handicap = select(
    [0, 2, 3, 4, 5, 6, 7, 8, 9].map((stones) => [stones, `${stones}`]),
    0,
  );
  const pupil = html("input", { maxlength: 10, required: true, autocapitalize: "off" });
  const terms = () => ({ size: size.valueAsNumber, handicap: Number(handicap.value) });
  openDialog(
    isTeaching ? text.list.teach : text.list.empty,
    text.people.begin,
    () =>
      isTeaching
        ? porter.create("teach", { ...terms(), pupil: pupil.value })
        : porter.create("study new", terms()),
    isTeaching && note(text.list.teachHint),
    isTeaching && field(text.list.pupil, pupil),
    html("div", { class: "row" }, field(text.list.size, size), field(text.list.handicap, handicap)),
  );
}

/** @param {Porter} porter */
function openRecord(porter) {
  const file = html("input", { type: "file" });
  const pasted = html("textarea", { rows: 4, spellcheck: "false" });
  const number = html("input", { type: "number", min: 1, value: 1 });
  const encoding = html("input", { placeholder: words.settings.automatic });
  const submit = async () => {
    const chosen = file.files?.[0];
    const args = { number: number.valueAsNumber || 1, encoding: chosen ? encoding.value : "UTF-8" };
    const bytes = new Uint8Array(await (chosen ?? new Blob([pasted.value])).arrayBuffer());
    return (await upload(porter.server, bytes, "study upload")) || porter.create("study import", args);
  };
  openDialog(
    text.list.record,
    text.open,
    submit,
    field(text.list.file, file),
    field(text.list.paste, pasted),
    html("div", { class: "row" }, field(text.list.number, number), field(text.list.encoding, encoding)),
  );
}

/** @param {Porter} porter @param {import("../base/protocol.js").Player} self */
export async function listScreen(porter, self) {
  const [open, own] = await Promise.all(
    ["study", "study list"].map((command) => porter.server.query("studies", command)),
  );
  return html(
    "main",
    { class: "page" },
    section(
      text.list.title,
      note(text.list.hint),
      html(
        "div",
        { class: "actions" },
        button(text.list.record, () => openRecord(porter), { class: "primary" }),
        button(text.list.empty, () => openNew(porter, false)),
        button(text.list.teach, () => openNew(porter, true)),
      ),
      self.role === "guest" && note(text.list.guest),
    ),
    html("div", { class: "column" }, section(text.list.own, listOf(own.reply?.studies ?? []))),
    html("div", { class: "column" }, section(text.list.open, listOf(open.reply?.studies ?? []))),
  );
}
