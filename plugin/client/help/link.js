import { html } from "../base/dom.js";
import { words } from "../base/words.js";

/** It opens a tab of its own, since leaving this one would interrupt a game. @param {string} [className] */
export const helpLink = (className) =>
  html("a", { class: className, href: "help/first-game.html", target: "_blank" }, words.bar.help);
