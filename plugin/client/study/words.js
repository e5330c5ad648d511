import { loadStylesheet } from "../base/demand.js";
import { studyWords } from "./phrasebook.js";
import { translated } from "../base/words.js";

await loadStylesheet("study/style.css");

export const text = translated(studyWords);

/** @param {import("./protocol.js").Card} card */
export const titleOf = ({ id, title }) => title || text.untitled(id);
