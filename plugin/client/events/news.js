// Tournaments outside their own screens: the lobby's list, and a player's next round over whatever they look at.
import { html, mend, note, row, section, setText } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { summon } from "../base/sound.js";
import { words } from "../base/words.js";
import { arrangementButtons, describeArrangement, isCalled, isPressing } from "./league.js";
import { Office } from "./office.js";
import { actions, eventLink, listOf } from "./parts.js";
import { hearNotice } from "./remarks.js";
import {
  describeAnswer,
  describeCountdown,
  describePairing,
  describePenalty,
  describeProgress,
  isAwaited,
  joined,
  text,
  titleOf,
} from "./words.js";

/** @typedef {import("./protocol.js").Heading} Heading */

/** News of which the server's own sentence says most. */
const IN_OWN_WORDS = ["closed", "forfeited", "delayed", "arranged"];
const MAX_IN_LOBBY = 5;
const LOOK_AGAIN_MS = 30 * 1000; // a crowded server sends no news of changes
const SOON_MS = 15 * 60 * 1000; // a round further off is not announced on every screen

document.head.append(html("link", { rel: "stylesheet", href: "events/style.css" }));

/** @param {Heading} heading */
export const headingRow = (heading) =>
  row(
    html("a", { href: eventLink(heading.name) }, titleOf(heading)),
    joined(
      describeProgress(heading),
      heading.you?.presence === "present" && heading.stage !== "closed" && text.entered,
      describeArrangement(heading),
    ),
  );

/** What is worth a word, if anything. @param {import("./protocol.js").News} message */
function describeNews({ news, penalty, protest, phrase, tournament: { you } }) {
  if (penalty) return joined(describePenalty(penalty), penalty.reason);
  if (protest) return `${text.news.settled} ${describeAnswer(protest)}`;
  if (news === "paired") return you?.line && describePairing(you.line);
  if (phrase && IN_OWN_WORDS.includes(news)) return words.said({ phrase });
  return /** @type {Record<string, string | undefined>} */ (text.news)[news];
}

export class News {
  /** @type {Map<string, {heading: Heading, heardAt: number}>} */
  #known = new Map();
  /** @type {import("./screen.js").Screen | undefined} */
  #screen;
  #lookedAt = performance.now();
  #visit;

  /** @param {import("../visit.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  /** @param {URLSearchParams} place */
  async screenFor(place) {
    const { Screen } = await import("./screen.js");
    const name = place.get("event");
    const screen = (this.#screen =
      this.#screen?.name === name ? this.#screen : new Screen(this.#visit, name));
    await screen.draw(place);
    return screen.element;
  }

  /** @param {import("./protocol.js").Message} message */
  receive(message) {
    if (message.type === "sheet") return;
    if (message.type === "tournaments") this.#known.clear();
    for (const heading of message.type === "tournaments" ? message.tournaments : [message.tournament])
      this.#known.set(heading.name, { heading, heardAt: performance.now() });
    if (message.type === "tournament_news") this.#onNews(message);
    this.#drawLobby();
  }

  onNotice = hearNotice;

  /** @param {string} name */
  countdownOf(name) {
    const known = this.#known.get(name);
    return known ? describeCountdown(known.heading, performance.now() - known.heardAt) : "";
  }

  tick() {
    const shown = this.#screen?.element.isConnected ? this.#screen.name?.toLowerCase() : "";
    const notices = [];
    for (const { heading, heardAt } of this.#known.values()) {
      const { name, you, stage, countdown } = heading;
      if (name.toLowerCase() === shown) {
        const element = this.#screen?.element.querySelector(".countdown");
        if (element) setText(element, this.countdownOf(name));
      } else if (heading.deadline_unix_s) {
        if (isPressing(heading) && !this.#visit.boards.own) notices.push(this.#arrangementRow(heading));
      } else if (you?.presence === "present" && stage !== "closed" && !this.#visit.boards.own) {
        const isSoon = countdown && countdown.left_ms - (performance.now() - heardAt) < SOON_MS;
        const pairing = you.line && isAwaited(you.line) && describePairing(you.line);
        const lines = [pairing, (pairing || isSoon) && this.countdownOf(name)].filter(Boolean);
        if (lines.length)
          notices.push(row(html("a", { href: eventLink(name) }, titleOf(heading)), lines.join(" ")));
      }
    }
    mend(this.#visit.tournaments.notices, ...notices);
    if (performance.now() - this.#lookedAt < LOOK_AGAIN_MS) return;
    this.#lookedAt = performance.now();
    if (shown) this.#screen?.draw();
    else if (notices.length) this.#visit.server.ask("event list");
  }

  /** @param {Heading} heading */
  #arrangementRow(heading) {
    const { server } = this.#visit;
    const office = new Office(server, heading.name, () => server.ask("event list"));
    return row(
      html("a", { href: eventLink(heading.name) }, titleOf(heading)),
      describeArrangement(heading),
      actions(...arrangementButtons(office, heading)),
    );
  }

  /** @param {import("./protocol.js").News} message */
  #onNews(message) {
    const { news, tournament } = message;
    const screen = this.#screen;
    if (news === "deleted") this.#known.delete(tournament.name);
    if (
      screen?.element.isConnected &&
      (screen.name ?? tournament.name).toLowerCase() === tournament.name.toLowerCase()
    )
      screen.draw();
    const told = describeNews(message);
    if (!told) return;
    const { lobby, boards } = this.#visit;
    const line = ["closed", "forfeited", "delayed"].includes(news) ? told : `${titleOf(tournament)}: ${told}`;
    lobby.talk.chat.add(null, line);
    boards.own?.chat.add(null, line);
    if (news === "paired" && tournament.you?.line?.board) summon(text.own.paired);
    else if (news === "arranged" && isCalled(tournament)) summon(text.league.called);
    else if (news !== "opened") showToast(line);
  }

  #drawLobby() {
    const { lobby } = this.#visit;
    const open = [...this.#known.values()]
      .map(({ heading }) => heading)
      .filter(({ stage }) => stage !== "closed");
    const rows = open
      .sort((a, b) => Number(!a.you) - Number(!b.you))
      .slice(0, MAX_IN_LOBBY)
      .map(headingRow);
    mend(
      lobby.tournaments,
      section(
        text.title,
        rows.length ? listOf(rows) : note(text.noneOpen),
        actions(html("a", { href: "#events" }, text.all)),
      ),
    );
  }
}
