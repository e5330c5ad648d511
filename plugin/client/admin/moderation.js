// What the sections for reports and for sanctions share: what can be done to a person, and the log of it.
import { openDialog } from "../base/dialog.js";
import { button, field, html, note, section, select } from "../base/dom.js";
import { translated, words } from "../base/words.js";
import { circleFields } from "../talk/privacy.js";
import { text as talkText } from "../talk/words.js";
import { moderationWords } from "./moderation-phrasebook.js";
import { actions, andThen, table } from "./parts.js";

/** @typedef {import("./sections.js").Scene} Scene */

export const text = translated(moderationWords);

const HOUR_MINUTES = 60;
const DAY_MINUTES = 24 * HOUR_MINUTES;

/** @param {string} name */
export const personLink = (name) =>
  /^\w+$/.test(name) ? html("a", { href: `#admin=sanctions&name=${name}` }, name) : name;

/** @param {number} id */
export const reportLink = (id) =>
  html("a", { href: `#admin=reports&report=${id}` }, text.reports.numbered(id));

/** @param {Scene} scene @param {string} label @param {string} command
 * @param {import("../base/protocol.js").Arguments} args */
export const commandButton = ({ server, redraw }, label, command, args) =>
  button(label, async () => (await server.send(command, args)) && redraw());

/** @param {number} chosenMinutes */
const durationChoice = (chosenMinutes) =>
  select(
    [
      [HOUR_MINUTES, text.sanctions.hours(1)],
      ...[1, 7, 30].map(
        (days) => /** @type {[number, string]} */ ([days * DAY_MINUTES, text.sanctions.days(days)]),
      ),
      [0, text.sanctions.forGood],
    ],
    chosenMinutes,
  );

/** @param {Scene} scene @param {"warn" | "mute" | "ban"} command @param {string} name */
function openSanction({ server, redraw }, command, name) {
  const label = text.sanctions[command];
  const reason = html("input", { required: true, maxlength: 240, autocomplete: "off" });
  const duration =
    command === "warn" ? undefined : durationChoice(command === "mute" ? HOUR_MINUTES : 7 * DAY_MINUTES);
  const impose = () =>
    server.ask(command, { name, reason: reason.value, minutes: duration && Number(duration.value) });
  openDialog(
    `${label}: ${name}`,
    label,
    () => andThen(impose(), redraw),
    note(text.sanctions[`${command}Hint`](name)),
    field(text.reason, reason),
    duration && field(text.sanctions.howLong, duration),
  );
}

/** @param {Scene} scene @param {string} name */
export async function personSection(scene, name) {
  const { server, redraw } = scene;
  const { reply: privacy, refusal, problem } = await server.query("privacy", "setprivacy", { name });
  if (refusal && refusal.code !== "no_player") return section(name, note(problem)); // a guest has no account
  const buttons = /** @type {const} */ (["warn", "mute", "ban"]).map((command) =>
    button(text.sanctions[command], () => openSanction(scene, command, name)),
  );
  const mark = privacy?.child ? text.sanctions.unmarkChild : text.sanctions.markChild;
  /** @param {{where: string, who: string}} choice */
  const choose = (choice) => server.send("setprivacy", { name, ...choice }).finally(redraw);
  return section(
    privacy?.name ?? name,
    refusal && note(text.sanctions.noAccount),
    actions(...buttons, privacy && commandButton(scene, mark, "child", { name, value: !privacy.child })),
    // In a form, a redraw leaves the choices alone unless they have changed.
    privacy?.child &&
      html(
        "form",
        { class: "action-form", "data-name": name },
        note(text.sanctions.childHint),
        ...circleFields(privacy, choose),
      ),
  );
}

/** @param {import("../talk/protocol.js").Entry} entry */
function describeReason({ action, reason }) {
  if (action !== "privacy") return reason;
  const [where, who] = reason.split(" ");
  const { spheres, circles } = /** @type {Record<string, any>} */ (talkText.privacy);
  return `${spheres[where]}: ${circles[who]}`;
}

/** @param {Scene} scene @param {string} [name] Of whom it is about; otherwise it has everybody. */
export async function logSection(scene, name) {
  const before = Number(scene.place.get("before")) || undefined;
  const { reply, problem } = await scene.server.query("modlog", "modlog", { name, before });
  if (!reply) return section(text.log.title, note(problem));
  const rows = reply.entries.map((entry) => [
    personLink(entry.name),
    [
      text.log.actions[entry.action],
      entry.until_unix_s ? ` ${text.log.until(entry.until_unix_s)}` : "",
      entry.report ? html("p", {}, reportLink(entry.report)) : "",
    ],
    html("bdi", {}, describeReason(entry)),
    entry.by,
    text.moment(entry.unix_s),
    entry.revocable
      ? commandButton(scene, text.log.undo, "revoke", { entry: entry.id })
      : entry.undone_by && html("span", { class: "muted" }, text.log.undoneBy(entry.undone_by)),
  ]);
  const heads = [words.signIn.name, text.log.what, text.reason, text.log.by, text.when, ""];
  const further = scene.linkTo({ ...Object.fromEntries(scene.place), before: reply.entries.at(-1)?.id });
  return section(
    text.log.title,
    table(text.log.title, heads, rows),
    reply.more && html("a", { href: further }, text.more),
  );
}
