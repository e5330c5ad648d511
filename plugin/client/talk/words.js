import { loadStylesheet } from "../base/demand.js";
import { translated } from "../base/words.js";
import { talkWords } from "./phrasebook.js";

export const text = translated(talkWords);

await loadStylesheet("talk/talk.css");
