// The console's section for reports: the list, and one report with its evidence.
import { speakerOf } from "../base/chat.js";
import { field, html, note, section } from "../base/dom.js";
import { logSection, personLink, personSection, reportLink, text as deskText } from "./moderation.js";
import { actionForm, andThen, table } from "./parts.js";

/** @typedef {import("./sections.js").Scene} Scene */

const text = deskText.reports;

export const title = () => text.title;

/** @param {Scene} scene */
async function drawList({ server, place, linkTo }) {
  const which = place.get("which") === "closed" ? "closed" : "open";
  const after = Number(place.get("after")) || undefined;
  const { reply, problem } = await server.query("reports", "reports", { which, after });
  if (!reply) return [section(text[which], note(problem))];
  const rows = reply.reports.map((report) => [
    reportLink(report.id),
    personLink(report.name),
    report.reporter,
    html("bdi", {}, report.text),
    deskText.moment(report.unix_s),
  ]);
  const other = which === "open" ? "closed" : "open";
  return [
    section(
      text[which],
      table(text[which], [text.title, text.about, text.from, deskText.reason, deskText.when], rows),
      reply.more && html("a", { href: linkTo({ which, after: reply.reports.at(-1)?.id }) }, deskText.more),
      html("a", { href: linkTo({ which: other }) }, text[other]),
    ),
  ];
}

/** @param {import("../talk/protocol.js").Report} report @param {import("../talk/protocol.js").Line} line */
const drawLine = (report, line) =>
  html(
    "p",
    { class: line.from === report.name && "accused", "aria-current": line.line === report.line && "true" },
    html(
      "small",
      {},
      `${deskText.moment(line.unix_s)} · ${line.to ? text.privately(line.to) : text.publicly}`,
    ),
    html("b", {}, speakerOf(line)),
    " ",
    html("bdi", {}, line.text),
  );

/** @param {Scene} scene @param {number} id */
function closingForm({ server, go, linkTo }, id) {
  const remark = html("input", { maxlength: 240, autocomplete: "off", "data-report": id });
  const close = () => andThen(server.ask("resolve", { report: id, note: remark.value }), () => go(linkTo()));
  return actionForm(text.close, close, field(text.note, remark));
}

/** @param {Scene} scene @param {number} id */
async function drawReport(scene, id) {
  const { reply, problem } = await scene.server.query("evidence", "evidence", { report: id });
  if (!reply) return [section(text.numbered(id), note(problem))];
  const { report, lines } = reply;
  const { closed } = report;
  const [person, log] = await Promise.all([
    personSection(scene, report.name),
    logSection(scene, report.name),
  ]);
  return [
    section(
      text.numbered(id),
      note(`${deskText.moment(report.unix_s)} · ${text.made(report.reporter, report.name)}`),
      html("p", { class: "status" }, report.text),
      lines.length
        ? html("div", { class: "evidence" }, ...lines.map((line) => drawLine(report, line)))
        : note(text.noLines),
    ),
    person,
    html(
      "section",
      { class: "panel" },
      closed
        ? html("p", {}, `${text.closedBy(closed.by)} `, html("bdi", {}, closed.note))
        : closingForm(scene, id),
    ),
    log,
  ];
}

/** @param {Scene} scene */
export function draw(scene) {
  const id = Number(scene.place.get("report"));
  return id ? drawReport(scene, id) : drawList(scene);
}
