// The console's section for finding a member, and for all that is done to one.
import { detailsEditor, downloadData, text as accountText } from "../account/parts.js";
import { button, field, form, html, note, section, select } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { playerLink, shownName } from "../base/protocol.js";
import { words } from "../base/words.js";
import { loginInput } from "../signin.js";
import { makeLink, memberLink, standingOf, text } from "./members-parts.js";
import { actionForm, actions, andThen, confirmButton, table } from "./parts.js";

/** @typedef {import("./sections.js").Scene} Scene */
/** @typedef {import("../account/protocol.js").Member} Member */

const ROWS_A_PAGE = 50;

export const title = () => text.title;

/** @param {Scene} scene */
async function list({ server, place, linkTo, go }) {
  const [search, group, from] = [
    place.get("search") ?? "",
    place.get("group") ?? "all",
    Number(place.get("from")),
  ];
  const { reply, problem } = await server.query("members", "members", { search, group, from });
  const input = html("input", { type: "search", value: search, autocapitalize: "off" });
  const choice = select(Object.entries(text.groups), group);
  const look = () => go(linkTo({ search: input.value.trim(), group: choice.value }));
  choice.onchange = look;
  const finder = form(
    { class: "member-search", role: "search" },
    look,
    field(text.searchFor, input),
    field(text.show, choice),
    html("button", {}, text.search),
  );
  if (!reply) return [section(text.title, finder, note(problem))];

  const { members, total, next_from: nextFrom } = reply;
  const { real_name: realName, email, club } = accountText.details;
  /** @param {string} label @param {number} start */
  const page = (label, start) => html("a", { href: linkTo({ search, group, from: start }) }, label);
  const pages = () =>
    total > 0 &&
    html(
      "div",
      { class: "actions member-pages" },
      note(text.range(from + 1, from + members.length, total)),
      from > 0 && page(text.earlier, Math.max(0, from - ROWS_A_PAGE)),
      nextFrom !== null && page(text.later, nextFrom),
    );
  const rows = members.map((member) => [
    memberLink(member),
    member.real_name,
    member.email,
    member.club,
    words.rank(member.rank),
    standingOf(member),
  ]);
  const waiting = html("a", { href: "#admin=joining" }, `${text.groups.applicants}: ${reply.applicants}`);
  return [
    section(
      text.title,
      finder,
      reply.applicants > 0 && html("p", {}, waiting),
      pages(),
      table(text.title, [text.login, realName, email, club, text.rank, text.role], rows),
      members.length > 10 && pages(),
    ),
  ];
}

/** @param {Scene} scene @param {Member} member */
function adminActions({ server, upstream, linkTo, go, redraw }, { name }) {
  const [rank, newName] = [html("input", { required: true, autocapitalize: "off" }), loginInput()];
  const setRank = () => andThen(server.ask("setclass", { name, class: rank.value }), redraw);
  /** @param {string} command @param {Record<string, string>} args @param {string} next */
  const change = async (command, args, next) => {
    const { reply, problem } = await server.query("notice", command, { name, ...args });
    if (reply) showToast(words.said(reply));
    if (reply) go(next);
    return problem;
  };
  const rename = () => change("setname", { new: newName.value }, linkTo({ name: newName.value }));
  return [
    confirmButton(text.setRank, text.rankHint, setRank, field(text.rank, rank)),
    !upstream &&
      confirmButton(accountText.rename, accountText.renameHint, rename, field(accountText.newName, newName)),
    button(accountText.download, () => downloadData(server, name)),
    confirmButton(accountText.delete, `${name}: ${accountText.deleteHint}`, () =>
      change("deleteuser", {}, linkTo()),
    ),
  ];
}

/** @param {Scene} scene @param {string} name */
async function one(scene, name) {
  const { server, self, upstream, linkTo, redraw } = scene;
  const { reply, problem } = await server.query("member", "details", { name });
  const back = html("p", {}, html("a", { href: linkTo() }, text.groups.all));
  if (!reply) return [section(name, note(problem), back)];
  const { member } = reply;
  const editor = detailsEditor(member, ["real_name", "email", "club", "country", "federation_id"]);
  const save = () =>
    andThen(
      editor.save((change) => server.ask("setmember", { name, ...change })),
      redraw,
    );
  const details = actionForm(accountText.save, save, ...editor.fields);
  details.dataset.member = member.name; // or the form of another member, who has the same details, would be kept
  const link = async () => showToast(await makeLink(server, "resetlink", { name }));
  const facts = [words.rank(member.rank), standingOf(member), text.since(words.date(member.created_unix_s))];
  return [
    section(
      shownName(member),
      back,
      html("p", {}, html("a", { href: playerLink(member.name) }, facts.join(" · "))),
      details,
    ),
    section(
      text.account,
      !upstream && note(text.linkHint),
      actions(
        !upstream && button(text.makeLink, link),
        html("a", { class: "button", href: `#admin=sanctions&name=${member.name}` }, text.moderate),
        ...(self.role === "admin" ? adminActions(scene, member) : []),
      ),
    ),
  ];
}

/** @param {Scene} scene */
export function draw(scene) {
  const name = scene.place.get("name");
  return name ? one(scene, name) : list(scene);
}
