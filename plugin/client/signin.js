// The first screen.
import { wishToStay } from "./base/device.js";
import { button, field, form, html, note, ticked } from "./base/dom.js";
import { helpLink } from "./help/link.js";
import { languageField } from "./settings.js";
import { previewPosting } from "./lobby/postings.js";
import { readApi, site, siteLogo } from "./base/site.js";
import { frontPage } from "./site/front.js";
import { words } from "./base/words.js";

const text = words.signIn;

/** It has no greatest length, which would cut a long name short without a word.
 * @param {import("./base/dom.js").Attributes} attributes */
export const loginInput = (attributes = {}) =>
  html("input", {
    name: "name",
    required: true,
    pattern: "\\s*[A-Za-z][A-Za-z0-9]{0,9}\\s*",
    title: text.nameHint,
    autocomplete: "username",
    autocapitalize: "off",
    ...attributes,
  });

/** Who invites, and to what, if the site shows that to strangers. */
function invitationTerms() {
  const element = html("div", { role: "status" });
  readApi(`challenges/${encodeURIComponent(location.hash.slice("#seat=".length))}`).then((answer) => {
    if (answer) element.append(...previewPosting(answer.posting));
  });
  return element;
}

/** @param {string} notice Why one is here again, if there is a reason.
 * @param {(credentials: import("./base/protocol.js").Arguments) => Promise<string>} logIn Gives what was wrong.
 * @param {boolean} hasLink Whether a link to a game or a player led here. */
export function signInScreen(notice, logIn, hasLink) {
  const name = loginInput({ autofocus: true });
  const stay = html("input", { type: "checkbox" });
  const password = html("input", { name: "password", type: "password", autocomplete: "current-password" });
  const enter = html("button", { class: "primary" }, text.asGuest);
  const problem = html("p", { class: "problem", role: "alert" }, notice);
  password.oninput = () => (enter.textContent = password.value ? text.asMember : text.asGuest);

  const enterNameless = () => attempt({ name: `guest${Math.floor(Math.random() * 1e5)}` });
  const isInvited = location.hash.startsWith("#seat=");
  const look = button(isInvited ? words.postings.nameless : text.justLook, enterNameless);
  /** One at a time, since a second would close the line of the first.
   * @param {import("./base/protocol.js").Arguments} credentials */
  const attempt = async (credentials) => {
    enter.disabled = look.disabled = true;
    wishToStay(stay.checked && Boolean(credentials.password));
    problem.textContent = await logIn(credentials);
    enter.disabled = look.disabled = false;
  };
  return html(
    "main",
    { class: "signin" },
    form(
      { class: "panel" },
      () => attempt({ name: name.value, password: password.value }),
      siteLogo(56),
      html("h1", {}, site.name),
      html("p", { class: "muted" }, isInvited ? words.postings.invitation : words.tagline),
      isInvited && invitationTerms(),
      field(text.name, name),
      note(text.nameHint),
      field(text.password, password),
      html("p", { class: "muted" }, text.passwordHint),
      ticked(text.stay, stay),
      problem,
      enter,
      hasLink && look,
      html(
        "p",
        { class: "ways" },
        html("a", { href: "#join" }, text.join),
        html("a", { href: "#forgot" }, text.forgot),
        helpLink(),
      ),
      languageField(),
    ),
    frontPage(enterNameless),
  );
}
