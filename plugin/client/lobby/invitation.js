// The offer of the lesson, to somebody who is here for the first time.
import { button, html, note } from "../base/dom.js";
import { changeSettings, settings } from "../base/stored.js";
import { words } from "../base/words.js";

const text = words.lobby;

export class Invitation {
  element = html(
    "section",
    { class: "panel invitation", "aria-label": text.newHere },
    html("div", {}, html("b", {}, text.newHere), note(text.lessonHint)),
    html(
      "div",
      { class: "actions" },
      html("a", { class: "button", href: "#lesson" }, text.takeLesson),
      button(
        text.noThanks,
        () => {
          changeSettings({ isNewcomer: false });
          this.element.hidden = true;
        },
        { class: "quiet" },
      ),
    ),
  );

  /** @param {import("../base/protocol.js").Player} self */
  draw({ wins, losses }) {
    this.element.hidden = !settings.isNewcomer || wins + losses > 0;
  }
}
