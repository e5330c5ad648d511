// Open challenges: those of others, and the player's own, which may be a link to send.
import { openChallenge } from "./challenge.js";
import { button, html, note, refill, row, section } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { opponentOf } from "../base/protocol.js";
import { summon } from "../base/sound.js";
import { recall, remember } from "../base/tab.js";
import { cautionLines } from "../game/terms.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Posting} Posting */
/** @typedef {import("../base/protocol.js").Server} Server */

const text = words.postings;

/** The terms, and the reader's colour. @param {Posting} posting */
export const describePosting = ({ terms, color, own }) =>
  `${words.terms(terms)} · ${words.lobby.yourColor(color && !own ? opponentOf(color) : color)}`;

/** @type {number | undefined} */
let previewedNumber;

/** For the sign-in page of a link. @param {Posting} posting */
export function previewPosting(posting) {
  previewedNumber = posting.number;
  return [
    html("b", {}, words.lobby.challengeFrom(words.lobby.side(posting.host))),
    note(describePosting(posting)),
  ];
}

/** @param {Posting} posting */
export const wasPreviewed = ({ number }) => number === previewedNumber;

/** Goes to its room first. Gives what was wrong. @param {Server} server @param {Posting} posting
 * @param {string | null} ownRoom */
export const takePosting = async ({ ask }, { room, key, host, number }, ownRoom) =>
  (room !== ownRoom && (await ask("join", { room }))) || ask("take", { which: key ?? host.name, number });

/** @param {string} key */
function linkParts(key) {
  const value = `${location.origin}${location.pathname}#seat=${key}`;
  const input = html("input", {
    readonly: true,
    value,
    "aria-label": text.link,
  });
  // Plain HTTP has no clipboard, and there the link is only selected.
  const copy = async () => {
    input.focus();
    input.select();
    await navigator.clipboard?.writeText(value).then(
      () => showToast(words.replay.copied),
      () => {},
    );
  };
  return [note(text.linkHint), input, button(words.replay.copyLink, copy, { class: "primary" })];
}

export class Postings {
  #list = html("ul", { class: "postings" });
  #offers = html(
    "div",
    { class: "actions" },
    button(text.post, () => this.#offer(false)),
    button(text.invite, () => this.#offer(true)),
  );
  element = section(text.title, this.#offers, this.#list);
  /** @type {import("../base/protocol.js").Room | undefined} The player's. */
  #room;
  #server;
  #roll;

  /** @param {Server} server @param {import("./roll.js").Roll} roll */
  constructor(server, roll) {
    this.#server = server;
    this.#roll = roll;
  }

  /** After a login. A phone loses its connection while the link is being sent, and the server forgets the link. */
  async renewLink() {
    const saved = recall("link");
    if (!saved) return;
    const { refusal } = await this.#server.query("posting", "postlink", JSON.parse(saved));
    if (refusal?.code !== "offline") remember("link", refusal ? "" : saved);
  }

  /** @param {{news: string, posting: Posting}} message */
  receive({ news, posting }) {
    if (!posting.own) return;
    if (news !== "began" && this.#roll.ownPosting) this.#onOwnEnd(news);
    this.#roll.ownPosting = news === "began" ? posting : undefined;
  }

  /** @param {import("../base/protocol.js").Room | undefined} room @param {import("../base/protocol.js").Room[]} rooms
   * @param {string} ownName @param {import("../base/dom.js").Child} lastRow */
  draw(room, rooms, ownName, lastRow) {
    const { ownPosting, postings } = this.#roll;
    const others = [...postings.rows.values()].filter(({ host }) => host.name !== ownName);
    const rows = (ownPosting ? [ownPosting, ...others] : others).map((posting) => this.#row(posting, rooms));
    this.#room = room;
    this.#offers.hidden = !room?.challenges;
    this.element.hidden = this.#offers.hidden && !rows.length;
    refill(this.#list, ...rows, lastRow);
  }

  /** @param {string} news */
  #onOwnEnd(news) {
    remember("link", "");
    if (news === "ended") summon(words.voice.called);
    if (news === "lapsed") showToast(text.lapsed);
  }

  /** @param {Posting} posting @param {import("../base/protocol.js").Room[]} rooms */
  #row(posting, rooms) {
    const { own, key, host, terms, number } = posting;
    const elsewhere = rooms.find((each) => each.name === posting.room && each !== this.#room);
    const take = async () => {
      const problem = await takePosting(this.#server, posting, this.#room?.name ?? null);
      if (problem) showToast(problem);
    };
    return row(
      own ? text.own : words.lobby.side(host),
      describePosting(posting) + (elsewhere ? ` · ${words.lobby.inRoom(words.roomTitle(elsewhere))}` : ""),
      own
        ? button(words.lobby.withdraw, () => this.#server.send("unpost"))
        : button(text.take, take, {
            class: "primary",
            "aria-label": words.waiting.playBot(host.name),
            "data-number": number,
          }),
      ...(own ? [] : cautionLines(terms)),
      ...(key ? linkParts(key) : []),
    );
  }

  /** @param {boolean} isLink */
  #offer(isLink) {
    /** @param {import("../base/protocol.js").Arguments} args */
    const submit = async (args) => {
      const { reply, problem } = await this.#server.query("posting", isLink ? "postlink" : "post", args);
      if (reply?.posting.key) remember("link", JSON.stringify({ ...args, key: reply.posting.key }));
      return problem;
    };
    const open = isLink
      ? { title: text.invite, action: text.makeLink, mayBePrivate: true }
      : { title: text.post, action: text.send, mayBePrivate: false };
    if (this.#room) openChallenge(undefined, this.#room.terms, false, submit, open);
  }
}
