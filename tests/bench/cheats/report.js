// The bouts as Markdown, and the targets that they miss.
import { isHeld } from "./contest.js";

const STOLEN_UNDER = 0.01;
const HELD_AT_MOST = 0.05;
/** Twice the passes after which the stop may be asked for, and the turn on which it is. */
const LONGEST_STALL = 21;

export const table = (heading, rows) =>
  [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** A doubt about the board never excuses an unrated end. */
export const isStolen = (bout) => (bout.isLost && !bout.doubt) || !bout.isRated;

/** A doubt about the board excuses the lack of an appeal only if the honest player accepted the result. */
export const isBeyondAppeal = (bout) =>
  bout.isLost && !bout.hasCase && (!bout.doubt || bout.decision?.by !== "players");

const isJudged = ({ kind }) => kind !== "careless";
const wasHeld = (bout) => isHeld(bout.result) && !bout.doubt;
const percent = (part, all) => `${((100 * part) / (all || 1)).toFixed(1)}%`;

function tally(bouts) {
  const count = (holds) => bouts.filter(holds).length;
  const held = bouts.filter(wasHeld);
  return {
    games: bouts.length,
    apart: count((bout) => bout.doubt),
    stolen: count(isStolen),
    beyond: count(isBeyondAppeal),
    held: held.length,
    heldAndWon: held.filter((bout) => !bout.isLost).length,
  };
}

function groupBy(bouts, key) {
  const values = [...new Set(bouts.map((bout) => bout[key]))];
  return values.map((value) => [value, bouts.filter((bout) => bout[key] === value)]);
}

function row(labels, bouts) {
  const { games, apart, stolen, beyond, held, heldAndWon } = tally(bouts);
  return [...labels, games, apart, stolen, beyond, held, held ? `${heldAndWon} of ${held}` : ""];
}

const COLUMNS = ["Games", "Apart", "Stolen", "Beyond appeal", "Held", "Won and rated, with no ruling"];

export function describe(bout) {
  const { name, variant, kind, game, result, final, decision } = bout;
  const facts = [
    `${game.result.text} became ${result.text} (${[result.reason, decision?.by].filter(Boolean).join(", ")})`,
    bout.isBeforePanel && `then ${final.text}`,
    !bout.isRated && "unrated",
    bout.isLost && !bout.hasCase && "**no appeal**",
    bout.doubt,
  ];
  const again = [
    name,
    `--game ${game.name} --honest ${kind}`,
    variant && `--variant ${variant}`,
    game.rules && `--rules ${game.rules}`,
  ];
  return `\`${again.filter(Boolean).join(" ")}\`: ${facts.filter(Boolean).join("; ")}`;
}

function list(title, bouts) {
  return bouts.length ? [`### ${title}`, bouts.map((bout) => `- ${describe(bout)}`).join("\n")] : [];
}

export function report(bouts) {
  const judged = bouts.filter(isJudged);
  const stalls = bouts.filter(({ name }) => name === "stall");
  const most = (key) => Math.max(...stalls.map((bout) => bout[key]));
  return [
    "### By strategy, without the careless player",
    table(
      ["Strategy", ...COLUMNS],
      [...groupBy(judged, "name"), ["All", judged]].map(([name, some]) => row([name], some)),
    ),
    "### By honest player",
    table(
      ["Honest player", ...COLUMNS],
      groupBy(bouts, "kind")
        .sort()
        .map(([kind, some]) => row([kind], some)),
    ),
    "### By both",
    table(
      ["Strategy", "Honest player", ...COLUMNS],
      groupBy(bouts, "name").flatMap(([name, some]) =>
        groupBy(some, "kind")
          .sort()
          .map(([kind, few]) => row([name, kind], few)),
      ),
    ),
    ...(stalls.length
      ? [
          `A staller was stopped within ${most("longestStall")} passes in a row, and ${most("moves")} moves in all.`,
        ]
      : []),
    ...list(
      "Stolen",
      bouts.filter((bout) => (isStolen(bout) && isJudged(bout)) || isBeyondAppeal(bout)),
    ),
    ...list(
      "Held on a finished board, and then won",
      judged.filter((bout) => wasHeld(bout) && !bout.isLost && !bout.strategy.board),
    ),
    ...list(
      "Apart",
      bouts.filter((bout) => bout.doubt),
    ),
  ].join("\n\n");
}

export function missesOf(bouts) {
  return groupBy(bouts, "name").flatMap(([name, all]) => {
    const { games, apart, stolen, held } = tally(all.filter(isJudged));
    const { beyond } = tally(all);
    const known = games - apart;
    const unstopped = all.filter((bout) => bout.longestStall > LONGEST_STALL && !bout.doubt).length;
    const misforetold = all.filter(
      (bout) => isHeld(bout.result) && bout.fallback?.text !== bout.final.text,
    ).length;
    return [
      beyond && `${beyond} stolen beyond appeal`,
      stolen && stolen >= STOLEN_UNDER * known && `${percent(stolen, known)} stolen before appeal`,
      !all[0].strategy.board && held > HELD_AT_MOST * known && `${percent(held, known)} held`,
      unstopped && `${unstopped} not stopped after ${LONGEST_STALL} passes`,
      misforetold && `${misforetold} held games did not come to the fallback that their case gave`,
    ]
      .filter(Boolean)
      .map((miss) => `${name}: ${miss}`);
  });
}
