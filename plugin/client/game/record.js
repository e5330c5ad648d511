// Taking a game away: as a file, or as a link.
import { html } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { words } from "../base/words.js";

const DOWNLOAD_MS = 10000;

/** @param {string} name @param {string} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {import("../base/protocol.js").Query} query @param {number} record
 * @param {import("../base/protocol.js").Color} [proposal] Whose, of a case. */
export async function downloadSgf(query, record, proposal) {
  const { reply, problem } = await query("sgf", "sgf", { record, proposal });
  if (!reply) return showToast(problem);
  download(`${["tachiai", record, proposal].filter(Boolean).join("-")}.sgf`, reply.sgf);
}

/** @param {number} id @param {number | null} moveCount */
export const gameLink = (id, moveCount = null) =>
  `#game=${id}${moveCount === null ? "" : `&move=${moveCount}`}`;

/** The way from a game to study/: a review once it is over, and until then a board of one's own.
 * @param {import("./game.js").Game} game */
export const studyButton = ({ summary: { id, result } }) =>
  result
    ? html("a", { class: "button", href: `#review=${id}` }, words.replay.review)
    : html("a", { class: "button", href: `#try=${id}` }, words.replay.tryMoves);

/** @param {string} link */
export async function copyLink(link) {
  history.replaceState(null, "", link);
  try {
    await navigator.clipboard.writeText(location.href);
    showToast(words.replay.copied);
  } catch {
    showToast(words.replay.inAddressBar); // plain HTTP has no clipboard
  }
}
