// A log of talk, and a line to add to it.
import { form, html } from "./dom.js";
import { words } from "./words.js";

const MAX_LINES = 200;

export class Chat {
  #log = html("div", { class: "log", role: "log", tabindex: 0, "aria-label": words.lobby.chat });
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
      if (text.trim() && (await speak(text)) && input.value === text) input.value = "";
    };
    this.form = form({}, submit, input, html("button", {}, words.send));
    this.element = html("div", { class: "chat" }, this.#log, this.form);
  }

  /** Says whom the line is for, and puts the cursor in it. @param {string} audience */
  address(audience) {
    this.#input.placeholder = this.#input.ariaLabel = audience;
    this.#input.focus();
  }

  /** @param {Chat} earlier */
  takeOver(earlier) {
    this.#log.append(...earlier.#log.children);
    this.#input.value = earlier.#input.value;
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
  #append(line) {
    const log = this.#log;
    const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
    log.append(line);
    if (log.children.length > MAX_LINES) log.firstChild?.remove();
    if (wasAtEnd) log.scrollTop = log.scrollHeight;
  }
}
