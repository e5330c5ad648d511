// Print-outs and downloads. They come over the websocket, since the public pages leave out what is private.
import { button, field, html, note, row, select } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { upTo } from "../base/protocol.js";
import { download } from "../game/record.js";
import { language, words } from "../base/words.js";
import { languages } from "../lang/list.js";
import { actions, listOf } from "./parts.js";
import { text as all } from "./words.js";

/** @typedef {import("./office.js").Office} Office */

const text = all.sheets;

const STYLE = /<style>(.*?)<\/style>/s;

/** Without it, a spreadsheet takes UTF-8 for the machine's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** Sheets that can be had as they were at an earlier round. */
const OF_A_ROUND = ["pairings", "seats", "standings", "crosstable"];

/** @type {Record<string, string>} */
const EXTENSIONS = { trf: "trf", egf: "txt", ffg: "tou", aga: "aga.txt", opengotha: "xml" };

/** What the director has chosen, if anything. It outlasts the tab's drawings. */
const chosen = { event: "", language: "", round: "" };

/** @param {string} sheet */
const orderOf = (sheet) => ({
  sheet,
  language: chosen.language || language,
  number: (OF_A_ROUND.includes(sheet) && Number(chosen.round)) || undefined,
});

/** @param {Office} office @param {string} sheet */
async function print(office, sheet) {
  // Opened at once, while it still counts as the click's doing.
  const paper = /** @type {(Window & typeof globalThis) | null} */ (open());
  if (!paper) return showToast(text.blocked);
  const page = await office.sheet({ ...orderOf(sheet), format: "html" });
  if (!page) return paper.close();
  // The window has this page's policy, which allows no script, and a style only when it is adopted.
  paper.document.write(page.replace(STYLE, ""));
  paper.document.close();
  const style = new paper.CSSStyleSheet();
  style.replaceSync(page.match(STYLE)?.[1] ?? "");
  paper.document.adoptedStyleSheets = [style];
  paper.setTimeout(() => paper.print());
}

/** @param {Office} office @param {string} sheet @param {"csv"} [format] */
async function save(office, sheet, format) {
  const content = await office.sheet({ ...orderOf(sheet), format });
  if (!content) return;
  if (format) download(`${office.name}-${sheet}.csv`, content.replace(/^\ufeff?/, BYTE_ORDER_MARK));
  else download(`${office.name}.${EXTENSIONS[sheet]}`, content);
}

/** A form, so that the screen keeps it while it is open. @param {import("./protocol.js").Heading} heading */
function choices({ name, round }) {
  if (chosen.event !== name || Number(chosen.round) > round)
    Object.assign(chosen, { event: name, round: "" });
  const tongue = select(
    Object.entries(languages).map(([code, each]) => [code, each.name]),
    chosen.language || language,
    { onchange: () => (chosen.language = tongue.value) },
  );
  const rounds = upTo(round).map(
    (index) => /** @type {[string, string]} */ ([`${index + 1}`, all.round(index + 1)]),
  );
  const which = select([["", text.latest], ...rounds], chosen.round, {
    onchange: () => (chosen.round = which.value),
  });
  return html(
    "form",
    { class: "row" },
    field(words.settings.language, tongue),
    round > 1 && field(all.pairings.which, which),
  );
}

/** @param {import("./parts.js").Scene} scene */
export async function sheetsTab({ office, heading, plan }) {
  const rows = Object.entries(text.kinds).map(([sheet, label]) => {
    const disabled = !heading.round && (sheet === "pairings" || sheet === "seats");
    return row(
      label,
      "",
      button(text.print, () => print(office, sheet), { disabled, "aria-label": `${text.print}: ${label}` }),
      button("CSV", () => save(office, sheet, "csv"), { disabled, "aria-label": `CSV: ${label}` }),
    );
  });
  const formats = heading.game === "go" ? ["OpenGotha", "EGF", "FFG", "AGA", "TRF"] : ["TRF"];
  const reports = actions(
    ...formats.map((format) => button(format, () => save(office, format.toLowerCase()))),
  );
  const drawing =
    plan.awaits_draw &&
    heading.players > 1 &&
    actions(
      note(text.drawHint),
      button(text.draw, () => office.send("draw")),
    );
  return [
    choices(heading),
    drawing,
    listOf(rows),
    html("h3", {}, text.reports),
    reports,
    note(text.privateHint),
  ];
}
