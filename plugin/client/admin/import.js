// The console's section for bringing in the club's list of members: a trial run, the import, and the links.
import { detailInput, text as accountText } from "../account/parts.js";
import { button, field, html, note, section } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { site } from "../base/site.js";
import { upload } from "../base/upload.js";
import { language, words } from "../base/words.js";
import { download } from "../game/record.js";
import { showLink, text, urlOf } from "./members-parts.js";
import { actionForm, actions, nameInput, table } from "./parts.js";

/** @typedef {import("./sections.js").Scene} Scene */
/** @typedef {import("../account/protocol.js").Import} Import */
/** @typedef {{bytes: Uint8Array, args: import("../base/protocol.js").Arguments}} Order */

const ROWS_SHOWN = 8;

/** @type {{by: string, order: Order, answer: Import} | null} Its links must outlast a look at another section. */
let latest = null;

export const title = () => text.importTitle;

/** An apostrophe keeps a spreadsheet from running a cell. @param {string[][]} rows @param {string} separator */
const asCsv = (rows, separator) =>
  `\ufeff${rows
    .map((cells) =>
      cells.map((cell) => `"${cell.replace(/(^|[,;]"*)(?=\s*[-=+@])/g, "$1'").replaceAll('"', '""')}"`),
    )
    .map((cells) => `${cells.join(separator)}\r\n`)
    .join("")}`;

/** @param {Scene} scene @param {Order} order @param {boolean} trial */
async function send({ server }, { bytes, args }, trial) {
  const problem = await upload(server, bytes);
  return problem ? { reply: undefined, problem } : server.query("import", "importusers", { ...args, trial });
}

/** Gives what was wrong. @param {Scene} scene @param {Order} order @param {boolean} trial */
async function carryOut(scene, order, trial) {
  const { reply, problem } = await send(scene, order, trial);
  if (reply || trial) latest = reply ? { by: scene.self.name, order, answer: reply } : null;
  await scene.redraw();
  if (reply) document.querySelector(".import-summary")?.scrollIntoView({ block: "center" });
  return problem;
}

/** @param {Scene} scene */
function fileForm(scene) {
  const file = html("input", { type: "file", required: true });
  const encoding = html("input", { autocapitalize: "off", placeholder: "Windows-1252, Shift_JIS" });
  const childAge = html("input", { type: "number", min: 1, max: 25 });
  const tryIt = async () => {
    // A file that was changed after it was chosen cannot be read, and must be chosen again.
    const bytes = new Uint8Array((await file.files?.[0].arrayBuffer().catch(() => null)) ?? []);
    if (!bytes.length) return text.emptyFile;
    return carryOut(scene, { bytes, args: { encoding: encoding.value, child_age: childAge.value } }, true);
  };
  file.onclick = () => (file.value = "");
  return actionForm(
    text.tryIt,
    tryIt,
    field(text.file, file),
    field(text.childAge, childAge),
    field(text.encoding, encoding),
  );
}

/** @param {string} heading @param {Import["remarks"]} remarks */
const remarkList = (heading, remarks) =>
  remarks.length > 0 &&
  html(
    "div",
    { class: "remarks" },
    html("h3", {}, heading),
    html(
      "ul",
      { class: "remarks" },
      ...remarks.map((remark) =>
        html("li", {}, remark.line !== null && html("b", {}, text.line(remark.line)), words.said(remark)),
      ),
    ),
  );

/** @param {import("../account/protocol.js").Imported[]} rows */
const rowTable = (rows) =>
  table(
    text.title,
    [text.login, accountText.details.real_name, accountText.details.email, text.rank, text.outcome],
    rows.map((row) => [row.name, row.real_name, row.email, words.rank(row.rank), text.outcomes[row.outcome]]),
  );

/** @param {Import} answer */
function linkActions(answer) {
  const rows = answer.rows.flatMap(({ code, ...row }) => (code ? { ...row, url: urlOf(answer, code) } : []));
  if (!rows.length) return [];
  const save = () => {
    const heads = [text.login, accountText.details.real_name, accountText.details.email, text.link];
    // Where the decimal mark is a comma, spreadsheets expect semicolons.
    const separator = (0.5).toLocaleString(language).includes(",") ? ";" : ",";
    download(
      "links.csv",
      asCsv([heads, ...rows.map((row) => [row.name, row.real_name, row.email, row.url])], separator),
    );
  };
  const printSlips = () => {
    const slips = rows.map(({ name, real_name: realName, url }) =>
      html(
        "div",
        {},
        html("p", {}, html("b", {}, realName), ` · ${site.name} · ${text.login}: ${name}`),
        html("p", {}, text.slip),
        html("code", {}, url),
      ),
    );
    const sheet = html("div", { class: "slips" }, ...slips);
    document.querySelector(".slips")?.remove();
    document.body.append(sheet);
    addEventListener("popstate", () => sheet.remove(), { once: true }); // a phone prints long after print() returns
    print();
  };
  return [
    html("p", {}, text.linksHint),
    answer.base_is_guess && note(text.guessedAddress),
    actions(button(text.saveLinks, save, { class: "primary" }), button(text.printSlips, printSlips)),
  ];
}

/** @param {Scene} scene @param {Order} order @param {Import} answer */
function answerPanel(scene, order, answer) {
  const { rows, remarks, trial } = answer;
  const importNow = async () => showToast(await carryOut(scene, order, false));
  const changed = rows.toSorted(
    (one, other) => Number(one.outcome === "unchanged") - Number(other.outcome === "unchanged"),
  );
  return section(
    trial ? text.tryIt : text.importTitle,
    html("p", { class: "import-summary", role: "status" }, html("b", {}, words.said(answer))),
    ...(trial ? [] : linkActions(answer)),
    remarkList(
      text.problems,
      remarks.filter(({ problem }) => problem),
    ),
    answer.remark_total > remarks.length && note(words.listCut),
    trial && answer.left_out > 0 && note(text.problemsHint),
    remarkList(
      text.notes,
      remarks.filter(({ problem }) => !problem),
    ),
    trial && rows.length > 0 && actions(button(text.importNow, importNow, { class: "primary" })),
    rows.length > 0 && rowTable(changed.slice(0, ROWS_SHOWN)),
    rows.length > ROWS_SHOWN &&
      html(
        "details",
        {},
        html("summary", {}, text.everyRow(rows.length)),
        rowTable(changed.slice(ROWS_SHOWN)),
      ),
  );
}

/** As a list of one, so that a later import of the whole list knows them. @param {Scene} scene */
function singleForm(scene) {
  const [realName, email, login] = [
    detailInput("real_name"),
    detailInput("email"),
    nameInput({ required: Boolean(scene.upstream) }),
  ];
  realName.required = true;
  const add = async () => {
    const list = asCsv(
      [
        ["name", "email", "login"],
        [realName.value, email.value, login.value],
      ],
      ",",
    );
    const { reply, problem } = await send(scene, { bytes: new TextEncoder().encode(list), args: {} }, false);
    if (!reply) return problem;
    const [row] = reply.rows;
    if (!row || reply.remarks.length) return reply.remarks.map(words.said).join(" ");
    if (row.code) showLink(row.name, urlOf(reply, row.code), text.linksHint);
    else showToast(words.said(reply));
    realName.value = email.value = login.value = "";
    return "";
  };
  const { real_name: nameLabel, email: emailLabel } = accountText.details;
  return actionForm(
    text.addOne,
    add,
    field(nameLabel, realName),
    field(emailLabel, email),
    field(text.login, login),
  );
}

/** @param {Scene} scene */
export async function draw(scene) {
  if (latest?.by !== scene.self.name) latest = null;
  return [
    section(text.importTitle, note(text.importHint), fileForm(scene)),
    latest ? answerPanel(scene, latest.order, latest.answer) : html("div", { hidden: true }),
    section(text.addOne, singleForm(scene)),
  ];
}
