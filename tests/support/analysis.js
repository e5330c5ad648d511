// The `analysis` of a configuration: with the stand-in, or with the real KataGo that TACHIAI_TEST_KATAGO names.
import fs from "node:fs";
import path from "node:path";
import { ROOT, scratch } from "./server.js";

const { TACHIAI_TEST_KATAGO: PROGRAM, TACHIAI_CORPUS: CORPUS } = process.env;

export function standInEngine(t, keys = "") {
  const moods = path.join(scratch(t), "mood");
  const engine = {
    config: `analysis { command = '"${process.execPath}" "${ROOT}/tests/support/katago-stand-in.js" "${moods}"', ${keys} }\n`,
    setMood: (mood) => fs.writeFileSync(moods, mood),
    queries: () => fs.readFileSync(`${moods}.log`, "utf8").split("\n").slice(0, -1).map(JSON.parse),
  };
  engine.setMood("");
  fs.writeFileSync(`${moods}.log`, "");
  return engine;
}

export const withoutKataGo = !(PROGRAM && CORPUS) && "TACHIAI_TEST_KATAGO or TACHIAI_CORPUS is not set";

/** Its own configuration is changed to report for the player to move, as KataGo does by default. */
export function realEngine() {
  const folder = path.join(CORPUS, "katago");
  const network = fs.readdirSync(folder).find((name) => name.endsWith(".bin.gz"));
  const options = `-config "${folder}/analysis.cfg" -model "${folder}/${network}"`;
  return `analysis { command = '"${PROGRAM}" analysis ${options} -override-config reportAnalysisWinratesAs=SIDETOMOVE' }\n`;
}
