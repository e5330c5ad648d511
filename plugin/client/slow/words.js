import { translated } from "../base/words.js";
import { slowWords } from "./phrasebook.js";

export const text = translated(slowWords);
