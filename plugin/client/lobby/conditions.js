// The editor of a player's saved conditions. Each change is saved at once, and the preview follows.
import { showModal } from "../base/dialog.js";
import { button, field, fill, html, note, select, ticked } from "../base/dom.js";
import { CLASSES_A_RANK, rankOfClass, scale, upTo } from "../base/protocol.js";
import { termsLines } from "../game/terms.js";
import { words } from "../base/words.js";

/** @typedef {import("../base/protocol.js").Setting} Setting */
/** @typedef {keyof typeof text.choices} Choice */
/** @typedef {keyof typeof text.numbers} Numbers */

const text = words.conditions;

/** As which somebody without a class plays. */
const UNRANKED_CLASS = 72;

/** The first word of a choice's value. @param {Setting[]} settings @param {string} name */
const chosenIn = (settings, name) => `${settings.find((each) => each.name === name)?.value}`.split(" ")[0];

/** @param {{settings: Setting[], rules: Setting}} conditions The message. */
export const settingsIn = ({ settings, rules }) => [...settings, rules];

/** The server's account of a game against a class. @param {import("../base/protocol.js").Query} query
 * @param {number} opponentClass */
export const previewAgainst = (query, opponentClass) =>
  query("terms", "terms", { rank: opponentClass || UNRANKED_CLASS });

class Editor {
  /** @type {(() => void)[]} Each makes one control show what is saved. */
  #readers = [];
  #problem = html("p", { class: "problem", role: "alert" });
  #preview = html("div", { class: "preview", role: "status" });
  #opponent;
  /** Until then, the preview is against somebody of the player's own rank. */
  #isOpponentChosen = false;
  #board;
  #settings;
  #server;

