// Plays unsporting strategies against a server of its own, and prints what they gain. See docs/cheats.md.
import { parseArgs } from "node:util";
import { withoutCorpus } from "../support/corpus.js";
import { withCleanup } from "../support/wait.js";
import { chance } from "./cheats/chance.js";
import { openClub } from "./cheats/club.js";
import { planBouts, playBouts, playFairly } from "./cheats/contest.js";
import { crowd } from "./cheats/crowd.js";
import { drawGames } from "./cheats/games.js";
import { KINDS } from "./cheats/honest.js";
import { describe, missesOf, report } from "./cheats/report.js";
import { STRATEGIES } from "./cheats/strategies.js";
import { toggle } from "./cheats/toggle.js";

const SCENARIOS = { crowd, toggle };
/** Under Tromp-Taylor there is no ending to misuse. */
const RULES = ["japanese", "korean", "chinese", "aga", "nz", "ing"];
const NUMBERS = { games: 100, seed: 1, tables: 48, pace: 1, crowd: 500 };
const USAGE = `./run bench cheats [NAME...] [--games N] [--seed N] [--tables N] [--pace N] [--crowd N]
                   [--game RECORD] [--honest KIND,...] [--variant NAME,...] [--rules NAME] [--transcripts]
NAME: strategies, which is all of ${Object.keys(STRATEGIES).join(" ")}; ${Object.keys(SCENARIOS).join("; ")}
KIND: ${Object.keys(KINDS).join(" ")}`;

function readArguments() {
  const texts = [...Object.keys(NUMBERS), "game", "honest", "variant", "rules"].map((key) => [
    key,
    { type: "string" },
  ]);
  const options = { ...Object.fromEntries(texts), transcripts: { type: "boolean" } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const names = (positionals.length ? positionals : ["strategies", ...Object.keys(SCENARIOS)]).flatMap(
    (name) => (name === "strategies" ? Object.keys(STRATEGIES) : name),
  );
  const settings = {
    ...values,
    names,
    kinds: values.honest?.split(","),
    variants: values.variant?.split(","),
  };
  for (const [key, usual] of Object.entries(NUMBERS)) {
    settings[key] = Number(values[key] ?? usual);
    if (!(settings[key] > 0) || (key !== "pace" && settings[key] % 1))
      throw new Error(`--${key} cannot be ${values[key]}`);
  }
  const unknown =
    names.find((name) => !STRATEGIES[name] && !SCENARIOS[name]) ??
    settings.kinds?.find((kind) => !KINDS[kind]);
  if (values.rules && !RULES.includes(values.rules)) throw new Error(`--rules takes ${RULES.join(", ")}`);
  if (unknown) throw new Error(`"${unknown}" is not known`);
  return settings;
}

async function strategies(t, games, settings) {
  const names = settings.names.filter((name) => STRATEGIES[name]);
  const tables = await openClub(t, {
    ...settings,
    tables: Math.min(settings.tables, games.length * names.length),
  });
  const { decided, leftOut } = await playFairly(tables, games);
  const plans = planBouts(decided, names, settings);
  let played = 0;
  const showProgress = () => ++played % 100 || console.error(`cheats: ${played} of ${plans.length} games`);
  const mixed = chance(settings.seed).shuffled(plans); // so that those that wait share the server with those that work
  const bouts = (await playBouts(tables, mixed, showProgress)).sort(
    (a, b) => names.indexOf(a.name) - names.indexOf(b.name),
  );
  const professional = decided.filter((game) => game.isProfessional).length;
  const paragraphs = [
    `${professional} professional and ${decided.length - professional} amateur games, with seed ${settings.seed} and ${settings.rules ?? "japanese"} rules.`,
    ...leftOut.map((game) => `Left out: ${game}.`),
    report(bouts),
    ...(settings.transcripts
      ? bouts.map(
          (bout) => `${describe(bout)}\n${bout.transcript.join(", ")}\n${JSON.stringify(bout.decision)}`,
        )
      : []),
  ];
  return {
    text: paragraphs.join("\n\n"),
    misses: bouts.length ? missesOf(bouts) : ["no game suits what was chosen"],
  };
}

let settings;
try {
  settings = readArguments();
} catch (error) {
  console.error(`cheats: ${error.message}\n${USAGE}`);
  process.exit(2);
}
if (withoutCorpus) {
  console.error(`cheats: skipped, since ${withoutCorpus}`);
  process.exit(0);
}

const games = drawGames({
  count: settings.games,
  seed: settings.seed,
  name: settings.game,
  rules: settings.rules,
});
const isChosen = (name) =>
  settings.names.some((chosen) => (STRATEGIES[chosen] ? "strategies" : chosen) === name);
for (const [name, scenario] of Object.entries({ strategies, ...SCENARIOS }).filter(([name]) =>
  isChosen(name),
)) {
  const { text, misses } = await withCleanup((t) => scenario(t, games, settings));
  console.log([`## ${name}`, text, ...misses.map((miss) => `MISSED: ${miss}`), ""].join("\n\n"));
  if (misses.length) process.exitCode = 1;
}
