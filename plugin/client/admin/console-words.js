import { translated } from "../base/words.js";
import { consoleWords } from "./console-phrasebook.js";

export const text = translated(consoleWords);