  /** @param {import("../base/protocol.js").Server} server @param {import("../base/protocol.js").Player} self
   * @param {Setting[]} settings */
  constructor(server, self, settings) {
    this.#server = server;
    this.#settings = settings;
    const classes = upTo(scale.weakestClass).map((index) => index + 1);
    this.#opponent = select(
      classes.map((number) => [number, text.class(number, words.rank(rankOfClass(number)))]),
      self.class || UNRANKED_CLASS,
      {
        onchange: () => {
          this.#isOpponentChosen = true;
          this.#show();
        },
      },
    );
    this.#board = select(Object.entries(text.choices.board.values).reverse(), chosenIn(settings, "board"), {
      onchange: () => this.#show(),
    });
    const [board, time, handicap, placement, rules] = /** @type {Choice[]} */ (Object.keys(text.choices)).map(
      (name) => this.#choice(name),
    );
    const dialog = showModal(
      text.title,
      note(text.hint),
      html("div", { class: "row" }, board.field, this.#rankField(self)),
      time.field,
      html(
        "details",
        {},
        html("summary", {}, text.everything),
        html("div", { class: "row" }, handicap.field, placement.field),
        rules.field,
        html(
          "fieldset",
          {},
          html("legend", {}, text.insistHint),
          ...[board, time, handicap, placement, rules].map((each) => each.insist),
        ),
        field(text.gap, this.#gap()),
        field(text.forBoard, this.#board),
        this.#numbersTable(),
        button(text.reset, () => this.#save("reset")),
      ),
      html(
        "div",
        { class: "footing" },
        this.#problem,
        html("div", { class: "inset" }, field(text.against, this.#opponent), this.#preview),
        html(
          "div",
          { class: "actions" },
          button(words.close, () => dialog.close(), { class: "primary" }),
        ),
      ),
    );
    this.#show();
  }

  /** @param {string} name */
  #setting(name) {
    return /** @type {Setting} */ (this.#settings.find((each) => each.name === name));
  }

  /** @param {import("../base/protocol.js").Player} self */
  #rankField(self) {
    const ranks = upTo(scale.weakestClass / CLASSES_A_RANK).map((index) =>
      rankOfClass((index + 1) * CLASSES_A_RANK),
    );
    const choice = select(
      ["NR", ...ranks].map((rank) => [rank, words.rank(rank)]),
      self.rank,
    );
    choice.options[0].disabled = true;
    let saved = choice.value;
    choice.onchange = async () => {
      this.#problem.textContent = await this.#server.ask("rank", { rank: choice.value });
      choice.value = saved = this.#problem.textContent ? saved : choice.value;
      const { reply } = await this.#server.query("stats", "stats");
      if (reply?.player.class && !this.#isOpponentChosen) this.#opponent.value = `${reply.player.class}`;
      this.#show();
    };
    return field(text.ownRank, choice);
  }

  /** @param {Choice} name */
  #choice(name) {
    const { label, values } = text.choices[name];
    const options = Object.entries(values);
    const choice = select(name === "board" ? options.reverse() : options, "");
    const box = html("input", { type: "checkbox" });
    choice.onchange = box.onchange = () => {
      if (name === "board") this.#board.value = choice.value;
      this.#save(name, `${choice.value} ${box.checked ? "absolute" : "preferred"}`);
    };
    this.#readers.push(() => {
      choice.value = chosenIn(this.#settings, name);
      box.checked = `${this.#setting(name).value}`.endsWith("absolute");
    });
    return { field: field(label, choice), insist: ticked(text.insist[name], box) };
  }

  #gap() {
    const { least: min, greatest: max } = this.#setting("gap");
    const input = html("input", { type: "number", required: true, min, max });
    input.onchange = () => input.reportValidity() && this.#save("gap", input.value);
    this.#readers.push(() => (input.value = `${this.#setting("gap").value}`));
    return input;
  }

  #numbersTable() {
    const heads = text.columns.map((head) => html("th", { scope: "col" }, head));
    const rows = /** @type {Numbers[]} */ (Object.keys(text.numbers)).map((name) => this.#numbersRow(name));
    return html("table", { class: "wishes" }, html("tr", {}, html("td"), ...heads), ...rows);
  }

  /** A wish has three numbers, and the range of classes only the outer two. @param {Numbers} name */
  #numbersRow(name) {
    const { least: min, greatest: max } = this.#setting(name);
    const cells = text.columns.map(
      (head, column) =>
        (name !== "classes" || column !== 1) &&
        html("input", {
          type: "number",
          required: true,
          min,
          max,
          "aria-label": `${text.numbers[name]}: ${head}`,
        }),
    );
    const inputs = cells.filter((cell) => cell !== false);
    for (const [changed, input] of inputs.entries())
      input.onchange = () => {
        if (!input.reportValidity()) return;
        // The others give way, so that the numbers stay in order.
        const numbers = inputs.map((other, index) =>
          Math[index < changed ? "min" : "max"](other.valueAsNumber, input.valueAsNumber),
        );
        this.#save(name, `${this.#board.value}x${this.#board.value} ${numbers.join(" ")}`);
      };
    this.#readers.push(() => {
      const saved = /** @type {Record<string, string>} */ (this.#setting(name).value)[
        this.#board.value
      ].split(" ");
      // Only what has changed, so as not to undo typing in the next box.
      for (const [index, input] of inputs.entries())
        if (input !== document.activeElement || input.dataset.saved !== saved[index])
          input.value = input.dataset.saved = saved[index];
    });
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, text.numbers[name]),
      ...cells.map((cell) => html("td", {}, cell)),
    );
  }

  /** @param {string} setting @param {string} [value] */
  async #save(setting, value) {
    const { reply, problem } = await this.#server.query("conditions", "prefer", { setting, value });
    this.#problem.textContent = problem;
    this.#settings = reply ? settingsIn(reply) : this.#settings;
    this.#show();
  }

  async #show() {
    for (const read of this.#readers) read();
    const { reply, problem } = await previewAgainst(this.#server.query, Number(this.#opponent.value));
    if (reply)
      fill(this.#preview, html("b", {}, words.queue.youPlay(reply.color)), ...termsLines(reply.terms));
    else fill(this.#preview, problem);
  }
}

/** @param {import("../base/protocol.js").Server} server @param {import("../base/protocol.js").Player} self
 * @param {Setting[]} settings */
export const openConditions = (server, self, settings) => new Editor(server, self, settings);
