// The ways in other than a name and a password: a link, joining the club, and a forgotten password.
import { wishToStay } from "../base/device.js";
import { field, fill, form, html, note, ticked } from "../base/dom.js";
import { site, siteLogo } from "../base/site.js";
import { language, words } from "../base/words.js";
import { languageField } from "../settings.js";
import { loginInput } from "../signin.js";
import { detailInput, introduction, newPassword, text } from "./parts.js";

/** @typedef {import("../base/protocol.js").Query} Knock For a command before the login, which may bring one. */
/** @typedef {import("./protocol.js").Registration} Rules */
/** @typedef {import("../base/dom.js").Child} Child */

/** @param {string} sentence */
const outcome = (sentence, role = "status") => html("p", { role }, sentence);

/** An action that succeeds may give words to show in the form's place.
 * @param {string} label @param {() => Promise<{problem: string, said?: string}>} action @param {Child[]} fields */
function doorForm(label, action, ...fields) {
  const problem = html("p", { class: "problem", role: "alert" });
  const submit = async () => {
    const answer = await action();
    problem.textContent = answer.problem;
    if (answer.said) fill(element, outcome(answer.said));
  };
  const element = form({}, submit, ...fields, problem, html("button", { class: "primary" }, label));
  return element;
}

/** A form that ends in a login with a new password. @param {string} label @param {Rules} rules
 * @param {(password: string) => Promise<{problem: string, said?: string}>} send
 * @param {Child[]} before @param {Child[]} after */
function passwordForm(label, rules, send, before, after) {
  const chosen = newPassword(words.signIn.password, rules);
  const stay = html("input", { type: "checkbox" });
  const action = async () => {
    let said;
    const problem = await chosen.use(async (password) => {
      wishToStay(stay.checked);
      const answer = await send(password);
      said = answer.said;
      return answer.problem;
    });
    return { problem, said };
  };
  return doorForm(label, action, ...before, ...chosen.fields, ...after, ticked(words.signIn.stay, stay));
}

/** @param {Knock} knock @param {Rules} rules @param {string} [invitation] */
function joinForm(knock, rules, invitation) {
  const mode = invitation && (rules.mode === "invite" || rules.mode === "approve") ? "open" : rules.mode;
  if (mode !== "open" && mode !== "approve") return outcome(text.modes[mode]);
  const [name, about] = [loginInput(), introduction(rules, Boolean(invitation))];
  /** @param {string} password */
  const signUp = async (password) => {
    const { reply, problem } = await knock("notice", "signup", {
      name: name.value,
      password,
      invitation,
      ...about.values(),
    });
    return { problem, said: reply?.code && words.said(reply) };
  };
  const before = [
    mode === "approve" && note(text.modes.approve),
    field(words.signIn.name, name),
    note(words.signIn.nameHint),
  ];
  return passwordForm(words.bar.registerAction, rules, signUp, before, about.fields);
}

/** @param {Knock} knock @param {import("../base/protocol.js").Server} server @param {Rules} rules @param {string} code */
async function linkForm(knock, server, rules, code) {
  const { reply: link, problem } = await knock("link", "redeem", { code: code || "-" });
  if (!link) return outcome(problem, "alert");
  if (!link.name) return joinForm(knock, rules, code);
  const displayName = detailInput("display_name");
  /** @param {string} password */
  const redeem = async (password) => {
    const answer = await knock("welcome", "redeem", { code, password });
    const value = displayName.value.trim();
    if (answer.reply && value) server.send("setdetail", { detail: "display_name", value });
    return answer;
  };
  // So that the browser saves the password under the right name.
  const name = html("input", { value: link.name, readonly: true, autocomplete: "username" });
  const before = [html("p", {}, text.linkHint(link.name)), field(words.signIn.name, name)];
  const after =
    link.kind === "welcome" ? [field(text.details.display_name, displayName), note(text.displayHint)] : [];
  return passwordForm(words.signIn.asMember, rules, redeem, before, after);
}

/** @param {Knock} knock @param {Rules} rules */
function forgotForm(knock, rules) {
  if (rules.mode === "upstream") return outcome(text.modes.upstream);
  if (!rules.mail) return outcome(text.askModerator);
  const who = html("input", { required: true, autocomplete: "username", autocapitalize: "off" });
  const send = async () => {
    const { reply, problem } = await knock("notice", "forgot", { who: who.value, language });
    return { problem, said: reply && words.said(reply) };
  };
  return doorForm(text.sendLink, send, field(text.who, who));
}

/** @param {Knock} knock @param {import("../base/protocol.js").Server} server @param {URLSearchParams} place */
export async function doorScreen(knock, server, place) {
  const { reply: rules, problem } = await knock("registration", "registration");
  const code = place.get("link");
  let content;
  if (!rules) content = outcome(problem, "alert");
  else if (code !== null) content = await linkForm(knock, server, rules, code);
  else content = place.has("join") ? joinForm(knock, rules) : forgotForm(knock, rules);
  return html(
    "main",
    { class: "signin" },
    html(
      "div",
      { class: "panel door" },
      siteLogo(56),
      html("h1", {}, site.name),
      code === null && html("h2", {}, place.has("join") ? words.signIn.join : words.signIn.forgot),
      content,
      html("a", { href: "." }, text.toSignIn),
      languageField(),
    ),
  );
}
