// A player's own account: making it, its details and password, and leaving.
import { closeDialogs, openDialog, showModal } from "../base/dialog.js";
import { button, field, html, note } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { words } from "../base/words.js";
import { loginInput } from "../signin.js";
import { detailInput, detailsEditor, downloadData, introduction, newPassword, text } from "./parts.js";

/** @typedef {import("../base/protocol.js").Server} Server */

const currentPassword = () =>
  html("input", { type: "password", required: true, autocomplete: "current-password" });

/** @param {Server} server */
export async function openRegistration({ query }) {
  const { reply: rules, problem } = await query("registration", "registration");
  if (!rules) return showToast(problem);
  if (rules.mode !== "open" && rules.mode !== "approve") {
    const close = button(words.close, closeDialogs, { class: "primary" });
    showModal(words.bar.register, note(text.modes[rules.mode]), html("div", { class: "actions" }, close));
    return;
  }
  const [chosen, about] = [newPassword(words.signIn.password, rules), introduction(rules)];
  /** @param {string} password */
  const register = async (password) => {
    const answer = await query("notice", "register", { password, ...about.values() });
    if (answer.reply?.code) showToast(words.said(answer.reply));
    return answer.problem;
  };
  openDialog(
    words.bar.register,
    words.bar.registerAction,
    () => chosen.use(register),
    note(text.modes[rules.mode]),
    ...chosen.fields,
    ...about.fields,
  );
}

/** @param {Server} server */
export async function openPasswordChange({ ask, query }) {
  const { account } = words;
  const { reply: rules } = await query("registration", "registration");
  const [old, chosen] = [currentPassword(), newPassword(account.newPassword, rules, account.again)];
  /** @param {string} password */
  const change = async (password) => {
    const problem = await ask("password", { old: old.value, new: password });
    if (!problem) showToast(account.changed);
    return problem;
  };
  openDialog(
    account.changePassword,
    account.change,
    () => chosen.use(change),
    field(account.oldPassword, old),
    ...chosen.fields,
    note(account.changeHint),
  );
}

/** A button for what needs the password. @param {string} label
 * @param {(password: string) => Promise<string>} action @param {import("../base/dom.js").Child[]} fields */
const guarded = (label, action, ...fields) =>
  button(label, () => {
    const password = currentPassword();
    openDialog(label, label, () => action(password.value), ...fields, field(words.signIn.password, password));
  });

/** @param {Server} server @param {boolean} isBridged */
export async function openAccount(server, isBridged) {
  const { reply, problem } = await server.query("member", "details");
  if (!reply) return showToast(problem);
  const { member } = reply;
  const editor = detailsEditor(member, ["real_name", "club", "country", "federation_id"]);
  const [email, name] = [detailInput("email", member.email), loginInput()];
  const shownEmail = html("span", {}, member.email);
  /** @param {string} password */
  const changeEmail = async (password) => {
    const answer = await server.query("member", "setemail", { password, email: email.value });
    if (answer.reply) shownEmail.textContent = answer.reply.member.email;
    return answer.problem;
  };
  /** The page signs in again by itself. @param {string} password */
  const rename = async (password) => {
    const answer = await server.query("notice", "rename", { new: name.value, password });
    if (answer.reply) closeDialogs();
    if (answer.reply) showToast(words.said(answer.reply));
    return answer.problem;
  };
  const { element } = openDialog(
    words.bar.account,
    text.save,
    () => editor.save((change) => server.ask("setdetail", change)),
    ...editor.fields,
  );
  element.append(
    html("p", { class: "account" }, `${text.details.email}: `, shownEmail),
    html(
      "div",
      { class: "actions" },
      guarded(text.changeEmail, changeEmail, field(text.details.email, email)),
      !isBridged &&
        !member.applicant &&
        guarded(
          text.rename,
          rename,
          note(text.renameHint),
          field(text.newName, name),
          note(words.signIn.nameHint),
        ),
      button(text.download, () => downloadData(server, member.name)),
      guarded(
        text.delete,
        (password) => server.ask("unregister", { password }),
        html("p", {}, text.deleteHint),
      ),
    ),
  );
}
