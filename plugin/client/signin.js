// The first screen.
import { button, field, form, html } from "./base/dom.js";
import { languageField } from "./settings.js";
import { site, siteLogo } from "./base/site.js";
import { frontPage } from "./site/front.js";
import { words } from "./base/words.js";

const text = words.signIn;

/** @param {string} notice Why one is here again, if there is a reason.
 * @param {(credentials: import("./base/protocol.js").Arguments) => Promise<string>} logIn Gives what was wrong.
 * @param {boolean} hasLink Whether a link to a game or a player led here. */
export function signInScreen(notice, logIn, hasLink) {
  const name = html("input", {
    name: "name",
    required: true,
    maxlength: 10,
    pattern: "[A-Za-z][A-Za-z0-9]*",
    title: text.nameHint,
    autocomplete: "username",
    autocapitalize: "off",
    autofocus: true,
  });
  const password = html("input", { name: "password", type: "password", autocomplete: "current-password" });
  const enter = html("button", { class: "primary" }, text.asGuest);
  const problem = html("p", { class: "problem", role: "alert" }, notice);
  password.oninput = () => (enter.textContent = password.value ? text.asMember : text.asGuest);

  const enterNameless = () => attempt({ name: `guest${Math.floor(Math.random() * 1e5)}` });
  const look = button(text.justLook, enterNameless);
  /** One at a time, since a second would close the line of the first.
   * @param {import("./base/protocol.js").Arguments} credentials */
  const attempt = async (credentials) => {
    enter.disabled = look.disabled = true;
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
      html("p", { class: "muted" }, words.tagline),
      field(text.name, name),
      field(text.password, password),
      html("p", { class: "muted" }, text.passwordHint),
      problem,
      enter,
      hasLink && look,
      languageField(),
    ),
    frontPage(enterNameless),
  );
}
