// What the console's sections about members share.
import { loadStylesheet } from "../base/demand.js";
import { closeDialogs, showModal } from "../base/dialog.js";
import { button, field, html, note } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { shownName } from "../base/protocol.js";
import { translated, words } from "../base/words.js";
import { memberWords } from "./members-phrasebook.js";
import { actions } from "./parts.js";

export const text = translated(memberWords);

await loadStylesheet("admin/members.css");

/** @param {import("../account/protocol.js").Member} member */
export const memberLink = (member) =>
  html("a", { href: `#admin=members&name=${member.name}` }, shownName(member));

/** @param {import("../account/protocol.js").Member} member */
export function standingOf({ applicant, role, has_password: hasPassword }) {
  if (applicant) return text.groups.applicants;
  const title = text.roles[/** @type {keyof typeof text.roles} */ (role)];
  return hasPassword ? title : `${title} · ${text.groups.new}`;
}

/** Where the server can only guess its address, the page knows better.
 * @param {import("../account/protocol.js").LinkBase} base @param {string} code */
export const urlOf = (base, code) =>
  `${base.base_is_guess ? `${new URL(".", location.href)}#link=` : base.link_base}${code}`;

/** @param {string} title @param {string} url @param {string} hint */
export function showLink(title, url, hint) {
  const input = html("input", { value: url, readonly: true });
  input.onfocus = () => input.select();
  const copy = () =>
    navigator.clipboard.writeText(url).then(
      () => showToast(text.copied),
      () => input.select(),
    );
  showModal(
    title,
    field(text.link, input),
    note(hint),
    // Plain HTTP has no clipboard.
    actions(
      navigator.clipboard && button(text.copy, copy, { class: "primary" }),
      button(words.close, closeDialogs),
    ),
  );
}

/** Gives what was wrong. @param {import("../base/protocol.js").Server} server @param {"resetlink" | "invite"} command
 * @param {import("../base/protocol.js").Arguments} args */
export async function makeLink(server, command, args) {
  const { reply, problem } = await server.query("link", command, args);
  if (reply) {
    const until = text.linkLasts(words.date(reply.expires_unix_s));
    showLink(reply.name ?? text.invitations, urlOf(reply, reply.code), until);
  }
  return problem;
}
