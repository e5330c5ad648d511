// The form of a tournament's settings, for a new one and for a change. Only what the director has touched is
// sent, so the rest stays as the server or a TRF file has it.
import { timeFields } from "../lobby/challenge.js";
import { openDialog } from "../base/dialog.js";
import { field, fill, html, note, select, ticked } from "../base/dom.js";
import { upTo } from "../base/protocol.js";
import { ruleSetOf } from "../base/rule-sets.js";
import { words } from "../base/words.js";
import { asSettings, Office } from "./office.js";
import { changesIn, eventLink, fromLocalTime, toLocalTime, valuesOf } from "./parts.js";
import { isWeighted, text as all } from "./words.js";

/** @typedef {keyof typeof text.labels} Key */
/** @typedef {import("../base/protocol.js").Room} Room */
/** @typedef {import("../base/protocol.js").Time} Time */

const text = all.plan;
const WEEK_S = 7 * 24 * 3600;

/** @type {Time} */
const NO_TIME = { system: "untimed", main_ms: 0, period_ms: 0, extra_ms: 0, count: 0 };

/** What the server gives a new tournament. */
const USUAL = {
  game: "go",
  system: "monrad",
  rounds: "7",
  size: "19",
  rules: "japanese",
  komi: "6.5",
  "max-stones": "0",
  "handicap-reduction": "0",
  "paid-absences": "0",
  "keep-order": "no",
  tiebreaks: "usual",
  pause: "60",
  wait: "300",
  "no-shows": "2",
  "round-days": "0",
  promoted: "1",
};

/** What the server sets when the system becomes one of these, or stops being one. */
const CUSTOMARY = {
  mcmahon: {
    "max-stones": "9",
    "handicap-reduction": "1",
    "keep-order": "yes",
    bar: "4d",
    floor: "20k",
    "handicap-bar": "1d",
    seeding: "random",
    "later-seeding": "slip",
    "club-gap": "3",
    "country-gap": "1",
  },
  swiss: {
    "max-stones": "0",
    "handicap-reduction": "0",
    "keep-order": "yes",
    bar: "9d",
    floor: "30k",
    "handicap-bar": "9d",
    seeding: "slip",
    "later-seeding": "slip",
    "club-gap": "3",
    "country-gap": "1",
  },
  other: { "max-stones": "0", "handicap-reduction": "0", "keep-order": "no" },
};

const rankOptions = () =>
  Object.fromEntries(
    [...upTo(9).map((index) => `${9 - index}d`), ...upTo(30).map((index) => `${index + 1}k`)].map((rank) => [
      rank,
      words.rank(rank),
    ]),
  );

/** @param {string} rules */
const usualKomi = (rules) =>
  `${ruleSetOf({ rules: /** @type {import("../base/rule-sets.js").Rules} */ (rules) }).evenKomi}`;

class PlanForm {
  /** @type {Record<string, {value: string}>} */
  #controls = {};
  #timeBox = html("div", { class: "stack" });
  #others = html("input", { placeholder: "bye-score=0.5", autocomplete: "off", autocapitalize: "off" });
  /** @type {Record<string, string>} */
  #settings;
  #before;
  #shownRules;

