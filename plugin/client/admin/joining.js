// The console's section for newcomers: the club's rules for accounts, applications and invitations.
import { text as accountText } from "../account/parts.js";
import { button, field, html, note, section, select } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { upTo } from "../base/protocol.js";
import { words } from "../base/words.js";
import { makeLink, memberLink, text } from "./members-parts.js";
import { actionForm, actions, andThen, confirmButton, table } from "./parts.js";

/** @typedef {import("./sections.js").Scene} Scene */

const WEAKEST_RANKS = upTo(13).map((index) => `${18 + index}k`);

export const title = () => text.joinTitle;

/** @param {string | number} value @param {number} max */
const numberInput = (value, max) => html("input", { type: "number", required: true, min: 1, max, value });

/** Stores only what was changed, so that the file goes on deciding the rest. @param {Scene} scene */
async function rulesPanel({ server, upstream, redraw }) {
  const { reply, problem } = await server.query("settings", "configure");
  if (!reply) return section(text.joinTitle, note(problem));
  /** @param {string} key */
  const valueOf = (key) => reply.settings.find(({ name }) => name === `accounts.${key}`)?.value ?? "";
  const inputs = {
    registration: select(Object.entries(text.modes), valueOf("registration")),
    shortest_password: numberInput(valueOf("shortest_password"), 32),
    weakest_rank: select(
      WEAKEST_RANKS.map((rank) => [rank, words.rank(rank)]),
      valueOf("weakest_rank"),
    ),
  };
  const save = async () => {
    for (const [key, { value }] of Object.entries(inputs)) {
      const refusal =
        value !== valueOf(key) && (await server.ask("configure", { setting: `accounts.${key}`, value }));
      if (refusal) return refusal;
    }
    showToast(accountText.saved);
    await redraw();
    return "";
  };
  const ownAccounts = [
    field(text.whoMay, inputs.registration),
    field(text.shortest, inputs.shortest_password),
  ];
  return section(
    text.joinTitle,
    actionForm(
      accountText.save,
      save,
      ...(upstream ? [] : ownAccounts),
      field(text.weakest, inputs.weakest_rank),
    ),
  );
}

/** @param {Scene} scene */
async function applicantsPanel({ server, redraw }) {
  const { reply, problem } = await server.query("members", "members", { group: "applicants" });
  if (!reply) return section(text.groups.applicants, note(problem));
  const rows = reply.members.map((member) => {
    const { name } = member;
    const approve = async () => (await server.send("approve", { name })) && redraw();
    const reject = () => andThen(server.ask("reject", { name }), redraw);
    return [
      memberLink(member),
      member.real_name,
      member.email,
      words.date(member.created_unix_s),
      [
        button(text.approve, approve, { "aria-label": `${text.approve}: ${name}` }),
        confirmButton(text.reject, `${name}: ${text.rejectHint}`, reject),
      ],
    ];
  });
  const { real_name: realName, email } = accountText.details;
  return section(
    text.groups.applicants,
    table(text.groups.applicants, [text.login, realName, email, text.date, ""], rows),
    reply.next_from !== null && note(text.range(1, rows.length, reply.total)),
  );
}

/** @param {Scene} scene */
function invitationsPanel({ server }) {
  const [people, days] = [numberInput(1, 10000), numberInput(14, 366)];
  const invite = () => makeLink(server, "invite", { people: people.value, days: days.value });
  return section(
    text.invitations,
    actionForm(
      text.invite,
      invite,
      html("div", { class: "row" }, field(text.people, people), field(text.days, days)),
    ),
    actions(confirmButton(text.uninvite, text.uninviteHint, () => server.ask("uninvite"))),
  );
}

/** @param {Scene} scene */
export async function draw(scene) {
  const rules = scene.self.role === "admin" && (await rulesPanel(scene));
  if (scene.upstream) return [rules, note(accountText.modes.upstream)];
  return [rules, await applicantsPanel(scene), invitationsPanel(scene)];
}
