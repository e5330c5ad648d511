// What the club says about itself.
import { html, section } from "../base/dom.js";
import { site } from "../base/site.js";
import { text } from "./phrasebook.js";

const WEB_ADDRESS = /(https?:\/\/[^\s<>"、。（）]*[^\s<>"、。（）.,;:!?)])/;

/** A paragraph for each line, in which web addresses are links. @param {string} lines */
export const paragraphs = (lines) =>
  lines
    .split("\n")
    .filter((line) => line.trim())
    .map((line) =>
      html(
        "p",
        { class: "prose", dir: "auto" },
        ...line.split(WEB_ADDRESS).map((part, index) => (index % 2 ? html("a", { href: part }, part) : part)),
      ),
    );

/** For those who are signed in. */
export const aboutScreen = () =>
  html(
    "main",
    { class: "page" },
    section(site.name, ...paragraphs(site.welcome)),
    site.rules && section(text.rules, ...paragraphs(site.rules)),
  );