  /** @param {Room[]} rooms @param {Record<string, string>} settings @param {Time} time */
  constructor(rooms, settings, time) {
    this.#settings = { ...CUSTOMARY.mcmahon, rules: USUAL.rules, ...settings };
    this.#shownRules = this.#settings.rules;
    const where = rooms.map((room) => [room.name, `${all.online}: ${words.roomTitle(room)}`]);
    this.where = this.#choice("room", { "": all.overTheBoard, ...Object.fromEntries(where) });
    const system = this.#choice("system", all.systems);
    system.onchange = () => this.#adoptSystem();
    const rules = this.#choice("rules", words.rules.names);
    rules.onchange = () => this.#adoptRules();
    this.main = [
      only("over-the-board", this.#choice("game", all.games)),
      pair(system, only("by-score", this.#number("rounds", 1, 100))),
      only(
        "mcmahon",
        pair(this.#choice("bar", rankOptions()), this.#choice("floor", rankOptions())),
        note(text.barHint),
      ),
      only(
        "all-play-all",
        pair(
          this.#input("division-size", { type: "number", min: 3, max: 40 }),
          this.#number("promoted", 0, 20),
        ),
      ),
      only("online", this.#start(), this.#number("round-days", 0, 90), note(text.roundDaysHint)),
      only("go", rules, pair(this.#number("size", 2, 25), this.#number("komi", -999, 999, 0.5))),
      this.#timeBox,
    ];
    this.rest = [
      this.#input("title"),
      pair(this.#input("place"), this.#input("country")),
      pair(this.#input("arbiter"), this.#input("deputies")),
      pair(this.#day("first-day"), this.#day("last-day")),
      this.#input("time-note"),
      only("go", pair(this.#number("max-stones", 0, 9), this.#number("handicap-reduction", 0, 9))),
      only(
        "online",
        pair(this.#number("pause", 0, WEEK_S), this.#number("wait", 1, WEEK_S)),
        this.#number("no-shows", 0, 100),
      ),
      only(
        "weighted",
        this.#choice("handicap-bar", rankOptions()),
        pair(this.#choice("seeding", text.seedings), this.#choice("later-seeding", text.seedings)),
        pair(this.#number("club-gap", 0, 100), this.#number("country-gap", 0, 100)),
        field(text.others, this.#others),
      ),
      this.#input("tiebreaks"),
      note(text.tiebreaksHint),
      this.#switch("keep-order", "yes", "no"),
      only(
        "monrad",
        this.#switch("order", "start", "previous"),
        this.#switch("repeats", "yes", "no"),
        this.#number("paid-absences", 0, 100),
      ),
    ];
    this.#showTime(time);
    this.#before = valuesOf(this.#controls);
  }

  get changes() {
    const changes = changesIn(this.#controls, this.#before);
    // Or the server would let the komi follow the rules, whatever the form shows.
    return changes.rules ? { ...changes, komi: this.#controls.komi.value } : changes;
  }

  /** As the server reads them. @param {Record<string, string>} more */
  written(more = {}) {
    const others = this.#others.matches(":enabled") ? this.#others.value : "";
    return `${asSettings({ ...this.changes, ...more })} ${others}`.trim();
  }

  #adoptSystem() {
    const system = this.#controls.system.value;
    const isAsSet =
      system === this.#settings.system || !(system in CUSTOMARY || isWeighted({ settings: this.#settings }));
    const customary = system === "mcmahon" || system === "swiss" ? CUSTOMARY[system] : CUSTOMARY.other;
    for (const [key, value] of Object.entries(customary))
      this.#controls[key].value = this.#before[key] = isAsSet ? this.#settings[key] : value;
  }

  /** The komi follows the rules, unless the director has chosen another. */
  #adoptRules() {
    const { rules, komi } = this.#controls;
    if (komi.value === usualKomi(this.#shownRules)) komi.value = usualKomi(rules.value);
    this.#shownRules = rules.value;
  }

  /** A tournament that goes online begins with the room's terms. @param {Room | undefined} room */
  adopt(room) {
    const { size, rules, komi, game } = this.#controls;
    rules.value = this.#before.rules = this.#shownRules = room?.terms.rules ?? USUAL.rules;
    size.value = this.#before.size = `${room?.terms.width ?? USUAL.size}`;
    komi.value = this.#before.komi = `${room?.terms.komi ?? USUAL.komi}`;
    game.value = "go";
    this.#showTime(room?.terms.time ?? NO_TIME);
    this.#before.time = this.#controls.time.value;
  }

  /** Hides, and so leaves unchecked, what does not apply. @param {import("../base/dom.js").Child[]} children */
  frame(...children) {
    const element = html("div", { class: "stack" }, ...children);
    element.onchange = () => {
      const { room, game, system } = valuesOf(this.#controls);
      const facts = [
        room ? "online" : "over-the-board",
        game,
        system,
        system.endsWith("berger") ? "all-play-all" : "by-score",
        system in CUSTOMARY && "weighted",
      ];
      for (const part of element.querySelectorAll("fieldset"))
        part.disabled = part.hidden = !facts.includes(part.name);
    };
    element.dispatchEvent(new Event("change"));
    return element;
  }

  /** @param {Time} time */
  #showTime(time) {
    const { elements, read } = timeFields(time, false);
    fill(this.#timeBox, ...elements);
    this.#controls.time = {
      get value() {
        return read();
      },
    };
  }

  /** @param {Key} key @param {import("../base/dom.js").Attributes} attributes */
  #input(key, attributes = {}) {
    const input = html("input", { value: this.#settings[key], ...attributes });
    this.#controls[key] = input;
    return field(text.labels[key], input);
  }

  /** @param {Key} key @param {number} min @param {number} max */
  #number(key, min, max, step = 1) {
    return this.#input(key, { type: "number", required: true, min, max, step });
  }

  /** A TRF file may have written it in any way. @param {Key} key */
  #day(key) {
    return this.#input(key, {
      type: /^(\d{4}-\d\d-\d\d)?$/.test(this.#settings[key] ?? "") ? "date" : "text",
    });
  }

  #start() {
    const { starts } = this.#settings;
    const input = html("input", { type: "datetime-local", value: starts && toLocalTime(Date.parse(starts)) });
    this.#controls.starts = {
      get value() {
        return fromLocalTime(input.value);
      },
    };
    return field(text.labels.starts, input);
  }

  /** @param {Key} key @param {Record<string, string>} options */
  #choice(key, options) {
    const choice = select(Object.entries(options), this.#settings[key] ?? "");
    this.#controls[key] = choice;
    return field(text.labels[key], choice);
  }

  /** @param {Key} key @param {string} on @param {string} off */
  #switch(key, on, off) {
    const box = html("input", { type: "checkbox", checked: this.#settings[key] === on });
    this.#controls[key] = {
      get value() {
        return box.checked ? on : off;
      },
      set value(value) {
        box.checked = value === on;
      },
    };
    return ticked(text.labels[key], box);
  }
}

/** @param {"online" | "over-the-board" | "go" | "monrad" | "mcmahon" | "weighted" | "by-score" | "all-play-all"} name @param {HTMLElement[]} fields */
const only = (name, ...fields) => html("fieldset", { class: "stack", name }, ...fields);

/** @param {HTMLElement[]} fields */
const pair = (...fields) => html("div", { class: "row" }, ...fields);

/** @param {HTMLElement[]} fields */
const folded = (...fields) => html("details", {}, html("summary", {}, text.everything), ...fields);

export const encodingChoice = () =>
  select(
    [
      ["", words.settings.automatic],
      ...["UTF-8", "UTF-16LE", "WINDOWS-1252", "CP932"].map(
        (name) => /** @type {[string, string]} */ ([name, name.replace("CP932", "Shift_JIS")]),
      ),
    ],
    "",
  );

/** @param {import("../visit.js").Visit} visit */
export function openNewEvent(visit) {
  const { rooms } = visit.lobby;
  const name = html("input", { required: true, maxlength: 60, autocomplete: "off" });
  const file = html("input", { type: "file" });
  const encoding = encodingChoice();
  const plan = new PlanForm(rooms, USUAL, NO_TIME);
  plan.where.onchange = () => plan.adopt(rooms.find((room) => room.name === plan.changes.room));
  const make = async () => {
    const office = new Office(visit.server, name.value.trim());
    const chosen = plan.changes.room ? undefined : file.files?.[0];
    const settings = plan.written(chosen && encoding.value ? { encoding: encoding.value } : {});
    const problem = await (chosen
      ? office.askWith(chosen, "load", { settings })
      : office.ask("new", { settings }));
    if (!problem) visit.go(eventLink(office.name, { tab: "players" }));
    return problem;
  };
  openDialog(
    all.create,
    text.make,
    make,
    plan.frame(
      field(text.name, name),
      plan.where,
      only("over-the-board", field(text.file, file), note(text.fileHint)),
      ...plan.main,
      folded(...plan.rest, only("over-the-board", field(text.encoding, encoding))),
    ),
  );
}

/** @param {import("./parts.js").Scene} scene @param {Room[]} rooms */
export function openPlan({ office, plan: { settings, time, stamp } }, rooms) {
  const plan = new PlanForm(rooms, settings, time);
  plan.where.onchange = () => {
    const room = rooms.find(({ name }) => name === plan.changes.room);
    if (room && !settings.room) plan.adopt(room);
  };
  const save = async () => {
    const changes = plan.written();
    return changes && office.ask("set", { settings: changes, stamp });
  };
  openDialog(text.open, all.save, save, plan.frame(plan.where, ...plan.main, folded(...plan.rest)));
}
