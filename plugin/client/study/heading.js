// A study's title, and the dialogs behind it: its people, and taking it away or changing who may see it.
import { closeDialogs, openDialog, showModal } from "../base/dialog.js";
import { button, field, form, html, mend, note, row, select, setText, ticked } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { COLORS, moderates } from "../base/protocol.js";
import { studyLink } from "./protocol.js";
import { copyLink, download } from "../game/record.js";
import { words } from "../base/words.js";
import { text, titleOf } from "./words.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
async function downloadStudy({ server, id }) {
  const pieces = [];
  for (let piece = /** @type {number | null} */ (0), version = 0; piece !== null;) {
    /** @type {{reply?: {version: number, sgf: string, next: number | null}, problem: string}} */
    const { reply, problem } = await server.query("study_sgf", "study sgf", { piece });
    if (!reply) return showToast(problem);
    const isOfAnother = pieces.length > 0 && reply.version !== version; // it has changed, and somebody else has asked
    pieces.push(reply.sgf);
    if (isOfAnother) pieces.length = 0;
    [piece, version] = [isOfAnother ? 0 : reply.next, reply.version];
  }
  download(`tachiai-study-${id}.sgf`, pieces.join(""));
}

/** @param {Room} room @param {string} name */
function personRow(room, name) {
  const { members, study, all_have_control } = room.settings;
  const powers = members.find((member) => member.name === name)?.powers ?? [];
  const [isOwner, isBarred, hasControl] = [
    name === study.owner,
    powers.includes("barred"),
    powers.includes("control"),
  ];
  const parts = [
    isOwner ? text.people.owner : hasControl && text.people.hasControl,
    ...COLORS.map((color) => powers.includes(color) && words.colors[color]),
    isBarred ? text.people.barred : !room.people.has(name) && text.people.away,
  ];
  const actions = isBarred
    ? [button(text.people.invite, () => room.order("invite", { name }))]
    : [
        !all_have_control &&
          button(hasControl ? text.people.take : text.people.give, () =>
            room.order("control", { name, given: !hasControl }),
          ),
        button(text.people.bar, () => room.order("bar", { name })),
      ];
  return row(name, parts.filter(Boolean).join(" · "), ...(room.has("owner") && !isOwner ? actions : []));
}

/** @param {Room} room */
function openSeats(room) {
  const names = [...room.people];
  /** @type {[string, string][]} */
  const options = names.map((name) => [name, name]);
  const [black, white] = [select(options, names[1] ?? names[0]), select(options, names[0])];
  openDialog(
    text.people.playOn,
    text.people.begin,
    () => room.server.ask("study seat", { black: black.value, white: white.value }),
    html("div", { class: "row" }, field(words.colors.black, black), field(words.colors.white, white)),
  );
}

/** @param {Room} room */
function openPeople(room) {
  const list = html("ul", { class: "rows study-people" });
  /** @type {HTMLInputElement} */
  const all = html("input", {
    type: "checkbox",
    onchange: () => room.order("control", { name: "*", given: all.checked }),
  });
  const guest = html("input", { required: true, maxlength: 10, autocapitalize: "off" });
  const invite = async () => (await room.order("invite", { name: guest.value })) && (guest.value = "");
  const unseat = button(text.people.endPlay, () => room.order("seat"));
  const draw = () => {
    const { members, all_have_control } = room.settings;
    all.checked = all_have_control;
    unseat.hidden = !members.some(({ powers }) => COLORS.some((color) => powers.includes(color)));
    mend(
      list,
      ...[...new Set([...room.people, ...members.map(({ name }) => name)])]
        .sort()
        .map((name) => personRow(room, name)),
    );
  };
  const playOn = () => {
    dialog.close();
    openSeats(room);
  };
  const owners = [
    ticked(text.people.all, all),
    html("div", { class: "actions" }, button(text.people.playOn, playOn), unseat),
    form(
      { class: "inline" },
      invite,
      field(words.signIn.name, guest),
      html("button", {}, text.people.invite),
    ),
  ];
  const dialog = showModal(
    text.people.title,
    ...(room.has("owner") ? owners : []),
    list,
    button(words.close, () => dialog.close()),
  );
  room.addEventListener("change", draw);
  dialog.addEventListener("close", () => room.removeEventListener("change", draw));
  draw();
}

/** @param {Room} room */
function openSettings({ server, settings: { study } }) {
  const title = html("input", { value: study.title, maxlength: 120 });
  const access = select(Object.entries(text.access), study.access);
  const save = async () =>
    (await server.ask("study title", { title: title.value })) ||
    (access.value === study.access ? "" : server.ask("study access", { access: access.value }));
  openDialog(text.settings, text.save, save, field(text.title, title), field(text.whoMaySee, access));
}

/** @param {Room} room @param {import("../base/protocol.js").Player} self */
function openMore(room, self) {
  const { id, server, settings, tree } = room;
  const { PB, BR, PW, WR, RE, KM, DT } = tree.root.sgf;
  const players = [
    [PB, BR],
    [PW, WR],
  ].map((side) => side.flat().filter(Boolean).join(" "));
  const about = [players.filter(Boolean).join(" – "), DT?.[0], RE?.[0], KM && text.komi(KM[0])];
  /** @param {string} label @param {() => unknown} action */
  const leaving = (label, action) => button(label, () => (closeDialogs(), action()));
  const confirmDeletion = () =>
    openDialog(
      text.discard,
      text.discard,
      () => server.ask("study discard", { study: id }),
      html("p", {}, text.discardWarning),
    );
  const dialog = showModal(
    titleOf(settings.study),
    note(about.filter(Boolean).join(" · ")),
    html("p", {}, `${text.whoMaySee}: ${text.access[settings.study.access]}`),
    html(
      "div",
      { class: "actions" },
      leaving(words.replay.copyLink, () => copyLink(studyLink(id, settings.key))),
      leaving(words.table.download, () => downloadStudy(room)),
      room.has("owner") && leaving(text.settings, () => openSettings(room)),
      (room.has("owner") || moderates(self)) && leaving(text.discard, confirmDeletion),
    ),
    html("h3", {}, text.keys.title),
    html("ul", { class: "muted" }, ...text.keys.lines.map((line) => html("li", {}, line))),
    button(words.close, () => dialog.close()),
  );
}

/** @param {Room} room @param {import("../base/protocol.js").Player} self @returns {import("./screen.js").Part} */
export function heading(room, self) {
  const title = html("h2", { dir: "auto" });
  const people = button("", () => openPeople(room));
  return {
    element: html(
      "div",
      { class: "heading" },
      title,
      people,
      button(text.more, () => openMore(room, self)),
    ),
    draw() {
      setText(title, titleOf(room.settings.study));
      setText(people, text.people.count(room.people.size));
    },
  };
}
