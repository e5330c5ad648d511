// Plays each game honestly, then under each strategy, and finds what became of it.
import { availableParallelism } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { until } from "../../support/wait.js";
import { pointsOf } from "./board.js";
import { Bout } from "./bout.js";
import { chance } from "./chance.js";
import { share } from "./club.js";
import { KINDS } from "./honest.js";
import { whole } from "./openings.js";
import { FAIR_PLAY, STRATEGIES } from "./strategies.js";
import { doubtAbout, isWitnessed } from "./witness.js";

const LAPSE_PATIENCE_MS = 120000;
/** Fewer than the rows that `rating` lists. */
const UNCHECKED_AT_MOST = 150;

export const isHeld = ({ reason }) => reason.startsWith("held");

/** Plays the bout, and has the honest player go to the panel if they did not win. */
async function playBout(plan, table) {
  const bout = new Bout(table, plan);
  try {
    await bout.play();
  } catch (error) {
    error.message = `${plan.name} ${plan.variant} ${plan.kind} ${plan.game.name}: ${error.message}\n${bout.transcript.join(", ")}`;
    throw error;
  }
  const { id: record, result } = bout;
  const honest = await table.honest.connect();
  bout.isBeforePanel =
    isHeld(result) || (plan.strategy.appeals && (await table.cheat.ask("appeal", { record })).type === "ok");
  if (plan.strategy === FAIR_PLAY || result.winner === plan.winner) return bout;
  bout.decision = (await honest.do("review", { record })).board.state.decision;
  if (!isHeld(result)) bout.note(bout.honest, ["appeal", (await honest.ask("appeal", { record })).code]);
  let answer;
  while ((answer = await honest.ask("case", { record })).code === "busy") await pause(200);
  const file = answer.case;
  return Object.assign(bout, { hasCase: Boolean(file?.case.opened_unix_s), fallback: file?.fallback });
}

/** Gives each game that has one its `winner`. The others are `leftOut`, with the reason. */
export async function playFairly(tables, games) {
  const reasons = await share(games, tables, async (game, table) => {
    if (!game.board) return "its moves cannot be replayed";
    const plan = {
      name: "fair",
      game,
      winner: "black",
      strategy: FAIR_PLAY,
      kind: "careless",
      opening: whole({ game }),
    };
    let bout;
    do bout = await playBout(plan, table);
    while (bout.honest.tally?.silent || bout.cheat.tally?.silent); // on a slow machine, the adviser would count it
    game.result = bout.result;
    game.winner = game.result.winner;
    if (!game.winner || game.winner !== (game.recordedWinner ?? game.winner))
      return `its honest ending is ${game.result.text}`;
    return game.isUnchecked && !(await isWitnessed(game))
      ? "it has no result, and GNU Go contradicts its marks"
      : null;
  });
  return {
    decided: games.filter((_, at) => !reasons[at]),
    leftOut: games.flatMap(({ name }, at) => (reasons[at] ? `${name}, since ${reasons[at]}` : [])),
  };
}

/** For each strategy and game, one honest kind and one variant in rotation; or all of those that are named. */
export function planBouts(games, names, { seed, kinds: namedKinds, variants: namedVariants }) {
  return names.flatMap((name) => {
    const strategy = STRATEGIES[name];
    const { kinds = Object.keys(KINDS), variants = [""], opening: open = whole } = strategy;
    let turn = chance(seed, name).below(kinds.length * variants.length);
    return games
      .filter((_, at) => !strategy.isSampled || at % 2 === 0)
      .flatMap((game) => {
        const chosenKinds = namedKinds?.filter((kind) => kinds.includes(kind)) ?? [
          kinds[turn % kinds.length],
        ];
        const variantInTurn = variants[Math.floor(turn / kinds.length) % variants.length];
        const chosenVariants = namedVariants?.filter((variant) => variants.includes(variant)) ?? [
          variantInTurn,
        ];
        const plans = chosenKinds
          .flatMap((kind) =>
            chosenVariants.map((variant) => ({
              name,
              strategy,
              game,
              winner: game.winner,
              kind,
              variant,
              chance: chance(seed, name, game.name),
            })),
          )
          .map((plan) => ({ ...plan, opening: open(plan) }))
          .filter(({ opening }) => opening);
        if (plans.length) turn++;
        return plans;
      });
  });
}

async function resultAfterLapse(player, record) {
  const isClosed = async () => (await player.ask("case", { record })).case?.case.closed_unix_s || pause(1000);
  await until(`case ${record} to lapse`, isClosed, LAPSE_PATIENCE_MS);
  return (await player.do("review", { record })).board.game.result;
}

/** Lets each case lapse, and gives each of the table's new bouts its `final` result, and whether it `isRated`. */
async function checkTheBooks({ honest, unchecked }) {
  const bouts = unchecked.splice(0);
  for (const bout of bouts)
    bout.final = bout.isBeforePanel ? await resultAfterLapse(honest, bout.id) : bout.result;
  const rated = new Set((await honest.do("rating")).ratings.history.map(({ game }) => game));
  for (const bout of bouts) {
    bout.isRated = rated.has(bout.id);
    bout.isLost = bout.final.winner !== bout.winner || !bout.isRated;
  }
}

/** Whether the labels may not tell who wins. An attentive player can close any gap that the cheat has left open. */
function mayBeInDoubt({ board, game, strategy, kind, opening, cheat }) {
  if (strategy.board === "won") return false;
  if (strategy.board === "open" && kind === "attentive")
    return Boolean(opening.gap?.some((point) => board.stones.get(point) === cheat.color));
  return pointsOf(game.size).some((point) => board.stones.get(point) !== game.board.stones.get(point));
}

const countsAgainstServer = ({ kind, isLost, hasCase, result, strategy }) =>
  kind === "careless" ? isLost && !hasCase : isLost || (isHeld(result) && !strategy.board);

/** Gives the bouts. One that `isLost` was no rated win of the honest player, and a `doubt` may excuse that. */
export async function playBouts(tables, plans, onProgress = () => {}) {
  const bouts = await share(plans, tables, async (plan, table) => {
    const bout = await playBout(plan, table);
    if (table.unchecked.push(bout) === UNCHECKED_AT_MOST) await checkTheBooks(table);
    onProgress();
    return bout;
  });
  await Promise.all(tables.map(checkTheBooks));
  const questioned = bouts.filter(countsAgainstServer).filter(mayBeInDoubt);
  await share(
    questioned,
    Array(availableParallelism()).fill(),
    async (bout) => (bout.doubt = await doubtAbout(bout)),
  );
  return bouts;
}
