// What the server says while it carries out a command. A second warning must not wipe out the first.
import { showModal } from "../base/dialog.js";
import { button, html } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { words } from "../base/words.js";
import { actions } from "./parts.js";
import { text } from "./words.js";

/** One with a code is a warning. @typedef {{code?: string, phrase: import("../base/protocol.js").Phrase}} Notice */

/** Of the commands under way, which are answered in this order. @type {Set<Notice[]>} */
const collections = new Set();

/** @param {string} title @param {Notice[]} notices */
export function showRemarks(title, notices) {
  const dialog = showModal(
    title,
    ...notices.map((notice) => html("p", {}, words.said(notice))),
    actions(button(words.close, () => dialog.close(), { class: "primary" })),
  );
}

/** The other notices only say what the screen shows. @param {Notice[]} notices */
export function showWarnings(notices) {
  const warnings = notices.filter(({ code }) => code);
  if (warnings.length > 1) showRemarks(text.warnings, warnings);
  else if (warnings.length) showToast(words.said(warnings[0]));
}

/** @param {Notice} notice */
export function hearNotice(notice) {
  const [earliest] = collections;
  if (earliest) earliest.push(notice);
  else showWarnings([notice]);
}

/** @template T @param {Promise<T>} answering A command that has just been sent. */
export async function withNotices(answering) {
  /** @type {Notice[]} */
  const notices = [];
  collections.add(notices);
  try {
    return { ...(await answering), notices };
  } finally {
    collections.delete(notices);
  }
}
