// Print-outs and downloads. They come over the websocket, since the public pages leave out what is private.
import { button, note, row } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { download } from "../game/record.js";
import { language } from "../base/words.js";
import { listOf } from "./parts.js";
import { text as all } from "./words.js";

/** @typedef {import("./office.js").Office} Office */

const text = all.sheets;

const STYLE = /<style>(.*?)<\/style>/s;

/** Without it, a spreadsheet takes UTF-8 for the machine's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** @param {Office} office @param {string} sheet */
async function print(office, sheet) {
  // Opened at once, while it still counts as the click's doing.
  const paper = /** @type {(Window & typeof globalThis) | null} */ (open());
  if (!paper) return showToast(text.blocked);
  const page = await office.sheet("print", { sheet, format: "html", language });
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
  const content = await office.sheet("print", { sheet, format, language });
  if (!content) return;
  if (format) download(`${office.name}-${sheet}.csv`, content.replace(/^\ufeff?/, BYTE_ORDER_MARK));
  else download(`${office.name}.${sheet === "egf" ? "txt" : sheet}`, content);
}

/** @param {import("./parts.js").Scene} scene */
export async function sheetsTab({ office, heading }) {
  const rows = Object.entries(text.kinds).map(([sheet, label]) => {
    const disabled = !heading.round && (sheet === "pairings" || sheet === "seats");
    return row(
      label,
      "",
      button(text.print, () => print(office, sheet), { disabled, "aria-label": `${text.print}: ${label}` }),
      button("CSV", () => save(office, sheet, "csv"), { disabled, "aria-label": `CSV: ${label}` }),
    );
  });
  const reports = row(
    text.reports,
    "",
    heading.game === "go" && button("EGF", () => save(office, "egf")),
    button("TRF", () => save(office, "trf")),
  );
  return [listOf([...rows, reports]), note(text.privateHint)];
}
