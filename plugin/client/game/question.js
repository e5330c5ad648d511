// A question beside the board, which leaves the board in sight as a dialog would not.
import { button, html, refill, setText } from "../base/dom.js";
import { words } from "../base/words.js";

export class Question {
  #prompt = html("span", { role: "alert" });
  countdown = html("span", { class: "muted", role: "timer" });
  #answers = html("div", { class: "actions" });
  element = html(
    "div",
    { class: "question", tabindex: -1, hidden: true },
    html("p", {}, this.#prompt, this.countdown),
    this.#answers,
  );

  /** The focus comes here and not to an answer, so that a second Enter answers nothing.
   * @param {string} prompt @param {string} yes @param {() => unknown} onYes @param {() => unknown} onCancel */
  ask(prompt, yes, onYes, onCancel) {
    const isNew = this.element.hidden || !this.#answers.firstChild;
    this.#show(
      prompt,
      button(yes, onYes, { class: "primary", "data-about": prompt }),
      button(words.cancel, onCancel, { "data-escape": true }),
    );
    if (!isNew) return;
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** A question that is somebody else's to answer; or with no words, none. */
  mention(prompt = "") {
    this.#show(prompt);
  }

  /** @param {string} prompt @param {HTMLElement[]} answers */
  #show(prompt, ...answers) {
    this.element.hidden = !prompt;
    setText(this.#prompt, prompt);
    refill(this.#answers, ...answers);
  }
}
