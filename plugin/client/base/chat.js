// A log of talk, and a line to add to it.
import { button, form, html, setText } from "./dom.js";
import { shownName } from "./protocol.js";
import { reportButton } from "./report.js";
import { runOrSpeak } from "./typed.js";
import { words } from "./words.js";

/** @typedef {import("../talk/protocol.js").Line} Line */
/** @typedef {(before?: number) => Promise<{reply?: import("../talk/protocol.js").Chatlog}>} Fetch */
/** @typedef {(text: string) => import("./dom.js").Child[]} Dress What is shown for the text of a line. */

const MAX_LINES = 200; // then the earliest goes

/** NaN for a line that the server does not keep. @param {Element} element */
const idOf = (element) => Number(element.getAttribute("data-line") ?? NaN);

/** @param {Line} line */
export const speakerOf = (line) => shownName({ name: line.from, display_name: line.from_display_name });

/** @param {Line} line @param {Dress} dress */
function draw(line, dress) {
  const report = reportButton(line.from, line);
  if (report) report.tabIndex = -1; // the arrows lead to it, or Tab would have hundreds to pass
  return html(
    "p",
    { class: `said ${line.channel}`, "data-line": line.line ?? undefined },
    html("span", {}, html("time", {}, words.talk.moment(line.unix_s)), report),
    html("b", {}, speakerOf(line)),
    " ",
    html("bdi", {}, ...dress(line.text)),
  );
}

export class Chat {
  #lines = html("div");
  #keeping = html("p", { class: "muted keeping" });
  #showEarlier = button(words.talk.earlier, () => this.#load(this.#earlier), { hidden: true });
  /** @type {number | undefined} The line before which the server has more. */
  #earlier;
  /** @type {Fetch | undefined} */
  #fetch;
  #dress;
  #log;
  #input;

  /** @param {string} audience @param {(text: string) => Promise<boolean>} speak
   * @param {Dress} dress */
  constructor(audience, speak, dress = (text) => [text]) {
    this.#dress = dress;
    const input = html("input", {
      placeholder: audience,
      "aria-label": audience,
      maxlength: 500,
      autocomplete: "off",
    });
    this.#input = input;
    const submit = async () => {
      const text = input.value;
      if (text.trim() && (await runOrSpeak(this, text, speak)) && input.value === text) input.value = "";
    };
    this.form = form({}, submit, input, html("button", {}, words.send));
    this.#log = html(
      "div",
      { class: "log", role: "log", tabindex: 0, "aria-label": words.lobby.chat },
      html("div", {}, this.#keeping, this.#showEarlier, this.#lines),
    );
    this.#log.onkeydown = (event) => this.#onKey(event);
    this.element = html("div", { class: "chat" }, this.#log, this.form);
  }

  /** Whether the latest line can be seen just now. */
  get isInSight() {
    const box = this.#lines.lastElementChild?.getBoundingClientRect();
    if (!box?.height || document.hidden) return false;
    return this.#log.contains(document.elementFromPoint(box.left + 4, box.bottom - 4));
  }

  focus() {
    this.#input.focus();
  }

  /** Says whom the line is for. @param {string} audience */
  address(audience) {
    this.#input.placeholder = this.#input.ariaLabel = audience;
  }

  /** @param {Chat} earlier */
  takeOver(earlier) {
    this.#lines.append(...earlier.#lines.children);
    this.#input.value = earlier.#input.value;
    this.#fetch = earlier.#fetch;
    if (earlier.#input === document.activeElement) queueMicrotask(() => this.#input.focus()); // once it is shown
  }

  /** @param {Line} line */
  hear(line) {
    if (!this.#find(line)) this.#append(draw(line, this.#dress));
  }

  /** Fills in what the server has kept. Gives the lines that were missed, unless this is the first time.
   * @param {Fetch} fetch */
  async recall(fetch) {
    const isAgain = Boolean(this.#fetch);
    this.#fetch = fetch;
    const added = await this.#load(undefined, isAgain);
    return isAgain ? added : [];
  }

  /** Takes the kept lines away, as when the player goes to another room. */
  forget() {
    for (const element of this.#kept()) element.remove();
    this.#fetch = this.#earlier = undefined;
  }

  #kept() {
    return [...this.#lines.children].filter(idOf);
  }

  /** @param {Line} line */
  #find({ line }) {
    return this.#lines.querySelector(`[data-line="${line}"]`);
  }

  /** @param {number} [before] @param {boolean} isAgain So the lines are later than the referee's notes. */
  async #load(before, isAgain = false) {
    const fetch = this.#fetch;
    const { reply } = (await fetch?.(before)) ?? {};
    if (!reply || fetch !== this.#fetch) return [];
    const added = reply.lines.filter((line) => !this.#find(line));
    const firstId = reply.lines.at(0)?.line ?? Infinity;
    if (!before && reply.earlier && added.length === reply.lines.length)
      for (const element of this.#kept()) if (idOf(element) < firstId) element.remove(); // or there would be a gap

    const firstNote = isAgain ? null : this.#lines.querySelector(":scope > :not([data-line])");
    for (const line of added) {
      const next = this.#kept().find((element) => idOf(element) > (line.line ?? 0));
      this.#lines.insertBefore(draw(line, this.#dress), next ?? firstNote);
    }
    if (!this.#kept().some((element) => idOf(element) < firstId) || before) this.#setEarlier(reply.earlier);
    setText(this.#keeping, words.talk.keptFor(reply.keep_days));
    return added;
  }

  /** @param {number | null} line */
  #setEarlier(line) {
    this.#earlier = line ?? undefined;
    this.#showEarlier.hidden = !line;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const buttons = /** @type {HTMLElement[]} */ ([...this.#lines.querySelectorAll(".report")]);
    const index = buttons.findIndex((each) => each === event.target);
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = step && buttons[(index < 0 ? buttons.length : index) + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  /** @param {string | null} speaker The referee, if null. @param {string} text */
  add(speaker, text) {
    this.#append(
      speaker
        ? html("p", {}, html("b", {}, speaker), " ", html("bdi", {}, text))
        : html("p", { class: "muted" }, text),
    );
  }

  /** Text that was laid out for a terminal. @param {string} text */
  addVerbatim(text) {
    this.#append(html("p", { class: "verbatim" }, text));
  }

  /** @param {HTMLElement} line */
  addElement(line) {
    this.#append(line);
  }

  /** @param {HTMLElement} line */
  #append(line) {
    this.#lines.append(line);
    const first = this.#lines.firstElementChild;
    if (!first || this.#lines.children.length <= MAX_LINES) return;
    first.remove();
    if (idOf(first)) this.#setEarlier(idOf(first) + 1);
  }
}
