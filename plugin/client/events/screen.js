// The screen of one tournament, which follows it as it changes, and the list of them all.
import { button, html, mend, note, section, ticked } from "../base/dom.js";
import { language, words } from "../base/words.js";
import { barAdvice } from "./by-hand.js";
import { deskTab, logTab } from "./desk.js";
import { seasonButton } from "./league.js";
import { headingRow } from "./news.js";
import { Office } from "./office.js";
import { ownPart } from "./own.js";
import { pairingsTab } from "./pairings.js";
import { actions, askingFirst, eventLink, listOf, navLink } from "./parts.js";
import { openNewEvent, openPlan } from "./plan.js";
import { playersTab, standingsTab } from "./players.js";
import { sheetsTab } from "./sheets.js";
import { describeProgress, joined, text, titleOf } from "./words.js";

/** @typedef {import("./parts.js").Scene} Scene */
/** @typedef {import("../visit.js").Visit} Visit */

const PUBLIC_TABS = { pairings: pairingsTab, standings: standingsTab, players: playersTab };
const ALL_TABS = { ...PUBLIC_TABS, desk: deskTab, sheets: sheetsTab, log: logTab };

/** @param {Scene} scene */
function describeTerms({ heading, plan: { settings, time, time_class } }) {
  const size = Number(settings.size);
  const { rules, komi } = settings;
  const terms = { width: size, height: size, rules, handicap: 0, komi: Number(komi), time };
  const clock = settings["time-note"] || (time.system === "untimed" ? "" : words.time(time));
  return joined(
    text.systems[/** @type {keyof typeof text.systems} */ (settings.system)],
    heading.stage !== "play" && heading.rounds && text.roundCount(heading.rounds),
    settings.system === "mcmahon" && text.byHand.range(words.rank(settings.bar), words.rank(settings.floor)),
    heading.round_days && text.league.pace(heading.round_days),
    heading.game === "go"
      ? words.terms(/** @type {import("../base/protocol.js").Terms} */ (terms), clock)
      : clock,
    time_class !== "unknown" && text.paces[time_class],
    settings.place,
  );
}

export class Screen {
  element = html("main", { class: "page event" });
  #place = new URLSearchParams();
  /** Counts the drawings, of which only the latest is wanted. */
  #turn = 0;
  #visit;
  #office;

  /** @param {Visit} visit @param {string | null} name Or null, for the list. */
  constructor(visit, name) {
    this.#visit = visit;
    this.#office = name ? new Office(visit.server, name, () => this.draw()) : null;
    this.name = name;
  }

  /** @param {URLSearchParams} place */
  async draw(place = this.#place) {
    this.#place = place;
    const turn = ++this.#turn;
    const parts = await (this.#office ? this.#event(this.#office) : this.#list());
    if (turn === this.#turn) mend(this.element, ...parts);
  }

  get #isDirector() {
    return this.#visit.lobby.self.role === "admin";
  }

  async #list() {
    const { reply, problem } = await this.#visit.server.query("tournaments", "event list");
    const rows = (reply?.tournaments ?? []).map(headingRow);
    return [
      section(
        text.title,
        this.#isDirector &&
          actions(button(text.create, () => openNewEvent(this.#visit), { class: "primary" })),
        rows.length ? listOf(rows) : note(problem || text.none),
      ),
    ];
  }

  /** @param {Office} office */
  async #event(office) {
    const { reply: plan, problem } = await office.view("show");
    if (!plan) return [section(office.name, note(problem), html("a", { href: "#events" }, text.all))];
    const { tournament: heading } = plan;
    const [round, from] = ["round", "from"].map((key) => Number(this.#place.get(key)) || undefined);
    /** @type {Scene} */
    const scene = { office, heading, plan, isDirector: this.#isDirector, round, from };
    const tabs = /** @type {(keyof typeof ALL_TABS)[]} */ (
      Object.keys(scene.isDirector ? ALL_TABS : PUBLIC_TABS)
    );
    const usual = /** @type {const} */ ({ entry: "players", play: "pairings", closed: "standings" })[
      heading.stage
    ];
    const shown = tabs.find((tab) => tab === this.#place.get("tab")) ?? usual;
    const [own, content] = await Promise.all([
      ownPart(scene, this.#visit.lobby.self.role === "guest"),
      ALL_TABS[shown](scene),
    ]);
    const links = tabs.map((tab) => navLink(eventLink(office.name, { tab }), text.tabs[tab], tab === shown));
    return [
      this.#head(scene),
      own || html("section", { hidden: true }), // holds the place, so that what follows is not drawn anew
      html(
        "section",
        { class: "panel" },
        html("nav", { class: "tabs", "aria-label": titleOf(heading) }, ...links),
        ...content,
      ),
    ];
  }

  /** @param {Scene} scene */
  #head(scene) {
    const { office, heading, plan, isDirector } = scene;
    const page = `events/${encodeURIComponent(office.name)}?lang=${language}`;
    return section(
      titleOf(heading),
      html("div", {}, html("p", {}, describeProgress(heading)), note(describeTerms(scene))),
      html(
        "p",
        { class: "countdown", role: "timer" },
        this.#visit.tournaments.loaded?.countdownOf(heading.name),
      ),
      isDirector &&
        plan.may_get_stuck &&
        heading.players > 1 &&
        !heading.round &&
        html("p", { class: "problem" }, text.plan.mayGetStuck(heading.rounds)),
      isDirector && barAdvice(scene),
      actions(
        ...(isDirector ? this.#directing(scene) : []),
        html("a", { href: page, target: "_blank" }, text.publicPage),
        html("a", { href: "#events" }, text.all),
      ),
    );
  }

  /** @param {Scene} scene */
  #directing(scene) {
    const { office, heading } = scene;
    const { stage, round, rounds, pending } = heading;
    const force = html("input", { type: "checkbox" });
    const close = askingFirst(
      text.plan.close,
      text.plan.closeHint,
      () => office.ask("close", { force: force.checked }),
      () => [ticked(text.plan.closeAnyway, force)],
    );
    close.classList.toggle("primary", round === rounds && !pending);
    const remove = async () => {
      const problem = await office.ask("delete");
      if (!problem) this.#visit.go("#events");
      return problem;
    };
    const begin = async () =>
      (await office.send("pair", { stamp: scene.plan.round_stamp })) &&
      this.#visit.go(eventLink(office.name, { tab: "pairings" }));
    return [
      stage !== "closed" &&
        !round &&
        button(text.plan.begin, begin, { class: "primary", disabled: heading.players < 2 }),
      button(text.plan.open, () => openPlan(scene, this.#visit.lobby.rooms)),
      stage !== "closed" && round > 0 && close,
      seasonButton(scene),
      stage === "closed" && button(text.plan.reopen, () => office.send("reopen")),
      (stage === "closed" || !round) && askingFirst(text.plan.remove, text.plan.removeHint, remove),
    ];
  }
}
