// The page's words in each language, from the catalogues that the program is built with.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { accountWords } from "../../plugin/client/account/phrasebook.js";
import { memberWords } from "../../plugin/client/admin/members-phrasebook.js";
import { consoleWords } from "../../plugin/client/admin/console-phrasebook.js";
import { eventWords } from "../../plugin/client/events/phrasebook.js";
import { readCatalogue, translatorOf } from "../../plugin/client/lang/catalogue.js";
import { pageWords } from "../../plugin/client/lang/phrasebook.js";
import { moderationWords } from "../../plugin/client/admin/moderation-phrasebook.js";
import { talkWords } from "../../plugin/client/talk/phrasebook.js";
import { ROOT } from "./server.js";

const FOLDER = path.join(ROOT, "plugin/po");

/** All but English, which needs no catalogue. */
export const TRANSLATIONS = fs
  .readdirSync(FOLDER)
  .filter((file) => file.endsWith(".po"))
  .map((file) => path.basename(file, ".po"));

export const poFileOf = (code) => path.join(FOLDER, `${code}.po`);

export function catalogueOf(code) {
  const compiled = execFileSync("msgfmt", ["--endianness=little", "--output-file=-", poFileOf(code)]);
  return readCatalogue(new Uint8Array(compiled).buffer);
}

export function translatorIn(code) {
  if (code === "en") return translatorOf();
  const catalogue = catalogueOf(code);
  return translatorOf(catalogue, new Function("n", `return ${catalogue.get("")[0].match(/plural=(.*)/)[1]}`));
}

export function wordsIn(code) {
  const translator = translatorIn(code);
  return {
    ...pageWords(translator),
    events: eventWords(translator),
    console: consoleWords(translator),
    dialogs: talkWords(translator),
    moderation: moderationWords(translator),
    own: accountWords(translator),
    members: memberWords(translator),
    code,
  };
}
