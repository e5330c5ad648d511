// What the screens about accounts share, a member's own and the console's.
import { field, html, note } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { translated, words } from "../base/words.js";
import { download } from "../game/record.js";
import { accountWords } from "./phrasebook.js";

/** @typedef {import("./protocol.js").Detail} Detail */

export const text = translated(accountWords);

/** What the page asks for, even where the server would take less. */
const SHORTEST_PASSWORD = 8;

/** A new password, typed twice. @param {string} label @param {import("./protocol.js").Registration} [rules] */
export function newPassword(label, rules, againLabel = text.again) {
  const shortest = Math.max(SHORTEST_PASSWORD, rules?.shortest_password ?? 0);
  const [chosen, again] = [0, 1].map(() =>
    html("input", { type: "password", required: true, autocomplete: "new-password" }),
  );
  return {
    fields: [field(label, chosen), field(againLabel, again), note(text.passwordHint(shortest))],
    /** Gives what was wrong. @param {(password: string) => Promise<string>} send */
    async use(send) {
      if ([...chosen.value.trim()].length < shortest) return text.passwordHint(shortest);
      return chosen.value === again.value ? send(chosen.value) : words.account.differ;
    },
  };
}

/** @param {Detail} detail @param {string} value */
export const detailInput = (detail, value = "") =>
  html("input", { type: detail === "email" ? "email" : "text", value, dir: "auto", autocomplete: "off" });

/** What a newcomer is asked. Only where somebody approves must they say who they are.
 * @param {import("./protocol.js").Registration} rules @param {boolean} isInvited */
export function introduction({ mode, mail }, isInvited = false) {
  const [realName, email] = [detailInput("real_name"), detailInput("email")];
  realName.required = mode === "approve" && !isInvited;
  const fields = [
    realName.required && field(text.details.real_name, realName),
    (realName.required || mail) && field(text.details.email, email),
  ];
  return {
    fields: [...fields, fields.some(Boolean) && note(text.privateHint)],
    values: () => ({ real_name: realName.value, email: email.value }),
  };
}

/** @param {import("./protocol.js").Member} member @param {Detail[]} privateDetails */
export function detailsEditor(member, privateDetails) {
  const inputs = new Map(
    /** @type {Detail[]} */ (["display_name", ...privateDetails]).map((detail) => [
      detail,
      detailInput(detail, member[detail]),
    ]),
  );
  const [shown, ...hidden] = [...inputs].map(([detail, input]) => field(text.details[detail], input));
  return {
    fields: [shown, note(text.displayHint), ...hidden, note(text.privateHint)],
    /** Sends what has changed, and gives what was wrong.
     * @param {(change: {detail: Detail, value: string}) => Promise<string>} send */
    async save(send) {
      for (const [detail, { value }] of inputs) {
        const problem = value === member[detail] ? "" : await send({ detail, value });
        if (problem) return `${text.details[detail]}: ${problem}`;
        member[detail] = value;
      }
      showToast(text.saved);
      return "";
    },
  };
}

/** @param {import("../base/protocol.js").Server} server @param {string} name */
export async function downloadData({ query }, name) {
  let json = "";
  for (let from = /** @type {number | null} */ (0); from !== null;) {
    /** @type {{reply?: {text: string, next_from: number | null}, problem: string}} */
    const { reply, problem } = await query("userdata", "userdata", { name, from });
    if (!reply) return showToast(problem);
    json += reply.text;
    from = reply.next_from;
  }
  download(`${name}.json`, JSON.stringify(JSON.parse(json), null, 2));
}
