// The console's section for those who help to run the club.
import { text as accountText } from "../account/parts.js";
import { button, field, note, section, select } from "../base/dom.js";
import { memberLink, standingOf, text } from "./members-parts.js";
import { actionForm, andThen, nameInput, table } from "./parts.js";

export const title = () => text.rolesTitle;

/** An admin's own role is for another to change, so that the club is never left without one.
 * @param {import("./sections.js").Scene} scene */
export async function draw({ server, self, redraw }) {
  const { reply, problem } = await server.query("members", "members", { group: "staff" });
  if (!reply) return [section(text.rolesTitle, note(problem))];
  const staff = reply.members;
  for (let from = reply.next_from; from !== null;) {
    /** @type {{reply?: typeof reply}} */
    const { reply: more } = await server.query("members", "members", { group: "staff", from });
    staff.push(...(more?.members ?? []));
    from = more?.next_from ?? null;
  }
  /** @param {string} name */
  const takeAway = async (name) => (await server.send("setrole", { name, role: "member" })) && redraw();
  const rows = staff.map((member) => [
    memberLink(member),
    member.real_name,
    standingOf(member),
    member.name !== self.name &&
      button(text.takeRole, () => takeAway(member.name), {
        "aria-label": `${text.takeRole}: ${member.name}`,
      }),
  ]);

  const name = nameInput();
  const role = select(Object.entries(text.roles).slice(1), "moderator");
  const give = async () =>
    name.value.trim().toLowerCase() === self.name.toLowerCase()
      ? text.notOwnRole
      : andThen(server.ask("setrole", { name: name.value, role: role.value }), () => {
          name.value = "";
          return redraw();
        });
  return [
    section(
      text.rolesTitle,
      table(text.rolesTitle, [text.login, accountText.details.real_name, text.role, ""], rows),
    ),
    section(
      text.giveRole,
      ...Object.values(text.roleHints).map((hint) => note(hint)),
      actionForm(text.giveRole, give, field(text.login, name), field(text.role, role)),
    ),
  ];
}
