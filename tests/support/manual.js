// The manual's pages, as the tests read them.
import fs from "node:fs";
import path from "node:path";
import { ROOT } from "./server.js";

export const read = (name) => fs.readFileSync(path.join(ROOT, name), "utf8");

export const pagesIn = (folder) =>
  fs
    .readdirSync(path.join(ROOT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}/${name}`);

/** The text of each block of code in that language, without the indentation that a list gives it. */
export const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^( *)\`\`\`${language}\\n(.*?)^ *\`\`\``, "gms"))].map(
    ([, indent, text]) => text.replace(new RegExp(`^${indent}`, "gm"), ""),
  );
