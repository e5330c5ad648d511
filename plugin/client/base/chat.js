// A log of talk, and a line to add to it.
import { form, html } from "./dom.js";
import { runOrSpeak } from "./typed.js";
import { words } from "./words.js";

const MAX_LINES = 200; // then the earliest goes

export class Chat {
  #lines = html("div");
  #input;

  /** @param {string} audience @param {(text: string) => Promise<boolean>} speak */
  constructor(audience, speak) {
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
    const log = html(
      "div",
      { class: "log", role: "log", tabindex: 0, "aria-label": words.lobby.chat },
      this.#lines,
    );
    this.element = html("div", { class: "chat" }, log, this.form);
  }

  /** Says whom the line is for, and puts the cursor in it. @param {string} audience */
  address(audience) {
    this.#input.placeholder = this.#input.ariaLabel = audience;
    this.#input.focus();
  }

  /** @param {Chat} earlier */
  takeOver(earlier) {
    this.#lines.append(...earlier.#lines.children);
    this.#input.value = earlier.#input.value;
    if (earlier.#input === document.activeElement) queueMicrotask(() => this.#input.focus()); // once it is shown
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
    if (this.#lines.children.length > MAX_LINES) this.#lines.firstChild?.remove();
  }
}
