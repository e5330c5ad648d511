// Every word that the page itself shows, in the player's language.
import { english } from "./english.js";
import { japanese } from "./japanese.js";
import { settings } from "./stored.js";

const wanted = [settings.language, ...navigator.languages].map((tag) => tag.split("-")[0]);

export const language = wanted.find((code) => code === "en" || code === "ja") ?? "en";

export const words = language === "ja" ? japanese : english;
